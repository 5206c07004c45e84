"""The other agents."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from retinue_agents.language.text import Language

if TYPE_CHECKING:
    from retinue_agents.kit.readers import Reading
    from retinue_agents.kit.tools import Tool, ToolInput


@dataclass(frozen=True)
class Offer:
    label: str
    tool: "Tool[Any]"
    reads_sentences: bool


class Colleagues(Protocol):
    """The tools listed under `uses` in `agent.yaml`, through the dispatcher.

    One that writes serves only a tool that writes too, and shares its transaction and its undo.
    """

    def offers(self) -> list[Offer]: ...

    def read(self, tool: str, sentence: str) -> Sequence["Reading"]:
        """What the tool's own reader makes of a sentence."""

    def preview(self, tool: str, args: Mapping[str, Any]) -> str:
        """What would be done."""

    def load(self, tool: str, args: Mapping[str, Any]) -> "ToolInput":
        """The tool's input with its slow work done, to be requested later."""

    def request(
        self, tool: str, args: "Mapping[str, Any] | ToolInput", language: Language | None = None
    ) -> dict[str, Any]:
        """Run the tool, and return its result."""

    def receipt(self, tool: str, args: "Mapping[str, Any] | ToolInput") -> str:
        """Run the tool, and return its result in words."""
