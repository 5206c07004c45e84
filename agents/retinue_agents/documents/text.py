"""Reading a document as Markdown: Markdown, plain text, PDF, docx or HTML."""

import atexit
import re
from contextlib import suppress
from pathlib import Path

from retinue_agents.documents.text_conversion import (
    CONVERSIONS,
    MOST_FILE_BYTES,
    MOST_TEXT,
    FaultError,
    check_size,
)
from retinue_agents.kit import RefusalError
from retinue_agents.kit.phrases import Phrases
from retinue_agents.language.text import Language
from retinue_models.worker import Worker, WorkerError

PHRASES = Phrases(Path(__file__).with_name("text_phrases.yaml"))

_PLAIN = (".md", ".markdown", ".txt", ".text")
DOCUMENT_PATTERNS = " ".join(f"*{suffix}" for suffix in (*_PLAIN, *CONVERSIONS))

_CONVERTER = Worker("retinue_agents.documents.text_conversion:Converter", idle_seconds=5)
atexit.register(_CONVERTER.close)


class UnreadableError(RefusalError):
    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(f"{path.name}: {reason}")
        self.reason = reason


def read_document(path: Path, language: Language, *, as_suffix: str | None = None) -> str:
    """Raises `UnreadableError`, with the cause in that language."""
    try:
        return _read(path, (as_suffix or path.suffix).lower())
    except FaultError as fault:
        reason = PHRASES.say(language, str(fault))
    except WorkerError:
        reason = PHRASES.say(language, "too_intricate")
    except OSError as error:
        reason = error.strerror or PHRASES.say(language, "damaged")
    raise UnreadableError(path, reason)


def _read(path: Path, suffix: str) -> str:
    if not path.is_file():
        raise FaultError("folder" if path.is_dir() else "missing")
    if suffix in _PLAIN:
        check_size(path.stat().st_size, MOST_TEXT)
        text = re.sub(r"\r\n?", "\n", text_of(path.read_bytes()).removeprefix("\ufeff"))
    elif suffix in CONVERSIONS:
        check_size(path.stat().st_size, MOST_FILE_BYTES)
        path.open("rb").close()  # for the system's own words, if it may not be read
        if isinstance(converted := _CONVERTER.call("convert", path.absolute(), suffix), FaultError):
            raise converted
        text = converted
    else:
        raise FaultError("unknown_kind")
    if "\0" in text:
        raise FaultError("not_text")
    if not text.strip():
        raise FaultError("empty")
    return text


def text_of(content: bytes) -> str:
    """In any encoding. UTF-8 stays as it is, with its byte order mark, and can be written back."""
    with suppress(UnicodeDecodeError):
        return content.decode()
    from bs4 import UnicodeDammit

    return UnicodeDammit(content).unicode_markup or ""
