from datetime import date, timedelta

from tests.agents.calendar.calendar_files import described_zone, event, ics
from tests.faults import capped

START = "DTSTART:20270301T100000Z"


def listed(values):
    return ",".join(map(str, values))


def test_enormous_repeats_are_soon_read_or_skipped(tmp_path):
    days = (f"{date(2027, 3, 1) + timedelta(number):%Y%m%d}" for number in range(400))
    all_times = f"BYHOUR={listed(range(24))};BYMINUTE={listed(range(60))}"
    skipped = {
        "long": [START, "DURATION:P20000D", "RRULE:FREQ=MINUTELY"],
        "early": [START, "RRULE:FREQ=MINUTELY", "BEGIN:VALARM", "TRIGGER:-P300D", "END:VALARM"],
        "dense": [START, f"RRULE:FREQ=YEARLY;BYDAY=MO,TU;{all_times}"],
        "gaps": [START, "RRULE:FREQ=MINUTELY", f"EXDATE;VALUE=DATE:{listed(days)}"],
        "huge": [START, "EXDATE:" + "20270302," * 600_000],
    }
    added = {
        "ancient": ["DTSTART:00010101T000000", "RRULE:FREQ=MINUTELY"],
        "never": [START, "RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"],
        "restless zone": ["DTSTART;TZID=Restless:20270301T100000"],
    }
    zone = described_zone("Restless", "+0100", "+0200", "BYDAY=SU", "BYDAY=MO")
    events = (event(f"SUMMARY:{title}", *lines) for title, lines in (skipped | added).items())
    path = tmp_path / "repeats.ics"
    path.write_text(ics(zone.replace("YEARLY", "MINUTELY"), *events))
    result = capped.call(tmp_path / "home", "calendar.import_file", {"path": path})["result"]
    assert [each["title"] for each in result["skipped"]] == list(skipped)
    assert result["added"] == len(added)
    assert "Restless" in result["remarks"][0]


def test_too_many_events_are_refused_before_they_are_parsed(talk, tmp_path):
    path = tmp_path / "many.ics"
    path.write_text(ics(event("DTSTART:broken") * 100_001))
    assert "100,000" in talk().attempt("calendar.import_file", {"path": str(path)}).reply


def test_free_time_is_not_searched_among_too_many_events(talk):
    user = talk()
    tick = {"title": "tick", "start": "2027-03-11T09:00", "rrule": "FREQ=MINUTELY"}
    early = {"id": user.call("calendar.create_event", tick)["id"], "lead_minutes": 500_000}
    assert "overlap" in user.attempt("calendar.update_event", early).reply
    step = user.attempt("calendar.find_free_time", {"from": "2027-03-11", "to": "2028-03-01"})
    assert (step.status, "fewer days" in step.reply) == ("refused", True)
