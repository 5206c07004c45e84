"""Whatever the records, a report says what the ledger and the calendar say."""

import random
from datetime import date, timedelta
from decimal import Decimal

import pytest

from retinue_agents.language.money import format_money
from retinue_agents.report.figures import Source

SIGNS = {"expense": 1, "refund": -1}
RULES = [None, "FREQ=DAILY;INTERVAL=3", "FREQ=WEEKLY;BYDAY=MO,TH", "FREQ=MONTHLY"]


def day(rng):
    return date(2027, 1, 15) + timedelta(rng.randrange(54))


def fill(me, rng):
    me.user.clock.set("2027-01-01T08:00")
    for hour in rng.sample(range(7, 21), 4):  # in different hours, so that none overlap
        start = f"{day(rng)}T{hour:02}:"
        end = start + rng.choice(["15", "30", "45"])
        me.plan(f"Sync {hour}", start + "00", end=end, rrule=rng.choice(RULES))
    me.user.clock.set("2027-03-10T16:00")
    for _ in range(40):
        currency = rng.choice(["USD", "USD", "JPY", "KWD"])
        me.spend(
            Decimal(rng.randint(1, 99_999)).scaleb({"USD": -2, "JPY": 0, "KWD": -3}[currency]),
            rng.choice(["food", "travel", "other"]),
            str(day(rng)),
            kind=rng.choice(["expense"] * 3 + ["refund", "income", "transfer"]),
            currency=currency,
            payee=rng.choice(["Ada", "Bo"]),
        )


def rows_of(markdown):
    cells = ([cell.strip() for cell in line.split("|")[1:]] for line in markdown.splitlines())
    return {row[0]: row[1] for row in cells if row}


@pytest.mark.parametrize("seed", range(3))
def test_figures_equal_the_other_agents_own_answers(author, seed):
    me, rng = author(), random.Random(seed)
    fill(me, rng)
    look = me.user.hub.look
    for _ in range(4):
        first = day(rng)
        days = {"from": str(first), "to": str(first + timedelta(rng.randrange(6, 45)))}
        report = me.report(**days)
        rows, ledger = rows_of(report["markdown"]), look("ledger.query_transactions", days)

        expected = {}
        for each in ledger["transactions"]:
            kind, code, amount = each["kind"], each["currency"], Decimal(each["amount"])
            refunded = code in ledger["totals"]["refund"]
            spending = "Spending after refunds" if refunded else "Spending"
            labels = {
                "expense": ["Purchases"] * refunded,
                "refund": ["Refunds"],
                "income": ["Income"],
                "transfer": ["Moved between accounts"],
            }[kind]
            parts = [(label, amount) for label in labels]
            if kind in SIGNS:
                parts += [(n, SIGNS[kind] * amount) for n in (spending, each["category"].title())]
            for label, part in parts:
                expected[label, code] = expected.get((label, code), 0) + part
        assert expected
        for (label, code), amount in expected.items():
            written = rows[label if code == "USD" else f"{label} ({code})"]
            assert written == format_money(amount, code, "en")

        events = look("calendar.list_events", days)["events"]
        if events:
            hours = sum(int(event["end"][14:16]) for event in events) / 60
            assert f"holds {len(events)} event" in report["markdown"]
            assert f"**{hours:g} h** in all" in report["markdown"]


def test_each_figure_leads_to_the_records_that_make_it(author):
    me = author()
    fill(me, random.Random(9))
    report = me.read(me.report(**{"from": "2027-02-10", "to": "2027-03-05"}))
    checked = 0
    for figure in report["figures"]:
        sources = [Source(**source) for source in figure["sources"]]
        found = [
            record
            for source in sources
            for record in me.user.hub.look(source.tool, source.args)[source.part]
            if source.admits(record)
        ]
        text, value = figure["text"], Decimal(figure["value"])
        if text.startswith(("up", "down", "unchanged")):
            continue
        if text.endswith(" h"):
            assert value == sum(record["minutes"] for record in found)
        elif text.split()[0].isdigit():
            assert value == len(found)
        else:
            signs = {"expense": -1, "refund": 1, "income": 1, "transfer": 1}
            assert abs(value) == abs(sum(signs[r["kind"]] * Decimal(r["amount"]) for r in found))
        checked += 1
    assert checked > 40
