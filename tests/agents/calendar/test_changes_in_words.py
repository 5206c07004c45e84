"""Each row is what is said, then the lines that leave the agenda and those that join it."""

import pytest

DENTIST = "Dentist 03-11T15:00 03-11T16:00"
ALARM = "Alarm 03-11T07:00"
YOGA = ["Yoga 03-15T19:00", "Yoga 03-22T19:00"]
REVIEW = "设计评审会 03-12T10:00 03-12T11:00"
ANA, BEN = "Call with Ana 03-16T10:00", "Call with Ben 03-16T15:00"


@pytest.fixture
def user(talk, add):
    user = talk()
    add(user, "Alarm", "2027-03-11T07:00", kind="reminder")
    add(user, "Yoga", "2027-03-15T19:00", rrule="FREQ=WEEKLY;BYDAY=MO;COUNT=2")
    add(user, "设计评审会", "2027-03-12T10:00", end="2027-03-12T11:00")
    add(user, "Call with Ana", "2027-03-16T10:00")
    add(user, "Call with Ben", "2027-03-16T15:00")
    user.say("Dentist tomorrow 3pm to 4pm")
    return user


@pytest.mark.parametrize(
    ("said", "gone", "new"),
    [
        ("make it 4pm", [DENTIST], ["Dentist 03-11T16:00 03-11T17:00"]),
        ("make it 10", [DENTIST], ["Dentist 03-11T10:00 03-11T11:00"]),
        ("no, 5pm not 3pm", [DENTIST], ["Dentist 03-11T17:00 03-11T18:00"]),
        ("不对，是4点", [DENTIST], ["Dentist 03-11T16:00 03-11T17:00"]),
        ("改到周五", [DENTIST], ["Dentist 03-12T15:00 03-12T16:00"]),
        ("push it back half an hour", [DENTIST], ["Dentist 03-11T15:30 03-11T16:30"]),
        ("make it an hour earlier", [DENTIST], ["Dentist 03-11T14:00 03-11T15:00"]),
        ("move the dentist to Saturday", [DENTIST], ["Dentist 03-13T15:00 03-13T16:00"]),
        ("move the dentist from 3 to 5", [DENTIST], ["Dentist 03-11T17:00 03-11T18:00"]),
        ("extend the dentist until 5pm", [DENTIST], ["Dentist 03-11T15:00 03-11T17:00"]),
        ("reschedule the dentist / friday 9am", [DENTIST], ["Dentist 03-12T09:00 03-12T10:00"]),
        ("rename the dentist to Dr Shah", [DENTIST], ["Dr Shah 03-11T15:00 03-11T16:00"]),
        ("change my alarm to 6:30", [ALARM], ["Alarm 03-11T06:30"]),
        ("把周五的会提前半小时", [REVIEW], ["设计评审会 03-12T09:30 03-12T10:30"]),
        ("评审改到下午两点", [REVIEW], ["设计评审会 03-12T14:00 03-12T15:00"]),
        ("move yoga to 8", YOGA, ["Yoga 03-15T20:00", "Yoga 03-22T20:00"]),
        ("make yoga every other week", YOGA[1:], ["Yoga 03-29T19:00"]),
        ("remind me to vote friday / 3pm", [], ["vote 03-12T15:00"]),
        ("move yoga to march 17", YOGA[:1], ["Yoga 03-17T19:00"]),
        ("move the call to 5pm / the Ben one", [BEN], ["Call with Ben 03-16T17:00"]),
        ("move the dentist to yesterday", [], []),
        ("cancel that", [DENTIST], []),
        ("the dentist is off", [DENTIST], []),
        ("turn off my 7am alarm", [ALARM], []),
        ("周五的会不开了", [REVIEW], []),
        ("评审不去了，取消吧", [REVIEW], []),
        ("cancel yoga", YOGA, []),
        ("cancel monday's yoga", YOGA[:1], []),
        ("skip yoga", YOGA[:1], []),
        ("cancel the call", [], []),
        ("cancel the call / the afternoon one", [BEN], []),
        ("cancel the call with Ana", [ANA], []),
        ("clear my calendar tomorrow", [], []),
        ("clear my calendar tomorrow / yes", [ALARM, DENTIST], []),
        ("cancel everything next week / yes", [YOGA[0], ANA, BEN], []),
        ("cancel everything next week except the call with Ana / yes", [YOGA[0], BEN], []),
        ("明天除了Dentist其他安排都取消 / 是", [ALARM], []),
        ("clear my calendar tomorrow except the unicorn / yes", [], []),
        ("clear my afternoon tomorrow", [DENTIST], []),
        ("remove my next event", [DENTIST], []),
        ("cancel yoga on march 15 and march 22", [], []),
        ("cancel yoga on march 15 and march 22 / yes", YOGA, []),
        ("cancel my meetings on monday", [], []),
        ("cancel yoga for the next two weeks / yes", YOGA, []),
        ("i won't be able to attend yoga next monday", YOGA[:1], []),
        ("cancel 🎂", [], []),
        ("cancel встреча", [], []),
        ("cancel the call with Carla", [], []),
        ("cancel tomorrow's meeting", [], []),
        ("don't cancel the dentist", [], []),
        ("is the dentist off?", [], []),
        ("no need to remind me about the dentist", [], []),
    ],
)
def test_changes(user, agenda, said, gone, new):
    before = agenda(user)
    for sentence in said.split(" / "):
        user.say(sentence)
    after = agenda(user)
    assert [line for line in before if line not in after] == gone
    assert [line for line in after if line not in before] == new


