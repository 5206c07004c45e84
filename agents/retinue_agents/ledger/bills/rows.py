"""A statement's rows as transactions: their kinds, their words, and which are left out."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import cast, get_args

from retinue_agents.documents.table_values import read_clock
from retinue_agents.kit import Context
from retinue_agents.language.text import fold
from retinue_agents.ledger.amounts import MOST_MINOR_UNITS, places
from retinue_agents.ledger.bills.answers import Doubts
from retinue_agents.ledger.bills.signs import Figures, Flow, flows_of
from retinue_agents.ledger.bills.sources import Origin, fingerprint
from retinue_agents.ledger.bills.statement import Statement, refusal, terms
from retinue_agents.ledger.bills.values import currencies_of, days_of, figures_of
from retinue_agents.ledger.fields import LONGEST_NAME, LONGEST_NOTE
from retinue_agents.ledger.tables import Claim, Kind

_ROLES = ("date", "time", "payee", "note", "type", "status", "category", "account", "order", "tags")
_FLOAT_NOISE = Decimal("0.0001")
_OWN_ID = re.compile("[0-9a-f]{16}")
_NOT_A_LETTER = re.compile(r"[\W_]+")


@dataclass(slots=True)
class BillRow:
    """The fields up to `source` are columns of the ledger's table."""

    id: str
    kind: Kind
    minor: int
    currency: str
    day: date
    category: str
    """At first the bill's own, if it has any."""
    note: str
    payee: str
    tags: str
    account: str
    to_account: str
    claim: Claim
    refund_of: str | None
    source: str | None
    line: int
    order: str
    skipped: str | None
    """The reason, as the end of a phrase's key."""
    is_own: bool
    is_incoming: bool


def rows_of(statement: Statement, doubts: Doubts, context: Context) -> Iterator[BillRow]:
    days = days_of(statement, doubts, context)
    figures = figures_of(statement, doubts, context)
    currencies = currencies_of(statement, figures, doubts, context)
    flows = flows_of(statement, figures, doubts, context)
    is_wallet = statement.is_wallet
    statement.is_card = not is_wallet and _is_card(statement, figures, flows)
    draws_on_cards = terms()["wallet_statement"].search(statement.surroundings)
    texts = zip(*map(statement.cells, _ROLES), strict=True)
    seen: Counter[str] = Counter()
    for line, day, flow, currency, cells in zip(
        statement.lines, days, flows, currencies, texts, strict=True
    ):
        written, clock, payee, note, type_, status, category, account, order, tags = (
            cells if statement.is_own else [cell and _tidied(cell) for cell in cells]
        )
        words, status = fold(f"{payee} {note} {type_}".strip()), status and fold(status)
        minor, fault = _minor_units(flow.amount, currency)
        kind = (
            _wallet_kind(flow, note, type_, status) if is_wallet else _kind(flow, words, statement)
        )
        clock = read_clock(written) or read_clock(clock)
        # A wallet's row changes its direction when its order is closed, and keeps its time.
        way = "" if is_wallet else flow.way
        facts = (
            f"{day} {clock} {way} {minor} {_NOT_A_LETTER.sub('', (payee + note + account).lower())}"
        )
        seen[facts] += 1
        origin: Origin = "b"
        if draws_on_cards:
            origin = "w" if terms()["wallet_money"].match(fold(account)) else "c"
        if not (is_wallet or statement.is_own or (payee and note)):
            # The shop's name alone is the payee, and the note keeps all that the bank wrote.
            payee, note = _shop(payee or note), payee or note
        elif not (is_wallet or statement.is_own):
            payee = _shop(payee)
        is_incoming = kind == "transfer" and flow.way == 1
        account = "" if kind == "transfer" and not flow.way else account[:LONGEST_NAME]
        yield BillRow(
            id="",
            kind=kind,
            minor=minor,
            currency=currency or "",
            day=day or date.min,
            category=category,
            note=(note or type_)[:LONGEST_NOTE],
            payee=payee[:LONGEST_NAME],
            tags=" ".join(tags.replace(",", " ").split())
            if tags and not statement.is_own
            else tags,
            account="" if is_incoming else account,
            to_account=account if is_incoming else "",
            claim="none",
            refund_of=None,
            source=fingerprint(f"{facts} {seen[facts]}", origin),
            line=line,
            order=order,
            skipped=_reason(day, flow, words, status, statement) or fault,
            is_own=statement.is_own,
            is_incoming=is_incoming,
        )


def _is_card(statement: Statement, figures: Figures, flows: list[Flow]) -> bool:
    """A credit card, on which money coming in is seldom income. It holds no money of its own."""
    balances = [figure.value > 0 for figure in figures.get("balance", []) if figure]
    if 2 * sum(balances) > len(balances) and not statement.is_spending_positive:
        return False
    texts = zip(flows, statement.cells("payee"), statement.cells("note"), strict=True)
    incoming = [fold(f"{payee} {note}") for flow, payee, note in texts if flow.way == 1]
    if any(map(terms()["wages"].search, incoming)):
        return False
    is_repaid = any(map(terms()["card_repayment"].search, incoming))
    # Someone's own list of spending is positive too, and its negative rows are as seldom income.
    return statement.is_card or statement.is_spending_positive or is_repaid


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


def _reason(
    day: date | None, flow: Flow, words: str, status: str, statement: Statement
) -> str | None:
    if status == "investment":
        return status
    if status and terms()["closed"].search(status):
        return "closed"
    if status and terms()["pending"].search(status):
        return "pending"
    if day is None:
        return "no_date"
    if not statement.is_own and terms()["balance"].match(words):
        return "balance"
    if not statement.is_own and terms()["hold"].search(words):
        return "pending"
    return "no_direction" if flow.way is None else None


def _wallet_kind(flow: Flow, note: str, type_: str, status: str) -> Kind:
    """A purchase that was refunded says so too, but its money went out."""
    if flow.way == -1:
        return "expense"
    if "退款" in type_ or note.startswith("退款") or "退款成功" in status or flow.is_reversal:
        return "refund"
    return "income" if flow.way else "transfer"


def _kind(flow: Flow, words: str, statement: Statement) -> Kind:
    patterns = terms()
    if not flow.way or patterns["own_transfer"].search(words):
        return "transfer"
    if flow.way < 0:
        return "expense"
    if patterns["refund"].search(words):
        return "refund"
    if statement.is_card and patterns["repayment"].search(words):
        return "transfer"
    if flow.is_reversal:
        return "refund"
    return "refund" if statement.is_card and not patterns["earning"].search(words) else "income"


def restore_own(statement: Statement, rows: list[BillRow], context: Context) -> None:
    """Our own export states what in a bank's is inferred."""
    roles = ("id", "kind", "claim", "account", "to_account", "refund_of", "source")
    for row, cells in zip(rows, zip(*map(statement.cells, roles), strict=True), strict=True):
        id_, kind, claim, row.account, row.to_account, refund_of, source = cells
        kind, claim = kind.lower(), claim.lower() or "none"
        for cell, allowed in ((kind, Kind), (claim, Claim)):
            if cell not in get_args(allowed):
                raise refusal("bad_cell", context, line=row.line, cell=cell[:40])
        row.kind, row.claim = cast(Kind, kind), cast(Claim, claim)
        row.refund_of = refund_of.lower() or None
        if _OWN_ID.fullmatch(id_.lower()):  # a row added by hand keeps its fingerprint instead
            row.id, row.source = id_.lower(), source.lower() or None
