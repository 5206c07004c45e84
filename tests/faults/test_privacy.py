"""A day's use, watched at the level of system calls, so that native libraries count too."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from tests.desktop.real_desktop import PATIENCE_SECONDS, RETINUE, booted, eventually, require

A_DAY = [
    "lunch 12.50, remind me to call Sam tomorrow at 3pm",
    "note: the spare key is with Dana",
    "search my notes for 钥匙",
    "what's on tomorrow?",
    "make a report of this week",
    "@general say hello",
    "undo",
]
WINDOWS = dict(enumerate(["Activity", "Calendar", "Chat", "Ledger", "Notes", "Reports", "Tasks"]))
WINDOWS["comma"] = "Settings"


def watching(calls):
    require("strace")
    # With -D, the process that starts is the program itself, and so can be ended.
    return "strace", "-Df", "--seccomp-bpf", "-e", "trace=socket,execve", "-o", calls


def network_sockets(calls):
    return [line for line in calls.read_text().splitlines() if "AF_INET" in line]


def open_to_others(folder):
    return [path for path in [folder, *folder.rglob("*")] if path.stat().st_mode & 0o077]


def test_no_command_or_worker_opens_a_network_socket(tmp_path, small_model, embedding_model):
    home, calls = tmp_path / "home", tmp_path / "calls"
    done = subprocess.run(
        [*watching(calls), *RETINUE, "batch"],
        input="\n".join(json.dumps({"text": text}) for text in A_DAY),
        env=os.environ | {"RETINUE_HOME": str(home), "RETINUE_MODEL": str(small_model)},
        capture_output=True,
        encoding="utf-8",
        check=True,
        umask=0,
    )
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert {step["status"] for reply in replies for step in reply["steps"]} == {"done"}
    assert "Dana" in replies[2]["reply"]  # found by meaning, so the index worker has run
    assert calls.read_text().count("worker_main") >= 2
    assert (network_sockets(calls), open_to_others(home)) == ([], [])


def test_nor_does_the_app_with_its_windows_open_and_its_socket_is_private(tmp_path_factory):
    with booted(tmp_path_factory.mktemp("x")) as desktop:
        calls = desktop.folder / "calls"
        shutil.rmtree(home := desktop.home)  # the app makes its own, as on a first run
        desktop.start_daemon()
        app = desktop.start_app((*watching(calls), *RETINUE))
        desktop.wait_for_focus("Welcome")
        desktop.remind_soon("tea")
        desktop.call("notes.create_note", text="the spare key is with Dana")
        desktop.call("report.generate_report", **{"from": "2027-03-01", "to": "2027-03-31"})
        for key, title in WINDOWS.items():
            desktop.xdotool("key", f"ctrl+{key}")
            desktop.wait_for_focus(title)
        desktop.xdotool("key", *["Down"] * 6, "ctrl+alt+space")  # through each page of Settings
        desktop.wait_for_focus("Quick input")
        desktop.xdotool("type", "spent $12.50 on lunch")
        desktop.xdotool("key", "Return")
        eventually(lambda: desktop.call("ledger.query_transactions")["count"])
        eventually(desktop.notifications)

        socket = Path(json.loads((home / "app.address").read_text())["address"])
        assert socket.is_socket()
        assert open_to_others(socket.parent) + open_to_others(home) == []
        desktop.xdotool("key", "ctrl+q")
        assert app.wait(PATIENCE_SECONDS) == 0
    assert "AF_UNIX" in calls.read_text()
    assert network_sockets(calls) == []
