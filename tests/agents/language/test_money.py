from decimal import Decimal

import pytest
from babel.numbers import list_currencies
from hypothesis import given, settings
from hypothesis import strategies as st

from retinue_agents.language.money import (
    currency_of,
    decimals,
    find_amounts,
    find_currency,
    find_quantities,
    format_money,
    is_currency,
)
from retinue_agents.language.text import Span


def table(rows):
    """Rows of "text => answer", parted by line ends or bars."""
    cells = [cell for line in rows.strip().splitlines() for cell in line.split("|")]
    return [tuple(part.strip() for part in cell.split("=>")) for cell in cells]


def values(found):
    return " ".join(f"{item.value.normalize():f}" for item in found)


CHINESE = """
四十二块八 => 42.8 CNY | 3块5毛2 => 3.52 CNY | 八毛 => 0.8 CNY | 八毛五 => 0.85 CNY
一元五角三分 => 1.53 CNY | 三块零五分 => 3.05 CNY | 三块零五 => 3.05 CNY | 6块05 => 6.05 CNY
两块半 => 2.5 CNY | 一块二 => 1.2 CNY | 一块钱 => 1 CNY | 七分 => 0.07 CNY | 五毛钱 => 0.5 CNY
三块五毛钱 => 3.5 CNY | 3万6 => 36000 CNY | 2.6w => 26000 CNY | 1.5万元 => 15000 CNY
12 万元 => 120000 CNY | 叁佰元整 => 300 CNY | ￥４５．５ => 45.5 CNY | 十二点五元 => 12.5 CNY
人民币1000元 => 1000 CNY | 100多块 => 100 CNY | 66rmb => 66 CNY | 九圓 => 9 CNY | 八蚊 => 8 CNY
30刀 => 30 USD | 两百美金 => 200 USD | 3400万美元 => 34000000 USD | 六美元五十美分 => 6.5 USD
半块钱 => 0.5 CNY | 7个欧元 => 7 EUR | 九十比塞塔 => 90 ESP
40美分 => 0.4 USD | 200块港币 => 200 HKD | 港币300元 => 300 HKD | 三块五美金 => 3.5 USD
七欧元又二十分 => 7.2 EUR | 9欧 => 9 EUR | 1万日元 => 10000 JPY | 500円 => 500 JPY
三万韩元 => 30000 KRW | 90新台币 => 90 TWD | 60泰铢 => 60 THB | 8英镑 => 8 GBP | 5澳元 => 5 AUD
20瑞士法郎 => 20 CHF | 7新加坡元 => 7 SGD | 1,350元 => 1350 CNY | 三 => 3 CNY | 1万2千5 => 12500 CNY
"""
ENGLISH = """
$1.4k => 1400 USD | 1,200 => 1200 USD | 1.234,56 € => 1234.56 EUR | 12,50 => 12.5 USD
.75 => 0.75 USD | eleven forty => 11.4 USD | nine oh five => 9.05 USD | 5 grand => 5000 USD
nineteen ninety-nine => 19.99 USD | a grand => 1000 USD | 18 quid => 18 GBP | 20 bucks => 20 USD
5 dollars and 30 cents => 5.3 USD | 99c => 0.99 USD | 60 ¢ => 0.6 USD | ten cents => 0.1 USD
a dollar fifty => 1.5 USD | a buck => 1 USD | a dollar and a half => 1.5 USD | a fiver => 5 GBP
two and a half grand => 2500 USD | half a million dollars => 500000 USD | 3 dimes => 0.3 USD
$2.5 million => 2500000 USD | $3m => 3000000 USD | US$ 1.2bn => 1200000000 USD | 8k$ => 8000 USD
$7 and 25c => 7.25 USD | 7 dollars 25 => 7.25 USD | 7 dollars and five => 7.05 USD
8 $ 40 cents => 8.4 USD | 3€50 => 3.5 EUR | 1.250 € => 1250 EUR | 2 000 € => 2000 EUR
four pounds 20p => 4.2 GBP | 50p => 0.5 GBP | nine pounds => 9 GBP | GBP6.01 => 6.01 GBP
6 GBP 2 pence => 6.02 GBP | HK$88 => 88 HKD | hk $ 88 => 88 HKD | A$9 => 9 AUD | $20 CAD => 20 CAD
AUD $12 => 12 AUD | 30 canadian dollars => 30 CAD | 4 u.s. dollars => 4 USD | R$ 30 => 30 BRL
11 new zealand dollars => 11 NZD | 20 dollars nzd => 20 NZD | 300 mexican pesos => 300 MXN
Rs. 450 => 450 INR | ₹1,25,000 => 125000 INR | 2 lakh rupees => 200000 INR | RM12 => 12 MYR
a quarter of a million yen => 250000 JPY | 6 1/4 euros => 6.25 EUR | $2 mln => 2000000 USD
8 euros and a quarter => 8.25 EUR | 3 zloty 5 groszy => 3.05 PLN | 2 KWD and 75 fils => 2.075 KWD
9 ringgit and 40 sen => 9.4 MYR | 25.000 vnd => 25000 VND
8000 won => 8000 KRW | 760 yen => 760 JPY
1.250 KWD => 1.25 KWD | 200 TRY => 200 TRY | PEN 40 => 40 PEN | 70 Swiss francs => 70 CHF
6 kuwaiti dinar => 6 KWD | 30 swedish kronor => 30 SEK
40 pesos => 40 ? | 90 kr => 90 ? | ¥70 => 70 ?
one hundred and six dollars => 106 USD | 2 million yen => 2000000 JPY | 12 Euro => 12 EUR
"""


