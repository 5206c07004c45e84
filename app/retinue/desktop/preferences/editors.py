"""One control for each kind of setting. Values go in and out as the settings file has them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import time
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic.fields import FieldInfo
from PySide6.QtCore import QEvent, QObject, Qt, QTime
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QKeySequenceEdit,
    QLineEdit,
    QListWidget,
    QTimeEdit,
    QWidget,
)

from retinue.desktop.dialogs import pick_folder
from retinue.desktop.system.hotkey import keys_named, name_of
from retinue.desktop.widgets import STRETCH, button, column, literal, row
from retinue.desktop.words import Words

Spin = TypeVar("Spin", bound=QAbstractSpinBox)
Save = Callable[[Any], None]
Options = Callable[[], Mapping[Any, str]]

_LARGEST = 1_000_000
_NARROW = 130
_WIDE = 320
_LIST_HEIGHT = 84


@dataclass(frozen=True)
class Editor:
    widget: QWidget
    show: Callable[[Any], None]


class _WheelGuard(QObject):
    """Scrolling a page must not change the setting that passes under the pointer."""

    def eventFilter(self, _control: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
        return event.type() == QEvent.Type.Wheel


def editor_for(field: FieldInfo, key: str, words: Words, save: Save) -> Editor | None:
    """By the field's type. None for one that has no plain control, such as a list of tables."""
    kind = _bare(field.annotation)
    if get_origin(kind) is Literal:
        return choice(lambda: _named(get_args(kind), key, words), save)
    if kind is bool:
        return switch(save)
    if kind in (int, float):
        return _number(field, decimals=int(kind is float), save=save)
    if kind is time:
        return _clock(words, save, is_optional=field.default is None)
    if kind is Path:
        return _folder(words, save)
    if get_origin(kind) is list and _bare(get_args(kind)[0]) is Path:
        return _folders(words, save)
    return _text(save) if kind is str else None


def choice(options: Options, save: Save) -> Editor:
    box = QComboBox(maxVisibleItems=16)
    _settle(box, _WIDE)
    box.activated.connect(lambda: save(box.currentData()))
    listed: dict[Any, str] = {}

    def show(value: Any) -> None:
        wanted = dict(options())
        wanted.setdefault(value, str(value))
        if wanted != listed:
            listed.clear()
            listed.update(wanted)
            box.clear()
            for data, text in wanted.items():
                box.addItem(text, data)
        box.setCurrentIndex([*listed].index(value))

    return Editor(box, show)


def switch(save: Save) -> Editor:
    box = QCheckBox()
    box.clicked.connect(lambda: save(box.isChecked()))
    return Editor(box, box.setChecked)


def unticked(options: Options, save: Save) -> Editor:
    """The setting lists the options that are turned off."""
    boxes = {value: QCheckBox() for value in options()}
    for box in boxes.values():
        box.clicked.connect(lambda: save([v for v, b in boxes.items() if not b.isChecked()]))
    group = QWidget()
    group.setLayout(column(*boxes.values()))

    def show(values: list[Any]) -> None:
        for value, text in options().items():
            boxes[value].setText(literal(text))
            boxes[value].setChecked(value not in values)

    return Editor(group, show)


def keys(words: Words, save: Save) -> Editor:
    edit, group = QKeySequenceEdit(maximumSequenceLength=1), QWidget()
    edit.setFixedWidth(_WIDE)
    # It empties itself at any key, even a lone Shift, so only the button means "none".
    edit.editingFinished.connect(lambda: save(name_of(edit.keySequence()) or None))
    group.setLayout(row(edit, button(words, "settings.hotkey.none", lambda: save(""))))
    group.setFocusProxy(edit)
    return Editor(group, lambda name: edit.setKeySequence(keys_named(name)))


def _number(field: FieldInfo, decimals: int, save: Save) -> Editor:
    box = _without_arrows(QDoubleSpinBox(decimals=decimals, minimum=-_LARGEST, maximum=_LARGEST))
    for limit in field.metadata:
        box.setRange(getattr(limit, "ge", box.minimum()), getattr(limit, "le", box.maximum()))
    read = box.value if decimals else lambda: int(box.value())
    return _typed_in(box, read, lambda value: box.setValue(value or 0), save)


def _clock(words: Words, save: Save, *, is_optional: bool) -> Editor:
    """Where the time may be left out, midnight stands for that."""
    box = _without_arrows(QTimeEdit())
    box.setDisplayFormat("HH:mm")
    if is_optional:
        words.bind(box.setSpecialValueText, "settings.automatic")

    def read() -> str | None:
        is_left_out = is_optional and box.time() == box.minimumTime()
        return None if is_left_out else box.time().toString("HH:mm:ss")

    def write(text: str | None) -> None:
        box.setTime(QTime.fromString(text or "00:00", Qt.DateFormat.ISODate))

    return _typed_in(box, read, write, save)


def _text(save: Save) -> Editor:
    edit = QLineEdit()
    edit.setFixedWidth(_WIDE)
    return _typed_in(
        edit, lambda: edit.text().strip() or None, lambda text: edit.setText(text or ""), save
    )


def _typed_in(
    box: QAbstractSpinBox | QLineEdit,
    read: Callable[[], Any],
    write: Callable[[Any], None],
    save: Save,
) -> Editor:
    """Merely leaving it saves nothing, since it may show the stored value rounded."""
    shown = read()

    def show(value: Any) -> None:
        nonlocal shown
        write(value)
        shown = read()

    def finish() -> None:
        nonlocal shown
        if read() != shown:
            shown = read()
            save(shown)

    box.editingFinished.connect(finish)
    return Editor(box, show)


def _folder(words: Words, save: Save) -> Editor:
    text, group = _text(save), QWidget()

    def browse() -> None:
        pick_folder(group, group.accessibleName(), save)

    group.setLayout(row(text.widget, button(words, "settings.browse", browse)))
    group.setFocusProxy(text.widget)
    return Editor(group, text.show)


def _folders(words: Words, save: Save) -> Editor:
    listing, group = QListWidget(), QWidget()
    listing.setFixedSize(_WIDE, _LIST_HEIGHT)

    def listed() -> list[str]:
        return [listing.item(place).text() for place in range(listing.count())]

    def add() -> None:
        pick_folder(group, group.accessibleName(), lambda new: save(sorted({*listed(), new})))

    def remove() -> None:
        save([folder for place, folder in enumerate(listed()) if place != listing.currentRow()])

    def show(folders: list[str]) -> None:
        if folders != listed():
            listing.clear()
            listing.addItems(folders)

    buttons = button(words, "settings.add", add), button(words, "settings.remove", remove)
    group.setLayout(row(listing, column(*buttons, STRETCH)))
    group.setFocusProxy(listing)
    return Editor(group, show)


def _without_arrows(box: Spin) -> Spin:
    box.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
    _settle(box, _NARROW)
    return box


def _settle(control: QWidget, width: int) -> None:
    control.setFixedWidth(width)
    control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    control.installEventFilter(_WheelGuard(control))


def _named(values: tuple[Any, ...], key: str, words: Words) -> dict[Any, str]:
    return {value: words.say_or(f"{key}.{value}", str(value)) for value in values}


def _bare(kind: Any) -> Any:
    """Without its validators, and without None."""
    if get_origin(kind) in (Annotated, Union, UnionType):
        return _bare(next(each for each in get_args(kind) if each is not NoneType))
    return kind
