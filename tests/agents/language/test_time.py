"""Unless a case says otherwise, it is Wednesday 10 March 2027, 16:00 in Shanghai."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from retinue_agents.language.text import without
from retinue_agents.language.time import Viewpoint, read_time, time_spans


def read(text, direction="future", now="2027-03-10 16:00", zone="Asia/Shanghai", **habits):
    moment = datetime.fromisoformat(now).replace(tzinfo=ZoneInfo(zone))
    return read_time(text, Viewpoint(moment, **habits), direction)


def brief(reading):
    """Each time as "03-12 15:00..03-12 16:00 RULE", with the year only if it is not 2027."""

    def one(when):
        if when.start:
            ends = [f"{moment:%Y-%m-%d %H:%M}" for moment in (when.start, when.end) if moment]
        else:
            ends = sorted({str(when.days.first), str(when.days.last)})
        return f"{'..'.join(ends)} {when.rrule or ''}".strip().replace("2027-", "")

    return " | ".join(map(one, reading.whens))


def table(rows):
    """Lines of "text; text => expected"."""
    lines = [line.strip().split(" => ") for line in rows.strip().splitlines()]
    return [(text, expected) for texts, expected in lines for text in texts.split("; ")]


DAYS = """
    tmrw; tommorow; tomorow; 明天; 明儿; thurs; thrusday; 礼拜四; 周4 => 03-11
    the day after tomorrow; 后天; fri; this friday; 周五; the 12th; 12号; 禮拜五 => 03-12
    next friday; friday of next week; 下周五; 下个星期五; a week on friday; friday 19 => 03-19
    the friday after next; 下下周五; 3 fridays from now; 两周后的周五 => 03-26
    this monday; in 3 business days; 3个工作日后; 月中 => 03-15
    apr 6; 6 April; april the sixth; 4/6; 2027-04-06; 6/apr/27; 4.6号; 四月六号; ４月６日 => 04-06
    6th of next month; 下个月6号; tuesday, april 6; 4月6日（周二）; 下月第一个周二 => 04-06
    27/4; april twenty-seventh; last tuesday of april; 4月最后一个周二 => 04-27
    jan 8; 明年1月8号; 8 jan 2028; 28年1月8日; 二零二八年一月八日 => 2028-01-08
    eom; end of the month; 月底; 本月最后一天; in 3 weeks; 三周后 => 03-31
    end of the week; eow => 03-12
    half a year from now; 半年后 => 09-10
    去年的今天; a year ago => 2026-03-10
    christmas; 圣诞节; 2 days after dec 23 => 12-25
    thanksgiving 2028; 明年感恩节 => 2028-11-23
    mother's day; 母亲节 => 05-09
    july 4 2000 => 2000-07-04
    三年后的今天 => 2030-03-10
    good friday => 03-26
    清明节 => 04-05
    palm sunday; 春分 => 03-21
    10月1日后; 国庆节 => 10-01
    国庆节后第一天 => 10-02
    this time next week; 下周这个时候 => 03-17 16:00
    twenty to noon; 20 minutes before noon => 03-11 11:40
    中秋; 农历八月十五 => 09-15
    除夕; 春节前一天 => 2028-01-25
    腊月廿三 => 2028-01-19
    mon and wed => 03-15 | 03-10
    下周一三五 => 03-15 | 03-17 | 03-19
    4月5号和8号 => 04-05 | 04-08
"""

PERIODS = """
    this week; 本周 => 03-08..03-14
    next week; 下礼拜; the week of the 17th; week 11 => 03-15..03-21
    the week after next; 下下周 => 03-22..03-28
    wknd; this weekend; 周末 => 03-13..03-14
    last weekend of may; 5月最后一个周末 => 05-29..05-30
    Q2; next quarter; 二季度; april to june; 4到6月 => 04-01..06-30
    上半年; first half of 2027; H1 => 01-01..06-30
    late april; 4月下旬 => 04-21..04-30
    next 3 days; 未来三天 => 03-11..03-13
    within 3 days; 三天内 => 03-10..03-12
    last 3 weeks; 过去三周 => 02-17..03-09
    这两天; 今明两天 => 03-10..03-11
    查看上一个月; 查下2027年2月 => 02-01..02-28
    rest of the month => 03-10..03-31
    may 4-9; 4 to 9 may; between the 4th and 9th of may; 5/4-5/9 => 05-04..05-09
    5月4到9号; 5.4到5.9 => 05-04..05-09
    dec 29 to jan 2; 12月29日至1月2日; dec 29 - jan 2 2028 => 12-29..2028-01-02
    monday to wednesday; 下周一到周三; 3 days starting monday; 周一起连续3天 => 03-15..03-17
    away until saturday => 03-10..03-13
