"""The other agents."""

from collections.abc import Mapping
from typing import Any, Protocol

from retinue_agents.language.text import Language


class Colleagues(Protocol):
    def request(
        self, tool: str, args: Mapping[str, Any], language: Language | None = None
    ) -> dict[str, Any]:
        """The result of a tool listed under `uses` in `agent.yaml`, through the dispatcher."""
