import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

MARCH = {"from": "2027-03-01", "to": "2027-03-31"}


def record(user, amount, **fields):
    return user.call("ledger.record_transaction", {"amount": amount, **fields})["id"]


def query(user, **filters):
    return user.call("ledger.query_transactions", MARCH | filters)


def test_defaults_are_filled_in_and_marked(talk):
    step = talk("zh").attempt("ledger.record_transaction", {"amount": 35, "note": "午饭"})
    assert step.args == {
        "kind": "expense",
        "amount": "35.00",
        "currency": "CNY",
        "date": "2027-03-10",
        "category": "food",
        "note": "午饭",
    }
    assert step.reply.startswith("已记录：餐饮 ¥35.00，今天")
    assert step.reply.endswith("午饭（默认日期、币种）")


def test_nothing_is_marked_when_all_was_given(talk):
    args = {"amount": "9", "currency": "usd", "date": "2027-03-09", "category": "Pets"}
    step = talk().attempt("ledger.record_transaction", args)
    assert step.reply.startswith("Recorded: Pets $9.00, yesterday")
    assert "assumed" not in step.reply


def test_a_built_in_category_may_be_given_by_its_label(talk):
    user = talk()
    record(user, "5", category="餐饮")
    assert query(user, category="Food")["transactions"][0]["category"] == "food"


@pytest.mark.parametrize(
    ("args", "status"),
    [
        ({"amount": "0"}, "refused"),
        ({"amount": "-5"}, "refused"),
        ({"amount": "1.005"}, "refused"),
        ({"amount": "980.5", "currency": "JPY"}, "refused"),
        ({"amount": "1e40"}, "refused"),
        ({"amount": "NaN"}, "failed"),
        ({"amount": "5", "currency": "XYZ"}, "failed"),
        ({"amount": "5", "date": "2027-02-30"}, "failed"),
        ({"amount": "5", "kind": "loan"}, "failed"),
    ],
)
def test_bad_input_writes_nothing(talk, args, status):
    user = talk()
    assert user.attempt("ledger.record_transaction", args).status == status
    assert query(user)["count"] == 0


def test_totals_are_exact_and_kept_apart_by_kind_and_currency(talk):
    user = talk()
    for amount in ("0.10", "0.20"):
        record(user, amount)
    record(user, "980", currency="JPY")
    record(user, "1.234", currency="KWD", kind="income")
    record(user, "50", kind="transfer")
    assert query(user)["totals"] == {
        "expense": {"JPY": "980", "USD": "0.30"},
        "income": {"KWD": "1.234"},
        "refund": {},
        "transfer": {"USD": "50.00"},
    }


def test_a_limit_shortens_only_the_list(talk):
    user = talk()
    for day, note in [(3, "tea"), (9, "taxi"), (9, "lunch"), (1, "bus")]:
        record(user, "2", date=f"2027-03-0{day}", note=note)
    found = query(user, limit=2)
    assert [row["note"] for row in found["transactions"]] == ["lunch", "taxi"]
    assert (found["count"], found["totals"]["expense"]) == (4, {"USD": "8.00"})
    assert {(row["label"], row["amount"], row["count"]) for row in found["by_category"]} == {
        ("Food", "4.00", 2),
        ("Transport", "4.00", 2),
    }


@pytest.mark.parametrize(("text", "count"), [("COFFEES", 1), ("%", 1), ("_", 0), ("' OR 1=1", 0)])
def test_text_is_matched_as_text(talk, text, count):
    user = talk()
    record(user, "4", note="Coffee")
    record(user, "9", note="100% juice")
    assert query(user, text=text)["count"] == count


def test_a_month_is_counted_over_every_row(talk):
    user = talk("zh")
    for number in range(300):
        record(user, "1.50", date=f"2027-02-{number % 28 + 1:02}", category="food")
    step = user.say("上个月花了多少，一共几笔").steps[0]
    assert (step.args["from"], step.args["to"]) == ("2027-02-01", "2027-02-28")
    assert step.result["count"] == 300
    assert "支出 ¥450.00，共 300 笔" in step.reply


