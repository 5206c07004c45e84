"""What happened during one request, and when."""

from collections.abc import Iterator
from time import perf_counter
from typing import Any

from sqlalchemy.dialects.sqlite import insert
from sqlmodel import Session, col, select

from retinue.storage.journal import sqlite_of
from retinue.storage.tables import RequestRow

_LONGEST_LIST = 20
_LONGEST_TEXT = 4000
_REACH = 200  # requests

# Built once, since building a statement costs more than running it.
_INSERT = insert(RequestRow)
_SAVE = _INSERT.on_conflict_do_update(
    index_elements=["id"],
    set_={
        "trace": _INSERT.excluded.trace,
        "reply": _INSERT.excluded.reply,
        "undoable": _INSERT.excluded.undoable | RequestRow.undoable,
    },
)


def abridged(value: Any) -> Any:
    """A result with its long lists and texts cut, since a query may return every row there is."""
    if isinstance(value, dict):
        return {key: abridged(item) for key, item in value.items()}
    if isinstance(value, list):
        return [abridged(item) for item in value[:_LONGEST_LIST]]
    return value[:_LONGEST_TEXT] if isinstance(value, str) else value


class Trace:
    def __init__(self) -> None:
        self.events: list[dict[str, Any]] = []
        self._started = perf_counter()

    def event(self, kind: str, /, **details: Any) -> dict[str, Any]:
        elapsed = round((perf_counter() - self._started) * 1000, 1)
        return {"ms": elapsed, "event": kind, **abridged(details)}

    def note(self, kind: str, /, **details: Any) -> None:
        self.events.append(self.event(kind, **details))

    def resume(self) -> None:
        """Leave out the time that has passed since the last event, as while a preview is shown."""
        self._started = perf_counter() - (self.events[-1]["ms"] / 1000 if self.events else 0)


def find_request(db: Session, request_id: str) -> RequestRow | None:
    # Nearly every id is new, which plain SQL finds out ten times sooner.
    known = sqlite_of(db).execute("SELECT seq FROM hub_request WHERE id = ?", [request_id])
    return next((db.get(RequestRow, seq) for (seq,) in known.fetchall()), None)


def save_request(db: Session, row: dict[str, Any]) -> None:
    db.connection().execute(_SAVE, row)


def latest_writes(db: Session, client: str) -> Iterator[dict[str, Any]]:
    """The steps that a client's requests wrote with, the latest first."""
    replies = select(RequestRow.reply).where(RequestRow.client == client)
    for reply in db.exec(replies.order_by(col(RequestRow.seq).desc()).limit(_REACH)).all():
        steps = reversed(reply["steps"]) if reply else ()
        yield from (step for step in steps if step["writes"] and step["status"] == "done")


def recent_requests(db: Session, count: int) -> list[RequestRow]:
    """Oldest first."""
    newest = select(RequestRow).order_by(col(RequestRow.seq).desc()).limit(count)
    return list(db.exec(newest))[::-1]
