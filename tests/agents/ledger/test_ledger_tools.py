import pytest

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
        ({"amount": "5", "date": 0}, "failed"),
        ({"amount": "5", "to_account": "savings"}, "refused"),
        ({"amount": "5", "kind": "income", "claim": "owed"}, "refused"),
        ({"amount": "5", "kind": "refund", "refund_of": "none"}, "refused"),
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


def test_pages_follow_one_another_and_totals_cover_all(talk):
    user = talk()
    for number in range(1, 6):
        record(user, number)
    pages = [query(user, limit=2, offset=offset, order="largest") for offset in (0, 2, 4)]
    assert [row["amount"][0] for page in pages for row in page["transactions"]] == [*"54321"]
    assert {page["totals"]["expense"]["USD"] for page in pages} == {"15.00"}


def test_bounds_are_in_each_currency(talk):
    user = talk()
    for amount, currency in [("99.99", "USD"), ("100", "USD"), ("100", "JPY"), ("99", "JPY")]:
        record(user, amount, currency=currency)
    assert query(user, at_least=100)["totals"]["expense"] == {"JPY": "100", "USD": "100.00"}
    assert query(user, at_most="99.5")["totals"]["expense"] == {"JPY": "99"}


def test_a_summary_nets_refunds_and_finds_the_unusual(talk):
    user = talk()
    for day in range(1, 7):
        record(user, "10", date=f"2027-02-0{day}", category="food", payee="Deli")
    feast = record(user, "90", category="food", payee="Osteria", date="2027-03-02")
    record(user, "20", kind="refund", refund_of=feast, date="2027-03-03")
    record(user, "500", kind="transfer")
    found = user.call("ledger.summarize", {"from": "2027-02-01", "to": "2027-03-31"})
    assert found["net"] == {"USD": "130.00"}
    assert [(r["category"], r["amount"]) for r in found["spending"]] == [("food", "130.00")]
    assert [(r["payee"], r["amount"]) for r in found["by_payee"]] == [
        ("Osteria", "70.00"),
        ("Deli", "60.00"),
    ]
    assert [row["spent"] for row in found["by_month"]] == ["60.00", "70.00"]
    assert [(row["id"], row["usual"]) for row in found["unusual"]] == [(feast, "10.00")]
