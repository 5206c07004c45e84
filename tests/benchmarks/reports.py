"""Times a year's review over 100,000 transactions, before prose. Run it alone on the machine.

    uv run python tests/benchmarks/reports.py

The year before holds as many again, to compare with. It fails when any run takes over 2 s,
the first one included.
"""

import os
import random
import sys
import tempfile
import time
from contextlib import closing
from datetime import date, datetime, timedelta
from pathlib import Path

from sqlalchemy import insert

from retinue.home import Home
from retinue.hub import Hub
from retinue.messages import Request
from retinue_agents.ledger.tables import Transaction

MOST_SECONDS = 2
PER_YEAR = 100_000
CATEGORIES = ["food", "groceries", "transport", "shopping", "health", "travel", "other"]
KINDS = ["expense"] * 17 + ["refund", "income", "transfer"]


def call(hub, tool, args, now):
    (step,) = hub.handle(Request(tool=tool, args=args, now=now)).steps
    assert step.status == "done", step.reply
    return step.result


def fill(hub):
    rng, start = random.Random(1), datetime(2026, 1, 1)
    defaults = {name: field.default for name, field in Transaction.model_fields.items()}
    rows = [
        defaults
        | {
            "id": f"{serial:016x}",
            "serial": serial,
            "kind": rng.choice(KINDS),
            "minor": int(rng.lognormvariate(7, 1)) + 1,
            "currency": rng.choice(["USD"] * 8 + ["EUR", "JPY"]),
            "day": date(2026, 1, 1) + timedelta(serial * 365 // PER_YEAR),
            "category": rng.choice(CATEGORIES),
            "note": f"purchase {serial}",
            "payee": f"Shop {rng.randrange(2000)}",
        }
        for serial in range(2 * PER_YEAR)
    ]
    with hub.database.writing() as db:
        db.connection().execute(insert(Transaction), rows)
    call(hub, "ledger.set_budget", {"amount": "100000"}, start)
    call(hub, "ledger.set_budget", {"amount": "20000", "category": "food"}, start)
    for hour, rule in enumerate(["FREQ=DAILY"] * 2 + ["FREQ=WEEKLY"] * 8, 8):
        event = {"title": f"Meeting {hour}", "start": f"2026-01-02T{hour:02}:00", "rrule": rule}
        call(hub, "calendar.create_event", event, start)


def main():
    os.environ |= {"RETINUE_MODEL": "none", "LANG": "en_US.UTF-8"}
    year, slowest = {"from": "2027-01-01", "to": "2027-12-31"}, 0
    with tempfile.TemporaryDirectory() as folder:
        with closing(Hub(Home(Path(folder)), reminders_ring=False)) as hub:
            fill(hub)
        with closing(Hub(Home(Path(folder)), reminders_ring=False)) as hub:
            for run in range(1, 4):
                wall, cpu = time.perf_counter(), time.process_time()
                report = call(hub, "report.generate_report", year, datetime(2028, 1, 2))
                wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
                assert not report["remarks"], report["remarks"]
                print(f"run {run}: {wall:.2f} s ({cpu:.2f} s of CPU)")
                slowest = max(slowest, wall)
    return int(slowest > MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
