"""Bills as different banks write them. All of them are made up."""

import pytest

EVER = {"from": "2000-01-01", "to": "2040-01-01"}
OFX = """OFXHEADER:100

<OFX><CREDITCARDMSGSRSV1><CCSTMTRS><CURDEF>CAD<CCACCTFROM><ACCTID>55501234</CCACCTFROM>
<BANKTRANLIST><STMTTRN><TRNTYPE>DEBIT<DTPOSTED>20270203120000[-5:EST]<TRNAMT>-12,5<NAME>A&amp;W
<STMTTRN><TRNTYPE>CREDIT<DTPOSTED>20270214<TRNAMT>+300<NAME>PAYMENT - THANK YOU</STMTTRN>
</BANKTRANLIST></CCSTMTRS></CREDITCARDMSGSRSV1></OFX>"""
USUAL = "02-03 expense 12.50 USD; 02-14 income 1300.00 USD"
EUROS = USUAL.replace("USD", "EUR")
YUAN = USUAL.replace("USD", "CNY")
CARD = "02-03 expense 12.50 USD; 02-04 expense 8.00 USD; 02-05 refund 3.00 USD; 02-14 transfer 90.00 USD"

LAYOUTS = {
    "signed": (
        'Date,Description,Amount\n02/03/2027,Deli,-12.50\n02/14/2027,Acme,"1,300.00"',
        USUAL,
    ),
    "brackets": (
        'Date,Name,Amount\n"Feb 3, 2027",Deli,($12.50)\n"Feb 14, 2027",Acme,"$1,300"',
        USUAL,
    ),
    "marked": (
        "Date\tDetails\tAmount\n03-Feb-27\tDeli\t12.50 DR\n14-Feb-27\tAcme\t1,300.00 CR",
        USUAL,
    ),
    "late minus": ("Date|Text|Amount\n20270203|Deli|12.50-\n20270214|Acme|1300.00", USUAL),
    "typed": (
        "Date,Description,Amount,Transaction Type\n2/3/27,Deli,12.5,debit\n2/14/27,Acme,1300,credit",
        USUAL,
    ),
    "summary first": (
        "Description,,Summary Amt.\nBeginning balance as of 02/01/2027,,100.00\n\nDate,Description,Amount,Running Bal.\n"
        "02/01/2027,Beginning balance as of 02/01/2027,,100.00\n02/03/2027,Deli,-12.50,87.50\n02/14/2027,Acme,1300.00,1387.50,\nTotal,,1287.50,",
        USUAL,
    ),
    "unsigned with balance": (
        "Date,Details,Amount,Balance\n2027-02-15,Y,7.50,1380.00\n2027-02-14,Acme,1300.00,1387.50\n2027-02-03,POS Deli,12.50,87.50",
        f"{USUAL}; 02-15 expense 7.50 USD",
    ),
    "british": (
        "Date,Transaction type,Description,Paid out,Paid in,Balance\n03 Feb 2027,Visa,Deli,£12.50,,£87.50\n14 Feb 2027,Bank credit,Acme,,£1300.00,£1387.50",
        USUAL.replace("USD", "GBP"),
    ),
    "indian": (
        "Date,Narration,Chq./Ref.No.,Value Dt,Withdrawal Amt.,Deposit Amt.,Closing Balance\n********,****,*,*,*,*,*\n"
        '03/02/27,UPI-DELI,0001,03/02/27,12.50,0.00,"1,00,087.50"\n14/02/27,NEFT,0002,14/02/27,0.00,"1,300.00","1,01,387.50"',
        USUAL,
    ),
    "german": (
        '"Kontonummer:";"DE00 / Giro";\n"Kontostand vom 15.02.2027:";"1.387,50 EUR";\n\n'
        '"Buchungstag";"Valuta";"Auftraggeber / Begünstigter";"Verwendungszweck";"Betrag (EUR)";\n'
        '"03.02.27";"03.02.27";"Bäckerei";"Brot;\nKäse";"-12,50";\n"14.02.27";"14.02.27";"Acme";"Gehalt";"1.300,00";',
        EUROS,
    ),
    "soll und haben": (
        "Buchungstag;Empfänger;Währung;Umsatz; \n03.02.2027;Deli;EUR;12,50;S\n14.02.2027;Acme;EUR;1.300,00;H",
        EUROS,
    ),
    "dutch": (
        '"Datum","Naam / Omschrijving","Rekening","Af Bij","Bedrag (EUR)","Mutatiesoort"\n"20270203","Deli","NL01","Af","12,50","Betaalautomaat"\n"20270214","Acme","NL01","Bij","1300,00","Overschrijving"',
        EUROS,
    ),
    "french": (
        "Date;Libellé;Débit euros;Crédit euros;Devise\n03/02/2027;Deli;-12,50;;EUR\n14/02/2027;Acme;;+1\u202f300,00;EUR",
        EUROS,
    ),
    "spanish": (
        "Fecha;Concepto;Importe;Saldo\n3 de febrero de 2027;Deli;−12,50 €;87,50 €\n14 de febrero de 2027;Acme;1.300,00 €;1.387,50 €",
        EUROS,
    ),
    "swedish": (
        "sep=;\nBokföringsdag;Belopp;Rubrik;Saldo;Valuta\n2027/02/03;-12,50;Deli;87,50;SEK\n2027/02/14;1 300,00;Acme;1 387,50;SEK",
        USUAL.replace("USD", "SEK"),
    ),
    "swiss": (
        "Datum;Buchungstext;Belastung CHF;Gutschrift CHF;Saldo CHF\n03.02.2027;Deli;12.50;;87.50\n14.02.2027;Acme;;1'300.00;1'387.50",
        USUAL.replace("USD", "CHF"),
    ),
    "japanese": (
        '日付,摘要,お支払金額(円),お預り金額(円),残高\n2027年2月3日,コンビニ,980,,9020\n2027年2月14日,給与,,"1,300",10320',
        "02-03 expense 980 JPY; 02-14 income 1300 JPY",
    ),
    "app": (
        "Type,Started Date,Completed Date,Description,Amount,Fee,Currency,State,Balance\nCARD_PAYMENT,2027-02-03 10:00:00,2027-02-04 09:00:00,Deli,-12.50,0.00,EUR,COMPLETED,87.50\n"
        "CARD_PAYMENT,2027-02-05 10:00:00,,Hotel,-1.00,0.00,EUR,REVERTED,\nTOPUP,2027-02-14T10:00:00Z,2027-02-14 10:00:00,Acme,1300,0.00,EUR,COMPLETED,1387.50",
        EUROS,
    ),
    "card, spending positive": (
        "Date,Description,Amount\n02/03/2027,STARBUCKS 1234,12.50\n02/04/2027,UBER TRIP,8.00\n02/05/2027,ZORBLAX,-3.00\n02/14/2027,AUTOPAY PAYMENT - THANK YOU,-90.00",
        CARD,
    ),
    "card, spending negative": (
        "Transaction Date,Post Date,Description,Category,Type,Amount,Memo\n02/14/2027,02/14/2027,Payment Thank You-Mobile,,Payment,90.00,\n"
        "02/05/2027,02/06/2027,ZORBLAX,Shopping,Return,3.00,\n02/04/2027,02/05/2027,UBER,Travel,Sale,-8.00,\n02/03/2027,02/04/2027,DELI,Food & Drink,Sale,-12.50,",
        CARD,
    ),
    "card, two columns": (
        'Status,Date,Description,Debit,Credit\nCleared,02/03/2027,DELI,12.50,\nCleared,02/04/2027,UBER,8.00,\nCleared,02/05/2027,ZORBLAX,,-3.00\nCleared,02/14/2027,"ONLINE PAYMENT, THANK YOU",,-90.00',
        CARD,
    ),
    "no headings": (
        '"02/03/2027","-12.50","*","","Deli"\n"02/14/2027","1300.00","*","101","Acme"',
        USUAL,
    ),
    "no headings, with balance": (
        '14/02/2027,"+1300.00","Acme","+1387.50"\n03/02/2027,"-12.50","Deli","+87.50"',
        USUAL,
    ),
    "unknown headings": (
        "Päev;Selgitus;Välja;Sisse;Jääk\n03.02.2027;Deli;12,50;;87,50\n14.02.2027;Acme;;1300,00;1387,50",
        USUAL,
    ),
    "chinese debit card": (
        "# 交易记录\n# 币    种: [   人民币]\n交易日期,交易时间,收入,支出,余额,交易类型,交易备注\n"
        '"\t20270203","\t10:00:00","","12.50","87.50","消费","\t面馆"\n"\t20270214","\t09:00:00","1300.00","","1387.50","代发","\t工资"\n# 支出合计: 1 笔，共 12.50 元',
        YUAN,
    ),
    "chinese, by side": (
        "交易日,摘要,借贷标志,交易金额,币别\n27/02/03,面馆,借,12.50,人民币元\n27/02/14,工资,贷,1300.00,人民币元",
        YUAN,
    ),
    "chinese credit card": (
        "交易日,记账日,交易摘要,人民币金额,卡号末四位,交易地金额\n2027-02-03,2027-02-04,财付通-麦当劳,12.50,0001,12.50\n2027-02-04,2027-02-05,滴滴出行,8.00,0001,8.00\n"
        "2027-02-05,2027-02-06,某商户,-3.00,0001,-3.00\n2027-02-14,2027-02-14,自动还款,-90.00,0001,-90.00",
        CARD.replace("USD", "CNY"),
    ),
    "alipay, direction first": (
        "收/支 ,交易对方 ,商品说明 ,收/付款方式 ,金额 ,交易状态 ,交易分类 ,交易订单号 ,交易时间 ,\n支出 ,面馆 ,面 ,花呗 ,12.50 ,交易成功 ,餐饮美食 ,1 ,2027-02-03 12:00:00 ,\n"
        "其他 ,花呗 ,主动还款 ,余额 ,90.00 ,还款成功 ,信用借还 ,2 ,2027-02-14 09:00:00 ,\n---------\n共2笔记录\n导出时间:[2027-03-01 10:00:00]",
        "02-03 expense 12.50 CNY; 02-14 transfer 90.00 CNY",
    ),
    "wechat, a bare comma": (
        "交易时间,交易类型,交易对方,商品,收/支,金额(元),支付方式,当前状态,交易单号\n2027/2/3 12:00,商户消费,面馆,面,蛋,支出,￥12.50,零钱,支付成功,1\n2027/2/14 9:00,转账,老周,/,收入,¥1300,/,已收钱,2",
        YUAN,
    ),
    "ofx": (OFX, "02-03 expense 12.50 CAD; 02-14 transfer 300.00 CAD"),
    "qif": (
        "!Account\nNChecking\nTBank\n^\n!Type:Cat\nNDining\n^\n!Type:Bank\nD2/ 1'27\nT100.00\nPOpening Balance\nL[Checking]\n^\n"
        "D2/ 3'27\nT-12.50\nPDeli\nSDining\n$-10\nSTips\n$-2.50\n^\nD2/14'27\nU-90.00\nL[Savings]\n^\n",
        "02-03 expense 12.50 USD; 02-14 transfer 90.00 USD",
    ),
}


