"""Times the real app on the test desktop, from outside: by X events, pixels and /proc.

    uv run python -m tests.benchmarks.desktop [start] [typing] [idle] [stalls]

Run it alone on the machine. All four parts take two minutes, half of that idling.
"""

import json
import statistics
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path
from Xlib import XK, X
from Xlib.error import BadWindow
from Xlib.ext.xtest import fake_input

from retinue_models.download import pull
from tests.desktop.real_desktop import RETINUE, Desktop, eventually

HOTKEY = ("Control_L", "Alt_L", "space")
# Within the quick input: the first letter without the caret, and the first line of the preview.
FIRST_LETTER, PREVIEW = (20, 20, 5, 20), (100, 62, 500, 30)
SENTENCES = ("spent on lunch with Ana last Friday $1", "taxi yesterday 2", "paid the rent 14")
IDLE_SECONDS = 60
IMPORTED_ROWS, IMPORTED_NOTES = 20_000, 200


def milliseconds_until(condition, since):
    while not condition():
        assert time.perf_counter() - since < 30, "it never happened"
        time.sleep(0.001)
    return (time.perf_counter() - since) * 1000


class User:
    def __init__(self, desktop, display):
        self.desktop, self.display = desktop, display
        self.app = self.box = None
        panels = desktop.xdotool("search", "--sync", "--class", "trayer").split()
        self._panels = [display.create_resource_object("window", int(panel)) for panel in panels]

    def launch(self):
        """How long it takes until the icon is in the tray, and the app answers commands."""
        if self.app:
            self.app.terminate()
            self.app.wait()
            eventually(lambda: not self._has_icon())
        started, self.app = time.perf_counter(), self.desktop.start(*RETINUE)
        listens = (self.desktop.home / "app.address").exists
        return milliseconds_until(lambda: listens() and self._has_icon(), started)

    def settle(self):
        while sum(map(cpu_seconds, family(self.app.pid))) + 0.005 < self._cpu_after(0.5):
            pass

    def press(self, *names):
        codes = [self.display.keysym_to_keycode(XK.string_to_keysym(name)) for name in names]
        started = time.perf_counter()
        for kind, order in ((X.KeyPress, codes), (X.KeyRelease, codes[::-1])):
            for code in order:
                fake_input(self.display, kind, code)
        self.display.sync()
        return started

    def summon(self):
        took = milliseconds_until(self._box_has_focus, self.press(*HOTKEY))
        self.box = self.display.get_input_focus().focus
        time.sleep(0.2)
        return took

    def dismiss(self):
        milliseconds_until(lambda: not self._box_has_focus(), self.press("Escape"))
        time.sleep(0.2)

    def echo(self, key, area):
        """How long it takes until the key has changed that part of the quick input."""
        before = self._pixels(area)
        return milliseconds_until(lambda: self._pixels(area) != before, self.press(key))

    def clear(self):
        self.press("Control_L", "a")
        self.press("BackSpace")
        time.sleep(0.2)

    def _cpu_after(self, seconds):
        time.sleep(seconds)
        return sum(map(cpu_seconds, family(self.app.pid)))

    def _pixels(self, area):
        return self.box.get_image(*area, X.ZPixmap, 0xFFFFFFFF).data

    def _box_has_focus(self):
        focus = self.display.get_input_focus().focus
        return not isinstance(focus, int) and str(focus.get_wm_name()).startswith("Quick input")

    def _has_icon(self):
        windows = list(self._panels)
        with suppress(BadWindow):
            for window in windows:
                if "retinue" in (window.get_wm_class() or ()):
                    return True
                windows += window.query_tree().children
        return False


def family(pid):
    listed = "".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    return [pid, *(member for child in listed.split() for member in family(child))]


def cpu_seconds(pid):
    return time.clock_gettime((~int(pid) << 3) | 2)  # as clock_getcpuclockid makes it


def megabytes(pid, kind):
    lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(kind)) / 1024


