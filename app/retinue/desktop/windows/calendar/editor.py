"""The form for a new entry, or for a change to one."""

from datetime import date, datetime, time, timedelta
from typing import TypeVar, cast

from PySide6.QtCore import QDateTime, Qt, QTimeZone, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDateTimeEdit,
    QDialog,
    QFormLayout,
    QLineEdit,
    QPushButton,
    QWidget,
)

from retinue.desktop.theme import LARGE, MEDIUM, SMALL
from retinue.desktop.widgets import STRETCH, column, label, row
from retinue.desktop.words import Words
from retinue_agents.calendar.fields import LONGEST_TITLE
from retinue_agents.calendar.moments import like, wall_of, written
from retinue_agents.calendar.schedule import Occurrence
from retinue_agents.kit import Args
from retinue_agents.language.time import format_repeat

T = TypeVar("T")

_WORKDAYS = "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"
_RULES = (
    *("FREQ=DAILY", _WORKDAYS, "FREQ=WEEKLY", "FREQ=WEEKLY;INTERVAL=2", "FREQ=MONTHLY"),
    *("FREQ=YEARLY", "RSCALE=CHINESE;FREQ=YEARLY"),
)
_LEADS = 0, 5, 15, 30, 60, 120, 24 * 60
_HOUR, _MINUTE = timedelta(hours=1), timedelta(minutes=1)
_LAST_DAY = 31