@pytest.mark.parametrize(
    ("frame", "home", "written", "answer"),
    [("修车花了{}", "CNY", *row) for row in table(CHINESE)]
    + [("paid {} for repairs", "USD", *row) for row in table(ENGLISH)],
)
def test_reads_an_amount_whole(frame, home, written, answer):
    text = frame.format(written)
    (amount,) = find_amounts(text)
    assert f"{values([amount])} {currency_of(amount, home) or '?'}" == answer
    assert amount.span.of(text) == written


SENTENCES = """
35 lunch => 35 | 12 for coffee => 12 | 45 groceries => 45 | 午饭三十五 => 35 | dinner48 => 48
tea 4 snacks 12 => 4 12 | uber 12 tickets 40 => 12 40 | 60 shoes => 60 | 20 stamps 14 => 14
bought 40 envelopes => | 2 large pizzas 31 => 31 | dinner for 2 80 => 80 | 2 $5 coffees => 5
lunch $12 and 5 for parking => 12 5 | 2 pounds of plums 6 => 6
3 for 10 => 10 | bus 3 lunch 12 => 3 12
iphone 15 case 19 => 19 | iphone 899 => 899
ps5 499 => 499 | 4k monitor 300 => 300 | flight 320 => 320
flight UA857 cost 640 => 640 | train 171 was 58 => 58
room 302 minibar 18 => 18 | 20% off, paid 32 => 32
call 555-010-2233 => | 7-11 snacks 6 => 6
one of the lamps => | someone came 2nd => | the blue one =>
split 3 ways 22 => 22 | five guys 17 => 17 | 500ml water 2 => 2 | AMD 7600 cost 190 => 190
午饭35，100充话费 => 35 100 | 午饭35晚饭40 => 35 40
早饭8包子 => 8 | 95号汽油300 => 300 | 85度C 22 => 22
85°C蛋糕36 => 36 | G1234高铁553 => 553 | 3楼食堂15 => 15 | 2号线4块 => 4 | 打8折花了160 => 160
手机号13800138000充50 => 50 | 两块蛋糕45 => 45
和同事一块吃饭80 => 80 | 20块打车 => 20 | 20块3个 => 20
万达三明治二十一起算 => 20 | 千万别忘了看一下百度 => | 五花肉十分好吃 => | 给张三转了五百 => 500
65w充电器89 => 89 | 第3季会员25 => 25 | 满100减20花了85 => 85 | 三四块 => | 几十块 => | 等了5分钟 =>
a 3k year end bonus => 3000
每周500 => 500 | 双十一花了900 => 900 | 618买鞋260 => 260 | 3到5个苹果 => | 唱k260 => 260
"""


@pytest.mark.parametrize(("text", "answer"), table(SENTENCES))
def test_tells_amounts_from_other_numbers(text, answer):
    assert values(find_amounts(text)) == answer


