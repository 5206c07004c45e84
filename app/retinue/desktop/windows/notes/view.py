"""The notes: listed, searched as the user types, or cited by an answer."""

from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QSplitter, QWidget

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogs import pick_files, pick_folder
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.theme import MEDIUM
from retinue.desktop.widgets import button, column, label, row
from retinue.desktop.windows.notes.listing import NoteList, Row
from retinue.desktop.windows.notes.sheet import Sheet
from retinue.desktop.windows.view import View
from retinue.desktop.words import Words
from retinue.hub import Hub
from retinue.messages import Reply, Step
from retinue_agents.documents.text import DOCUMENT_PATTERNS
from retinue_agents.kit import Args
from retinue_agents.notes.finding import excerpt
from retinue_agents.notes.note import LONGEST_QUERY

_MOST_LISTED = 500
_MOST_FOUND = 30
_MOST_TAGS = 100
_DETAIL_LENGTH = 40
_PAUSE_MS = 250
_INDEX_POLL_MS = 3000
_DAYS = (0, 1, 7, 30, 365)
_SHARES = [280, 490]


class NotesView(View):
    name = "notes"

    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self._meaning_lane, self._state_lane = bridge.lane(), bridge.lane()
        self._sources: list[Row] = []
        self._in_bin = False
        self._pinned: Path | None = None
        """A note that stays open though the list may not hold it."""
        self.search = QLineEdit(clearButtonEnabled=True, maxLength=LONGEST_QUERY)
        self.tags, self.days = QComboBox(), QComboBox()
        self.tags.addItem("", None)
        for days in _DAYS:
            self.days.addItem("", days)
        self.titles = NoteList()
        self.sheet = Sheet(bridge, words, dialogue)
        self.status = label("hints", wraps=True)
        self.back_button = button(words, "notes.back", self._show_all)
        self.new_button = button(words, "notes.new", self._start_new)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._poll = QTimer(self, singleShot=True, interval=_INDEX_POLL_MS)
        self._lay_out()
        self._connect()
        words.follow(self._translate)

    def refresh(self) -> None:
        query, filters = self.search.text().strip(), self._filters()
        is_aside = self._in_bin or bool(self._sources)
        self.back_button.setVisible(is_aside)
        self.tags.setVisible(not is_aside)
        self.days.setVisible(not is_aside)
        self._pause.stop()
        self._meaning_lane.cancel()
        if self._sources:
            self._lane.cancel()
            self._show(self._sources)
        elif self._in_bin:
            self.load(lambda hub: hub.look("notes.list_bin", {}), self._show_listed)
        elif query:
            self.load(partial(_search, query, filters, False), self._show_by_keywords)
        else:
            args = {**filters, "limit": _MOST_LISTED}
            self.load(lambda hub: hub.look("notes.list_notes", args), self._show_listed)
        self._ask_state()

    def reveal(self, step: Step) -> None:
        result = step.result or {}
        if step.tool == "notes.list_bin":
            self._show_bin()
        elif step.tool == "notes.search_notes":
            self.search.setText(step.args["query"])
        elif sources := result.get("sources"):
            self._sources = [
                Row(
                    Path(s["path"]),
                    f"[{s['number']}] {s['title']}",
                    excerpt(s["text"], "", _DETAIL_LENGTH),
                )
                for s in sources
            ]
            self.refresh()
        elif "path" in result and step.tool != "notes.delete_note":
            self._open(Path(result["path"]))
            self._show_all()

    def _lay_out(self) -> None:
        more = button(self.words, "notes.more", lambda: None)
        more.setObjectName("note_menu")
        more.setMenu(menu := QMenu(more))
        for key, act in (
            ("notes.import_files", self._pick_files),
            ("notes.import_folder", self._pick_folder),
            ("notes.bin", self._show_bin),
            ("notes.folder", self._choose_folder),
        ):
            self.words.bind(menu.addAction("", act).setText, key)
        left = QWidget()
        left.setLayout(
            column(row(self.tags, self.days, self.back_button), self.titles, self.status)
        )
        sides = QSplitter(childrenCollapsible=False, handleWidth=MEDIUM)
        sides.addWidget(left)
        sides.addWidget(self.sheet)
        sides.setSizes(_SHARES)
        sides.setStretchFactor(1, 1)
        self.lay_out(sides, row(self.search, self.new_button, more))

    def _connect(self) -> None:
        self.search.textChanged.connect(self._narrow)
        self.search.returnPressed.connect(self.titles.setFocus)
        self.tags.currentIndexChanged.connect(self._narrow)
        self.days.currentIndexChanged.connect(self._narrow)
        self.titles.currentRowChanged.connect(lambda: self._open(self.titles.chosen))
        self.titles.itemActivated.connect(lambda: self.sheet.editor.text.setFocus())
        self.sheet.related_chosen.connect(self._open)
        self.sheet.reported.connect(self.status.setText)
        self.sheet.editor.text.textChanged.connect(self._pin)
        self._pause.timeout.connect(self._search_by_meaning)
        self._poll.timeout.connect(self._ask_state)
        self.dialogue.answered.connect(self._follow_reply)
        self.bind_key(self.titles, QKeySequence(Qt.Key.Key_Delete), self.sheet.delete)
        keys = QKeySequence.StandardKey
        QShortcut(QKeySequence(keys.Find), self, self.search.setFocus)
        QShortcut(QKeySequence(keys.New), self, self._start_new)
        QShortcut(QKeySequence(keys.Save), self, self.sheet.editor.save)
        QShortcut(QKeySequence("Ctrl+E"), self, self.sheet.preview_button.toggle)

    def _translate(self) -> None:
        say = self.words.say
        self.search.setPlaceholderText(say("notes.search"))
        self.tags.setItemText(0, say("notes.any_tag"))
        for place, days in enumerate(_DAYS):
            self.days.setItemText(place, say(f"notes.days.{days}"))
        named = {"search": self.search, "tag": self.tags, "date": self.days, "list": self.titles}
        for key, widget in named.items():
            widget.setAccessibleName(say(f"notes.{key}"))

    def _filters(self) -> Args:
        filters: Args = {"tags": [tag]} if (tag := self.tags.currentData()) else {}
        if days := self.days.currentData():
            filters["from"] = self.bridge.now.date() - timedelta(days - 1)
        return filters

    def _narrow(self) -> None:
        self._sources, self._in_bin, self._pinned = [], False, None
        self.refresh()

    def _show_all(self) -> None:
        with QSignalBlocker(self.search):
            self.search.clear()
        self._sources, self._in_bin = [], False
        self.refresh()

    def _show_bin(self) -> None:
        self._sources, self._in_bin, self._pinned = [], True, None
        self.refresh()

    def _start_new(self) -> None:
        self.set_empty(False)
        self.sheet.start_new()
        self._show_all()

    def _open(self, path: Path | None) -> None:
        self._pinned = path
        self.sheet.open(path)
        self.titles.show_rows(self.titles.rows, self.titles.query, path)

    def _pin(self) -> None:
        self._pinned = self.sheet.editor.path

    def _follow_reply(self, reply: Reply) -> None:
        for step in reply.steps:
            is_ours = step.agent == self.name and step.status == "done"
            if is_ours and step.tool != "notes.summarize_note":
                self.reveal(step)

    def _search_by_meaning(self) -> None:
        """Keywords answer each keystroke. This follows in a pause, and may load a model."""
        job = partial(_search, self.search.text().strip(), self._filters(), True)
        self._meaning_lane.run_latest(job, self._show, self.dialogue.complain)

    def _show_by_keywords(self, rows: list[Row]) -> None:
        self._show(rows)
        self._pause.start()

    def _show_listed(self, listed: dict[str, Any]) -> None:
        def detail(note: dict[str, Any]) -> str:
            day = datetime.fromisoformat(note["modified"]).date()
            skeleton = "MMMd" if day.year == self.bridge.now.year else "yMMMd"
            return "  ".join([self.words.day(day, skeleton), *(f"#{tag}" for tag in note["tags"])])

        self._show([Row(Path(n["path"]), n["title"], detail(n)) for n in listed["notes"]])
        if not (self._filters() or self._in_bin):
            with QSignalBlocker(self.tags):
                while self.tags.count() > 1:
                    self.tags.removeItem(1)
                for tag in listed["tags"][:_MOST_TAGS]:
                    self.tags.addItem(f"#{tag}", tag)
            self.set_empty(not listed["count"] and not self.sheet.editor.is_new)

    def _show(self, rows: list[Row]) -> None:
        editor, query = self.sheet.editor, self.search.text().strip()
        first = rows[0].path if rows else None
        chosen = editor.path if self._stays_open(rows, query) else first
        self.set_empty(False)
        self.titles.show_rows(rows, query, chosen)
        editor.mark(query)
        if not editor.is_new:
            self.sheet.open(chosen)
        nothing = "notes.bin.empty" if self._in_bin else "notes.no_match"
        hint = "notes.write" if chosen or editor.is_new else nothing
        editor.text.setPlaceholderText(self.words.say(hint))

    def _stays_open(self, rows: list[Row], query: str) -> bool:
        """Otherwise the first row opens, so that a search shows its best note."""
        editor = self.sheet.editor
        if editor.is_new or not editor.is_saved or editor.text.hasFocus():
            return True
        is_listed = not query and any(row.path == editor.path for row in rows)
        return is_listed or (editor.path is not None and editor.path == self._pinned)

    def _ask_state(self) -> None:
        def show(state: dict[str, Any]) -> None:
            self.status.setText(state["summary"])
            if state["by_meaning"] not in (None, 1) and self.isVisible():
                self._poll.start()

        self._state_lane.run_latest(
            lambda hub: hub.look("notes.index_state", {}), show, self.status.setText
        )

    def _import(self, path: str) -> None:
        self.dialogue.call("notes.import_file", {"path": path})

    def _pick_files(self) -> None:
        pick_files(self, self.words.say("notes.import_files"), DOCUMENT_PATTERNS, self._import)

    def _pick_folder(self) -> None:
        pick_folder(self, self.words.say("notes.import_folder"), self._import)

    def _choose_folder(self) -> None:
        def use(path: str) -> None:
            self.sheet.open(None)
            self.dialogue.call("hub.set_preference", {"notes": {"folder": path}})

        self.sheet.editor.save()
        pick_folder(self, self.words.say("notes.folder"), use)


def _search(query: str, filters: Args, by_meaning: bool, hub: Hub) -> list[Row]:
    args = {**filters, "query": query, "limit": _MOST_FOUND, "by_meaning": by_meaning}
    return [
        Row(Path(hit["path"]), hit["title"], excerpt(_without_title(hit), query, _DETAIL_LENGTH))
        for hit in hub.look("notes.search_notes", args)["hits"]
    ]


def _without_title(hit: dict[str, Any]) -> str:
    text = str(hit["text"]).lstrip("# ")
    return text.removeprefix(hit["title"].removesuffix("…")).strip() or Path(hit["path"]).name
