import pytest
from sqlmodel import select

from retinue_agents.calendar.tables import Exemption

WEEK = {"from": "2027-03-08", "to": "2027-03-14"}


def test_occurrences_that_overlap_the_days_are_listed_in_order(talk, add, agenda):
    user = talk()
    add(user, "late", "2027-03-12T23:00", end="2027-03-13T01:00")
    add(user, "until midnight", "2027-03-12T22:00", end="2027-03-13T00:00")
    add(user, "trip", "2027-03-11", end="2027-03-13")
    add(user, "abroad", "2027-03-13T15:00:30+00:00")
    assert agenda(user, "2027-03-13", "2027-03-13") == [
        "trip 03-11 03-13",
        "late 03-12T23:00 03-13T01:00",
        "abroad 03-13T10:00:30",
    ]


def test_a_repeat_keeps_its_own_clock_across_daylight_saving(talk, add, agenda):
    user = talk()
    add(user, "here", "2027-03-08T08:15", rrule="FREQ=WEEKLY;COUNT=2")
    add(user, "Tokyo", "2027-03-08T19:00", rrule="FREQ=WEEKLY;BYDAY=TU;COUNT=2", zone="Asia/Tokyo")
    assert agenda(user) == [
        "here 03-08T08:15",
        "Tokyo 03-08T19:00",
        "here 03-15T08:15",
        "Tokyo 03-15T20:00",
    ]


def test_the_skipped_hour_occurs_once(talk, add, agenda):
    user = talk()
    add(user, "x", "2027-03-14T01:00", rrule="FREQ=HOURLY;COUNT=4")
    assert agenda(user) == ["x 03-14T01:00", "x 03-14T03:00", "x 03-14T04:00"]


def test_the_repeated_hour_keeps_its_offset(talk, add, agenda):
    user = talk()
    add(user, "x", "2027-11-07T01:10-05:00")
    assert agenda(user, "2027-11-07", "2027-11-07") == ["x 11-07T01:10-05:00"]


def test_a_repeat_begun_in_the_skipped_hour_keeps_that_hour(talk, add, agenda):
    user = talk()
    series = add(user, "x", "2027-03-14T02:30", end="2027-03-14T03:15", rrule="FREQ=DAILY;COUNT=2")
    assert agenda(user) == ["x 03-14T03:30 03-14T04:15", "x 03-15T02:30 03-15T03:15"]
    user.call("calendar.delete_event", {"id": series, "occurrence": "2027-03-14T02:30"})
    assert agenda(user) == ["x 03-15T02:30 03-15T03:15"]


@pytest.mark.parametrize(
    ("start", "end", "minutes", "after"),
    [
        ("11-07T01:10-05:00", None, 10, "x 11-07T01:20-05:00"),
        ("11-07T01:50", None, 20, "x 11-07T01:10-05:00"),
        ("11-07T00:30", "11-07T01:15", 60, "x 11-07T01:30 11-07T01:15-05:00"),
        ("03-14T03:15", None, -30, "x 03-14T01:45"),
        ("03-13T09:00", "03-13T10:00", 1440, "x 03-14T09:00 03-14T10:00"),
    ],
)
def test_a_shift_across_a_clock_change(talk, add, agenda, start, end, minutes, after):
    user = talk()
    entry = add(user, "x", f"2027-{start}", end=end and f"2027-{end}")
    user.call("calendar.update_event", {"id": entry, "shift_minutes": minutes})
    assert agenda(user, last="2027-12-31") == [after]


def test_an_entry_of_the_repeated_hour_stays_on_the_users_clock(talk, add, agenda):
    user = talk()
    entry = add(user, "x", "2027-11-07T01:30-05:00")
    user.call("calendar.update_event", {"id": entry, "rrule": "FREQ=WEEKLY"})
    assert agenda(user, "2028-03-19", "2028-03-19") == ["x 2028-03-19T01:30"]


