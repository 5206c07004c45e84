"""The days, amounts and currencies of a statement's rows."""

import re
from datetime import date
from functools import lru_cache

from retinue_agents.documents.table_values import (
    DateOrder,
    DecimalMark,
    date_orders,
    date_parts,
    decimal_marks,
    read_date,
    read_figure,
)
from retinue_agents.kit import Context
from retinue_agents.language.money import is_currency
from retinue_agents.language.money.currencies import lexicon
from retinue_agents.language.text import fold
from retinue_agents.language.time import format_day
from retinue_agents.ledger.bills.answers import Doubts
from retinue_agents.ledger.bills.headings import MONEY_ROLES, currency_in
from retinue_agents.ledger.bills.signs import Figures
from retinue_agents.ledger.bills.statement import Statement, refusal, terms

_DIGIT = re.compile(r"\d")
_DOTTED = re.compile(r"\d\d?\. ?\d\d?\.")
_STATED_ORDER: dict[DateOrder, str] = {"dmy": r"\b(?:dd.mm|tt.mm|jj.mm)", "mdy": r"\bmm.dd.yy"}
_SHARED_SIGNS = {"¥": ("JPY", "CNY"), "kr": ("SEK", "NOK", "DKK", "ISK")}
_YEARS = range(1900, 2200)


def days_of(statement: Statement, doubts: Doubts, context: Context) -> list[date | None]:
    """None for a row that is not dated. A date that does not exist refuses the file."""
    cells = statement.cells("date")
    written = {cell: date_parts(cell) for cell in cells}
    distinct = set(filter(None, written.values()))
    order = _date_order(statement, distinct, doubts, context)
    days = {parts: read_date(parts, order) for parts in distinct}
    found = [days[parts] if (parts := written[cell]) else None for cell in cells]
    for line, cell, day in zip(statement.lines, cells, found, strict=True):
        if day.year not in _YEARS if day else written[cell] or cell[:1].isdigit():
            raise refusal("bad_date", context, line=line, cell=cell[:40])
    return found


def _date_order(
    statement: Statement, dates: set[tuple[str, ...]], doubts: Doubts, context: Context
) -> DateOrder:
    orders = date_orders(dates)
    if "date_order" not in doubts.given:
        if terms()["simplified_chinese"].search(statement.surroundings) and all(
            read_date(parts, "ymd") for parts in dates
        ):
            return "ymd"
        others = date_orders([*dates, *filter(None, map(date_parts, statement.other_dates))])
        orders = [order for order in orders if order in others] or orders
        stated = [o for o, said in _STATED_ORDER.items() if re.search(said, statement.surroundings)]
        # No country writes the month first with dots.
        dotted = ["dmy"] if any(map(_DOTTED.match, statement.cells("date")[:5])) else []
        orders = [order for order in orders if order in (stated or dotted)] or orders
        if len(orders) == 1:
            return orders[0]
    example = max(sorted(dates), key=lambda p: len({read_date(p, o) for o in orders}), default=())
    choices = {
        format_day(day, date.min, context.language): order
        for order in orders
        if example and (day := read_date(example, order))
    }
    order: DateOrder = doubts.settle(
        statement.layout, "date_order", choices, example="/".join(example)
    )
    return order


def figures_of(statement: Statement, doubts: Doubts, context: Context) -> Figures:
    roles = [role for role in (*MONEY_ROLES, "balance") if role in statement.columns]
    mark = _decimal_mark(statement, roles, doubts)
    figures = {
        role: [read_figure(cell, mark) for cell in statement.columns[role]] for role in roles
    }
    for role in set(roles) - {"balance"}:
        for line, cell, figure in zip(
            statement.lines, statement.columns[role], figures[role], strict=True
        ):
            if figure is None and _DIGIT.search(cell):
                raise refusal("bad_amount", context, line=line, cell=cell[:40])
    return figures


def _decimal_mark(statement: Statement, roles: list[str], doubts: Doubts) -> DecimalMark:
    proven, doubtful = decimal_marks(cell for role in roles for cell in statement.columns[role])
    if not doubtful or (len(proven) == 1 and "decimal_mark" not in doubts.given):
        return "," if proven == {","} else "."
    # Money with three decimals is rare, and is not written with a comma.
    if "," in doubtful and not proven and "decimal_mark" not in doubts.given:
        return "."
    marks: tuple[DecimalMark, ...] = (".", ",")
    choices = {f"{figure.value:f}": m for m in marks if (figure := read_figure(doubtful, m))}
    mark: DecimalMark = doubts.settle(statement.layout, "decimal_mark", choices, example=doubtful)
    return mark


def currencies_of(
    statement: Statement, figures: Figures, doubts: Doubts, context: Context
) -> list[str | None]:
    """None for a name that is no currency's. A row's own cells count before the titles."""
    usual = _stated_currency(statement, doubts, context) or context.settings.currency
    # Beside "Amount (EUR)", a column of currencies is that of the price abroad.
    names = statement.cells("" if currency_in(statement.amount_heading) else "currency")
    for role in figures.keys() - {"balance"}:
        names = [
            name or (f.unit if f else "") for name, f in zip(names, figures[role], strict=True)
        ]
    codes = {name: _currency_named(name, usual) if name else usual for name in set(names)}
    for sign in [name for name, code in codes.items() if not code]:
        shared = _SHARED_SIGNS.get(fold(sign).rstrip("."), ())
        if usual in shared:
            codes[sign] = usual
        elif shared:
            choices = {context.say(f"currency.{code}"): code for code in shared}
            codes[sign] = doubts.settle(statement.layout, "currency", choices, sign=sign)
    return [codes[name] for name in names]


def _stated_currency(statement: Statement, doubts: Doubts, context: Context) -> str | None:
    home, heading = context.settings.currency, statement.amount_heading
    signs = re.findall(r"[€£円₹₩₽]|人民币|\beuro", fold(heading))
    in_title = terms()["names_currency"].search(statement.surroundings)
    is_chinese = terms()["simplified_chinese"].search(statement.surroundings)
    is_wallet = is_chinese and re.search("支付宝|微信|收/支", statement.surroundings)
    return (
        doubts.given.get("currency")
        or currency_in(heading)
        or (_currency_named(signs[0], home) if signs else None)
        or (
            _currency_named(in_title["name"], home)
            if in_title and "currency" not in statement.columns
            else None
        )
        or ("CNY" if is_wallet or (is_chinese and "元" in heading) else None)
        or ("JPY" if terms()["japanese"].search(statement.surroundings) else None)
        or ("KRW" if terms()["korean"].search(statement.surroundings) else None)
    )


@lru_cache(256)
def _currency_named(name: str, usual: str) -> str | None:
    if is_currency(name.upper()):
        return name.upper()
    units, word = lexicon().units, fold(name).rstrip(".")
    unit = units.get(word) or units.get(word.removesuffix("元"))
    if unit is None:
        return None
    return usual if usual in unit.homes else unit.currency
