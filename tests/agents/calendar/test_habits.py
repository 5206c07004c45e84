import pytest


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