def test_refunds_lower_spending_and_are_not_income(talk):
    user = talk()
    user.call("ledger.set_budget", {"amount": "100", "category": "shopping"})
    user.call("ledger.set_budget", {"amount": "500"})
    for amount, refunded, category in [("200", "60", "shopping"), ("30", "30", "food")]:
        record(user, amount, category=category)
        record(user, refunded, category=category, kind="refund")
    record(user, "70", category="shopping", date="2027-02-27")
    record(user, "70", category="shopping", currency="EUR")
    found = query(user)
    assert found["totals"]["income"] == {}
    assert [(b["category"], b["spent"]) for b in found["budgets"]] == [
        (None, "140.00"),
        ("shopping", "140.00"),
    ]
    assert "$140.00 after refunds" in user.say("what did I spend on shopping").reply
    assert "$40.00 over" in user.say("how is my shopping budget doing").reply


def test_a_new_budget_replaces_the_old_one(talk):
    user = talk()
    for amount in ("100", "250"):
        user.call("ledger.set_budget", {"amount": amount, "category": "food"})
    assert [budget["amount"] for budget in query(user)["budgets"]] == ["250.00"]


def test_a_change_of_currency_never_rounds(talk):
    user = talk()
    whole, broken = record(user, "980"), record(user, "9.80")
    step = user.attempt("ledger.update_transaction", {"id": [whole, broken], "currency": "JPY"})
    assert step.status == "refused"
    user.call("ledger.update_transaction", {"id": whole, "currency": "JPY"})
    assert query(user)["totals"]["expense"] == {"JPY": "980", "USD": "9.80"}


def test_an_unknown_id_is_refused(talk):
    user = talk()
    known = record(user, "5")
    assert user.attempt("ledger.delete_transaction", {"id": [known, "none"]}).status == "refused"
    assert query(user)["count"] == 1


AMOUNTS = st.decimals("0.01", "9999", places=2).map(str)
CATEGORIES = st.sampled_from(["food", "travel", "pets"])
FIELDS = {
    "kind": st.sampled_from(["expense", "income", "refund", "transfer"]),
    "currency": st.sampled_from(["USD", "EUR", "KWD"]),
    "date": st.sampled_from(["2027-03-01", "2027-03-09"]),
    "category": CATEGORIES,
    "note": st.sampled_from(["", "zorblax", "午饭"]),
}
ENTRIES = st.fixed_dictionaries({"amount": AMOUNTS}, optional=FIELDS)
BUDGETS = st.fixed_dictionaries({"amount": AMOUNTS}, optional={"category": CATEGORIES})
EDITS = st.one_of(
    st.tuples(st.sampled_from(["record_transaction", "update_transaction"]), ENTRIES),
    st.tuples(st.just("delete_transaction"), st.just({})),
    st.tuples(st.just("set_budget"), BUDGETS),
)


def test_as_many_undos_as_edits_restore_the_ledger(talk):
    user = talk()
    for _ in range(3):
        record(user, "7", note="zorblax")

    def state():
        taught = user.read("zorblax $1").args["category"]
        return query(user), taught

    @settings(
        derandomize=True, deadline=None, max_examples=25, suppress_health_check=list(HealthCheck)
    )
    @given(st.lists(st.tuples(EDITS, st.integers(0, 9)), max_size=8))
    def check(edits):
        states = [state()]
        for (tool, args), position in edits:
            rows = states[-1][0]["transactions"]
            if tool in ("update_transaction", "delete_transaction"):
                if not rows:
                    continue
                args = args | {"id": rows[position % len(rows)]["id"]}
            user.call(f"ledger.{tool}", args)
            # An edit that changes nothing leaves nothing to undo.
            if (now := state()) != states[-1]:
                states.append(now)
        for earlier in reversed(states[:-1]):
            user.call("hub.undo")
            assert state() == earlier

    check()
