import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from retinue_agents.language.text import language_of

# Each expected step is "kind amount currency month-day category note", as far as it is given.
RECORDS = {
    "lunch 12.50": ["expense 12.50 USD 03-10 food lunch"],
    "今天午饭花了 35 块": ["expense 35.00 CNY 03-10 food 午饭"],
    "姥爷给了五百红包": ["income 500.00 CNY"],
    "my pension check of 940 arrived": ["income 940.00 USD"],
    "ramen 980 JPY": ["expense 980 JPY 03-10 food ramen"],
    "40 for dinner, in euros": ["expense 40.00 EUR"],
    "please record that I spent $42.10 at Costco yesterday": [
        "expense 42.10 USD 03-09 groceries Costco"
    ],
    "paid 30 for lunch with my credit card": ["expense 30.00 USD 03-10 food lunch"],
    "中午吃了碗馄饨18": ["expense 18.00 CNY 03-10 food 馄饨"],
    "外卖30": ["expense 30.00 CNY 03-10 food 外卖"],
    "花了35": ["expense 35.00 CNY 03-10 other"],
    "1. coffee 4 2. bus 3": ["expense 4.00 USD 03-10 food coffee", "expense 3.00 USD 03-10"],
    "1) coffee 4, 2) bus 3": ["expense 4.00 USD 03-10 food coffee", "expense 3.00 USD 03-10"],
    "thx, bagel 3": ["expense 3.00 USD 03-10 food bagel"],
    "flight 380, taxi 25": ["expense 380.00 USD 03-10 travel", "expense 25.00 USD 03-10"],
    "yesterday zorbs tickets 90": ["expense 90.00 USD 03-09"],
    "skipped lunch but spent 9 on snacks": ["expense 9.00 USD 03-10"],
    "1月讲课费到账800": ["income 800.00 CNY 03-10"],
    "customer paid the february invoice, 900": ["income 900.00 USD 03-10"],
    "spent 30 on gas and 8 on wipers": ["expense 30.00", "expense 8.00"],
    "paid 60 for internet, 20 for water": ["expense 60.00", "expense 20.00"],
    "燃气费预存300": ["expense 300.00 CNY"],
    "买菜花了46，老板找了4块": ["expense 46.00 CNY"],
    # Kinds
    "got paid 3200": ["income 3200.00 USD 03-10 salary"],
    "年终奖4.8w到账": ["income 48000.00 CNY 03-10 bonus"],
    "work reimbursed me 120 for the hotel": ["income 120.00 USD 03-10 reimbursement"],
    "打车50可以报销": ["expense 50.00 CNY 03-10 transport"],
    "妈妈给了我1000": ["income 1000.00"],
    "给阿姨发工资3000": ["expense 3000.00"],
    "returned the shoes, got 60 back": ["refund 60.00 USD 03-10 shopping"],
    "上周买的鞋退了，退款329": ["refund 329.00 CNY 03-10 shopping"],
    "从招行转2000到支付宝": ["transfer 2000.00"],
    "建行卡转零钱通2k": ["transfer 2000.00"],
    "微信余额转工行卡600": ["transfer 600.00"],
    "招行卡转小李600": ["expense 600.00"],
    "paid off my visa, 640": ["transfer 640.00"],
    "还了花呗800": ["transfer 800.00"],
    "还信用卡2000": ["transfer 2000.00 CNY 03-10 other 还信用卡"],
    "transferred 500 I earned to savings": ["transfer 500.00"],
    "got paid 3200 into checking": ["income 3200.00"],
    "transferred 200 to John": ["expense 200.00"],
    "支付宝转给房东3000": ["expense 3000.00 CNY 03-10 housing"],
    # Several purchases
    "早饭8块，打车23，咖啡18.5": ["expense 8.00", "expense 23.00", "expense 18.50"],
    "昨天早饭8打车23": ["expense 8.00 CNY 03-09 food", "expense 23.00 CNY 03-09 transport"],
    "yesterday lunch 12, taxi 20, beer 7": [f"expense {n}.00 USD 03-09" for n in (12, 20, 7)],
    "12 for lunch 20 for parking": [
        "expense 12.00 USD 03-10 food lunch",
        "expense 20.00 USD 03-10 transport parking",
    ],
    "lunch 12 yesterday coffee 4 today": ["expense 12.00 USD 03-09", "expense 4.00 USD 03-10"],
    "收到工资8000交房租2500": ["income 8000.00", "expense 2500.00"],
    "早饭8，打车23，一共31": ["expense 8.00", "expense 23.00"],
    "他花了50，我花了30": ["expense 30.00"],
    "skipped breakfast, lunch 14": ["expense 14.00 USD 03-10 food lunch"],
    # Several amounts, one purchase
    "3 coffees at 4.25 each": ["expense 12.75"],
    "门票每人60，买了3张": ["expense 180.00"],
    "买了件外套，原价500，实付380": ["expense 380.00 CNY 03-10 shopping 外套"],
    "jacket was 120 but I paid 80": ["expense 80.00"],
    "dinner 120, my share was 40": ["expense 40.00"],
    "dinner 120 split 3 ways": ["expense 40.00"],
    "四个人吃火锅一共480，人均120": ["expense 120.00"],
    "dinner 45 plus 9 tip": ["expense 54.00"],
    "dinner 100 plus 20% tip": ["expense 120.00"],
    "晚饭300加10%服务费": ["expense 330.00"],
    "jacket 160 after 20% off": ["expense 160.00"],
    "paid 160 for a jacket, 20% off": ["expense 160.00"],
    "bought milk 4 and 70% chocolate": ["expense 4.00"],
    "午饭35，其中饮料5块": ["expense 35.00"],
    "午饭35，不对，是53": ["expense 53.00"],
    "route 66 diner $20": ["expense 20.00"],
    # Days
    "last friday dinner 45": ["expense 45.00 USD 03-05"],
    "周六买菜80": ["expense 80.00 CNY 03-06 groceries 买菜"],
    "买了明天的火车票200": ["expense 200.00 CNY 03-10 transport"],
    "paid april rent 1200": ["expense 1200.00 USD 03-10 housing april rent"],
    "3.2买的雨伞忘记了 补一笔 45": ["expense 45.00 CNY 03-02"],
    "2.14那天打车30": ["expense 30.00 CNY 02-14 transport 打车"],
    "3.8的午饭42": ["expense 42.00 CNY 03-08 food 午饭"],
    "3.5买的豆浆，午饭20": ["expense 3.50 CNY 03-10", "expense 20.00 CNY 03-10"],
    # Categories
    "flowers 20 under entertainment": ["expense 20.00 USD 03-10 entertainment flowers"],
    "kibble 30 category pets": ["expense 30.00 USD 03-10 pets kibble"],
}

