"""A reminder's way through the real app and a real notification daemon."""

import json
import sqlite3
import sys
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta

from retinue.home import Home
from tests.desktop.real_desktop import eventually

# Waking from sleep is the wall clock leaping while the timers have stood still.
_APP_WITH_A_CLOCK_THAT_LEAPS = """
import datetime, pathlib, runpy, retinue.hub as hub
leap = pathlib.Path.home() / "leap"
hub.Hub.__init__.__kwdefaults__["clock"] = lambda: (
    hub.system_clock() + datetime.timedelta(seconds=int(leap.read_text()))
)
runpy.run_module("retinue", run_name="__main__")
"""


def delays(desktop):
    """Seconds until a reminder shows: at its time, and after a sleep. Then it is snoozed."""

    def remind(title, start):
        desktop.call("calendar.create_event", kind="reminder", title=title, start=start.isoformat())

    def sleep_until(seconds):
        (desktop.folder / "next").write_text(str(seconds))
        (desktop.folder / "next").replace(desktop.folder / "leap")
        woken = time.time()
        eventually(desktop.notifications)
        return time.time() - woken

    def press(label):
        (desktop.folder / "button").write_text(label)
        desktop.run("dunstctl", "context")
        time.sleep(1)  # dunst reads the choice in the background, and leaves the notification up
        desktop.run("dunstctl", "close")

    (desktop.folder / "leap").write_text("0")
    config = desktop.folder / "dunstrc"
    config.write_text(f"[global]\ndmenu = grep -f {desktop.folder / 'button'}\n")
    desktop.start_daemon("-config", str(config))
    desktop.start_app((sys.executable, "-c", _APP_WITH_A_CLOCK_THAT_LEAPS))
    desktop.call("hub.set_preference", notices={"paused": True})
    remind("nap", datetime.now(UTC) + timedelta(hours=1))
    due = datetime.now(UTC).replace(microsecond=0) + timedelta(seconds=4)
    remind("tea", due)
    eventually(desktop.notifications)
    on_time = time.time() - due.timestamp()
    press("Done")

    after_sleep = sleep_until(2 * 3600)
    press("Snooze")
    eventually(lambda: _is_snoozed(desktop))
    sleep_until(2 * 3600 + 600)
    desktop.run("dunstctl", "close")
    (history,) = json.loads(desktop.run("dunstctl", "history").stdout)["data"]
    assert "(snoozed)" in history[0]["body"]["data"]
    return on_time, after_sleep


def _is_snoozed(desktop):
    with closing(sqlite3.connect(Home(desktop.home).database)) as db:
        return db.execute("SELECT count(snoozed_until) FROM hub_rung").fetchone()[0]
