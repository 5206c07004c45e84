"""What an agent does unasked. Both are listed from its tables, by rules and never by a model."""

from dataclasses import dataclass

from retinue_agents.kit.tools import Args


@dataclass(frozen=True)
class Chore:
    """A call of the agent's own tool that is due. Once done, it must not be listed again."""

    tool: str
    args: Args


@dataclass(frozen=True)
class Finding:
    """Something that the user may want to be told. The hub decides whether, and when."""

    kind: str
    """What the user can turn off, such as `budget`. Its name is the phrase `notice.<kind>`."""
    fact: str
    """The same for as long as it is the same news, which is told only once."""
    text: str
    why: str
    expected: bool = False
    """The user asked for it, as for a scheduled report, so its kind never backs off."""
