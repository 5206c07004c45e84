import os

import pytest

WEEK = {"from": "2027-03-08", "to": "2027-03-14"}


class Author:
    """A user with records, who asks for reports."""

    def __init__(self, user):
        self.user = user
        self.call = user.call
        self.folder = user.hub.home.path / "reports"

    def spend(self, amount, category="food", date="2027-03-09", **more):
        args = {"amount": str(amount), "category": category, "date": date}
        self.call("ledger.record_transaction", args | more)

    def plan(self, title, start=None, **more):
        return self.call("calendar.create_event", {"title": title, "start": start} | more)["id"]

    def note(self, text):
        path = self.call("notes.create_note", {"text": text})["path"]
        os.utime(path, (self.user.clock.now.timestamp(),) * 2)

    def report(self, **order):
        return self.call("report.generate_report", WEEK | order)

    def text(self, **order):
        return self.report(**order)["markdown"]

    def read(self, report):
        return self.user.hub.look("report.read_report", {"name": report["name"]})


@pytest.fixture
def author(talk):
    return lambda language="en": Author(talk(language))
