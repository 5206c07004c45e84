"""A document as PDF, set by Typst in the system's fonts. It needs no display."""

import json
import re
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from retinue_agents.documents.charts import ON_PAPER, svg
from retinue_agents.documents.markdown import Document, words_of
from retinue_agents.language.text import HAN

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_LATIN_FONTS = ("Segoe UI", "Helvetica Neue", "Noto Sans", "Liberation Sans", "DejaVu Sans")
_CHINESE_FONTS = (
    *("Microsoft YaHei", "PingFang SC", "Hiragino Sans GB"),
    *("Noto Sans CJK SC", "Source Han Sans SC", "WenQuanYi Micro Hei"),
)
_HAN_CHARACTER = re.compile(f"[{HAN}]")


class NoChineseFontError(Exception):
    """The page would show empty boxes."""


def as_pdf(document: Document) -> bytes:
    import typst

    installed = typst.Fonts()
    labels = "".join(point.label for chart in document.charts.values() for point in chart.points)
    if han := _HAN_CHARACTER.search(document.markdown + labels):
        try:  # Only an archival PDF refuses a letter that no font has.
            typst.compile(han[0].encode(), font_paths=installed, pdf_standards="a-2b")
        except typst.TypstError as error:
            raise NoChineseFontError from error
    # A Chinese font has Latin letters to match, and punctuation of the right width.
    chinese = document.language == "zh"
    fonts = _CHINESE_FONTS + _LATIN_FONTS if chinese else _LATIN_FONTS + _CHINESE_FONTS
    source = {
        "title": document.title,
        "language": document.language,
        "fonts": fonts,
        "colours": asdict(ON_PAPER),
        "tree": _as_json(document.tree, document, ", ".join(f"'{font}'" for font in fonts)),
    }
    page = Path(__file__).with_name("page.typ").read_bytes()
    return typst.compile(page, font_paths=installed, sys_inputs={"document": json.dumps(source)})


def _as_json(node: "SyntaxTreeNode", document: Document, font: str) -> dict[str, Any]:
    children = node.children
    extra: dict[str, Any] = {}
    match node.type:
        case "heading":
            extra = {"level": int(node.tag[1])}
        case "ordered_list":
            extra = {"start": node.attrs.get("start", 1)}
        case "link":
            extra = {"href": node.attrs["href"]}
        case "image" if chart := document.charts.get(str(node.attrs["src"])):
            extra = {"type": "chart", "svg": svg(chart, font=font), "text": words_of(node)}
        case "table":
            rows = [row for part in children for row in part.children]
            styles = (str(cell.attrs.get("style", "left")) for cell in rows[0].children)
            extra = {"aligns": [style.removeprefix("text-align:") for style in styles]}
            children = [cell for row in rows for cell in row.children]
    return {
        "type": node.type,
        "text": "" if children or node.is_root else node.content,
        "children": [_as_json(child, document, font) for child in children],
    } | extra
