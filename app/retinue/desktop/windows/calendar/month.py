"""Days as cells: a month, or the strip above a week's hours."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter

from retinue.desktop.theme import ACCENT, DANGER, MUTED, PLAIN, SMALL, TINY, Tone
from retinue.desktop.windows.calendar.grid import WEEK, Block, Grid
from retinue.desktop.windows.calendar.sheet import Day, Sheet, key_of
from retinue_agents.calendar.schedule import Occurrence

_ALIGN = Qt.AlignmentFlag
_SATURDAY = 5
_WIDE_CELL = 120


class MonthGrid(Grid):
    more_clicked = Signal(date)
    row_step = timedelta(weeks=1)
    left = 0
    """Room before the first column."""

    @property
    def line(self) -> int:
        return self.fontMetrics().height() + TINY

    def entries_of(self, day: Day) -> list[Occurrence]:
        return day.entries

    def lay_out(self, sheet: Sheet) -> Iterator[Block]:
        for place, day in enumerate(sheet.days):
            cell = self._cell(place, sheet)
            for number, each in enumerate(self._fitting(day, cell)):
                has_hour = isinstance(each.start, datetime) and each.start.date() == day.date
                hour = f"{each.start:%H:%M} " if has_hour and cell.width() > _WIDE_CELL else ""
                yield Block(self._line_in(cell, number), each, hour + each.title)

    def paint_ground(self, painter: QPainter, sheet: Sheet) -> None:
        month = sheet.days[len(sheet.days) // 2].date.month
        for place, day in enumerate(sheet.days):
            cell = self._cell(place, sheet)
            if place < WEEK:
                painter.setPen(self.colour(MUTED))
                heading = QRectF(cell.x(), 0, cell.width(), self.line + TINY)
                painter.drawText(heading, _ALIGN.AlignCenter, self.words.day(day.date, "E"))
            if not day.is_workday:
                painter.fillRect(cell, self.colour(Tone.Window, 0.6))
            painter.setPen(self.colour(Tone.Mid))
            painter.drawLine(cell.topLeft(), cell.topRight())
            if cell.x():
                painter.drawLine(cell.topLeft(), cell.bottomLeft())
            is_aside = len(sheet.days) > WEEK and day.date.month != month
            self._paint_date(
                painter, cell, day, is_today=day.date == sheet.today, is_aside=is_aside
            )

    def moment_at(self, point: QPointF, sheet: Sheet) -> date:
        return sheet.days[self._place_at(point, sheet)].date

    def snapped(self, start: QPointF, end: QPointF, sheet: Sheet) -> tuple[timedelta, QPointF]:
        old, new = self._place_at(start, sheet), self._place_at(end, sheet)
        offset = self._cell(new, sheet).topLeft() - self._cell(old, sheet).topLeft()
        return timedelta(days=new - old), offset

    def click_blank(self, point: QPointF, sheet: Sheet) -> None:
        place = self._place_at(point, sheet)
        day = sheet.days[place]
        if len(self._fitting(day, self._cell(place, sheet))) < len(self.entries_of(day)):
            self.more_clicked.emit(day.date)
        else:
            super().click_blank(point, sheet)

    def _paint_date(
        self, painter: QPainter, cell: QRectF, day: Day, *, is_today: bool, is_aside: bool
    ) -> None:
        top = QRectF(cell.x() + 2, cell.y() + 2, cell.width() - SMALL, self.line)
        number = QRectF(top.x(), top.y(), self.line + TINY, self.line - 1)
        if is_today:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.colour(ACCENT))
            painter.drawRoundedRect(number, SMALL, SMALL)
            painter.restore()
        painter.setPen(self.colour(Tone.Base if is_today else MUTED if is_aside else PLAIN))
        painter.drawText(number, _ALIGN.AlignCenter, str(day.date.day))
        painter.setPen(self.colour(MUTED))
        painter.drawText(top, _ALIGN.AlignRight | _ALIGN.AlignVCenter, day.lunar)
        shown = self._fitting(day, cell)
        if hidden := [each for each in self.entries_of(day) if each not in shown]:
            is_clashing = self.sheet and not self.sheet.clashing.isdisjoint(map(key_of, hidden))
            painter.setPen(self.colour(DANGER if is_clashing else MUTED))
            more = self._line_in(cell, len(shown)).adjusted(TINY, 0, 0, 0)
            painter.drawText(more, _ALIGN.AlignVCenter, f"+{len(hidden)}")
        if day.is_workday != (day.date.weekday() < _SATURDAY):
            painter.setPen(self.colour(ACCENT))
            mark = self.words.say("calendar.make_up" if day.is_workday else "calendar.day_off")
            painter.drawText(top.adjusted(number.width(), 0, 0, 0), _ALIGN.AlignVCenter, mark)

    def _fitting(self, day: Day, cell: QRectF) -> list[Occurrence]:
        """Where not all fit, the repeats give way: they are on the other days too."""
        entries, room = self.entries_of(day), int((cell.height() - 2) // self.line) - 1
        if len(entries) <= room:
            return entries
        kept = sorted(entries, key=lambda each: each.rrule is not None)[: max(room - 1, 0)]
        return sorted(kept, key=lambda each: each.begins)

    def _line_in(self, cell: QRectF, number: int) -> QRectF:
        top = cell.y() + 2 + self.line * (number + 1)
        return QRectF(cell.x() + 2, top, cell.width() - 3, self.line - 2)

    def _cell(self, place: int, sheet: Sheet) -> QRectF:
        top = self.line + TINY
        width = (self.width() - self.left) / WEEK
        height = (self.height() - top) / (len(sheet.days) // WEEK)
        row, column = divmod(place, WEEK)
        return QRectF(self.left + column * width, top + row * height, width, height)

    def _place_at(self, point: QPointF, sheet: Sheet) -> int:
        first = self._cell(0, sheet)
        column = min(max(int((point.x() - first.x()) // first.width()), 0), WEEK - 1)
        row = max(int((point.y() - first.y()) // first.height()), 0)
        return min(row, len(sheet.days) // WEEK - 1) * WEEK + column
