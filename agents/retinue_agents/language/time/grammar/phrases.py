"""Whole phrases, with the small words that belong to them.

A Phrase is time wherever it stands. The Loose kinds are time only in the right company, which
`selection.py` judges.
"""

from retinue_agents.language.time.chart import Rule
from retinue_agents.language.time.clocks import Clock, DayPart, Hours
from retinue_agents.language.time.days import DayOfMonth, Days, Relative, Year
from retinue_agents.language.time.grammar.numerals import same
from retinue_agents.language.time.lengths import DAYS, SECONDS, Length
from retinue_agents.language.time.relations import Range, Rolling
from retinue_agents.language.time.repeats import Repeat
from retinue_agents.language.time.slots import Slots
from retinue_agents.language.time.vocabulary import day_part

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


def _in(days: Days) -> Slots | None:
    """Nor is the "in" of "check in Friday"."""
    return None if days.grain == "day" else _days(days)


def _day_part(days: tuple[Days, ...], part: DayPart) -> Slots:
    return Slots(days=days, part=part)


def _across(first: Days | None, start: Clock, last: Days, end: Clock) -> Slots:
    return Slots(days=(first,) if first else (), hours=(Hours(start, end),), end_day=last)


def _offset(length: Length) -> Slots | None:
    return Slots(offset=length) if length.seconds or length.unit in SECONDS else None


def _within(length: Length) -> Slots:
    return _offset(length) or _days(Rolling(length, None))


def _lasting(length: Length) -> Slots:
    return Slots(duration=length) if length.seconds else Slots(stretch=length)


def _bare_length(length: Length) -> Slots | None:
    return _lasting(length) if length.unit in DAYS or length.unit in ("hour", "minute") else None


def _lead(length: Length) -> Slots:
    return Slots(lead=length)


def _each_day(part: DayPart) -> Slots:
    return Slots(repeat=Repeat("day"), part=part)


RULES = (
    Rule("Dated", "DaysList", lambda days: Slots(days=days)),
    Rule("Dated", "DaysList BriefPart", _day_part),
    Rule("Phrase", "zai|for|by|about|at? Dated tail|inside|among|apostrophe_s?", same),
    Rule("Phrase", "on DaysList", _on),
    Rule("Phrase", "on DaysList BriefPart", _day_part),
    Rule("Phrase", "on|by OrdinalDate", _days),
    Rule("Phrase", "on? the BriefPart of DaysList", lambda part, days: _day_part(days, part)),
    Rule("Phrase", "in|during Days", _in),
    Rule("Phrase", "in|during|for LikelyYear", lambda year: _days(Year(year))),
    Rule(
        "Phrase",
        "for|during the Unit",
        lambda u: _days(Relative(u, 0)) if u in ("day", "week", "month", "year") else None,
    ),
    Rule("Phrase", "zai|for|by|from|starting? HoursList tail?", lambda hours: Slots(hours=hours)),
    Rule("Phrase", "zai|by|about? Part tail?", lambda part: Slots(part=part)),
    Rule("Phrase", "from? Days? Clock to Days Clock", _across),
    Rule(
        "Phrase", "from? Clock on? Days to Clock on? Days", lambda a, d, b, e: _across(d, a, e, b)
    ),
    Rule("Phrase", "Offset", _offset),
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
    Rule("Phrase", "every BriefPart|Part", _each_day),
    Rule(
        "Phrase",
        "DaysList Parts",
        lambda days, part: Slots(days=days, part=part, repeat=Repeat("week")),
    ),
    Rule(
        "Phrase",
        "Unit Parts",
        lambda u, part: (
            Slots(repeat=Repeat.every(Length.of(1, u)), part=part) if u == "workday" else None
        ),
    ),
    Rule("Phrase", "from|starting Days onwards?", lambda days: Slots(first=days)),
    Rule("Phrase", "Days onwards", lambda days: Slots(first=days)),
    Rule("Phrase", "until Days|OrdinalDate ends?", lambda days: Slots(last=days)),
    Rule("Phrase", "dao Days ends", lambda days: Slots(last=days)),
    Rule("Phrase", "in|elapse|after Vague later?", lambda _: _UNREAD),
    Rule("Phrase", "Vague later|ago", lambda _: _UNREAD),
    Rule("Phrase", "Small times per Unit", lambda *_: _UNREAD),
    Rule("Phrase", "Repeat Small times", lambda repeat, _: None if repeat.on else _UNREAD),
    Rule("Phrase", "every Vague", lambda _: _UNREAD),
    Rule("Phrase", "lunar Month|LunarDay?", lambda _: _UNREAD),
    Rule("Phrase", "Repeat chu DayNumber", lambda *_: _UNREAD),
    Rule("LooseHour", "Hour exactly?", lambda hour: _clock(Clock(hour)) if hour else None),
    Rule("LooseClock", "Figure exactly?", _clock),
    Rule("LooseClock", "BareHours", _hours),
    Rule("LooseClock", "Spoken", _clock),
    Rule("SaidClock", "Spoken", _clock),
    Rule("SaidClock", "about|by Bare", _clock),
    Rule("SaidClock", "Bare exactly", _clock),
    Rule("SaidClock", "from Bare to Bare", lambda start, end: _hours(Hours(start, end))),
    Rule("SaidClock", "between Bare and Bare", lambda start, end: _hours(Hours(start, end))),
    Rule("LooseDay", "on? Dotted|Dashed", _days),
    Rule("LooseDay", "the Ordinal", lambda day: _days(DayOfMonth(day)) if day <= 31 else None),
    Rule("LooseDay", "DigitOrdinal", lambda day: _days(DayOfMonth(day)) if day <= 31 else None),
    Rule("LooseDay", "from? Dotted to Dotted", lambda start, end: _days(Range(start, end))),
    Rule("LooseYear", "LikelyYear", lambda year: _days(Year(year))),
    Rule("LoosePart", "Meridiem", lambda half: Slots(part=day_part("pm" if half else "am"))),
    Rule("LooseZone", "in|open? Zone close?", lambda zone: Slots(zone=zone)),
    Rule("LooseBound", "lasting? Small times", lambda count: Slots(count=count)),
    Rule("LooseBound", "times Small", lambda count: Slots(count=count)),
    Rule("LooseBound", "dao Days", lambda days: Slots(last=days)),
)