QUESTIONS = [
    ("got my refund from the airline", "80", "refund 80.00 USD 03-10"),
    ("8.5的煎饼油条4", "今天", "expense 4.00 CNY 03-10"),
    ("bought a coffee", "4.50", "expense 4.50 USD 03-10 food coffee"),
    ("买了双鞋", "花了299", "expense 299.00 CNY 03-10 shopping 鞋"),
    ("刚叫了份外卖", "28", "expense 28.00 CNY 03-10 food"),
    ("tacos 90 pesos", "Mexican", "expense 90.00 MXN 03-10 food tacos"),
    ("coffee 45 kr", "2", "expense 45.00 NOK"),
    ("ramen ¥980", "yen", "expense 980 JPY 03-10 food ramen"),
    ("ramen ¥980", "euros", "expense 980.00 EUR 03-10 food ramen"),
    ("2月30号午饭35", "昨天", "expense 35.00 CNY 03-09 food 午饭"),
    ("spent 5 on tea on feb 30", "monday", "expense 5.00 USD 03-08 food tea"),
    ("spent 20 on lunch tomorrow", "yesterday", "expense 20.00 USD 03-09"),
    ("spent 12 on lunch on march 15", "march 5", "expense 12.00 USD 03-05"),
    ("上周买了双鞋300", "上周三", "expense 300.00 CNY 03-03"),
    ("lunch 12 or 15", "the second", "expense 15.00"),
    ("jacket 200, 20% off", "1", "expense 160.00"),
    ("jacket 199.99, 15% off", "169.99", "expense 169.99"),
    ("外套200，满200减30", "1", "expense 170.00"),
    ("火锅400 AA", "100", "expense 100.00"),
    ("转账500", "转给别人", "expense 500.00"),
    ("35", "lunch", "expense 35.00 USD 03-10 food lunch"),
]

