"""What one check found."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    subject: str
    state: Literal["ok", "limited", "broken"]
    found: str
    remedy: str = ""
