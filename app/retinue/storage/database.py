"""One SQLite file: any number of readers, and one writer at a time across processes."""

import logging
import sqlite3
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from filelock import FileLock
from sqlalchemy import QueuePool, StaticPool, create_engine, event
from sqlmodel import Session

from retinue.errors import RetinueError
from retinue.home import Home
from retinue.storage.backups import back_up
from retinue.storage.files import apply_change, waiting_changes
from retinue.storage.health import check_database
from retinue.storage.journal import journal_as, watch_tables
from retinue.storage.migrate import HUB_MIGRATIONS, migrate

_LOCK_SECONDS = 60
_LOCK_POLL_SECONDS = 0.002
_ANY_WAITING = "SELECT 1 FROM hub_file_change WHERE applied = 0 LIMIT 1"

logger = logging.getLogger(__name__)


class Database:
    def __init__(self, home: Home, migrations: Mapping[str, Path]) -> None:
        self._home = home
        self._thread_lock = threading.Lock()
        self._process_lock = FileLock(home.write_lock, timeout=_LOCK_SECONDS)
        check_database(home)
        if not home.database.exists():  # closing the file would drop this process's locks on it
            home.database.touch(mode=0o600)
        connection = self._connection = self._connect()
        self._writer = create_engine(
            "sqlite://", creator=lambda: connection, poolclass=StaticPool, hide_parameters=True
        )
        event.listen(self._writer, "begin", lambda _: connection.execute("BEGIN IMMEDIATE"))
        self._readers = create_engine(
            "sqlite://",
            creator=self._connect_reader,
            poolclass=QueuePool,
            max_overflow=-1,
            hide_parameters=True,
        )
        with self._alone():
            try:
                connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
                migrate(
                    connection,
                    {**HUB_MIGRATIONS, **migrations},
                    lambda: back_up(home, "migration", datetime.now().astimezone()),
                )
            except BaseException:
                connection.close()
                raise
            connection.execute("PRAGMA foreign_keys = ON")
            watch_tables(connection)
            self._write_files()

    def reading(self) -> Session:
        return Session(self._readers)

    @contextmanager
    def writing(self, request_id: str | None = None) -> Iterator[Session]:
        """A durable transaction. With a request's id, its changes are journaled for undo."""
        with self._alone():
            with Session(self._writer, expire_on_commit=False) as db, db.begin():
                journal_as(db, request_id)
                yield db
            if request_id:
                self._write_files()

    def compact(self) -> None:
        """Leave nothing that was deleted in the file, or in its log."""
        with self._alone():
            self._connection.execute("VACUUM")
            [(busy, _, _)] = self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        if busy:
            raise RetinueError("A long request still reads the old data. Erase again once it ends.")

    def close(self) -> None:
        with self._thread_lock:
            self._readers.dispose()
            self._writer.dispose()
            self._connection.close()  # the pool closes it only if it has ever been used

    @contextmanager
    def _alone(self) -> Iterator[None]:
        with self._thread_lock, self._process_lock.acquire(poll_interval=_LOCK_POLL_SECONDS):
            yield

    def _write_files(self) -> None:
        if not self._connection.execute(_ANY_WAITING).fetchall():  # as after most requests
            return
        with Session(self._writer) as db, db.begin():
            for change in waiting_changes(db):
                try:
                    apply_change(self._home.path, change)
                except (OSError, RetinueError):
                    logger.exception("%s stays in the journal until it can be written", change.path)
                else:
                    change.applied = True

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(
            self._home.database, _LOCK_SECONDS, isolation_level=None, check_same_thread=False
        )

    def _connect_reader(self) -> sqlite3.Connection:
        connection = self._connect()
        connection.execute("PRAGMA query_only = ON")
        return connection