@pytest.mark.parametrize("text", ["remind me 30 minutes before", "提前半小时提醒我"])
def test_a_lead_time_said_afterwards(user, text):
    (step,) = user.say(text).steps
    assert (step.result["events"][0]["title"], step.result["lead_minutes"]) == ("Dentist", 30)


@pytest.mark.parametrize(
    ("todo", "text"),
    [
        ("todo: finish the slides", "done with the slides"),
        ("todo: buy stamps", "mark buy stamps as done"),
        ("todo: task three", "i finished task three"),
        ("待办：写周报", "周报写完了"),
    ],
)
def test_ticking_off(user, todo, text):
    user.say(todo)
    (step,) = user.say(text).steps
    assert step.result["events"][0]["done"]


@pytest.mark.parametrize(
    ("text", "title", "field", "value"),
    [
        ("remind me two hours before yoga", "Yoga", "lead_minutes", 120),
        ("设计评审会前一天提醒我", "设计评审会", "lead_minutes", 1440),
        ("change the location of yoga to 5 Elm Road", "Yoga", "location", "5 Elm Road"),
        ("把设计评审会的地点改成三楼", "设计评审会", "location", "三楼"),
    ],
)
def test_a_lead_time_or_a_place_for_a_named_entry(user, text, title, field, value):
    (changed,) = user.say(text).steps[0].result["events"]
    assert (changed["title"], changed[field]) == (title, value)


@pytest.mark.parametrize(
    ("asking", "deleting", "reopening"),
    [
        ("show done todos", "delete completed todos", "mark stamps as not done"),
        ("已完成的待办", "清除已完成的待办", "把stamps标为未完成"),
    ],
)
def test_done_todos_are_told_from_open_ones(talk, add, asking, deleting, reopening):
    user = talk()

    def titles(text):
        return [each["title"] for each in user.say(text).steps[0].result["events"]]

    add(user, "taxes", "2027-03-12", kind="todo")
    user.call("calendar.update_event", {"id": add(user, "stamps", kind="todo"), "done": True})
    assert titles(asking) == titles(deleting) == ["stamps"]
    user.say("undo")
    assert (titles(reopening), titles(asking)) == (["stamps"], [])


def test_a_habit_whose_title_has_no_verb_is_ticked_and_unticked(talk, add):
    user = talk()
    add(user, "vitamins", "2027-03-10T20:00", kind="reminder", rrule="FREQ=DAILY")
    for text, done in (("took my vitamins", True), ("untick vitamins", False)):
        user.say(text)
        (today,) = user.say("did I take my vitamins today?").steps[0].result["events"]
        assert today["done"] == done


def test_an_entry_that_does_not_exist_is_refused(user):
    step = user.read("cancel my haircut appointment")
    assert (step.tool, step.status) == ("calendar.delete_event", "refused")
