"""Routing rules, kept as data in each agent's `rules.yaml`."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from retinue_agents.kit.clause import Clause
from retinue_agents.language.data import read_yaml
from retinue_agents.language.mood import Mood
from retinue_agents.language.patterns import Patterns

# The bands of strength that the dispatcher tells apart. `docs/agents.md` lists them all.
CHANGE_STRENGTH = 70
QUESTION_STRENGTH = 60
VERB_STRENGTH = 40
NOUN_STRENGTH = 30


class Rule(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", arbitrary_types_allowed=True)

    name: str
    tool: str
    strength: int = Field(ge=1, le=100)
    """The strongest matching rule of all agents is tried first."""
    when: list[str]
    """Patterns that must all occur in the clause's outline."""
    unless: list[str] = []
    in_words: bool = False
    """Match the folded text instead, with its times and amounts spelled out."""
    moods: list[Mood] | None = None
    """By default a writing tool takes only statements, and any other tool every mood."""
    follows: bool = False
    """It applies only when this agent wrote last in the conversation."""
    addressed: bool = False
    """It applies only when the user chose this agent."""
    keeps: bool = False
    """What it takes is never split."""
    interrupts: bool = False
    """After a word such as "also", what it takes ends even a clause that `keeps` the rest."""
    examples: list[str] = Field(min_length=1)
    patterns: Patterns = Field(repr=False)

    def matches(self, clause: Clause) -> bool:
        text = clause.folded if self.in_words else clause.outline

        def found(source: str) -> bool:
            return self.patterns.compile(source).search(text) is not None

        if self.addressed and not clause.addressed:
            return False
        return all(map(found, self.when)) and not any(map(found, self.unless))


@dataclass(frozen=True)
class RuleFile:
    rules: list[Rule]
    terms: Patterns
    """Named patterns, which the agent's readers may use too."""


def folder_of_package(package: str) -> Path:
    return Path(next(iter(import_module(package).__path__)))


@cache
def rules_of(package: str) -> RuleFile:
    path = folder_of_package(package) / "rules.yaml"
    content = read_yaml(path) if path.exists() else {"rules": []}
    terms = Patterns(content.get("terms", {}))
    return RuleFile([Rule(**rule, patterns=terms) for rule in content["rules"]], terms)
