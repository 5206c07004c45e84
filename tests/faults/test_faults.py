"""Crashes, full disks and crowds: nothing acknowledged is lost, and nothing is half there."""

import json
import os
import resource
import subprocess
import sys
from contextlib import closing

import pytest

from retinue.home import Home
from retinue.link.server import Server
from tests.faults import kills, soak

RETINUE = [sys.executable, "-m", "retinue"]
# Root ignores file permissions, unless it gives that right up.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
UNLIMITED = resource.RLIM_INFINITY
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("RETINUE_HOME", str(tmp_path / "home"))
    return Home(tmp_path / "home")


def recorded(user):
    period = {"from": "2000-01-01", "to": "2100-01-01"}
    return user.call("ledger.query_transactions", period)["count"]


def test_a_kill_loses_no_acknowledged_write(tmp_path):
    assert any(kills.run(tmp_path, rounds=4).values())


def test_a_soak_fails_no_request(talk):
    assert len(soak.resident_megabytes(talk().hub, requests=200)) == 4


def test_closing_a_hub_leaves_the_database_whole_in_one_file(talk, home):
    talk(home=home).hub.close()
    assert list(home.path.glob("retinue.db*")) == [home.database]


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_full_disk_fails_the_request_and_keeps_the_rest(talk, home):
    talk(home=home).hub.close()
    with subprocess.Popen([*RETINUE, "batch"], stdin=subprocess.PIPE, **PIPES) as batch:

        def record(largest_file):
            resource.prlimit(batch.pid, resource.RLIMIT_FSIZE, (largest_file, UNLIMITED))
            print(json.dumps({"text": "lunch 12"}), file=batch.stdin, flush=True)
            return json.loads(batch.stdout.readline())["steps"][0]["status"]

        assert record(UNLIMITED) == "done"
        partway = home.database.with_suffix(".db-wal").stat().st_size + 5000
        assert [record(partway), record(0), record(UNLIMITED)] == ["failed", "failed", "done"]
    assert recorded(talk(home=home)) == 2


@pytest.mark.parametrize("locked", [".", "notes"])
def test_a_read_only_folder_is_named_in_one_line(talk, home, locked):
    user = talk(home=home)
    user.say("note: the first")
    user.hub.close()
    (home.path / locked).chmod(0o500)
    done = subprocess.run([*UNPRIVILEGED, *RETINUE, "ask", "note: the second"], **PIPES)
    (home.path / locked).chmod(0o700)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert str(home.path) in done.stderr
    talk(home=home)
    assert len(list(home.path.glob("notes/*.md"))) == 1


def test_twenty_commands_at_once_beside_the_app(talk, home):
    user = talk(home=home)
    with closing(Server(user.hub, lambda: None)):
        commands = [
            subprocess.Popen([*RETINUE, "ask", f"taxi {n + 5}"], **PIPES) for n in range(20)
        ]
        for _ in range(20):
            assert user.say("lunch 12").steps[0].status == "done"
        assert [command.communicate()[1] for command in commands] == [""] * 20
    assert recorded(user) == 40
