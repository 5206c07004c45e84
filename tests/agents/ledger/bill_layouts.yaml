# Bills as different banks write them, all made up, with the transactions that each holds.
signed:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    Date,Description,Amount
    02/03/2027,Deli,-12.50
    02/14/2027,Acme,"1,300.00"
brackets:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    Date,Name,Amount
    "Feb 3, 2027",Deli,($12.50)
    "Feb 14, 2027",Acme,"$1,300"
marked:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    Date	Details	Amount
    03-Feb-27	Deli	12.50 DR
    14-Feb-27	Acme	1,300.00 CR
late minus:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    Date|Text|Amount
    20270203|Deli|12.50-
    20270214|Acme|1300.00
typed:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    Date,Description,Amount,Transaction Type
    2/3/27,Deli,12.5,debit
    2/14/27,Acme,1300,credit
summary first:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    Description,,Summary Amt.
    Beginning balance as of 02/01/2027,,100.00

    Date,Description,Amount,Running Bal.
    02/01/2027,Beginning balance as of 02/01/2027,,100.00
    02/03/2027,Deli,-12.50,87.50
    02/14/2027,Acme,1300.00,1387.50,
    Total,,1287.50,
unsigned with balance:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD; 02-15 expense 7.50 USD
  file: |-
    Date,Details,Amount,Balance
    2027-02-15,Y,7.50,1380.00
    2027-02-14,Acme,1300.00,1387.50
    2027-02-03,POS Deli,12.50,87.50
british:
  holds: 02-03 expense 12.50 GBP; 02-14 income 1300.00 GBP
  file: |-
    Date,Transaction type,Description,Paid out,Paid in,Balance
    03 Feb 2027,Visa,Deli,£12.50,,£87.50
    14 Feb 2027,Bank credit,Acme,,£1300.00,£1387.50
indian:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    Date,Narration,Chq./Ref.No.,Value Dt,Withdrawal Amt.,Deposit Amt.,Closing Balance
    ********,****,*,*,*,*,*
    03/02/27,UPI-DELI,0001,03/02/27,12.50,0.00,"1,00,087.50"
    14/02/27,NEFT,0002,14/02/27,0.00,"1,300.00","1,01,387.50"
german:
  holds: 02-03 expense 12.50 EUR; 02-14 income 1300.00 EUR
  file: |-
    "Kontonummer:";"DE00 / Giro";
    "Kontostand vom 15.02.2027:";"1.387,50 EUR";

    "Buchungstag";"Valuta";"Auftraggeber / Begünstigter";"Verwendungszweck";"Betrag (EUR)";
    "03.02.27";"03.02.27";"Bäckerei";"Brot;
    Käse";"-12,50";
    "14.02.27";"14.02.27";"Acme";"Gehalt";"1.300,00";
soll und haben:
  holds: 02-03 expense 12.50 EUR; 02-14 income 1300.00 EUR
  file: |-
    Buchungstag;Empfänger;Währung;Umsatz; 
    03.02.2027;Deli;EUR;12,50;S
    14.02.2027;Acme;EUR;1.300,00;H
dutch:
  holds: 02-03 expense 12.50 EUR; 02-14 income 1300.00 EUR
  file: |-
    "Datum","Naam / Omschrijving","Rekening","Af Bij","Bedrag (EUR)","Mutatiesoort"
    "20270203","Deli","NL01","Af","12,50","Betaalautomaat"
    "20270214","Acme","NL01","Bij","1300,00","Overschrijving"
french:
  holds: 02-03 expense 12.50 EUR; 02-14 income 1300.00 EUR
  file: |-
    Date;Libellé;Débit euros;Crédit euros;Devise
    03/02/2027;Deli;-12,50;;EUR
    14/02/2027;Acme;;+1 300,00;EUR
spanish:
  holds: 02-03 expense 12.50 EUR; 02-14 income 1300.00 EUR
  file: |-
    Fecha;Concepto;Importe;Saldo
    3 de febrero de 2027;Deli;−12,50 €;87,50 €
    14 de febrero de 2027;Acme;1.300,00 €;1.387,50 €
