"""The trace, summed up for reading: who handled each request, why, and what it changed."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, NamedTuple

from sqlalchemy import String, cast, func
from sqlmodel import Session, col, select

from retinue.storage.tables import FileChange, RequestRow, RowChange

_UNDO = "hub.undo"
_CHANGES_IN_DETAIL = 8

Change = Literal["added", "changed", "deleted"]


class Handling(NamedTuple):
    clause: str
    tool: str
    via: str
    why: str


@dataclass(frozen=True)
class Entry:
    id: str
    at: datetime
    client: str
    text: str
    handlings: list[Handling]
    consulted: list[str]
    """The tools that one agent asked of another."""
    reply: str
    milliseconds: float
    failed: bool
    undoable: bool
    undone: bool


@dataclass(frozen=True)
class Changes:
    counts: dict[Change, int]
    fields: list[tuple[str, Any, Any]]
    """Of the first rows that were changed: each column, with its old and new value."""
    files: list[tuple[Change, str]]


def latest_entries(db: Session, search: str, count: int) -> list[Entry]:
    holds = col(RequestRow.text).icontains(search, autoescape=True)
    rows = db.exec(
        select(RequestRow).where(holds).order_by(col(RequestRow.seq).desc()).limit(count)
    )
    found = list(rows)
    undone = set(_undone_since(db, found[-1])) if found else set()
    return [_entry(row, undone=row.id in undone and not row.undoable) for row in found]


def latest_sentences(db: Session, count: int) -> list[str]:
    """What was typed in the app, newest first. Only a sentence is ever split."""
    typed = select(RequestRow.text).where(
        RequestRow.client == "desktop", cast(RequestRow.trace, String).contains('"split"')
    )
    return list(db.exec(typed.order_by(col(RequestRow.seq).desc()).limit(count)))


def changes_of(db: Session, request_id: str) -> Changes:
    own = RowChange.request_id == request_id
    is_new, is_gone = col(RowChange.before).is_(None), col(RowChange.after).is_(None)
    counted = select(is_new, is_gone, func.count(col(RowChange.row_id).distinct()))
    counts = db.exec(counted.where(own).group_by(is_new, is_gone))
    edits = db.exec(select(RowChange).where(own, ~is_new, ~is_gone).limit(_CHANGES_IN_DETAIL))
    fields = [field for edit in edits for field in _differences(edit)]
    files = select(
        col(FileChange.before).is_(None), col(FileChange.after).is_(None), FileChange.path
    )
    files = files.where(FileChange.request_id == request_id)
    return Changes(
        {_kind(new, gone): number for new, gone, number in counts},
        fields,
        [(_kind(new, gone), path) for new, gone, path in db.exec(files)],
    )


def _kind(is_new: bool, is_gone: bool) -> Change:
    return "added" if is_new else "deleted" if is_gone else "changed"


def _differences(edit: RowChange) -> Iterator[tuple[str, Any, Any]]:
    before, after = json.loads(edit.before or "{}"), json.loads(edit.after or "{}")
    return ((name, old, after.get(name)) for name, old in before.items() if old != after.get(name))


def _undone_since(db: Session, oldest: RequestRow) -> Iterator[str]:
    undoing = select(RequestRow.reply).where(
        col(RequestRow.seq) > oldest.seq, cast(RequestRow.reply, String).contains(_UNDO)
    )
    for reply in db.exec(undoing):
        for step in (reply or {}).get("steps", ()):
            if step["tool"] == _UNDO and step["status"] == "done":
                yield step["result"]["request"]


def _entry(row: RequestRow, *, undone: bool) -> Entry:
    def events(kind: str) -> list[dict[str, Any]]:
        return [event for event in row.trace if event["event"] == kind]

    routes = [
        Handling(event["clause"], event["tool"], event.get("via", "direct"), event["why"])
        for event in events("route")
    ]
    calls = [Handling("", event["tool"], "call", "") for event in events("tool")]
    receivers = (event["receiver"] for event in events("message"))
    return Entry(
        id=row.id,
        at=row.at,
        client=row.client,
        text=row.text,
        handlings=routes or calls,
        consulted=[*dict.fromkeys(receiver for receiver in receivers if "." in receiver)],
        reply="".join(event["text"] for event in events("reply")),
        milliseconds=max((event["ms"] for event in row.trace), default=0),
        failed=any(event["status"] in ("failed", "refused") for event in events("tool")),
        undoable=row.undoable,
        undone=undone,
    )
