import json
import re
from datetime import timedelta

import pytest
from click.testing import CliRunner

from retinue.cli.memory import memory
from retinue.dispatch.conversation import IDLE_LIMIT
from retinue.dispatch.scope import OwnContext
from retinue.messages import Request
from retinue_models.messages import Message

AREAS = ("session", "preference", "knowledge")


def items(user, agent, area):
    return user.hub.look("hub.list_memory", {"agent": agent, "area": area})["items"]


def test_a_marker_reaches_its_own_agent_and_no_other(talk, scripted):
    user = talk()
    for number, agent in enumerate(user.hub.roster.agents):
        for area in AREAS[1:]:
            entry = {"agent": agent.name, "area": area, "text": f"heron x{number}{area}"}
            user.call("hub.remember", entry, conversation="elsewhere")
        entry = {"agent": agent.name, "area": "session", "text": f"heron x{number}session"}
        user.call("hub.remember", entry, conversation="elsewhere")
    model = scripted(*["Fine."] * len(user.hub.roster.agents))
    seen = {}

    def probe(own):
        """Each agent's context in the quick input's conversation."""
        scope = own.scope
        with user.hub.database.reading() as db:
            talking = user.hub._scope(Request(text="heron"), db, scope.settings).conversation
            scope.conversation.steps[:] = talking.steps
            for number, agent in enumerate(scope.roster.agents):
                context = scope.context(agent, db)
                areas = (getattr(context.memory, area) for area in AREAS)
                found = " ".join(hit.text for area in areas for hit in area.search("heron", 50))
                context.model.answer([Message("user", "heron")])
                seen[number] = [
                    set(re.findall(r"x\d\w+", t)) for t in (found, model.asked[-1].text)
                ]
        return ()

    user.hub.each_agent(
        lambda _, context: probe(context) if isinstance(context, OwnContext) else ()
    )
    assert seen == {
        number: [{f"x{number}{area}" for area in AREAS}] * 2
        for number in range(len(user.hub.roster.agents))
    }


@pytest.mark.parametrize("area", AREAS)
def test_an_area_is_edited_exported_cleared_and_imported(talk, tmp_path, area):
    user, place = talk(), {"agent": "ledger", "area": area}
    user.call("hub.remember", {"agent": "calendar", "area": area, "text": "other"})
    [key] = user.call("hub.remember", {**place, "text": "first"})["keys"]
    user.call("hub.remember", {**place, "key": key, "text": "第二"})
    assert items(user, **place) == {key: "第二"}
    export = tmp_path / "export.json"
    export.write_text(json.dumps({**place, "items": items(user, **place)}))
    user.call("hub.forget", {**place, "everything": True})
    assert items(user, **place) == {}
    assert list(items(user, "calendar", area).values()) == ["other"]
    assert user.call("hub.import_memory", {**place, "path": str(export)})["added"] == 1
    assert user.call("hub.import_memory", {**place, "path": str(export)})["duplicates"] == 1
    assert list(items(user, **place).values()) == ["第二"]


def test_a_session_ends_with_its_conversation(talk):
    user = talk()
    user.say("lunch 12")
    assert list(items(user, "ledger", "session").values()) == ["lunch 12"]
    user.clock.now += IDLE_LIMIT + timedelta(seconds=1)
    assert items(user, "ledger", "session") == {}


@pytest.mark.parametrize(
    ("teaching", "asking"),
    [
        (
            "tell the ledger to remember that rent of $900 is shared",
            "what does the ledger remember?",
        ),
        ("让记账记住：房租900是平摊的，别算我一个人", "记账记住了什么"),
    ],
)
def test_a_habit_is_taught_in_words_and_undone(talk, teaching, asking):
    user = talk()
    assert [step.tool for step in user.say(teaching).steps] == ["hub.remember"]
    assert "900" in user.say(asking).reply
    user.say("undo")
    assert "900" not in user.say(asking).reply


@pytest.mark.parametrize("key", ["../notes/x.md", "/x.md", "x.py", ".trash/x.md"])
def test_a_document_stays_in_its_area(talk, key):
    entry = {"agent": "ledger", "area": "knowledge", "key": key, "text": "x"}
    assert talk().attempt("hub.remember", entry).status == "refused"


def test_the_command(talk, tmp_path):
    home = talk().hub.home
    (tmp_path / "policy.txt").write_text("Taxis after ten are repaid")

    def run(*args, answer=None):
        return CliRunner().invoke(memory, args, obj=home, input=answer).output

    run("import", "ledger", "knowledge", str(tmp_path / "policy.txt"))
    exported = json.loads(run("export", "ledger", "knowledge"))
    assert exported["items"] == {"policy.md": "Taxis after ten are repaid"}
    assert "policy.md" in run("erase", "taxis", answer="n\n")
    assert "policy.md" in run("list", "ledger", "knowledge")
    run("erase", "taxis", answer="y\n")
    assert run("list", "ledger", "knowledge") == "Nothing is kept here.\n"