swedish:
  holds: 02-03 expense 12.50 SEK; 02-14 income 1300.00 SEK
  file: |-
    sep=;
    Bokföringsdag;Belopp;Rubrik;Saldo;Valuta
    2027/02/03;-12,50;Deli;87,50;SEK
    2027/02/14;1 300,00;Acme;1 387,50;SEK
swiss:
  holds: 02-03 expense 12.50 CHF; 02-14 income 1300.00 CHF
  file: |-
    Datum;Buchungstext;Belastung CHF;Gutschrift CHF;Saldo CHF
    03.02.2027;Deli;12.50;;87.50
    14.02.2027;Acme;;1'300.00;1'387.50
japanese:
  holds: 02-03 expense 980 JPY; 02-14 income 1300 JPY
  file: |-
    日付,摘要,お支払金額(円),お預り金額(円),残高
    2027年2月3日,コンビニ,980,,9020
    2027年2月14日,給与,,"1,300",10320
app:
  holds: 02-03 expense 12.50 EUR; 02-14 income 1300.00 EUR
  file: |-
    Type,Started Date,Completed Date,Description,Amount,Fee,Currency,State,Balance
    CARD_PAYMENT,2027-02-03 10:00:00,2027-02-04 09:00:00,Deli,-12.50,0.00,EUR,COMPLETED,87.50
    CARD_PAYMENT,2027-02-05 10:00:00,,Hotel,-1.00,0.00,EUR,REVERTED,
    TOPUP,2027-02-14T10:00:00Z,2027-02-14 10:00:00,Acme,1300,0.00,EUR,COMPLETED,1387.50
card, spending positive:
  holds: 02-03 expense 12.50 USD; 02-04 expense 8.00 USD; 02-05 refund 3.00 USD; 02-14 transfer 90.00 USD
  file: |-
    Date,Description,Amount
    02/03/2027,STARBUCKS 1234,12.50
    02/04/2027,UBER TRIP,8.00
    02/05/2027,ZORBLAX,-3.00
    02/14/2027,AUTOPAY PAYMENT - THANK YOU,-90.00
card, spending negative:
  holds: 02-03 expense 12.50 USD; 02-04 expense 8.00 USD; 02-05 refund 3.00 USD; 02-14 transfer 90.00 USD
  file: |-
    Transaction Date,Post Date,Description,Category,Type,Amount,Memo
    02/14/2027,02/14/2027,Payment Thank You-Mobile,,Payment,90.00,
    02/05/2027,02/06/2027,ZORBLAX,Shopping,Return,3.00,
    02/04/2027,02/05/2027,UBER,Travel,Sale,-8.00,
    02/03/2027,02/04/2027,DELI,Food & Drink,Sale,-12.50,
card, two columns:
  holds: 02-03 expense 12.50 USD; 02-04 expense 8.00 USD; 02-05 refund 3.00 USD; 02-14 transfer 90.00 USD
  file: |-
    Status,Date,Description,Debit,Credit
    Cleared,02/03/2027,DELI,12.50,
    Cleared,02/04/2027,UBER,8.00,
    Cleared,02/05/2027,ZORBLAX,,-3.00
    Cleared,02/14/2027,"ONLINE PAYMENT, THANK YOU",,-90.00
no headings:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    "02/03/2027","-12.50","*","","Deli"
    "02/14/2027","1300.00","*","101","Acme"
no headings, with balance:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    14/02/2027,"+1300.00","Acme","+1387.50"
    03/02/2027,"-12.50","Deli","+87.50"
unknown headings:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    Päev;Selgitus;Välja;Sisse;Jääk
    03.02.2027;Deli;12,50;;87,50
    14.02.2027;Acme;;1300,00;1387,50
chinese debit card:
  holds: 02-03 expense 12.50 CNY; 02-14 income 1300.00 CNY
  file: |-
    # 交易记录
    # 币    种: [   人民币]
    交易日期,交易时间,收入,支出,余额,交易类型,交易备注
    "	20270203","	10:00:00","","12.50","87.50","消费","	面馆"
    "	20270214","	09:00:00","1300.00","","1387.50","代发","	工资"
    # 支出合计: 1 笔，共 12.50 元
