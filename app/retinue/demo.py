"""Sample data, which goes in as a user's would: one sentence at a time."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from retinue.errors import RetinueError
from retinue.hub import Hub
from retinue.messages import Request
from retinue_agents.language.data import read_yaml
from retinue_agents.language.text import Language
from retinue_resources import RESOURCES

_DAYS = 75


def fill(hub: Hub) -> None:
    for said_at, sentence in _samples(hub.settings.language, hub.now().replace(tzinfo=None)):
        reply = hub.handle(Request(text=sentence, now=said_at, conversation="demo", no_model=True))
        if reply.steps[0].status != "done":  # a later step may be an offer, which lapses
            raise RetinueError(f"The sample “{sentence}” was not taken: {reply.reply}")


def _samples(language: Language, now: datetime) -> Iterator[tuple[datetime, str]]:
    samples = read_yaml(RESOURCES / "demo.yaml")[language]
    morning = now.replace(hour=8, minute=0, second=0, microsecond=0)
    for days_ago in range(_DAYS, -1, -1):
        day = morning - timedelta(days=days_ago)
        yield from ((day, sentence) for sentence in samples["monthly"].get(day.day, ()))
        yield day, samples["daily"][-1 - days_ago % len(samples["daily"])]
    for minutes, sentence in enumerate(samples["today"], 1):
        yield morning + timedelta(minutes=3 * minutes), sentence