"""

MOMENTS = """
    at 5; 5点; 17:00; 5p; eod; in an hour; 一小时后; 过60分钟 => 03-10 17:00
    at 9; 晚上9点; 9 tonight; tonite @ 9; 今晚九点; 21h => 03-10 21:00
    at 3; 下午三点; 3 p.m.; tomorrow 3; 明天15点; 3 => 03-11 15:00
    at 12; noon; 中午12点 => 03-11 12:00
    midnight; 今晚12点; 24点; 零点; 12 in the morning => 03-11 00:00
    tonight at 1; 今晚凌晨1点 => 03-11 01:00
    tomorrow at 9; 明早9点; 09:00; 9 in the morning => 03-11 09:00
    tmrw 1030; half past ten tomorrow; 明天十点半; tomorrow ten thirty => 03-11 10:30
    quarter to five; 差一刻五点; 四点三刻; in 3/4 hour => 03-10 16:45
    in an hour and a half; 一个半小时后; in 1h30; in 1.5 hrs; 1小时30分钟后 => 03-10 17:30
    dentist tue 3.30pm; 周二下午3:30; 2027-03-16T15:30 => 03-16 15:30
    friday 7; 周五7点 => 03-12 07:00
    wednesday 9am; 周三上午9点 => 03-17 09:00
    today 9am; march 10 9am => 03-10 09:00
    friday 2-4; 2 to 4pm on friday; 周五下午2到4点; fri between 2 and 4 => 03-12 14:00..03-12 16:00
    friday 11-2; 周五11点到下午2点 => 03-12 11:00..03-12 14:00
    tonight 10 til 2am; 今晚10点到凌晨2点 => 03-10 22:00..03-11 02:00
    fri 6pm to sun noon; 周五下午6点到周日中午12点 => 03-12 18:00..03-14 12:00
    friday at 3pm PT; 美西时间周五下午3点 => 03-13 07:00
    tomorrow 9am utc+2 => 03-11 15:00
    dinner friday at 7; 周五晚饭7点; friday night 7 => 03-12 19:00
    wake me at 6; 6点起床; set an alarm for 6 => 03-11 06:00
    remind me tomorrow at 10 to book dinner => 03-11 10:00
"""

REPEATS = """
    daily at 8; 每天8点; every morning at 8 => 03-11 08:00 FREQ=DAILY
    每天8点和20点提醒我吃药 => 03-11 08:00 FREQ=DAILY | 03-10 20:00 FREQ=DAILY
    twice a day at 8 and 20 => 03-11 08:00 FREQ=DAILY | 03-10 20:00 FREQ=DAILY
    每周一周三晚上7点游泳; mondays and wednesdays 7pm => 03-10 19:00 FREQ=WEEKLY;BYDAY=MO,WE
    每周二四; tue/thu weekly; 每周二、四 => 03-11 FREQ=WEEKLY;BYDAY=TU,TH
    weekdays 9am; 工作日每天9点; 每天9点 除了周末 => 03-11 09:00 FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR
    every other friday; 隔周五 => 03-12 FREQ=WEEKLY;INTERVAL=2;BYDAY=FR
    每两周的周五; biweekly on fridays => 03-12 FREQ=WEEKLY;INTERVAL=2;BYDAY=FR
    every other friday starting the 19th => 03-19 FREQ=WEEKLY;INTERVAL=2;BYDAY=FR
    每周一次; once a week => 03-10 FREQ=WEEKLY
    每隔一天; every other day => 03-10 FREQ=DAILY;INTERVAL=2
    every 30 min; 每半小时 => 03-10 16:30 FREQ=MINUTELY;INTERVAL=30
    monthly on the 31st; 每月底; last day of each month => 03-31 FREQ=MONTHLY;BYMONTHDAY=-1
    每月1号和15号; the 1st and 15th of every month => 03-15 FREQ=MONTHLY;BYMONTHDAY=1,15
    每月第二个周一; second monday of every month => 04-12 FREQ=MONTHLY;BYDAY=2MO
    每月最后一个工作日 => 03-31 FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1
    每季度末 => 03-31 FREQ=MONTHLY;INTERVAL=3;BYMONTHDAY=-1
    每年2月2号; feb 2 every year => 2028-02-02 FREQ=YEARLY
    每年母亲节 => 05-09 FREQ=YEARLY;BYMONTH=5;BYDAY=2SU
    fridays for 4 weeks; 每周五 共4次; every friday 4 times => 03-12 FREQ=WEEKLY;BYDAY=FR;COUNT=4
    every day at 8 until june 30; 每天8点 到6月底 => 03-11 08:00 FREQ=DAILY;UNTIL=20270630T235959
    the next 4 fridays => 03-12 FREQ=WEEKLY;BYDAY=FR;COUNT=4
    every day next week => 03-15 FREQ=DAILY;UNTIL=20270321T235959
    每周一8点和周五9点 => 03-15 08:00 FREQ=WEEKLY;BYDAY=MO | 03-12 09:00 FREQ=WEEKLY;BYDAY=FR
