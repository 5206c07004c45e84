"""A data folder as years of daily use leave it, written in bulk. All of it is synthetic."""

import os
import random
from datetime import UTC, datetime, time, timedelta

from sqlalchemy import insert

from retinue_agents.calendar.tables import Entry, Exemption
from retinue_agents.kit.alarms import Rung
from retinue_agents.ledger.tables import Transaction
from tests.benchmarks.ledger import SHOPS, call
from tests.benchmarks.notes import LATIN, ZIPF
from tests.benchmarks.reports import CATEGORIES, KINDS

TRANSACTIONS_A_DAY, ENTRIES_A_DAY, DAYS_PLANNED = 10, 3, 30
REPEATS = ["FREQ=DAILY"] * 2 + ["FREQ=WEEKLY"] * 5 + ["FREQ=YEARLY"] * 20


def fill(hub, years):
    """Each day has ten transactions, three calendar entries, a ticked habit and a note."""
    dice, now = random.Random(years), hub.now()
    days = [now.date() - timedelta(back) for back in range(365 * years, 0, -1)]
    planned = [now.date() + timedelta(ahead) for ahead in range(1, DAYS_PLANNED)]
    entries = [_entry(day, dice, now) for day in days + planned for _ in range(ENTRIES_A_DAY)]
    habit = _entry(days[0], dice, now) | {"kind": "reminder", "title": "vitamins", "done": False}
    habit |= {"rrule": "FREQ=DAILY", "last_day": "9999-12-31", "done_at": None}
    ticks = [f"{day}{habit['starts'][10:]}" for day in days]
    rung = [(each, each["starts"]) for each in entries[: len(days) * ENTRIES_A_DAY]]
    rows = {
        Transaction: [
            _transaction(n, day, dice) for n, day in enumerate(days * TRANSACTIONS_A_DAY)
        ],
        Entry: [*entries, habit],
        Exemption: [
            {"id": at, "entry_id": habit["id"], "occurrence": at, "state": "done", "done_at": at}
            for at in ticks
        ],
        Rung: [_rung(entry, mark) for entry, mark in [*rung, (habit, ticks[-1])]],
    }
    with hub.database.writing() as db:
        for table, values in rows.items():
            defaults = {name: field.default for name, field in table.model_fields.items()}
            db.connection().execute(insert(table), [defaults | row for row in values])
    for number, rule in enumerate(REPEATS):
        start = datetime.combine(dice.choice(days), time(7 + number % 12))
        call(
            hub, "calendar.create_event", {"title": _words(dice, 2), "start": start, "rrule": rule}
        )
    call(hub, "ledger.set_budget", {"amount": 5000})
    call(hub, "ledger.set_budget", {"amount": 900, "category": "food"})
    _write_notes(hub.home.path / "notes", days, dice)


def _words(dice, count):
    return " ".join(dice.choices(LATIN, cum_weights=ZIPF, k=count))


def _transaction(serial, day, dice):
    shop = dice.choice(SHOPS)
    return {
        "id": f"{serial:016x}",
        "serial": serial,
        "kind": dice.choice(KINDS),
        "minor": dice.randrange(100, 4000),
        "currency": "USD",
        "day": day,
        "category": dice.choice(CATEGORIES),
        "note": f"{_words(dice, 1)} at {shop}",
        "payee": shop,
    }


def _entry(day, dice, now):
    kind = dice.choice(["event", "event", "reminder", "todo"])
    starts = datetime.combine(day, time(dice.randint(8, 19))).isoformat()
    done = kind != "event" and day < now.date()
    return {
        "id": f"{dice.getrandbits(64):016x}",
        "kind": kind,
        "title": _words(dice, 3),
        "starts": starts,
        "zone": "UTC",
        "done": done,
        "done_at": starts if done else None,
        "set_at": datetime.combine(day - timedelta(DAYS_PLANNED), time(), UTC).isoformat(),
        "rings_from": starts,
        "last_day": day.isoformat(),
    }


def _rung(entry, mark):
    since, at = datetime.fromisoformat(entry["set_at"]), datetime.fromisoformat(f"{mark}Z")
    return {
        "key": f"calendar.{entry['id']}",
        "since": since,
        "mark": mark,
        "at": at,
        "waiting": mark,
    }


def _write_notes(folder, days, dice):
    folder.mkdir(exist_ok=True)
    for number, day in enumerate(days):
        subject = "boiler" if number % 100 == 0 else _words(dice, 1)
        path = folder / f"{subject} {number}.md"
        path.write_text(f"{subject} {_words(dice, dice.randint(5, 60))} #tag{number % 40}", "utf-8")
        written = datetime.combine(day, time(12), UTC).timestamp()
        os.utime(path, (written, written))
