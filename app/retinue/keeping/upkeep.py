"""What is done once a day."""

import logging
import sqlite3
import time
from contextlib import suppress
from typing import TYPE_CHECKING

from retinue.errors import RetinueError
from retinue.storage.backups import back_up, backups_of
from retinue.storage.history import expire_history
from retinue.storage.trace import recent_requests

if TYPE_CHECKING:
    from retinue.hub import Hub

_RETRY_SECONDS = 3600

logger = logging.getLogger(__name__)


def daily_upkeep(hub: "Hub") -> None:
    """Make today's backup and let old traces go. Once that is done, a call costs nothing."""
    now, backups = hub.now(), backups_of(hub.home)
    days = {b.made.astimezone(now.tzinfo).date() for b in backups if b.kind == "daily"}
    if now.date() in days or hub.home.damage_mark.exists():
        return
    failure = hub.home.backup_failure_mark
    if failure.exists() and 0 <= time.time() - failure.stat().st_mtime < _RETRY_SECONDS:
        return
    try:
        with hub.database.reading() as db:
            if not backups and not recent_requests(db, 1):  # nothing has been said yet
                return
        with hub.database.writing() as db:
            expire_history(db, now)
        back_up(hub.home, "daily", now)
    except (RetinueError, OSError, sqlite3.Error):
        logger.exception("The daily backup failed")
        with suppress(OSError):
            failure.touch()  # a watcher tells the user
    else:
        failure.unlink(missing_ok=True)