"""

SENTENCES = """
    tomorrow call Sam at 3; at 3 call Sam tomorrow; Q3 planning tomorrow at 3 => 03-11 15:00
    周五 和老王吃饭 7点 => 03-12 19:00
    查一下周五的安排; pay 500 friday; friday 3 interviews; 周五二面 => 03-12
    next week dentist on friday at 3 => 03-19 15:00
    后天上午十点讨论明年预算 => 03-12 10:00 | 2028-01-01..2028-12-31
    remind me tomorrow about the 3pm meeting => 03-11 | 03-11 15:00
    remind me at 5 to prep for tomorrow's talk; 5点提醒我准备明天的材料 => 03-10 17:00 | 03-11
    move Friday's review to 5pm => 03-12 | 03-10 17:00
    把周五的会改到下午5点; push fridays call to 5 => 03-12 | 03-10 17:00
    move the review from friday to monday => 03-12 | 03-15
    buy christmas gifts at 5 => 03-10 17:00
"""

LOOKING_BACK = """
    friday; last friday; 周五; fridays taxi 20; the 5th; friday 45 dinner; march 5 $20 => 03-05
    lunch yesterday 12; 昨天35; 1 day ago => 03-09
    last 7 days; 最近一周; the past week => 03-04..03-10
    december; last december; 去年12月; rent december 2000 => 2026-12-01..2026-12-31
    this weekend; 上周末 => 03-06..03-07
    since january; ytd; 今年以来 => 01-01..03-10
    at 9 => 03-10 09:00
"""


@pytest.mark.parametrize(
    ("text", "expected"),
    [case for rows in (DAYS, PERIODS, MOMENTS, REPEATS, SENTENCES) for case in table(rows)],
)
def test_looking_ahead(text, expected):
    reading = read(text)
    assert (brief(reading), reading.problem) == (expected, None)


@pytest.mark.parametrize(("text", "expected"), table(LOOKING_BACK))
def test_looking_back(text, expected):
    assert brief(read(text, "past")) == expected


NOT_TIME = """
    记一下午饭35; cap shopping at 200 a month
    todo: email Marcus about the decorator; 待办：买一点水果; 便宜一点; lunch 12.50
    午饭35; coffee 4.50
    3.5折; 三点五折; 2个点; 3号线; 5号楼; room 204; may I; we sat down; sun screen; a second opinion
    周报; 月报; 年终奖; 7-11; 1/2 cup sugar; call 555-1234; 1on1 with Sam; upgrade to 3.12; 第二天
    wait a minute; the 3rd floor; lunch with April; gym 40 a week; monthly report; 每人35; 十分感谢
