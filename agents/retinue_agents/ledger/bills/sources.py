"""Fingerprints of a bill's rows. The first letter says which sort of bill it was."""

from hashlib import blake2b
from typing import Literal

Origin = Literal["b", "c", "w"]
"""A bank's row, a wallet's that a card paid, or a wallet's that its own money paid."""


def fingerprint(facts: str, origin: Origin) -> str:
    return origin + blake2b(facts.encode(), digest_size=10).hexdigest()


def fingerprints(source: str | None) -> list[str]:
    return (source or "").split()


def may_be_one(earlier: str | None, later: str | None) -> bool:
    """A typed entry may be in any bill. What a card paid in a wallet is in the bank's bill too."""
    origins = sorted(each[0] for source in (earlier, later) for each in fingerprints(source))
    return bool(later) and (not earlier or origins == ["b", "c"])
