"""Whole phrases, with the small words that belong to them.

A Phrase is time wherever it stands. The Loose kinds are time only in the right company, which
`company.py` judges.
"""

from retinue_agents.language.time.chart import Rule
from retinue_agents.language.time.clocks import Clock, DayPart, Hours
from retinue_agents.language.time.days import DayOfMonth, Days, Relative, Weekday, Year
from retinue_agents.language.time.grammar.clocks import meridiem_part
from retinue_agents.language.time.grammar.numerals import same
from retinue_agents.language.time.grammar.periods import inside
from retinue_agents.language.time.lengths import DAYS, Length, Unit
from retinue_agents.language.time.relations import Agreed, Range, Rolling
from retinue_agents.language.time.repeats import Repeat
from retinue_agents.language.time.slots import Slots

_UNREAD = Slots(unread=True)


def _days(*days: Days) -> Slots:
    return Slots(days=days)


def _hours(hours: Hours) -> Slots:
    return Slots(hours=(hours,))


def _clock(clock: Clock) -> Slots:
    return _hours(Hours(clock))


def _on(days: tuple[Days, ...]) -> Slots | None:
    """The "on" of "what's on tomorrow" is not the day's."""
    return None if isinstance(days[0], Relative) else Slots(days=days)


def _at(days: Days) -> Slots | None:
    """At Easter. In "at 8 until June 30" the 8 is an hour."""
    return None if isinstance(days, Range) else _days(days)


def _in(days: Days) -> Slots | None:
    """Nor is the "in" of "check in Friday"."""
    return None if days.grain == "day" else _days(days)


def _day_part(days: tuple[Days, ...], part: DayPart) -> Slots:
    return Slots(days=days, part=part)


def _across(first: Days | None, start: Clock, last: Days, end: Clock) -> Slots:
    return Slots(days=(first,) if first else (), hours=(Hours(start, end),), end_day=last)


def _across_days(start: Clock, first: Days, end: Clock, last: Days) -> Slots:
    return _across(first, start, last, end)


def _minutes_on(minutes: int) -> Slots | None:
    """In 10."""
    return None if minutes % 5 else _offset(Length.of(minutes, "minute"))


def _timestamp(weekday: int | None, day: Days, clock: Clock, year: int) -> Slots | None:
    """Tue Oct 26 15:50 2027."""
    dated = inside(Year(year), day)
    if dated and weekday is not None:
        dated = Agreed(dated, Weekday(weekday))
    return Slots(days=(dated,), hours=(Hours(clock),)) if dated else None


def _offset(length: Length) -> Slots | None:
    return Slots(offset=length) if length.seconds or length.unit == "second" else None


def _within(length: Length) -> Slots:
    return _offset(length) or _days(Rolling(length, None, with_today=True))


def _lasting(length: Length) -> Slots:
    return Slots(duration=length) if length.seconds else Slots(stretch=length)


def _bare_length(length: Length) -> Slots | None:
    return _lasting(length) if length.unit in DAYS or length.unit in ("hour", "minute") else None


def _lead(length: Length) -> Slots:
    return Slots(lead=length)


def _each_day(part: DayPart) -> Slots:
    return Slots(repeat=Repeat("day"), part=part)


def _next_few(sign: int, count: int, repeat: Repeat) -> Slots | None:
    """The next three Mondays."""
    return Slots(repeat=repeat, count=count * len(repeat.on)) if sign > 0 and repeat.on else None


def _times(count: int, repeat: Repeat | None) -> Slots | None:
    """Twice a day. "Every Monday 5 times" is a count instead."""
    return Slots(repeat=repeat, per_turn=count) if repeat and not repeat.on else None


def _times_a(count: int, unit: Unit) -> Slots | None:
    return _times(count, Repeat.every(Length.of(1, unit)))


def _each_week(days: tuple[Days, ...], part: DayPart) -> Slots:
    return Slots(repeat=Repeat("week"), days=days, part=part)


