# What the columns of a bill are called. A heading is compared in lower case, without accents,
# spaces or punctuation, and takes the role of the first pattern that is found in it. Of two
# columns with one role, the one whose pattern comes first is preferred.
columns:
  - [fee, '^fees?$']
  - [ignored, 'original(?!desc)|foreign|fremd|etrang|extranjer|vreemd|oorspr|dorigine|puvodni|fee(amount|currency)$|^target(amount|currency)|exchange|wechselkurs|ursprung|^local(amount|currency)|交易地金额|原币|汇率|优惠|成功退款|[服手][务续]费|^tax|limit|interestrate|最近修改|duedate|statementdate|钞汇|^unitprice|quantity|国家|对方[账帐卡]号|对方.*行|商[家户].*单号']
  - [status, '^balanceimpact$']
  - [balance, 'balance|^bal$|runningbal|saldo|solde|kontostand|guthaben$|zustatek|zostatok|egyenleg|bakiye|остаток|余额|餘額|結餘|结余|残高|잔액']
  - [direction, '^(收支|借贷|借貸|收付)(类型|标志|方向|标识|状态)?$|^(资金|交易)方向$|^(drcr|crdr|dc|cd|sh|afbij|bijaf|inout|direction|sens|incomeexpense)$|^(debitcredit|creditdebit|debetcredit|sollhaben|debitorcredit)|indicator']
  - [date, '^(transaction|trans|txn|tran|trade|purchase)date|dateoftransaction|交易(创建)?(日|时间|時間)|消[费費](日|时间)|取引日|利用日|거래일|transaktionsdat|transactiedatum|fechadeoperacion|fechaoperacion|dateoperation|datedoperation|dataoperazione|dataoperacji|datatransakcji|датаоперации']
  - [date, '^(date|datum|data|fecha|dato|tarih|дата|日期|日付|날짜|时间|年月日|datetime|timestamp|tanggal|paivamaara)(utc|[dmyj]{6,8})?$|^(started|created)(date|on)']
  - [date, 'buchungs(tag|dat)|^buchung$|book(ing|ed)?date|post(ed|ing)?date|[记入記][账帐帳]日|boekdatum|boekingsdatum|bokf(or|ør)|bogf|kirjauspaiva|comptab|contab']
  - [time, '^(time|heure|hora|ora|uhrzeit|zeit|tijd|transactiontime|時間|時刻)$']
  - [date, '^date(?!i)|date$|datum|^data|^fecha|dato$|tarihi|^дата|日期|时间$|[払扱]日|일[자시]$|wertstellung|^valutadat|paiva$|^posted$|^f(valor|operacion)$']
  - [amount, '[记入清结][账帐算](币种金额|金额币种)']
  - [amount, '^交易(币种金额|金额币种)$']
  - [currency, '[记入清结][账帐算]币种|(billing|source)currency|валютаплатежа']
  - [currency, 'currency$|^currencycode$|^ccy$|wa?e?hrung$|^devise|^divisa|^moneda|^moeda|^munt|^valuta$|^waluta|^mena(uctu)?$|валюта|币[种别]|货币|幣[別種]|通貨']
  - [debit, '[记入][账帐]金额支出']
  - [credit, '[记入][账帐]金额收入']
  - [debit, '^debit(?!card|or)|debit[oe]?(amount)?$|debet|withdraw|outflow|(paid|money|amount|funds)out|^out$|^spent|^charges?$|^expenses?$|^amount(paid|debited)$|^lastschrift(in)?$|soll$|^soll|ausga(be|ng)|belastung|^af$|^cargos?|^debe$|addebit|uscite|^dare$|saida|uttag|^ut(fra|av|$)|obciazen|^borc|расход|списание|支出|借方|支取|取出|提[款出]|转出金额|出金|引出|支払い?金額|^お?支払い?$|출금|^dr$']
  - [credit, '^credit(?!card|or)|credit[oe]?(amount)?$|^kredit|deposit|inflow|(paid|money|amount|funds)in$|^in$|^(amount)?received|^amountcredited$|^income$|^receipts$|lodgement|haben$|^haben|einnahme|eingang|gutschrift|^bij$|^abonos?|^haber$|^ingreso|accredit|entrate|^avere$|entrada|insattning|^inn(pa|$)|uznani|^alacak|приход|поступлени|收入|贷方|存[入款]|转入金额|入金|預入|預か?り|입금|^cr$']
  - [debit, '^payments?$']
  - [amount, 'billingamount|^sourceamount|суммаплатежа|billedamount|[记入清结][账帐算]金额|人民币金额|实付|[臺台]幣金額']
  - [amount, '^(transaction)?amount|^amt|betrag|^umsatz(?!art|text|typ)|montant|^importe?$|^importo|^monto|^valor|bedrag|belopp|bel[oø][pb]|^maara|^summa|kwota|castka|^objem|osszeg|tutar|сумма|^jumlah|^suma|金[额額]|发生额|금액|^net$']
  - [amount, 'amount|^value$|^sum$|^total$|^gross$|^price$|^cost$|^money$|^importe|^(cad|usd|eur|gbp|aud|chf)$']
  - [status, '^(transaction)?(status|state)$|^statut$|^estado$|^stato$|^статус$|(交易|当前|订单)状态|當前狀態|^状态$|^info$']
  - [order, '^交易(订?单)?号$']
  - [category, '^(master|main)?categor|^kategori|^(交易|一级|账单)?(分类|类别)$|^類別$']
  - [tags, '^(tags?|labels?|标签)$']
  - [account, '^(account|accountname)$|^(收付款|支付|付款)方式$|^[账帐]户1?$']
  - [ignored, 'number$|nummer$|^iban|iban$|^bic|id$|code$|[账帐卡单水序]号|^(card|account|cheque|check)no$|address|^city|country|mandat|glaubiger|tegenrekening']
  - [card, 'cardmember|cardholder']
  - [payee, 'payee|merchant|^targetname$|counterpart|beneficia|^name$|^naam|^vendor|^partner|recipient|empfa?e?nger|auftraggeber|begu?e?nstigte|tegenpartij|mottag|mottak|saaja|odbiorca|kontrahent|交易对方|商[户家戶](名称)?$|交易场所|交易地点|利用店名|가맹점']
  - [payee, '对方(户名|名称|姓名)?$|对手']
  - [note, 'descri|detail|narrati|particular|verwendungszweck|^vwz|libelle|^label|concepto|causale|historico|lancamento|omschrijving|mededeling|beskriv|beschreibung|^te[xk]st?$|^text$|tytul|^opis|popis|aciklama|описание|назначение|keterangan|商品|摘要|说明|說明|描述|内容|订单标题|적요|^reason|^title$|^item$|^transaction$']
  - [note, 'memo|notes?$|remark|comment|reference$|purpose|message|viesti|备注|備註|附言|用途']
  - [type, 'type$|^typ$|^tipo|buchungstext|postingtext|umsatzart|^vorgang|mutatiesoort|类型|交易類型|交易名称']

