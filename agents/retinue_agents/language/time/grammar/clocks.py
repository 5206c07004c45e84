"""Times of day, and ranges and lists of them."""

from dataclasses import replace

from retinue_agents.language.time.chart import Rule
from retinue_agents.language.time.clocks import Clock, DayPart, Hours
from retinue_agents.language.time.grammar.numerals import same
from retinue_agents.language.time.tokens import Numeral
from retinue_agents.language.time.vocabulary import day_part

# Up to here, an hour that does not exist is taken for a slip and asked about.
_WILDEST_HOUR = 30


def _digital(hour: Numeral, minute: Numeral, second: Numeral | None = None) -> Clock | None:
    if hour.value > _WILDEST_HOUR or minute.digits != 2 or (second and second.digits != 2):
        return None
    return Clock(hour.value, minute.value, second.value if second else 0, padded=hour.digits == 2)


def _dotted(hour: Numeral, minute: Numeral) -> Clock | None:
    return _digital(hour, minute) if hour.value < 24 and minute.value < 60 else None


def _compact(number: Numeral) -> Clock | None:
    """730, 1030."""
    hour, minute = divmod(number.value, 100)
    if number.digits not in (3, 4) or hour > 23 or minute > 59:
        return None
    return Clock(hour, minute, padded=number.digits == 4)


def _spoken(hour: Numeral, minute: Numeral) -> Clock | None:
    """Seven thirty, eleven five."""
    in_words = all(not number.digits and number.text.isascii() for number in (hour, minute))
    fits = 1 <= hour.value < 24 and 1 <= minute.value < 60
    return Clock(hour.value, minute.value) if in_words and fits else None


def _on_the_hour(hour: Numeral) -> Clock | None:
    return Clock(hour.value) if hour.value <= _WILDEST_HOUR else None


def _with_h(hour: int, minute: int | None) -> Clock | None:
    """7h30 and 19h; 1h30 and 2h are lengths."""
    return Clock(hour, minute or 0) if hour > (12 if minute is None else 2) else None


def _moved(clock: Clock, minutes: int) -> Clock | None:
    return None if clock.minute else replace(clock, minute=minutes)


def _short_of(minutes: Numeral, clock: Clock) -> Clock | None:
    """Ten to four and 20 to 4 are times; 10 to 4, two to four and 14 to 16 are ranges."""
    is_usual = minutes.value in (5, 10) and not minutes.digits
    is_no_hour = max(12, clock.hour) < minutes.value <= 30
    return _moved(clock, -minutes.value) if is_usual or is_no_hour else None


def _unless_minutes(start: Clock, end: Clock) -> Hours | None:
    """Twenty to noon is one time, though 20 to 6am is a night."""
    is_minutes = start == Clock(20) and end.meridiem == 12
    return None if is_minutes else Hours(start, end)


def _with_meridiem(clock: Clock, meridiem: int) -> Clock | None:
    return replace(clock, meridiem=meridiem) if clock.meridiem is None else None


def _with_part(part: DayPart, clock: Clock) -> Clock | None:
    return None if clock.part else replace(clock, part=part)


def _named(hour: int) -> Clock:
    return Clock(12, meridiem=12) if hour == 12 else Clock(hour)


def _midnight_at(hour: int, clock: Clock) -> Clock | None:
    """12 noon, 午夜12点."""
    if hour == 24:
        return _with_part(DayPart(24, 18, 29), clock)
    return _with_meridiem(clock, 12) if clock.hour == 12 else None


def _listed(earlier: tuple[Hours, ...], hours: Hours) -> tuple[Hours, ...]:
    """In 下午2点和4点 the part of the day holds for both."""
    before = earlier[-1].start
    if hours.start.is_open and hours.start.hour > before.hour % 12:
        hours = replace(hours, start=replace(hours.start, part=before.part))
    return (*earlier, hours)


def _pair(first: Clock, second: Clock) -> tuple[Hours, ...]:
    """In "2 and 4pm" the pm holds for both."""
    if first.is_open and first.hour < second.hour:
        first = replace(first, meridiem=second.meridiem)
    return (Hours(first), Hours(second))


def meridiem_part(meridiem: int) -> DayPart:
    return day_part("pm" if meridiem else "am")


def _offset_zone(sign: str, hours: int) -> str | None:
    return f"Etc/GMT{sign}{hours}" if hours <= 12 else None  # These names have the sign reversed.


