"""The agents of one hub."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from retinue.errors import RetinueError
from retinue_agents.kit.definition import Agent, agents_in, load_agent
from retinue_agents.kit.rules import Rule
from retinue_agents.kit.tools import Tool
from retinue_agents.language.data import read_yaml


class Target(NamedTuple):
    agent: Agent
    tool: Tool[Any]

    @property
    def label(self) -> str:
        return f"{self.agent.name}.{self.tool.name}"


class Roster:
    def __init__(self) -> None:
        self.agents = agents_in("retinue_agents")
        self.own = load_agent("retinue.own")
        """The hub's own tools, such as undo. They are made like any agent's."""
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

    def names(self) -> Iterator[tuple[str, Agent]]:
        """All that an agent may be called after `@`."""
        for agent in self.agents:
            for name in (agent.name, *agent.definition.title.values()):
                yield name.lower(), agent

    def agent(self, name: str) -> Agent:
        if found := dict(self.names()).get(name.lower()):
            return found
        known = ", ".join(agent.name for agent in self.agents)
        raise RetinueError(f"There is no agent named {name!r}. The agents are: {known}.")

    def target(self, label: str) -> Target:
        if label not in self.targets:
            raise RetinueError(f"There is no tool named {label!r}. `retinue tools` lists them.")
        return self.targets[label]

    def examples(self) -> dict[str, list[str]]:
        examples: dict[str, list[str]] = defaultdict(list)
        for agent in self.everyone:
            for path in sorted(agent.source.glob("examples/*.yaml")):
                for tool, sentences in read_yaml(path).items():
                    examples[f"{agent.name}.{tool}"] += sentences
        return dict(examples)
