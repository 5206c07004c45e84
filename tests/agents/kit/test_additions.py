"""The user's own agents and tools."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from retinue.home import Home
from retinue.roster import Roster
from tests.agents.tasks.scripts import ending, move, plan, step

EXAMPLE = Path(__file__).parents[3] / "docs/examples/photos"
PLAIN = "agent: {name: garden, identity: Gardener., system_prompt: You know plants.%s}"
SERVER = """
import pathlib, sys
from mcp.server import MCPServer

server = MCPServer("shed")

@server.tool()
def look_up(plant: str) -> str:
    return f"{plant}: water weekly"

@server.tool()
def water(litres: int) -> str:
    pathlib.Path(sys.argv[1]).write_text(str(litres))
    return "watered"

server.run()
"""


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "home")


def define(home, name, files):
    for file, text in files.items():
        (path := home.path / "agents" / name / file).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


@pytest.mark.parametrize(
    ("language", "sentence"), [("en", 'sort my photos in "{}"'), ("zh", "整理照片 {}")]
)
def test_the_documented_photo_organiser_works(talk, home, tmp_path, language, sentence):
    shutil.copytree(EXAMPLE, home.path / "agents/photos")
    (album := tmp_path / "album").mkdir()
    (album / "not a picture.png").mkdir()
    (album / "cat.jpg").write_bytes(b"\xff\xd8 a cat")
    os.utime(album / "cat.jpg", (1_800_000_000, 1_800_000_000))
    user = talk(language, home=home)
    assert user.say(sentence.format(album)).steps[0].status == "confirm"
    user.say("yes")
    assert list(album.rglob("*.jpg")) == [album / "2027-01/cat.jpg"]
    user.say("undo")
    assert (album / "cat.jpg").read_bytes() == b"\xff\xd8 a cat"


def test_one_file_makes_an_agent_with_routing_and_memory(talk, scripted, home):
    define(home, "garden", {"agent.yaml": PLAIN % ", keywords: [basil, 罗勒]"})
    (documents := home.path / "agent-data/garden/knowledge").mkdir(parents=True)
    (documents / "herbs.md").write_text("My basil stands on the east sill.")
    model, user = scripted("On the sill.", "Yes."), talk(home=home)
    assert user.say("does basil like sun?").reply.startswith("On the sill.")
    assert model.asked[0].messages[0].content == "You know plants."
    assert "east sill" in model.asked[0].text
    assert user.read("罗勒怎么养").tool == "garden.answer"
    assert user.read("bought basil for $3").tool == "ledger.record_transaction"


def test_a_built_in_prompt_can_be_overridden(talk, scripted, home):
    define(home, "general", {"agent.yaml": "agent: {name: general, system_prompt: Be a pirate.}"})
    model = scripted("Arr.")
    talk(home=home).call("general.chat", {"text": "hello"})
    assert model.asked[0].messages[0].content == "Be a pirate."


def test_a_broken_definition_is_named_and_skipped(talk, home):
    rule = "rules: [{name: r, tool: %s, strength: 50, when: ['%s'], examples: [x]}]"
    broken = {
        "agent.yaml: ParserError": {"agent.yaml": "agent: [unclosed"},
        "it must begin with": {"agent.yaml": ""},
        "system_prompt: Field required": {"agent.yaml": "agent: {name: garden, identity: x}"},
        "colour: Extra inputs": {"agent.yaml": PLAIN % ", colour: green"},
        "the name hub is taken": {"agent.yaml": PLAIN.replace("garden", "hub") % ""},
        "the name ledger is taken": {"agent.yaml": PLAIN % ", title: Ledger"},
        "ledger_docs is taken": {
            "agent.yaml": PLAIN
            % ", memory: {session: aaa, preference: bbb, knowledge: ledger_docs}"
        },
        "no tool notes.serch": {"agent.yaml": PLAIN % ", uses: [notes.serch]"},
        "no tool dig": {"agent.yaml": PLAIN % ", tools: [dig]"},
        "tools.py, line 2: ZeroDivisionError": {"tools.py": "\n1 / 0"},
        "tools.py, line 1: SystemExit": {"tools.py": "raise SystemExit"},
        "SyntaxError": {"readers.py": "def ("},
        "names no tool": {"rules.yaml": rule % ("dig", "x")},
        "unterminated": {"rules.yaml": rule % ("answer", "(")},
        "examples/en.yaml": {"examples/en.yaml": "dig: [a hole]"},
        "migrations": {"migrations/0001_a.sql": "nonsense"},
    }
    for number, files in enumerate(broken.values()):
        define(home, f"a{number}", {"agent.yaml": PLAIN % ""} | files)
    user = talk(home=home)
    for number, cause in enumerate(broken):
        assert cause in user.hub.roster.problems[f"a{number}"]
    assert [a.name for a in user.hub.roster.agents] == [a.name for a in Roster().agents]
    assert "was skipped" in user.say("hello", agent="a0").reply
    assert user.say("lunch 12.50").steps[0].status == "done"


def test_granted_tools_of_an_mcp_server_serve_sentences_and_tasks(talk, scripted, home, tmp_path):
    grants = "{server: shed, tool: look_up, writes: false, arguments: [plant]}"
    grants += ", {server: shed, tool: water}"
    rules = "rules: [{name: r, tool: look_up, strength: 80, when: [^ferns$], examples: [ferns]}]"
    define(home, "garden", {"agent.yaml": PLAIN % f", mcp: [{grants}]", "rules.yaml": rules})
    model = scripted(plan(step("garden.water")), move(arguments={"litres": 2}), *ending())
    user, watered = talk(home=home), tmp_path / "watered"
    assert "no MCP server" in user.say("ferns").reply

    command = [sys.executable, "-c", SERVER, str(watered)]
    user.call("hub.set_preference", {"mcp": {"servers": {"shed": {"command": command}}}})
    assert user.say("ferns").reply == "ferns: water weekly"
    user.say("run a task: see to the garden")
    assert "Undo cannot" in user.say("yes").reply
    assert '"litres"' in model.asked[1].text
    assert not watered.exists()
    assert user.say("yes").steps[0].reply == "watered"
    assert watered.read_text() == "2"


@pytest.mark.parametrize("code", ["pass", "import sys; sys.stdin.read()"])
def test_an_mcp_server_that_dies_or_hangs_costs_one_step(talk, home, code):
    define(home, "garden", {"agent.yaml": PLAIN % ", mcp: [{server: shed, tool: water}]"})
    user, server = talk(home=home), {"command": [sys.executable, "-c", code], "seconds": 0.5}
    user.call("hub.set_preference", {"mcp": {"servers": {"shed": server}}})
    assert "The MCP server shed failed" in user.attempt("garden.water").reply
