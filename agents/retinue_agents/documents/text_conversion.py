"""Turning HTML, docx and PDF into Markdown.

It runs in a worker, under caps: a small file can make a parser crash, or use up all the memory.
"""

import sys
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from retinue_agents.documents.caps import cap_this_process
from retinue_agents.documents.text_pdf import page_text

MOST_FILE_BYTES = 200 * 2**20
MOST_TEXT = 20 * 2**20
_MOST_PAGES = 10_000
_MOST_TAGS = 1_000_000
_MOST_MARKUP_BYTES = 64 * 2**20  # of a docx, unpacked
_MOST_CALLS = 10_000  # three for each level of nesting; an old page may never close its <font>s
_LONG_LIST = 500
_UNSEEN = ("script", "style", "noscript", "template", "svg", "nav", "img")


class FaultError(Exception):
    """Why a file cannot be read. Its argument is the key of a phrase."""


def check_size(size: int, most: int) -> None:
    if size > most:
        raise FaultError("too_large")


class Converter:
    """The worker's service."""

    def __init__(self) -> None:
        sys.setrecursionlimit(_MOST_CALLS)

    def convert(self, path: Path, suffix: str) -> str | FaultError:
        """A fault is returned, since an exception would reach the caller only as a message."""
        cap_this_process()
        try:
            text = CONVERSIONS[suffix](path)
            check_size(len(text), MOST_TEXT)
        except FaultError as fault:
            return fault
        except (RecursionError, MemoryError):
            return FaultError("too_intricate")
        except Exception:  # noqa: BLE001  # each parser has errors of its own
            return FaultError("damaged")
        return text


def _html(path: Path) -> str:
    from bs4 import UnicodeDammit

    content = path.read_bytes()
    _check_tags(content.count(b"<"))
    return _markdown(UnicodeDammit(content, ["utf-8"], is_html=True).unicode_markup or "")


def _docx(path: Path) -> str:
    import mammoth

    with zipfile.ZipFile(path) as archive:
        parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
        if sum(part.file_size for part in parts) > _MOST_MARKUP_BYTES:
            raise FaultError("too_intricate")
        _check_tags(sum(archive.read(part).count(b"<") for part in parts))
    with path.open("rb") as file:
        return _markdown(mammoth.convert_to_html(file, convert_image=lambda image: []).value)


def _check_tags(count: int) -> None:
    if count > _MOST_TAGS:
        raise FaultError("too_intricate")


def _markdown(html: str) -> str:
    from bs4 import BeautifulSoup
    from markdownify import MarkdownConverter

    page = BeautifulSoup(html, "lxml")  # Python's own parser needs every end tag
    for unseen in page(_UNSEEN):
        unseen.extract()
    for numbered in page("ol"):
        _number_if_long(numbered)
    title = page.title.extract().get_text(strip=True) if page.title else ""
    converter = MarkdownConverter(heading_style="atx", bullets="-", table_infer_header=True)
    body = str(converter.convert_soup(page)).strip()
    return f"# {title}\n\n{body}\n" if title and body and not page.h1 else f"{body}\n"


def _number_if_long(numbered: Any) -> None:
    """markdownify numbers an item by counting all that precede it, which takes quadratic time."""
    if len(items := numbered("li", recursive=False)) > _LONG_LIST:
        numbered.name, start = "ul", numbered.get("start", "")
        for number, item in enumerate(items, int(start) if start.isdecimal() else 1):
            item.insert(0, f"{number}. ")


def _pdf(path: Path) -> str:
    import pypdfium2

    try:
        document = pypdfium2.PdfDocument(path)
    except pypdfium2.PdfiumError as error:
        raise FaultError("locked" if "password" in str(error) else "damaged") from error
    pages, size = [], 0
    with document:
        check_size(len(document), _MOST_PAGES)
        for page in document:
            pages.append(page_text(page.get_textpage().get_text_range()))
            page.close()
            check_size(size := size + len(pages[-1]), MOST_TEXT)
    if not size:
        raise FaultError("scanned")
    return "\n\n".join(pages)


CONVERSIONS: dict[str, Callable[[Path], str]] = {
    **dict.fromkeys((".html", ".htm", ".xhtml"), _html),
    ".docx": _docx,
    ".pdf": _pdf,
}
