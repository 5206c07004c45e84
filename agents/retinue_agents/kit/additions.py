"""Loading a folder of the user's: a new agent, or changes to a built-in one."""

import re
import secrets
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from typing import Annotated, Any, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError

from retinue_agents.kit.answering import answer
from retinue_agents.kit.clause import Clause
from retinue_agents.kit.context import Context
from retinue_agents.kit.definition import Agent, Definition, MemoryNames, load_agent
from retinue_agents.kit.mcp import Grant, remote_tool
from retinue_agents.kit.phrases import Phrases, in_every_language
from retinue_agents.kit.readers import Call, Reader
from retinue_agents.kit.rules import VERB_STRENGTH, Rule, rules_of
from retinue_agents.kit.tools import Tool, ToolInput
from retinue_agents.language.data import read_yaml
from retinue_agents.language.patterns import Patterns
from retinue_agents.language.text import Language, fold
from retinue_models.errors import one_line

KIT_PHRASES = Path(__file__).with_name("phrases.yaml")

_DATA_FOLDER = "agent-data"
# A broken table or section would keep the whole hub from starting.
_NOT_OFFERED = ("migrations", "settings.py")

Words = Annotated[str, Field(min_length=1)]
Wording = Annotated[dict[Language, Words], BeforeValidator(in_every_language), Field(min_length=1)]


class DefinitionError(Exception):
    pass


class _Changes(BaseModel):
    """What `agent.yaml` may hold when it names a built-in agent."""

    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    name: str = Field(pattern="^[a-z]+$")
    title: Wording | None = None
    identity: Words | None = None
    system_prompt: Words | None = None
    mcp: list[Grant] = []


class _NewAgent(_Changes):
    identity: Words
    system_prompt: Words
    tools: list[str] | None = None
    """By default, all that `tools.py` defines."""
    keywords: list[Words] = []
    uses: list[str] = []
    memory: MemoryNames | None = None


def load_addition(folder: Path, agents: Sequence[Agent], hub: Agent) -> Agent:
    """The agent as the folder defines it. `agents` are those loaded so far."""
    with _blaming(folder, "agent.yaml"):
        content = read_yaml(folder / "agent.yaml")
        stated = content.get("agent") if isinstance(content, dict) else None
        if not isinstance(stated, dict):
            raise ValueError("it must begin with `agent:`")
        known = next((agent for agent in agents if agent.name == stated.get("name")), None)
        if known and known.source.parent == folder.parent:
            raise ValueError(f"{known.source} has this name already")
        changes = _Changes(**stated) if known else _NewAgent(**stated)
    agent = known or _new_agent(folder, _NewAgent(**stated))
    with _blaming(folder, "agent.yaml"):
        agent = _changed(agent, changes)
        _check_among(agent, [other for other in (*agents, hub) if other is not known])
    return agent


def _changed(agent: Agent, changes: _Changes) -> Agent:
    texts = changes.model_dump(include={"title", "identity", "system_prompt"}, exclude_none=True)
    tools = dict(agent.tools)
    for tool in map(remote_tool, changes.mcp):
        if tools.setdefault(tool.name, tool) is not tool:
            raise ValueError(f"two tools are named {tool.name}")
    phrases = Phrases(KIT_PHRASES).reworded(agent.phrases)
    definition = agent.definition.model_copy(update=texts)
    added = agent.added | (tools.keys() - agent.tools.keys())
    return replace(agent, definition=definition, tools=tools, phrases=phrases, added=added)


def _new_agent(folder: Path, stated: _NewAgent) -> Agent:
    for name in _NOT_OFFERED:
        if (folder / name).exists():
            raise DefinitionError(f"{name}: only a built-in agent may have this.")
    package = _as_package(folder)
    with _blaming(folder, "rules.yaml"):
        rules = list(rules_of(package).rules)
    with _blaming(folder, "phrases.yaml"):
        for path in folder.glob("phrases.yaml"):
            TypeAdapter(dict[str, Wording]).validate_python(read_yaml(path))
    with _blaming(folder, "tools.py"):
        agent = load_agent(package, _definition(stated, _tool_names(folder, package, stated)))
        for name, tool in agent.tools.items():
            if name != tool.name or tool.input_type.describe is ToolInput.describe:
                raise ValueError(f"{name} must keep its name, and its input needs `describe`")
    tools = {answer.name: answer, **agent.tools}
    routable = tools | {tool.name: tool for tool in map(remote_tool, stated.mcp)}
    with _blaming(folder, "rules.yaml"):
        for rule in rules:
            _check_rule(rule, routable)
    named = {answer.name, *(rule.tool for rule in rules), *_exemplified(folder, routable)}
    readers = {name: _plain_reader(routable[name]) for name in named} | dict(agent.readers)
    if stated.keywords:
        rules.append(_keyword_rule(stated.keywords))
    return replace(agent, tools=tools, readers=readers, rules=rules, added=frozenset(agent.tools))


