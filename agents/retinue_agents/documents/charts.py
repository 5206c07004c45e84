"""Charts as SVG, in the small subset that browsers, QtSvg and the PDF writer all draw alike."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from itertools import accumulate
from typing import Literal
from unicodedata import east_asian_width

from babel.numbers import format_compact_decimal, format_decimal

from retinue_agents.language.text import Language

WIDTH = 640

_HEIGHT = 200
_FONT_SIZE = 12
_GAP = 8
_ROW = 26
_WIDEST_BAR = 44
_MOST_DOTS = 32
_GRID_STEPS = 4
_COMPACT_FROM = 10_000
_SCIENTIFIC_FROM = 1e16
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Point:
    label: str
    value: float
    """Only for drawing. What is read is `text`."""
    text: str = ""
    """The value as it should be written, such as `$35.00`."""


@dataclass(frozen=True)
class Chart:
    kind: Literal["bar", "ranked", "line"]
    """Upright bars over time, lying bars in the given order, or a line."""
    points: Sequence[Point]
    title: str = ""
    """For screen readers. It is not drawn."""
    language: Language = "en"
    limit: Point | None = None
    """A dashed level across a bar or line chart, such as a budget."""


@dataclass(frozen=True)
class Colours:
    accent: str = "#3a55cf"
    text: str = "#1c1f27"
    muted: str = "#646b7a"
    line: str = "#d9dce4"


ON_PAPER = Colours()


def svg(
    chart: Chart,
    colours: Colours = ON_PAPER,
    width: int = WIDTH,
    height: int | None = None,
    font: str = "sans-serif",
) -> str:
    """By default, a ranked chart is as tall as its rows need."""
    ranked = chart.kind == "ranked"
    height = height or (_ROW * max(len(chart.points), 1) if ranked else _HEIGHT)
    draw = _ranked if ranked else _over_time
    shapes = "\n".join(draw(chart, colours, width, height)) if chart.points else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{escape(font)}" font-size="{_FONT_SIZE}">\n'
        f"<title>{_as_xml(chart.title)}</title>\n{shapes}\n</svg>\n"
    )


def _ranked(chart: Chart, colours: Colours, width: int, height: int) -> Iterator[str]:
    labels = [_shortened(point.label, width / 3) for point in chart.points]
    left = max(map(_breadth, labels)) + _GAP
    room = width - left - max(_breadth(point.text) for point in chart.points) - 2 * _GAP
    largest = max(point.value for point in chart.points)
    row = min(height / len(labels), 1.5 * _ROW)
    for place, (label, point) in enumerate(zip(labels, chart.points, strict=True)):
        middle = row * (place + 0.5)
        length = max(room * point.value / largest, 1) if point.value > 0 else 0
        yield _text(label, 0, middle, colours.text)
        yield _bar(left, middle - 7, length, 14, colours.accent)
        yield _text(point.text, left + length + _GAP, middle, colours.muted)


def _over_time(chart: Chart, colours: Colours, width: int, height: int) -> Iterator[str]:
    points = chart.points
    levels = _levels([point.value for point in (*points, chart.limit) if point])
    names = [_level_name(level, levels, chart.language) for level in levels]
    left, top, bottom = max(map(_breadth, names)) + _GAP, 2.5 * _GAP, height - 3 * _GAP
    slot = (width - left) / len(points)
    xs = [left + slot * (place + 0.5) for place in range(len(points))]

    def y_of(value: float) -> float:
        return bottom - (bottom - top) * (value - levels[0]) / (levels[-1] - levels[0])

    def centred(text: str, x: float, y: float, colour: str, edge: float = 0) -> str:
        half = _breadth(text) / 2
        return _text(text, min(max(x, edge + half), width - half), y, colour, "middle")

    for level, name in zip(levels, names, strict=True):
        yield _rule(left, width, y_of(level), colours.line)
        yield _text(name, left - _GAP, y_of(level), colours.muted, "end")
    ys = [y_of(point.value) for point in points]
    marks = _bars if chart.kind == "bar" else _line
    yield from marks(list(zip(xs, ys, strict=True)), y_of(0), slot, colours.accent)
    if chart.limit:
        y = y_of(chart.limit.value)
        yield _rule(left, width, y, colours.muted, dashes="4 3")
        yield _text(f"{chart.limit.label} {chart.limit.text}", left + 4, y - 9, colours.muted)

    labels = [_shortened(point.label, width / 5) for point in points]
    stride = math.ceil((max(map(_breadth, labels)) + _GAP) / slot)
    for label, x in list(zip(labels, xs, strict=True))[::stride]:
        yield centred(label, x, height - _GAP, colours.muted)
    all_fit = chart.kind == "bar" and all(_breadth(point.text) <= slot for point in points)
    peak = max(points, key=lambda point: point.value)
    for point, x, y in zip(points, xs, ys, strict=True):
        if point.value and (all_fit or point is peak):
            yield centred(point.text, x, min(y, y_of(0)) - 10, colours.text, edge=left)


def _bars(tops: list[tuple[float, float]], zero: float, slot: float, colour: str) -> Iterator[str]:
    breadth = min(slot * 0.7, _WIDEST_BAR)
    for x, y in tops:
        if y != zero:
            yield _bar(x - breadth / 2, min(y, zero), breadth, max(abs(zero - y), 1), colour)


def _line(tops: list[tuple[float, float]], zero: float, slot: float, colour: str) -> Iterator[str]:
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in tops)
    area = f"{tops[0][0]:.1f},{zero:.1f} {path} {tops[-1][0]:.1f},{zero:.1f}"
    yield f'<polygon points="{area}" fill="{colour}" fill-opacity="0.12"/>'
    yield (
        f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2" '
        'stroke-linejoin="round"/>'
    )
    for x, y in tops if len(tops) <= _MOST_DOTS else ():
        yield f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{min(3, slot / 4):.1f}" fill="{colour}"/>'


def _levels(values: list[float]) -> list[float]:
    """Round grid lines that take in zero and every value."""
    low, high = min(0, *values), max(0, *values)
    rough = (high - low) / _GRID_STEPS
    if rough < 1e-9:
        return [0, 1]
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(n * power for n in (1, 2, 5, 10, 20) if n * power >= rough)
    return [n * step for n in range(math.floor(low / step), math.ceil(high / step) + 1)]


def _level_name(level: float, levels: list[float], language: Language) -> str:
    largest = max(map(abs, levels))
    if largest >= _SCIENTIFIC_FROM:
        return f"{level:.3g}"
    if largest >= _COMPACT_FROM:
        return format_compact_decimal(level, locale=language, fraction_digits=1)
    return format_decimal(level, locale=language)


def _letter_breadth(letter: str) -> float:
    """A guess on the wide side, since the font is the viewer's."""
    if east_asian_width(letter) in "WF":
        return _FONT_SIZE
    return _FONT_SIZE * (0.36 if letter in " .,:;'il|" else 0.76 if letter.isupper() else 0.64)


