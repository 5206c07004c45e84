"""Times the ledger with a year of 100,000 transactions. Run it alone on the machine.

    uv run python tests/benchmarks/ledger.py

It fails when the import takes over 10 s, a month's totals over 20 ms, opening the window over
300 ms or a scrolled frame over 33 ms, or when ten times the rows cost over twelve times the time.
With `--cpu` it counts processor time, for tuning on a busy machine.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from PySide6.QtWidgets import QApplication

from retinue.desktop.bridge import Bridge
from retinue.desktop.theme import follow_system
from retinue.desktop.windows.agent_window import AgentWindow
from retinue.desktop.words import Words
from retinue.home import Home
from retinue.hub import Hub
from retinue.messages import Request
from retinue.observer import Observer

ROWS = 100_000
LIMITS_MS = {"import": 10_000, "month's totals": 20, "window opens": 300, "scrolled frame": 33}
WORST_GROWTH = 12
SHOPS = [
    "STARBUCKS",
    "UBER TRIP",
    "WALGREENS",
    "SHELL OIL",
    "AMAZON MKTP",
    "TRADER JOE'S",
    "美团外卖",
]

clock = time.process_time if "--cpu" in sys.argv else time.perf_counter


def milliseconds(work):
    started = clock()
    work()
    return (clock() - started) * 1000


def write_bill(path, rows):
    """One row in five names one of 5,000 small shops, and each has its own reference."""
    chance = random.Random(1)
    shops = ["".join(chance.choices("ABCDEFGHIKLMNOPRSTUVWY", k=8)) for _ in range(5000)]
    lines = ["Date,Description,Amount"]
    for number in range(rows):
        day = date(2026, 4, 1) + timedelta(days=number * 365 // rows)
        shop = chance.choice(shops if number % 5 == 0 else SHOPS)
        shop, sign = (f"REFUND {shop}", "") if number % 50 == 0 else (shop, "-")
        amount = f"{sign}{chance.randrange(100, 20000) / 100:.2f}"
        lines.append(f"{day:%m/%d/%Y},{shop} #{chance.randrange(10**6):06} PORTLAND OR,{amount}")
    path.write_text("\n".join(lines), "utf-8")


def call(hub, tool, args, **options):
    (step,) = hub.handle(Request(tool=tool, args=args), **options).steps
    assert step.status == "done", step.reply
    return step.result


def time_window(app, hub):
    def settle():
        app.processEvents()
        while not bridge.is_idle:
            time.sleep(0.001)
            app.processEvents()

    def open_window():
        windows.append(AgentWindow(bridge, words, "ledger"))
        windows[0].show()
        settle()
        windows[0].repaint()

    def scroll(row):
        view.table.verticalScrollBar().setValue(row)
        app.processEvents()

    with closing(Bridge(hub)) as bridge:
        words, windows = Words(bridge), []
        figures = {"window opens": milliseconds(open_window)}
        view = windows[0].view
        view.filters.span.setCurrentIndex(2)
        figures["all rows shown"] = milliseconds(lambda: (view.refresh(), settle()))
        middle = view.transactions.rowCount() // 2
        frames = [milliseconds(lambda n=n: scroll(middle + 3 * n)) for n in range(100)]
        figures["scrolled frame"] = statistics.quantiles(frames, n=20)[-1]
        windows[0].close()
    return figures


def measure(app, rows):
    now = datetime(2027, 3, 31, 16, tzinfo=UTC)
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Hub(Home(Path(folder, "home")), reminders_ring=False, clock=lambda: now)) as hub,
    ):
        write_bill(bill := Path(folder, "bill.csv"), rows)
        call(hub, "ledger.set_budget", {"amount": 5000})
        reports = []
        args, options = (
            {"path": str(bill)},
            {"observer": Observer(on_progress=lambda *done: reports.append(done))},
        )
        figures = {"import": milliseconds(lambda: call(hub, "ledger.import_file", args, **options))}
        assert len(reports) > rows // 5000
        figures["month's totals"] = statistics.median(
            milliseconds(lambda: hub.look("ledger.query_transactions", {"limit": 0}))
            for _ in range(20)
        )
        year = {"from": "2026-04-01", "to": "2027-03-31"}
        assert hub.look("ledger.query_transactions", year)["count"] == rows
        figures["year's summary"] = milliseconds(lambda: hub.look("ledger.summarize", year))
        figures |= time_window(app, hub)
        change = {"id": hub.look("ledger.find_transactions", year)["ids"], "category": "gifts"}
        figures["all rows edited"] = milliseconds(
            lambda: call(hub, "ledger.update_transaction", change)
        )
        call(hub, "hub.undo", {})
        figures["undo"] = milliseconds(lambda: call(hub, "hub.undo", {}))
    return figures


def main():
    os.environ.update(
        RETINUE_MODEL="none", LANG="en_US.UTF-8", TZ="UTC", QT_QPA_PLATFORM="offscreen"
    )
    app = QApplication([])
    follow_system(app)
    first, small, large = (measure(app, rows) for rows in (ROWS // 100, ROWS // 10, ROWS))
    print(f"The window's first opening, with its imports: {first['window opens']:.0f} ms")
    missed = []
    for name, took in large.items():
        growth = took / small[name]
        print(f"{name:16}{took:9.1f} ms, {growth:4.1f} times that of a tenth of the rows")
        if name in LIMITS_MS and (took > LIMITS_MS[name] or growth > WORST_GROWTH):
            missed.append(name)
    sys.exit(f"Missed: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
