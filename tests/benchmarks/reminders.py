"""Simulates a year with 1,000 reminders, and fails if one is lost, late, early or rung twice.

uv run python -m tests.benchmarks.reminders [SEED]
"""

import sys
import tempfile
from pathlib import Path

from retinue.home import Home
from tests.app.reminders.simulation import Laptop


def main():
    seed = int(sys.argv[1]) if sys.argv[1:] else 0
    with tempfile.TemporaryDirectory() as folder, Laptop(Home(Path(folder)), seed) as laptop:
        outcome = laptop.live(1000)
    faults = {name: getattr(outcome, name) for name in ("lost", "twice", "early", "tardy")}
    print(f"1000 reminders, {outcome.occurrences} occurrences, {dict(outcome.mishaps)}")
    print(", ".join(f"{name} {len(found)}" for name, found in faults.items()))
    return any(faults.values()) and faults


if __name__ == "__main__":
    sys.exit(main() or 0)