def _each_workday(unit: Unit, part: DayPart) -> Slots | None:
    return Slots(repeat=Repeat.every(Length.of(1, unit)), part=part) if unit == "workday" else None


def _present(unit: Unit) -> Slots | None:
    return _days(Relative(unit, 0)) if unit in ("day", "week", "month", "year") else None


def _date(day: int) -> Slots | None:
    return _days(DayOfMonth(day)) if day <= 31 else None


def _with_minutes(hours: tuple[Hours, ...], amount: int, unit: Unit) -> Slots | None:
    """2pm 30m, though 400m is a distance."""
    is_length = unit == "minute" and amount <= 90 and not amount % 5
    return Slots(hours=hours, duration=Length.of(amount, unit)) if is_length else None


def _in_year(days: Days, year: int) -> Slots | None:
    dated = inside(Year(year), days)
    return _days(dated) if dated else None


def _weekday_and_date(weekday: Days, day: int) -> Slots | None:
    """Friday 23. Up to 12 the number is an hour."""
    is_date = isinstance(weekday, Weekday) and day > 12
    return _days(Agreed(DayOfMonth(day), weekday)) if is_date else None


def _from_date(days: Days) -> Slots | None:
    """10月1日后 is from that day on, and not ten months and a day from now."""
    return Slots(first=days) if days.cycle == "year" and days.grain == "day" else None


def _at_this_time(days: Days) -> Slots | None:
    if not isinstance(days, Relative):
        return None
    return _offset(Length.of(days.shift, days.unit) + Length.of(0, "second"))


