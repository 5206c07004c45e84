"""The one gate before all that the agents want to say unasked. Reminders do not come this way."""

from collections.abc import Sequence
from datetime import UTC, datetime, time, timedelta
from functools import partial
from hashlib import sha256
from itertools import takewhile
from typing import NamedTuple

from sqlmodel import Session, col, select, update

from retinue.hub import Hub
from retinue.messages import Request
from retinue.reminders.notice import Action, Notice, NoticeSettings, Notify, say
from retinue.reminders.tables import Reaction, Told
from retinue_agents.kit import Finding
from retinue_agents.kit.definition import Agent
from retinue_agents.kit.settings import Settings

_GATHERING = timedelta(hours=1)
"""What comes up this soon after a notice waits, to be told together."""
_DISMISSALS_BORNE = 3
_LONGEST_PAUSE_DAYS = 32
_LINES_OF_A_KIND = 3


class _News(NamedTuple):
    agent: Agent
    finding: Finding

    @property
    def fact(self) -> str:
        names = self.agent.name, self.finding.kind, self.finding.fact
        return sha256(ascii(names).encode()).hexdigest()[:32]

    def name(self, settings: Settings) -> str:
        key, phrases = f"notice.{self.finding.kind}", self.agent.phrases
        return phrases.say(settings.language, key) if key in phrases else self.finding.kind


def tell_news(hub: Hub, notify: Notify) -> None:
    """At most one notice, of all that may be told now. The rest is offered again next time."""
    settings, local = hub.settings, hub.now()
    wishes, now = NoticeSettings.of(settings), local.astimezone(UTC)
    if wishes.paused or wishes.is_quiet_at(local.time()):
        return
    with hub.database.reading() as db:
        today = _told_on_day_of(db, local)
    if len(today) >= wishes.per_day:
        return
    found = map(_News._make, hub.each_agent(lambda agent, context: agent.findings(context)))
    wanted = {news.fact: news for news in found if news.finding.kind not in wishes.off}
    with hub.database.reading() as db:
        batch = [news for news in wanted.values() if _may_be_told(db, news, now)]
    is_soon = any(abs(now - at) < _GATHERING for at in today)
    if batch and (not is_soon or any(news.finding.expected for news in batch)):
        notify(_notice(hub, batch))
        with hub.database.writing() as db:
            db.add_all(Told(fact=news.fact, kind=news.finding.kind, at=now) for news in batch)


def _told_on_day_of(db: Session, local: datetime) -> Sequence[datetime]:
    midnight = datetime.combine(local.date(), time(), local.tzinfo)
    is_then = col(Told.at) >= midnight, col(Told.at) < midnight + timedelta(days=1)
    return db.exec(select(Told.at).where(*is_then).distinct()).all()


def _may_be_told(db: Session, news: _News, now: datetime) -> bool:
    if db.get(Told, news.fact):
        return False
    return news.finding.expected or not _backs_off(db, news.finding.kind, now)


def _backs_off(db: Session, kind: str, now: datetime) -> bool:
    """After three dismissals with no click between them, for two days, and twice that each time."""
    told = select(Told.at, Told.reaction).filter_by(kind=kind)
    answered = told.where(col(Told.reaction).is_not(None))
    rows = db.exec(answered.distinct().order_by(col(Told.at).desc())).all()
    run = [at for at, _ in takewhile(lambda row: row[1] == "dismissed", rows)]
    if len(run) < _DISMISSALS_BORNE:
        return False
    days = min(2 << (len(run) - _DISMISSALS_BORNE), _LONGEST_PAUSE_DAYS)
    return abs(now - run[0]) < timedelta(days=days)


def _notice(hub: Hub, batch: list[_News]) -> Notice:
    settings = hub.settings
    kinds = {news.finding.kind: news.name(settings) for news in batch}
    findings = [news.finding for news in batch]
    blocks = (_block(settings, [f for f in findings if f.kind == kind]) for kind in kinds)
    key = "notice.off" if len(kinds) == 1 else "notice.off.named"
    actions = tuple(
        Action(say(settings, key, name=name), partial(_turn_off, hub, kind))
        for kind, name in kinds.items()
    )
    react = partial(_react, hub, [news.fact for news in batch])
    return Notice(
        batch[0].agent.name,
        " · ".join(kinds.values()),
        "\n\n".join(blocks),
        actions,
        opened=partial(react, "opened"),
        dismissed=partial(react, "dismissed"),
    )


def _block(settings: Settings, findings: list[Finding]) -> str:
    shown, more = findings[:_LINES_OF_A_KIND], len(findings) - _LINES_OF_A_KIND
    lines = [finding.text for finding in shown]
    lines += [say(settings, "notice.more", count=more)] if more > 0 else []
    reasons = " ".join(dict.fromkeys(finding.why for finding in shown))
    return "\n".join([*lines, say(settings, "notice.why", why=reasons)])


def _react(hub: Hub, facts: list[str], reaction: Reaction) -> None:
    with hub.database.writing() as db:
        db.exec(update(Told).where(col(Told.fact).in_(facts)).values(reaction=reaction))


def _turn_off(hub: Hub, kind: str) -> None:
    off = sorted({*NoticeSettings.of(hub.settings).off, kind})
    args = {NoticeSettings.table: {"off": off}}
    hub.handle(Request(tool="hub.set_preference", args=args, conversation="notices"))
