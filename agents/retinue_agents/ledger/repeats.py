"""Transactions that repeat, such as rent. Each occurrence is posted once, on its own day."""

import json
import re
from collections.abc import Iterator
from datetime import date, datetime, time
from typing import Annotated, Self

from dateutil.rrule import rrulestr
from pydantic import Field, StringConstraints, model_validator
from sqlmodel import col, select

from retinue_agents.kit import Context, RefusalError, ToolInput, ToolResult, tool
from retinue_agents.language.time import format_repeat
from retinue_agents.ledger.amounts import MoneyInput, to_minor
from retinue_agents.ledger.entries import Entry, listing
from retinue_agents.ledger.search import last_serial
from retinue_agents.ledger.tables import Repeat, Transaction
from retinue_agents.ledger.transactions import NewTransaction

_RULE = re.compile(
    r"FREQ=(?:DAILY|WEEKLY|MONTHLY|YEARLY)"
    r"(?:;(?:(?:INTERVAL|COUNT)=[1-9]\d{0,3}|UNTIL=\d{8}(?:T\d{6})?"
    r"|(?:BYDAY|BYMONTHDAY|BYMONTH|BYSETPOS|WKST)=[-+,A-Z\d]+))*"
)
_DAYS_IN_EVERY_MONTH = 28
_MOST_POSTED_AT_ONCE = 5000
_PER_ROW = {"id", "serial", "day", "source", "refund_of"}


def occurrences(rule: str, start: date, since: date) -> Iterator[date]:
    """A monthly day that a month lacks falls on that month's last day."""
    parts = dict(part.split("=") for part in rule.split(";"))
    day = parts.get("BYMONTHDAY", str(start.day))
    is_plain = parts["FREQ"] == "MONTHLY" and not parts.keys() & {"BYDAY", "BYSETPOS"}
    if is_plain and day.isdigit() and int(day) > _DAYS_IN_EVERY_MONTH:
        days = ",".join(map(str, range(_DAYS_IN_EVERY_MONTH, int(day) + 1)))
        parts |= {"BYMONTHDAY": days, "BYSETPOS": "-1"}
    written = ";".join(map("=".join, parts.items()))
    moments = rrulestr(written, dtstart=datetime.combine(start, time()))
    return (moment.date() for moment in moments.xafter(datetime.combine(since, time()), inc=True))


def _row(repeat: Repeat, day: date, serial: int = 0) -> Transaction:
    return Transaction(**json.loads(repeat.entry), day=day, serial=serial)


class Repeating(ToolResult):
    id: str
    rrule: str
    next: Entry

    @classmethod
    def of(cls, repeat: Repeat) -> Self:
        return cls(id=repeat.id, rrule=repeat.rrule, next=Entry.of(_row(repeat, repeat.due)))

    def describe(self, context: Context) -> str:
        every = format_repeat(self.rrule, context.language)
        return context.say("repeat", every=every, entry=self.next.describe(context))


def repeats_in(context: Context, due_by: date = date.max) -> list[Repeat]:
    due = select(Repeat).where(Repeat.due <= due_by)
    return list(context.db.exec(due.order_by(col(Repeat.due), Repeat.id)))


class NewRepeat(NewTransaction):
    """`date` is when it starts."""

    rrule: Annotated[str, StringConstraints(to_upper=True, max_length=200)] = Field(
        description="RFC 5545, in whole days, such as FREQ=MONTHLY;BYMONTHDAY=1"
    )

    @model_validator(mode="after")
    def _occurs(self) -> Self:
        self.rrule = self.rrule.removeprefix("RRULE:")
        if not _RULE.fullmatch(self.rrule):
            raise ValueError("`rrule` must repeat by the day, week, month or year")
        self.repeat()
        return self

    def repeat(self) -> Repeat:
        first = next(occurrences(self.rrule, self.date, self.date), None)
        if first is None:
            raise ValueError("`rrule` never occurs")
        entry = json.dumps(self.row(0).model_dump(exclude=_PER_ROW), sort_keys=True)
        return Repeat(entry=entry, rrule=self.rrule, start=self.date, due=first)

    def describe(self, context: Context) -> str:
        return Repeating.of(self.repeat()).describe(context)


