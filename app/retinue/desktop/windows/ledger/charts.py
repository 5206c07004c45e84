"""The page of charts."""

from datetime import date, timedelta
from decimal import Decimal
from typing import Literal

from dateutil.relativedelta import relativedelta
from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QScrollArea, QWidget

from retinue.desktop.theme import ACCENT, MEDIUM, MUTED, PLAIN, Tone
from retinue.desktop.widgets import STRETCH, Part, column, label, row
from retinue.desktop.windows.ledger.cards import BudgetBar, Json, card, money
from retinue.desktop.words import Words
from retinue_agents.documents.charts import Chart, Colours, Point, svg
from retinue_agents.language.time import Period

_MOST_DAYS = 62
_MOST_MONTHS = 60
_MOST_CATEGORIES = 12
_CHART_HEIGHT = 180
_RANKED_ROW = 26


class Drawing(QWidget):
    def __init__(self, chart: Chart) -> None:
        super().__init__()
        self.chart = chart
        is_ranked = chart.kind == "ranked"
        self.setFixedHeight(_RANKED_ROW * len(chart.points) if is_ranked else _CHART_HEIGHT)
        self.setAccessibleName(chart.title)
        self.setAccessibleDescription(
            ", ".join(f"{p.label} {p.text}" for p in chart.points if p.value)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = Colours(
            *(self.palette().color(t).name() for t in (ACCENT, PLAIN, MUTED, Tone.Mid))
        )
        drawing = svg(self.chart, colours, self.width(), self.height(), self.font().family())
        with QPainter(self) as painter:
            QSvgRenderer(QByteArray(drawing.encode())).render(painter, QRectF(self.rect()))


class Charts(QScrollArea):
    def __init__(self, words: Words) -> None:
        super().__init__(widgetResizable=True)
        self.setObjectName("ledger_charts")
        self._words = words
        self._shown: object = None
        words.bind(self.setAccessibleName, "ledger.page.charts")

    def show_summary(self, summary: Json, period: Period, budgets: list[Json], home: str) -> None:
        if self._shown == (state := (summary, period, self._words.language)):
            return
        self._shown, words = state, self._words
        cards: list[Part] = []
        if budgets:
            cards.append(
                card(column(*(BudgetBar().show_use(use, words) for use in budgets), spacing=MEDIUM))
            )
        for currency in sorted(summary["net"], key=lambda code: code != home):
            charts = (
                self._by_category(summary, currency),
                self._over_time(summary, period, currency),
            )
            pair = row(spacing=MEDIUM)
            for chart in charts:
                pair.addWidget(card(label("muted", chart.title), Drawing(chart)), 1)
            cards.append(pair)
        page = QWidget()
        parts = cards or [card(label("muted", words.say("ledger.no_spending")))]
        page.setLayout(column(*parts, STRETCH, spacing=MEDIUM))
        place = self.verticalScrollBar().value()
        self.setWidget(page)
        self.verticalScrollBar().setValue(place)

    def _chart(
        self,
        kind: Literal["bar", "ranked"],
        name: str,
        currency: str,
        sums: list[tuple[str, Decimal]],
    ) -> Chart:
        points = [
            Point(text, float(value), money(value, currency, self._words)) for text, value in sums
        ]
        return Chart(
            kind,
            points,
            f"{self._words.say(f'ledger.chart.{name}')} · {currency}",
            self._words.language,
        )

    def _by_category(self, summary: Json, currency: str) -> Chart:
        sums = [
            (r["label"], Decimal(r["amount"]))
            for r in summary["spending"]
            if r["currency"] == currency
        ]
        if rest := sums[_MOST_CATEGORIES:]:
            sums[_MOST_CATEGORIES:] = [("…", sum((amount for _, amount in rest), Decimal(0)))]
        return self._chart("ranked", "categories", currency, sums)

    def _over_time(self, summary: Json, period: Period, currency: str) -> Chart:
        length = (period.last - period.first).days + 1
        unit = "day" if length <= _MOST_DAYS else "month"
        flows = (flow for flow in summary[f"by_{unit}"] if flow["currency"] == currency)
        spent = {date.fromisoformat(flow["date"]): Decimal(flow["spent"]) for flow in flows}
        if unit == "day":
            days = [period.first + timedelta(days=n) for n in range(length)]
        else:
            apart = relativedelta(max(spent), min(spent))
            count = min(12 * apart.years + apart.months + 1, _MOST_MONTHS)
            days = [max(spent) - relativedelta(months=n) for n in reversed(range(count))]
        skeleton = "d" if unit == "day" else "MMM" if days[0].year == days[-1].year else "yM"
        sums = [(self._words.day(day, skeleton), spent.get(day, Decimal(0))) for day in days]
        return self._chart("bar", unit, currency, sums)
