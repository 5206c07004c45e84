"""The days, amounts and currencies of a statement's rows."""

import re
from datetime import date
from functools import lru_cache

from retinue_agents.documents.table_values import (
    DateOrder,
    DecimalMark,
    Figure,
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
from retinue_agents.ledger.amounts import currency_label
from retinue_agents.ledger.bills.answers import Doubts
from retinue_agents.ledger.bills.headings import currency_in
from retinue_agents.ledger.bills.statement import MONEY_ROLES, Statement, bad_cell, says, terms

_DIGIT = re.compile(r"\d")
_DOTTED = re.compile(r"\d\d?\. ?\d\d?\.")
_STATED_ORDER: dict[DateOrder, str] = {"dmy": r"\b(?:dd.mm|tt.mm|jj.mm)", "mdy": r"\bmm.dd.yy"}
_SHARED_SIGNS = {"¥": ("JPY", "CNY"), "kr": ("SEK", "NOK", "DKK", "ISK")}
_SCALES = {"in_cents": -2, "in_ten_thousands": 4}
_YEARS = range(1900, 2200)
_CURRENCIES_BY_SCRIPT = {"chinese_institution": "CNY", "japanese": "JPY", "korean": "KRW"}

Figures = dict[str, list[Figure | None]]
"""For each role that holds numbers, those of every row."""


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
            raise bad_cell("bad_date", line, cell, context)
    return found


def _date_order(
    statement: Statement, dates: set[tuple[str, ...]], doubts: Doubts, context: Context
) -> DateOrder:
    orders = date_orders(dates)
    if "date_order" not in doubts.given:
        is_chinese = says("simplified_chinese", statement.surroundings)
        if is_chinese and all(read_date(parts, "ymd") for parts in dates):
            return "ymd"
        others = date_orders([*dates, *filter(None, map(date_parts, statement.other_dates))])
        stated = [o for o, said in _STATED_ORDER.items() if re.search(said, statement.surroundings)]
        # No country writes the month first with dots.
        dotted = ["dmy"] if any(map(_DOTTED.match, statement.cells("date")[:5])) else []
        for shown in (others, stated or dotted):
            orders = [order for order in orders if order in shown] or orders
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
    roles = [role for role in (*MONEY_ROLES, "balance", "fee") if role in statement.columns]
    mark = _decimal_mark(statement, roles, doubts)
    figures = {
        role: [read_figure(cell, mark) for cell in statement.columns[role]] for role in roles
    }
    for role in (role for role in roles if role in MONEY_ROLES):
        for line, cell, figure in zip(
            statement.lines, statement.columns[role], figures[role], strict=True
        ):
            if figure is None and _DIGIT.search(cell):
                raise bad_cell("bad_amount", line, cell, context)
    heading = fold(statement.amount_heading)
    if power := next((power for term, power in _SCALES.items() if says(term, heading)), 0):
        for column in figures.values():
            column[:] = [f and f._replace(value=f.value.scaleb(power)) for f in column]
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
    for role in figures.keys() & MONEY_ROLES:
        names = [
            name or (f.unit if f else "") for name, f in zip(names, figures[role], strict=True)
        ]
    codes = {name: _currency_named(name, usual) if name else usual for name in set(names)}
    for sign in [name for name, code in codes.items() if not code]:
        shared = _SHARED_SIGNS.get(fold(sign).rstrip("."), ())
        if usual in shared:
            codes[sign] = usual
        elif shared:
            choices = {currency_label(code, context): code for code in shared}
            codes[sign] = doubts.settle(statement.layout, "currency", choices, sign=sign)
    return [codes[name] for name in names]


def _stated_currency(statement: Statement, doubts: Doubts, context: Context) -> str | None:
    heading, around = statement.amount_heading, statement.surroundings
    names = re.findall(r"[€£円₹₩₽]|人民币|\beuro", fold(heading))
    if "currency" not in statement.columns and (title := terms()["names_currency"].search(around)):
        names.append(title["name"])
    codes = [
        doubts.given.get("currency"),
        currency_in(heading),
        *(_currency_named(name, context.settings.currency) for name in names),
        *(code for script, code in _CURRENCIES_BY_SCRIPT.items() if says(script, around)),
    ]
    return next(filter(None, codes), None)


@lru_cache(256)
def _currency_named(name: str, usual: str) -> str | None:
    if is_currency(name.upper()):
        return name.upper()
    units, word = lexicon().units, fold(name).rstrip(".")
    unit = units.get(word) or units.get(word.removesuffix("元"))
    if unit is None:
        return None
    return usual if usual in unit.homes else unit.currency