class Posted(ToolResult):
    transactions: list[Entry]

    def describe(self, context: Context) -> str:
        lines = listing(self.transactions, len(self.transactions), context)
        return context.say("recorded", entry=lines) if lines else context.say("repeat.none_due")


class RepeatAdded(Posted):
    repeat: Repeating

    def describe(self, context: Context) -> str:
        line = context.say("set", what=self.repeat.describe(context))
        return f"{line}\n{super().describe(context)}" if self.transactions else line


def _post(repeat: Repeat, context: Context) -> list[Entry]:
    rows: list[Transaction] = []
    serial = last_serial(context)
    for day in occurrences(repeat.rrule, repeat.start, repeat.due):
        if day > context.today:
            repeat.due = day
            break
        if len(rows) == _MOST_POSTED_AT_ONCE:
            raise RefusalError(context.say("repeat.too_many", most=_MOST_POSTED_AT_ONCE))
        rows.append(_row(repeat, day, serial + len(rows) + 1))
    else:
        context.db.delete(repeat)
    context.db.add_all(rows)
    return [Entry.of(row) for row in rows]


@tool(writes=True)
def add_repeat(context: Context, new: NewRepeat) -> RepeatAdded:
    """Have a transaction posted by itself on a schedule, such as rent or a salary."""
    repeat = new.repeat()
    if any((r.entry, r.rrule) == (repeat.entry, repeat.rrule) for r in repeats_in(context)):
        raise RefusalError(context.say("repeat.exists"))
    context.db.add(repeat)
    shown = Repeating.of(repeat)
    return RepeatAdded(repeat=shown, transactions=_post(repeat, context))


class AllRepeats(ToolInput):
    def describe(self, context: Context) -> str:
        return context.say("repeats")


@tool(writes=True)
def post_repeats(context: Context, _: AllRepeats) -> Posted:
    """Post the repeating transactions that have come due."""
    due = repeats_in(context, context.today)
    return Posted(transactions=[entry for repeat in due for entry in _post(repeat, context)])


class Repeats(ToolResult):
    repeats: list[Repeating]

    def describe(self, context: Context) -> str:
        lines = (repeat.describe(context) for repeat in self.repeats)
        return "\n".join(lines) or context.say("repeats.none")


@tool(writes=False)
def list_repeats(context: Context, _: AllRepeats) -> Repeats:
    """List the repeating transactions, each with its next day."""
    return Repeats(repeats=[Repeating.of(repeat) for repeat in repeats_in(context)])


class OldRepeat(ToolInput):
    id: str

    def row(self, context: Context) -> Repeat:
        if repeat := context.db.get(Repeat, self.id):
            return repeat
        raise RefusalError(context.say("repeat.not_found"))

    def describe(self, context: Context) -> str:
        return context.say("repeat.stop", repeat=Repeating.of(self.row(context)).describe(context))


class RepeatStopped(Repeating):
    def describe(self, context: Context) -> str:
        return context.say("repeat.stopped", repeat=super().describe(context))


@tool(writes=True)
def stop_repeat(context: Context, old: OldRepeat) -> RepeatStopped:
    """Stop a repeating transaction. What it has posted stays."""
    repeat = old.row(context)
    context.db.delete(repeat)
    return RepeatStopped.of(repeat)


class NewPrice(OldRepeat, MoneyInput):
    def entry(self, context: Context) -> str:
        money = {"minor": to_minor(self.amount, self.currency), "currency": self.currency}
        return json.dumps(json.loads(self.row(context).entry) | money, sort_keys=True)

    def describe(self, context: Context) -> str:
        changed = Repeat.model_validate(self.row(context), update={"entry": self.entry(context)})
        return context.say("repeat.change", repeat=Repeating.of(changed).describe(context))


@tool(writes=True)
def change_repeat(context: Context, new: NewPrice) -> RepeatAdded:
    """Give a repeating transaction a new amount. What it has posted stays."""
    repeat = new.row(context)
    repeat.entry = new.entry(context)
    return RepeatAdded(repeat=Repeating.of(repeat), transactions=[])
