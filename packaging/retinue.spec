# The PyInstaller recipe. `build.py` runs it.

import sys
import sysconfig
from pathlib import Path

from PyInstaller.utils.hooks import (
    collect_data_files,
    collect_dynamic_libs,
    collect_submodules,
    copy_metadata,
)

HERE = Path(SPECPATH)
OURS = ["retinue", "retinue_agents", "retinue_models", "retinue_resources"]
# These import their own parts by name, or read data files.
LOADED_BY_NAME = [*OURS, "chromadb", "holidays", "keyring.backends", "desktop_notifier"]
WITH_DATA = [*OURS, "chromadb", "holidays", "desktop_notifier", "tzdata"]
# Installed for Chroma's server and its default embedder, which Retinue never runs.
UNUSED = ["onnxruntime", "tokenizers", "kubernetes", "chromadb.test", "chromadb.server", "tkinter"]

sandbox = Path(sysconfig.get_path("scripts"), "monty").with_suffix(Path(sys.executable).suffix)

analysis = Analysis(
    [str(HERE / "entry.py")],
    hiddenimports=[
        "chromadb_rust_bindings",
        *(
            name
            for package in LOADED_BY_NAME
            for name in collect_submodules(package, lambda n: not n.startswith(tuple(UNUSED)))
        ),
    ],
    datas=[
        *(found for package in WITH_DATA for found in collect_data_files(package)),
        *copy_metadata("retinue", recursive=True),
    ],
    binaries=[*collect_dynamic_libs("llama_cpp"), (str(sandbox), "programs")],
    excludes=UNUSED,
)
program = EXE(PYZ(analysis.pure), analysis.scripts, name="retinue", exclude_binaries=True)
COLLECT(program, analysis.binaries, analysis.datas, name="retinue")
