"""The tray app's background work, on APScheduler."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta

import tzlocal
from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.schedulers.background import BackgroundScheduler
from sqlmodel import func, select

from retinue.chores import Chores
from retinue.dispatch.conversation import end_idle_conversations
from retinue.hub import Hub
from retinue.keeping.upkeep import daily_upkeep
from retinue.reminders.bell import ring_due
from retinue.reminders.gate import tell_news
from retinue.reminders.notice import Notice, Notify
from retinue.storage.tables import FileChange

_ROUND = timedelta(seconds=55)
_LOOKOUT = timedelta(minutes=5)


class Scheduler:
    """Its jobs live in memory and are derived from the tables, so a restart loses none."""

    def __init__(self, hub: Hub, notify: Notify, rung: Callable[[], None] = lambda: None) -> None:
        """Both are called on background threads: `rung` once what was shown is recorded."""
        self._hub = hub
        self._notify = notify
        self._rung = rung
        self._chores = Chores(hub)
        self._queued: set[Callable[[], None]] = set()
        self._indexed_up_to: int | None = None
        self._next_ring: datetime | None = None
        self._last_round = self._last_lookout = datetime.min.replace(tzinfo=UTC)
        self._jobs = BackgroundScheduler(
            timezone=UTC,
            # Chores and indexing have threads of their own, so that they never delay a reminder.
            executors={name: ThreadPoolExecutor(1) for name in ("default", "chores", "slow")},
            # By default, a job that is over a second late is dropped.
            job_defaults={"misfire_grace_time": None, "coalesce": True, "max_instances": 100},
        )

    def start(self) -> None:
        self._jobs.start()
        self._hub.on_change(self._follow_change)
        self._jobs.add_job(self._hub.prepare, executor="slow")
        self.wake()

    def wake(self) -> None:
        """Call every few seconds.

        APScheduler's timer stands still while the machine sleeps, and its intervals stall when
        the clock is set back. So rounds go by how far the clock has moved, in either direction.
        """
        now = self._hub.clock()
        if abs(now - self._last_round) >= _ROUND:
            self._last_round = now
            self._jobs.add_job(self.make_round)
        elif self._next_ring and self._next_ring <= now:
            self._jobs.add_job(self._ring)
        self._jobs.wakeup()

    def stop(self) -> None:
        self._jobs.shutdown(wait=False)

    def make_round(self) -> None:
        """Runs every minute, and covers snoozes and what a command wrote as the app started."""
        tzlocal.reload_localzone()  # It caches the system's zone, which changes with travel.
        self._ring()
        self._queue(self._do_chores, "chores")
        self._queue(self._do_upkeep, "slow")

    def _queue(self, work: Callable[[], None], executor: str) -> None:
        """Once only, however often it is asked for while something long holds that thread."""

        def start() -> None:
            self._queued.discard(work)
            work()

        if work not in self._queued:
            self._queued.add(work)
            self._jobs.add_job(start, executor=executor)

    def _do_upkeep(self) -> None:
        daily_upkeep(self._hub)
        self._hub.index_memory()

    def _do_chores(self) -> None:
        self._chores.do_due()
        now = self._hub.clock()
        with self._hub.database.writing() as db:
            end_idle_conversations(db, now)
        if abs(now - self._last_lookout) >= _LOOKOUT:
            self._last_lookout = now
            tell_news(self._hub, self._notify)

    def _follow_change(self) -> None:
        self._queue(self._ring, "default")
        self._queue(self._index_new_files, "slow")

    def _index_new_files(self) -> None:
        """Indexing looks at every note, so any other change waits for the next round."""
        with self._hub.database.reading() as db:
            latest = db.exec(select(func.max(FileChange.seq))).one()
        if latest != self._indexed_up_to:
            self._indexed_up_to = latest
            self._hub.index_memory()

    def _ring(self) -> None:
        shown: list[Notice] = []

        def notify(notice: Notice) -> None:
            self._notify(notice)
            shown.append(notice)

        self._next_ring = None
        self._next_ring = due = ring_due(self._hub, notify)
        if due:
            self._jobs.add_job(self._ring, "date", run_date=due, id="next", replace_existing=True)
        if shown:
            self._rung()
