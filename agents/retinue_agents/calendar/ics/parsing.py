"""From a file to its events and todos. Each is parsed alone, so a broken one costs no other."""

import re
import threading
import warnings
from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

import icalendar
from icalendar.timezone import tzp
from x_wr_timezone import UTCChangingWalker

from retinue_agents.calendar.ics.rules import is_rule_of_zone
from retinue_agents.kit import Context, RefusalError

Component = Any
"""icalendar's, whose properties have no static types."""

MOST_ENTRIES = 100_000
_MOST_MEGABYTES, _MOST_EVENT_MEGABYTES = 50, 5
_LONGEST_ZONE = 200_000

_CALENDAR = re.compile(r"^(?=BEGIN:VCALENDAR)", re.I | re.M)
_CALENDAR_END = re.compile(r"^END:VCALENDAR", re.I | re.M)
_BLOCK = re.compile(r"^BEGIN:(VEVENT|VTODO|VTIMEZONE)\b", re.I | re.M)
_HOME_ZONE = re.compile(r"^X-WR-TIMEZONE(?:;[^:\n]*)?:(\S+)", re.I | re.M)
_UID = re.compile(r"^UID(?:;[^:\n]*)?:[ \t]*(.*\S)", re.I | re.M)
_ALARM = re.compile(r"^BEGIN:VALARM.*?(?:^END:VALARM|\Z)", re.I | re.M | re.S)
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


class _Block(NamedTuple):
    name: str
    body: str
    """Its lines between BEGIN and END."""
    home_zone: str


def groups_in(path: Path, context: Context) -> Generator[tuple[str, list[Component]], None, None]:
    """Each UID with its components, parsed only when its turn comes. Close it after use."""
    blocks = _blocks(path, context)
    groups: dict[str | int, list[_Block]] = defaultdict(list)
    for number, block in enumerate(blocks):
        if block.name != "VTIMEZONE":
            groups[_uid_of(block) or number].append(block)
    twins: Counter[str] = Counter()
    with _ONE_AT_A_TIME, warnings.catch_warnings(action="ignore"):
        _define_zones(block for block in blocks if block.name == "VTIMEZONE")
        for done, group in enumerate(groups.values(), 1):
            if done % 100 == 0:
                context.progress(done, len(groups))
            components = _components(group, context)
            yield text_of(components[0], "UID") or _made_up_uid(components[0], twins), components


def text_of(component: Component, name: str) -> str:
    return str(component.get(name, "")).strip()


def _made_up_uid(component: Component, twins: Counter[str]) -> str:
    """From what it says, so that it is known the next time."""
    start = getattr(component.get("DTSTART"), "to_ical", bytes)()
    twins[name := f"{start!r} {text_of(component, 'SUMMARY')}"] += 1
    return f"{name} {twins[name]}"


def _blocks(path: Path, context: Context) -> list[_Block]:
    text = _text(path, context)
    starts = (sum(1 for _ in pattern.finditer(text)) for pattern in (_BLOCK, _CALENDAR))
    if (most := max(starts)) > MOST_ENTRIES:
        raise RefusalError(context.say("file.too_many", most=MOST_ENTRIES))
    if not most:
        raise RefusalError(context.say("file.no_calendar", name=path.name))
    before, *calendars = _CALENDAR.split(text)
    if not all(map(_CALENDAR_END.search, calendars)):
        raise RefusalError(context.say("file.cut_short", name=path.name))
    return [block for calendar in (before, *calendars) for block in _blocks_of(calendar)]


def _blocks_of(calendar: str) -> Iterator[_Block]:
    """One that lacks its END reaches up to the next."""
    home_zone = _HOME_ZONE.search(calendar)
    _, *parts = _BLOCK.split(calendar)
    for name, rest in zip(parts[::2], parts[1::2], strict=True):
        body = re.split(rf"(?im)^END:(?:{name}|VCALENDAR)", rest, maxsplit=1)[0]
        yield _Block(name.upper(), body, home_zone[1] if home_zone else "")


def _text(path: Path, context: Context) -> str:
    try:
        if not path.is_file():
            raise RefusalError(context.say("file.missing", path=path))
        if path.stat().st_size > _MOST_MEGABYTES * 2**20:
            raise RefusalError(context.say("file.large", name=path.name, most=_MOST_MEGABYTES))
        lines = b"\n".join(filter(None, path.read_bytes().splitlines()))
        # Outlook folds lines in the middle of a character, so they are joined before decoding.
        return lines.replace(b"\n ", b"").replace(b"\n\t", b"").decode("utf-8-sig").strip()
    except OSError as error:
        raise RefusalError(context.say("file.closed", path=path, cause=error.strerror)) from error
    except UnicodeDecodeError as error:
        raise RefusalError(context.say("file.encoding", name=path.name)) from error


def _uid_of(block: _Block) -> str:
    """An alarm may have one of its own."""
    found = _UID.search(_ALARM.sub("", block.body))
    return found[1] if found else ""


def _define_zones(blocks: Iterable[_Block]) -> None:
    """Parsing enters a zone in icalendar's table. The receipt names one that is left undefined."""
    tzp.use_zoneinfo()  # Forgets the zones of earlier files.
    for name, body, _ in blocks:
        if len(body) < _LONGEST_ZONE and all(map(is_rule_of_zone, _RULE.findall(body))):
            with suppress(Exception):  # icalendar has no error type of its own.
                _parsed(name, [line.rstrip() for line in body.split("\n")])


def _components(group: list[_Block], context: Context) -> list[Component]:
    """Of a group that cannot be parsed only the names are left, with the error."""
    texts = [_READ_LINE.findall(block.body) for block in group]
    if sum(len(line) for lines in texts for line in lines) > _MOST_EVENT_MEGABYTES * 2**20:
        error = context.say("file.large_event", most=_MOST_EVENT_MEGABYTES)
    else:
        try:
            return [
                _in_zone(_parsed(block.name, lines), block.home_zone)
                for block, lines in zip(group, texts, strict=True)
            ]
        except Exception as failure:  # noqa: BLE001 - icalendar has no error type of its own
            error = str(failure)
    title = next((line.partition(":")[2] for line in texts[0] if line.startswith("SUMMARY")), "")
    unread = icalendar.Event({"UID": _uid_of(group[0]), "SUMMARY": title})
    unread.errors.append((None, error))
    return [unread]


def _parsed(name: str, lines: list[str]) -> Component:
    """Of a property that stands twice where it may not, the first counts."""
    text = "\n".join([f"BEGIN:{name}", *lines, f"END:{name}"])
    component: Component = icalendar.Component.from_ical(text.encode())
    for each in (component, *component.subcomponents):
        repeated = [k for k, value in each.items() if isinstance(value, list) and k not in _LISTS]
        each.update({key: each[key][0] for key in repeated})
    return component


def _in_zone(component: Component, zone: str) -> Component:
    if zone and not any(name != "RRULE" for name, _ in component.errors):
        with suppress(KeyError, ValueError, OSError):  # It may name no zone.
            return _InZone(ZoneInfo(zone)).walk_event(component)
    return component
