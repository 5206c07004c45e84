"""How things stand, for the tray's menu. It is looked up off the UI thread."""

from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from retinue.desktop.words import Words
from retinue.hub import Hub
from retinue.model_state import model_state
from retinue.reminders.notice import Notice
from retinue.reminders.overdue import overdue
from retinue_agents.calendar.schedule import Occurrence
from retinue_agents.documents.text_outline import shortened
from retinue_agents.language.money import format_money

LONGEST_TITLE = 40


class Today(NamedTuple):
    """A line with nothing to say is empty."""

    overdue: list[Notice]
    next_up: str
    spent: str
    model: str


def look_at_today(words: Words, hub: Hub) -> Today:
    model = model_state(hub)
    model_line = words.say(f"models.state.{model.kind}", name=model.name)
    return Today(overdue(hub), _next_up(words, hub), _spent(words, hub), model_line)


def _next_up(words: Words, hub: Hub) -> str:
    now = hub.now().replace(tzinfo=None)
    for each in map(Occurrence.model_validate, hub.look("calendar.list_events", {})["events"]):
        if isinstance(each.start, datetime) and not each.done and each.begins >= now:
            title = shortened(each.title, LONGEST_TITLE)
            return words.say("notice.next", at=each.begins, title=title)
    return ""


def _spent(words: Words, hub: Hub) -> str:
    today = hub.now().date().isoformat()
    net = hub.look("ledger.summarize", {"from": today, "to": today})["net"]
    sums = [format_money(Decimal(amount), code, words.language) for code, amount in net.items()]
    return words.say("tray.spent", sums=" + ".join(sums)) if sums else ""
