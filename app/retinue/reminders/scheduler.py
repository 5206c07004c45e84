"""The tray app's background work, on APScheduler."""

from collections.abc import Callable
from datetime import UTC

import tzlocal
from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.schedulers.background import BackgroundScheduler

from retinue.chores import Chores
from retinue.dispatch.conversation import end_idle_conversations
from retinue.hub import Hub
from retinue.reminders.bell import Notice, ring_due

_ROUND_SECONDS = 60


class Scheduler:
    """Its jobs live in memory and are derived from the tables, so a restart loses none."""

    def __init__(self, hub: Hub, notify: Callable[[Notice], None]) -> None:
        """`notify` is called on a background thread."""
        self._hub = hub
        self._notify = notify
        self._chores = Chores(hub)
        self._jobs = BackgroundScheduler(
            timezone=UTC,
            # Indexing has a thread of its own, so that it never delays a reminder.
            executors={"default": ThreadPoolExecutor(1), "slow": ThreadPoolExecutor(1)},
            # By default, a job that is over a second late is dropped.
            job_defaults={"misfire_grace_time": None, "coalesce": True, "max_instances": 100},
        )

    def start(self) -> None:
        self._jobs.start()
        self._jobs.add_job(self._chores.do_due, executor="slow")
        self._jobs.add_job(self._hub.prepare, executor="slow")
        self._jobs.add_job(self.make_round, "interval", seconds=_ROUND_SECONDS)
        self._hub.on_change(self._follow_change)
        self._follow_change()

    def wake(self) -> None:
        """Call every few seconds: the scheduler's timer stands still while the machine sleeps."""
        self._jobs.wakeup()

    def stop(self) -> None:
        self._jobs.shutdown(wait=False)

    def make_round(self) -> None:
        """Runs every minute, and covers what a command wrote while the app was starting."""
        self._ring()
        self._jobs.add_job(self._chores.do_due, executor="slow")
        with self._hub.database.writing() as db:
            end_idle_conversations(db, self._hub.clock())
        tzlocal.reload_localzone()  # It caches the system's zone, which changes with travel.

    def _follow_change(self) -> None:
        self._jobs.add_job(self._ring)
        self._jobs.add_job(self._hub.index_memory, executor="slow")

    def _ring(self) -> None:
        if due := ring_due(self._hub, self._notify):
            self._jobs.add_job(self._ring, "date", run_date=due, id="next", replace_existing=True)