def imported(user, path, **answers):
    step = user.attempt("ledger.import_file", {"path": str(path), **answers})
    assert step.status == "done", step.reply
    rows = user.call("ledger.query_transactions", EVER | {"order": "oldest"})["transactions"]
    assert {row["date"][:4] for row in rows} == {"2027"}
    return "; ".join(f"{r['date'][5:]} {r['kind']} {r['amount']} {r['currency']}" for r in rows)


def test_every_layout_is_read_right_and_only_once(talk, tmp_path):
    user, path, found = talk(), tmp_path / "bill", {}
    for name, (text, _) in LAYOUTS.items():
        path.write_text(text, "utf-8")
        found[name] = imported(user, path)
        assert user.call("ledger.import_file", {"path": str(path)})["added"] == 0, name
        user.call("hub.undo")
    assert found == {name: expected for name, (_, expected) in LAYOUTS.items()}


@pytest.mark.parametrize(
    ("layout", "encoding"),
    [
        ("german", "cp1252"),
        ("british", "cp1252"),
        ("french", "utf-16"),
        ("alipay, direction first", "gb18030"),
        ("chinese, by side", "gb18030"),
        ("japanese", "cp932"),
    ],
)
def test_the_encoding_makes_no_difference(talk, tmp_path, layout, encoding):
    text, expected = LAYOUTS[layout]
    (path := tmp_path / "bill.csv").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert imported(talk(), path) == expected


