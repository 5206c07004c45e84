"""The windows. An agent that has data to show has a module of its own name here."""

from functools import cache
from importlib.util import find_spec


@cache
def has_view(agent: str) -> bool:
    return find_spec(f"{__name__}.{agent}") is not None
