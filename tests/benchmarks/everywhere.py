"""Times each feature with one year of data and with ten. Run it alone on the machine.

    uv run python -m tests.benchmarks.everywhere

The tray app's shell and scheduler run in this process, offscreen and with no models. Each cell is
"one year / ten years" in milliseconds: a warm median, but a single run for a window's opening, a
command, or work over all the data. "After" is the processor time of the background work that the
sentence sets off. It fails when, with ten years, a preview takes over 50 ms or an everyday Enter
over 100 ms.

With `--cpu` it counts processor time, for tuning on a busy machine. `--no-commands` skips those.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from retinue.desktop.shell import Shell
from retinue.desktop.theme import follow_system
from retinue.home import Home
from retinue.hub import Hub
from retinue.link.server import Server
from retinue.reminders.scheduler import Scheduler
from tests.benchmarks.ledger import milliseconds
from tests.benchmarks.lifetime import fill

YEARS, ROUNDS = (1, 10), 5
LIMITS_MS = {"preview": 50, "Enter": 100}
COLUMNS = ["preview", "Enter", "after", "command", "command, no app", "opens", "refreshes"]
SENTENCES = {
    "record": "lunch at Subway 1{n}.50",
    "refund": "refund 1{n} from Walgreens",
    "delete": "delete the last transaction",
    "correct": "change the last expense to 2{n}",
    "month's total": "how much did I spend on food this month",
    "shop's total": "what did I spend at Walgreens",
    "budget": "how much is left in my budget",
    "balances": "show balances",
    "plan": "dentist tomorrow at 3:1{n}pm",
    "move": "move vitamins to 8:1{n}am from now on",
    "todo": "todo: buy {n}0 stamps",
    "tick": "mark buy {n}0 stamps as done",
    "agenda": "what's on next week",
    "last time": "when was my last haircut",
    "free time": "find me 2 hours next week",
    "note": "note: the gate code is 88{n}",
    "undo": "undo",
    "redo": "redo",
    "append": "add to that note: and {n} more",
    "search": "search notes boiler",
    "list notes": "show my notes",
    "setting": "from now on remind me 1{n} minutes before events",
    "trip": "plan a 3 day trip to Chicago with a budget of 90{n}",
}
BULK = {
    "report": "make a report of last month",
    "PDF": "export the last report as pdf",
    "ledger export": "export my ledger to {folder}/{n}.csv",
    "ledger import": "import {folder}/{n}.csv",
    "analysis": "analyse {folder}/{n}.csv",
    ".ics export": "export my calendar to {folder}/{n}.ics",
    ".ics import": "import {folder}/{n}.ics",
    "backup": "back up my data",
}
WINDOWS = {"ledger": "record", "calendar": "plan", "notes": "note", "report": "report"}
WINDOWS["tasks"] = "trip"
WITHOUT_APP = ["record", "month's total", "plan", "agenda", "note", "search", "report"]


class Desk:
    def __init__(self, app, shell):
        self.app, self.shell = app, shell
        self.composer, self.replies = shell.quick_input.composer, []
        self.composer.dialogue.answered.connect(self.replies.append)

    def wait(self, is_busy):
        self.app.processEvents()
        while is_busy():
            self.app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    def settle(self):
        self.wait(lambda: not self.shell.bridge.is_idle)

    def rest(self):
        """Until nothing works in the background. Returns the processor time that it took."""
        started, before = time.process_time(), 0
        while time.process_time() - before > 0.001:
            self.settle()
            before = time.process_time()
            time.sleep(0.03)
        return (before - started) * 1000

    def say(self, text):
        dialogue = self.composer.dialogue
        self.shell.quick_input.summon()
        self.rest()
        preview = milliseconds(lambda: (self.composer.edit.insert(text), self.settle()))
        enter = milliseconds(lambda: (dialogue.send(text), self.wait(lambda: dialogue.waiting)))
        step, *_ = self.replies[-1].steps
        assert (step.status, step.via, step.agent == "general") == ("done", "rule", False), step
        return {"preview": preview, "Enter": enter, "after": self.rest()}

    def window(self, agent):
        self.rest()
        opens = milliseconds(lambda: (self.shell.open_window(agent), self.settle()))
        window = self.shell.open_window(agent)
        self.rest()
        refresh = partial(milliseconds, lambda: (window.refresh(), self.settle()))
        figures = {"opens": opens, "refreshes": statistics.median(refresh() for _ in range(3))}
        window.hide()
        return figures


def sentence(home, name, n):
    return (SENTENCES | BULK)[name].format(n=n, folder=home.path)


def command(home, name):
    """With `--cpu`, that of the command and of the app together."""
    env = os.environ | {"RETINUE_HOME": str(home.path)}
    line = [sys.executable, "-m", "retinue", "ask", sentence(home, name, ROUNDS)]
    before = sum(os.times()[2:4])
    took = milliseconds(lambda: subprocess.run(line, env=env, check=True, capture_output=True))
    return took + (sum(os.times()[2:4]) - before) * 1000 * ("--cpu" in sys.argv)


def measure(app, home, years, commands):
    figures = defaultdict(dict)
    with ExitStack() as running:
        hub = running.enter_context(closing(Hub(home, reminders_ring=True)))
        fill(hub, years)
        hub.prepare()
        hub.index_memory()
        shell = running.enter_context(closing(Shell(hub)))
        running.enter_context(closing(Server(hub, lambda: None)))
        scheduler = Scheduler(hub, lambda _: None, shell.bridge.changed.emit)
        scheduler.start()
        running.callback(scheduler.stop)
        desk = Desk(app, shell)
        for agent, name in WINDOWS.items():
            figures[name] |= desk.window(agent)
        for name in SENTENCES | BULK:
            rounds = range(1 if name in BULK else ROUNDS)
            runs = [desk.say(sentence(home, name, n)) for n in rounds]
            figures[name] |= {key: statistics.median(run[key] for run in runs) for key in runs[0]}
        for name in SENTENCES | BULK if commands else ():
            figures[name]["command"] = command(home, name)
            desk.rest()
    for name in WITHOUT_APP if commands else ():
        figures[name]["command, no app"] = command(home, name)
    return figures


def main():
    os.environ.update(
        RETINUE_MODEL="none", LANG="en_US.UTF-8", TZ="UTC", QT_QPA_PLATFORM="offscreen"
    )
    qInstallMessageHandler(lambda *_: None)
    app = QApplication([])
    follow_system(app)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder  # which holds no embedding model
        commands = "--no-commands" not in sys.argv
        small, large = (measure(app, Home(Path(folder, str(n))), n, commands) for n in YEARS)
    print(" " * 14 + "".join(f"{column:>16}" for column in COLUMNS))
    missed = []
    for name in SENTENCES | BULK:
        cells = {key: f"{small[name][key]:.0f} / {took:.0f}" for key, took in large[name].items()}
        print(f"{name:14}" + "".join(f"{cells.get(column, ''):>16}" for column in COLUMNS))
        limits = LIMITS_MS.items() if name in SENTENCES else ()
        missed += [f"{name}: {key}" for key, limit in limits if large[name][key] > limit]
    sys.exit(f"Missed: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