NOT_RECORDS = [
    "top 5 albums",
    "brunch saturday 11am, 40 per person",
    *("dinner at 7", "lunch with Sam tomorrow", "pay rent 1200 on friday", "set volume to 5"),
    *("明天交房租3000", "周五交房租3000", "等会儿去交电费200", "每月房租3000", "体重65"),
    *("体温38.2，吃了退烧药", "weight 71.5, took ibuprofen"),
    *("those boots are $180", "gas is 3.50 a gallon", "这件衣服要300", "苹果5块一斤"),
    *("my sister spent 200 on shoes", "she got a 5000 bonus", "同事买了个手机，花了5000"),
    *(
        "my balance is 500",
        "my savings account has 5000",
        "卡里还剩300",
        "I owe Sam 20",
        "convert 100 usd to eur",
    ),
    *("didn't buy the jacket, 200 is too much", "想买个耳机，300块", "一杯咖啡多少钱"),
    *("spent the day at the beach", "花了三个小时", "lost 5 pounds", "my savings has 5000"),
]


def user_for(talk, text):
    return talk(language_of(text, "en"))


def summary(step):
    args = step.args | {"date": step.args["date"][5:]}
    names = ("kind", "amount", "currency", "date", "category", "note")
    return " ".join(args[name] for name in names) + " "


@pytest.mark.parametrize(("text", "expected"), RECORDS.items())
def test_a_sentence_is_recorded(talk, text, expected):
    steps = user_for(talk, text).say(text).steps
    assert {(step.tool, step.status) for step in steps} == {("ledger.record_transaction", "done")}
    for step, opening in zip(steps, expected, strict=True):
        assert summary(step).startswith(f"{opening} ")


@pytest.mark.parametrize(("text", "answer", "expected"), QUESTIONS)
def test_what_is_unclear_is_asked(talk, text, answer, expected):
    user = user_for(talk, text)
    assert [step.status for step in user.say(text).steps] == ["question"]
    (step,) = user.say(answer).steps
    assert step.status == "done"
    assert summary(step).startswith(f"{expected} ")


@pytest.mark.parametrize("text", NOT_RECORDS)
def test_other_sentences_with_numbers_are_left_alone(talk, text):
    steps = user_for(talk, text).say(text, dry_run=True).steps
    assert "ledger.record_transaction" not in [step.tool for step in steps]


@pytest.mark.parametrize("opening", ["let's", "I'd like to", "we'll"])
def test_a_contraction_is_no_category(talk, opening):
    step = talk().read(f"{opening} set my monthly budget to $2,400")
    assert (step.tool, step.status, step.args["category"]) == ("ledger.set_budget", "planned", None)


@pytest.mark.parametrize("text", ["dinner with Ann friday at 7, budget 60", "周六聚餐，预算300"])
def test_the_budget_of_an_occasion_is_not_the_months(talk, text):
    steps = user_for(talk, text).say(text, dry_run=True).steps
    assert not [step for step in steps if step.tool.startswith("ledger.")]


def test_the_purchases_of_one_sentence_are_one_undo(talk):
    user = talk("zh")
    user.say("早饭8块，打车23，咖啡18.5")
    assert user.call("ledger.query_transactions")["totals"]["expense"] == {"CNY": "49.50"}
    user.call("hub.undo")
    assert user.call("ledger.query_transactions")["count"] == 0


def test_an_answered_purchase_keeps_the_day_it_shared(talk):
    user = talk()
    first, second = user.say("yesterday coffee 4, bought a lamp").steps
    assert (first.status, second.status) == ("done", "question")
    (answered,) = user.say("30").steps
    assert summary(answered) == "expense 30.00 USD 03-09 shopping lamp "


FRAGMENTS = [
    *("lunch", "12", "$4.50", "¥9", "each", "3", "yesterday", "feb 30", "not", "was", "to", "it"),
    *("split", "0 ways", "total", "tip", "budget", "delete", "change", "how much", "under", "#"),
    *(
        "午饭",
        "35块",
        "原价",
        "实付",
        "人均",
        "昨天",
        "不对",
        "改成",
        "预算",
        "分类",
        "，",
        " ",
        ",",
    ),
]


def test_no_mix_of_ledger_words_makes_a_reader_fail(talk):
    user = talk()
    user.say("lunch 12")

    @settings(
        derandomize=True, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck)
    )
    @given(st.lists(st.sampled_from(FRAGMENTS), min_size=1, max_size=8))
    def check(fragments):
        reply = user.say(" ".join(["x", *fragments]), dry_run=True, agent="ledger")
        assert "failed" not in [step.status for step in reply.steps], reply.reply

    check()
