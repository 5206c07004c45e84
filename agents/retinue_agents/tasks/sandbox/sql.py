"""SQL over a run's tables, in a process of its own."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from retinue_agents.tasks.analysis.reading import TableReader
from retinue_agents.tasks.sandbox.watch import CodeError, Limits, watched
from retinue_models.worker import Worker, WorkerError

_SERVICE = "retinue_agents.tasks.sandbox.sql_service:Database"
_IDLE_SECONDS = 3600


class Tables:
    def __init__(self, scratch: Path, limits: Limits, reader: TableReader) -> None:
        self._worker = Worker(
            _SERVICE, scratch, limits.megabytes, reader, idle_seconds=_IDLE_SECONDS
        )
        self._limits = limits

    def outline(self, paths: Sequence[Path]) -> str:
        """Each table's name and columns, for a prompt."""
        return str(self._call("outline", paths)) if paths else ""

    def query(self, paths: Sequence[Path], sql: str) -> list[dict[str, Any]]:
        return list(self._call("query", paths, sql))

    def close(self) -> None:
        self._worker.close()

    def _call(self, method: str, *args: object) -> Any:
        try:
            with watched(self._worker.call("pid"), self._limits):
                return self._worker.call(method, *args)
        except WorkerError as error:
            raise CodeError(str(error)) from error
