"""The settings window. Each page is built when it is first opened."""

import re
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QListWidget, QStackedWidget

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.models import ModelsPage
from retinue.desktop.preferences.editors import unticked
from retinue.desktop.preferences.form import Form
from retinue.desktop.preferences.general import GeneralForm
from retinue.desktop.preferences.page import Page
from retinue.desktop.replies import Replies
from retinue.desktop.theme import LARGE, MEDIUM
from retinue.desktop.widgets import button, column, label, open_file, row
from retinue.desktop.window import Window
from retinue.desktop.windows.backups import BackupsPanel
from retinue.desktop.windows.memory import MemoryPanel
from retinue.desktop.windows.view import Panel
from retinue.desktop.words import Words
from retinue.model_settings import ModelSettings
from retinue.reminders.notice import NoticeSettings
from retinue_agents.kit.settings import Settings

AnyPanel = TypeVar("AnyPanel", bound=Panel)

_SIZE = 920, 720
_MENU_WIDTH = 170


class SettingsWindow(Window):
    def __init__(self, bridge: Bridge, words: Words) -> None:
        super().__init__("settings", Dialogue(bridge, words, place="settings"), _SIZE)
        self._words = words
        self._builders: dict[str, Callable[[Page], None]] = {
            "general": self._general,
            "hotkey": self._hotkey,
            "notices": self._notices,
            "models": self._models,
            "agents": self._agents,
            "memory": self._memory,
            "backups": self._backups,
        }
        self._pages: dict[str, Page] = {}
        self._stack = QStackedWidget()
        self.menu = QListWidget()
        self.menu.setObjectName("pages")
        self.menu.setFixedWidth(_MENU_WIDTH)
        self.menu.addItems(self.page_names)
        self.fault = label("fault", wraps=True)
        self.replies = Replies(self.dialogue, words)
        opener = button(words, "settings.open_file", self._open_file)
        content = column(self.fault, self.replies, spacing=MEDIUM)
        content.insertWidget(1, self._stack, 1)
        self.setLayout(row(column(self.menu, opener), content, margin=LARGE, spacing=2 * MEDIUM))
        words.bind(self.setWindowTitle, "settings")
        words.bind(self.menu.setAccessibleName, "settings.pages")
        words.follow(self._name_pages)
        bridge.settings_fault_changed.connect(self.refresh)
        self.menu.currentRowChanged.connect(self._turn_page)
        self.menu.setCurrentRow(0)

    @property
    def page_names(self) -> list[str]:
        return list(self._builders)

    def open_page(self, name: str) -> Page:
        self.menu.setCurrentRow(self.page_names.index(name))
        return self._pages[name]

    def refresh(self) -> None:
        fault = self._bridge.settings_fault
        self.fault.setText(f"{self._words.say('settings.broken')}\n{fault}")
        self.fault.setVisible(bool(fault))
        self._stack.setEnabled(not fault)
        self._pages[self.page_names[self.menu.currentRow()]].refresh()

    def _name_pages(self) -> None:
        for place, name in enumerate(self.page_names):
            self.menu.item(place).setText(self._words.say(f"settings.page.{name}"))

    def _turn_page(self, place: int) -> None:
        name = self.page_names[place]
        if name not in self._pages:
            self._pages[name] = Page(self._words)
            self._builders[name](self._pages[name])
            self._stack.addWidget(self._pages[name])
        self._stack.setCurrentWidget(self._pages[name])
        self.dialogue.tidy()
        self.refresh()

    def _open_file(self) -> None:
        if not open_file(self._bridge.home.settings):
            self.dialogue.complain(
                self._words.say("open_file.failed", path=self._bridge.home.settings)
            )

    def _add(
        self, page: Page, kind: type[AnyPanel], heading: str, *, fills: bool = False
    ) -> AnyPanel:
        panel = kind(self._bridge, self._words, self.dialogue)
        page.add(panel, partial(self._words.say, f"settings.{heading}"), fills=fills)
        return panel

    def _general(self, page: Page) -> None:
        form = self._add(page, GeneralForm, "page.general")
        form.add_language_and_currency()
        form.add_login()
        self._add(page, GeneralForm, "time").add_time()

    def _hotkey(self, page: Page) -> None:
        self._add(page, GeneralForm, "page.hotkey").add_hotkey()

    def _notices(self, page: Page) -> None:
        reminders = self._add(page, Form, "reminders")
        reminders.add_fields(Settings, ["lead_minutes"])
        reminders.add_fields(NoticeSettings, ["snooze_minutes"])
        form = self._add(page, Form, "page.notices")
        form.add_fields(NoticeSettings, ["paused", "quiet_from", "quiet_until", "per_day"])
        form.add("notices.off", partial(unticked, self._kinds_of_notice))

    def _kinds_of_notice(self) -> dict[str, str]:
        return {
            key.removeprefix("notice."): agent.phrases.say(self._words.language, key)
            for agent in self._bridge.roster.everyone
            for key in agent.phrases
            if re.fullmatch(r"notice\.\w+", key)
        }

    def _models(self, page: Page) -> None:
        self._add(page, ModelsPage, "page.models")
        self._add(page, Form, "resources").add_fields(ModelSettings, ["idle_minutes"])

    def _agents(self, page: Page) -> None:
        for agent in self._bridge.roster.agents:
            form = Form(self._bridge, self._words, self.dialogue)
            for section in agent.sections:
                form.add_fields(section)
            if form.editors:
                page.add(form, partial(self._words.title_of, agent.name))

    def _memory(self, page: Page) -> None:
        self._add(page, MemoryPanel, "page.memory", fills=True)

    def _backups(self, page: Page) -> None:
        self._add(page, BackupsPanel, "page.backups", fills=True)
