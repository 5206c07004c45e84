"""The other agents."""

from collections.abc import Mapping
from typing import Any, Protocol


class Colleagues(Protocol):
    def request(self, tool: str, args: Mapping[str, Any]) -> dict[str, Any]:
        """The result of a tool listed under `uses` in `agent.yaml`, through the dispatcher."""