"""


@pytest.mark.parametrize("text", NOT_TIME.strip().replace("\n    ", "; ").split("; "))
def test_lookalikes_are_left_alone(text):
    assert time_spans(text) == read(text).spans == read(text, "past").spans == ()


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("lunch yesterday 12", "lunch 12"),
        ("friday 7 dinner", "7 dinner"),
        ("coffee 5 this morning", "coffee 5"),
        ("3 tickets at 15", "3 tickets at 15"),
        ("parking for 2 hours 20", "parking 20"),
        ("3月5日 35", "35"),
        ("5号房租3000", "房租3000"),
    ],
)
def test_amounts_are_left_to_the_money_reader(text, left):
    assert without(text, time_spans(text)) == without(text, read(text, "past").spans) == left


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("后天上午十点讨论明年预算", "讨论明年预算"),
        ("remind me tomorrow at 11 about the 3pm meeting", "remind me about the 3pm meeting"),
        ("check in on friday by noon", "check in"),
        ("movie night friday at 8", "movie night"),
        ("在明天下午3点的时候开会", "开会"),
        ("明天14:30 人事面试", "人事面试"),
        ("Ｄｅｎｔｉｓｔ ３ＰＭ", "Ｄｅｎｔｉｓｔ"),
    ],
)
def test_the_first_time_leaves_a_clean_title(text, title):
    assert without(text, read(text).whens[0].spans) == title


@pytest.mark.parametrize(
    ("text", "problem", "words"),
    [
        ("dentist feb 30", "no_such_day", "feb 30"),
        ("13月5号体检", "no_such_day", "13月5号"),
        ("feb 29 2027", "no_such_day", "feb 29 2027"),
        ("in 9999 decades", "no_such_day", "in 9999 decades"),
        ("25点开会", "no_such_time", "25点"),
        ("call at 3:75", "no_such_time", "at 3:75"),
        ("上午15点", "contradiction", "上午15点"),
        ("gym friday march 11", "contradiction", "friday march 11"),
        ("过几天交表", "unread", "过几天"),
        ("pills twice a day", "unread", "twice a day"),
        ("每周初一上香", "unread", "每周初一"),
    ],
)
def test_problems_name_their_words(text, problem, words):
    reading = read(text)
    assert (reading.problem, reading.problem_span.of(text)) == (problem, words)
    assert reading.problem_span in time_spans(text)


@pytest.mark.parametrize(
    ("text", "first", "rule"),
    [
        ("每年农历八月十五", "2027-09-15", "FREQ=YEARLY;RSCALE=CHINESE;BYMONTH=8;BYMONTHDAY=15"),
        ("农历每年腊月三十", "2028-01-25", "FREQ=YEARLY;RSCALE=CHINESE;BYMONTH=12;BYMONTHDAY=30"),
        ("每月初一", "2027-04-07", "FREQ=MONTHLY;RSCALE=CHINESE;BYMONTHDAY=1"),
        ("每逢初一十五", "2027-03-22", "FREQ=MONTHLY;RSCALE=CHINESE;BYMONTHDAY=1,15"),
    ],
)
def test_a_lunar_repeat_has_a_rule(text, first, rule):
    (when,) = read(text).whens
    assert (str(when.days.first), when.rrule) == (first, rule)


@pytest.mark.parametrize(
    ("text", "duration", "lead"),
    [
        ("call at 3 for 45 min", 45, None),
        ("review at 2pm 30m", 30, None),
        ("2-hour workshop friday", 120, None),
        ("明天3点开会 一个半小时 提前15分钟提醒", 90, 15),
        ("friday 3pm, remind me half an hour before", None, 30),
        ("fridays 3pm for 6 weeks", None, None),
    ],
)
def test_durations_and_lead_times(text, duration, lead):
    reading = read(text)
    expected = [minutes and timedelta(minutes=minutes) for minutes in (duration, lead)]
    assert [reading.duration, reading.lead] == expected
    assert len(reading.whens) == 1


def test_tomorrow_in_the_small_hours_is_the_coming_day():
    (when,) = read("tomorrow at 2", now="2027-03-10 00:30").whens
    assert (when.start.date(), when.other_day) == (date(2027, 3, 10), date(2027, 3, 11))
    assert brief(read("后天", now="2027-03-10 00:30")) == "03-12"
    assert brief(read("tonight at 2", now="2027-03-10 00:30")) == "03-10 02:00"
    assert brief(read("tomorrow", now="2027-03-10 04:00")) == "03-11"


def test_the_users_habits_settle_weeks_and_figures():
    assert brief(read("next week", week_start=6)) == "03-14..03-20"
    assert brief(read("weekend", now="2027-03-14 09:00", week_start=6)) == "03-13..03-14"
    assert brief(read("4/6", month_first=False)) == "06-04"


def test_daylight_saving_keeps_the_hour_of_days_but_not_of_hours():
    eve = {"now": "2027-03-13 12:00", "zone": "America/New_York"}
    assert brief(read("in 24 hours", **eve)) == "03-14 13:00"
    assert brief(read("in 1 day 2 hours", **eve)) == "03-14 14:00"
    assert brief(read("mondays 08:15", **eve)) == "03-15 08:15 FREQ=WEEKLY;BYDAY=MO"


def test_a_when_says_how_much_was_assumed():
    (rough,), (open_hour,) = read("明天上午").whens, read("at 8").whens
    assert (rough.rough, rough.names_day, rough.open_half) == (True, True, False)
    assert (open_hour.rough, open_hour.names_day, open_hour.open_half) == (False, False, True)
    assert read("工作日9点").whens[0].workdays
    assert read("3pm PT").whens[0].zone == "America/Los_Angeles"


@pytest.mark.parametrize(("hour", "half", "clock"), [(8, "pm", 20), (6, "am", 6), (3, "am", 15)])
def test_a_caller_can_settle_the_half_of_the_day(hour, half, clock):
    viewpoint = Viewpoint(datetime(2027, 3, 10, 5, tzinfo=ZoneInfo("UTC")))
    reading = read_time(f"move it to {hour}", viewpoint, "future", half_hint=half)
    assert reading.whens[0].clock == time(clock)
