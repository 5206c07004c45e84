"""One command under caps on memory and processor time, for input at and past the stated limits."""

import json
import os
import subprocess
import sys

MOST_BYTES, MOST_CPU_SECONDS = 2 * 1024**3, 20


def call(home, tool, args):
    """The step of a `retinue call`. A command that runs into a cap fails the test."""
    (step,) = steps(home, {"tool": tool, "args": args})
    return step


def steps(home, request):
    caps = ["prlimit", f"--data={MOST_BYTES}", f"--cpu={MOST_CPU_SECONDS}"]
    done = subprocess.run(
        [*caps, sys.executable, "-m", "retinue", "batch"],
        input=json.dumps(request, default=str),
        env=os.environ | {"RETINUE_HOME": str(home), "RETINUE_MODEL": "none", "LANG": "en_US"},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    assert "MemoryError" not in done.stdout + done.stderr
    return json.loads(done.stdout)["steps"]
