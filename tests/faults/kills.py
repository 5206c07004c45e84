"""Kills a writing hub at random moments, and checks what the next start finds.

    uv run python -m tests.faults.kills [ROUNDS]

The suite runs a few rounds of it. By default, this command runs 200.
"""

import json
import multiprocessing
import os
import random
import re
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from itertools import count
from pathlib import Path

from retinue.home import Home
from retinue.hub import Hub
from retinue.messages import Request

ROWS_PER_BILL = 60
NOTE_BODY = "line\n" * 200 + "the end"
MARK = re.compile("z[a-y]{4}z[a-y]{4}")


def request_for(kind, mark, scratch):
    if kind == "sentence":  # two agents in one transaction
        return Request(text=f"lunch {mark} $12, remind me to call {mark} tomorrow at 3pm")
    if kind == "note":
        return Request(tool="notes.create_note", args={"text": f"{mark}\n{NOTE_BODY}"})
    bill = scratch / "bill.csv"
    rows = (f"2026-01-{n % 28 + 1:02},{mark},-{n + 1}.25" for n in range(ROWS_PER_BILL))
    bill.write_text("\n".join(["Date,Description,Amount", *rows]))
    return Request(tool="ledger.import_file", args={"path": str(bill)})


def letters(number):
    """Digits in a sentence would be read as amounts."""
    return "".join("bcdfgjklqx"[int(digit)] for digit in f"{number:04}")


def write_for_ever(folder, number, pipe):
    os.environ.update(RETINUE_MODEL="none", LANG="en_US.UTF-8")
    hub, dice = Hub(Home(folder / "home"), reminders_ring=False), random.Random(number)
    for serial in count():
        kind = dice.choice(["sentence", "note", "bill"])
        mark = f"z{letters(number)}z{letters(serial)}"
        request = request_for(kind, mark, folder)
        pipe.send(("begun", kind, mark))
        reply = hub.handle(request)
        pipe.send(("done" if {s.status for s in reply.steps} == {"done"} else reply, kind, mark))


def killed_round(processes, folder, number, dice):
    """What the hub began, and whether it acknowledged it."""
    receiver, sender = processes.Pipe(duplex=False)
    child = processes.Process(target=write_for_ever, args=(folder, number, sender))
    child.start()
    sender.close()
    # The first requests are slow with loading, and a kill there would find no write under way.
    heard = [receiver.recv() for _ in range(2 * dice.randint(0, 8) + 1)]
    time.sleep(dice.uniform(0, 0.03))
    child.kill()
    child.join()
    with receiver:
        try:
            while True:
                heard.append(receiver.recv())
        except EOFError:
            pass
    assert all(state in ("begun", "done") for state, _, _ in heard), heard
    return {(kind, mark): state == "done" for state, kind, mark in heard}


def check(home, writes):
    Hub(home, reminders_ring=False).close()
    with closing(sqlite3.connect(home.database)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert db.execute("PRAGMA foreign_key_check").fetchall() == []
        rows = [
            json.dumps(row)
            for table in ("ledger_transaction", "calendar_entry")
            for row in db.execute(f"SELECT * FROM {table}")
        ]
    notes = [path.read_text("utf-8") for path in (home.path / "notes").rglob("*.md")]
    assert all(NOTE_BODY in note for note in notes), "half a note"
    found = Counter(mark for text in rows + notes for mark in set(MARK.findall(text)))
    for (kind, mark), acknowledged in writes.items():
        whole = {"sentence": 2, "note": 1, "bill": ROWS_PER_BILL}[kind]
        assert found[mark] in ((whole,) if acknowledged else (0, whole)), (kind, mark, found[mark])


def run(folder, rounds):
    processes, dice, writes = multiprocessing.get_context("forkserver"), random.Random(0), {}
    processes.set_forkserver_preload(["retinue.hub"])
    for number in range(rounds):
        writes |= killed_round(processes, folder, number, dice)
    check(Home(folder / "home"), writes)
    return writes


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        all_writes = run(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 200)
    cut_short = sum(not acknowledged for acknowledged in all_writes.values())
    print(f"{len(all_writes)} writes, {cut_short} cut short by a kill: none lost, none in part")