RULES = (
    # A Bare time is only a number until a word beside it makes it a Clock.
    Rule("Bare", "Hour", Clock),
    Rule("Figure", "Number dot Number", _dotted),
    Rule("Figure", "Number", _compact),
    Rule("Spoken", "Number dash? Number", _spoken),
    Rule("Spoken", "Hour oh Small", lambda hour, m: Clock(hour, m) if m < 10 else None),
    Rule("Bare", "Figure|Spoken", same),
    Rule("Minutes", "Small minute_mark", same),
    Rule("Minutes", "a? Small? quarter", lambda n: 15 * (n or 1) if (n or 1) < 4 else None),
    Rule("Minutes", "Small ke", lambda count: 15 * count if count < 4 else None),
    Rule("Clock", "Minutes|Small dash? past Clock|Bare", lambda m, clock: _moved(clock, m)),
    Rule("Clock", "half dash? past? Clock|Bare", lambda clock: _moved(clock, 30)),
    Rule("Clock", "Minutes short_of Clock|Bare", lambda m, clock: _moved(clock, -m)),
    Rule("Clock", "Number short_of Clock|Bare", _short_of),
    Rule("Clock", "Number colon Number fen?", _digital),
    Rule("Clock", "Number colon Number colon Number", _digital),
    Rule("Clock", "Hour h Minute?", _with_h),
    Rule("Clock", "Bare|Clock oclock", same),
    Rule("Clock", "Figure|Clock hours_mark|h", lambda clock: clock if clock.padded else None),
    Rule("Clock", "Bare|Clock exactly? Meridiem", _with_meridiem),
    Rule("Clock", "Hour Minute Meridiem", lambda h, m, half: Clock(h, m, meridiem=half)),
    Rule("Clock", "Meridiem Dian", lambda meridiem, clock: _with_meridiem(clock, meridiem)),
    Rule("Clock", "NamedHour", _named),
    Rule("Clock", "Bare|Clock NamedHour", lambda clock, hour: _midnight_at(hour, clock)),
    Rule("Clock", "NamedHour Dian|Clock", _midnight_at),
    Rule("Dian", "Number dian", _on_the_hour),
    Rule("Clock", "Dian", same),
    Rule("Clock", "Dian half", lambda clock: _moved(clock, 30)),
    Rule("Clock", "Dian oh? Minutes|Minute", _moved),
    Rule("Clock", "Dian Number minute_mark", lambda clock, minute: _moved(clock, minute.value)),
    Rule("Clock", "Clock Small second_mark", lambda clock, second: replace(clock, second=second)),
    Rule("Clock", "Dian lacking Minutes|Small", lambda clock, minutes: _moved(clock, -minutes)),
    Rule("Clock", "lacking Minutes Dian", lambda minutes, clock: _moved(clock, -minutes)),
    Rule("Part", "in|during the? BriefPart", same),
    Rule("Part", "in the Part", same),
    Rule("Part", "in the Meridiem", meridiem_part),
    Rule("Part", "at BriefPart|Part", same),
    Rule("Clock", "Part|BriefPart de|at? about? Clock", _with_part),
    Rule("Clock", "Part|BriefPart at|about Bare", _with_part),
    Rule("Clock", "Clock Part", lambda clock, part: _with_part(part, clock)),
    Rule("Clock", "Bare exactly? Part", lambda clock, part: _with_part(part, clock)),
    Rule("Clock", "Clock BriefPart", lambda clock, part: _with_part(part, clock)),
    Rule("Clock", "at about? Bare", same),
    Rule("Clock", "at Clock", same),
    Rule("Clock", "about Clock", same),
    Rule("Clock", "Clock exactly", same),
    Rule("Hours", "from? Clock to Clock|Bare among?", Hours),
    Rule("Hours", "from Bare to Clock among?", Hours),
    Rule("Hours", "Bare to Clock among?", _unless_minutes),
    Rule("Hours", "from Spoken to Bare", Hours),  # Not "thirty to two" in "twelve thirty to two".
    Rule("Hours", "from? Part Bare to Clock", lambda p, a, b: Hours(replace(a, part=p), b)),
    Rule("Hours", "between Clock and|to Clock|Bare", Hours),
    Rule("Hours", "between Bare and|to Clock", Hours),
    Rule("Hours", "Clock and Clock among", Hours),
    Rule("Hours", "Clock", Hours),
    Rule("BareHours", "from? Bare to Bare", Hours),
    Rule("BareHours", "between Bare and|to Bare", Hours),
    Rule("HoursList", "Hours", lambda hours: (hours,)),
    Rule("HoursList", "HoursList comma? and|comma|slash Hours", _listed),
    Rule("HoursList", "Bare and Clock", _pair),
    Rule("HoursList", "at Bare and Bare", _pair),
    Rule("Zone", "utc plus Small", lambda hours: _offset_zone("-", hours)),
    Rule("Zone", "utc dash Small", lambda hours: _offset_zone("+", hours)),
)
