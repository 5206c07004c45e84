"""Sends one hub many requests, and checks that its memory stays flat.

    uv run python -m tests.faults.soak [REQUESTS]

The suite runs a short one. By default, this command sends 10,000.
"""

import gc
import os
import random
import sys
import tempfile
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import psutil

from retinue.home import Home
from retinue.hub import Hub
from retinue.messages import Request
from tests.benchmarks.sentences import SENTENCES, filled

MOST_GROWTH_MB = 10


def resident_megabytes(hub, requests):
    """After each quarter of the requests. The first fills the caches."""
    dice, now, sizes = random.Random(0), datetime(2027, 1, 1), []
    for _ in range(4):
        for _ in range(requests // 4):
            now += timedelta(minutes=5)
            reply = hub.handle(Request(text=filled(dice.choice(SENTENCES), dice), now=now))
            assert all(step.status != "failed" for step in reply.steps), reply
        gc.collect()
        sizes.append(psutil.Process().memory_info().rss / 1e6)
    return sizes


if __name__ == "__main__":
    os.environ.update(RETINUE_MODEL="none", LANG="en_US.UTF-8")
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Hub(Home(Path(folder)), reminders_ring=False)) as own_hub,
    ):
        found = resident_megabytes(own_hub, int(sys.argv[1]) if sys.argv[1:] else 10_000)
    print("Resident after each quarter:", ", ".join(f"{size:.1f} MB" for size in found))
    sys.exit(found[-1] - found[0] > MOST_GROWTH_MB)
