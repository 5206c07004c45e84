import pytest


@pytest.fixture
def add():
    def create(user, title, start=None, **more):
        return user.call("calendar.create_event", {"title": title, "start": start, **more})["id"]

    return create


@pytest.fixture
def agenda():
    """Each occurrence of March 2027, or of other days, as "title start [end]"."""

    def look(user, first="2027-03-01", last="2027-03-31"):
        events = user.call("calendar.list_events", {"from": first, "to": last})["events"]
        fields = ((event["title"], event["start"], event["end"]) for event in events)
        return [" ".join(filter(None, each)).replace("2027-", "") for each in fields]

    return look