def _as_package(folder: Path) -> str:
    """Under a name of its own, so that its files can import each other and hide no library."""
    spec = ModuleSpec(f"retinue_addition_{secrets.token_hex(4)}", None, is_package=True)
    spec.submodule_search_locations = [str(folder)]
    sys.modules[spec.name] = module_from_spec(spec)
    return spec.name


def _tool_names(folder: Path, package: str, stated: _NewAgent) -> list[str]:
    found = vars(import_module(f"{package}.tools")) if (folder / "tools.py").exists() else {}
    defined = [name for name, value in found.items() if isinstance(value, Tool)]
    if missing := set(stated.tools or ()) - set(defined):
        raise ValueError(f"it defines no tool {', '.join(sorted(missing))}")
    return defined if stated.tools is None else stated.tools


def _definition(stated: _NewAgent, tools: list[str]) -> Definition:
    name = stated.name
    areas = {"session": f"{name}_session", "preference": f"{name}_pref"}
    definition = Definition(
        name=name,
        title=dict.fromkeys(get_args(Language), name.title()),
        identity=stated.identity,
        system_prompt=stated.system_prompt,
        tools=tools,
        memory=stated.memory or MemoryNames(**areas, knowledge=f"{name}_docs"),
        folder=name,
        uses=stated.uses,
    )
    return definition.model_copy(update={"folder": f"{_DATA_FOLDER}/{name}"})


def _check_rule(rule: Rule, tools: dict[str, Tool[Any]]) -> None:
    if rule.tool not in tools:
        raise ValueError(f"the rule “{rule.name}” names no tool of this agent")
    for pattern in (*rule.when, *rule.unless):
        rule.patterns.compile(pattern)
    for example in rule.examples:
        if not rule.matches(Clause(example, addressed=True)):
            raise ValueError(f"the rule “{rule.name}” does not match “{example}”")


def _exemplified(folder: Path, tools: dict[str, Tool[Any]]) -> Iterator[str]:
    for path in folder.glob("examples/*.yaml"):
        with _blaming(folder, f"examples/{path.name}"):
            examples = TypeAdapter(dict[str, list[Words]]).validate_python(read_yaml(path))
            if unknown := examples.keys() - tools.keys():
                raise ValueError(f"there is no tool {', '.join(sorted(unknown))}")
        yield from examples


def _check_among(agent: Agent, others: Sequence[Agent]) -> None:
    def claims(each: Agent) -> list[str]:
        names = {each.name, *(title.lower() for title in each.definition.title.values())}
        return [*names, *each.definition.memory.model_dump().values()]

    taken = {name for other in others for name in claims(other)}
    taken |= {section.table for other in others for section in other.sections}
    for name in claims(agent):
        if name in taken:
            raise ValueError(f"the name {name} is taken")
        taken.add(name)
    tools = {other.name: other.tools for other in others}
    for owner, _, tool in (label.partition(".") for label in agent.definition.uses):
        # An agent that is unknown here may be one of the user's that is loaded later.
        if not tool or (owner in tools and tool not in tools[owner]):
            raise ValueError(f"uses: there is no tool {owner}.{tool}".rstrip("."))
    for area in agent.definition.memory.model_dump().values():
        if not re.fullmatch("[a-z][a-z0-9_]{1,60}[a-z0-9]", area):
            raise ValueError(f"{area!r} cannot name a memory area")


def _keyword_rule(keywords: list[str]) -> Rule:
    whole = (rf"(?<![a-z0-9]){re.escape(fold(word))}(?![a-z])" for word in keywords)
    return Rule(
        name="has one of its keywords",
        tool=answer.name,
        strength=VERB_STRENGTH - 5,
        when=["|".join(whole)],
        in_words=True,
        examples=keywords,
        patterns=Patterns({}),
    )


def _plain_reader(tool: Tool[Any]) -> Reader:
    """For a tool with no reader: its one required field, if it has one, takes the clause."""
    required = [name for name, field in tool.input_type.model_fields.items() if field.is_required()]

    def read(clause: Clause, context: Context) -> list[Call]:
        args = {required[0]: clause.text} if len(required) == 1 else {}
        return [Call(args, confirm=tool.writes, leans=tool is answer)]

    return Reader(tool, read)


@contextmanager
def _blaming(folder: Path, name: str) -> Iterator[None]:
    """Names the file, and for the user's own code the line."""
    try:
        yield
    except (Exception, SystemExit) as error:
        for frame in traceback.extract_tb(error.__traceback__):
            if Path(frame.filename).is_relative_to(folder):
                name = f"{Path(frame.filename).name}, line {frame.lineno}"
        raise DefinitionError(f"{name}: {_cause(error)}") from error


def _cause(error: BaseException) -> str:
    if isinstance(error, ValidationError):
        return one_line(error)
    return str(error) if type(error) is ValueError else f"{type(error).__name__}: {error}"
