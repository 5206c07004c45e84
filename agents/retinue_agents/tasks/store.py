"""Runs on disk. They are no part of a transaction, so each step is safe as soon as it is saved."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from pydantic import ValidationError

from retinue_agents.documents.saving import replace_file
from retinue_agents.kit import Context, RefusalError
from retinue_agents.tasks.record import Kind, Run

_RECORD = "run.json"
_LOCK_SECONDS = 0.3  # a window holds the lock for a moment, to see whether it is free


@dataclass(frozen=True)
class RunFolder:
    """Of what is here, a step can reach only the workspace."""

    path: Path

    @classmethod
    def of(cls, context: Context, run_id: str) -> Self:
        return cls(context.files.folder / run_id)

    @property
    def workspace(self) -> Path:
        return self.path / "workspace"

    @property
    def result(self) -> Path:
        return self.path / "result.md"

    @property
    def stop_request(self) -> Path:
        return self.path / "stop"

    def receipt_name(self, proposal_id: str) -> str:
        """Within the agent's folder. It is written in the transaction of the approved write."""
        return f"{self.path.name}/receipts/{proposal_id}.txt"

    def save(self, run: Run) -> None:
        replace_file(self.path / _RECORD, run.model_dump_json(indent=1))

    def load(self) -> Run:
        return Run.model_validate_json((self.path / _RECORD).read_bytes())

    @contextmanager
    def held(self, seconds: float = _LOCK_SECONDS) -> Iterator[bool]:
        """False if somebody else is working on the run. A killed process lets go by itself."""
        from filelock import FileLock, Timeout

        lock = FileLock(self.path / "lock", timeout=seconds)
        with suppress(Timeout):
            lock.acquire()
        try:
            yield lock.is_locked
        finally:
            lock.release()


def new_run(context: Context, kind: Kind, goal: str, **fields: Any) -> Run:
    run_id = f"{context.now:%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"
    fields = {"language": context.language, **fields}
    run = Run(id=run_id, kind=kind, goal=goal, started=context.now, **fields)
    folder = RunFolder.of(context, run_id)
    context.files.folder.mkdir(mode=0o700, exist_ok=True)
    folder.workspace.mkdir(parents=True)
    folder.save(run)
    return run


def load_run(context: Context, run_id: str) -> Run:
    folder = RunFolder.of(context, run_id)
    try:
        run = folder.load()
        if run.status == "running":
            with folder.held(0) as is_free:
                run = folder.load()
                if is_free and run.status == "running":
                    run.status = "interrupted"
    except FileNotFoundError:
        raise RefusalError(context.say("run.unknown", run=run_id)) from None
    except ValidationError as error:
        raise RefusalError(context.say("run.damaged", path=folder.path)) from error
    return run


def recent_runs(context: Context) -> Iterator[Run]:
    """The one that changed last comes first."""
    records = context.files.folder.glob(f"*/{_RECORD}")
    for record in sorted(records, key=lambda path: -path.stat().st_mtime_ns):
        with suppress(RefusalError):
            yield load_run(context, record.parent.name)
