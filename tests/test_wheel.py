"""The built wheel holds everything, data included."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]


def test_the_wheel_records_an_expense_outside_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    program = "import retinue.cli.main as cli; print(cli.__file__); cli.main()"
    done = subprocess.run(
        [sys.executable, "-c", program, "ask", "lunch 12.50"],
        cwd=tmp_path / "site",
        env=os.environ | {"RETINUE_HOME": str(tmp_path / "home"), "LANG": "en_US.UTF-8"},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    source, receipt = done.stdout.splitlines()
    assert Path(source).is_relative_to(tmp_path)
    assert "$12.50" in receipt
