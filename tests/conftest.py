import gc
import os
from contextlib import ExitStack, closing
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from retinue.home import Home
from retinue.hub import Hub
from retinue.memory.index import Index
from retinue.messages import Request

pytest_plugins = ["tests.real_models"]

os.environ["QT_QPA_PLATFORM"] = "offscreen"

LOCALES = {"zh": ("zh_CN.UTF-8", "Asia/Shanghai"), "en": ("en_US.UTF-8", "America/New_York")}


def pytest_configure(config):
    """Each xdist worker keeps to its own cores: llama.cpp's threads slow badly on shared ones."""
    if (worker := getattr(config, "workerinput", None)) and hasattr(os, "sched_setaffinity"):
        cores = sorted(os.sched_getaffinity(0))
        number = int(worker["workerid"].removeprefix("gw"))
        os.sched_setaffinity(0, cores[number % len(cores) :: worker["workercount"]])


def pytest_collection_finish():
    gc.freeze()  # or each full collection would search every imported library again


class Clock:
    """Stands still, at Wednesday 2027-03-10 16:00, until a test moves it."""

    def __init__(self, zone):
        self.now = datetime(2027, 3, 10, 16, tzinfo=ZoneInfo(zone))

    def __call__(self):
        return self.now

    def set(self, wall_time):
        self.now = datetime.fromisoformat(wall_time).replace(tzinfo=self.now.tzinfo)


class User:
    def __init__(self, hub):
        self.hub = hub
        self.clock = hub.clock

    def say(self, text, **options):
        return self.hub.handle(Request(text=text, **options))

    def read(self, text, **options):
        (step,) = self.say(text, dry_run=True, **options).steps
        return step

    def attempt(self, tool, args=None, **options):
        (step,) = self.hub.handle(Request(tool=tool, args=args or {}, **options)).steps
        return step

    def call(self, tool, args=None, **options):
        step = self.attempt(tool, args, **options)
        assert step.status == "done", step.reply
        return step.result


@pytest.fixture
def talk(tmp_path_factory, monkeypatch):
    """`talk("zh")` is a user of a real hub on an empty home, with no models unless given."""
    monkeypatch.setenv("RETINUE_MODEL", "none")
    with ExitStack() as hubs:

        def start(language="en", *, home=None, embedding=None, reminders_ring=True):
            locale, zone = LOCALES[language]
            monkeypatch.setenv("LANG", locale)
            monkeypatch.setenv("TZ", zone)
            home = home or Home(tmp_path_factory.mktemp("home"))
            index = Index(home.index, lambda: embedding)
            hub = Hub(home, reminders_ring=reminders_ring, clock=Clock(zone), index=index)
            return User(hubs.enter_context(closing(hub)))

        yield start
