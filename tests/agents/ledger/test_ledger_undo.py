from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sqlalchemy import text

AMOUNTS = st.decimals("0.01", "99", places=2).map(str)
CATEGORIES = st.sampled_from(["food", "reimbursement", "pets"])
FIELDS = {
    "kind": st.sampled_from(["expense", "income", "refund", "transfer"]),
    "currency": st.sampled_from(["USD", "USD", "KWD"]),
    "date": st.sampled_from(["2027-03-01", "2027-03-09"]),
    "category": CATEGORIES,
    "note": st.sampled_from(["", "zorblax", "午饭"]),
    "tags": st.just(["trip"]),
    "account": st.just("cash"),
}
ENTRIES = st.fixed_dictionaries({"amount": AMOUNTS}, optional=FIELDS)
BUDGETS = st.fixed_dictionaries({"amount": AMOUNTS}, optional={"category": CATEGORIES})
EDITS = st.one_of(
    st.tuples(st.sampled_from(["record_transaction", "update_transaction"]), ENTRIES),
    st.tuples(st.just("add_repeat"), ENTRIES.map(lambda entry: entry | {"rrule": "FREQ=WEEKLY"})),
    st.tuples(st.sampled_from(["delete_transaction", "import_file", "remove_budget"]), st.just({})),
    st.tuples(st.just("update_transaction"), st.just({"claim": "owed"})),
    st.tuples(st.just("set_budget"), BUDGETS),
    st.tuples(
        st.just("set_balance"),
        st.fixed_dictionaries({"account": st.just("cash"), "amount": AMOUNTS}),
    ),
    st.tuples(
        st.just("set_rate"), st.fixed_dictionaries({"currency": st.just("KWD"), "rate": AMOUNTS})
    ),
    st.just(("forget_learned", {"words": "zorblax"})),
)
TABLES = ["transaction", "budget", "balance", "rate", "repeat", "layout"]


def test_as_many_undos_as_edits_restore_the_ledger_exactly(talk, tmp_path):
    user = talk()
    bill = tmp_path / "bill.csv"
    bill.write_text("Date,Payee,Amount\n03/02/2027,zorblax,-50.00\n03/03/2027,Refund,7.00\n")
    for _ in range(3):
        user.call("ledger.record_transaction", {"amount": "70", "note": "zorblax"})

    def state():
        with user.hub.database.reading() as db:
            dump = db.connection().execute
            tables = [
                dump(text(f"SELECT * FROM ledger_{name} ORDER BY id")).all() for name in TABLES
            ]
        return tables, user.hub.look("ledger.list_learned", {})

    @settings(
        derandomize=True, deadline=None, max_examples=25, suppress_health_check=list(HealthCheck)
    )
    @given(st.lists(st.tuples(EDITS, st.integers(0, 9)), max_size=8))
    def check(edits):
        states = [state()]
        for (tool, args), position in edits:
            rows = sorted(states[-1][0][0], key=lambda row: row.serial)
            if tool in ("update_transaction", "delete_transaction") and rows:
                args = args | {"id": rows[position % len(rows)].id}
            elif tool == "import_file":
                args = {"path": str(bill), "date_order": "mdy"}
            assert user.attempt(f"ledger.{tool}", args).status != "failed"
            # An edit that is refused, or changes nothing, leaves nothing to undo.
            if (now := state()) != states[-1]:
                states.append(now)
        for earlier in reversed(states[:-1]):
            user.call("hub.undo")
            assert state() == earlier

    check()
