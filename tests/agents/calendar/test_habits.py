import pytest

from retinue.reminders.bell import ring_due


def at(user, moment, sentence):
    user.clock.set(moment)
    (step,) = user.say(sentence).steps
    return step


@pytest.mark.parametrize("sentence", ["took my vitamins", "done with the vitamins"])
def test_a_tick_after_the_ring_is_for_today_and_tomorrow_still_rings(talk, sentence):
    user = talk("en")
    user.say("remind me to take vitamins every day at 8:30am")
    step = at(user, "2027-03-11T09:00", sentence)
    assert (step.args["occurrence"], step.args["done"]) == ("2027-03-11T08:30", True)


@pytest.mark.parametrize(("today", "ticked"), [("04-03", "04-01"), ("04-29", "05-01")])
def test_between_occurrences_the_nearer_one_is_ticked(talk, today, ticked):
    user = talk("en")
    user.say("remind me on the 1st of every month at 9am to descale the kettle")
    step = at(user, f"2027-{today}T12:00", "done with the kettle")
    assert step.args["occurrence"] == f"2027-{ticked}T09:00"


@pytest.mark.parametrize(("now", "ticked"), [("09:00", "08:00"), ("20:05", "20:00")])
def test_of_two_doses_the_latest_is_ticked(talk, now, ticked):
    user = talk("zh")
    user.say("每天8点和20点提醒我吃药")
    assert at(user, f"2027-03-11T{now}", "药吃过了").args["occurrence"].endswith(ticked)


@pytest.mark.parametrize(
    "sentence",
    ["ordered vitamins", "took the bus", "took vitamins yesterday", "I haven't taken my vitamins"],
)
def test_another_deed_ticks_nothing(talk, sentence):
    user = talk("en")
    user.say("remind me to take vitamins every day at 8:30am")
    assert at(user, "2027-03-11T09:00", sentence).tool != "calendar.update_event"


def test_how_often_counts_up_to_today(talk):
    user = talk("en")
    user.say("gym mondays and wednesdays 6pm")
    step = at(user, "2027-03-20T09:00", "how many times did I go to the gym this month")
    assert (step.tool, step.result["count"]) == ("calendar.list_events", 3)


def rung_at(user, moment):
    user.clock.set(moment)
    ring_due(user.hub, (notices := []).append)
    return [notice.title for notice in notices]


@pytest.mark.parametrize("repeat", ["every day", "tomorrow"])
@pytest.mark.parametrize(
    ("sentence", "again"),
    [
        ("snooze", "09:15"),
        ("snooze for 20 minutes", "09:25"),
        ("remind me again in an hour", "10:05"),
        ("半小时后再提醒我", "09:35"),
        ("稍后提醒", "09:15"),
    ],
)
def test_a_sentence_snoozes_what_has_just_rung(talk, repeat, sentence, again):
    user = talk("en")
    user.say(f"remind me {repeat} at 9am to stretch")
    assert rung_at(user, "2027-03-11T09:00") == ["stretch"]
    assert at(user, "2027-03-11T09:05", sentence).args["start"] == f"2027-03-11T{again}"
    assert rung_at(user, f"2027-03-11T{again}") == ["stretch"]
    assert at(user, f"2027-03-11T{again}", "done").args["done"]
    assert rung_at(user, "2027-03-12T09:00") == ["stretch"] * (repeat == "every day")


def test_snooze_never_moves_a_meeting(talk):
    user = talk("en")
    user.say("team meeting tomorrow at 9am")
    assert rung_at(user, "2027-03-11T08:45") == ["team meeting"]
    assert at(user, "2027-03-11T08:46", "snooze").tool != "calendar.update_event"


def test_what_is_left_omits_what_is_over(talk):
    user = talk("en")
    user.say("standup tomorrow at 9am")
    user.say("dentist tomorrow at 4pm")
    assert at(user, "2027-03-11T12:00", "what's left today").result["count"] == 1


def test_a_wish_for_quiet_is_no_event(talk):
    assert talk("zh").read("晚上9点以后别打扰我").tool != "calendar.create_event"
