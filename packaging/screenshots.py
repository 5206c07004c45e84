"""Make the README's pictures from a throwaway home. It needs no display and no model.

python packaging/screenshots.py                  the README's, into docs/images
python packaging/screenshots.py --all FOLDER     every window, empty and full, for review
"""

import os
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

import click
from PySide6.QtCore import QEvent, QEventLoop, Qt
from PySide6.QtGui import QFont, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QButtonGroup, QWidget

from retinue.demo import fill
from retinue.desktop.shell import Shell
from retinue.desktop.start_fault import StartFault
from retinue.desktop.theme import apply_scheme, follow_system
from retinue.desktop.windows.backups import BackupsPanel
from retinue.home import Home
from retinue.hub import Hub
from retinue.memory.index import Index
from retinue.reminders.notice import Notice
from retinue.settings import SettingsError
from retinue.storage.backups import back_up
from retinue.storage.health import DamagedError

NOW = datetime(2027, 3, 10, 12, 30, tzinfo=ZoneInfo("UTC"))
LOCALES = {"en": "en_US.UTF-8", "zh": "zh_CN.UTF-8"}
SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
README_PICTURES = {
    "quick-input-en-light": "quick-input.png",
    "ledger-en-light": "ledger.png",
    "report-en-light": "report.png",
    "calendar-tab3-zh-dark": "calendar.png",
    "activity-en-light": "activity.png",
    "settings-general-zh-light": "settings.png",
}
REDRAW_MILLISECONDS = 250
GREETING = {"en": "Hello", "zh": "你好"}
UNCLEAR = {"en": "delete the coffee expense", "zh": "删除咖啡那笔"}


@contextmanager
def throwaway_hub(language: str) -> Iterator[Hub]:
    os.environ.update(LANG=LOCALES[language], TZ="UTC", RETINUE_MODEL="none")
    with TemporaryDirectory() as folder:
        home = Home(Path(folder))
        index = Index(home.index, lambda: None)
        with closing(Hub(home, reminders_ring=True, clock=lambda: NOW, index=index)) as hub:
            yield hub


def settle(shell: Shell) -> None:
    for _ in range(3):  # each round of loading or layout may ask for another
        QApplication.processEvents()
        while not shell.bridge.is_idle:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def windows(shell: Shell, *, full: bool) -> Iterator[tuple[str, QWidget]]:
    for agent in shell.bridge.roster.agents:
        window = shell.open_window(agent.name)
        if full and window.view.shows_replies:
            window.dialogue.send(GREETING[shell.words.language])
        yield agent.name, window
        tabs = window.view.findChild(QButtonGroup)
        for number, tab in enumerate(tabs.buttons()[1:] if tabs and full else (), 2):
            tab.click()
            yield f"{agent.name}-tab{number}", window
        window.close()
    if full:
        shell.quick_input.composer.dialogue.send(shell.words.say("input.sample"))
        settle(shell)
    shell.activity.show()
    yield "activity", shell.activity
    shell.activity.close()
    yield from quick_input(shell, full=full)
    shell.menu.refresh()
    yield "menu", shell.menu
    if not full:
        shell.welcome.show()
        yield "welcome", shell.welcome
        yield from start_faults(shell.bridge.home)
        return
    shell.popup.posted.emit(Notice("calendar", shell.words.say("activity.try"), "15:00"))
    yield "popup", shell.popup
    shell.start_window.show()
    yield "start", shell.start_window
    shell.settings.show()
    for page in shell.settings.page_names:
        shell.settings.open_page(page)
        yield f"settings-{page}", shell.settings
    backups = shell.settings.findChild(BackupsPanel)
    backups.table.setCurrentItem(backups.table.topLevelItem(0))
    for name, opener in (("confirm", backups.restore_button), ("picker", backups.file_button)):
        opener.click()
        yield f"dialog-{name}", QApplication.activeModalWidget()
        QApplication.activeModalWidget().close()


def start_faults(home: Home) -> Iterator[tuple[str, QWidget]]:
    fault = f"{home.settings}: line 2: currency: 'EURO' is not a currency code"
    yield "dialog-settings", StartFault(home, SettingsError(fault))
    back_up(home, "daily", NOW)
    yield "dialog-damaged", StartFault(home, DamagedError(home))


def quick_input(shell: Shell, *, full: bool) -> Iterator[tuple[str, QWidget]]:
    box, composer = shell.quick_input, shell.quick_input.composer
    composer.dialogue.tidy()
    box.summon()
    if full:
        composer.edit.offer(shell.words.say("activity.try"))
    yield "quick-input", box
    if full:
        composer.dialogue.readdress(-1)
        yield "quick-addressed", box
        composer.dialogue.readdress(1)
        composer.edit.entered.emit()
        yield "quick-receipt", box
        composer.dialogue.send(UNCLEAR[shell.words.language])
        yield "quick-question", box


def pictures(app: QApplication, wanted: str) -> Iterator[tuple[str, QImage]]:
    for language, full in product(LOCALES, (False, True)):
        with throwaway_hub(language) as hub:
            if full:
                fill(hub)
                for kind in ("migration", "manual", "daily"):
                    back_up(hub.home, kind, NOW)
            with closing(Shell(hub)) as shell:
                for window, widget in windows(shell, full=full):
                    settle(shell)
                    for scheme in SCHEMES:
                        name = f"{window}-{language}-{scheme}{'' if full else '-empty'}"
                        if re.search(wanted, name):
                            apply_scheme(app, SCHEMES[scheme])
                            QTest.qWait(REDRAW_MILLISECONDS)
                            settle(shell)
                            yield name, widget.grab().toImage()
        for widget in app.topLevelWidgets():  # or each change of scheme would restyle them too
            widget.deleteLater()
        app.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@click.command(help=__doc__)
@click.option("--all", "review_folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--only", default="", metavar="PATTERN", help="Of all, those whose names match.")
def main(review_folder: Path | None, only: str) -> None:
    app = QApplication(["retinue", "-platform", "offscreen"])
    app.setFont(QFont(["Inter", "Noto Sans", "DejaVu Sans"], 10))
    follow_system(app)
    folder = review_folder or Path(__file__).parent.parent / "docs" / "images"
    folder.mkdir(parents=True, exist_ok=True)
    for name, picture in pictures(
        app, only if review_folder else f"^({'|'.join(README_PICTURES)})$"
    ):
        picture.save(str(folder / (f"{name}.png" if review_folder else README_PICTURES[name])))


if __name__ == "__main__":
    main()
