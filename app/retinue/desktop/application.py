"""The event loop, and the services that live as long as it does."""

import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager

from PySide6.QtCore import QSocketNotifier, QTimer
from PySide6.QtWidgets import QApplication

from retinue.desktop.shell import Shell
from retinue.desktop.theme import qt_application
from retinue.hub import Hub
from retinue.link.server import Server

_PULSE_MILLISECONDS = 5000
_TURN_SECONDS = 0.0005


def run(hub: Hub) -> int:
    # The UI thread waits this long for its turn at each of its calls while another thread is busy.
    sys.setswitchinterval(_TURN_SECONDS)
    app = qt_application()
    with ExitStack() as services:
        services.enter_context(_quitting_on_signals(app))
        shell = services.enter_context(closing(Shell(hub)))
        shell.start()
        app.processEvents()  # the tray takes the icon before anything else is loaded
        services.enter_context(closing(Server(hub, shell.summoned.emit)))
        pulse = QTimer(app, interval=_PULSE_MILLISECONDS)
        pulse.timeout.connect(services.enter_context(_scheduling(hub, shell)))
        pulse.timeout.connect(shell.bridge.catch_up)
        pulse.start()
        shell.warm_up()
        return app.exec()


@contextmanager
def _scheduling(hub: Hub, shell: Shell) -> Iterator[Callable[[], None]]:
    """Yields what to call on each pulse. Its libraries load only once the tray icon is up."""
    from retinue.desktop.notifier import Notifier
    from retinue.reminders.scheduler import Scheduler

    popup = shell.popup
    notifier = Notifier(popup.posted.emit, popup.clicked.emit, popup.chosen.emit)
    scheduler = Scheduler(hub, notifier.notify, shell.bridge.changed.emit)
    scheduler.start()
    try:
        yield scheduler.wake
    finally:
        scheduler.stop()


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