def start(user):
    walls, cpus = zip(*((user.launch(), cpu_seconds(user.app.pid)) for _ in range(5)), strict=True)
    yield "tray ready, median of 5", statistics.median(walls), 1200, "ms"
    yield "CPU time until then", statistics.median(cpus) * 1000, None, "ms"
    user.settle()
    asks = []
    for _ in range(7):
        started = time.perf_counter()
        assert user.desktop.run(*RETINUE, "ask", "spent $12.50 on lunch").returncode == 0
        asks.append((time.perf_counter() - started) * 1000)
    yield "retinue ask, median of 7", statistics.median(asks), 300, "ms"


def typing(user):
    summons, previews = [], []
    for _ in range(10):
        summons.append(user.summon())
        user.dismiss()
    yield "hotkey to focus, first", summons[0], None, "ms"
    yield "hotkey to focus, median of 10", statistics.median(summons), 50, "ms"
    user.summon()
    for sentence in SENTENCES:
        user.desktop.xdotool("type", sentence)
        time.sleep(0.5)
        for key in ["5", "BackSpace"] * 7:
            previews.append(user.echo(key, PREVIEW))
            time.sleep(0.1)
        user.clear()
    user.dismiss()
    yield f"key to preview, median of {len(previews)}", statistics.median(previews), 30, "ms"
    yield "key to preview, slowest", max(previews), None, "ms"


def idle(user):
    user.launch()
    user.settle()
    processes = family(user.app.pid)
    before = sum(map(cpu_seconds, processes))
    time.sleep(IDLE_SECONDS)
    yield "idle CPU", (sum(map(cpu_seconds, processes)) - before) / IDLE_SECONDS * 100, 0.1, "%"
    processes = family(user.app.pid)
    yield "idle memory, resident", sum(megabytes(pid, "Rss") for pid in processes), 150, "MB"
    yield "idle memory, proportional", sum(megabytes(pid, "Pss") for pid in processes), None, "MB"
    user.desktop.remind_soon("tea")
    eventually(user.desktop.notifications)
    user.settle()
    yield "the app, resident, once a reminder has rung", megabytes(user.app.pid, "Rss"), None, "MB"
    user.desktop.run("dunstctl", "close-all")


def stalls(user):
    """A stalled UI thread cannot show a typed letter."""
    folder = user.desktop.folder
    rows = (
        f"2026-{n % 12 + 1:02}-{n % 28 + 1:02},Shop {n % 500},-{n / 7 + 1:.2f}"
        for n in range(IMPORTED_ROWS)
    )
    (folder / "bank.csv").write_text("\n".join(["Date,Description,Amount", *rows]))
    (folder / "vault").mkdir()
    for n in range(IMPORTED_NOTES):
        (folder / "vault" / f"{n}.md").write_text(f"# Boiler {n}\n\nIt was serviced on day {n}.\n")
    work = {
        "generation": ("ask", "@general Tell me a long story about a fox."),
        "indexing": ("call", "notes.import_file", json.dumps({"path": str(folder / "vault")})),
        "import": ("call", "ledger.import_file", json.dumps({"path": str(folder / "bank.csv")})),
    }
    user.summon()
    for name, command in work.items():
        worker, echoes = user.desktop.start(*RETINUE, *command), []
        while worker.poll() is None:
            for key in ("w", "BackSpace"):
                echoes.append(user.echo(key, FIRST_LETTER))
                time.sleep(0.02)
        assert worker.returncode == 0, name
        yield f"slowest of {len(echoes)} keys during {name}", max(echoes), 100, "ms"


def main():
    parts = {part.__name__: part for part in (start, typing, idle, stalls)}
    misses = 0
    pull("embedding")
    with tempfile.TemporaryDirectory() as folder, Desktop(Path(folder)) as desktop:
        desktop.env |= {
            "XDG_CACHE_HOME": str(user_cache_path()),
            "RETINUE_MODEL": str(pull("smollm2-135m")),
        }
        desktop.boot()
        desktop.start_tray()
        desktop.start_daemon()
        with desktop.connection() as display:
            user = User(desktop, display)
            user.launch()  # the first run also trains the classifier
            user.settle()
            for name in sys.argv[1:] or parts:
                for what, figure, limit, unit in parts[name](user):
                    missed = limit is not None and figure > limit
                    misses += missed
                    target = f"at most {limit}" if limit else ""
                    print(f"{what:45}{figure:8.2f} {unit:3}{target}{'  MISSED' * missed}")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
