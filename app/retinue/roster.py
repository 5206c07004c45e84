"""The agents of one hub."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from retinue.errors import RetinueError
from retinue_agents.kit.additions import load_addition
from retinue_agents.kit.definition import Agent, agents_in, built_in
from retinue_agents.kit.rules import Rule
from retinue_agents.kit.settings import Section
from retinue_agents.kit.tools import Tool
from retinue_models.errors import one_line

AGENTS_FOLDER = "agents"
"""Within the data folder: where the user's own agents are."""

logger = logging.getLogger(__name__)


class Target(NamedTuple):
    agent: Agent
    tool: Tool[Any]

    @property
    def label(self) -> str:
        return f"{self.agent.name}.{self.tool.name}"


class Roster:
    def __init__(self, additions: Path | None = None) -> None:
        self.own = built_in("retinue.own")
        """The hub's own tools, such as undo. They are made like any agent's."""
        self.agents = agents_in("retinue_agents")
        self.problems: dict[str, str] = {}
        """Why each of the user's folders was skipped, by its name."""
        for definition in sorted(additions.glob("*/agent.yaml")) if additions else ():
            self._add(definition.parent)
        self.everyone = [*self.agents, self.own]
        targets = (Target(agent, tool) for agent in self.everyone for tool in agent.tools.values())
        self.targets = {target.label: target for target in targets}
        self.rules: list[tuple[Target, Rule]] = sorted(
            (
                (self.target(f"{a.name}.{rule.tool}"), rule)
                for a in self.everyone
                for rule in a.rules
            ),
            key=lambda entry: -entry[1].strength,
        )
        self.fallback = next(
            target
            for target in self.targets.values()
            if target.tool.name == target.agent.definition.fallback
        )

    def _add(self, folder: Path) -> None:
        try:
            added = load_addition(folder, self.agents, self.own)
        except (Exception, SystemExit) as error:  # noqa: BLE001 - the user's own code runs here
            problem = f"The agent in {folder} was skipped. {one_line(error)}"
            self.problems[folder.name] = problem
            logger.warning("%s", problem)
        else:
            self.agents = list({agent.name: agent for agent in [*self.agents, added]}.values())

    @property
    def sections(self) -> list[type[Section]]:
        """The tables that the settings file may have."""
        return [section for agent in self.everyone for section in agent.sections]

    @property
    def migrations(self) -> dict[str, Path]:
        return {agent.name: agent.source / "migrations" for agent in self.agents}

    def usable_by(self, agent: Agent) -> list[Target]:
        definition = agent.definition
        return [
            target
            for label, target in self.targets.items()
            if label in definition.uses
            or (definition.uses_additions and target.tool.name in target.agent.added)
        ]

    def names(self) -> Iterator[tuple[str, Agent]]:
        """All that an agent may be called after `@`."""
        for agent in self.agents:
            for name in (agent.name, *agent.definition.title.values()):
                yield name.lower(), agent

    def agent(self, name: str) -> Agent:
        if found := dict(self.names()).get(name.lower()):
            return found
        if name in self.problems:
            raise RetinueError(self.problems[name])
        known = ", ".join(agent.name for agent in self.agents)
        raise RetinueError(f"There is no agent named {name!r}. The agents are: {known}.")

    def target(self, label: str) -> Target:
        if label not in self.targets:
            raise RetinueError(f"There is no tool named {label!r}. `retinue tools` lists them.")
        return self.targets[label]

    def examples(self) -> dict[str, list[str]]:
        examples: dict[str, list[str]] = defaultdict(list)
        for agent in self.everyone:
            for by_tool in agent.examples:
                for tool, sentences in by_tool.items():
                    examples[f"{agent.name}.{tool}"] += sentences
        return dict(examples)
