"""Loading an agent from its folder."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from retinue_agents.kit.alarms import Alarm
from retinue_agents.kit.background import Chore, Finding
from retinue_agents.kit.context import Context
from retinue_agents.kit.phrases import Phrases
from retinue_agents.kit.readers import Reader
from retinue_agents.kit.rules import Rule, folder_of_package, rules_of
from retinue_agents.kit.settings import Section
from retinue_agents.kit.tools import Tool
from retinue_agents.language.data import read_yaml
from retinue_agents.language.text import Language


class MemoryNames(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    session: str
    preference: str
    knowledge: str


class Definition(BaseModel):
    """The content of `agent.yaml`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str = Field(pattern="^[a-z]+$")
    title: dict[Language, str]
    identity: str
    system_prompt: str
    tools: list[str]
    memory: MemoryNames
    folder: str = Field(pattern="^[a-z]+$")
    """Where its files are, within the data folder."""
    documents: str = "knowledge"
    """The subfolder that is its knowledge area. With ".", all of its folder is."""
    uses: list[str] = []
    """Other agents' tools, as `agent.tool`."""
    uses_additions: bool = False
    """It may also use every tool that the user has added."""
    fallback: str | None = None
    """The tool that takes what no agent will."""


@dataclass(frozen=True)
class Agent:
    definition: Definition
    source: Path
    tools: Mapping[str, Tool[Any]]
    readers: Mapping[str, Reader]
    rules: list[Rule]
    phrases: Phrases
    sections: list[type[Section]]
    alarms: Callable[[Context], Iterable[Alarm]]
    chores: Callable[[Context], Iterable[Chore]]
    findings: Callable[[Context], Iterable[Finding]]
    added: frozenset[str] = frozenset()
    """The names of the tools that the user added."""

    @property
    def name(self) -> str:
        return self.definition.name

    @cached_property
    def examples(self) -> list[dict[str, list[str]]]:
        """Of each language: the classifier's sentences, by tool."""
        return [read_yaml(path) for path in sorted(self.source.glob("examples/*.yaml"))]


def load_agent(package: str, definition: Definition | None = None) -> Agent:
    source = folder_of_package(package)
    definition = definition or Definition(**read_yaml(source / "agent.yaml")["agent"])
    tools, readers = (_optional(package, part) for part in ("tools", "readers"))
    declared = vars(_optional(package, "settings")).values()
    return Agent(
        definition,
        source,
        tools={name: getattr(tools, name) for name in definition.tools},
        readers={r.tool.name: r for r in vars(readers).values() if isinstance(r, Reader)},
        rules=rules_of(package).rules,
        phrases=Phrases(*source.glob("phrases.yaml")),
        sections=[each for each in declared if Section in getattr(each, "__bases__", ())],
        alarms=getattr(_optional(package, "alarms"), "alarms", _nothing),
        chores=getattr(_optional(package, "chores"), "chores", _nothing),
        findings=getattr(_optional(package, "watchers"), "findings", _nothing),
    )


def _optional(package: str, part: str) -> ModuleType:
    name = f"{package}.{part}"
    return import_module(name) if find_spec(name) else ModuleType(name)


def _nothing(context: Context) -> tuple[()]:
    return ()


@cache
def built_in(package: str) -> Agent:
    return load_agent(package)


def agents_in(package: str) -> list[Agent]:
    definitions = sorted(folder_of_package(package).glob("*/agent.yaml"))
    return [built_in(f"{package}.{path.parent.name}") for path in definitions]