chinese, by side:
  holds: 02-03 expense 12.50 CNY; 02-14 income 1300.00 CNY
  file: |-
    交易日,摘要,借贷标志,交易金额,币别
    27/02/03,面馆,借,12.50,人民币元
    27/02/14,工资,贷,1300.00,人民币元
chinese credit card:
  holds: 02-03 expense 12.50 CNY; 02-04 expense 8.00 CNY; 02-05 refund 3.00 CNY; 02-14 transfer 90.00 CNY
  file: |-
    交易日,记账日,交易摘要,人民币金额,卡号末四位,交易地金额
    2027-02-03,2027-02-04,财付通-麦当劳,12.50,0001,12.50
    2027-02-04,2027-02-05,滴滴出行,8.00,0001,8.00
    2027-02-05,2027-02-06,某商户,-3.00,0001,-3.00
    2027-02-14,2027-02-14,自动还款,-90.00,0001,-90.00
alipay, direction first:
  holds: 02-03 expense 12.50 CNY; 02-14 transfer 90.00 CNY
  file: |-
    收/支 ,交易对方 ,商品说明 ,收/付款方式 ,金额 ,交易状态 ,交易分类 ,交易订单号 ,交易时间 ,
    支出 ,面馆 ,面 ,花呗 ,12.50 ,交易成功 ,餐饮美食 ,1 ,2027-02-03 12:00:00 ,
    其他 ,花呗 ,主动还款 ,余额 ,90.00 ,还款成功 ,信用借还 ,2 ,2027-02-14 09:00:00 ,
    ---------
    共2笔记录
    导出时间:[2027-03-01 10:00:00]
wechat, a bare comma:
  holds: 02-03 expense 12.50 CNY; 02-14 income 1300.00 CNY
  file: |-
    交易时间,交易类型,交易对方,商品,收/支,金额(元),支付方式,当前状态,交易单号
    2027/2/3 12:00,商户消费,面馆,面,蛋,支出,￥12.50,零钱,支付成功,1
    2027/2/14 9:00,转账,老周,/,收入,¥1300,/,已收钱,2
ofx:
  holds: 02-03 expense 12.50 CAD; 02-14 transfer 300.00 CAD
  file: |-
    OFXHEADER:100

    <OFX><CREDITCARDMSGSRSV1><CCSTMTRS><CURDEF>CAD<CCACCTFROM><ACCTID>55501234</CCACCTFROM>
    <BANKTRANLIST><STMTTRN><TRNTYPE>DEBIT<DTPOSTED>20270203120000[-5:EST]<TRNAMT>-12,5<NAME>A&amp;W
    <STMTTRN><TRNTYPE>CREDIT<DTPOSTED>20270214<TRNAMT>+300<NAME>PAYMENT - THANK YOU</STMTTRN>
    </BANKTRANLIST></CCSTMTRS></CREDITCARDMSGSRSV1></OFX>
qif:
  holds: 02-03 expense 12.50 USD; 02-14 transfer 90.00 USD
  file: |-
    !Account
    NChecking
    TBank
    ^
    !Type:Cat
    NDining
    ^
    !Type:Bank
    D2/ 1'27
    T100.00
    POpening Balance
    L[Checking]
    ^
    D2/ 3'27
    T-12.50
    PDeli
    SDining
    $-10
    STips
    $-2.50
    ^
    D2/14'27
    U-90.00
    L[Savings]
    ^
headings on every page:
  holds: 02-03 expense 2.00 USD; 02-03 expense 2.00 USD
  file: |-
    Date,Details,Amount
    2027-02-03,Bus,-2.00
    Date,Details,Amount
    2027-02-03,Bus,-2.00
another app's list:
  holds: 02-03 expense 12.00 CNY; 02-04 transfer 100.00 CNY; 02-05 refund 2.00 CNY; 02-06 income 900.00 CNY
  file: |-
    时间,分类,类型,金额,币种,账户1,备注
    2027-02-03 10:00,三餐,支出,12,CNY,微信,面
    2027-02-04 10:00,其它,转账,100,CNY,招行,
    2027-02-05 10:00,其它,退款,2,CNY,招行,
    2027-02-06 10:00,工资,收入,900,CNY,招行,
    人民币合计,,,1014
