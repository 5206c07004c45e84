"""A shell inside bubblewrap: the system's programs, the workspace, given files, and no network."""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from retinue_agents.tasks.sandbox.watch import MOST_OUTPUT, CodeError, LimitError, Limits, watched

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache")
_SCRATCH_BYTES = 256 * 2**20
_LARGEST_FILE_BLOCKS = _SCRATCH_BYTES // 512


def has_bubblewrap() -> bool:
    return shutil.which("bwrap") is not None


def run_shell(command: str, workspace: Path, files: Sequence[Path], limits: Limits) -> str:
    """The files are bound one by one, read-only: their folders may hold sockets and secrets."""
    pythons = [] if getattr(sys, "frozen", False) else [sys.prefix, sys.base_prefix]
    path = ":".join(f"{prefix}/bin" for prefix in (*pythons, "/usr/local", "/usr", ""))
    wrapped = ["bwrap", "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"]
    wrapped += ["--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"]
    wrapped += ["--size", str(_SCRATCH_BYTES), "--tmpfs", "/tmp"]
    for readable in map(str, (*_SYSTEM, *pythons, *files)):
        wrapped += ["--ro-bind-try", readable, readable]
    wrapped += ["--bind", str(workspace), "/workspace", "--chdir", "/workspace"]
    wrapped += ["--remount-ro", "/", "--"]
    wrapped += ["/bin/sh", "-c", f'ulimit -f {_LARGEST_FILE_BLOCKS}; exec /bin/sh -c "$0"', command]
    with subprocess.Popen(
        wrapped,
        executable=shutil.which("bwrap"),
        env={"PATH": path, "HOME": "/tmp", "LANG": "C.UTF-8"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        assert process.stdout is not None
        with watched(process.pid, limits):
            output = process.stdout.read(MOST_OUTPUT + 1)
            if len(output) > MOST_OUTPUT:
                process.kill()
                raise LimitError("limit.output")
            status = process.wait()
    if status:
        raise CodeError(f"{output}\nExit status {status}".strip())
    return output.strip()
