"""The form for a new entry, or for a change to one."""

from datetime import date, datetime, time, timedelta
from typing import TypeVar, cast

from PySide6.QtCore import QDateTime, QSignalBlocker, Qt, QTimeZone, Signal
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
from retinue_agents.calendar.wording import in_largest_unit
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
_SPAN = {"start", "end"}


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
        start, end = _walls_of(entry, today)
        self.start, self.end, self._last_start = _field(start), _field(end), start
        self._hours = self.start.time(), self.end.time()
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
        self.all_day.toggled.connect(self._show_or_hide_hours)
        self.kind.currentIndexChanged.connect(self._follow)
        self._show_or_hide_hours()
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
        count, unit = in_largest_unit(minutes)
        return self._words.say(f"lead.{unit}", count=count)

    def _keep_length(self) -> None:
        moved, self._last_start = _wall(self.start) - self._last_start, _wall(self.start)
        self.end.setDateTime(self.end.dateTime().addSecs(int(moved.total_seconds())))

    def _show_or_hide_hours(self) -> None:
        """A field that shows only a day forgets its hour, so the hours are kept aside."""
        is_all_day = self.all_day.isChecked()
        if is_all_day:
            self._hours = self.start.time(), self.end.time()
        for field, hour in zip((self.start, self.end), self._hours, strict=True):
            with QSignalBlocker(field):
                field.setDisplayFormat("yyyy-MM-dd" if is_all_day else "yyyy-MM-dd HH:mm")
                if not is_all_day:
                    field.setTime(hour)
        self._last_start = _wall(self.start)
        self._follow()

    def _follow(self) -> None:
        kind, show = self.kind.currentData(), self._form.setRowVisible
        is_dated = kind != "todo" or self.dated.isChecked()
        show(self.dated, kind == "todo")
        show(self.end, kind == "event")
        for field in (self.all_day, self.start, self.repeat, self.lead):
            show(field, is_dated)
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

    def _target(self, *, new_rule: bool = False, new_start: bool = False) -> Args:
        """One occurrence can have no rule, and a new start for all would drop the earlier ones."""
        old, scope = self._old, self.scope.currentData()
        if not old.rrule or (scope == "all" and not new_start):
            return {"id": old.id}
        return old.target | ({"onward": True} if scope != "one" or new_rule else {})

    def _save(self) -> None:
        values = self._values()
        if not self._old.id:
            self._finish("create_event", self._as_args(values))
        elif changed := {name for name, value in values.items() if value != self._before[name]}:
            changed |= _SPAN if changed & _SPAN else set()
            self._finish("update_event", self._as_change({name: values[name] for name in changed}))
        else:
            self.reject()

    def _as_args(self, values: Args) -> Args:
        args = {name: value for name, value in values.items() if value is not None}
        if args.get("rrule") == _WORKDAYS:
            args["workdays"] = True
        elif args.get("rrule") == "FREQ=MONTHLY" and _wall(self.start).day == _LAST_DAY:
            args["rrule"] += ";BYMONTHDAY=-1"
        return args

    def _as_change(self, values: Args) -> Args:
        """The form shows one occurrence, so a whole repeat is shifted by as much as that moved."""
        old, args, (start, _) = self._old, self._as_args(values), self._span()
        can_shift = isinstance(start, datetime) == isinstance(old.start, datetime)
        target = self._target(new_rule="rrule" in values, new_start=bool(start and not can_shift))
        if old.rrule and "occurrence" not in target and start and args.pop("start", None):
            args["shift_minutes"] = (wall_of(start) - old.begins) // _MINUTE
        cleared = [name for name, value in values.items() if value is None]
        return target | args | {"clear": cleared or None}

    def _finish(self, tool: str, args: Args) -> None:
        self.requested.emit(f"calendar.{tool}", args)
        self.accept()


def _walls_of(entry: Occurrence, today: date) -> tuple[datetime, datetime]:
    """An entry that has no hours is offered those of the morning."""
    if isinstance(entry.start, datetime):
        return entry.begins, wall_of(entry.end) if entry.end else entry.begins + _HOUR
    first = entry.start or today
    return datetime.combine(first, time(9)), datetime.combine(entry.end or first, time(10))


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
