"""Recording a transaction."""

from typing import Self

from pydantic import Field, ValidationInfo, model_validator

from retinue_agents.kit import Args, Context, Day, RefusalError, tool
from retinue_agents.ledger.amounts import MoneyInput, to_minor
from retinue_agents.ledger.budgets import BudgetUse, budgets_in, month_of
from retinue_agents.ledger.categories import OTHER, Category, choose_category, payee_in
from retinue_agents.ledger.claims import settle_claims
from retinue_agents.ledger.entries import Entry, assumption, listing
from retinue_agents.ledger.fields import Name, Note, Tags
from retinue_agents.ledger.refunds import check_link, purchase_for
from retinue_agents.ledger.search import last_serial
from retinue_agents.ledger.tables import Claim, Kind, Transaction


def check_fields(row: Transaction, context: Context) -> None:
    if row.to_account and row.kind != "transfer":
        raise RefusalError(context.say("only.transfer"))
    if row.claim != "none" and row.kind != "expense":
        raise RefusalError(context.say("only.expense"))


class NewTransaction(MoneyInput):
    kind: Kind = "expense"
    date: Day
    category: Category | None = Field(None, description="By default, chosen from the note")
    note: Note = ""
    payee: Name | None = Field(None, description="By default, the one that the note names")
    tags: Tags | None = None
    account: Name | None = Field(None, description="For a transfer, the one that the money left")
    to_account: Name | None = None
    claim: Claim | None = Field(None, description="`owed` for an expense to be reimbursed")
    refund_of: str | None = Field(None, description="By default, the one purchase that fits")

    @classmethod
    def defaults(cls, context: Context) -> Args:
        return super().defaults(context) | {"date": context.today}

    @model_validator(mode="after")
    def _completed(self, info: ValidationInfo) -> Self:
        assert isinstance(info.context, Context)
        context, row = info.context, self.row(0)
        check_fields(row, context)
        words = f"{self.payee or ''} {self.note}".strip()
        purchase = check_link(row, context) if self.refund_of else None
        if self.kind == "refund" and not purchase:
            purchase = purchase_for(words, row.minor, row.currency, row.day, context)
        if purchase:
            self.refund_of, self.category = purchase.id, self.category or purchase.category
            self.payee = self.payee or purchase.payee or None
            self.account = self.account or purchase.account or None
        if self.payee is None and self.kind != "transfer":
            self.payee = payee_in(self.note) or None
        self.category = self.category or choose_category(words, self.kind, context)
        return self

    def as_json(self) -> Args:
        return self.model_dump(mode="json", exclude_none=True)

    def row(self, serial: int) -> Transaction:
        return Transaction(
            serial=serial,
            kind=self.kind,
            minor=to_minor(self.amount, self.currency),
            currency=self.currency,
            day=self.date,
            category=self.category or OTHER,
            note=self.note,
            payee=self.payee or "",
            tags=" ".join(self.tags or ()),
            account=self.account or "",
            to_account=self.to_account or "",
            claim=self.claim or "none",
            refund_of=self.refund_of,
        )

    def describe(self, context: Context) -> str:
        return Entry.of(self.row(0)).describe(context) + assumption(self.assumed, context)


class Recorded(Entry):
    assumed: tuple[str, ...] = ()
    purchase: Entry | None = None
    settles: list[Entry] = Field([], description="The claims that a reimbursement paid")
    budgets_passed: list[BudgetUse] = Field([], description="Those taken past 80% or 100%")

    def describe(self, context: Context) -> str:
        entry = super().describe(context) + assumption(self.assumed, context)
        lines = [context.say("recorded", entry=entry)]
        if self.purchase:
            lines.append(context.say("refund.of", entry=self.purchase.describe(context)))
        if self.settles:
            entries = listing(self.settles, len(self.settles), context)
            lines.append(context.say("claims.settled", entries=entries))
        return "\n".join([*lines, *(use.warning(context) for use in self.budgets_passed)])


@tool(writes=True)
def record_transaction(context: Context, new: NewTransaction) -> Recorded:
    """Record money already spent, received, refunded or moved between own accounts."""
    month = month_of(new.date)
    is_watched = new.kind == "expense" and month == month_of(context.today)
    levels = {use.id: use.level for use in budgets_in(month, context)} if is_watched else {}
    row = new.row(last_serial(context) + 1)
    context.db.add(row)
    recorded = Recorded.of(row)
    recorded.assumed = tuple(sorted(new.assumed))
    if row.refund_of:
        recorded.purchase = Entry.of(check_link(row, context))
    recorded.settles = [Entry.of(claim) for claim in settle_claims(row, context)]
    if levels:
        uses = budgets_in(month, context)
        recorded.budgets_passed = [use for use in uses if use.level > levels[use.id]]
    return recorded
