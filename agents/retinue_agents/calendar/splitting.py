"""Cutting a repeat in two, for "from now on"."""

from dataclasses import replace
from datetime import timedelta
from itertools import takewhile

from retinue_agents.calendar.editing import set_time
from retinue_agents.calendar.moments import parse, wall_of
from retinue_agents.calendar.moving import Repeat
from retinue_agents.calendar.repeats import joined
from retinue_agents.calendar.schedule import Occurrence, Series
from retinue_agents.calendar.tables import Entry
from retinue_agents.kit import Context
from retinue_agents.language.time.repeats import parts_of


def split(context: Context, series: Series, at: Occurrence) -> tuple[Series | None, Series]:
    """What lies before the occurrence, if anything does, and the rest. Both keep the id."""
    key, rule = series.key_of(at), series.entry.rrule or ""
    if key == series.entry.starts:
        return None, series
    whole, parts, cut = Repeat.of(series, rule), parts_of(rule), wall_of(parse(key))
    if count := parts.pop("COUNT", None):
        starts = series.starts_from(wall_of(whole.start))
        left = int(count) - sum(1 for _ in takewhile(lambda start: wall_of(start) < cut, starts))
        rule = joined(parts | {"COUNT": str(left)})
    until = {"UNTIL": f"{cut - timedelta(seconds=1):%Y%m%dT%H%M%S}"}
    earlier = {wall: state for wall, state in whole.exceptions.items() if wall < cut}
    later = {wall: state for wall, state in whole.exceptions.items() if wall >= cut}
    head = replace(whole, rule=joined(parts | until), exceptions=earlier)
    tail = replace(whole, rule=rule, start=parse(key), exceptions=later)
    return _as_series(context, series, head), _as_series(context, series, tail)


def _as_series(context: Context, series: Series, repeat: Repeat) -> Series:
    entry = Entry(**series.entry.model_dump())
    set_time(context, entry, *repeat.times, repeat.rule)
    return Series(entry, repeat.keyed_exceptions, series.zone)
