"""Labelled controls that save each change at once, through the tool that validates it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QLineEdit

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.preferences.editors import Editor, Save, editor_for
from retinue.desktop.theme import LARGE, MEDIUM, TINY
from retinue.desktop.widgets import column, label
from retinue.desktop.windows.view import Panel
from retinue.desktop.words import Words
from retinue_agents.kit.settings import Section, Settings

_LABEL_WIDTH = 190


class Form(Panel):
    """A row's label is the phrase `settings.<name>`, and its note `settings.<name>.note`."""

    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self.editors: dict[str, Editor] = {}
        self._values: dict[str, Callable[[], Any]] = {}
        self._shown: dict[str, Any] = {}
        self._rows = QGridLayout(self)
        self._rows.setHorizontalSpacing(LARGE)
        self._rows.setVerticalSpacing(MEDIUM)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setColumnStretch(1, 1)

    def refresh(self) -> None:
        for name, editor in self.editors.items():
            value = self._values[name]()
            is_being_edited = editor.widget.hasFocus() and value == self._shown.get(name, ...)
            if not is_being_edited:
                self._shown[name] = value
                editor.show(value)

    def add(
        self,
        name: str,
        make: Callable[[Save], Editor | None],
        value: Callable[[], Any] | None = None,
        save: Save | None = None,
    ) -> None:
        """`name` is a setting, or `table.setting`, unless `value` and `save` say otherwise."""
        editor = make(partial(self._save_if_new, name, save or partial(self.store, name)))
        if editor is None:
            return
        self.editors[name], self._values[name] = editor, value or partial(self._stored, name)
        self._add_row(name, editor)

    def add_fields(self, model: type[Section] | type[Settings], names: Iterable[str] = ()) -> None:
        prefix = f"{model.table}." if issubclass(model, Section) else ""
        for name in names or model.model_fields:
            key = f"settings.{prefix}{name}"
            self.add(prefix + name, partial(editor_for, model.model_fields[name], key, self.words))

    def store(self, name: str, value: Any) -> None:
        table, _, key = name.rpartition(".")
        self.dialogue.call("hub.set_preference", {table: {key: value}} if table else {key: value})

    def _add_row(self, name: str, editor: Editor) -> None:
        title, note = label(wraps=True), label("note", wraps=True)
        title.setFixedWidth(_LABEL_WIDTH)
        title.setBuddy(editor.widget)
        control = column(spacing=TINY)
        control.addWidget(editor.widget, alignment=Qt.AlignmentFlag.AlignLeft)
        first_line = editor.widget.findChild(QAbstractButton) or editor.widget
        first_line.ensurePolished()
        title.setMinimumHeight(first_line.sizeHint().height())
        self._rows.addWidget(title, len(self.editors) - 1, 0, Qt.AlignmentFlag.AlignTop)
        self._rows.addLayout(control, len(self.editors) - 1, 1)
        key, plain = f"settings.{name}", name.rpartition(".")[2].replace("_", " ").capitalize()
        if self.words.knows(f"{key}.note"):
            self.words.bind(note.setText, f"{key}.note")
            control.addWidget(note)
        parts = editor.widget, editor.widget.focusProxy(), *editor.widget.findChildren(QLineEdit)

        def name_it() -> None:
            title.setText(self.words.say_or(key, plain))
            for part in filter(None, parts):
                part.setAccessibleName(title.text())

        self.words.follow(name_it)

    def _save_if_new(self, name: str, save: Save, value: Any) -> None:
        if value != self._shown.get(name):
            self._shown[name] = value
            save(value)

    def _stored(self, name: str) -> Any:
        table, _, key = name.rpartition(".")
        settings = self.bridge.settings
        return (settings.sections[table] if table else settings).model_dump(mode="json")[key]