a bank's transfer to someone:
  holds: 02-03 expense 12.50 USD; 02-04 expense 40.00 USD; 02-14 income 1300.00 USD
  file: |-
    Date,Type,Name,Amount
    2027-02-03,DEBIT,Deli,-12.50
    2027-02-04,TRANSFER,Sam,-40.00
    2027-02-14,CREDIT,Acme,1300.00
signs in a column of their own:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    2027-02-03;Deli;-;12,50
    2027-02-14;Acme;+;1300,00
one side with an unknown heading:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    Date,Text,Disbursed,Deposit
    2027-02-03,Deli,12.50,
    2027-02-14,Acme,,1300.00
two columns of amounts:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    Date,Text,Amount A,Amount B,Balance
    2027-02-03,Deli,12.50,,87.50
    2027-02-14,Acme,,1300.00,1387.50
a type that names no direction:
  holds: 02-03 expense 12.50 USD; 02-04 expense 2.00 USD; 02-14 income 1300.00 USD
  file: |-
    Date,Text,Type,Amount
    2027-02-03,Deli,Debit,12.50
    2027-02-04,Bank,Fee,2.00
    2027-02-14,Acme,Credit,1300.00
serial dates:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    Date,Text,Amount
    46421,Deli,-12.50
    46432.5,Acme,1300
a day written once:
  holds: 02-03 expense 12.50 USD; 02-03 income 1300.00 USD
  file: |-
    Date,Text,Paid out,Paid in,Balance
    3 Feb 2027,Deli,12.50,,87.50
    ,Acme,,1300.00,1387.50
a summary below:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    Date,Text,Debit,Credit
    2027-02-03,Deli,12.50,
    2027-02-14,Acme,,1300.00
    Opening,,Debits,Credits
    100.00,,12.50,1300.00
a balance named in an unknown column:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    Datum;Text;Ref;Umsatz;
    03.02.2027;Deli;;12,50;S
    14.02.2027;Acme;;1.300,00;H
    14.02.2027;;Endsaldo;1.387,50;H
a web page:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    <html><table><tr><th>Date<th>Text<th>Money in<th>Money out
    <tr><td>2027-02-03<td colspan=2>Deli &amp; Co<td>12.50
    <tr><td>2027-02-14<td>Acme<td>1,300.00<td>&nbsp;</table>
a card's rows without years:
  holds: 02-03 expense 12.50 CNY; 02-05 refund 5.00 CNY; 02-14 transfer 300.00 CNY
  file: |-
    信用卡对账单 2027年02月
    交易日,交易摘要,人民币金额
    02/03,面馆,12.50
    02/05,优衣库,-5.00
    02/14,还款,-300.00
a card's rows without signs:
  holds: 02-03 expense 12.50 CNY; 02-14 transfer 300.00 CNY
  file: |-
    交易日期,交易说明,入账币种/金额
    2027-02-03,消费 面馆,CNY 12.50
    2027-02-14,自动还款,CNY 300.00
only the repayment shows the signs:
  holds: 02-03 expense 12.50 USD; 02-14 transfer 300.00 USD
  file: |-
    Date,Description,Amount
    2027-02-03,Zorb,12.50
    2027-02-14,Payment - thank you,-300.00
a debit card's number:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD; 02-15 income 9.00 USD
  file: |-
    Date,Card No,Text,Debit,Credit
    2027-02-03,1234,Deli,12.50,
    2027-02-14,,Payroll,,1300.00
    2027-02-15,,From Jo,,9.00
a wallet topped up for each payment:
  holds: 02-03 expense 12.50 USD; 02-03 transfer 12.50 USD
  file: |-
    Date,TimeZone,Name,Type,Net,Balance Impact
    2027-02-03,PST,Deli,General Authorization,-12.50,Memo
    2027-02-03,PST,Deli,Payment,-12.50,Debit
    2027-02-03,PST,,General Card Deposit,12.50,Credit
ofx with its signs turned round:
  holds: 02-03 expense 12.50 USD; 02-14 transfer 300.00 USD
  file: |-
    <OFX><CCSTMTRS><CURDEF>USD
    <STMTTRN><TRNTYPE>DEBIT<DTPOSTED>20270203<TRNAMT>12.500<NAME>Deli
    <STMTTRN><TRNTYPE>PAYMENT<DTPOSTED>20270214<TRNAMT>-300.000<NAME>Payment
    </OFX>
