"""Builds the self-contained bundle for this system, into `dist/retinue`.

uv run --no-project packaging/build.py
"""

import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WORK = ROOT / "build"

# By default llama.cpp uses every instruction of the machine that compiles it. This asks for
# the common level instead: AVX2 on x86-64. As a build setting, it also has its own cache entry.
PORTABLE_LLAMA = "llama-cpp-python:cmake.args=-DGGML_NATIVE=OFF;-DLLAVA_BUILD=OFF"
EXTRAS = ["LICENSE", "packaging/retinue.desktop", "resources/retinue_resources/icons/retinue.svg"]


def main() -> None:
    uv, environment = os.environ.get("UV", "uv"), WORK / "environment"
    python = environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    install = [uv, "pip", "install", "--python", python, "--reinstall-package", "retinue"]
    freeze = [python, "-m", "PyInstaller", "--noconfirm", "--workpath", WORK / "pyinstaller"]
    for command in (
        [uv, "venv", "--allow-existing", environment],
        [*install, "--config-settings-package", PORTABLE_LLAMA, ".", "pyinstaller>=6.16,<7"],
        [*freeze, ROOT / "packaging" / "retinue.spec"],
    ):
        subprocess.run(command, cwd=ROOT, check=True)
    for extra in EXTRAS:
        shutil.copy(ROOT / extra, ROOT / "dist" / "retinue")


if __name__ == "__main__":
    main()
