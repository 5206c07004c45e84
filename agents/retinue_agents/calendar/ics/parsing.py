"""From a file to its events and todos, each with its changed occurrences."""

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

from icalendar import Calendar
from icalendar.timezone import tzp
from x_wr_timezone import UTCChangingWalker

from retinue_agents.kit import Context, RefusalError

Component = Any
"""icalendar's, whose properties have no static types."""

_LARGEST_MEGABYTES = 50
# Outlook folds lines in the middle of a character, so they are joined before they are decoded.
_FOLD = re.compile(rb"(?:\r\n?|\n)[ \t]")
_ONE_AT_A_TIME = threading.Lock()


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
    value = component.get(name, "")
    return str(value[0] if isinstance(value, list) else value).strip()


def _components(path: Path, context: Context) -> Iterator[Component]:
    for calendar in _calendars(path, context):
        zone = text_of(calendar, "X-WR-TIMEZONE")
        for component in calendar.walk(select=lambda each: each.name in ("VEVENT", "VTODO")):
            # It may name no zone, and a broken event is reported when it is read.
            with suppress(KeyError, ValueError, OSError):
                component = _InZone(ZoneInfo(zone)).walk_event(component) if zone else component
            yield component


def _calendars(path: Path, context: Context) -> list[Component]:
    try:
        if not path.is_file():
            raise RefusalError(context.say("file.missing", path=path))
        if path.stat().st_size > _LARGEST_MEGABYTES * 2**20:
            raise RefusalError(context.say("file.large", name=path.name, most=_LARGEST_MEGABYTES))
        lines = _FOLD.sub(b"", path.read_bytes()).splitlines()
        text = b"\n".join(line.rstrip() for line in lines).decode("utf-8-sig")
    except OSError as error:
        raise RefusalError(context.say("file.closed", path=path, cause=error.strerror)) from error
    except UnicodeDecodeError as error:
        raise RefusalError(context.say("file.encoding", name=path.name)) from error
    if text.upper().count("BEGIN:VCALENDAR") > text.upper().count("END:VCALENDAR"):
        raise RefusalError(context.say("file.cut_short", name=path.name))
    try:
        with _ONE_AT_A_TIME, warnings.catch_warnings(action="ignore"):
            tzp.use_zoneinfo()  # Forgets the zones of earlier files, which it keeps by name.
            found = Calendar.from_ical(text.strip().encode(), multiple=True)
    except Exception as error:  # It has no error type of its own for what it cannot parse.
        cause = str(error)[:200]
        raise RefusalError(context.say("file.broken", name=path.name, cause=cause)) from error
    if not found:
        raise RefusalError(context.say("file.no_calendar", name=path.name))
    return list(found)
