"""It is Wednesday 2027-03-10 16:00. A row is "kind | title | start [end] [rrule]"."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

ENTRIES = {
    "en": {
        "Dentist Thursday at 3": "event | Dentist | 03-11T15:00",
        "remind me to call Sam at 5pm": "reminder | call Sam | 03-10T17:00",
        "in 20 minutes remind me to add salt": "reminder | add salt | 03-10T16:20",
        "Would you remind me on Friday about the rent?": "reminder | the rent | 03-12T09:00",
        "don't let me forget to book a van friday 8am": "reminder | book a van | 03-12T08:00",
        "remind me at 9pm to set an alarm": "reminder | set an alarm | 03-10T21:00",
        "remind me at 6pm to run for 30 minutes": "reminder | run for 30 minutes | 03-10T18:00",
        "remind me tomorrow at 9am about Friday's exam": "reminder | Friday's exam | 03-11T09:00",
        "set a rent reminder for friday 10am": "reminder | rent | 03-12T10:00",
        "set an alarm for 6:30": "reminder | Alarm | 03-11T06:30",
        "wake me up at 7 tomorrow": "reminder | Wake up | 03-11T07:00",
        "set a timer for 12 minutes": "reminder | Timer | 03-10T16:12",
        "todo: email Marcus about the decorator": "todo | email Marcus about the decorator |",
        "todo: prepare for Monday's meeting": "todo | prepare for Monday's meeting |",
        "add buy stamps to my todo list": "todo | buy stamps |",
        "I need to finish the slides by friday": "todo | finish the slides | 03-12",
        "email the landlord tomorrow": "todo | email the landlord | 03-11",
        "Thanksgiving dinner at 5pm": "event | Thanksgiving dinner | 11-25T17:00",
        "pay the $60 gas bill tomorrow": "todo | pay the $60 gas bill | 03-11",
        "I have a job interview next Tuesday at 2pm": "event | job interview | 03-16T14:00",
        "schedule a call with Noor friday 10am for 45 minutes": (
            "event | call with Noor | 03-12T10:00 03-12T10:45"
        ),
        "book a fitting with Ines monday at 3 for 40 minutes": (
            "event | fitting with Ines | 03-15T15:00 03-15T15:40"
        ),
        "put Mom's birthday on the calendar for June 9": "event | Mom's birthday | 06-09",
        "conference in Austin sept 8 to 10": "event | conference in Austin | 09-08 09-10",
        "dentist tomorrow 3pm, no, 4pm": "event | dentist | 03-11T16:00",
        "remind me at 5 to call Sam, no make it 6": "reminder | call Sam | 03-10T18:00",
        "she said the exam is friday at 3": "event | the exam | 03-12T15:00",
        "standup every weekday at 9:15am": (
            "event | standup | 03-11T09:15 FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"
        ),
    },
    "zh": {
        "晚上9点提醒我吃药": "reminder | 吃药 | 03-10T21:00",
        "周六10点整理衣柜": "event | 整理衣柜 | 03-13T10:00",
        "明天7点早读": "event | 早读 | 03-11T07:00",
        "20分钟后提醒我关火": "reminder | 关火 | 03-10T16:20",
        "提醒我明天上午十点有个会": "reminder | 有个会 | 03-11T10:00",
        "待办：买一点水果": "todo | 买一点水果 |",
        "后天上午十点讨论明年预算": "event | 讨论明年预算 | 03-12T10:00",
        "每周一周三晚上7点游泳": "event | 游泳 | 03-10T19:00 FREQ=WEEKLY;BYDAY=MO,WE",
        "帮我设一个明早八点吃药的提醒": "reminder | 吃药 | 03-11T08:00",
        "定个明早七点的闹钟": "reminder | 闹钟 | 03-11T07:00",
        "明天3点开会，哦不对是4点": "event | 开会 | 03-11T16:00",
        "明天3点提醒我把会议改成4点": "reminder | 把会议改成4点 | 03-11T15:00",
        "明早八点提星我买菜": "reminder | 买菜 | 03-11T08:00",
        "把五月二十号标记为结婚纪念日": "event | 结婚纪念日 | 05-20",
        "倒计时十分钟": "reminder | 计时 | 03-10T16:10",
        "把妈妈的生日六月九号加到日历里": "event | 妈妈的生日 | 06-09",
        "周五下午两点到四点跟Anna开会": "event | 跟Anna开会 | 03-12T14:00 03-12T16:00",
        "周五上午10点双11复盘会": "event | 双11复盘会 | 03-12T10:00",
        "明天下午3点开国庆筹备会": "event | 开国庆筹备会 | 03-11T15:00",
        "5点跟主管 1v1": "event | 跟主管 1v1 | 03-10T17:00",
        "明天要交3000房租": "todo | 交3000房租 | 03-11",
        "明天上午10点前端评审": "event | 前端评审 | 03-11T10:00",
    },
}


def row(step):
    args = step.args
    times = " ".join(filter(None, (args["start"], args["end"], args["rrule"])))
    return f"{args['kind']} | {args['title']} | {times}".replace("2027-", "").strip()


def rows(user, text):
    steps = user.say(text, dry_run=True).steps
    assert {(step.tool, step.status) for step in steps} == {("calendar.create_event", "planned")}
    return [row(step) for step in steps]


@pytest.mark.parametrize("language", ENTRIES)
def test_entries(talk, language):
    user = talk(language)
    assert {text: rows(user, text) for text in ENTRIES[language]} == {
        text: [expected] for text, expected in ENTRIES[language].items()
    }


def test_several_times_give_several_entries(talk):
    assert rows(talk("zh"), "明天8点和20点提醒我吃药") == [
        "reminder | 吃药 | 03-11T08:00",
        "reminder | 吃药 | 03-11T20:00",
    ]


def test_a_daily_reminder_at_two_hours_rings_at_both(talk, agenda):
    user = talk("zh")
    user.say("每天8点和20点提醒我吃药")
    assert agenda(user, "2027-03-12", "2027-03-12") == ["吃药 03-12T08:00", "吃药 03-12T20:00"]


@pytest.mark.parametrize(
    ("text", "second"),
    [
        ("review friday at 2pm, remind me at 1pm to print it", "print it | 03-12T13:00"),
        ("周五下午两点开会，下午一点提醒我带电脑", "带电脑 | 03-12T13:00"),
    ],
)
def test_a_clause_shares_the_day_before_it(talk, text, second):
    assert rows(talk(), text)[1] == f"reminder | {second}"


def test_a_reminder_does_not_guess_its_time_from_the_clause_before(talk):
    steps = talk().say("review friday at 2pm, remind me to buy stamps").steps
    assert [step.status for step in steps] == ["done", "question"]


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("明天下午3点开会，提前10分钟提醒我", 10),
        ("dentist tomorrow 3pm, remind me an hour before", 60),
        ("dentist tomorrow 3pm, remind me at 2:30", 30),
    ],
)
def test_lead_times(talk, text, minutes):
    args = talk().read(text).args
    assert (args["start"], args["lead_minutes"]) == ("2027-03-11T15:00", minutes)


def test_tomorrow_in_the_small_hours_offers_the_other_day(talk):
    step = talk().read("dentist tomorrow at 3pm", now="2027-03-10T01:00")
    assert step.args["start"] == "2027-03-10T15:00"
    assert "If you meant" in step.reply


@pytest.mark.parametrize(
    ("text", "answer", "entry"),
    [
        ("remind me to call the bank", "friday at 10am", "call the bank 03-12T10:00"),
        ("remind me at 6pm", "feed the cat", "feed the cat 03-10T18:00"),
        ("remind me today at 9am to stretch", "5pm", "stretch 03-10T17:00"),
        ("remind me today at 9am to stretch", "tomorrow", "stretch 03-11T09:00"),
        ("remind me today to stretch", "5", "stretch 03-10T17:00"),
        ("dentist february 30 at 2pm", "march 30", "dentist 03-30T14:00"),
        ("plan a meeting with Noor next week", "march 16 at 2pm", "meeting with Noor 03-16T14:00"),
        ("提醒我交电费", "明晚八点", "交电费 03-11T20:00"),
        ("set a timer", "10 minutes", "Timer 03-10T16:10"),
    ],
)
def test_what_is_missing_is_asked_for(talk, agenda, text, answer, entry):
    user = talk()
    assert user.say(text).steps[0].status == "question"
    user.say(answer)
    assert agenda(user) == [entry]


def test_a_question_about_a_past_moment_holds_that_moment(talk):
    step = talk().read("remind me to call Sam yesterday at 3pm")
    assert (step.status, step.args["start"]) == ("question", "2027-03-09T15:00")


def test_other_talk_is_not_scheduled(talk):
    user = talk()
    for text in [
        "lunch 12",
        "dinner last night 45",
        "coffee monday 5",
        "昨天打车23",
        "周五打车23",
        "周五买菜30",
        "今天交房租3000",
        "the party is now on saturday instead",
        "weather tomorrow",
        "the meeting at 3 was awful",
        "I might go to the gym tomorrow",
        "don't remind me at 5",
        "so tired today",
        "明天好冷",
        "今天开了三个会",
        "明天不用开会",
    ]:
        steps = user.say(text, dry_run=True).steps
        assert "calendar.create_event" not in [step.tool for step in steps], text


PIECES = ["remind me", "move", "cancel", "to", "it", "3", "friday", "at 5pm", "every day", "all"]
PIECES += ["提醒我", "改到", "取消", "明天", "半小时", "提前", "的", "，", "review", "done", '"']
PIECES += ["except", "before", "location", "not done", "除了", "前一天"]


def test_no_jumble_of_calendar_words_fails(talk):
    user = talk()
    user.say("review friday 2pm to 3pm")

    @settings(derandomize=True, deadline=None, max_examples=80)
    @given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map(" ".join))
    def never_fails(text):
        assert "failed" not in [step.status for step in user.say(text, dry_run=True).steps]

    never_fails()
