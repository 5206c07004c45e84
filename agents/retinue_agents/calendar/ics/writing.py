"""Entries as an iCalendar file, with alarms."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from itertools import takewhile

from icalendar import Alarm, Calendar, Event, Todo, vRecur

from retinue_agents.calendar import repeats
from retinue_agents.calendar.alarms import lead_of
from retinue_agents.calendar.ics.items import OWN_DONE, OWN_KIND, OWN_RULE, OWN_TICKS
from retinue_agents.calendar.ics.parsing import Component
from retinue_agents.calendar.ics.rules import standard
from retinue_agents.calendar.moments import day_of, like, parse, wall_of
from retinue_agents.calendar.schedule import Series
from retinue_agents.calendar.tables import OWN_UID
from retinue_agents.kit import Context

_DAY = timedelta(days=1)
_LUNAR_YEARS_AHEAD, _WORKDAY_YEARS_AHEAD = 30, 2


def calendar_file(context: Context, entries: Iterable[Series], header: dict[str, str]) -> bytes:
    calendar = Calendar({"VERSION": "2.0", "X-WR-CALNAME": "Retinue"} | header)
    calendar.subcomponents = [_component(context, series) for series in entries]
    calendar.add_missing_timezones()
    calendar.subcomponents.sort(key=lambda each: each.name != "VTIMEZONE")
    return bytes(calendar.to_ical())


def _component(context: Context, series: Series) -> Component:
    entry, lead = series.entry, lead_of(context, series)
    component = Todo() if entry.kind == "todo" else Event()
    is_finished = entry.done and entry.kind == "todo"
    finished_at = entry.done_at and wall_of(parse(entry.done_at)).replace(tzinfo=series.zone)
    values = {
        "UID": entry.id + OWN_UID,
        "DTSTAMP": datetime.fromisoformat(entry.set_at).astimezone(UTC),
        "SUMMARY": entry.title,
        "LOCATION": entry.location,
        "DESCRIPTION": entry.notes,
        "TRANSP": (entry.free or entry.kind == "reminder") and "TRANSPARENT",
        "STATUS": is_finished and "COMPLETED",
        "COMPLETED": is_finished and finished_at and finished_at.astimezone(UTC),
        OWN_KIND: entry.kind == "reminder" and entry.kind,
        OWN_DONE: entry.done and not is_finished and "TRUE",
    }
    if entry.starts:
        values |= _times(series, entry.starts) | _repeat(context, series, entry.starts)
    for name, value in values.items():
        if value:
            component.add(name, value)
    if entry.starts and lead is not None and not entry.done:
        component.add_component(_alarm(context, series, parse(entry.starts), lead))
    return component


def _moment(series: Series, own: date) -> date:
    """Only UTC can name the second pass of a repeated hour."""
    if not isinstance(own, datetime) or series.entry.zone is None:
        return like(own, wall_of(own))
    return own.astimezone(UTC) if own.tzinfo else own.replace(tzinfo=series.own_zone)


def _times(series: Series, starts: str) -> dict[str, object]:
    entry, start = series.entry, _moment(series, parse(starts))
    if entry.kind == "todo":
        return {"DUE": start, "DTSTART": entry.rrule and start}
    end = _moment(series, parse(entry.ends)) if entry.ends else None
    return {
        "DTSTART": start,
        "DTEND": end if isinstance(start, datetime) else (end or start) + _DAY,
    }


def _repeat(context: Context, series: Series, starts: str) -> dict[str, object]:
    if not (rule := series.entry.rrule):
        return {}
    first, marked = parse(starts), series.exceptions.items()
    start, ticks = _moment(series, first), [key for key, state in marked if state == "done"]
    skipped = {parse(key) for key, state in marked if state == "skipped"}
    plain, added = standard(rule, start, series.latest), set[date]()
    values: dict[str, object] = {OWN_TICKS: " ".join(ticks)}
    is_lunar, bends = "RSCALE" in rule, repeats.WORKDAYS in rule
    if is_lunar or bends:
        values[OWN_RULE] = plain + repeats.WORKDAYS * bends
        years = _LUNAR_YEARS_AHEAD if is_lunar else _WORKDAY_YEARS_AHEAD
        last = max(context.today, day_of(first)) + years * 366 * _DAY
        added = set(takewhile(lambda s: day_of(s) <= last, series.starts_from(wall_of(first))))
    if bends:
        plain = standard(rule.replace("COUNT=", "UNTIL="), start, series.latest)
        until = min(filter(None, (series.latest, wall_of(max(added)))))
        weekly = repeats.starts_from(plain, wall_of(first), until, wall_of(first))
        usual = {like(first, wall) for wall in weekly}
        skipped, added = skipped | (usual - added), added - usual
    return values | {
        "RRULE": not is_lunar and vRecur.from_ical(plain),
        "RDATE": [_moment(series, each) for each in sorted(added - {first})],
        "EXDATE": [_moment(series, each) for each in sorted(skipped)],
    }


def _alarm(context: Context, series: Series, start: date, lead: timedelta) -> Component:
    if not isinstance(start, datetime):
        lead -= datetime.combine(start, context.settings.morning) - wall_of(start)
    alarm = Alarm()
    alarm.add("ACTION", "DISPLAY")
    alarm.add("DESCRIPTION", series.entry.title)
    alarm.add("TRIGGER", -lead, {"RELATED": "END"} if series.entry.kind == "todo" else {})
    return alarm
