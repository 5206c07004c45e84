"""A statement's rows as transactions: their amounts, their words, and which are left out."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import cast, get_args

from retinue_agents.documents.table_values import read_clock
from retinue_agents.kit import Context
from retinue_agents.language.text import fold
from retinue_agents.ledger.amounts import MOST_MINOR_UNITS, places
from retinue_agents.ledger.bills.answers import Doubts
from retinue_agents.ledger.bills.bill_row import BillRow
from retinue_agents.ledger.bills.kinds import kinds_of
from retinue_agents.ledger.bills.signs import Flow, flows_of, with_fees
from retinue_agents.ledger.bills.sources import Origin, fingerprint
from retinue_agents.ledger.bills.statement import Statement, bad_cell, says, terms
from retinue_agents.ledger.bills.values import currencies_of, days_of, figures_of
from retinue_agents.ledger.fields import LONGEST_NAME, LONGEST_NOTE
from retinue_agents.ledger.tables import Claim, Kind

_TEXT_ROLES = ("payee", "note", "type", "status", "category", "account", "order", "tags")
_FLOAT_NOISE = Decimal("0.0001")
_OWN_ID = re.compile("[0-9a-f]{16}")
_NOT_A_LETTER = re.compile(r"[\W_]+")


def rows_of(statement: Statement, doubts: Doubts, context: Context) -> Iterator[BillRow]:
    for role in () if statement.is_own else statement.columns.keys() & _TEXT_ROLES:
        statement.columns[role] = [cell and _tidied(cell) for cell in statement.columns[role]]
    days = days_of(statement, doubts, context)
    figures = figures_of(statement, doubts, context)
    currencies = currencies_of(statement, figures, doubts, context)
    written = flows_of(statement, figures, doubts, context)
    flows = with_fees(written, figures)
    kinds = kinds_of(statement, figures, flows, doubts, context)
    sources = _sources(statement, days, written, currencies)
    for at, cells in enumerate(zip(*map(statement.cells, _TEXT_ROLES), strict=True)):
        payee, note, type_, status, category, account, order, tags = cells
        flow, kind = flows[at], kinds[at]
        minor, fault = _minor_units(flow.amount, currencies[at])
        if not (statement.is_wallet or statement.is_own):
            # The shop's name alone is the payee, and the note keeps all that the bank wrote.
            payee, note = _shop(payee or note), note or payee
        is_incoming = kind == "transfer" and flow.way == 1
        account = account[:LONGEST_NAME] if flow.way else ""
        words = "" if statement.is_own else statement.wordings[at]
        yield BillRow(
            id="",
            kind=kind,
            minor=minor,
            currency=currencies[at] or "",
            day=days[at] or date.min,
            category=category,
            note=(note or type_)[:LONGEST_NOTE],
            payee=payee[:LONGEST_NAME],
            tags=tags if statement.is_own else " ".join(tags.replace(",", " ").split()),
            account="" if is_incoming else account,
            to_account=account if is_incoming else "",
            claim="none",
            refund_of=None,
            source=next(sources),
            line=statement.lines[at],
            order=order,
            skipped=_reason(days[at], flow, words, status and fold(status)) or fault,
            is_own=statement.is_own,
            is_incoming=is_incoming,
        )


def _sources(
    statement: Statement, days: list[date | None], flows: list[Flow], currencies: list[str | None]
) -> Iterator[str]:
    """The rows' fingerprints. Ledgers hold them, so what goes into one must never change."""
    draws_on_cards = says("wallet_statement", statement.surroundings)
    texts = map(statement.cells, ("date", "time", "payee", "note", "account"))
    seen: Counter[str] = Counter()
    for day, flow, currency, *cells in zip(days, flows, currencies, *texts, strict=True):
        written, time, payee, note, account = cells
        clock, (minor, _) = (
            read_clock(written) or read_clock(time),
            _minor_units(flow.amount, currency),
        )
        # A wallet's row changes its direction when its order is closed, and keeps its time.
        way = "" if statement.is_wallet else flow.way
        letters = _NOT_A_LETTER.sub("", (payee + note + account).lower())
        facts = f"{day} {clock} {way} {minor} {letters}"
        seen[facts] += 1
        origin: Origin = "b"
        if draws_on_cards:
            origin = "w" if says("wallet_money", fold(account)) else "c"
        yield fingerprint(f"{facts} {seen[facts]}", origin)


def _tidied(cell: str) -> str:
    return "" if cell in ("/", "-", "--") else " ".join(cell.split())


def _shop(text: str) -> str:
    name = text
    for start, end in reversed(terms().spans("around_payee", fold(text))):
        name = name[:start] + name[end:]
    return name.strip(" ,-") or text


def _minor_units(amount: Decimal, currency: str | None) -> tuple[int, str | None]:
    if currency is None:
        return 0, "currency"
    exact = amount.scaleb(places(currency))
    minor = round(exact)
    if minor > MOST_MINOR_UNITS:
        return 0, "too_large"
    if abs(exact - minor) > _FLOAT_NOISE:
        return 0, "too_fine"
    return minor, None if minor else "no_amount"


def _reason(day: date | None, flow: Flow, words: str, status: str) -> str | None:
    if status == "investment":
        return status
    if says("closed", status):
        return "closed"
    if says("pending", status) or says("hold", words):
        return "pending"
    if day is None:
        return "no_date"
    if says("balance", words):
        return "balance"
    return "no_direction" if flow.way is None else None


def restore_own(statement: Statement, rows: list[BillRow], context: Context) -> None:
    """Our own export states what in a bank's is inferred."""
    roles = ("id", "kind", "claim", "account", "to_account", "refund_of", "source")
    for row, cells in zip(rows, zip(*map(statement.cells, roles), strict=True), strict=True):
        id_, kind, claim, row.account, row.to_account, refund_of, source = cells
        kind, claim = kind.lower(), claim.lower() or "none"
        for cell, allowed in ((kind, Kind), (claim, Claim)):
            if cell not in get_args(allowed):
                raise bad_cell("bad_cell", row.line, cell, context)
        row.kind, row.claim = cast(Kind, kind), cast(Claim, claim)
        row.refund_of = refund_of.lower() or None
        if _OWN_ID.fullmatch(id_.lower()):  # a row added by hand keeps its fingerprint instead
            row.id, row.source = id_.lower(), source.lower() or None
