"""The only way from the UI thread to the hub, whose every call may block."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from functools import partial
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from retinue.desktop.state import State
from retinue.dispatch.failures import explain
from retinue.hub import Hub
from retinue.messages import Step
from retinue.settings import SettingsError, SettingsFile
from retinue_agents.kit.settings import Settings

T = TypeVar("T")
Failed = Callable[[str], None]

logger = logging.getLogger(__name__)


class Lane(QObject):
    """Runs jobs in order on a thread of its own, and calls back on the UI thread."""

    _posted = Signal(object)

    def __init__(self, hub: Hub) -> None:
        super().__init__()
        self._hub = hub
        self._thread = ThreadPoolExecutor(1, "lane")
        self._newest = object()
        self._closed = False
        self._cancel = Event()
        self.pending = 0
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        job: Callable[[Hub], T],
        done: Callable[[T], None] = lambda _: None,
        failed: Failed = logger.error,
    ) -> None:
        self._submit(job, done, failed, wanted=lambda: True)

    def run_latest(
        self, job: Callable[[Hub], T], done: Callable[[T], None], failed: Failed = logger.error
    ) -> None:
        """As `run`, but a newer job keeps this one from starting, or drops its result."""
        ticket = self._newest = object()
        self._submit(job, done, failed, wanted=lambda: ticket is self._newest)

    def post(self, callback: Callable[[T], None], value: T) -> None:
        """From a job: hand over a result in the making."""
        self._posted.emit(partial(callback, value))

    @property
    def cancellation(self) -> Event:
        """For a job that is about to be submitted: set when it should stop early."""
        return self._cancel

    def cancel(self) -> None:
        """Ask the jobs so far to stop early, and drop what `run_latest` has yet to deliver."""
        self._cancel.set()
        self._cancel, self._newest = Event(), object()

    def close(self) -> None:
        """Wait for what `run` was given, so that no sentence that was sent is lost."""
        self._closed = True
        self.cancel()
        self._thread.shutdown()

    def _submit(
        self,
        job: Callable[[Hub], T],
        done: Callable[[T], None],
        failed: Failed,
        wanted: Callable[[], bool],
    ) -> None:
        def deliver(callback: Callable[[], None] | None) -> None:
            self.pending -= 1
            if callback and wanted():
                callback()

        def work() -> None:
            try:
                callback = partial(done, job(self._hub)) if wanted() else None
            except Exception as error:  # noqa: BLE001
                callback = partial(failed, explain(error)[1])
            self.post(deliver, callback)

        if not self._closed:
            self.pending += 1
            self._thread.submit(work)

    def _call(self, callback: Callable[[], None]) -> None:
        if not self._closed:
            callback()


class Bridge(QObject):
    """Hands out lanes, and keeps copies of the settings and the time for the UI thread."""

    changed = Signal()
    """What windows show may be out of date."""
    settings_changed = Signal()
    settings_fault_changed = Signal()
    reveal_asked = Signal(Step)
    """Open the window of the step's agent, at what the step wrote or found."""
    sentence_offered = Signal(str)
    """Put it in the quick input."""
    erased = Signal()
    """Text was erased for good, so drop what is kept of earlier sentences."""
    closing = Signal()

    def __init__(self, hub: Hub) -> None:
        super().__init__()
        self._hub = hub
        self._lanes: list[Lane] = []
        self._own_lane = self.lane()
        self.roster = hub.roster
        self.home = hub.home
        self.state = State.read(hub.home)
        self.settings, self.now = hub.settings, hub.now()
        self.settings_fault = ""
        self.settings_file = SettingsFile(
            hub.home.settings, map(type, self.settings.sections.values())
        )
        self.changed.connect(self.catch_up)
        hub.on_change(self.changed.emit)
        hub.on_erasure(self.erased.emit)

    def lane(self) -> Lane:
        """Work in one lane never waits for another's."""
        self._lanes.append(Lane(self._hub))
        return self._lanes[-1]

    @property
    def is_idle(self) -> bool:
        return not any(lane.pending for lane in self._lanes)

    def catch_up(self) -> None:
        """Notice an edited settings file, or a new day."""
        self._own_lane.run_latest(self._look_around, self._keep)

    def remember(self, **changes: object) -> None:
        """Change some of `state`, and save it."""
        if (state := self.state.model_copy(update=changes)) != self.state:
            self.state = state
            self._own_lane.run(lambda hub: state.write(hub.home))

    def close(self) -> None:
        self.closing.emit()
        for lane in self._lanes:
            lane.cancel()
        for lane in self._lanes:
            lane.close()

    def _look_around(self, hub: Hub) -> tuple[Settings, datetime, str]:
        try:
            settings, fault = self.settings_file.read(), ""
        except SettingsError as error:  # meanwhile, the last good settings stand
            settings, fault = hub.settings, str(error)
        return settings, hub.clock().astimezone(settings.zone), fault

    def _keep(self, found: tuple[Settings, datetime, str]) -> None:
        old_settings, old_day, old_fault = self.settings, self.now.date(), self.settings_fault
        self.settings, self.now, self.settings_fault = found
        if self.settings_fault != old_fault:
            self.settings_fault_changed.emit()
        if self.settings != old_settings:
            self.settings_changed.emit()
        if (self.settings, self.now.date()) != (old_settings, old_day):
            self.changed.emit()