@pytest.mark.parametrize(
    ("days", "titles"), [({}, ["10"]), ({"from": "2027-03-08"}, ["08"]), (WEEK, ["08", "10", "12"])]
)
def test_one_day_is_listed_unless_more_are_asked_for(talk, add, days, titles):
    user = talk()
    for day in ("08", "10", "12"):
        add(user, day, f"2027-03-{day}")
    assert [each["title"] for each in user.call("calendar.list_events", days)["events"]] == titles


def test_an_old_frequent_series_is_entered_near_the_day_and_cut_short(talk, add):
    user = talk()
    add(user, "tick", "1950-01-01T00:00", kind="reminder", rrule="FREQ=MINUTELY")
    listed = user.call("calendar.list_events", WEEK)
    assert listed["events"][0]["start"] == "2027-03-08T00:00"
    assert listed["truncated"]


@pytest.mark.parametrize(
    "args",
    [
        {"title": " ", "start": "2027-03-11"},
        {"title": "x", "kind": "reminder"},
        {"title": "x", "start": "2027-02-30"},
        {"title": "x", "start": "0001-01-01"},
        {"title": "x", "start": 5},
        {"title": "x", "start": "2027-03-11T10:00", "end": "2027-03-11T09:00"},
        {"title": "x", "start": "2027-03-11T10:00", "end": "2027-03-12"},
        {"title": "x", "start": "2027-03-11", "rrule": "FREQ=HOURLY"},
        {"title": "x", "start": "2027-03-11T10:00", "rrule": "FREQ=SECONDLY"},
        {"title": "x", "start": "2027-03-11", "rrule": "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"},
        {"title": "x", "start": "2027-03-11T10:00", "zone": "Mars/Olympus"},
    ],
)
def test_bad_input_writes_nothing(talk, agenda, args):
    user = talk()
    assert user.attempt("calendar.create_event", args).status in ("refused", "failed")
    assert agenda(user) == []


@pytest.mark.parametrize(
    ("new", "clashes"),
    [
        ({"start": "2027-03-11T15:30"}, ["Review"]),
        ({"start": "2027-03-11T15:30", "kind": "reminder"}, ["Review"]),
        ({"start": "2027-03-11T14:30"}, ["Review"]),
        ({"start": "2027-03-11T14:00", "end": "2027-03-11T15:00"}, []),
        ({"start": "2027-03-11T16:00"}, []),
        ({"start": "2027-03-11"}, []),
        ({"start": "2027-03-04T15:00", "rrule": "FREQ=WEEKLY"}, ["Review"]),
    ],
)
def test_clashes_are_named(talk, add, new, clashes):
    user = talk()
    add(user, "Review", "2027-03-11T15:00", end="2027-03-11T16:00")
    add(user, "Birthday", "2027-03-11")
    step = user.attempt("calendar.create_event", {"title": "x", **new})
    assert [each["title"] for each in step.result["conflicts"]] == clashes
    assert ("Review" in step.reply) == bool(clashes)


@pytest.mark.parametrize(("start", "warns"), [("2027-03-11T10:00", True), ("2027-03-11", False)])
def test_the_receipt_says_when_the_app_must_run(talk, start, warns):
    step = talk(reminders_ring=False).attempt(
        "calendar.create_event", {"title": "x", "start": start}
    )
    assert ("`retinue`" in step.reply) == warns


def test_undated_todos_are_listed_apart_until_done(talk, add):
    user = talk()
    stamps = add(user, "buy stamps", kind="todo")
    add(user, "post office", "2027-03-11T10:00")
    listed = user.call("calendar.list_events", WEEK | {"text": "stamp"})
    assert (listed["count"], [todo["id"] for todo in listed["todos"]]) == (0, [stamps])
    assert user.call("calendar.list_events", WEEK | {"kind": "event"})["todos"] == []
    user.call("calendar.update_event", {"id": stamps, "done": True})
    assert user.call("calendar.list_events", WEEK)["todos"] == []


def test_free_time_leaves_out_events_and_what_has_passed(talk, add):
    user = talk()
    add(user, "a", "2027-03-11T09:30", end="2027-03-11T12:00")
    add(user, "b", "2027-03-11T11:30")
    add(user, "not an event", "2027-03-11T15:00", kind="reminder")
    days = {"from": "2027-03-09", "to": "2027-03-11", "minutes": 60}
    assert user.call("calendar.find_free_time", days)["slots"] == [
        {"start": "2027-03-10T16:00", "end": "2027-03-10T18:00"},
        {"start": "2027-03-11T12:30", "end": "2027-03-11T18:00"},
    ]


