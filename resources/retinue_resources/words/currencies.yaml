# What people call currencies, in folded form. ISO codes, full names in both languages ("Canadian
# dollars", 加拿大元) and the usual signs (€, HK$) come from Babel and are not repeated here.
# Each list is one string, split at commas.

names:
  AED: emirati dirham, emirati dirhams, uae dirham, uae dirhams, dhs
  AFN: afghanis
  ALL: lek, leke, lekë, 列克
  AOA: kwanza, kwanzas, 宽扎
  ATS: schilling, schillings
  AUD: au$, 澳元, 澳币, 澳刀, 澳洲元
  BDT: ৳, taka
  BGN: bgn, lev, leva, bulgarian levs
  BOB: boliviano, bolivianos
  BRL: reais, brazilian reais, 雷亚尔
  CAD: c$, can$, cdn$, cdn, 加元, 加币, 加刀
  CHF: sfr, 瑞郎
  CNY: rmb, cnh, yuan, yuans, renminbi, renminbi yuan, kuai, chinese renminbi, 软妹币, 人民币元
  CZK: kč, koruna, korunas, czech crowns
  DEM: deutsche mark, deutsche marks, deutschmark, deutschmarks, d-mark, d-marks
  EGP: e£
  ESP: peseta, pesetas, 比塞塔
  ETB: birr, birrs
  EUR: euros, eurs, 欧, 歐元, 欧罗
  FIM: markka, markkas, markkaa, finnish mark, finnish marks, finnmarks
  GBP: quid, sterling, pound sterling, pounds sterling, uk pounds, 英磅, 英鎊, 镑
  GHS: ₵, cedi, cedis
  GRD: drachma, drachmas, 德拉克马
  GTQ: quetzal, quetzals, quetzales
  HKD: 港币, 港纸, 港刀, 港蚊, 香港元
  HNL: lempira, lempiras
  HRK: kuna, kunas, 库纳
  HUF: forint, forints
  IDR: rp, rp., rupiah, rupiahs, 印尼盾, 印尼卢比
  ILS: nis, shekel, shekels, new shekels, israeli shekels, 谢克尔
  ITL: lire, italian lire
  JPY: jp¥, 円, yen, yens, 日币, 日圆
  KHR: riel, riels, 瑞尔
  KRW: korean won, 원, 韩币, 韩圆, 韓元
  KWD: kd
  KZT: ₸, tenge
  MMK: kyat, kyats
  MNT: ₮, tugrik, tugriks, tögrög, 图格里克
  MOP: pataca, patacas, 澳门元, 葡币
  MXN: mex$
  MYR: rm, ringgit, ringgits, malaysia ringgit, malaysia ringgits, 马币, 令吉, 林吉特
  NGN: ₦, naira
  NZD: 纽币, 纽元, 纽西兰元
  NIO: cordobas, córdobas
  PAB: balboas
  PEN: s/, peruvian soles
  PLN: zł, zloty, zlotys, złoty, 兹罗提
  PYG: guarani, guaranis
  RON: lei, leu, 列伊
  RUB: ₽, ruble, rubles, rouble, roubles, russian roubles, 卢布
  SGD: s$, sg$, 新币, 新元, 坡币, 新加坡币
  THB: ฿, baht, bahts, 铢, 泰币
  TRY: ₺, tl, lira, liras, turkish liras, 里拉
  TWD: ntd, 台币, 臺币, 新臺币
  UAH: ₴, hryvnia, hryvnias, 格里夫纳
  USD: us$, u$s, u.s.$, 美金, 美刀, 美币, 美圆
  VES: bolivar, bolivars, bolivares, 玻利瓦尔
  VND: 越盾
  ZAR: 兰特

# Other words for a country, read before "dollar" and "dollars".
dollars:
  AUD: aussie, australia, aus, au
  CAD: canada
  HKD: hk, hongkong
  NZD: nz, n.z., kiwi
  SGD: singaporean, sing, sg
  TWD: taiwan, taiwanese, nt
  USD: american, u.s., u.s, united states, usa

# Ordinary words too, so they are money only straight after a number.
after_a_number:
  AMD: amd, dram, drams
  BWP: pula
  GEL: lari
  LAK: kip
  CAD: canadian
  KRW: won
  PEN: soles
  PHP: php
  RUB: rub
  TOP: top
  VND: dong, đ
  ZAR: rand, rands

# Only these codes count in lower case. Most others are also words, names or abbreviations.
any_case: >-
  aed, ars, aud, bdt, bgn, brl, cad, chf, clp, cny, czk, dkk, egp, eur, gbp, hkd, huf, idr, ils, inr,
  isk, jpy, kes, krw, kwd, lkr, mxn, myr, ngn, nok, npr, nzd, php, pkr, pln, qar, rub, sar, sek, sgd,
  thb, twd, uah, usd, vnd, zar

