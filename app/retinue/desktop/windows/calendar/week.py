"""A week: its days above, and its hours beneath."""

from collections.abc import Callable, Iterator
from datetime import datetime, time, timedelta

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QShowEvent
from PySide6.QtWidgets import QFrame, QScrollArea

from retinue.desktop.theme import ACCENT, MUTED, SMALL, TINY, Tone
from retinue.desktop.widgets import column
from retinue.desktop.windows.calendar.grid import WEEK, Block, Grid
from retinue.desktop.windows.calendar.month import MonthGrid
from retinue.desktop.windows.calendar.sheet import Day, Sheet, has_hours
from retinue.desktop.words import Words
from retinue_agents.calendar.busy import stretch_of
from retinue_agents.calendar.moments import wall_of
from retinue_agents.calendar.schedule import Occurrence

_GUTTER, _HOUR_HEIGHT = 46, 42
_HOUR, _SHORTEST = timedelta(hours=1), 0.5
_FIRST_HOUR_SHOWN = 7.7
_MOST_ABOVE = 3


class DayStrip(MonthGrid):
    left = _GUTTER

    def entries_of(self, day: Day) -> list[Occurrence]:
        return [each for each in day.entries if not has_hours(each)]

    def show_sheet(self, sheet: Sheet) -> None:
        lines = min(max(len(self.entries_of(day)) for day in sheet.days), _MOST_ABOVE)
        self.setFixedHeight(self.line * (2 + lines) + TINY + SMALL)
        super().show_sheet(sheet)


class HourGrid(Grid):
    row_step = timedelta(minutes=15)

    def __init__(self, words: Words, now: Callable[[], datetime]) -> None:
        super().__init__(words)
        self._now = now
        self.setFixedHeight(24 * _HOUR_HEIGHT)

    @property
    def _day_width(self) -> float:
        return (self.width() - _GUTTER) / WEEK

    def lay_out(self, sheet: Sheet) -> Iterator[Block]:
        for place, day in enumerate(sheet.days):
            for cluster in _clusters(day):
                width = (self._day_width - TINY) / (max(lane for *_, lane in cluster) + 1)
                for each, start, end, lane in cluster:
                    x = _GUTTER + place * self._day_width + lane * width + 2
                    height = (end - start) * _HOUR_HEIGHT - 2
                    rect = QRectF(x, start * _HOUR_HEIGHT + 1, width - 1, height)
                    yield Block(rect, each, each.title)

    def paint_ground(self, painter: QPainter, sheet: Sheet) -> None:
        for place, day in enumerate(sheet.days):
            lane = QRectF(_GUTTER + place * self._day_width, 0, self._day_width, self.height())
            if not day.is_workday:
                painter.fillRect(lane, self.colour(Tone.Window, 0.6))
            painter.setPen(self.colour(Tone.Mid))
            painter.drawLine(lane.topLeft(), lane.bottomLeft())
            if day.date == sheet.today:
                y = (wall_of(self._now()) - wall_of(day.date)) / _HOUR * _HOUR_HEIGHT
                painter.setPen(QPen(self.colour(ACCENT), 2))
                painter.drawLine(QPointF(lane.left(), y), QPointF(lane.right(), y))
        for hour in range(1, 24):
            y = hour * _HOUR_HEIGHT
            painter.setPen(self.colour(Tone.Mid, 0.6))
            painter.drawLine(_GUTTER, y, self.width(), y)
            painter.setPen(self.colour(MUTED))
            beside = QRectF(0, y - _HOUR_HEIGHT / 2, _GUTTER, _HOUR_HEIGHT)
            painter.drawText(beside, Qt.AlignmentFlag.AlignCenter, f"{hour:02}:00")

    def moment_at(self, point: QPointF, sheet: Sheet) -> datetime:
        hour, half = divmod(min(max(int(point.y() * 2 // _HOUR_HEIGHT), 0), 47), 2)
        return datetime.combine(sheet.days[self._column_at(point)].date, time(hour, 30 * half))

    def snapped(self, start: QPointF, end: QPointF, sheet: Sheet) -> tuple[timedelta, QPointF]:
        days = self._column_at(end) - self._column_at(start)
        step = _HOUR_HEIGHT * (self.row_step / _HOUR)
        steps = round((min(max(end.y(), 0), self.height()) - start.y()) / step)
        offset = QPointF(days * self._day_width, steps * step)
        return timedelta(days=days) + steps * self.row_step, offset

    def _column_at(self, point: QPointF) -> int:
        return min(max(int((point.x() - _GUTTER) // self._day_width), 0), WEEK - 1)


def _clusters(day: Day) -> Iterator[list[tuple[Occurrence, float, float, int]]]:
    """Runs of entries that overlap, each with its hours and its lane."""
    cluster: list[tuple[Occurrence, float, float, int]] = []
    lane_ends: list[float] = []
    midnight = wall_of(day.date)
    for each in filter(has_hours, day.entries):
        taken = stretch_of(each)
        until = wall_of(each.end or (taken.end if taken else each.begins))
        start = min(max((each.begins - midnight) / _HOUR, 0), 24 - _SHORTEST)
        end = min(max((until - midnight) / _HOUR, start + _SHORTEST), 24)
        if cluster and start >= max(lane_ends):
            yield cluster
            cluster, lane_ends = [], []
        lane = next((n for n, ends in enumerate(lane_ends) if ends <= start), len(lane_ends))
        lane_ends[lane : lane + 1] = [end]
        cluster.append((each, start, end, lane))
    if cluster:
        yield cluster


class WeekPage(QFrame):
    def __init__(self, words: Words, now: Callable[[], datetime]) -> None:
        super().__init__()
        self.setObjectName("card")
        self.strip, self.hours = DayStrip(words), HourGrid(words, now)
        words.bind(self.strip.setAccessibleName, "calendar.all_day")
        words.bind(self.hours.setAccessibleName, "calendar.week")
        self._scroller = QScrollArea(widgetResizable=True)
        self._scroller.setObjectName("hours")
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._scroller.setWidget(self.hours)
        self._is_scrolled = False
        above = column(self.strip)
        above.setContentsMargins(0, 0, SMALL, 0)  # as wide as the hours, beside their scroll bar
        self.setLayout(column(above, self._scroller, margin=1, spacing=0))
        self.hours.chose.connect(self._scroll_to)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self._is_scrolled:
            self._is_scrolled = True
            self._scroller.verticalScrollBar().setValue(int(_FIRST_HOUR_SHOWN * _HOUR_HEIGHT))

    def _scroll_to(self, rect: QRectF) -> None:
        self._scroller.ensureVisible(0, int(rect.top()), 0, _HOUR_HEIGHT)