@pytest.mark.parametrize(
    ("text", "count", "price", "each"),
    [
        ("4 notebooks at $6 each", "4", "6", True),
        ("2 tickets at $15", "2", "15", True),
        ("2 lattes 11", "2", "11", False),
        ("3 x 4.50", "3", "4.5", True),
        ("3 @ 14", "3", "14", True),
        ("奶茶18x2", "2", "18", True),
        ("donut x3 6", "3", "6", False),
        ("两杯豆浆每杯5块", "2", "5", True),
        ("苹果5块一斤买了3斤", "3", "5", True),
        ("樱桃三十五一斤，两斤", "2", "35", True),
        ("三块五一个买了4个", "4", "3.5", True),
        ("两碗面一共30", "2", "30", False),
        ("健身300一个月", "", "300", False),
    ],
)
def test_counts_and_unit_prices(text, count, price, each):
    (amount,) = find_amounts(text)
    assert (values(find_quantities(text)), values([amount]), amount.each) == (count, price, each)


@pytest.mark.parametrize(
    ("text", "signed", "explicit"),
    [("+500", "+", False), ("午饭 -35元", "-", True), ("$-5", "-", True), ("tea-4", None, False)],
)
def test_sign_and_explicitness(text, signed, explicit):
    (amount,) = find_amounts(text)
    assert (amount.signed, amount.explicit) == (signed, explicit)


def test_spans_read_as_time_are_left_alone():
    assert values(find_amounts("at 7 dinner 40", (Span(0, 4),))) == "40"


@pytest.mark.parametrize(
    ("text", "home", "currency"),
    [
        ("$5", "CAD", "CAD"), ("$5", "CNY", "USD"), ("¥5", "JPY", "JPY"), ("¥5", "EUR", None),
        ("5块", "TWD", "TWD"), ("5元", "EUR", "CNY"), ("5刀", "HKD", "USD"), ("5", "EUR", "EUR"),
        ("5元", "USD", "CNY"), ("5块", "USD", "USD"), ("5 guilders", "USD", None),
        ("5 pesos", "MXN", "MXN"), ("5 dollars", "MXN", "USD"), ("5 kr", "NOK", "NOK"),
        ("50 cents", "EUR", "EUR"), ("5 all told", "USD", "USD"), ("500 ALL", "USD", "ALL"),
    ],
)  # fmt: skip
def test_shared_signs_follow_the_home_currency(text, home, currency):
    assert currency_of(find_amounts(text)[0], home) == currency


@pytest.mark.parametrize(
    ("text", "answer"),
    table("""
default to euros => EUR euros | 是日元 => JPY 日元 | use HK$ => HKD HK$ | in dollars => USD dollars
make it australian dollars => AUD australian dollars | try them all => | 元旦去欧洲 => | 5 euros =>
we won =>
"""),
)
def test_finds_a_currency_named_alone(text, answer):
    found = find_currency(text)
    assert (f"{found[0]} {found[1].of(text)}" if found else "") == answer


def test_currency_facts():
    assert [decimals(code) for code in ("JPY", "USD", "KWD")] == [0, 2, 3]
    assert [is_currency(code) for code in ("EUR", "eur", "XXX")] == [True, False, False]


@pytest.mark.parametrize(
    ("currency", "chinese", "english"),
    [
        ("CNY", "¥1,200.00", "CN¥1,200.00"),
        ("JPY", "JP¥1,200", "JP¥1,200"),
        ("USD", "US$1,200.00", "$1,200.00"),
        ("CHF", "1,200.00 CHF", "1,200.00 CHF"),
    ],
)
def test_formats(currency, chinese, english):
    shown = [format_money(Decimal(1200), currency, language) for language in ("zh", "en")]
    assert shown == [chinese, english]


@pytest.mark.parametrize(("language", "home"), [("zh", "CNY"), ("en", "USD")])
@settings(derandomize=True, deadline=None, max_examples=15)
@given(units=st.integers(-(10**12), 10**12))
def test_a_formatted_amount_reads_back_in_every_currency(language, home, units):
    for currency in filter(is_currency, list_currencies()):
        value = Decimal(units).scaleb(-decimals(currency))
        (amount,) = find_amounts(format_money(value, currency, language))
        read = -amount.value if amount.signed == "-" else amount.value
        assert (read, currency_of(amount, home)) == (value, currency)


PIECES = [
    *"0159.,，' -+/x@$¥€一两五十百万点块毛分半个每kwmbc\0İ²",
    *("a ", " and ", "half ", " point ", "twenty ", "one ", " grand", " dollars", "usd", " each"),
]


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join) | st.text())
def test_any_text_gives_ordered_spans(text):
    find_currency(text)
    position = 0
    for amount in find_amounts(text):
        assert position <= amount.span.start < amount.span.end <= len(text)
        assert amount.value >= 0
        currency_of(amount, "USD")
        position = amount.span.end
