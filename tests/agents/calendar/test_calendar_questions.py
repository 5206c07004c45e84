import pytest

FREE, LIST = "calendar.find_free_time", "calendar.list_events"


@pytest.mark.parametrize(
    ("text", "tool", "first", "last"),
    [
        ("what's on", LIST, "03-10", "03-10"),
        ("do I have anything tomorrow", LIST, "03-11", "03-11"),
        ("show my calendar for next week", LIST, "03-15", "03-21"),
        ("what was on my calendar on monday", LIST, "03-08", "03-08"),
        ("查一下周五的安排", LIST, "03-12", "03-12"),
        ("周一我开了哪些会", LIST, "03-08", "03-08"),
        ("周五之前有什么安排", LIST, "03-10", "03-12"),
        ("show me next wk", LIST, "03-15", "03-21"),
        ("what was my last appointment", LIST, "02-08", "03-10"),
        ("am I free on saturday", FREE, "03-13", "03-13"),
        ("明天下午有没有空", FREE, "03-11", "03-11"),
    ],
)
def test_periods(talk, text, tool, first, last):
    step = talk().read(text)
    assert (step.tool, step.args["from"], step.args["to"]) == (
        tool,
        f"2027-{first}",
        f"2027-{last}",
    )


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("when is the dentist?", ["Dentist"]),
        ("when's Ana's birthday", ["Ana's birthday"]),
        ("what's my next appointment", ["Dentist"]),
        ("which reminders are set", ["吃药"]),
        ("what's on my todo list", ["tax return", "buy stamps"]),
        ("吃药是几点", ["吃药"]),
        ("who is attending the dentist appointment", ["Dentist"]),
        ("what's on tomorrow, roughly", ["吃药", "Dentist", "buy stamps"]),
    ],
)
def test_what_is_found(talk, add, text, titles):
    user = talk()
    add(user, "Standup", "2027-03-10T09:00")
    add(user, "Dentist", "2027-03-11T15:00")
    add(user, "Ana's birthday", "2027-11-02")
    add(user, "吃药", "2027-03-11T08:00", kind="reminder", rrule="FREQ=DAILY")
    add(user, "tax return", "2027-03-01", kind="todo")
    add(user, "buy stamps", kind="todo")
    result = user.say(text).steps[0].result
    assert [each["title"] for each in result["events"] + result["todos"]] == titles


@pytest.mark.parametrize(("hour", "is_free"), [("3pm", False), ("7pm", True)])
def test_being_free_at_an_hour(talk, add, hour, is_free):
    user = talk()
    add(user, "Dentist", "2027-03-11T15:00")
    (step,) = user.say(f"am I free tomorrow at {hour}?").steps
    assert bool(step.result["slots"]) == is_free
    assert ("Dentist" in step.reply) != is_free


def test_a_question_about_the_world_is_not_the_calendars(talk):
    assert talk().read("when is the next solar eclipse?").tool != LIST
