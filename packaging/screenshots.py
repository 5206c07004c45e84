"""Make the README's pictures from a throwaway home. It needs no display and no model.

python packaging/screenshots.py                  the README's, into docs/images
python packaging/screenshots.py --all FOLDER     every window, empty and full, for review
"""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

import click
from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtGui import QFont, QImage
from PySide6.QtWidgets import QApplication, QWidget

from retinue.desktop.shell import Shell
from retinue.desktop.theme import apply_scheme, follow_system
from retinue.home import Home
from retinue.hub import Hub
from retinue.memory.index import Index
from retinue.messages import Request
from retinue.reminders.bell import Notice

NOW = datetime(2027, 3, 10, 12, 30, tzinfo=ZoneInfo("UTC"))
LOCALES = {"en": "en_US.UTF-8", "zh": "zh_CN.UTF-8"}
SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
README_PICTURES = {
    "quick-input-en-light": "quick-input.png",
    "ledger-en-light": "ledger.png",
    "calendar-zh-dark": "calendar.png",
}
DRAFTS = {
    "en": "lunch 12.50, remind me to call Ana tomorrow at 3pm",
    "zh": "午饭35，明天下午3点提醒我交周报",
}
SAMPLES = {
    "en": [
        "paid rent 1450 on March 1",
        "got my salary 4200 on March 1",
        "electricity bill 64.20 on March 4",
        "ramen 980 JPY on March 6",
        "cinema tickets 28 on March 7",
        "groceries 83.15 yesterday",
        "taxi 18 yesterday",
        "coffee 4.50",
        "design review today from 2pm to 3pm",
        "remind me to water the plants at 7pm",
        "dentist appointment on Friday at 9:30am",
        "todo: renew my passport",
        "remind me to pay the rent on the 1st of every month",
        "note: the spare key is with Dana",
        "note: the boiler is serviced every October by Hartley & Sons",
        "make a report of this month",
    ],
    "zh": [
        "3月1日交房租4500",
        "3月1日发工资18000",
        "3月4日电费126.4",
        "3月6日拉面980日元",
        "昨天超市买菜86.5",
        "昨天打车23",
        "咖啡18",
        "今天下午2点到3点开设计评审会",
        "晚上7点提醒我给花浇水",
        "明天上午十点和小林开会",
        "周五上午9点半去看牙医",
        "待办：换护照",
        "每月1号提醒我交房租",
        "记一下：备用钥匙在小林那里",
        "记一下：报销发票要用PDF格式交给财务",
        "把这个月的支出整理成报告",
    ],
}


@contextmanager
def throwaway_hub(language: str) -> Iterator[Hub]:
    os.environ.update(LANG=LOCALES[language], TZ="UTC", RETINUE_MODEL="none")
    with TemporaryDirectory() as folder:
        home = Home(Path(folder))
        index = Index(home.index, lambda: None)
        with closing(Hub(home, reminders_ring=True, clock=lambda: NOW, index=index)) as hub:
            yield hub


def say(hub: Hub, sentence: str) -> None:
    reply = hub.handle(Request(text=sentence, conversation="samples"))
    if any(step.status != "done" for step in reply.steps):
        raise click.ClickException(f"{sentence}: {reply.reply}")


def picture_of(widget: QWidget, shell: Shell) -> QImage:
    QApplication.processEvents()
    while not shell.bridge.is_idle:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    for _ in range(3):  # each round of layout may ask for another
        QApplication.processEvents()
    return widget.grab().toImage()


def windows(shell: Shell, language: str, *, full: bool) -> Iterator[tuple[str, QWidget]]:
    for agent in shell.bridge.roster.agents:
        window = shell.open_window(agent.name)
        if full and window.view.shows_replies:
            window.composer.dialogue.send({"en": "Hello", "zh": "你好"}[language])
        yield agent.name, window
        window.close()
    shell.quick_input.summon()
    if full:
        shell.quick_input.composer.edit.offer(DRAFTS[language])
    yield "quick-input", shell.quick_input
    if full:
        yield "menu", shell.menu
        shell.popup.posted.emit(Notice("calendar", DRAFTS[language], "15:00"))
        yield "popup", shell.popup
        yield "start", shell.start_window


def pictures(app: QApplication) -> Iterator[tuple[str, QImage]]:
    for language, full in product(LOCALES, (False, True)):
        with throwaway_hub(language) as hub, closing(Shell(hub)) as shell:
            for sentence in SAMPLES[language] if full else ():
                say(hub, sentence)
            for name, widget in windows(shell, language, full=full):
                for scheme in SCHEMES:
                    apply_scheme(app, SCHEMES[scheme])
                    state = "" if full else "-empty"
                    yield f"{name}-{language}-{scheme}{state}", picture_of(widget, shell)


@click.command(help=__doc__)
@click.option("--all", "review_folder", type=click.Path(file_okay=False, path_type=Path))
def main(review_folder: Path | None) -> None:
    app = QApplication(["retinue", "-platform", "offscreen"])
    app.setFont(QFont(["Inter", "Noto Sans", "DejaVu Sans"], 10))
    follow_system(app)
    folder = review_folder or Path(__file__).parent.parent / "docs" / "images"
    folder.mkdir(parents=True, exist_ok=True)
    for name, picture in pictures(app):
        if file_name := f"{name}.png" if review_folder else README_PICTURES.get(name):
            picture.save(str(folder / file_name))


if __name__ == "__main__":
    main()
