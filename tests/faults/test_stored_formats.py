"""A data folder of each released format opens whole. Never edit a fixture: add the next one."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from retinue.home import Home

FORMATS = sorted(Path(__file__).parents[1].glob("fixtures/format-*"))
MARCH = {"from": "2027-03-01", "to": "2027-03-31"}


@pytest.mark.parametrize("fixture", FORMATS, ids=lambda path: path.name)
def test_a_released_data_folder_opens_whole(talk, tmp_path, fixture):
    home = Home(shutil.copytree(fixture, tmp_path / "home"))
    with closing(sqlite3.connect(home.database)) as db:
        db.executescript((fixture / "retinue.sql").read_text("utf-8"))
    user = talk(home=home)

    user.call("hub.undo")  # of a taxi for 20
    totals = user.call("ledger.query_transactions", MARCH)["totals"]
    assert totals["expense"] == {"USD": "219.50", "CNY": "35.00", "JPY": "980"}
    assert totals["refund"] == {"USD": "60.00"}
    assert "$400.00" in user.say("how much of my food budget is left?").reply
    assert "$900.00" in user.attempt("ledger.list_repeats").reply
    assert user.read("widget 3").args["category"] == "education"

    events = user.call("calendar.list_events", MARCH)["events"]
    assert [(event["title"], event["start"][:16]) for event in events] == [
        ("call Sam", "2027-03-12T15:00"),
        ("standup", "2027-03-22T09:15"),
        ("standup", "2027-03-29T09:15"),
    ]
    assert "renew passport" in user.attempt("calendar.list_todos").reply
    assert "Dana" in user.call("notes.search_notes", {"query": "spare key"})["hits"][0]["text"]
    assert len(user.call("report.list_reports")["reports"]) == 1
    assert "Porto" in user.attempt("tasks.list_runs").reply
    assert user.hub.settings.week_start == 6
