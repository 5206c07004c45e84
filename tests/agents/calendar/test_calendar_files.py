import os
from datetime import date, datetime, timedelta
from pathlib import Path
from random import Random

import icalendar
import pytest
import recurring_ical_events

from retinue.chores import Chores
from retinue.reminders.bell import ring_due
from tests.agents.calendar.calendar_files import (
    EUROPE,
    described_zone,
    event,
    ics,
    random_calendar,
)

YEAR = "2027-01-01", "2027-12-31"
TALK = "UID:talk", "SUMMARY:talk", "DTSTART:20270312T140000"


@pytest.fixture
def save(tmp_path):
    def write(content, name="cal.ics"):
        path = tmp_path / name
        before = path.stat().st_mtime_ns if path.exists() else 0
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        os.utime(path, ns=(before + 10**9, before + 10**9))
        return {"path": str(path)}

    return write


def listed(user, *fields):
    events = user.call("calendar.list_events", dict(zip(("from", "to"), YEAR, strict=True)))[
        "events"
    ]
    return sorted(tuple(str(each[name]) for name in fields) for each in events)


def expanded(content, zone):
    """What recurring-ical-events makes of the year."""

    def written(moment):
        if not isinstance(moment, datetime):
            return moment.isoformat()
        return f"{moment.astimezone(zone) if moment.tzinfo else moment:%Y-%m-%dT%H:%M}"

    icalendar.timezone.tzp.use_zoneinfo()
    query = recurring_ical_events.of(icalendar.Calendar.from_ical(content))
    found = query.between(datetime(2027, 1, 1, tzinfo=zone), datetime(2028, 1, 1, tzinfo=zone))
    kept = (each for each in found if each.get("STATUS") != "CANCELLED")
    return sorted((str(each["SUMMARY"]), written(each["DTSTART"].dt)) for each in kept)


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", 3))))
def test_import_and_export_agree_with_recurring_ical_events(talk, save, seed):
    user, other = talk("zh"), talk("zh")
    content = random_calendar(Random(seed), 25)
    assert user.call("calendar.import_file", save(content))["skipped"] == []
    expected = expanded(content, user.hub.settings.zone)
    assert listed(user, "title", "start") == expected
    again = user.call("calendar.import_file", save(content))
    assert (again["added"], again["updated"]) == (0, 0)

    exported = user.call("calendar.export_file")["path"]
    other.call("calendar.import_file", {"path": exported})
    assert listed(other, "title", "start", "end") == listed(user, "title", "start", "end")
    assert expanded(Path(exported).read_bytes(), user.hub.settings.zone) == expected


