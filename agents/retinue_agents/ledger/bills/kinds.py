"""Whether each row is an expense, income, a refund or a transfer."""

from collections import defaultdict
from collections.abc import Callable
from decimal import Decimal
from functools import cache, cached_property
from typing import NamedTuple

from retinue_agents.kit import Context
from retinue_agents.language.text import fold
from retinue_agents.ledger.bills.answers import Doubts
from retinue_agents.ledger.bills.signs import Flow
from retinue_agents.ledger.bills.statement import Statement, says
from retinue_agents.ledger.bills.values import Figures
from retinue_agents.ledger.categories import SPENDING
from retinue_agents.ledger.tables import Kind
from retinue_agents.ledger.vocabulary import Rank, find_words

_KINDS_OF_CREDIT: tuple[Kind, ...] = ("transfer", "refund", "income")


class _Row(NamedTuple):
    at: int
    flow: Flow
    words: str
    category: str


def kinds_of(
    statement: Statement, figures: Figures, flows: list[Flow], doubts: Doubts, context: Context
) -> list[Kind]:
    if statement.is_own:  # its own column of kinds is restored later
        return ["expense"] * len(flows)
    if statement.is_wallet:
        return [*map(_in_wallet, flows, *map(statement.cells, ("note", "type", "status")))]

    def ask(row: _Row) -> Kind:
        choices = {context.say(f"bill.credit.{kind}"): kind for kind in _KINDS_OF_CREDIT}
        example = statement.example(row.at, row.flow.amount)
        kind: Kind = doubts.settle(statement.layout, "credits", choices, example=example)
        return kind

    categories = map(cache(fold), statement.cells("category"))
    rows = [*map(_Row, range(len(flows)), flows, statement.wordings, categories)]
    names, by_name = statement.cells("account"), defaultdict(list)
    for name, row in zip(names, rows, strict=True):
        by_name[name].append(row)
    accounts = {name: _Account(own, statement, figures, ask) for name, own in by_name.items()}
    return [accounts[name].kind_of(row) for name, row in zip(names, rows, strict=True)]


def _in_wallet(flow: Flow, note: str, type_: str, status: str) -> Kind:
    """A purchase that was refunded says so too, but its money went out."""
    if flow.way == -1:
        return "expense"
    if "退款" in type_ or note.startswith("退款") or "退款成功" in status or flow.is_reversal:
        return "refund"
    return "income" if flow.way else "transfer"


class _Account:
    """The rows of one account. Money that comes to a credit card is seldom income."""

    def __init__(
        self, rows: list[_Row], statement: Statement, figures: Figures, ask: Callable[[_Row], Kind]
    ) -> None:
        self._rows, self._statement, self._ask = rows, statement, ask
        self._balances = figures.get("balance")
        self._credits = [row for row in rows if row.flow.way == 1]
        self._dearest = cache(self._dearest_purchase)

    def kind_of(self, row: _Row) -> Kind:
        is_own = says("own_transfer", row.words) or says("transfer_category", row.category)
        if is_own or not row.flow.way:
            return "transfer"
        if row.flow.way < 0:
            return "expense"
        if says("refund", row.words):
            return "refund"
        return self._on_card(row) if self._is_card else self._at_bank(row)

    def _on_card(self, row: _Row) -> Kind:
        if says("repayment", row.words) and not says("reward", row.words):
            return "transfer"
        if says("earning", row.words) and not row.flow.is_reversal:
            return "income"
        # A large credit from no shop may be the repayment, unless another row is.
        is_small = row.flow.amount <= self._dearest("")
        is_refund = (
            row.flow.is_reversal or is_small or self._names_repayment or _shops_in(row.words)
        )
        return "refund" if is_refund else self._ask(row)

    def _at_bank(self, row: _Row) -> Kind:
        if row.flow.is_reversal:
            return "refund"
        if says("earning", f"{row.words} {row.category}"):
            return "income"
        if says("bare_payment", row.words) and not self._is_surely_bank:
            return self._ask(row)
        is_returned = any(row.flow.amount <= self._dearest(s) for s in _shops_in(row.words))
        return "refund" if is_returned or says("purchase", row.words) else "income"

    @cached_property
    def _names_repayment(self) -> bool:
        return any(says("repayment", row.words) for row in self._credits)

    @cached_property
    def _is_surely_bank(self) -> bool:
        if any(says("wages", f"{row.words} {row.category}") for row in self._credits):
            return True
        figures = (self._balances[row.at] for row in self._rows) if self._balances else ()
        is_positive = [figure.value > 0 for figure in figures if figure]
        return 2 * sum(is_positive) > len(is_positive) and not self._statement.is_spending_positive

    @cached_property
    def _is_card(self) -> bool:
        statement = self._statement
        if self._is_surely_bank:
            return False
        # Someone's own list of spending is positive too, and its credits are as seldom income.
        if statement.is_card or statement.is_spending_positive:
            return True
        cards = statement.cells("card")
        if any(cards[row.at] or says("card_repayment", row.words) for row in self._credits):
            return True
        payment = next((row for row in self._credits if says("bare_payment", row.words)), None)
        return payment is not None and self._ask(payment) == "transfer"

    def _dearest_purchase(self, shop: str) -> Decimal:
        paid = (row.flow.amount for row in self._rows if row.flow.way == -1 and shop in row.words)
        return max(paid, default=Decimal(0))


def _shops_in(words: str) -> list[str]:
    shops = (w for w in find_words(words) if w.rank == Rank.shops and w.category in SPENDING)
    return [shop.span.of(words) for shop in shops]
