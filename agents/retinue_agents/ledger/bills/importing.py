"""Importing a bill, looking at it first, and merging its rows with earlier entries."""

import datetime
from collections.abc import Sequence
from operator import attrgetter

from pydantic import BaseModel, Field, PrivateAttr
from sqlmodel import col, update

from retinue_agents.kit import Context, RefusalError, ToolInput, ToolResult, tool
from retinue_agents.language.time import format_period
from retinue_agents.language.time.reading import Period
from retinue_agents.ledger.amounts import Sums, from_minor, show
from retinue_agents.ledger.bills.answers import Answers, Doubts
from retinue_agents.ledger.bills.bill_row import BillRow
from retinue_agents.ledger.bills.sorting import Sorted, sort_out
from retinue_agents.ledger.bills.sources import may_be_one
from retinue_agents.ledger.categories import OTHER
from retinue_agents.ledger.changes import PAGE, rows_with
from retinue_agents.ledger.entries import Entry
from retinue_agents.ledger.fields import FilePath, Name
from retinue_agents.ledger.search import last_serial
from retinue_agents.ledger.tables import Kind, Transaction

_COLUMNS = [name for name in Transaction.model_fields if name not in ("serial", "day")]
_INSERT = (
    f"INSERT INTO ledger_transaction (serial, day, {', '.join(_COLUMNS)})"
    f" VALUES (?, ?{', ?' * len(_COLUMNS)})"
)
_BATCH = 5000
_MOST_SHOWN = 5


class Bill(ToolInput, Answers):
    path: FilePath
    account: Name | None = Field(None, description="For the rows that name none")
    ask_again: bool = Field(False, description="Disregard what was answered for this layout")
    merge: list[str] = Field([], description="Earlier entries to merge with the rows that match")

    _rows: list[BillRow] = PrivateAttr()
    _doubts: Doubts = PrivateAttr()

    def load(self, context: Context) -> None:
        from retinue_agents.ledger.bills.reading import read_bill  # the idle hub stays small

        self._doubts = Doubts(self.model_dump(mode="json", exclude_defaults=True), context)
        self._rows = read_bill(self.path, self._doubts, context)
        for row in self._rows if self.account else ():
            if not (row.account or row.to_account):
                setattr(row, "to_account" if row.is_incoming else "account", self.account)

    @property
    def rows(self) -> list[BillRow]:
        return self._rows

    @property
    def doubts(self) -> Doubts:
        return self._doubts

    def describe(self, context: Context) -> str:
        return context.say("import", name=self.path.name)


class Skipped(BaseModel):
    line: int
    reason: str
    text: str


class Pair(BaseModel):
    typed: str = Field(description="The earlier one: typed, or from another bill")
    imported: str


class Match(Pair):
    typed_as: str
    imported_as: str


class Imported(ToolResult):
    added: int
    duplicates: int
    skipped: list[Skipped]
    matches: list[Match]
    """Added rows that may be in the ledger already. `merge_matches` makes one of each pair."""
    totals: dict[Kind, Sums]
    first: datetime.date | None
    last: datetime.date | None
    used_earlier_answers: bool

    def describe(self, context: Context) -> str:
        counts = {"added": self.added, "duplicates": self.duplicates, "skipped": len(self.skipped)}
        lines = [context.say("imported", **counts), *self._totals(context)]
        reasons: dict[str, list[str]] = {}
        for row in self.skipped:
            reasons.setdefault(row.reason, []).append(str(row.line))
        for reason, numbers in reasons.items():
            shown = ", ".join(numbers[:_MOST_SHOWN]) + ("…" if numbers[_MOST_SHOWN:] else "")
            lines.append(
                context.say("imported.skipped", count=len(numbers), lines=shown, reason=reason)
            )
        if self.used_earlier_answers:
            lines.append(context.say("imported.as_before"))
        if self.matches:
            lines.append(context.say("imported.matches", count=len(self.matches)))
            lines += [f"{m.typed_as} ≈ {m.imported_as}" for m in self.matches[:_MOST_SHOWN]]
        return "\n".join(lines)

    def _totals(self, context: Context) -> list[str]:
        if not (self.first and self.last):
            return []
        period = format_period(Period(self.first, self.last), context.today, context.language)
        totals = (
            f"{context.say(f'kind.{k}')} {show(sums, context)}" for k, sums in self.totals.items()
        )
        return [context.say("answer", scope=period, answer=context.say("semicolon").join(totals))]


def _entry(row: BillRow) -> Entry:
    return Entry.of(
        Transaction(serial=0, day=row.day, **{name: getattr(row, name) for name in _COLUMNS})
    )