def test_all_that_the_calendar_holds_survives_export(talk, add, tmp_path):
    user, other = talk("zh"), talk("zh")
    add(user, "妈妈生日", "2027-04-14", rrule="RSCALE=CHINESE;FREQ=MONTHLY", lead_minutes=1440)
    workdays = {"rrule": "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR;COUNT=60", "workdays": True}
    add(user, "站会; a,b\\c\nEND:VEVENT", "2027-03-11T09:30", location="三楼", **workdays)
    add(user, "twice", "2027-11-07T01:30-05:00", zone="America/New_York")
    pills = add(
        user,
        "pills",
        "2027-03-11T08:00",
        kind="reminder",
        rrule="FREQ=DAILY;COUNT=4",
        floating=True,
    )
    user.call("calendar.update_event", {"id": pills, "occurrence": "2027-03-11", "done": True})
    user.call("calendar.delete_event", {"id": pills, "occurrence": "2027-03-12"})
    user.call(
        "calendar.update_event", {"id": add(user, "tax", "2027-03-15", kind="todo"), "done": True}
    )
    add(user, "someday", kind="todo")
    path = tmp_path / "out.ics"
    user.call("calendar.export_file", {"path": str(path)})

    assert other.call("calendar.import_file", {"path": str(path)})["added"] == 6
    fields = "kind", "title", "start", "end", "done", "location", "workdays"
    assert listed(other, *fields) == listed(user, *fields)
    assert [todo["title"] for todo in other.call("calendar.list_todos")["todos"]] == [
        "someday",
        "tax",
    ]
    ours = [each[1:] for each in listed(user, "kind", "title", "start") if each[0] != "todo"]
    assert expanded(path.read_bytes(), user.hub.settings.zone) == sorted(ours)
    alarms = icalendar.Calendar.from_ical(path.read_bytes()).walk("VALARM")
    assert {-alarm["TRIGGER"].dt // timedelta(minutes=1) for alarm in alarms} == {0, 15, 15 * 60}
    assert user.call("calendar.import_file", {"path": str(path)})["duplicates"] == 6


def test_a_zone_is_read_from_its_own_file(talk, save, agenda):
    user = talk()
    america = "-0600", "-0500", "BYDAY=2SU;BYMONTH=3", "BYDAY=1SU;BYMONTH=11"
    for uid, zone in enumerate((EUROPE, america)):
        weekly = f"UID:{uid}", f"SUMMARY:{uid}", "DTSTART;TZID=Custom:20270310T150000"
        content = ics(
            event(*weekly, "RRULE:FREQ=WEEKLY;COUNT=2"),
            described_zone("Custom", *zone, None),
            head="X-WR-TIMEZONE:Asia/Tokyo\n",
        )
        user.call("calendar.import_file", save(content))
    assert agenda(user) == ["0 03-10T09:00", "1 03-10T16:00", "0 03-17T10:00", "1 03-17T16:00"]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["DTSTART;VALUE=DATE:16040320", "RRULE:FREQ=YEARLY"], ["x 03-20"]),
        (["DTSTART;VALUE=DATE:17760320", "RRULE:FREQ=YEARLY"], ["x 03-20"]),
        (["DTSTART;VALUE=DATE:00010320", "RRULE:FREQ=YEARLY"], ["x 03-20"]),
        (["DTSTART:20270301", "RRULE:FREQ=WEEKLY;BYDAY=MO, WE,;COUNT=2"], ["x 03-01", "x 03-03"]),
        (["DTSTART:20270330", "RRULE:FREQ=DAILY;COUNT=99999;INTERVAL=0"], ["x 03-30", "x 03-31"]),
        (["DTSTART:20270320", "RRULE:FREQ=YEARLY;INTERVAL=9999"], ["x 03-20"]),
        (["DTSTART:20270320", "RRULE:FREQ=WEEKLY;INTERVAL=9999;BYDAY=MO"], ["x 03-20"]),
        (["DTSTART:19970601", "RRULE:FREQ=YEARLY;INTERVAL=30;BYMONTH=3"], ["x 03-01"]),
        (["DTSTART:20270320", "DTSTART:20270320", "DTEND:", "EXDATE:", "SEQUENCE:x"], ["x 03-20"]),
        (["DTSTART:20270320", "BEGIN:VALARM", "TRIGGER:15 min", "END:VALARM"], ["x 03-20"]),
        (["DTSTART:20270320", "DESCRIPTION:BEGIN:VCALENDAR", "not folded"], ["x 03-20"]),
        (["DTSTART:20270320", "DTEND:99991231"], ["x 03-20 2298-12-31"]),
        (
            ["DTSTART:20270301T100000", "RRULE:FREQ=SECONDLY;INTERVAL=7200;COUNT=2"],
            ["x 03-01T10:00", "x 03-01T12:00"],
        ),
        (["DTSTART:20270320", "DTEND:20270320"], ["x 03-20"]),
        (
            ["DTSTART:20270330T100000", "RRULE:FREQ=DAILY;COUNT=-1;X-A=1"],
            ["x 03-30T10:00", "x 03-31T10:00"],
        ),
        (["DTSTART:20270301", "RRULE:FREQ=DAILY;COUNT=1;UNTIL=20270305;BYHOUR=9"], ["x 03-01"]),
        (
            ["DTSTART:20270301T100000", "RRULE:FREQ=DAILY;COUNT=2", "EXDATE;VALUE=DATE:20270301"],
            ["x 03-02T10:00"],
        ),
        (
            ["DTSTART:20270301", "RRULE:FREQ=DAILY;COUNT=1", "RRULE:FREQ=WEEKLY;COUNT=2"],
            ["x 03-01", "x 03-08"],
        ),
        (
            ["DTSTART:20270201T090000Z", "RDATE;VALUE=PERIOD:20270301T150000Z/PT2H"],
            ["x 03-01T10:00 03-01T12:00"],
        ),
        (["DTSTART;TZID=/mozilla.org/20070129_1/Europe/Paris:20270301T150000"], ["x 03-01T09:00"]),
    ],
)
def test_what_apps_write_against_the_standard(talk, save, agenda, lines, expected):
    user = talk()
    user.call("calendar.import_file", save(ics(event("SUMMARY:x", *lines))))
    assert agenda(user) == expected


