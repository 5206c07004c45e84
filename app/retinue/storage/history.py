"""Dropping requests from the trace and the undo journal."""

import json
from collections.abc import Iterable
from datetime import datetime, timedelta

from sqlmodel import Session, col, select

from retinue.storage.journal import sqlite_of
from retinue.storage.tables import RequestRow

KEPT_FOR = timedelta(days=30)


def expire_history(db: Session, now: datetime) -> None:
    old = select(RequestRow.id).where(col(RequestRow.at) < now - KEPT_FOR)
    forget_requests(db, db.exec(old).all())
    # What an undo wrote is kept only until it has been applied.
    sqlite_of(db).execute("DELETE FROM hub_file_change WHERE request_id IS NULL AND applied")


def forget_requests(db: Session, ids: Iterable[str]) -> None:
    """A file that could not be written yet stays in the journal."""
    listed, among = [json.dumps(list(ids))], "IN (SELECT value FROM json_each(?))"
    run = sqlite_of(db).execute
    run(f"DELETE FROM hub_row_change WHERE request_id {among}", listed)
    run(f"DELETE FROM hub_file_change WHERE request_id {among} AND applied", listed)
    run(f"DELETE FROM hub_request WHERE id {among}", listed)
