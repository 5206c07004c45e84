"""What must hold for every agent's data."""

from string import Formatter

import pytest

from retinue.roster import Roster
from retinue_agents.kit import Clause
from retinue_agents.language.data import read_yaml

ROSTER = Roster()
each_agent = pytest.mark.parametrize("agent", ROSTER.everyone, ids=lambda agent: agent.name)


@pytest.mark.parametrize(
    ("rule", "example"),
    [
        pytest.param(rule, example, id=f"{target.label}: {example}")
        for target, rule in ROSTER.rules
        for example in rule.examples
    ],
)
def test_a_rule_matches_its_examples(rule, example):
    assert rule.matches(Clause(example, addressed=rule.addressed))


@each_agent
def test_every_phrase_is_in_both_languages_with_the_same_fields(agent):
    for key, wordings in read_yaml(agent.source / "phrases.yaml").items():
        assert set(wordings) == {"en", "zh"}, key
        if not key.endswith(".one"):
            en, zh = (
                {p[1] for p in Formatter().parse(text)} - {None} for text in wordings.values()
            )
            assert en == zh, key


@each_agent
def test_examples_name_tools_that_can_be_read(agent):
    for language in ("en", "zh"):
        assert set(read_yaml(agent.source / f"examples/{language}.yaml")) <= set(agent.readers)


def test_no_two_agents_share_a_memory_area_or_a_folder():
    names = [name for a in ROSTER.everyone for name in a.definition.memory.model_dump().values()]
    names += [agent.definition.folder for agent in ROSTER.everyone]
    assert len(set(names)) == len(names)


def test_every_tool_has_a_summary_and_a_schema():
    for target in ROSTER.targets.values():
        assert target.tool.summary
        assert target.tool.input_type.model_json_schema()["type"] == "object"
