"""What templates are given: figures that know their records, in containers with no behaviour."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Generic, TypeVar

from retinue_agents.kit import Args, Context

T = TypeVar("T")


@dataclass(frozen=True)
class Source:
    """Where records are found: a list in the result of another agent's reading tool."""

    tool: str
    args: Args
    part: str
    titles: tuple[str, ...] = ()
    """If given, only the records with one of these."""

    def admits(self, record: Args) -> bool:
        return not self.titles or record["title"] in self.titles


@dataclass(frozen=True)
class Figure:
    text: str
    value: Decimal | int
    sources: tuple[Source, ...]

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Listing(Generic[T]):
    items: list[T]
    more: int = 0
    """How many did not fit."""

    def __bool__(self) -> bool:
        return bool(self.items)


def listing(items: list[T], most: int) -> Listing[T]:
    return Listing(items[:most], max(len(items) - most, 0))


def counted(key: str, count: int, sources: tuple[Source, ...], context: Context) -> Figure:
    return Figure(context.say(key, count=count), count, sources)


def percent(part: Decimal, whole: Decimal) -> str:
    share = part / whole
    return "<1%" if 0 < share < Decimal("0.005") else f"{share:,.0%}"


def change(now: Figure, before: Figure, context: Context) -> Figure | None:
    """As in "up 12%". None where there was nothing to grow from."""
    if before.value <= 0 or now.value < 0:
        return None
    gain = Decimal(now.value - before.value)
    key = "change.up" if gain > 0 else "change.down" if gain else "change.none"
    text = context.say(key, percent=percent(abs(gain), Decimal(before.value)))
    return Figure(text, gain, now.sources + before.sources)
