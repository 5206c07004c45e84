"""Refunds, claims, accounts, rates, budgets, repeats and what is learned."""

import pytest

from retinue.chores import Chores

YEAR = {"from": "2027-01-01", "to": "2027-12-31"}


def rows(user, **filters):
    return user.call("ledger.query_transactions", YEAR | filters)["transactions"][::-1]


def notices(user):
    return [
        found
        for agent, found in user.hub.each_agent(lambda a, c: a.findings(c))
        if agent.name == "ledger"
    ]


def test_refunds_are_linked_and_net_their_purchases(talk):
    user = talk("zh")
    for text in ("外套200", "耳机99", "外套退了60", "耳机退款99"):
        user.say(text)
    coat, earphones, *refunds = rows(user)
    assert [refund["refund_of"] for refund in refunds] == [coat["id"], earphones["id"]]
    for word, net in (("外套", "140.00"), ("耳机", "0.00")):
        found = user.call("ledger.summarize", {"text": word})
        assert (found["net"], found["totals"]["income"]) == ({"CNY": net}, {})


def test_a_refund_follows_its_purchase_and_never_exceeds_it(talk):
    user = talk()
    user.say("boots 80")
    assert "It refunds: Shopping $80.00" in user.say("returned the boots, got 30 back").reply
    boots = rows(user)[0]["id"]
    more = {"kind": "refund", "amount": "51", "refund_of": boots}
    assert user.attempt("ledger.record_transaction", more).status == "refused"
    assert (
        user.attempt("ledger.update_transaction", {"id": boots, "amount": 20}).status == "refused"
    )
    user.call("ledger.update_transaction", {"id": boots, "category": "gifts"})
    user.call("ledger.delete_transaction", {"id": boots})
    assert [(row["category"], row["refund_of"]) for row in rows(user)] == [("gifts", None)]


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        (
            "en",
            [
                "taxi 30 #work",
                "that's reimbursable",
                "hotel 200, reimbursable",
                "what am I owed",
                "got reimbursed 200",
            ],
        ),
        ("zh", ["打车30，待报销 #work", "酒店200", "这笔要报销", "还有哪些没报销", "报销到账200"]),
    ],
)
def test_a_reimbursement_settles_its_claim(talk, language, texts):
    user = talk(language)
    assert [user.say(text) for text in texts][3].steps[0].result["count"] == 2
    assert [(row["amount"], row["tags"]) for row in rows(user, claim="owed")] == [
        ("30.00", ["work"])
    ]


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        (
            "en",
            [
                "set my checking balance to 5000",
                "set my visa balance to -100",
                "lunch 35 with my visa",
                "paid 2000 to my visa from checking",
                "show balances",
            ],
        ),
        (
            "zh",
            [
                "把招行余额设为5000",
                "花呗余额设为-100",
                "午饭35用花呗付的",
                "用招行还花呗2000",
                "查一下账户余额",
            ],
        ),
    ],
)
def test_balances_follow_spending_and_transfers(talk, language, texts):
    user = talk(language)
    found = [user.say(text) for text in texts][-1].steps[0].result
    assert [account["balance"] for account in found["accounts"]] == ["3000.00", "1865.00"]


def test_history_added_later_leaves_a_stated_balance_alone(talk):
    user = talk()
    user.call("ledger.set_balance", {"account": "Cash", "amount": "100"})
    for day in ("2027-03-09", "2027-03-10", "2027-04-01"):
        user.call("ledger.record_transaction", {"amount": "5", "account": "cash", "date": day})
    assert user.attempt("ledger.list_accounts").reply == "Cash: $95.00"


def test_currencies_are_added_only_at_a_given_rate(talk):
    user = talk()
    user.say("set my budget to 100")
    user.say("ramen 980 JPY, lunch 10, dinner 20 euros")
    user.say("set the euro rate to 1.08")
    found = user.call("ledger.query_transactions")
    assert found["totals"]["expense"] == {"EUR": "20.00", "JPY": "980", "USD": "10.00"}
    assert found["converted"]["expense"] == {"JPY": "980", "USD": "31.60"}
    assert found["budgets"][0]["spent"] == "31.60"


def test_a_budget_warns_once_at_each_mark_and_can_be_removed(talk):
    user = talk()
    user.say("set my food budget to 100")
    warnings = [user.say(f"lunch {n}").reply.partition("\n")[2][:8] for n in (70, 15, 5, 20, 1)]
    assert warnings == ["", "80% used", "", "Over bud", ""]
    assert [notice.kind for notice in notices(user)] == ["budget"]
    user.say("remove my food budget")
    assert (user.call("ledger.query_transactions")["budgets"], notices(user)) == ([], [])


def test_a_budget_gives_the_pace(talk):
    user = talk()
    user.say("set my budget to 320")
    user.say("lunch 210")
    assert (
        "$110.00 left ($5.00 a day). At this pace the month ends at $651.00"
        in user.say("how is my budget").reply
    )


