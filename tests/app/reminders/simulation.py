"""A year of a laptop's life, against the real scheduler, APScheduler and tables.

Only the threads and the clock are replaced. What should ring is worked out apart from the product.
"""

import os
from collections import Counter, deque
from contextlib import ExitStack
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from random import Random
from unittest.mock import patch
from zoneinfo import ZoneInfo

from apscheduler.executors.base import BaseExecutor
from apscheduler.schedulers.base import BaseScheduler

from retinue.hub import Hub
from retinue.memory.index import Index
from retinue.messages import Request
from retinue.reminders.scheduler import Scheduler

ZONES = "America/New_York", "Europe/Berlin", "Asia/Shanghai", "Australia/Sydney"
START = datetime(2027, 1, 10, tzinfo=UTC)
MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)


class CrashError(Exception):
    pass


class Stepped(BaseScheduler):
    def shutdown(self, wait=True):
        super().shutdown(wait)

    def wakeup(self):
        pass


class Queue(BaseExecutor):
    def __init__(self, _threads):
        super().__init__()
        self.waiting = deque()

    def _do_submit_job(self, job, run_times):
        self.waiting.append(job)


@dataclass
class Outcome:
    occurrences: int = 0
    lost: list = field(default_factory=list)
    twice: list = field(default_factory=list)
    early: list = field(default_factory=list)
    tardy: list = field(default_factory=list)
    """Shown after its time although the machine was awake."""
    mishaps: Counter = field(default_factory=Counter)


class Laptop(ExitStack):
    def __init__(self, home, seed):
        super().__init__()
        self.home, self.chance, self.outcome = home, Random(seed), Outcome()
        self.now, self.error = START, timedelta()
        """What the clock says, and by how much that is wrong."""
        self.dues, self.shown = {}, Counter()
        self.crash, self.owed = None, set()
        laptop = self

        class Clock(datetime):
            @classmethod
            def now(cls, tz=None):
                return laptop.now.astimezone(tz)

        for name, value in {
            "apscheduler.schedulers.base.datetime": Clock,
            "apscheduler.triggers.date.datetime": Clock,
            "retinue.reminders.scheduler.BackgroundScheduler": Stepped,
            "retinue.reminders.scheduler.ThreadPoolExecutor": Queue,
        }.items():
            self.enter_context(patch(name, value))
        environment = {"TZ": ZONES[0], "LANG": "en_US.UTF-8", "RETINUE_MODEL": "none"}
        self.enter_context(patch.dict(os.environ, environment))
        self.boot()
        self.callback(lambda: self.hub.close())

    def boot(self):
        index = Index(self.home.index, lambda: None)
        self.hub = Hub(self.home, reminders_ring=True, clock=lambda: self.now, index=index)
        self.scheduler = Scheduler(self.hub, self.notify)
        self.scheduler.start()

    def live(self, count, days=365):
        step = days * DAY / count
        for number in range(count):
            self.add(f"r{number}")
            if self.chance.random() < 0.3:
                self.suffer(self.chance.choice(MISHAPS), step)
            self.stay_awake(START + step * (number + 1) + self.error)
        self.stay_awake(max(max(dues) for dues in self.dues.values()) + MINUTE)
        self.outcome.occurrences = sum(map(len, self.dues.values()))
        return self.outcome

    def add(self, title):
        chance, zone = self.chance, ZoneInfo(os.environ["TZ"])
        wall = self.now.astimezone(zone).replace(second=0, microsecond=0, fold=0)
        wall += 2 * HOUR + MINUTE * chance.randrange(5 * 24 * 60)
        days, count = chance.choice([(1, 1)] * 6 + [(1, 4), (7, 3)])
        kind, lead = chance.choice([("reminder", 0), ("reminder", 0), ("todo", 0), ("event", 15)])
        args = {"kind": kind, "title": title, "start": f"{wall:%Y-%m-%dT%H:%M}"}
        args |= {"rrule": f"FREQ=DAILY;INTERVAL={days};COUNT={count}"} if count > 1 else {}
        starts = (wall + DAY * days * turn for turn in range(count))
        self.dues[title] = [start.astimezone(UTC) - lead * MINUTE for start in starts]
        self.owed |= {(title, due) for due in self.dues[title]}
        (step,) = self.hub.handle(Request(tool="calendar.create_event", args=args)).steps
        assert step.status == "done", step.reply
        self.work()

    def notify(self, notice):
        crash, self.crash = self.crash, None
        if crash == "crash before showing":
            raise CrashError
        due = max((due for due in self.dues[notice.title] if due <= self.now), default=None)
        if due is None:
            self.outcome.early.append(notice.title)
        elif self.shown[notice.title, due]:
            self.outcome.twice.append((notice.title, due))
        if crash:
            raise CrashError  # The one case in which it may come again.
        self.shown[notice.title, due] += 1
        self.owed -= {(notice.title, each) for each in self.dues[notice.title] if each <= self.now}
        if self.chance.random() < 0.95:
            notice.actions[0].act()

    def work(self):
        """Run what is due, and return the seconds until the scheduler's own timer goes off."""
        jobs = self.scheduler._jobs
        while True:
            seconds, executor = jobs._process_jobs(), jobs._lookup_executor("default")
            if not executor.waiting:
                return seconds
            job = executor.waiting.popleft()
            try:
                job.func()
            except CrashError:
                self.restart()
                return self.work()

    def restart(self):
        self.scheduler.stop()
        self.hub.close()
        self.boot()

    def pulse(self):
        """After it, everything due by now has been heard, if only in a summary."""
        self.scheduler.wake()
        seconds = self.work()
        lost = {(title, due) for title, due in self.owed if due <= self.now}
        self.outcome.lost += lost
        self.owed -= lost
        return seconds

    def stay_awake(self, until):
        """Leaps from timer to timer, leaving out all but one a day of the rounds between."""
        seconds = self.pulse()
        while self.now < until:
            self.now = min(until, self.now + min(DAY, timedelta(seconds=seconds or 10**6)))
            self.outcome.tardy += [(title, due) for title, due in self.owed if due < self.now]
            seconds = self.pulse()

    def suffer(self, mishap, step):
        self.outcome.mishaps[mishap] += 1
        length = self.chance.choice([MINUTE * 20, HOUR * 3, HOUR * 20, DAY * 3, DAY * 10])
        if mishap.startswith("crash"):
            self.crash = mishap
        elif mishap == "zone change":
            os.environ["TZ"] = self.chance.choice(ZONES)
        elif mishap == "clock jump":
            error = self.chance.choice([-length, length, timedelta()])
            self.now, self.error = self.now + error - self.error, error
        else:
            self.now += min(length, 9 * step)
            if mishap == "restart":
                self.restart()


MISHAPS = (
    *("sleep", "sleep", "restart", "clock jump", "clock jump", "zone change"),
    *("crash before showing", "crash after showing"),
)
