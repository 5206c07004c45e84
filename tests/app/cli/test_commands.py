"""The real command, in processes of its own and with no display."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from retinue.home import Home
from retinue.link.server import Server

EVER = json.dumps({"from": "2000-01-01", "to": "2100-01-01"})


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "home")


@pytest.fixture
def retinue(home):
    def run(*args, stdin=None, **variables):
        inherited = {k: v for k, v in os.environ.items() if "DISPLAY" not in k}
        settings = {"RETINUE_HOME": str(home.path), "RETINUE_MODEL": "none", "LANG": "en_US.UTF-8"}
        return subprocess.run(
            [sys.executable, "-m", "retinue", *args],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env=inherited | settings | {"TZ": "America/New_York"} | variables,
            timeout=120,
        )

    return run


def count(retinue):
    reply = json.loads(retinue("call", "--json", "ledger.query_transactions", EVER).stdout)
    return reply["steps"][0]["result"]["count"]


def test_consecutive_asks_share_a_conversation(retinue):
    now = ("--now", "2027-03-10T12:30")
    assert retinue("ask", *now, "remind me to call Sam").returncode == 0
    (step,) = json.loads(retinue("ask", "--json", *now, "at", "5pm").stdout)["steps"]
    assert (step["status"], step["args"]["start"][:16]) == ("done", "2027-03-10T17:00")


def test_batch_goes_on_after_a_request_that_cannot_be_read(retinue):
    lines = [
        "not json",
        "[]",
        '{"txet": "lunch 12"}',
        '{"text": "\\ud800"}',
        json.dumps({"text": "x" * 2001}),
        '{"tool": "ledger.nothing"}',
        '{"tool": "ledger.record_transaction", "args": {"amount": "lots"}}',
        "",
        '{"text": "午饭35"}',
    ]
    output = retinue("batch", stdin="\n".join(lines)).stdout
    statuses = [json.loads(line)["steps"][0]["status"] for line in output.splitlines()]
    assert statuses == ["failed"] * 7 + ["done"]


@pytest.mark.parametrize(
    "args",
    [
        ("ask",),
        ("ask", "--now", "soon", "lunch 12"),
        ("ask", "--agent", "butler", "lunch 12"),
        ("call", "ledger.record_transaction", "{"),
        ("call", "ledger.record_transaction"),
        ("models", "pull", "unheard-of"),
    ],
)
def test_an_error_is_one_line_and_a_failing_status(retinue, args):
    done = retinue(*args)
    assert done.returncode != 0
    assert (done.stdout, len(done.stderr.splitlines())) == ("", 1)


def test_the_trace_shows_clauses_routes_messages_and_timings(retinue):
    retinue("ask", "lunch 12, then make a spending report")
    events = json.loads(retinue("trace", "--json").stdout)["trace"]
    kinds = [event["event"] for event in events]
    assert kinds == ["split", "route", "route", "tool", *["message"] * 4, "tool", "reply"]
    assert events[0]["clauses"] == ["lunch 12", "make a spending report"]
    assert (events[2]["via"], events[2]["why"]) == ("rule", "asks for a report")
    assert "12.00" in json.dumps(events[5]["result"])
    assert 'receiver="ledger.summarize"' in retinue("trace").stdout


def test_commands_at_once_on_a_new_home_all_write(retinue):
    with ThreadPoolExecutor() as pool:
        done = list(pool.map(lambda n: retinue("ask", f"coffee {n}"), range(1, 5)))
    assert [each.stderr for each in done] == [""] * 4
    assert count(retinue) == 4


def test_a_running_app_does_the_work(retinue, talk, home):
    hub, changes, raised = talk(home=home).hub, [], []
    hub.on_change(lambda: changes.append(True))
    with closing(Server(hub, lambda: raised.append(True))):
        assert retinue("ask", "lunch 12").returncode == 0
        assert retinue().returncode == 0
        other_model = retinue("ask", "lunch 13", RETINUE_MODEL="qwen3-4b")
    assert (changes, raised) == ([True], [True])
    assert "the running app uses" in other_model.stderr
    assert count(retinue) == 1


def test_an_address_left_by_a_dead_app_is_ignored(retinue, home):
    home.create()
    home.app_address.write_text(json.dumps({"address": str(home.path / "gone"), "key": "00"}))
    assert retinue("ask", "lunch 12").returncode == 0


def test_the_hub_process_loads_no_heavy_library(retinue):
    imports = retinue("ask", "lunch 12", PYTHONPROFILEIMPORTTIME="1").stderr
    loaded = {line.split("|")[-1].strip() for line in imports.splitlines()}
    assert "sqlmodel" in loaded
    assert not loaded & {"llama_cpp", "chromadb", "sklearn", "PySide6", "huggingface_hub"}


def test_a_damaged_database_is_one_line_and_is_kept(retinue, home):
    retinue("ask", "lunch 12")
    damaged = home.database.read_bytes()[:4096] + b"\xff" * 65536
    home.database.write_bytes(damaged)
    done = retinue("trace")
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert home.database.read_bytes() == damaged


def test_nothing_in_a_shared_folder_is_readable_by_others(retinue, home):
    home.path.mkdir(mode=0o755)
    retinue("ask", "lunch 12; make a report; note: private")
    assert [path for path in home.path.iterdir() if path.stat().st_mode & 0o077] == []
