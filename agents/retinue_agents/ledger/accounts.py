"""Accounts. One exists as soon as a transaction or a balance names it."""

from collections import defaultdict
from decimal import Decimal
from typing import Annotated, Self

from pydantic import Field, ValidationInfo, model_validator
from sqlalchemy import select
from sqlmodel import and_, case, col, func, or_, tuple_

from retinue_agents.kit import Args, Context, ToolInput, ToolResult, tool
from retinue_agents.kit.settings import Currency
from retinue_agents.language.money import format_money
from retinue_agents.ledger.amounts import added, checked, from_minor, show, to_minor
from retinue_agents.ledger.entries import Setting
from retinue_agents.ledger.fields import Name
from retinue_agents.ledger.rates import rates_into
from retinue_agents.ledger.search import CURRENCY, DAY, KIND, MINOR, SERIAL, fetch, last_serial
from retinue_agents.ledger.tables import Balance, Transaction


class Account(ToolResult):
    name: str
    currency: str
    balance: Decimal
    is_stated: bool
    """False until the user gives a balance: the figure is then only the sum of its records."""

    def describe(self, context: Context) -> str:
        amount = format_money(self.balance, self.currency, context.language)
        key = "account" if self.is_stated else "account.unstated"
        return context.say(key, name=self.name, amount=amount)


def stated_accounts(context: Context) -> list[str]:
    """The names of those with a balance, which sentences may then use."""
    return list(context.db.scalars(select(col(Balance.account)).distinct()))


def accounts_in(context: Context) -> list[Account]:
    """Today's balances. What came before a stated balance is part of it, whenever it is added."""
    stated = {
        (row.account.lower(), row.currency): row for row in context.db.scalars(select(Balance))
    }
    names = {key: row.account for key, row in stated.items()}
    minors = defaultdict(int, {key: row.minor for key, row in stated.items()})
    leaves = case({"expense": -MINOR, "transfer": -MINOR}, value=KIND, else_=MINOR)
    for side, change in ((col(Transaction.account), leaves), (col(Transaction.to_account), MINOR)):
        is_its = and_(
            col(Balance.account).collate("NOCASE") == side, col(Balance.currency) == CURRENCY
        )
        is_later = tuple_(DAY, SERIAL) > tuple_(col(Balance.day), col(Balance.serial))
        sums = (
            select(side, CURRENCY, func.sum(change))
            .outerjoin_from(Transaction, Balance, is_its)
            .where(side != "", context.today >= DAY, or_(col(Balance.id).is_(None), is_later))
        )
        for name, currency, minor in fetch(sums.group_by(side, CURRENCY), context):
            names.setdefault((name.lower(), currency), name)
            minors[name.lower(), currency] += minor
    return [
        Account(
            name=names[key],
            currency=key[1],
            balance=from_minor(minors[key], key[1]),
            is_stated=key in stated,
        )
        for key in sorted(minors, key=lambda key: (key not in stated, key))
    ]


class NewBalance(ToolInput):
    account: Annotated[Name, Field(min_length=1)]
    amount: Decimal | None = Field(description="Negative for a debt. Null removes the balance")
    currency: Currency

    @classmethod
    def defaults(cls, context: Context) -> Args:
        return {"currency": context.settings.currency}

    @model_validator(mode="after")
    def _exact(self, info: ValidationInfo) -> Self:
        assert isinstance(info.context, Context)
        if self.amount:
            checked(abs(self.amount), self.currency, info.context)
        return self

    def describe(self, context: Context) -> str:
        if self.amount is None:
            return context.say("account.no_balance", name=self.account)
        amount = format_money(self.amount, self.currency, context.language)
        return context.say("account.balance", name=self.account, amount=amount)


@tool(writes=True)
def set_balance(context: Context, new: NewBalance) -> Setting:
    """State what an account holds now."""
    key = f"{new.currency}:{new.account.lower()}"
    if new.amount is not None:
        context.db.merge(
            Balance(
                id=key,
                account=new.account,
                currency=new.currency,
                minor=to_minor(new.amount, new.currency),
                day=context.today,
                serial=last_serial(context),
            )
        )
    elif known := context.db.get(Balance, key):
        context.db.delete(known)
    return Setting(now=new.describe(context))


class AccountQuery(ToolInput):
    account: Name | None = Field(None, description="By default, all")

    def describe(self, context: Context) -> str:
        return self.account or context.say("accounts")


class Accounts(ToolResult):
    accounts: list[Account]
    rates: dict[str, Decimal]

    def describe(self, context: Context) -> str:
        lines = [account.describe(context) for account in self.accounts]
        stated = [(each.currency, each.balance) for each in self.accounts if each.is_stated]
        if len(stated) > 1:
            lines.append(context.say("accounts.total", amount=show(added(stated), context)))
        return "\n".join(lines) or context.say("accounts.none")


@tool(writes=False)
def list_accounts(context: Context, query: AccountQuery) -> Accounts:
    """Show what each account holds."""
    wanted = (query.account or "").lower()
    return Accounts(
        accounts=[each for each in accounts_in(context) if wanted in ("", each.name.lower())],
        rates=rates_into(context.settings.currency, context),
    )
