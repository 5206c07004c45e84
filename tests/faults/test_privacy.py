"""A day's use, watched at the level of system calls, so that native libraries count too."""

import json
import os
import shutil
import stat
import subprocess
import sys

import pytest

A_DAY = [
    "lunch 12.50, remind me to call Sam tomorrow at 3pm",
    "note: the spare key is with Dana",
    "search my notes for 钥匙",
    "what's on tomorrow?",
    "make a report of this week",
    "@general say hello",
    "undo",
]


def test_no_process_opens_a_network_socket(tmp_path, small_model, embedding_model):
    if not shutil.which("strace"):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("strace is not installed")
    home, calls = tmp_path / "home", tmp_path / "calls"
    watch = ["strace", "-f", "--seccomp-bpf", "-e", "trace=socket,execve", "-o", calls]
    done = subprocess.run(
        [*watch, sys.executable, "-m", "retinue", "batch"],
        input="\n".join(json.dumps({"text": text}) for text in A_DAY),
        env=os.environ | {"RETINUE_HOME": str(home), "RETINUE_MODEL": str(small_model)},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert {step["status"] for reply in replies for step in reply["steps"]} == {"done"}
    assert "Dana" in replies[2]["reply"]  # found by meaning, so the index worker has run
    trace = calls.read_text()
    assert trace.count("worker_main") >= 2
    assert [line for line in trace.splitlines() if "AF_INET" in line] == []
    shared = [p for p in [home, *home.rglob("*")] if p.stat().st_mode & ~stat.S_IRWXU & 0o777]
    assert shared == []
