"""A report as it will look. It loads nothing but its own charts, and follows no other link."""

import re
from html import escape

from PySide6.QtCore import QByteArray, QEvent, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QFontDatabase, QImage, QPainter, QResizeEvent, QTextDocument
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QTextBrowser

from retinue.desktop.theme import ACCENT, LARGE, MEDIUM, MUTED, PLAIN, SMALL, TINY, Tone
from retinue_agents.documents.charts import WIDTH, Colours, svg
from retinue_agents.documents.markdown import Document
from retinue_agents.documents.web import html_body
from retinue_agents.report.marks import FIGURE_ADDRESS

_ALIGNED_CELL = re.compile(r'<(t[dh]) style="text-align:(\w+)">')
_REDRAW_MS = 80
_NARROWEST_CHART = 240


class _SealedDocument(QTextDocument):
    def __init__(self, parent: QTextBrowser) -> None:
        super().__init__(parent)
        self.images: dict[str, QImage] = {}

    def loadResource(self, _kind: int, name: QUrl | str) -> QImage:  # noqa: N802
        """Never nothing: given that, Qt would go on to open the file by itself."""
        return self.images.get(QUrl(name).toString(), QImage(1, 1, QImage.Format.Format_Mono))


class Preview(QTextBrowser):
    figure_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self._report = Document("", "en")
        self._page = _SealedDocument(self)
        self._page.setDocumentMargin(LARGE)
        self.setDocument(self._page)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._redraw = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._redraw.timeout.connect(self._draw)
        self.anchorClicked.connect(self._follow)

    @property
    def lacks_chinese_font(self) -> bool:
        chinese = QFontDatabase.WritingSystem.SimplifiedChinese
        return self._report.has_chinese and not QFontDatabase.families(chinese)

    def show_report(self, report: Document, *, from_top: bool) -> None:
        self._report = report
        if from_top:
            self.verticalScrollBar().setValue(0)
        self._draw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._redraw.start()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._redraw.start()
        return super().event(event)

    def _draw(self) -> None:
        tones = (ACCENT, PLAIN, MUTED, Tone.Mid)
        colours = Colours(*(self.palette().color(tone).name() for tone in tones))
        place = self.verticalScrollBar().value()
        self._page.clear()
        self._page.images = {}
        self._page.setDefaultStyleSheet(_style(colours))
        body = html_body(self._report, lambda address: self._chart(address, colours))
        # Qt takes a table's width and a cell's side from attributes, or else drops the borders.
        body = _ALIGNED_CELL.sub(r'<\1 align="\2">', body).replace("<th>", '<th align="left">')
        self._page.setHtml(body.replace("<table>", '<table width="100%">'))
        self._page.size()  # lays it out, so that the scroll bar has its range
        self.verticalScrollBar().setValue(place)

    def _chart(self, address: str, colours: Colours) -> str:
        chart, ratio = self._report.charts[address], self.devicePixelRatioF()
        width = min(max(self.viewport().width() - 3 * LARGE, _NARROWEST_CHART), WIDTH)
        drawing = svg(chart, colours, width, font=self.font().family())
        renderer = QSvgRenderer(QByteArray(drawing.encode()))
        size = renderer.defaultSize()
        image = QImage(size * ratio, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            renderer.render(painter)
        name = f"chart-{len(self._page.images)}"
        self._page.images[name] = image
        shape = f'width="{size.width()}" height="{size.height()}"'
        return f'<img src="{name}" {shape} alt="{escape(chart.title)}">'

    def _follow(self, link: QUrl) -> None:
        number = link.toString().removeprefix(FIGURE_ADDRESS)
        if number.isdecimal() and len(number) < 9:
            self.figure_chosen.emit(int(number))


def _style(colours: Colours) -> str:
    return f"""
        h1 {{ font-size: x-large; margin: 0 0 {SMALL}px 0; }}
        h2 {{ font-size: large; margin: {LARGE + SMALL}px 0 {SMALL}px 0; }}
        h3 {{ font-size: medium; margin: {LARGE}px 0 {SMALL}px 0; }}
        p, ul, ol {{ margin: {SMALL}px 0; }}
        li {{ margin-bottom: {TINY}px; }}
        a {{ color: {colours.accent}; text-decoration: none; }}
        blockquote {{ margin: {SMALL}px {MEDIUM}px; }}
        table {{ border-collapse: collapse; margin: {SMALL}px 0; }}
        th, td {{ padding: {TINY}px; border-bottom: 1px solid {colours.line}; }}
        th {{ color: {colours.muted}; font-weight: normal; }}
    """
