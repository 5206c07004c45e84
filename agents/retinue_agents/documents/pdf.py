"""A document as PDF, set by Typst in the system's fonts. It needs no display."""

import json
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from retinue_agents.documents.charts import ON_PAPER, svg
from retinue_agents.documents.markdown import Document, words_of
from retinue_models.worker import Worker

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_LATIN_FONTS = ("Segoe UI", "Helvetica Neue", "Noto Sans", "Liberation Sans", "DejaVu Sans")
_CHINESE_FONTS = (
    *("Microsoft YaHei", "PingFang SC", "Hiragino Sans GB"),
    *("Noto Sans CJK SC", "Source Han Sans SC", "WenQuanYi Micro Hei"),
)


class NoChineseFontError(Exception):
    """The page would show empty boxes."""


class Typesetter:
    """Runs in a worker, since Typst would stay in the hub's memory for good."""

    def __init__(self) -> None:
        import typst

        self._typst = typst
        self._fonts = typst.Fonts()

    def can_set(self, letter: str) -> bool:
        try:  # Only an archival PDF refuses a letter that no font has.
            self._typst.compile(letter.encode(), font_paths=self._fonts, pdf_standards="a-2b")
        except self._typst.TypstError:
            return False
        return True

    def set(self, source: str) -> bytes:
        page = Path(__file__).with_name("page.typ").read_bytes()
        return self._typst.compile(page, font_paths=self._fonts, sys_inputs={"document": source})


def as_pdf(document: Document) -> bytes:
    with closing(Worker(f"{__name__}:Typesetter", idle_seconds=60)) as typesetter:
        if document.has_chinese and not typesetter.call("can_set", "报"):
            raise NoChineseFontError
        return bytes(typesetter.call("set", _source(document)))


def _source(document: Document) -> str:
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
    return json.dumps(source)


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