a card's qif:
  holds: 02-03 expense 12.50 USD; 02-14 transfer 300.00 USD
  file: |-
    !Type:CCard
    D2/3/2027
    T-12.50
    PDeli
    ^
    D2/14/2027
    T300.00
    PDirect debit
    ^
a currency under an unknown heading:
  holds: 02-03 expense 12.50 CHF; 02-14 income 1300.00 CHF
  file: |-
    Datum;Whrg.;Text;Betrag
    03.02.2027;CHF;Deli;-12.50
    14.02.2027;CHF;Acme;1300.00
only unknown headings:
  holds: 02-03 expense 12.50 EUR; 02-14 income 1300.00 EUR
  file: |-
    Wann;Was;Wieviel (€)
    03.02.2027;Deli;-12,50
    14.02.2027;Acme;1300,00
two minus signs:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    2027-02-03,Deli,-12.50
    2027-02-14,Acme,--1300.00
no headings, a direction and a balance:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    2027-02-03;12,50;Debet;Deli;87,50
    2027-02-14;1300,00;Credit;Acme;1387,50
a price abroad:
  holds: 02-03 expense 12.50 EUR
  file: |-
    Datum,Text,Betrag (EUR),Preis,Währung
    2027-02-03,Deli,-12.50,-14.00,USD
qif, a card with its signs backwards:
  holds: 02-13 expense 12.50 USD; 02-14 transfer 300.00 USD
  file: |-
    !Type:CCard
    D2/13/2027
    T12.50
    PDeli
    ^
    D2/14/2027
    T-300.00
    PPayment, thank you
    ^
no headings, and money in first:
  holds: 02-03 income 900.00 USD; 02-14 expense 4.00 USD
  file: |-
    2027-02-03,Salary,900.00,,1000.00
    2027-02-14,Starbucks,,4.00,996.00
a card that is repaid from an account:
  holds: 02-03 expense 12.50 USD; 02-05 refund 30.00 USD; 02-14 transfer 300.00 USD
  file: |-
    Date,Payee,Amount
    2027-02-03,Deli,-12.50
    2027-02-05,Zorb,30.00
    2027-02-14,Online payment from CHK 1234,300.00
a card's credits below zero:
  holds: 02-03 expense 12.50 USD; 02-04 income 2.00 USD; 02-14 transfer 300.00 USD
  file: |-
    Date,Description,Type,Amount
    2027-02-03,Deli,Debit,12.50
    2027-02-04,Cashback pymt,Credit,-2.00
    2027-02-14,Payment from 1234,Credit,-300.00
a card and a bank in one list:
  holds: 02-03 income 900.00 USD; 02-04 transfer 300.00 USD; 02-05 transfer 300.00 USD
  file: |-
    Date,Description,Amount,Category,Account
    2027-02-03,Acme,900.00,Paycheck,Checking
    2027-02-04,Zorb Bank,-300.00,Credit Card Payment,Checking
    2027-02-05,Payment thank you,300.00,,Visa
shops pay back into a bank account:
  holds: >-
    02-03 expense 40.00 USD; 02-04 expense 9.00 USD; 02-05 refund 15.00 USD; 02-06 income 9.00 USD;
    02-07 refund 3.00 USD
  file: |-
    Date,Description,Debit,Credit
    2027-02-03,Walmart,40.00,
    2027-02-04,Sam,9.00,
    2027-02-05,Walmart,,15.00
    2027-02-06,Sam,,9.00
    2027-02-07,POS Zorb,,3.00
fees on top of the amount:
  holds: 02-03 expense 12.50 USD; 02-04 expense 42.00 USD; 02-05 expense 5.00 USD
  file: |-
    Date,Description,Amount,Fee,Balance
    2027-02-03,Deli,-12.50,0.00,87.50
    2027-02-04,Cash,-40.00,2.00,45.50
    2027-02-05,Plan,0.00,5.00,40.50
fees within the amount:
  holds: 02-03 expense 12.50 USD; 02-04 expense 40.00 USD
  file: |-
    Date,Description,Amount,Fee,Balance
    2027-02-03,Deli,-12.50,0.00,87.50
    2027-02-04,Cash,-40.00,2.00,47.50
