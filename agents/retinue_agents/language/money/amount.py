"""What the money reader finds."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from retinue_agents.language.text import Span


@dataclass(frozen=True)
class Amount:
    value: Decimal
    span: Span
    currency: str | None = None
    """The ISO code, when it is stated without doubt."""
    sign: str | None = None
    """A sign or word, such as $ or 块, whose meaning depends on the home currency."""
    explicit: bool = False
    """It bears a currency or a money unit, unlike a bare number."""
    each: bool = False
    """It is a unit price."""
    signed: Literal["+", "-"] | None = None


@dataclass(frozen=True)
class Quantity:
    value: Decimal
    span: Span
