"""Reading a setting that is stated in words."""

from collections.abc import Callable
from datetime import timedelta
from zoneinfo import available_timezones

from babel import Locale

from retinue.own.memory_readers import TERMS
from retinue.own.preferences import set_preference
from retinue.reminders.notice import NoticeSettings
from retinue_agents.kit import Args, Call, Clause, Context, Reading, reads
from retinue_agents.language.money import find_currency
from retinue_agents.language.small_talk import trimmed
from retinue_agents.language.text import without
from retinue_agents.language.time import read_time

_BRIEF = "brief"


def _week_start(clause: Clause, context: Context) -> Args:
    days = [
        (match.start(), day)
        for day in range(7)
        for match in TERMS[f"weekday_{day}"].finditer(clause.folded)
        if not TERMS["instead_of"].search(clause.folded[: match.start()])
    ]
    return {"week_start": min(days)[1]} if days else {}


def _lead_minutes(clause: Clause, context: Context) -> Args:
    reading = read_time(clause.text, context.viewpoint, "future")
    lead = reading.lead or reading.duration
    return {"lead_minutes": lead // timedelta(minutes=1)} if lead else {}


def _morning(clause: Clause, context: Context) -> Args:
    whens = read_time(clause.text, context.viewpoint, "future", half_hint="am").whens
    clocks = [when.clock for when in whens if when.clock and not when.rough]
    return {"morning": clocks[-1]} if clocks else {}


def _zone(clause: Clause, context: Context) -> Args:
    named = trimmed(TERMS["around_zone"].sub(" ", clause.folded))
    zone = _zone_called(named, context) or _zone_of_city(named, context)
    return {"zone": zone} if zone else {}


def _zone_called(name: str, context: Context) -> str | None:
    """The time reader knows names such as PT and UTC+8, where they follow a time of day."""
    for text in (f"12:00 {name}", f"12:00 {name} time", f"{name}时间12:00"):
        for when in read_time(text, context.viewpoint, "future").whens:
            if when.zone and not without(text, when.spans):
                return when.zone
    return None


def _zone_of_city(name: str, context: Context) -> str | None:
    translated = Locale(context.language).time_zones
    for zone in sorted(available_timezones()):
        region, _, city = zone.rpartition("/")
        spellings = (zone, city.replace("_", " "), translated.get(zone, {}).get("city", zone))
        if region not in ("", "Etc") and name in map(str.lower, spellings):
            return zone
    return "Asia/Shanghai" if TERMS["beijing"].search(name) else None


def _language(clause: Clause, context: Context) -> Args:
    named = [(span, code) for code in ("en", "zh") for span in TERMS.spans(code, clause.folded)]
    return {"language": max(named)[1]} if named else {}


def _currency(clause: Clause, context: Context) -> Args:
    change = TERMS["change_to"].search(clause.folded)
    found = (change and find_currency(clause.text[change.end() :])) or find_currency(clause.text)
    return {"currency": found[0]} if found and not clause.amounts else {}


def _month_first(clause: Clause, context: Context) -> Args:
    if not TERMS["about_dates"].search(clause.folded):
        return {}
    return {"month_first": TERMS["month_first"].search(clause.folded) is not None}


def _notices(clause: Clause, context: Context) -> Args:
    names_brief = any(match[1] for match in TERMS["about_notices"].finditer(clause.folded))
    is_off = TERMS["turn_on"].search(clause.folded) is None
    if not names_brief:
        return {NoticeSettings.table: {"paused": is_off}}
    others = [kind for kind in NoticeSettings.of(context.settings).off if kind != _BRIEF]
    return {NoticeSettings.table: {"off": others + [_BRIEF] * is_off}}


def _quiet_hours(clause: Clause, context: Context) -> Args:
    ends = TERMS["until"].search(clause.folded) is not None
    whens = read_time(clause.text, context.viewpoint, "future", half_hint="am" if ends else "pm")
    for when in whens.whens:
        if when.clock and not when.names_day:
            hours = {"quiet_until" if ends else "quiet_from": f"{when.clock:%H:%M}"}
            hours |= {"quiet_until": f"{when.end:%H:%M}"} if when.end else {}
            return {NoticeSettings.table: hours}
    return {}


# Each is tried when the term of its name occurs in the clause.
_SETTINGS: dict[str, Callable[[Clause, Context], Args]] = {
    "about_notices": _notices,
    "about_week": _week_start,
    "about_lead": _lead_minutes,
    "about_morning": _morning,
    "about_zone": _zone,
    "about_dates": _month_first,
    "about_language": _language,
    "about_currency": _currency,
}


@reads(set_preference)
def read_preference(clause: Clause, context: Context) -> list[Reading]:
    if TERMS["about_quiet"].search(clause.folded):
        return [Call(args)] if (args := _quiet_hours(clause, context)) else []
    wanted = Clause(without(clause.text, TERMS.spans("unwanted_value", clause.folded)))
    for topic, read in _SETTINGS.items():
        if TERMS[topic].search(clause.folded) and (args := read(wanted, context)):
            return [Call(args)]
    return []
