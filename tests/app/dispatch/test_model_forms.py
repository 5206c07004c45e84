"""The forms that the base model fills, and the examples that it is shown."""

from dataclasses import replace
from datetime import date
from decimal import Decimal
from enum import StrEnum
from pathlib import Path

import pytest

from retinue.dispatch.by_model.forms import NOT_MY_JOB, forms_of, guide_of
from retinue.dispatch.by_model.values import Filling
from retinue.roster import Roster
from retinue_agents.kit import Clause, Context, ToolInput, ToolResult, tool
from retinue_agents.ledger.categories import BUILT_IN
from retinue_models.calls import ShortCalls, ToolCall

ROSTER = Roster()


def test_every_worked_example_is_a_call_that_its_own_grammar_allows(talk):
    hub = talk().hub
    with hub.database.reading() as db:
        for agent in ROSTER.everyone:
            forms, context = (
                forms_of(agent) | {NOT_MY_JOB: None},
                hub._own_scope(db).context(agent, db),
            )
            for example in guide_of(agent).examples:
                form, call = forms[example.tool], ToolCall(example.tool, example.values)
                slots = Filling(form, Clause(example.say), context).slots if form else []
                calls = ShortCalls({example.tool: slots}, example.say)
                assert calls.read(calls.spell(call)) == call


@pytest.mark.parametrize("agent", ROSTER.everyone, ids=lambda agent: agent.name)
def test_every_listed_field_is_in_the_tools_input(agent):
    for name, offer in guide_of(agent).tools.items():
        assert [field.key for field in forms_of(agent)[name].fields] == offer.fields


def test_the_model_is_offered_the_ledgers_own_categories():
    offers = guide_of(ROSTER.agent("ledger")).tools
    assert offers["set_budget"].choices["category"] == list(BUILT_IN)


class Size(StrEnum):
    SMALL = "small"
    LARGE = "large"


class Order(ToolInput):
    what: str
    copies: int = 1
    amount: Decimal | None = None
    currency: str | None = None
    due: date | None = None
    size: Size = Size.SMALL
    glossy: bool = False
    source: Path | None = None
    tags: tuple[str, ...] = ()


@tool(writes=True)
def order_prints(context: Context, order: Order) -> ToolResult:
    """Order prints."""


def test_a_tool_with_no_reader_and_no_guide_gets_its_form_from_its_type(talk, tmp_path):
    hub = talk().hub
    tools = {"order_prints": order_prints}
    agent = replace(ROSTER.agent("notes"), source=tmp_path, tools=tools, added=frozenset(tools))
    with hub.database.reading() as db:
        clause = Clause("order 3 prints of the lighthouse for €12 by Friday")
        filling = Filling(
            forms_of(agent)["order_prints"], clause, hub._own_scope(db).context(agent, db)
        )
        slots = dict(filling.slots)
        values = {"what": "lighthouse", "copies": "3", "amount": "€12", "due": slots["due"][0]}
        (call,) = filling.readings(values | {"glossy": "true"})
    assert list(slots) == ["what", "copies", "amount", "due", "size", "glossy", "source"]
    assert (slots["what"], slots["size"]) == (None, ("small", "large"))
    assert Order(**call.args) == Order(
        what="lighthouse", copies=3, amount=12, currency="EUR", due=date(2027, 3, 12), glossy=True
    )
