"""Times listing a week of a calendar with 10,000 events. Run it alone on the machine.

    uv run python tests/benchmarks/calendar_week.py

The events lie over five years, and 500 of them repeat for ever. It fails when the median week
takes over 50 ms, or when refusing a rule that repeats every second does.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from contextlib import closing
from datetime import date, datetime, timedelta
from pathlib import Path

from retinue.home import Home
from retinue.hub import Hub
from retinue.messages import Request

LIMIT_MS = 50
FIRST_DAY, DAYS = datetime(2025, 1, 1, 8), 5 * 365
RULES = [
    *["FREQ=WEEKLY"] * 6,
    *["FREQ=YEARLY"] * 6,
    *("FREQ=DAILY", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR", "FREQ=WEEKLY;BYDAY=TU,TH"),
    *("FREQ=WEEKLY;INTERVAL=2", "FREQ=WEEKLY;INTERVAL=2", "FREQ=MONTHLY", "FREQ=MONTHLY"),
    "FREQ=MONTHLY;BYDAY=2TU",
]


def calendar_file():
    chance, lines = random.Random(0), ["BEGIN:VCALENDAR"]
    for number in range(10_000):
        repeats = number < 500
        days = chance.randrange(365 if repeats else DAYS)
        start = FIRST_DAY + timedelta(days, hours=chance.randrange(12))
        lines += ["BEGIN:VEVENT", f"UID:{number}", f"SUMMARY:Event {number}", "DURATION:PT45M"]
        lines += [f"DTSTART;TZID=America/New_York:{start:%Y%m%dT%H%M%S}"]
        lines += [f"RRULE:{chance.choice(RULES)}"] * repeats + ["END:VEVENT"]
    return "\r\n".join([*lines, "END:VCALENDAR"])


def timed(work, *args):
    started, used = time.perf_counter(), time.process_time()
    result = work(*args)
    return (time.perf_counter() - started) * 1000, (time.process_time() - used) * 1000, result


def main():
    os.environ |= {"RETINUE_MODEL": "none", "TZ": "America/New_York"}
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Hub(Home(Path(folder)), reminders_ring=False)) as hub,
    ):
        path = Path(folder, "many.ics")
        path.write_text(calendar_file())
        took, _, reply = timed(
            hub.handle, Request(tool="calendar.import_file", args={"path": path})
        )
        print(f"import: {took / 1000:.1f} s, {reply.reply}")
        mondays = (date(2026, 1, 5) + timedelta(weeks=5 * number) for number in range(40))
        weeks = [{"from": day, "to": day + timedelta(6)} for day in mondays]
        walls, cpus, results = zip(
            *(timed(hub.look, "calendar.list_events", w) for w in weeks), strict=True
        )
        endless = {"title": "x", "start": "2027-01-01T00:00", "rrule": "FREQ=SECONDLY"}
        refusal, _, reply = timed(hub.handle, Request(tool="calendar.create_event", args=endless))
    median, count = statistics.median(walls), statistics.median(each["count"] for each in results)
    print(f"a week of {count:.0f} occurrences: median {median:.0f} ms, worst {max(walls):.0f} ms")
    print(f"its median CPU time: {statistics.median(cpus):.0f} ms")
    print(f"every second for ever: {reply.steps[0].status} in {refusal:.0f} ms")
    return max(median, refusal) > LIMIT_MS or reply.steps[0].status == "done"


if __name__ == "__main__":
    sys.exit(main())