class Editor(QDialog):
    requested = Signal(str, dict)
    """A tool and its arguments."""

    def __init__(self, words: Words, entry: Occurrence, today: date, parent: QWidget) -> None:
        """A new entry is one with no id."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._words, self._old, say = words, entry, words.say
        self.setWindowTitle(say("calendar.edit" if entry.id else "calendar.new"))
        self.title = QLineEdit(entry.title, maxLength=LONGEST_TITLE)
        self.location = QLineEdit(entry.location or "", maxLength=LONGEST_TITLE)
        kinds = {kind: say(f"calendar.{kind}") for kind in ("event", "reminder", "todo")}
        self.kind = _choice(kinds, entry.kind)
        self.dated = QCheckBox(say("calendar.dated"))
        self.dated.setChecked(entry.start is not None)
        self.all_day = QCheckBox(say("calendar.all_day"))
        self.all_day.setChecked(not isinstance(entry.start, datetime))
        start = entry.begins if entry.start else wall_of(today)
        start = start.replace(hour=9) if self.all_day.isChecked() else start
        end = wall_of(entry.end) if entry.end else start + _HOUR
        end = datetime.combine(end, time(10)) if self.all_day.isChecked() else end
        self.start, self.end, self._last_start = _field(start), _field(end), start
        rules = {r: format_repeat(r, words.language) for r in (*_RULES, entry.rrule) if r}
        self.repeat = _choice({"": say("calendar.once")} | rules, entry.rrule or "")
        leads = {n: self._lead_name(n) for n in (None, *_LEADS, entry.lead_minutes)}
        self.lead = _choice(leads, entry.lead_minutes)
        self.scope = _choice({n: say(f"calendar.{n}") for n in ("one", "onward", "all")}, "one")
        self.save = QPushButton(say("calendar.save"), default=True)
        self.save.clicked.connect(self._save)
        self._lay_out()
        self.start.dateTimeChanged.connect(self._keep_length)
        for changed in (self.title.textChanged, self.end.dateTimeChanged, self.dated.toggled):
            changed.connect(self._follow)
        self.all_day.toggled.connect(self._follow)
        self.kind.currentIndexChanged.connect(self._follow)
        self._follow()
        self._before = self._values()

    def _lay_out(self) -> None:
        old, say = self._old, self._words.say
        self._form = form = QFormLayout(horizontalSpacing=MEDIUM, verticalSpacing=SMALL)
        names = "title", "kind", "dated", "all_day", "start", "end", "repeat", "lead", "location"
        for name in (*names, "scope"):
            field = getattr(self, name)
            field.setEnabled(not old.linked)
            caption = label("muted", "" if isinstance(field, QCheckBox) else say(f"entry.{name}"))
            field.setAccessibleName(caption.text() or field.text())
            caption.setMinimumHeight(field.sizeHint().height())
            form.addRow(caption, field)
        form.setRowVisible(self.scope, bool(old.id and old.rrule and not old.linked))
        cancel = QPushButton(say("calendar.cancel"), autoDefault=False)
        cancel.clicked.connect(self.reject)
        aside: QWidget = label("muted", say("calendar.read_only") if old.linked else "")
        if old.id and not old.linked:
            aside = delete = QPushButton(say("delete"), autoDefault=False)
            delete.clicked.connect(lambda: self._finish("delete_event", self._target()))
        self.setLayout(
            column(form, row(aside, STRETCH, cancel, self.save), margin=LARGE, spacing=LARGE)
        )
        self.setMinimumWidth(420)

    def _lead_name(self, minutes: int | None) -> str:
        if not minutes:
            return self._words.say("lead.usual" if minutes is None else "lead.none")
        sizes = {"days": 24 * 60, "hours": 60, "minutes": 1}
        unit = next(unit for unit, size in sizes.items() if minutes % size == 0)
        return self._words.say(f"lead.{unit}", count=minutes // sizes[unit])

    def _keep_length(self) -> None:
        moved, self._last_start = _wall(self.start) - self._last_start, _wall(self.start)
        self.end.setDateTime(self.end.dateTime().addSecs(int(moved.total_seconds())))

    def _follow(self) -> None:
        kind, show = self.kind.currentData(), self._form.setRowVisible
        is_dated = kind != "todo" or self.dated.isChecked()
        show(self.dated, kind == "todo")
        show(self.end, kind == "event")
        for field in (self.all_day, self.start, self.repeat, self.lead):
            show(field, is_dated)
        for edit in (self.start, self.end):
            edit.setDisplayFormat("yyyy-MM-dd" if self.all_day.isChecked() else "yyyy-MM-dd HH:mm")
        start, end = self._span()
        is_valid = self.title.text().strip() and not (start and end and end < start)
        self.save.setEnabled(bool(is_valid) and not self._old.linked)
        self.adjustSize()

    def _span(self) -> tuple[date | None, date | None]:
        kind = self.kind.currentData()
        if kind == "todo" and not self.dated.isChecked():
            return None, None
        start = _wall(self.start).date() if self.all_day.isChecked() else _wall(self.start)
        end = like(start, _wall(self.end))
        return start, end if kind == "event" and end != start else None

    def _values(self) -> Args:
        start, end = self._span()
        return {
            "title": self.title.text().strip(),
            "kind": self.kind.currentData(),
            "location": self.location.text().strip() or None,
            "start": start and written(start),
            "end": end and written(end),
            "rrule": (start and self.repeat.currentData()) or None,
            "lead_minutes": self.lead.currentData(),
        }

    def _target(self, *, whole_rule: bool = False) -> Args:
        """One occurrence cannot have a rule, so a new rule holds from it on."""
        scope = self.scope.currentData()
        if scope == "all" or not self._old.rrule:
            return {"id": self._old.id}
        return self._old.target | ({"onward": True} if scope == "onward" or whole_rule else {})

    def _save(self) -> None:
        old, values, (start, _) = self._old, self._values(), self._span()
        changed = {name: v for name, v in values.items() if not old.id or v != self._before[name]}
        if changed.keys() & {"start", "end"}:
            changed |= {name: values[name] for name in ("start", "end")}
        args = {name: value for name, value in changed.items() if value is not None}
        if args.get("rrule") == _WORKDAYS:
            args["workdays"] = True
        elif args.get("rrule") == "FREQ=MONTHLY" and start and start.day == _LAST_DAY:
            args["rrule"] += ";BYMONTHDAY=-1"
        if not old.id:
            self._finish("create_event", args)
        elif not changed:
            self.reject()
        else:
            target = self._target(whole_rule="rrule" in changed)
            cleared = [name for name, value in changed.items() if value is None]
            # The form shows one occurrence, and a new start would cut off those before it.
            is_alike = isinstance(start, datetime) == isinstance(old.start, datetime)
            if old.rrule and "occurrence" not in target and is_alike and args.pop("start", None):
                args["shift_minutes"] = (wall_of(start or old.begins) - old.begins) // _MINUTE
            self._finish("update_event", target | args | {"clear": cleared or None})

    def _finish(self, tool: str, args: Args) -> None:
        self.requested.emit(f"calendar.{tool}", args)
        self.accept()


def _choice(options: dict[T, str], chosen: T) -> QComboBox:
    box = QComboBox()
    for value, name in options.items():
        box.addItem(name, value)
    box.setCurrentIndex(list(options).index(chosen))
    return box


def _field(wall: datetime) -> QDateTimeEdit:
    """In UTC, where every wall time exists: the system's zone need not be the user's."""
    field = QDateTimeEdit(calendarPopup=True)
    field.setTimeZone(QTimeZone.utc())
    field.setDateTime(QDateTime.fromString(f"{wall:%Y-%m-%dT%H:%M:%S}Z", Qt.DateFormat.ISODate))
    return field


def _wall(field: QDateTimeEdit) -> datetime:
    return datetime.combine(
        cast(date, field.date().toPython()), cast(time, field.time().toPython())
    )