RULES = (
    Rule("Phrase", "Days later", _from_date),
    Rule("Dated", "DaysList", lambda days: Slots(days=days)),
    Rule("Dated", "DaysList BriefPart", _day_part),
    Rule("Phrase", "zai|for|by|about? Dated tail|inside|apostrophe_s?", same),
    Rule("Phrase", "at Days", _at),
    Rule("Phrase", "on DaysList", _on),
    Rule("Phrase", "on DaysList BriefPart", _day_part),
    Rule("Phrase", "on|by OrdinalDate", _days),
    Rule("Phrase", "on? the? BriefPart of DaysList", lambda part, days: _day_part(days, part)),
    Rule("Phrase", "in|during Days", _in),
    Rule("Phrase", "in|during|for LikelyYear", lambda year: _days(Year(year))),
    Rule("Phrase", "for|during the Unit", _present),
    Rule("Phrase", "zai|for|by|after|from|starting? HoursList tail?", lambda h: Slots(hours=h)),
    Rule("Phrase", "from? HoursList comma? Amount BriefUnit", _with_minutes),
    Rule("Phrase", "zai|by|about? Part tail?", lambda part: Slots(part=part)),
    Rule("Phrase", "from? Days? Clock to Days Clock", _across),
    Rule("Phrase", "from? Clock on? Days to Clock on? Days", _across_days),
    Rule("Phrase", "Weekday? Days Clock LikelyYear", _timestamp),
    Rule("Phrase", "Offset", _offset),
    Rule("Phrase", "this_time Days", _at_this_time),
    Rule("Phrase", "Days de? this_time", _at_this_time),
    Rule("Phrase", "within Length", _within),
    Rule("Phrase", "zai? Length inside", _within),
    Rule("Phrase", "Length ahead", _lead),
    Rule("Phrase", "in_advance Length", _lead),
    Rule("Phrase", "qian Term", lambda n: _lead(n) if n.seconds else None),
    Rule("Phrase", "a? Term warning", _lead),
    Rule("Phrase", "the Unit ahead", lambda unit: _lead(Length.of(1, unit))),
    Rule("Phrase", "lasting about? Length", _lasting),
    Rule("Phrase", "about? Term long|exactly?", _bare_length),
    Rule("Phrase", "all_day", Slots),
    Rule("Phrase", "Repeat", lambda repeat: Slots(repeat=repeat)),
    Rule("Phrase", "Repeat BriefPart|Parts", lambda repeat, part: Slots(repeat=repeat, part=part)),
    Rule("Phrase", "Small times per Unit", _times_a),
    Rule("Phrase", "Small times Repeat", _times),
    Rule("Phrase", "Repeat Small times", lambda repeat, count: _times(count, repeat)),
    Rule("Phrase", "for? the? Rolling Small Repeat", _next_few),
    Rule("Phrase", "every BriefPart|Part", _each_day),
    Rule("Phrase", "on? DaysList Parts", _each_week),
    Rule("Phrase", "Unit Parts", _each_workday),
    Rule("Phrase", "from|starting Days onwards?", lambda days: Slots(first=days)),
    Rule("Phrase", "Days onwards", lambda days: Slots(first=days)),
    Rule("Phrase", "until Days|OrdinalDate ends?", lambda days: Slots(last=days)),
    Rule("Phrase", "dao Days ends", lambda days: Slots(last=days)),
    Rule("Phrase", "in|elapse|after Vague later?", lambda _: _UNREAD),
    Rule("Phrase", "Vague later|ago", lambda _: _UNREAD),
    Rule("Phrase", "Term after Clock", lambda *_: _UNREAD),
    Rule("Phrase", "every Vague", lambda _: _UNREAD),
    Rule("Phrase", "lunar Month|LunarDay?", lambda _: _UNREAD),
    Rule("Phrase", "Repeat chu DayNumber", lambda *_: _UNREAD),
    Rule("LooseHour", "Hour exactly?", lambda hour: _clock(Clock(hour)) if hour else None),
    Rule("LooseHour", "Figure exactly?", _clock),
    Rule("LooseClock", "Hour dot Minute", lambda h, m: None if m % 15 else _clock(Clock(h, m))),
    Rule("LooseOffset", "in Small", _minutes_on),
    Rule("SetClock", "for Bare", _clock),
    Rule("LooseClock", "BareHours", _hours),
    Rule("LooseClock", "Spoken", _clock),
    Rule("SaidClock", "Spoken", _clock),
    Rule("SaidClock", "about|by|after|from Bare", _clock),
    Rule("SaidClock", "Bare exactly", _clock),
    Rule("SaidClock", "from Bare to Bare", lambda start, end: _hours(Hours(start, end))),
    Rule("SaidClock", "between Bare and Bare", lambda start, end: _hours(Hours(start, end))),
    Rule("LooseDay", "on? Dotted|Dashed", _days),
    Rule("LooseDay", "on the? DayNumber", _date),
    Rule("LooseDay", "the Ordinal", _date),
    Rule("LooseDay", "on? DigitOrdinal", _date),
    Rule("LooseDay", "Ordinal", lambda day: _date(day) if day > 10 else None),
    Rule("LooseDate", "on? Days DayNumber", _weekday_and_date),
    Rule("LooseDate", "on|for? Days FullYear", _in_year),
    Rule("LooseDay", "from? Dotted to Dotted", lambda start, end: _days(Range(start, end))),
    Rule("LooseYear", "LikelyYear", lambda year: _days(Year(year))),
    Rule("LooseYear", "ShortYear year_mark", lambda year: _days(Year(year)) if year % 10 else None),
    Rule("LoosePart", "Meridiem", lambda half: Slots(part=meridiem_part(half))),
    Rule("LooseZone", "in|open? Zone close?", lambda zone: Slots(zone=zone)),
    Rule("LooseBound", "lasting? Small times", lambda count: Slots(count=count)),
    Rule("LooseBound", "times Small", lambda count: Slots(count=count)),
    Rule("LooseBound", "Excepted", lambda days: Slots(skipped=days)),
    Rule("LooseBound", "dao Days", lambda days: Slots(last=days)),
)
