import pytest

from retinue.reminders.bell import ring_due
from retinue.reminders.overdue import overdue
from tests.app.reminders.test_ringing import add, rung_at

DONE, SNOOZE = range(2)


def waiting(user):
    return [notice.body for notice in overdue(user.hub)]


def test_a_reminder_waits_until_it_is_done_and_undo_brings_it_back(talk):
    user = talk()
    add(user, "2027-03-11T10:00", kind="reminder")
    assert waiting(user) == []
    (notice,) = rung_at(user, "2027-03-11T10:00")
    notice.dismissed()
    user = talk(home=user.hub.home)
    assert rung_at(user, "2027-05-01T10:00") == []
    assert waiting(user) == ["Thu 11 Mar 10:00"]
    overdue(user.hub)[0].actions[DONE].act()
    assert waiting(user) == []
    user.call("hub.undo")
    assert len(waiting(user)) == 1


def test_done_ticks_one_occurrence_of_a_repeat(talk):
    user = talk()
    add(user, "2027-03-11T10:00", kind="reminder", rrule="FREQ=DAILY")
    rung_at(user, "2027-03-11T10:00")[0].actions[DONE].act()
    assert waiting(user) == []
    assert len(rung_at(user, "2027-03-12T10:00") + rung_at(user, "2027-03-13T10:00")) == 2
    assert waiting(user) == ["today, Sat 13 Mar 10:00"]


@pytest.mark.parametrize("kind", ["reminder", "event"])
@pytest.mark.parametrize("then", ["2027-03-11T10:10", "2027-04-01T00:00", "2027-03-11T07:00"])
def test_a_snoozed_one_comes_back_once_whatever_the_clock_does(talk, kind, then):
    user = talk()
    add(user, "2027-03-11T10:00", kind=kind)
    rung_at(user, "2027-03-11T10:00")[0].actions[SNOOZE].act()
    user = talk(home=user.hub.home)
    assert rung_at(user, "2027-03-11T10:09") == waiting(user) == []
    assert ring_due(user.hub, pytest.fail) == user.clock.now.replace(minute=10)
    assert "snoozed" in rung_at(user, then)[0].body
    assert rung_at(user, "2027-04-02T00:00") == []


@pytest.mark.parametrize(
    ("tool", "args"),
    [
        ("delete_event", {}),
        ("update_event", {"done": True}),
        ("update_event", {"shift_minutes": 600}),
    ],
)
def test_acting_in_the_calendar_ends_the_wait_and_the_snooze(talk, tool, args):
    user = talk()
    entry = add(user, "2027-03-11T10:00", kind="todo")
    rung_at(user, "2027-03-11T10:00")[0].actions[SNOOZE].act()
    user.call(f"calendar.{tool}", {"id": entry, **args})
    assert rung_at(user, "2027-03-11T10:30") == waiting(user) == []


def test_an_event_waits_only_until_it_is_over(talk):
    user = talk()
    add(user, "2027-03-11T10:00", end="2027-03-11T10:30")
    rung_at(user, "2027-03-11T09:45")
    assert len(waiting(user)) == 1
    user.clock.set("2027-03-11T10:30")
    assert waiting(user) == []


@pytest.mark.parametrize("back_to", ["2027-03-13T07:00", "2027-03-11T07:00"])
def test_a_clock_that_is_set_back_repeats_nothing(talk, back_to):
    user = talk()
    add(user, "2027-03-11T10:00", kind="reminder", rrule="FREQ=DAILY")
    days = [f"2027-03-{day}T10:00" for day in (11, 12, 13)]
    assert [len(rung_at(user, day)) for day in days] == [1, 1, 1]
    again = [back_to, *(day for day in days if day > back_to)]
    assert not any(rung_at(user, moment) for moment in again)
    assert len(rung_at(user, "2027-03-14T10:00")) == 1


def test_what_a_summary_counted_is_not_caught_up_on_again(talk):
    user = talk()
    add(user, "2027-03-11T10:00", kind="reminder", rrule="FREQ=DAILY")
    assert "4 times" in rung_at(user, "2027-03-14T12:00")[0].body
    assert rung_at(user, "2027-03-11T12:00") == []
    assert len(rung_at(user, "2027-03-12T10:00")) == 1


def test_one_moved_after_the_clock_was_set_back_rings_at_its_new_time(talk):
    user = talk()
    entry = add(user, "2027-03-10T16:30", kind="reminder")
    rung_at(user, "2027-03-10T16:30")
    user.clock.set("2027-03-10T12:00")
    user.call("calendar.update_event", {"id": entry, "start": "2027-03-10T13:00"})
    assert len(rung_at(user, "2027-03-10T13:00")) == 1


def test_mondays_keep_their_hour_across_daylight_saving(talk):
    user = talk()
    user.clock.set("2027-03-07T12:00")
    user.say("remind me every monday at 8:15am to take the bins out")
    for monday in ("2027-03-08", "2027-03-15"):
        assert rung_at(user, f"{monday}T08:14") == []
        assert len(rung_at(user, f"{monday}T08:15")) == 1


def test_a_floating_time_travels_with_the_user(talk):
    user = talk()
    add(user, "2027-03-11T08:00", kind="reminder", floating=True)
    user.call("hub.set_preference", {"zone": "America/Los_Angeles"})
    assert rung_at(user, "2027-03-11T10:59") == []
    assert len(rung_at(user, "2027-03-11T11:00")) == 1


def test_a_reminder_rings_however_late_and_leaves_the_list_after_a_month_of_use(talk):
    user, rung = talk("en"), []
    user.say("remind me tomorrow at 9am to call Sam")
    user.say("remind me on june 1 at 9am to renew the lease")
    for moment in ("2027-03-11T09:00", "2028-01-01T09:00"):
        user.clock.set(moment)
        ring_due(user.hub, rung.append)
    assert [notice.title for notice in rung] == ["call Sam", "renew the lease"]
    assert len(overdue(user.hub)) == 2
    user.clock.set("2028-01-03T09:00")
    assert overdue(user.hub) == []
