"""The event loop, and the services that live as long as it does."""

import signal
import socket
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from PySide6.QtCore import QSocketNotifier, QTimer
from PySide6.QtWidgets import QApplication

from retinue.desktop.notices import Notifier
from retinue.desktop.shell import Shell
from retinue.desktop.theme import follow_system, icon
from retinue.hub import Hub
from retinue.link.server import Server
from retinue.reminders.scheduler import Scheduler

_PULSE_MILLISECONDS = 5000


def run(hub: Hub) -> int:
    app = QApplication(["retinue"])
    app.setApplicationDisplayName("Retinue")
    app.setDesktopFileName("retinue")
    app.setWindowIcon(icon())
    app.setQuitOnLastWindowClosed(False)
    follow_system(app)
    with ExitStack() as services:
        services.enter_context(_quitting_on_signals(app))
        shell = services.enter_context(closing(Shell(hub)))
        shell.start()
        services.enter_context(closing(Server(hub, shell.summoned.emit)))
        scheduler = Scheduler(hub, Notifier(shell.popup.posted.emit).notify)
        scheduler.start()
        services.callback(scheduler.stop)
        pulse = QTimer(app, interval=_PULSE_MILLISECONDS)
        pulse.timeout.connect(scheduler.wake)
        pulse.timeout.connect(shell.bridge.catch_up)
        pulse.start()
        return app.exec()


@contextmanager
def _quitting_on_signals(app: QApplication) -> Iterator[None]:
    """Python runs no handler while Qt waits for events, so a signal's byte wakes Qt instead."""
    receiver, sender = socket.socketpair()
    with receiver, sender:
        sender.setblocking(False)
        watcher = QSocketNotifier(receiver.fileno(), QSocketNotifier.Type.Read)
        watcher.activated.connect(lambda: app.exit(0))
        signal.set_wakeup_fd(sender.fileno())
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: None)
        try:
            yield
        finally:
            # Should closing hang, a second signal ends the process at once.
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, signal.SIG_DFL)
            signal.set_wakeup_fd(-1)
            watcher.setEnabled(False)
