"""Reading a document as Markdown: Markdown, plain text, PDF, docx or HTML."""

import re
import threading
import unicodedata
import warnings
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from retinue_agents.kit import RefusalError
from retinue_agents.kit.phrases import Phrases
from retinue_agents.language.text import HAN, Language

PHRASES = Phrases(Path(__file__).with_name("text_phrases.yaml"))

_MOST_MEGABYTES = 200
_MOST_TEXT_MEGABYTES = 20
_MOST_PAGES = 10_000
_MOST_TAGS = 2_000_000
_FULL_LINE = 0.8  # of the page's longest

_PDFIUM = threading.Lock()  # it is not thread-safe
# A PDF's font may draw "fi" as one letter, and a Han character as the radical that looks like it.
_LOOKALIKES = re.compile("[\u2e80-\u2fdf\uf900-\ufb06]")
# Unicode does not normalise these radicals.
_RADICALS = str.maketrans(
    "⺠⻁⻄⻅⻆⻉⻋⻑⻒⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻫⻬⻭⻮⻯⻰⻲",
    "民虎西见角贝车長镸长门青韦页风飞食马骨鬼鱼鸟卤麦黄斉齐歯齿竜龙亀",
)
_ENDS_SENTENCE = re.compile(r"[.!?:。！？：]\s*$")
_WIDE = re.compile(f"[{HAN}，、；（）]")


class UnreadableError(RefusalError):
    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(f"{path.name}: {reason}")
        self.reason = reason


class _FaultError(Exception):
    """Its argument is the key of a phrase."""


def read_document(path: Path, language: Language, *, as_suffix: str | None = None) -> str:
    """Raises `UnreadableError`, with the cause in that language."""
    try:
        return _read(path, as_suffix or path.suffix)
    except _FaultError as fault:
        reason = PHRASES.say(language, str(fault))
    except RecursionError:
        reason = PHRASES.say(language, "too_intricate")
    except OSError as error:
        reason = error.strerror or PHRASES.say(language, "damaged")
    except Exception:  # noqa: BLE001  # each parser has errors of its own
        reason = PHRASES.say(language, "damaged")
    raise UnreadableError(path, reason)


def _read(path: Path, suffix: str) -> str:
    if not path.is_file():
        raise _FaultError("folder" if path.is_dir() else "missing")
    if (reader := _READERS.get(suffix.lower())) is None:
        raise _FaultError("unknown_kind")
    _within(_MOST_MEGABYTES, path.stat().st_size)
    text = reader(path)
    _within(_MOST_TEXT_MEGABYTES, len(text))
    if "\0" in text:
        raise _FaultError("not_text")
    if not text.strip():
        raise _FaultError("scanned" if reader is _pdf else "empty")
    return text


def _within(megabytes: int, size: int) -> None:
    if size > megabytes * 2**20:
        raise _FaultError("too_large")


def text_of(content: bytes, *, is_html: bool = False) -> str:
    """In any encoding. UTF-8 stays as it is, with its byte order mark, and can be written back."""
    with suppress(UnicodeDecodeError):
        return content.decode()
    from bs4 import UnicodeDammit

    return UnicodeDammit(content, is_html=is_html).unicode_markup or ""


def _text(path: Path, *, is_html: bool = False) -> str:
    _within(_MOST_TEXT_MEGABYTES, path.stat().st_size)
    text = text_of(path.read_bytes(), is_html=is_html)
    return re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))


def _html(path: Path) -> str:
    html = _text(path, is_html=True)
    _check_tags(html.count("<"))
    return _markdown(html)


def _check_tags(count: int) -> None:
    """It is the tags that cost time and memory: about a second and 30 MB for 40,000."""
    if count > _MOST_TAGS:
        raise _FaultError("too_intricate")


def _docx(path: Path) -> str:
    import mammoth

    with zipfile.ZipFile(path) as archive:
        parts = [part for part in archive.infolist() if "/media/" not in part.filename]
        _within(_MOST_MEGABYTES, sum(part.file_size for part in parts))
        _check_tags(sum(archive.read(p).count(b"<") for p in parts if p.filename.endswith(".xml")))
    with path.open("rb") as file:
        return _markdown(mammoth.convert_to_html(file, convert_image=lambda image: []).value)


def _markdown(html: str) -> str:
    from bs4 import BeautifulSoup
    from markdownify import MarkdownConverter

    with warnings.catch_warnings(action="ignore"):  # of a page that looks like XML, or a link
        page = BeautifulSoup(html, "lxml")  # Python's own parser needs every end tag
    for unseen in page(["script", "style", "noscript", "template", "svg", "nav", "img"]):
        unseen.extract()
    title = page.title.extract().get_text(strip=True) if page.title else ""
    converter = MarkdownConverter(heading_style="atx", bullets="-", table_infer_header=True)
    body = str(converter.convert_soup(page)).strip()
    return f"# {title}\n\n{body}\n" if title and body and not page.h1 else f"{body}\n"


def _pdf(path: Path) -> str:
    import pypdfium2

    with _PDFIUM:
        try:
            document = pypdfium2.PdfDocument(path)
        except pypdfium2.PdfiumError as error:
            raise _FaultError("locked" if "password" in str(error) else "damaged") from error
        with document:
            if len(document) > _MOST_PAGES:
                raise _FaultError("too_large")
            pages = []
            for page in document:
                pages.append(_unwrapped(_as_meant(page.get_textpage().get_text_range())))
                page.close()
    return "\n\n".join(pages)


def _as_meant(text: str) -> str:
    return _LOOKALIKES.sub(lambda m: unicodedata.normalize("NFKC", m[0]).translate(_RADICALS), text)


def _unwrapped(page: str) -> str:
    """A line that fills the page's width goes on in the next, even within a Chinese word."""
    lines = [line.strip() for line in re.sub("[\0\x02\ufffe]", "", page).splitlines()]
    full = _FULL_LINE * max((len(line.encode()) for line in lines), default=0)
    text = ""
    for line in lines:
        if len(line.encode()) < max(full, 40) or _ENDS_SENTENCE.search(line):
            text += f"{line}\n"
        else:
            text += line if _WIDE.match(line[-1]) else f"{line} "
    return text.strip()


_READERS: dict[str, Callable[[Path], str]] = {
    **dict.fromkeys((".md", ".markdown", ".txt", ".text"), _text),
    **dict.fromkeys((".html", ".htm", ".xhtml"), _html),
    ".docx": _docx,
    ".pdf": _pdf,
}
DOCUMENT_PATTERNS = " ".join(f"*{suffix}" for suffix in _READERS)
