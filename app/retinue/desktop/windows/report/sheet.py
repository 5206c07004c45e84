"""The chosen report, and all that can be done with it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QSplitter, QStackedWidget

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogs import pick_new_file
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.theme import SMALL
from retinue.desktop.widgets import STRETCH, button, column, label, open_file, row
from retinue.desktop.windows.report.editor import Editor
from retinue.desktop.windows.report.ordering import menu_button
from retinue.desktop.windows.report.preview import Preview
from retinue.desktop.windows.report.records import Records
from retinue.desktop.windows.view import Panel
from retinue.desktop.words import Words
from retinue.hub import Hub
from retinue.observer import Observer
from retinue_agents.documents.chat import as_text
from retinue_agents.documents.markdown import Document
from retinue_agents.report.history import Opened

_FORMATS = ("pdf", "html", "md")
_SHARES = [3, 2]


class Sheet(Panel):
    editing_changed = Signal(bool)
    saved = Signal(str)

    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self.report: Opened | None = None
        self._name = ""
        self._summaries = bridge.lane()
        self._summary_asked = False
        self.preview, self.editor = Preview(), Editor(bridge, dialogue)
        self.records = Records(bridge, words, dialogue)
        self.status = label("muted", wraps=True)
        self.edit_button = button(words, "report.edit", self._edit)
        self.done_button = button(words, "report.done", self.editor.finish)
        self.regenerate_button = button(words, "report.regenerate", self._regenerate)
        self.export_button = menu_button(words, "report.export")
        self.more_button = menu_button(words, "report.more")
        self._pages = QStackedWidget()
        self._lay_out()
        self.preview.figure_chosen.connect(self._open_figure)
        self.editor.finished.connect(self._finish_editing)
        words.follow(self._fill_menus)
        words.bind(self.preview.setAccessibleName, "report.preview")
        words.bind(self.editor.setAccessibleName, "report.editor")
        self._set_editing(False)

    @property
    def editing(self) -> bool:
        return self._pages.currentWidget() is self.editor

    def open(self, name: str) -> None:
        if name != self._name:
            self._name = name
            self._stop_summary()
            self.records.dismiss()
        self.refresh()

    def refresh(self) -> None:
        name = self._name

        def read(hub: Hub) -> Opened:
            return Opened.model_validate(hub.look("report.read_report", {"name": name}))

        if name:
            self.load(read, self._show)

    def _lay_out(self) -> None:
        self._pages.addWidget(self.preview)
        self._pages.addWidget(self.editor)
        parts = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=SMALL)
        for place, part in enumerate((self._pages, self.records)):
            parts.addWidget(part)
            parts.setStretchFactor(place, _SHARES[place])
        first = (self.done_button, self.edit_button, self.regenerate_button)
        layout = column(row(*first, STRETCH, self.export_button, self.more_button), self.status)
        layout.insertWidget(1, parts, 1)
        self.setLayout(layout)

    def _fill_menus(self) -> None:
        say, export, more = self.words.say, self.export_button.menu(), self.more_button.menu()
        export.clear()
        for form in _FORMATS:
            export.addAction(say(f"report.as_{form}"), partial(self._export, form))
        export.addSeparator()
        export.addAction(say("report.copy"), self._copy)
        more.clear()
        for language in ("en", "zh"):
            more.addAction(say(f"report.in_{language}"), partial(self._regenerate, language))
        more.addAction(say("open_file"), self._open_file)
        templates = partial(self.dialogue.call, "report.copy_templates", {})
        more.addAction(say("report.templates"), templates)
        more.addSeparator()
        more.addAction(say("delete"), self.delete)

    def _show(self, report: Opened) -> None:
        shown, self.report = self.report, report
        another = not shown or shown.name != report.name
        if another or (shown and (shown.linked, shown.charts) != (report.linked, report.charts)):
            self._summary_asked &= bool(self._summaries.pending)
            document = Document(report.linked, report.language, report.charts)
            self.preview.show_report(document, from_top=another)
            self._tell()
        self.regenerate_button.setEnabled(report.order is not None)
        if report.awaits_summary and not (self._summary_asked or self.editing):
            self._summarize(report.name)

    def _tell(self, key: str = "") -> None:
        """By default, what most needs saying."""
        usual = {
            "report.editing": self.editing,
            "report.no_font": self.preview.lacks_chinese_font,
            "report.summarizing": self._summary_asked and self._summaries.pending,
            "report.hint": self.report and self.report.figures,
        }
        key = key or next((each for each, holds in usual.items() if holds), "")
        self.status.setText(self.words.say(key) if key else "")

    def _summarize(self, name: str) -> None:
        """The report is on screen already, and is read again after each sentence that is added."""
        lane, cancel = self._summaries, self._summaries.cancellation

        def write(hub: Hub) -> object:
            def added(count: int, _most: int) -> None:
                lane.post(lambda _: self.refresh(), count)

            return hub.look(
                "report.write_summary", {"name": name}, Observer(on_progress=added, cancel=cancel)
            )

        def failed(cause: str) -> None:
            self.status.setText(self.words.say("report.no_summary", cause=cause))

        self._summary_asked = True
        lane.run_latest(write, self._summarized, failed)
        self._tell()

    def _summarized(self, _summary: object) -> None:
        self._stop_summary()
        self._tell()
        self.refresh()

    def _stop_summary(self) -> None:
        self._summaries.cancel()
        self._summary_asked = False

    def _open_figure(self, number: int) -> None:
        if self.report and number < len(self.report.figures):
            self.records.open(self.report.figures[number])

    def _set_editing(self, editing: bool) -> None:
        self._pages.setCurrentWidget(self.editor if editing else self.preview)
        self.done_button.setVisible(editing)
        for each in (
            self.edit_button,
            self.regenerate_button,
            self.export_button,
            self.more_button,
        ):
            each.setVisible(not editing)
        self.editing_changed.emit(editing)
        self._tell()

    def _edit(self) -> None:
        if self.report:
            self._stop_summary()
            self.records.dismiss()
            self.editor.start(self.report.name, self.report.markdown)
            self._set_editing(True)
            self.editor.setFocus()

    def _finish_editing(self, name: str) -> None:
        self._set_editing(False)
        self.edit_button.setFocus()
        self.saved.emit(name)

    def _regenerate(self, language: str = "") -> None:
        if self.report and self.report.order:
            self._stop_summary()
            self.records.dismiss()
            order = self.report.order | {"language": language or self.report.language}
            self.dialogue.call("report.generate_report", order)

    def delete(self) -> None:
        if self.report:
            self._stop_summary()
            self.dialogue.call("report.delete_report", {"name": self.report.name})

    def _copy(self) -> None:
        if self.report:
            document = Document(self.report.markdown, self.report.language)
            QGuiApplication.clipboard().setText(as_text(document))
            self._tell("report.copied")

    def _export(self, form: str) -> None:
        if not (report := self.report):
            return
        args = {"name": report.name, "format": form, "overwrite": True}  # the dialog has asked
        pick_new_file(
            self,
            self.words.say("report.export"),
            f"{report.name}.{form}",
            lambda path: self.dialogue.call("report.export_report", args | {"path": path}),
        )

    def _open_file(self) -> None:
        if self.report and not open_file(Path(self.report.path)):
            self.dialogue.complain(self.words.say("open_file.failed", path=self.report.path))
