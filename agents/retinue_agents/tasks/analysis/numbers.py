"""A cell's number, also where it is written as 1e-3, 1.2万 or $3M."""

import re
from decimal import Decimal

from retinue_agents.documents.table_values import DecimalMark, Figure, read_figure
from retinue_agents.tasks.analysis.units import as_money

_LONGEST = 40
_SCIENTIFIC = re.compile(r"[-+]?\d{1,17}(?:\.\d*)?[eE][-+]?\d\d?")
_SCALED = re.compile(r"(.*\d) ?([千万亿]|(?:k|mn?|bn?)\b)(?!/)(.{0,4})", re.IGNORECASE)
_POWERS = {"k": 3, "千": 3, "万": 4, "m": 6, "mn": 6, "亿": 8, "b": 9, "bn": 9}
_ALSO_UNITS = ("m", "b")  # metres, minutes, bytes


def figure_in(cell: str, mark: DecimalMark, *, is_money: bool) -> Figure | None:
    if not cell or len(cell) >= _LONGEST:
        return None
    if _SCIENTIFIC.fullmatch(cell):
        return Figure(Decimal(cell))
    if not cell[-1].isdigit() and (scaled := _scaled(cell, mark, is_money)):
        return scaled
    figure = read_figure(cell, mark)
    if figure is None or not (figure.unit or figure.side):
        return figure
    if cell[0].isalpha() and not as_money(figure.unit):  # a code, such as A102
        return None
    if figure.side and cell[-2:].lower() not in ("cr", "dr", "db"):  # a unit, as in 5s
        return Figure(figure.value, figure.unit + cell[-1])
    return Figure(figure.value * (figure.side or 1), figure.unit)


def _scaled(cell: str, mark: DecimalMark, is_money: bool) -> Figure | None:
    """In 5千克 the 千 belongs to the unit."""
    found = _SCALED.fullmatch(cell)
    figure = found and figure_in(found[1] + found[3], mark, is_money=is_money)
    if not (found and figure):
        return None
    scale = found[2].lower()
    fits = as_money(figure.unit) if figure.unit else is_money or scale not in _ALSO_UNITS
    counts = scale in "万亿"  # 3万人
    return Figure(figure.value * 10 ** _POWERS[scale], figure.unit) if fits or counts else None
