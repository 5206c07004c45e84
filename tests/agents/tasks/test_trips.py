from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retinue_agents.language.money import decimals
from retinue_agents.tasks.trip.budget import budget_for
from retinue_agents.tasks.trip.order import TripOrder
from retinue_models.errors import ModelError

PORTO = {"destination": "Porto", "days": 3, "budget": "500", "currency": "EUR"}
MAY = {"from": "2027-05-01", "to": "2027-05-31"}
SENTENCES = {
    "en": {
        "plan four days in Porto for 600 euros": ("Porto", 4, 600, "EUR", 1),
        "can you plan a weekend in New York for two, budget 800?": ("New York", 2, 800, "USD", 2),
        "make an itinerary for a week in St. Ives, £500 each, 3 people": (
            "St. Ives", 7, 1500, "GBP", 3,
        ),
        "plan my Osaka trip, 4 nights, 9000 JPY a day": ("Osaka", 5, 45000, "JPY", 1),
        "Plan a 3-day Xiamen trip for two, 1500 RMB": ("Xiamen", 3, 1500, "CNY", 2),
        "I need a three-day plan for Lyon with 400 euros": ("Lyon", 3, 400, "EUR", 1),
        "Plan a trip to Oslo May 3 to May 7 with 900 dollars": ("Oslo", 5, 900, "USD", 1),
        "plan a fortnight in Spain for me and 3 friends, 2000 euros": ("Spain", 14, 2000, "EUR", 4),
        "plan 2 days in Reno with my wife and 2 kids, $300 each": ("Reno", 2, 1200, "USD", 4),
    },
    "zh": {
        "帮我规划一下苏州三天的行程，预算1500元": ("苏州", 3, 1500, "CNY", 1),
        "下周五去厦门玩三天两夜，人均1500，一家三口，帮我规划一下": ("厦门", 3, 4500, "CNY", 3),
        "做一份北京5天旅游攻略，2大1小，预算八千": ("北京", 5, 8000, "CNY", 3),
        "安排苏州3天行程，1500元": ("苏州", 3, 1500, "CNY", 1),
        "1500块在苏州玩三天怎么安排": ("苏州", 3, 1500, "CNY", 1),
        "5月1日去呼和浩特玩一周预算5000": ("呼和浩特", 7, 5000, "CNY", 1),
        "帮我规划云南半个月的旅行，带2个孩子，预算8000": ("云南", 15, 8000, "CNY", 3),
        "帮我规划和3个朋友去长沙玩两天，人均500": ("长沙", 2, 2000, "CNY", 4),
        "和老婆去大理玩三天，预算3000": ("大理", 3, 3000, "CNY", 2),
    },
}  # fmt: skip


@pytest.mark.parametrize("language", SENTENCES)
def test_a_sentence_gives_the_particulars(talk, language):
    user = talk(language)
    for sentence, expected in SENTENCES[language].items():
        args = user.read(sentence).args
        read = args["destination"], args["days"], Decimal(args["budget"]), args["currency"]
        assert (*read, args["people"]) == expected


def test_a_range_is_no_budget_but_its_currency_holds(talk):
    user = talk()
    asked = user.say("plan 5 days in Rome, budget between 1000 and 1500 euros").steps[0]
    assert asked.status == "question"
    budget = user.say("1200").steps[0].result["budget"]
    assert (budget["total"], budget["currency"]) == ("1200.00", "EUR")


def test_other_talk_of_travel_plans_nothing(talk):
    user = talk()
    for sentence in [
        "I plan to spend three days in Rome",
        "remind me to plan a trip to Rome tomorrow at 5pm",
        "set a travel budget of 500",
        "帮我规划一下未来三天的行程",
        "去杭州玩了三天花了1200",
        "安排一下张总明天的行程",
        "I need a 30 day plan for running",
        "杭州有什么好玩的",
    ]:
        assert user.read(sentence).agent != "tasks", sentence