# Each means the home currency when that is one of `homes`, and otherwise `default`.
# With no default the user is asked.
shared:
  - words: $
    homes: >-
      USD, CAD, AUD, NZD, SGD, HKD, TWD, BBD, BMD, BND, BSD, BZD, FJD, GYD, JMD, KYD, LRD, NAD,
      SBD, SRD, TTD, XCD, MXN, ARS, CLP, COP, CUP, DOP, UYU, BRL, MOP
    default: USD
  - words: dollar, dollars, dolar, dolars, dollers, dlrs, buck, bucks
    homes: &dollars >-
      USD, CAD, AUD, NZD, SGD, HKD, TWD, BBD, BMD, BND, BSD, BZD, FJD, GYD, JMD, KYD, LRD, NAD,
      SBD, SRD, TTD, XCD
    default: USD
  - {words: 刀, homes: "USD, CAD, AUD, NZD, SGD", default: USD}
  - {words: ¥, homes: "JPY, CNY"}
  - {words: "元, 圆, 元钱", homes: "CNY, TWD, HKD, MOP, SGD", default: CNY}
  - words: 块, 块钱, 大洋, 块大洋, 蚊
    homes: &yuan CNY, TWD, HKD, MOP, SGD, USD, CAD, AUD, NZD  # as "bucks" is
    default: CNY
  - {words: "marks, 马克", homes: "DEM, BAM, FIM"}
  - {words: "guilder, guilders, florin, florins, 盾", homes: "NLG, XCG, AWG"}
  - {words: "escudo, escudos, 埃斯库多", homes: "CVE, PTE"}
  - {words: "manat, manats, 马纳特", homes: "AZN, TMT"}
  - {words: "kwacha, kwachas, 克瓦查", homes: "ZMW, MWK"}
  - {words: "colones, 科朗", homes: "CRC, SVC"}
  - {words: "pound, pounds", homes: "GBP, EGP, LBP, SDG, SSP, SYP, GIP, FKP, SHP", default: GBP}
  - {words: "peso, pesos, 比索", homes: "MXN, ARS, CLP, COP, CUP, DOP, PHP, UYU"}
  - words: kr, kr., krona, kronas, kronor, krone, kroner, krones, kronur, crowns, 克朗
    homes: SEK, NOK, DKK, ISK, CZK
  - {words: "franc, francs, 法郎", homes: "CHF, XAF, XOF, XPF, CDF, RWF, BIF, GNF", default: CHF}
  - {words: "rs, rs., ₨, rupee, rupees, 卢比", homes: "INR, PKR, LKR, NPR, MUR, SCR", default: INR}
  - {words: "dirham, dirhams, 迪拉姆", homes: "AED, MAD", default: AED}
  - {words: "dinar, dinars, 第纳尔", homes: "KWD, BHD, JOD, IQD, DZD, TND, LYD, RSD"}
  - {words: "riyal, riyals, rial, rials, 里亚尔", homes: "SAR, QAR, OMR, IRR, YER"}
  - {words: "shilling, shillings, 先令", homes: "KES, TZS, UGX, SOS"}
  - words: cent, cents, ¢, c, centime, centimes, centavo, centavos
    worth: "0.01"
    homes: USD, CAD, AUD, NZD, SGD, HKD, EUR, ZAR, CHF, MXN, BRL, PHP, CNY
    default: USD
  - {words: "penny, pennies", worth: "0.01", homes: "USD, CAD, GBP", default: USD}
  - {words: "nickel, nickels", worth: "0.05", homes: *dollars, default: USD}
  - {words: "dime, dimes", worth: "0.1", homes: *dollars, default: USD}
  - {words: "毛, 角, 毛钱, 角钱, 毫, 毫子", worth: "0.1", homes: *yuan, default: CNY}
  - {words: "分, 分钱, 仙", worth: "0.01", homes: *yuan, default: CNY}

# Coins and notes of one currency.
parts:
  - {words: "美分, us cents", worth: "0.01", currency: USD}
  - {words: "欧分, euro cent, euro cents, eurocent, eurocents", worth: "0.01", currency: EUR}
  - {words: "p, pence, 便士", worth: "0.01", currency: GBP}
  - {words: "fiver, fivers", worth: "5", currency: GBP}
  - {words: "tenner, tenners", worth: "10", currency: GBP}
  - {words: "jiao, mao", worth: "0.1", currency: CNY}
  - {words: fen, worth: "0.01", currency: CNY}
  - {words: 港仙, worth: "0.01", currency: HKD}
  - {words: "paisa, paise", worth: "0.01", currency: INR}
  - {words: "sen, sens", worth: "0.01", currency: MYR}
  - {words: "kopek, kopeks, kopeck, kopecks, 戈比", worth: "0.01", currency: RUB}

# Letters that may stand before the number, as signs, codes and Chinese names may.
prefixes: rmb, cnh, ntd, rm, rp, rp., rs, rs., kr, kr., s/, sfr, dhs, nis, kd, cdn
