import re

import pytest
from click.testing import CliRunner

from retinue import model_check
from retinue.cli.models import models
from retinue.dispatch.by_model.forms import guide_of
from retinue.errors import RetinueError
from retinue.roster import Roster
from retinue_agents.language.data import read_yaml


@pytest.fixture
def run(talk, monkeypatch):
    home = talk().hub.home
    monkeypatch.setenv("RETINUE_MODEL", "")

    def run(*args):
        return CliRunner().invoke(models, args, obj=home, catch_exceptions=False).output

    return run


def test_a_server_is_chosen_with_a_plain_word_on_where_text_goes(run):
    with pytest.raises(RetinueError, match="No model server"):
        run("use", "server")
    assert "leave" not in run("server", "http://localhost:8/v1", "m")
    assert "leave this machine for b.example" in run("server", "http://b.example", "m", "--backup")
    assert re.search("In use: server\n.*b.example", run("list"))
    run("use", "none")
    assert "leave" not in run("list")
    with pytest.raises(RetinueError, match="no model to check"):
        run("check")


def test_check_tells_right_from_missed_and_wrong(run, scripted, small_model, monkeypatch, tmp_path):
    monkeypatch.setattr(model_check, "SENTENCES", tmp_path / "sentences.yaml")
    model_check.SENTENCES.write_text(
        "午饭35: [{tool: ledger.record_transaction, amount: 35}]\n"
        "gate 14 sandwich 9: [{tool: ledger.record_transaction, kind: expense}]\n"
        "lunch 12: [{tool: ledger.record_transaction, amount: 12}]\n",
        "utf-8",
    )
    scripted(
        *("ledger", "record_transaction amount=35"),
        *("ledger", "record_transaction amount=9 kind=income"),
        "general",
    )
    output = run("check", str(small_model))
    assert "Chinese: 1 of 1 right (100%), 0 wrong" in output
    assert "English: 0 of 2 right (0%), 1 wrong" in output
    assert re.search(r"Median \d+\.\d s a sentence", output)


def test_the_built_in_sentences_name_real_tools_and_are_new_to_the_model():
    roster, sentences = Roster(), read_yaml(model_check.SENTENCES)
    assert {step["tool"] for steps in sentences.values() for step in steps} <= set(roster.targets)
    shown = {example.say for agent in roster.everyone for example in guide_of(agent).examples}
    assert shown.isdisjoint(sentences)