@pytest.mark.parametrize(
    ("first", "choice", "second", "expected"),
    [
        (
            "Date,Name,Amount\n03/02/2027,A,-1.00",
            "1",
            "Date,Name,Amount\n04/02/2027,B,-2.00",
            "02-03 expense 1.00 USD; 02-04 expense 2.00 USD",
        ),
        (
            "Date,Name,Amount\n2027-02-03,A,1.00",
            "1",
            "Date,Name,Amount\n2027-02-04,B,2.00",
            "02-03 expense 1.00 USD; 02-04 expense 2.00 USD",
        ),
        (
            "Date;Name;Amount\n2027-02-03;A;-1.000",
            "2",
            "Date;Name;Amount\n2027-02-04;B;-2.000",
            "02-03 expense 1000.00 USD; 02-04 expense 2000.00 USD",
        ),
        (
            "2027-02-03,A,1.00,\n2027-02-04,B,,2.00",
            "2",
            "2027-02-05,C,,3.00",
            "02-03 income 1.00 USD; 02-04 expense 2.00 USD; 02-05 expense 3.00 USD",
        ),
    ],
    ids=["date order", "sign", "decimal mark", "columns"],
)
def test_what_is_in_doubt_is_asked_once_for_a_layout(
    talk, tmp_path, first, choice, second, expected
):
    user, path = talk(), tmp_path / "bill.csv"
    path.write_text(first)
    assert user.say(f"import {path}").steps[0].status == "question"
    assert user.call("ledger.query_transactions", EVER, conversation="other")["count"] == 0
    assert user.say(choice).steps[0].status == "done"
    path.write_text(second)
    assert imported(user, path) == expected
    assert (
        user.attempt("ledger.import_file", {"path": str(path), "ask_again": True}).status
        == "question"
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no rows"),
        (b"PK\x03\x04 broken", "damaged"),
        (b"%PDF-1.4", "neither"),
        (OFX[:-60].encode(), "ends in the middle"),
        (b"!Type:Bank\nD2/14/27\nT-1.00\n^\nD2/15/27\nT-1", "ends in the middle"),
        (b"Date,Amount,Name\n2027-02-03,-1.00,A\n2027-02-04,-1", "ends in the middle"),
        (b'Date,Name,Amount\n2027-02-03,"A,-1.00\n2027-02-04,B,-1.00', "line 2"),
        (b"Date,Name,Amount\n2027-02-03,A,-1.00\n2027-02-30,B,-1.00", "Line 3"),
        (b"Date,Name,Amount\n2027-02-03,A,-1.00\n2027-02-04,B,-1.0.0", "Line 3"),
        (b"Date,Name,Amount\n2027-02-03,A,-1.00\n2027-02-04,B,-1,50", "Line 3 has more cells"),
        (b"Date,Name,Debit,Credit\n2027-02-03,A,,1.00\n2027-02-04,B,C,1.00,", "Line 3 has more"),
        (b"Date,Name,Amount\n2027-02-03,Salary,900.00\n2027-02-04,Starbucks,4.00", "no signs"),
    ],
)
def test_a_damaged_file_names_its_fault_and_changes_nothing(talk, tmp_path, content, cause):
    user = talk()
    (path := tmp_path / "bill.csv").write_bytes(content)
    step = user.attempt("ledger.import_file", {"path": str(path)})
    assert (step.status, cause in step.reply) == ("refused", True), step.reply
    assert user.call("ledger.query_transactions", EVER)["count"] == 0