@pytest.mark.parametrize("rule", ["FREQ=MONTHLY", "FREQ=MONTHLY;BYMONTHDAY=31", None])
def test_rent_on_the_31st_is_posted_once_a_month_after_weeks_away(talk, rule):
    user = talk("zh")
    if rule:
        user.call("ledger.add_repeat", {"amount": "3000", "date": "2027-03-31", "rrule": rule})
    else:
        assert user.say("每月31号房租3000").steps[0].status == "confirm"
        user.say("好")
    assert notices(user) == []
    user.clock.set("2027-03-29T09:00")
    assert [notice.kind for notice in notices(user)] == ["bill"]
    user.clock.set("2027-06-02T09:00")
    for _ in range(2):
        Chores(user.hub).do_due()
    assert [row["date"] for row in rows(user)] == ["2027-03-31", "2027-04-30", "2027-05-31"]


def test_a_deleted_posting_stays_deleted_and_a_stopped_repeat_posts_no_more(talk):
    user = talk()
    user.say("add a recurring expense of 15 for netflix every month")
    user.call("ledger.delete_transaction", {"id": rows(user)[0]["id"]})
    Chores(user.hub).do_due()
    assert "Sat 10 Apr" in user.say("show my recurring payments").reply
    user.say("cancel netflix")
    user.say("yes")
    user.clock.set("2027-06-02T09:00")
    Chores(user.hub).do_due()
    assert rows(user) == []


@pytest.mark.parametrize(
    "rule",
    ["FREQ=SECONDLY", "FREQ=DAILY;INTERVAL=0", "FREQ=DAILY;UNTIL=20200101", "FREQ=WEEKLY;BYDAY=XX"],
)
def test_a_bad_rule_is_turned_away(talk, rule):
    assert talk().attempt("ledger.add_repeat", {"amount": "1", "rrule": rule}).status == "failed"


def test_what_was_learned_can_be_seen_and_forgotten(talk):
    user = talk()
    user.say("coffee at Costco 5")
    user.say("make it groceries")
    assert user.say("which categories have you learned").reply == "Costco → Groceries"
    assert user.read("tea at Costco 4").args["category"] == "groceries"
    user.say("forget the category for costco")
    assert user.read("tea at Costco 4").args["category"] == "food"


@pytest.mark.parametrize(
    ("language", "text", "amount"),
    [
        ("en", "six smoke alarms at eighteen dollars apiece for 220 Elm", "108.00"),
        ("en", "bought the 80 dollar boots at 25% off", "60.00"),
        ("en", "shoes 100 minus 15 coupon", "85.00"),
        ("zh", "外套500打八五折", "425.00"),
        ("en", "top 10", None),
        ("en", "flight 370", None),
        ("en", "my neighbor says she paid 8000 for hers", None),
        ("zh", "楼下王阿姨说她买的电视花了六千", None),
        ("zh", "这个月超过100的支出有哪些", None),
    ],
)
def test_only_what_the_user_paid_is_recorded(talk, language, text, amount):
    user = talk(language)
    user.say(text)
    assert [row["amount"] for row in rows(user)] == ([amount] if amount else [])


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("spending this month vs last month", "$50.00 more than Mon 1 Feb"),
        ("show expenses over 20", "spent $40.00 in 1 transaction"),
        ("spending by merchant", "Costco $40.00\nLidl $20.00"),
        ("spending by tag", "party $60.00"),
        ("how much did I spend on #party", "spent $60.00 in 2 transactions"),
        ("how much this week", "spent $60.00"),
    ],
)
def test_questions_compare_filter_and_group(talk, question, answer):
    user = talk()
    user.say("lunch 10", now="2027-02-05T12:00")
    user.say("cake at Costco 40 #party")
    user.say("juice at Lidl 20 #party")
    assert answer in user.say(question).reply


def test_a_balance_counts_what_follows_a_deletion_or_a_change_of_account(talk):
    user = talk()
    for text in ("tea 3", "set my visa balance to -100", "delete the tea", "lunch 12"):
        user.say(text)
    user.say("that was paid with my visa")
    assert user.say("how much do I owe on my visa").reply == "visa: -$112.00"


def test_a_loan_is_owed_until_it_is_paid_back(talk):
    user = talk("zh")
    user.say("借给小李500")
    assert len(rows(user, claim="owed")) == 1
    user.say("小李还了我500")
    assert rows(user, claim="owed") == []


def test_a_repeat_takes_a_new_amount_and_keeps_its_currency_and_its_past(talk):
    user = talk()
    netflix = {"amount": 15, "currency": "EUR", "note": "netflix", "rrule": "FREQ=MONTHLY"}
    user.call("ledger.add_repeat", netflix)
    user.clock.set("2027-03-20T12:00")
    assert user.say("netflix went up to 18").steps[0].status == "confirm"
    user.say("yes")
    user.clock.set("2027-04-20T12:00")
    user.call("ledger.post_repeats")
    assert [(r["amount"], r["currency"]) for r in rows(user)] == [
        ("15.00", "EUR"),
        ("18.00", "EUR"),
    ]


@pytest.mark.parametrize("text", ["set my visa balance to 0", "把visa余额设为0"])
def test_a_balance_may_be_nothing(talk, text):
    user = talk()
    user.say(text)
    (account,) = user.call("ledger.list_accounts")["accounts"]
    assert (account["name"], account["balance"]) == ("visa", "0.00")