def _breadth(text: str) -> float:
    return sum(map(_letter_breadth, text))


def _shortened(text: str, room: float) -> str:
    if _breadth(text) <= room:
        return text
    fitting = sum(end <= room - _FONT_SIZE for end in accumulate(map(_letter_breadth, text)))
    return text[:fitting] + "…"


def _as_xml(text: str) -> str:
    return escape(_NOT_IN_XML.sub(" ", text))


def _text(text: str, x: float, middle: float, colour: str, anchor: str = "start") -> str:
    baseline = middle + _FONT_SIZE * 0.35
    return (
        f'<text x="{x:.1f}" y="{baseline:.1f}" fill="{colour}" text-anchor="{anchor}">'
        f"{_as_xml(text)}</text>"
    )


def _bar(x: float, y: float, width: float, height: float, colour: str) -> str:
    corner = min(3, width / 4, height / 4)
    return (
        f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" '
        f'rx="{corner:.1f}" fill="{colour}"/>'
    )


def _rule(left: float, right: float, y: float, colour: str, dashes: str = "none") -> str:
    return (
        f'<line x1="{left:.1f}" y1="{y:.1f}" x2="{right}" y2="{y:.1f}" stroke="{colour}" '
        f'stroke-dasharray="{dashes}"/>'
    )