# Whole cells that give a row's direction, compared like headings.
out: d dr db dbit debit debet debito debits debited withdrawal out outflow outgoing sent expense expenses exp gider af s soll ausgabe ausgang belastung cargo addebito uscita saida despesa gasto depense uttag obciazenie borc расход списание 支払い 출금 支出 支 借 借方 出 出账 转出 支取 出金
in: refund 退款 报销 c cr k crdt credit credito kredit credits credited deposit in inflow incoming received income gelir bij h haben einnahme eingang gutschrift abono accredito entrata entrada receita ingreso recette insattning uznanie alacak приход пополнение 입금 收入 收 贷 貸 贷方 入 入账 转入 存入 入金
neither: 不计收支 其他 中性交易 转账 还款 transfer transferout transferin
# In an app's unsigned list these are moves between accounts. At a bank they may go to anyone.
moved: 转账 还款 transfer transferout transferin

# Patterns over folded text.
terms:
  closed: '关闭|失败|取消|撤销|未支付|待付款|待支付|过期|\b(?:cancell?ed|declined|denied|failed|reverted|void(?:ed)?|rejected|refused|unsuccessful|expired|storniert|abgelehnt)\b'
  pending: '\b(?:pending|scheduled|vorgemerkt|ausstehend|en attente|pendiente|pendente|in attesa|venter|afventer|reserv(?:ed|ert|erat|eret)|memo$)\b|^处理中'
  hold: '\b(?:general authori[sz]ation|void of authori[sz]ation|account hold)\b'
  total: '[合总小]计|^[ #*-]*(?:共|(?:sub|grand )?totals?\b|sum(?:me)?\b|gesamt)'
  balance:
    - '^(?:(?:opening|closing|beginning|ending|starting|previous|initial) balance|balance (?:brought|carried|b/f|c/f|forward|as (?:of|at))|(?:brought|carried) forward)\b'
    - '^(?:anfangssaldo|endsaldo|(?:alter|neuer) kontostand|saldo (?:anterior|ini[cz]ial|final|do dia)|solde (?:initial|final|pr.c.dent))|^(?:期[初末]|上期)余额'
    - '^(?:\w+ )?(?:algsaldo|l.ppsaldo|k.ive|atlikums|apgroz.jums|likutis|apyvarta)\b|^s.kuma atlikums'
    - '^(?:s a l d o|saldo|kontostand|turnover|(?:sub|grand )?total|(?:(?:daily|ledger|statement|available|current|account) )*bal(?:ance)?|本?[日月页]?[合小]计)[ \d]*$'
  refund: '(?<!tax )(?<![a-z])refund|\b(?:reversal|chargeback|returned (?:item|purchase)|return$|r.ckerstattung|retoure|storno|estorno|devoluci.n|rimborso|terugbetaling)|退款|退货|冲正|消费撤销|返品|返金'
  repayment:
    - '\b(?:pa?yme?n?t|pmt|thank you|auto ?pay|directpay|direct debit|transfer|trsf|pagamento|pago|paiement|zahlung|lastschrift|ausgleich|betaling)\b'
    - '还款|自动扣款|自扣|存入|转入|银联入账'
  issuer_thanks: '\bpayment\b.{0,20}\bthank|\bthank you\b.{0,20}\bpayment|\bpaiement\b.{0,12}\bmerci|\bpagamento recebido'
  issuer_repaid: '{issuer_thanks}|\bpayment received|还款'
  bare_payment: '^(?:(?:online|internet|mobile|electronic|automatic|auto ?pay|ach|web|card) )*(?:payment|pymt|pmt|auto ?pay|thank you)(?: received| from| payment| credit)?[\W\dx]*$'
  card_repayment: '{issuer_thanks}|\bpayment from (?:chk|checking|chequing|sav|savings)\b|(?:信用卡|自动|转[账帐]|自扣|跨行|银联|手机银行|网银).{0,4}还款'
  own_transfer:
    - '\b(?:transfer|xfer|tfr|trf) (?:to|from) (?:my |share )?(?:savings?|sav|checking|chequing|chk|own account)\b|\b(?:internal|own account|pot|savings) transfer\b|^transfer ?: |\bumbuchung\b|\bvirement interne\b|\bcredit ca?rd (?:auto ?pay|payment|pmt)\b'
    - '\b(?:bank deposit to pp account|general (?:credit )?card deposit|(?:user initiated|general) withdrawal|general currency conversion|standard transfer|exchanged to [a-z]{3})\b'
    - '\bpayment to .{0,24}\b(?:card ending|crd|credit card)\b|\b(?:amex|discover|crd|card) e-?pay|\bcrcardpmt|kreditkartenabrechnung'
    - '信用卡还款|还信用卡|余额宝|零钱通|朝朝宝|本人.{0,2}转[账帐]|[活定]期?转[定活]|(?:理财|基金).{0,2}(?:申购|赎回|购买)|(?:微信|零钱|支付宝|余额).{0,2}提现'
  transfer_category: '^credit card payments?$|^(?:internal|account) transfers?$'
  wages: '\b(?:salary|payroll|paychecks?|wages|gehalt|lohn|salaire|n.mina|sal.rio|salaris|stipendio)\b|工资|代发|給[与料]'
  reward: '\b(?:cash ?back|rewards?|rebate|statement credit)\b|返现|刷卡金'
  earning: '{wages}|{reward}|\b(?:deposit|interest (?:paid|earned|credit)|dividend|payout|gutschrift)\b|结息|利息收入|收益'
  purchase: '\b(?:pos|purchase|card payment|kartenzahlung|achat|compra|betaalautomaat)\b|消费(?!贷|金融|券)'
  money_in: '{refund}|{earning}|{card_repayment}|\b(?:transfer|payment|zelle|received) from\b|汇入'
  money_out: '{purchase}|\b(?:sale|atm|withdrawal|fee|check|cheque|direct debit|bill pay(?:ment)?|lastschrift|prlv)\b|快捷支付|取款|扣费|年费'
  card_statement: 'credit card|card ?(?:member|holder|no\b|#)|kreditkarte|信用卡|purchased by|卡号?[末后]四位|本期账单|利用'
  wallet_statement: '收/支|\btime ?zone\b|\bzeitzone\b|\bfunding source\b'
  wallet_money: '^(?:(?:账户)?余额|零钱|花呗|.{0,2}白条|.{0,2}月付|\w+ balance)'
  simplified_chinese: '[额时间币账类对]|收/支'
  chinese_institution: '支付宝|微信|收/支|银行|[卡账]号|余额|交易(?:时间|金额|类型)|[记入]账日|金额.?万?元'
  japanese: '[ぁ-ん]|残高|日付|取引|利用日'
  korean: '[가-힣]'
  section_in: '^(?:deposits|credits|payments (?:and|&) (?:other )?credits|money in|income|收入|存入|还款)(?![a-z])'
  section_out: '^(?:(?:\w+ ){0,2}(?:withdrawals|debits|purchases|charges|fees)|checks|money out|expenses|支出|消费)(?![a-z])'
  billed: 'bill(?:ing|ed)|[记入清结][账帐算]|人民币'
  as_priced: 'transaction|交易'
  in_cents: '(?<![a-z])cents\b|minor units|[(:]分'
  in_ten_thousands: 万元
  names_currency: '(?:currency|w.hrung|devise|moneda|moeda|divisa|waluta|币 *[种别]|货币)[ :,\[]*(?P<name>[a-z]{3}\b|{han}{2,4})'
  # What banks put around a shop's name.
  around_payee: '^(?:(?:支付宝|财付通|微信支付|京东支付|支付宝外部商户|消费|快捷支付)-+)+|^(?:(?:pos|debit|card|visa|checkcard|purchase|sq|tst|paypal)\b[ *]*)+(?:\d+ )?| +[#*]?[a-z]?\d[\d/-]{2,}.*$|\*\w*\d.*$'