def _outcome(bill: Bill, rows: Sorted, context: Context) -> Imported:
    minors: dict[Kind, dict[str, int]] = {}
    for row in rows.new:
        sums = minors.setdefault(row.kind, {})
        sums[row.currency] = sums.get(row.currency, 0) + row.minor
    typed = rows_with([id_ for _, id_ in rows.matches], context)
    return Imported(
        added=len(rows.new),
        duplicates=len(rows.duplicates),
        skipped=[
            Skipped(
                line=row.line,
                reason=context.say(f"skipped.{row.skipped}"),
                text=row.note or row.payee,
            )
            for row in rows.skipped
        ],
        matches=[
            Match(
                typed=entry.id,
                imported=row.id,
                typed_as=Entry.of(entry).describe(context),
                imported_as=_entry(row).describe(context),
            )
            for (row, _), entry in zip(rows.matches, typed, strict=True)
        ],
        totals={
            kind: {c: from_minor(m, c) for c, m in sums.items()} for kind, sums in minors.items()
        },
        first=min((row.day for row in rows.new), default=None),
        last=max((row.day for row in rows.new), default=None),
        used_earlier_answers=bill.doubts.relied_on_memory,
    )


@tool(writes=True)
def import_file(context: Context, bill: Bill) -> Imported:
    """Import a bill from a bank, Alipay or WeChat Pay: CSV, xlsx, xls, OFX, QFX or QIF."""
    rows = sort_out(bill.rows, context)
    _insert(rows.new, context)
    for layout in bill.doubts.to_keep():
        context.db.merge(layout)
    chosen = set(bill.merge)
    pairs = [Pair(typed=id_, imported=row.id) for row, id_ in rows.matches if id_ in chosen]
    _merge(pairs, context)
    merged = {pair.imported for pair in pairs}
    rows = Sorted(
        [row for row in rows.new if row.id not in merged],
        [*rows.duplicates, *(row for row in rows.new if row.id in merged)],
        rows.skipped,
        [(row, id_) for row, id_ in rows.matches if id_ not in chosen],
    )
    return _outcome(bill, rows, context)


def _insert(rows: Sequence[BillRow], context: Context) -> None:
    first, values = last_serial(context) + 1, attrgetter(*_COLUMNS)
    for start in range(0, len(rows), _BATCH):
        context.progress(2 * len(rows) + start, 3 * len(rows))
        batch = enumerate(rows[start : start + _BATCH], first + start)
        context.db.connection().exec_driver_sql(
            _INSERT, [(serial, row.day.isoformat(), *values(row)) for serial, row in batch]
        )


class Preview(Imported):
    transactions: list[Entry]
    """The newest of those that would be added."""

    def describe(self, context: Context) -> str:
        return context.say("imported.preview", outcome=super().describe(context))


@tool(writes=False)
def preview_import(context: Context, bill: Bill) -> Preview:
    """Show what importing a bill would do."""
    rows = sort_out(bill.rows, context)
    newest = [_entry(row) for row in reversed(rows.new[-PAGE:])]
    return Preview(**dict(_outcome(bill, rows, context)), transactions=newest)


class Pairs(ToolInput):
    pairs: list[Pair] = Field(min_length=1)

    def describe(self, context: Context) -> str:
        return context.say("merge", count=len(self.pairs))


class Merged(ToolResult):
    count: int

    def describe(self, context: Context) -> str:
        return context.say("merged", count=self.count)


@tool(writes=True)
def merge_matches(context: Context, chosen: Pairs) -> Merged:
    """Make one transaction of an earlier entry and the imported row that matches it."""
    _merge(chosen.pairs, context)
    return Merged(count=len(chosen.pairs))


def _merge(pairs: Sequence[Pair], context: Context) -> None:
    """The user's words and category stay. The fingerprint keeps the row from coming back."""
    facts = attrgetter("kind", "minor", "currency")
    for pair in pairs:
        typed, imported = (context.db.get(Transaction, id_) for id_ in (pair.typed, pair.imported))
        if not (typed and imported):
            raise RefusalError(context.say("not_found"))
        if not may_be_one(typed.source, imported.source) or facts(typed) != facts(imported):
            raise RefusalError(context.say("merge.no_pair"))
        typed.source = f"{typed.source or ''} {imported.source}".strip()
        if typed.category == OTHER:
            typed.category = imported.category
        for name in ("payee", "note", "account", "to_account", "refund_of"):
            setattr(typed, name, getattr(typed, name) or getattr(imported, name))
        refunds = update(Transaction).where(col(Transaction.refund_of) == imported.id)
        context.db.exec(refunds.values(refund_of=typed.id, category=typed.category))
        context.db.delete(imported)
        context.db.flush()
