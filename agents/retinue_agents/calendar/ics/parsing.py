"""From a file to its events and todos. Each is parsed alone, so a broken one costs no other."""

import re
import threading
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import icalendar
from icalendar.timezone import tzp
from x_wr_timezone import UTCChangingWalker

from retinue_agents.calendar.ics.rules import is_rule_of_zone
from retinue_agents.kit import Context, RefusalError

Component = Any
"""icalendar's, whose properties have no static types."""

MOST_MEGABYTES, MOST_ENTRIES = 50, 100_000

# Outlook folds lines in the middle of a character, so they are joined before they are decoded.
_FOLD = re.compile(rb"[\r\n][ \t]")
_LINE_ENDS = re.compile(rb"[\r\n]+")
_CALENDAR = re.compile(r"^(?=BEGIN:VCALENDAR)", re.I | re.M)
_CALENDAR_END = re.compile(r"^END:VCALENDAR", re.I | re.M)
_BLOCK = re.compile(r"^BEGIN:(VEVENT|VTODO|VTIMEZONE)\b", re.I | re.M)
_HOME_ZONE = re.compile(r"^X-WR-TIMEZONE(?:;[^:\n]*)?:(\S+)", re.I | re.M)
_RULE = re.compile(r"^(?:RRULE|EXRULE)[^:\n]*:(.*)", re.I | re.M)
# The properties that we read, each with the values that are of any use.
_READ = {
    "BEGIN|END|UID|SUMMARY|LOCATION|DESCRIPTION|STATUS|TRANSP|ACTION|X-RETINUE-[A-Z]+": r".*\S",
    "DTSTART|DTEND|DUE|DURATION|RECURRENCE-ID|COMPLETED|RRULE|RDATE|EXDATE": r".*[^\s,]",
    "SEQUENCE": "[0-9]{1,9}",
    "TRIGGER": "[+-]?P[0-9WDTHMS]+|[0-9]{8}T[0-9]{6}Z?",
}
_READ_LINE = re.compile(
    "|".join(rf"^(?:{names})(?:;[^:\n]*)?:(?:{value})" for names, value in _READ.items()),
    re.I | re.M,
)
_LISTS = {"RRULE", "RDATE", "EXDATE"}
_ONE_AT_A_TIME = threading.Lock()
"""icalendar keeps the zones of the file at hand in one global table."""


class _InZone(UTCChangingWalker):  # type: ignore[misc]
    """Google's X-WR-TIMEZONE: floating times, and those in UTC, keep to that zone's clock."""

    def is_Floating(self, moment: datetime) -> bool:  # noqa: N802
        """The library's own test also takes a zone with no TZNAME, as Outlook's are."""
        return moment.tzinfo is None


def groups_in(path: Path, context: Context) -> dict[str, list[Component]]:
    """By UID. One that lacks it is named for what it says, so that it is known the next time."""
    groups: dict[str, list[Component]] = defaultdict(list)
    twins: Counter[str] = Counter()
    for component in _components(path, context):
        if not (uid := text_of(component, "UID")):
            start = getattr(component.get("DTSTART"), "to_ical", bytes)()
            twins[name := f"{start!r} {text_of(component, 'SUMMARY')}"] += 1
            uid = f"{name} {twins[name]}"
        groups[uid].append(component)
    return groups


def text_of(component: Component, name: str) -> str:
    return str(component.get(name, "")).strip()


def _components(path: Path, context: Context) -> list[Component]:
    text = _text(path, context)
    count = len(_BLOCK.findall(text))
    if count > MOST_ENTRIES:
        raise RefusalError(context.say("file.too_many", most=MOST_ENTRIES))
    before, *calendars = _CALENDAR.split(text)
    if not (calendars or count):
        raise RefusalError(context.say("file.no_calendar", name=path.name))
    if not all(map(_CALENDAR_END.search, calendars)):
        raise RefusalError(context.say("file.cut_short", name=path.name))
    components: list[Component] = []
    with _ONE_AT_A_TIME, warnings.catch_warnings(action="ignore"):
        for calendar in (before, *calendars):
            for component in _events_and_todos(calendar):
                if len(components) % 100 == 0:
                    context.progress(len(components), count)
                components.append(component)
    return components


def _text(path: Path, context: Context) -> str:
    try:
        if not path.is_file():
            raise RefusalError(context.say("file.missing", path=path))
        if path.stat().st_size > MOST_MEGABYTES * 2**20:
            raise RefusalError(context.say("file.large", name=path.name, most=MOST_MEGABYTES))
        lines = _LINE_ENDS.sub(b"\n", path.read_bytes())
        return _FOLD.sub(b"", lines).decode("utf-8-sig").strip()
    except OSError as error:
        raise RefusalError(context.say("file.closed", path=path, cause=error.strerror)) from error
    except UnicodeDecodeError as error:
        raise RefusalError(context.say("file.encoding", name=path.name)) from error


def _events_and_todos(calendar: str) -> Iterator[Component]:
    blocks = list(_blocks(calendar))
    tzp.use_zoneinfo()  # Forgets the zones of earlier calendars.
    for name, body in blocks:
        if name == "VTIMEZONE":
            _define_zone(body)
    home_zone = _HOME_ZONE.search(calendar)
    for name, body in blocks:
        if name != "VTIMEZONE":
            component = _parsed(name, _READ_LINE.findall(body))
            # It may name no zone, and a broken event is reported when it is read.
            with suppress(KeyError, ValueError, OSError, OverflowError):
                if home_zone and not component.errors:
                    component = _InZone(ZoneInfo(home_zone[1])).walk_event(component)
            yield component


def _blocks(calendar: str) -> Iterator[tuple[str, str]]:
    """Each component's name, and its lines up to its end or else up to the next component."""
    _, *parts = _BLOCK.split(calendar)
    for name, rest in zip(parts[::2], parts[1::2], strict=True):
        yield name.upper(), re.split(rf"(?im)^END:(?:{name}|VCALENDAR)", rest, maxsplit=1)[0]


def _define_zone(body: str) -> None:
    """Parsing it enters it in icalendar's table. The receipt names one that is left undefined."""
    if all(map(is_rule_of_zone, _RULE.findall(body))):
        _parsed("VTIMEZONE", [line.rstrip() for line in body.split("\n")])


def _parsed(name: str, lines: list[str]) -> Component:
    """Of one that cannot be parsed only the names are left, with the error."""
    try:
        text = "\n".join([f"BEGIN:{name}", *lines, f"END:{name}"])
        component = icalendar.Component.from_ical(text.encode())
    except Exception as error:  # noqa: BLE001 - icalendar has no error type of its own
        pairs = (line.partition(":") for line in reversed(lines))
        component = icalendar.Event({k: value for k, _, value in pairs if k in ("UID", "SUMMARY")})
        component.errors.append((None, str(error)))
    for each in (component, *component.subcomponents):
        repeated = [k for k, value in each.items() if isinstance(value, list) and k not in _LISTS]
        each.update({key: each[key][0] for key in repeated})
    return component
