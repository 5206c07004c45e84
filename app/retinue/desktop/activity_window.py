"""The trace, readable: what was said, who handled it and why, and what it changed."""

from collections.abc import Iterator
from functools import partial

from babel.units import format_unit
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHeaderView, QLineEdit, QSplitter, QTreeWidget, QTreeWidgetItem

from retinue.activity import Changes, Entry, Handling, changes_of, latest_entries
from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.lines import Line, LinesView
from retinue.desktop.replies import Replies
from retinue.desktop.theme import ACCENT, DANGER, LARGE, MEDIUM, MUTED
from retinue.desktop.widgets import STRETCH, button, column, label, row
from retinue.desktop.window import Window
from retinue.desktop.windows.view import View
from retinue.desktop.words import Words
from retinue.hub import Hub
from retinue_agents.documents.text_outline import shortened

_SIZE = 860, 660
_SHOWN = 300
_FILES_NAMED = 8
_LONGEST_VALUE = 80
_SEARCH_WIDTH = 280
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_COLUMNS = ("when", "said", "handled_by", "took")


class ActivityView(View):
    name = "activity"

    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self._entries: list[Entry] = []
        self._details_lane = bridge.lane()
        self.search = QLineEdit(clearButtonEnabled=True)
        self.search.setMinimumWidth(_SEARCH_WIDTH)
        self.requests = QTreeWidget()
        self.requests.setRootIsDecorated(False)
        self.requests.setUniformRowHeights(True)
        self.requests.setObjectName("rows")
        self.details = LinesView(words, "activity.details")
        self.undo_button = button(words, "activity.undo", self._undo)
        self._count = label("muted")
        parts = QSplitter(Qt.Orientation.Vertical, handleWidth=MEDIUM, childrenCollapsible=False)
        parts.addWidget(self.requests)
        parts.addWidget(self.details)
        parts.setSizes([_SIZE[1] * 3 // 5, _SIZE[1] * 2 // 5])
        self.lay_out(
            parts, row(self.search, STRETCH, self._count, self.undo_button, spacing=MEDIUM)
        )
        words.bind(self.search.setPlaceholderText, "activity.search")
        words.bind(self.search.setAccessibleName, "activity.search")
        words.bind(self.requests.setAccessibleName, "activity")
        words.follow(self._name_columns)
        self.search.textChanged.connect(self.refresh)
        self.requests.currentItemChanged.connect(self._describe_chosen)
        QShortcut(QKeySequence(QKeySequence.StandardKey.Find), self, self.search.setFocus)

    def refresh(self) -> None:
        self.load(partial(_entries, self.search.text().strip()), self._show)

    @property
    def chosen(self) -> Entry | None:
        place = self.requests.currentIndex().row()
        return self._entries[place] if place >= 0 else None

    def _name_columns(self) -> None:
        self.requests.setHeaderLabels([self.words.say(f"activity.{name}") for name in _COLUMNS])
        header = self.requests.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        header.setResizeContentsPrecision(0)  # measuring the rows in view is enough
        self.requests.headerItem().setTextAlignment(3, _RIGHT)

    def _show(self, entries: list[Entry]) -> None:
        chosen, scrolled = self.chosen, self.requests.verticalScrollBar().value()
        self.requests.clear()
        self._entries = entries
        self.requests.addTopLevelItems([self._item(entry) for entry in entries])
        place = next((n for n, e in enumerate(entries) if chosen and e.id == chosen.id), 0)
        if item := self.requests.topLevelItem(place):
            self.requests.setCurrentItem(item)
        self.requests.verticalScrollBar().setValue(scrolled if place else 0)
        key = "activity.latest" if len(entries) == _SHOWN else "activity.count"
        self._count.setText(self.words.say(key, count=len(entries)))
        self.set_empty(not entries and not self.search.text())
        self._describe_chosen()

    def _item(self, entry: Entry) -> QTreeWidgetItem:
        at = entry.at.astimezone(self.bridge.settings.zone)
        day = "" if at.date() == self.bridge.now.date() else self.words.day(at.date(), "MMMd")
        agents = dict.fromkeys(self._agent_of(each.tool) for each in entry.handlings)
        said = " ".join(entry.text.split())
        item = QTreeWidgetItem(
            [f"{day} {at:%H:%M}".strip(), said, " · ".join(agents), self._took(entry)]
        )
        item.setTextAlignment(3, _RIGHT)
        for place in (0, 3):
            item.setForeground(place, self.palette().brush(MUTED))
        if entry.failed:
            item.setForeground(1, self.palette().brush(DANGER))
        if entry.undone:
            font = item.font(1)
            font.setStrikeOut(True)
            item.setFont(1, font)
        return item

    def _describe_chosen(self) -> None:
        entry = self.chosen
        self.undo_button.setEnabled(bool(entry and entry.undoable))
        if entry is None:
            self._details_lane.cancel()
            self.details.show_lines([], at_end=False)
            return
        self._details_lane.run_latest(
            partial(_changes, entry.id),
            lambda changes: self.details.show_lines([*self._story(entry, changes)], at_end=False),
            self.dialogue.complain,
        )

    def _story(self, entry: Entry, changes: Changes) -> Iterator[Line]:
        say = self.words.say
        yield Line(say(f"activity.from.{entry.client}"), entry.text, MUTED)
        for handling in entry.handlings:
            reason = self._reason(handling)
            if len(entry.handlings) > 1 and handling.clause:
                reason = say("activity.part", clause=handling.clause, reason=reason)
            yield Line(self._agent_of(handling.tool), reason, ACCENT)
        if entry.consulted:
            agents = dict.fromkeys(map(self._agent_of, entry.consulted))
            yield Line(say("activity.consulted"), " · ".join(agents), MUTED)
        yield Line(say("activity.reply"), entry.reply, DANGER if entry.failed else MUTED)
        changed = say("activity.undone") if entry.undone else "\n".join(self._changed(changes))
        if changed:
            yield Line(say("activity.changed"), changed, MUTED)

    def _reason(self, handling: Handling) -> str:
        """The dispatcher's own reasons have a wording. A rule is quoted by its name."""
        own = f"activity.why.{handling.why}"
        key = own if self.words.knows(own) else f"activity.via.{handling.via}"
        return self.words.say(key, why=handling.why)

    def _changed(self, changes: Changes) -> Iterator[str]:
        say = self.words.say
        yield from (say(f"activity.rows.{kind}", count=n) for kind, n in changes.counts.items())
        for name, old, new in changes.fields:
            yield f"{name}: {_brief(old)} → {_brief(new)}"
        for kind, path in changes.files[:_FILES_NAMED]:
            yield say(f"activity.file.{kind}", path=path)
        if (more := len(changes.files) - _FILES_NAMED) > 0:
            yield say("activity.more_files", count=more)

    def _agent_of(self, tool: str) -> str:
        return self.words.title_of(tool.partition(".")[0])

    def _took(self, entry: Entry) -> str:
        amount = max(round(entry.milliseconds), 1)
        if amount >= 1000:
            return format_unit(round(amount / 1000, 1), "second", "short", locale=self.words.locale)
        return format_unit(amount, "millisecond", "short", locale=self.words.locale)

    def _undo(self) -> None:
        if self.chosen:
            self.dialogue.call("hub.undo", {"request": self.chosen.id, "out_of_turn": True})


class ActivityWindow(Window):
    def __init__(self, bridge: Bridge, words: Words) -> None:
        super().__init__("activity", Dialogue(bridge, words, place="activity"), _SIZE)
        self.view = ActivityView(bridge, words, self.dialogue)
        self.replies = Replies(self.dialogue, words)
        layout = column(self.replies, margin=LARGE)
        layout.insertWidget(0, self.view, 1)
        self.setLayout(layout)
        words.bind(self.setWindowTitle, "activity")
        self.view.suggested.connect(bridge.sentence_offered)
        self.view.requests.setFocus()

    def refresh(self) -> None:
        self.view.refresh()


def _entries(search: str, hub: Hub) -> list[Entry]:
    with hub.database.reading() as db:
        return latest_entries(db, search, _SHOWN)


def _changes(request_id: str, hub: Hub) -> Changes:
    with hub.database.reading() as db:
        return changes_of(db, request_id)


def _brief(value: object) -> str:
    return "—" if value in (None, "") else shortened(str(value), _LONGEST_VALUE)