def test_a_change_that_copies_the_rule_leaves_the_repeat_a_repeat(talk, save, agenda):
    user, weekly = talk(), "RRULE:FREQ=WEEKLY;COUNT=3"
    moved = "RECURRENCE-ID:20270319T140000", "DTSTART:20270320T140000", "SEQUENCE:2"
    outdated = "RECURRENCE-ID:20270317T140000", "DTSTART:20270318T140000", "SEQUENCE:1"
    changes = (event(*TALK[:2], *lines, weekly) for lines in (moved, outdated))
    user.call("calendar.import_file", save(ics(event(*TALK, weekly, "SEQUENCE:2"), *changes)))
    assert agenda(user) == ["talk 03-12T14:00", "talk 03-20T14:00", "talk 03-26T14:00"]
    assert listed(user, "rrule").count(("FREQ=WEEKLY;COUNT=3",)) == 2


def test_a_repeat_that_ends_before_it_starts_is_named(talk, save):
    content = ics(event(*TALK, "RRULE:FREQ=DAILY;UNTIL=20270101"))
    assert "never occurs" in talk().attempt("calendar.import_file", save(content)).reply


def test_a_line_may_be_folded_inside_a_character(talk, save, agenda):
    user = talk()
    content = ics(event("SUMMARY:会议", TALK[2])).encode()
    middle = content.index("议".encode()) + 1
    user.call(
        "calendar.import_file",
        save(b"\xef\xbb\xbf" + content[:middle] + b"\r\n\t" + content[middle:]),
    )
    assert agenda(user) == ["会议 03-12T14:00"]


@pytest.mark.parametrize("ending", ["\n", "\r", "  \r\n", "\r\r\n"])
def test_line_endings_do_not_matter(talk, save, agenda, ending):
    user = talk()
    user.call("calendar.import_file", save(ics(event(*TALK)).replace("\r\n", ending)))
    assert agenda(user) == ["talk 03-12T14:00"]