a column for each currency:
  holds: 02-03 expense 12.50 CAD; 02-14 income 1300.00 USD
  file: |-
    Date,Description,CAD$,USD$
    2027-02-03,Deli,-12.50,
    2027-02-14,Acme,,1300.00
the balance has a mark too:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    Date,Text,Balance,Cr/Dr,Amount,Dr/Cr
    2027-02-03,Deli,87.50,CR,12.50,DR
    2027-02-14,Acme,1387.50,CR,1300.00,CR
chinese, a direction in two languages:
  holds: 02-03 expense 12.50 CNY; 02-14 income 1300.00 CNY
  file: |-
    交易日期,借贷,交易金额,对方户名
    2027-02-03,借 Dr,12.50,面馆
    2027-02-14,贷 Cr,1300.00,某公司
chinese, a direction after the amount:
  holds: 02-03 expense 12.50 CNY; 02-14 transfer 300.00 CNY
  file: |-
    交易日,交易类型,交易金额/币种,记账金额/币种
    2027-02-03,消费,1.70/USD,12.50/RMB(支出)
    2027-02-14,信用卡还款,300.00/RMB,300.00/RMB(存入)
amounts in cents:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    date,description,amount_cents
    2027-02-03,Deli,-1250
    2027-02-14,Acme,130000
no headings, whole amounts and a balance:
  holds: 02-03 expense 12.00 USD; 02-04 expense 40.00 USD
  file: |-
    2027-02-03,Starbucks,12,88.50
    2027-02-04,Walmart,40,48.50
totals with a date:
  holds: 02-03 expense 12.50 USD; 02-04 expense 80.00 USD
  file: |-
    Date,Text,Amount
    2027-02-03,Total Wine,-12.50
    2027-02-04,New Balance,-80.00
    2027-02-28,Total,-92.50
a debt that grows with each purchase:
  holds: 02-03 expense 4.00 USD; 02-04 expense 40.00 USD; 02-14 income 30.00 USD
  file: |-
    Date,Text,Amount,Balance
    2027-02-03,Starbucks,4.00,104.00
    2027-02-04,Walmart,40.00,144.00
    2027-02-14,Cashback,30.00,114.00
ofx without signs:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    <OFX><STMTRS><CURDEF>USD
    <STMTTRN><TRNTYPE>REPEATPMT<DTPOSTED>20270203<TRNAMT>12.50<NAME>Gym
    <STMTTRN><TRNTYPE>XFER<DTPOSTED>20270204<TRNAMT>7.00<NAME>Either way
    <STMTTRN><TRNTYPE>DEP<DTPOSTED>20270214<TRNAMT>1300<NAME>Acme
    </OFX>
qif with its last record open:
  holds: 02-13 expense 12.50 USD
  file: |-
    !Type:Bank
    D2/13/2027
    T-12.50
    PDeli
headings in two rows:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    Date,Details,Amount,
    ,,In,Out
    2027-02-03,Deli,,12.50
    2027-02-14,Acme,1300.00,
a section for each way:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    Deposits and other credits
    Date,Details,Amount
    2027-02-14,Acme,1300.00
    Electronic withdrawals
    Date,Details,Amount
    2027-02-03,Deli,12.50
only money in has a sign:
  holds: 02-03 expense 12.50 USD; 02-14 income 1300.00 USD
  file: |-
    Date,Details,Amount
    2027-02-03,Deli,12.50
    2027-02-14,Acme,+1300.00
a card with more credits than purchases:
  holds: 02-03 expense 12.50 CNY; 02-04 refund 2.00 CNY; 02-14 transfer 300.00 CNY
  file: |-
    交易日期,交易摘要,交易金额,卡号后四位
    2027-02-03,某店,-12.50,1234
    2027-02-04,某店,+2.00,1234
    2027-02-14,银联入账,+300.00,1234
billed at home, priced abroad:
  holds: 02-03 expense 300.00 CNY
  file: |-
    交易日,交易摘要,交易币种,交易金额,人民币金额,卡号后四位
    2027-02-03,消费,JPY,6200,300.00,1234
