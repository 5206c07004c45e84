import pytest

from retinue_agents.language.text import language_of

MARCH = {"from": "2027-03-01", "to": "2027-03-31"}
FEBRUARY = {"from": "2027-02-01", "to": "2027-02-28"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("how much did I spend this week", {"from": "2027-03-08", "to": "2027-03-14"}),
        ("how much did i spend on food last month", FEBRUARY | {"category": "food", "text": None}),
        ("how much have I spent on coffee", MARCH | {"kind": "expense", "text": "coffee"}),
        ("what did I spend at Target", {"category": None, "text": "Target"}),
        ("how much did I spend on widgets", {"text": "widgets"}),
        ("any refunds this month", MARCH | {"kind": "refund"}),
        ("这个月吃饭用了多少钱", MARCH | {"category": "food", "text": None}),
        ("上个月工资多少", FEBRUARY | {"kind": "income", "category": "salary"}),
        ("除了餐饮花了多少", {"category": None, "without": ["food"]}),
        ("除了外卖花了多少", {"text": None, "without": ["外卖"]}),
        ("今年平均每月花多少", {"from": "2027-01-01", "focus": "average"}),
        ("top 3 expenses this month", {"focus": "list", "order": "largest", "limit": 3}),
        ("最近半年每月花多少", {"focus": "average"}),
        ("what is my largest category", {"focus": "categories"}),
        ("这个月加油几次", MARCH | {"text": "加油"}),
        ("最近三笔消费", {"focus": "list", "limit": 3}),
        ("餐饮预算还剩多少", {"focus": "budget", "category": "food"}),
    ],
)
def test_a_question_names_its_filters(talk, text, expected):
    step = talk(language_of(text, "en")).read(text)
    assert step.tool == "ledger.query_transactions"
    assert expected.items() <= step.args.items()


@pytest.mark.parametrize(
    "text",
    [
        *("how much does a tesla cost", "how much should I spend on a ring", "去北京要花多少钱"),
        *("how much time did I spend on email", "what is income tax", "后天上午十点讨论明年预算"),
        *("budget meeting at 3", "去成都玩三天预算3000", "keep the volume under 20"),
    ],
)
def test_other_questions_are_left_alone(talk, text):
    assert talk().read(text).agent != "ledger"


def test_than_last_is_last_month(talk):
    first, _ = talk().say("have I spent less this month than last").steps
    assert first.args["against"] == FEBRUARY


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how much did I spend this month", "spent JP¥900 and $70.00 in 3 transactions"),
        ("what was my biggest expense", "Largest: Transport $58.00"),
        ("when did I last pay for a haircut", "Most recent: Other $25.00"),
        ("how much did I spend at Ikea", "spent $99.00 in 1 transaction"),
        ("how much is left in my food budget", "$12.00 spent, $88.00 left"),
        ("how much is left in my travel budget", "no such budget"),
        ("what's my average daily spend", "JP¥90 and $7.00 a day"),
        ("how much did I save this month", "$430.00"),
        ("where did my money go", "Transport $58.00\nFood $12.00"),
        ("how much did I spend excluding food", "without Food: spent $58.00"),
        ("how much did I spend not counting taxi this month", "$12.00 in 2 transactions"),
        ("how much did I spend on transport and food", "Food: spent JP¥900 and $12.00"),
        ("how does this week compare to last week", "$70.00 more than"),
        ("what did I spend yesterday", "nothing recorded"),
    ],
)
def test_the_reply_answers_what_was_asked(talk, question, answer):
    user = talk()
    user.say("haircut 25, ikea 99", now="2027-01-05T12:00")
    user.say("taxi 58, ramen 900 yen, lunch 12, salary 500")
    user.say("set my food budget to 100")
    assert answer in user.say(question).reply


def test_a_follow_up_changes_one_thing(talk):
    user = talk("zh")
    user.say("这个月吃饭花了多少")
    (step,) = user.say("上个月呢").steps
    assert (FEBRUARY | {"category": "food"}).items() <= step.args.items()


@pytest.mark.parametrize(
    ("sentences", "budgets"),
    [
        (["set my food budget to 400"], {"food": "400.00"}),
        (["每月预算六千"], {None: "6000.00"}),
        (["food budget 400, transport 100"], {"food": "400.00", "transport": "100.00"}),
        (["每月吃饭不超过1500"], {"food": "1500.00"}),
        (["change my travel budget from 200 to 300"], {"travel": "300.00"}),
        (["set a pets budget of 80"], {"pets": "80.00"}),
        (["set a food budget", "350"], {"food": "350.00"}),
        (["weekly budget 100"], {}),
        (["餐饮预算1000", "改成1200"], {"food": "1200.00"}),
    ],
)
def test_budgets_are_set_in_words(talk, sentences, budgets):
    user = talk(language_of(sentences[0], "en"))
    for sentence in sentences:
        user.say(sentence)
    found = user.call("ledger.query_transactions")
    assert {budget["category"]: budget["amount"] for budget in found["budgets"]} == budgets
    assert found["count"] == 0
