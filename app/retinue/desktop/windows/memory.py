"""The settings page for what each agent remembers."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QLineEdit, QListWidget, QTextEdit

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogs import confirm, pick_files, pick_new_file
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.eraser import Eraser, bulleted
from retinue.desktop.theme import MEDIUM
from retinue.desktop.typed_text import text_in
from retinue.desktop.widgets import STRETCH, button, column, label, row
from retinue.desktop.windows.view import Panel
from retinue.desktop.words import Words
from retinue.hub import Hub
from retinue.keeping.searching import Unwanted
from retinue.messages import Reply
from retinue.own.keeping import removals
from retinue.own.memory import Export, line_of
from retinue_agents.documents.saving import replace_file
from retinue_agents.documents.text import DOCUMENT_PATTERNS
from retinue_agents.kit import Args

_MOST_LISTED = 300
_AREAS = ("preference", "knowledge", "session")


class MemoryPanel(Panel):
    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self._work = bridge.lane()
        self._items: dict[str, str] = {}
        self._count = 0
        self._opened = ""
        """The chosen item's text when the editor got it."""
        self.agents, self.areas = QComboBox(), QComboBox()
        for agent in bridge.roster.agents:
            self.agents.addItem("", agent.name)
        for area in _AREAS:
            self.areas.addItem("", area)
        self.about, self.status = label("muted", wraps=True), label(wraps=True)
        self.items = QListWidget()
        self.items.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.editor = QTextEdit(acceptRichText=False, tabChangesFocus=True)
        self.editor.document().setDocumentMargin(MEDIUM)
        self.unwanted = QLineEdit()
        self._eraser = Eraser(self, self.status.setText)
        self.save_button = button(words, "memory.save", self._save)
        self.remove_button = button(words, "memory.remove", self._remove)
        self.clear_button = button(words, "memory.clear", self._offer_clearing)
        self.export_button = button(words, "memory.export", self._pick_export)
        self.erase_button = button(words, "erase.button", self._erase)
        self._lay_out()
        words.follow(self._translate)
        self.agents.currentIndexChanged.connect(self._switch)
        self.areas.currentIndexChanged.connect(self._switch)
        self.items.currentRowChanged.connect(self._show_chosen)
        self.editor.textChanged.connect(self._enable)
        self.editor.document().modificationChanged.connect(self._enable)
        self.unwanted.textChanged.connect(self._enable)
        self.unwanted.returnPressed.connect(self.erase_button.click)
        dialogue.answered.connect(self._follow_reply)
        self._enable()

    def refresh(self) -> None:
        args = {**self._place, "limit": _MOST_LISTED}
        self.load(lambda hub: hub.look("hub.list_memory", args), self._show)

    def _lay_out(self) -> None:
        words = self.words
        importing = button(words, "memory.import", self._pick_import)
        top = row(self.agents, self.areas, STRETCH, importing, self.export_button)
        new = button(words, "memory.new", self._start_new)
        edits = row(new, self.remove_button, self.clear_button, STRETCH, self.save_button)
        cleanup = button(words, "memory.cleanup", self._look_for_expired)
        erasing = row(self.unwanted, self.erase_button, cleanup)
        sides = row(self.items, self.editor, spacing=MEDIUM)
        self.setLayout(column(top, self.about, sides, edits, erasing, self.status, spacing=MEDIUM))
        for widget, key in (
            (self.agents, "memory.agent"),
            (self.areas, "memory.area"),
            (self.items, "memory.title"),
            (self.editor, "memory.text"),
            (self.unwanted, "erase.placeholder"),
        ):
            words.bind(widget.setAccessibleName, key)
        words.bind(self.unwanted.setPlaceholderText, "erase.placeholder")

    def _translate(self) -> None:
        for place in range(self.agents.count()):
            self.agents.setItemText(place, self.words.title_of(self.agents.itemData(place)))
        for place, area in enumerate(_AREAS):
            self.areas.setItemText(place, self.words.say(f"memory.{area}"))
        self._describe()

    def _describe(self) -> None:
        say, area = self.words.say, self.areas.currentData()
        shown = len(self._items)
        cut = say("memory.some", shown=shown, count=self._count) if shown < self._count else ""
        self.about.setText(f"{say(f'memory.{area}.about')} {cut}")
        self.editor.setPlaceholderText(say(f"memory.{area}.example"))

    @property
    def _place(self) -> Args:
        return {"agent": self.agents.currentData(), "area": self.areas.currentData()}

    @property
    def _key(self) -> str | None:
        place = self.items.currentRow()
        return list(self._items)[place] if place >= 0 else None

    def _switch(self) -> None:
        self._start_new(focus=False)
        self._show({"items": {}, "count": 0})
        self.refresh()

    def _show(self, listed: dict[str, Any]) -> None:
        """What is being typed stays."""
        key, self._count = self._key, listed["count"]
        with QSignalBlocker(self.items):
            self.items.clear()
            self._items = listed["items"]
            area = self.areas.currentData()
            self.items.addItems([line_of(area, *item) for item in self._items.items()])
            self.items.setCurrentRow(list(self._items).index(key) if key in self._items else -1)
        if key and not self._is_edited:
            self._show_chosen()
        self._describe()
        self._enable()

    def _show_chosen(self) -> None:
        if (text := self._items.get(self._key or "", "")) != self._opened or self._is_edited:
            self._opened = text
            self.editor.setPlainText(text)
        self._enable()

    @property
    def _is_edited(self) -> bool:
        return self.editor.document().isModified()

    def _enable(self) -> None:
        self.save_button.setEnabled(self._is_edited and bool(self.editor.toPlainText().strip()))
        self.remove_button.setEnabled(self._key is not None)
        self.clear_button.setEnabled(bool(self._items))
        self.export_button.setEnabled(bool(self._items))
        self.erase_button.setEnabled(len(self.unwanted.text().strip()) > 1)

    def _start_new(self, *, focus: bool = True) -> None:
        self.items.setCurrentRow(-1)
        self._opened = ""
        self.editor.setPlainText("")
        if focus:
            self.editor.setFocus()

    def _save(self) -> None:
        entry = {"key": self._key, "text": text_in(self.editor.document()), "old": self._opened}
        self.dialogue.call("hub.remember", self._place | entry)

    def _follow_reply(self, reply: Reply) -> None:
        if any((step.tool, step.status) == ("hub.remember", "done") for step in reply.steps):
            self._start_new(focus=False)

    def _remove(self) -> None:
        self.dialogue.call("hub.forget", {**self._place, "keys": [self._key]})

    def _offer_clearing(self) -> None:
        clear = partial(self.dialogue.call, "hub.forget", {**self._place, "everything": True})
        key = f"memory.clear.{'bin' if self.areas.currentData() == 'knowledge' else 'ask'}"
        confirm(self, self.words, self.words.say(key, count=self._count), "memory.remove", clear)

    def _pick_import(self) -> None:
        place = self._place
        kinds = f"*.json {DOCUMENT_PATTERNS}" if place["area"] == "knowledge" else "*.json"
        pick_files(
            self,
            self.words.say("memory.import"),
            kinds,
            lambda path: self.dialogue.call("hub.import_memory", {**place, "path": path}),
        )

    def _pick_export(self) -> None:
        name = "{agent}-{area}.json".format(**self._place)
        pick_new_file(self, self.words.say("memory.export"), name, self.export_to)

    def export_to(self, path: str) -> None:
        place, done = self._place, self.words.say("memory.exported", path=path)

        def write(hub: Hub) -> None:
            export = Export(**place, items=hub.look("hub.list_memory", place)["items"])
            replace_file(Path(path), export.model_dump_json(indent=2))

        self._work.run(write, lambda _: self.status.setText(done), self.status.setText)

    def _erase(self) -> None:
        self._eraser.offer(partial(Unwanted, self.unwanted.text()))
        self.unwanted.clear()

    def _look_for_expired(self) -> None:
        self._work.run(
            lambda hub: hub.look("hub.list_expired", {}), self._propose, self.status.setText
        )

    def _propose(self, expired: dict[str, Any]) -> None:
        documents, in_bin = expired["documents"], list(map(Path, expired["in_bin"]))

        def move_to_bin() -> None:
            for removal in removals(documents):
                self.dialogue.call("hub.forget", removal)

        self.status.setText("" if documents or in_bin else self.words.say("memory.cleanup.nothing"))
        if documents:
            text = self.words.say(
                "memory.cleanup.ask", names=bulleted([d["key"] for d in documents])
            )
            confirm(self, self.words, text, "memory.cleanup.verb", move_to_bin)
        if in_bin:
            self._eraser.offer(partial(Unwanted, files=in_bin))