def test_a_bad_event_is_named_and_the_rest_come_in(talk, save, agenda):
    user = talk()
    bad = [
        event("SUMMARY:endless", TALK[2], "RRULE:FREQ=SECONDLY"),
        event("SUMMARY:endless too", TALK[2], "RRULE:FREQ=SECONDLY", "RRULE:FREQ=DAILY"),
        event("SUMMARY:no start"),
        event("SUMMARY:no such day", "DTSTART:20270231T100000"),
        event("SUMMARY:not due", "DUE:soon", name="VTODO"),
        event("DTSTART:never", name="VJOURNAL"),
        event("TZID:Hollow", name="VTIMEZONE"),
    ]
    result = user.call("calendar.import_file", save(ics(*bad, event(*TALK))))
    assert [each["title"] for each in result["skipped"]] == [
        "endless",
        "endless too",
        "no start",
        "no such day",
        "not due",
    ]
    assert agenda(user) == ["talk 03-12T14:00"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (ics(event(*TALK))[:-30], "cut short"),
        (ics().encode("utf-16"), "UTF-8"),
        ("a,b\n1,2", "calendar"),
        ("", "no calendar"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(talk, save, content, cause):
    step = talk().attempt("calendar.import_file", save(content))
    assert step.status == "refused"
    assert cause in step.reply


def test_importing_again_takes_the_files_changes_and_keeps_the_users(talk, save, agenda):
    user, lunch = talk(), ("UID:lunch", "SUMMARY:lunch")
    user.call("calendar.import_file", save(ics(event(*TALK), event(*lunch, "DTSTART:20270313"))))
    user.say("rename the talk to keynote")
    result = user.call(
        "calendar.import_file", save(ics(event(*TALK), event(*lunch, "DTSTART:20270314")))
    )
    assert (result["added"], result["updated"], result["duplicates"]) == (0, 1, 1)
    assert agenda(user) == ["keynote 03-12T14:00", "lunch 03-14"]
    user.call("hub.undo")
    assert agenda(user) == ["keynote 03-12T14:00", "lunch 03-13"]


def test_old_events_ring_nothing_and_coming_ones_keep_their_alarm(talk, save):
    user = talk()
    alarm = event("UID:one-for-all", "ACTION:DISPLAY", "TRIGGER:-PT40M", name="VALARM").strip()
    old = [
        event("DTSTART:20270310T150000", alarm),
        event("DTSTART:20200101T090000", "RRULE:FREQ=YEARLY", alarm),
        event("DUE:20270101T090000", name="VTODO"),
    ]
    user.call("calendar.import_file", save(ics(*old, event(alarm, *TALK))))
    assert f"{ring_due(user.hub, pytest.fail):%d %H:%M}" == "12 13:20"


def test_a_link_follows_its_folder_and_cannot_be_changed(talk, save, agenda, tmp_path):
    user = talk()
    chores = Chores(user.hub)
    save(ics(event(*TALK)))
    user.say(f"link the calendar folder {tmp_path}")
    assert "linked calendar" in user.say("cancel the talk").reply
    save(ics(event("UID:fair", "SUMMARY:fair", "DTSTART:20270320")), "more.ics")
    chores.do_due()
    assert agenda(user) == ["talk 03-12T14:00", "fair 03-20"]

    save("BEGIN:VCALENDAR\nBEGIN:VEV")  # caught while it is being written
    chores.do_due()
    assert len(agenda(user)) == 2
    save(ics())
    chores.do_due()
    assert agenda(user) == ["fair 03-20"]
    user.say("unlink the calendar")
    assert agenda(user) == []
    user.say("undo")
    assert agenda(user) == ["fair 03-20"]


def test_a_change_in_a_link_rings_nothing_again(talk, save):
    user, rung = talk(), []
    user.call("calendar.link_calendar", save(ics(event(*TALK))))
    for now in ("2027-03-12T13:45", "2027-03-12T14:00"):
        user.clock.set(now)
        ring_due(user.hub, rung.append)
        save(ics(event(*TALK, f"LOCATION:{now}")))
        Chores(user.hub).do_due()
    assert len(rung) == 1


def test_the_export_is_kept_current(talk, add, tmp_path):
    user, path = talk(), tmp_path / "Retinue.ics"
    user.say(f"keep my calendar exported in {tmp_path}")
    add(user, "recital", str(date(2027, 6, 3)))
    Chores(user.hub).do_due()
    assert "SUMMARY:recital" in path.read_text()
    assert (
        user.hub.each_agent(
            lambda agent, context: agent.chores(context) if agent.name == "calendar" else ()
        )
        == []
    )


def test_export_overwrites_no_file_of_another_app(talk, save):
    step = talk().attempt("calendar.export_file", save(ics(event(*TALK))))
    assert step.status == "refused"