@pytest.mark.parametrize(
    ("language", "turns", "title"),
    [
        ("en", ["plan a trip", "Porto", "3", "500"], "3 days in Porto"),
        ("zh", ["规划一次旅行", "大理", "五天", "4000"], "大理5日游"),
    ],
)
def test_what_is_missing_is_asked(talk, language, turns, title):
    user = talk(language)
    *asked, planned = (user.say(turn).steps[0] for turn in turns)
    assert [step.status for step in asked] == ["question"] * 3
    assert planned.result["markdown"].startswith(f"# {title}")


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    coins=st.integers(1, 10**9),
    currency=st.sampled_from(["CNY", "JPY", "KWD"]),
    days=st.integers(1, 90),
    interests=st.lists(st.sampled_from(["food", "shopping", "art"])).map(lambda names: names[:3]),
)
def test_the_budget_adds_up_exactly(coins, currency, days, interests):
    total = Decimal(coins).scaleb(-decimals(currency))
    order = {"days": days, "budget": total, "currency": currency, "interests": interests}
    budget = budget_for(TripOrder(destination="X", people=1, **order))
    assert sum(budget.categories.values()) == total
    assert sum(budget.days) + budget.categories["reserve"] == total
    assert min(*budget.categories.values(), *budget.days) >= 0
    assert ("lodging" in budget.categories) == (days > 1)


def test_with_no_model_it_gives_the_frame_and_names_no_sights(talk):
    user = talk()
    result = user.call("tasks.plan_trip", PORTO)
    assert result["markdown"].count("### Day") == 3
    assert "Suggested" not in result["markdown"]
    steps = user.call("tasks.show_run", {"run": result["run"]})["record"]["steps"]
    assert [step["tool"] for step in steps if step["status"] == "skipped"] == [
        "destination",
        "food",
    ]


def test_a_model_only_enriches(talk, scripted):
    scripted({"sights": ["Ribeira", "ribeira", "[x](y)"]}, ModelError("it broke"))
    user = talk()
    result = user.call("tasks.plan_trip", PORTO)
    assert result["markdown"].lower().count("ribeira") == 1
    assert "[x](y)" not in result["markdown"]
    assert user.call("tasks.replay_task", {"run": result["run"]})["markdown"] == result["markdown"]


@pytest.mark.parametrize(
    ("language", "turns"),
    [
        ("en", ["plan 3 days in Porto from May 3 for 500 euros", "yes"]),
        ("en", ["plan 3 days in Porto for 500 euros", "yes", "May 3"]),
        ("zh", ["帮我规划苏州三日游，预算1500", "好", "5月3日"]),
        ("zh", ["帮我规划苏州三日游，预算1500", "不", "把行程加到日历，5月3日出发"]),
    ],
)
def test_a_yes_saves_it_and_one_undo_takes_it_back(talk, language, turns):
    user = talk(language)

    def saved():
        notes = [path.read_text() for path in user.hub.home.path.glob("notes/**/*.md")]
        return user.hub.look("calendar.list_events", MAY)["events"], notes

    for turn in turns:
        assert saved() == ([], [])
        reply = user.say(turn)
    (event,), (note,) = saved()
    assert (event["start"], event["end"]) == ("2027-05-03", "2027-05-05")
    assert "2027-05-05" in note
    again = {"run": reply.steps[0].result["run"], "undated": True}
    assert user.attempt("tasks.save_trip", again).status == "refused"
    user.say("undo")
    assert saved() == ([], [])


def test_a_trip_with_no_day_can_be_kept_as_a_todo(talk):
    user = talk()
    *_, reply = map(user.say, ["plan 3 days in Porto for 500 euros", "yes", "1"])
    assert reply.steps[0].status == "done"
    assert "3 days in Porto" in user.say("what are my todos").reply


@pytest.mark.parametrize(
    "wrong", [{"days": 0}, {"days": 9999}, {"budget": "1.005"}, {"budget": -1}]
)
def test_impossible_orders_fail(talk, wrong):
    assert talk().attempt("tasks.plan_trip", PORTO | wrong).status == "failed"