@pytest.mark.parametrize(
    ("change", "after"),
    [
        ({"start": "2027-03-12T09:00"}, "x 03-12T09:00 03-12T10:30"),
        ({"shift_minutes": -30}, "x 03-11T13:30 03-11T15:00"),
        ({"end": "2027-03-11T17:00"}, "x 03-11T14:00 03-11T17:00"),
        ({"start": "2027-03-12"}, "x 03-12"),
        ({"title": "y", "clear": ["end"]}, "y 03-11T14:00"),
    ],
)
def test_changes(talk, add, agenda, change, after):
    user = talk()
    entry = add(user, "x", "2027-03-11T14:00", end="2027-03-11T15:30")
    user.call("calendar.update_event", {"id": entry, **change})
    assert agenda(user) == [after]


def test_single_occurrences_are_skipped_moved_and_restored(talk, add, agenda):
    user = talk()
    series = add(user, "x", "2027-03-11T09:00", rrule="FREQ=DAILY;COUNT=4")
    before = agenda(user)
    user.call("calendar.delete_event", {"id": series, "occurrence": "2027-03-12"})
    moved = {"id": series, "occurrence": "2027-03-13T09:00", "start": "2027-03-20T11:00"}
    user.call("calendar.update_event", moved)
    user.call("calendar.update_event", {"id": series, "start": "2027-03-11T10:00"})
    assert agenda(user) == ["x 03-11T10:00", "x 03-14T10:00", "x 03-20T11:00"]
    user.call("calendar.delete_event", {"id": series})
    assert agenda(user) == ["x 03-20T11:00"]
    for _ in range(4):
        user.call("hub.undo")
    assert agenda(user) == before


def test_undoing_a_repeat_takes_another_clients_exceptions_along(talk, add, agenda):
    user = talk()
    series = add(user, "x", "2027-03-11T09:00", rrule="FREQ=DAILY")
    user.call("calendar.delete_event", {"id": series, "occurrence": "2027-03-12"}, client="cli")
    user.call("hub.undo")
    assert agenda(user) == []


def test_undoing_a_deletion_restores_the_exceptions(talk, add):
    def exceptions():
        with user.hub.database.reading() as db:
            return {row.id: row.model_dump() for row in db.exec(select(Exemption))}

    user = talk()
    series = add(user, "x", "2027-03-11T09:00", kind="todo", rrule="FREQ=DAILY")
    user.call("calendar.delete_event", {"id": series, "occurrence": "2027-03-12"})
    user.call("calendar.update_event", {"id": series, "occurrence": "2027-03-13", "done": True})
    before = exceptions()
    user.call("calendar.delete_event", {"id": series})
    assert (len(before), exceptions()) == (2, {})
    user.call("hub.undo")
    assert exceptions() == before


def test_one_occurrence_of_a_todo_is_ticked_off(talk, add):
    user = talk()
    series = add(user, "water", "2027-03-11", kind="todo", rrule="FREQ=DAILY;COUNT=2")
    user.call("calendar.update_event", {"id": series, "occurrence": "2027-03-11", "done": True})
    assert [e["done"] for e in user.call("calendar.list_events", WEEK)["events"]] == [True, False]


@pytest.mark.parametrize("wrong", [{"ids": ["nothing"]}, {"occurrence": "2027-03-12"}])
def test_many_are_deleted_together_or_not_at_all(talk, add, agenda, wrong):
    user = talk()
    ids = [add(user, "a", "2027-03-12"), add(user, "b", "2027-03-11", rrule="FREQ=YEARLY")]
    args = {**wrong, "ids": ids + wrong.get("ids", [])}
    assert user.attempt("calendar.delete_event", args).status == "refused"
    assert len(agenda(user)) == 2
    assert user.call("calendar.delete_event", {"ids": ids})["count"] == 2
    assert agenda(user) == []
