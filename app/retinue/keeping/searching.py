"""Finding what holds some words, or some files' content: in rows, files and backups."""

import html
import json
import re
import sqlite3
import tempfile
import zipfile
import zlib
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from retinue.errors import RetinueError
from retinue.storage.backups import DATABASE
from retinue.storage.journal import columns_of, tables_of
from retinue_agents.documents.text import UnreadableError, read_document, text_of
from retinue_agents.documents.text_outline import shortened
from retinue_agents.documents.text_shelf import BIN

_LINE_LENGTH = 100
_BYTES_BEYOND_CHANCE = 6  # any photo holds a shorter word somewhere
_LETTER = "[a-zà-öø-ž]"
_ESCAPED_BLANK = r"\\[nrt]"
_WORD_START = rf"(?:(?<!{_LETTER})|(?<={_ESCAPED_BLANK})|(?<=\\u[0-9a-f]{{4}}))"
_GAP = rf"(?:\s|{_ESCAPED_BLANK})+"


@dataclass(frozen=True)
class Unwanted:
    """Everything that holds `words`, or else these files."""

    words: str = ""
    files: Sequence[Path] = ()

    def __post_init__(self) -> None:
        if not self.files and len(self.words.strip()) < 2:
            raise RetinueError("Give at least two characters of what is to be erased.")

    @cached_property
    def contents(self) -> set[bytes]:
        return {path.read_bytes() for path in self.files if path.exists()} - {b""}

    @cached_property
    def places(self) -> set[Path]:
        """The files, and where those in a bin used to be."""
        return {*self.files, *(Path(*(p for p in f.parts if p != BIN)) for f in self.files)}

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        words = " ".join(self.words.split())
        quoted = (json.dumps(words, ensure_ascii=plain)[1:-1] for plain in (True, False))
        spellings = {each.casefold() for each in (words, html.escape(words), *quoted)}
        either = "|".join(_GAP.join(map(re.escape, each.split())) for each in spellings)
        start = _WORD_START if re.match(_LETTER, words.casefold()) else ""
        end = f"(?!{_LETTER})" if re.match(_LETTER, words[-1].casefold()) else ""
        return re.compile(f"{start}(?:{either}){end}")

    def is_in(self, value: object) -> bool:
        """In any case, and also as JSON and HTML write it, but not within a longer word."""
        if isinstance(value, bytes):
            return value in self.contents or any(map(self.is_in, self._texts(value)))
        return bool(
            self.words and isinstance(value, str) and self._pattern.search(value.casefold())
        )

    def is_in_file(self, path: Path) -> bool:
        if path.suffix.lower() in (".pdf", ".docx"):  # their text is compressed
            with suppress(UnreadableError):
                if self.is_in(read_document(path, "en")):
                    return True
        return self.is_in(path.stem) or self.is_in(path.read_bytes())

    def _texts(self, content: bytes) -> Iterator[str]:
        is_text = b"\0" not in content or content.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
        if is_text or len(self.words.encode()) >= _BYTES_BEYOND_CHANCE:
            yield content.decode(errors="replace")
        if is_text and self.words and not content.isascii():
            yield text_of(content)


class Record(NamedTuple):
    table: str
    rowid: int
    line: str


def records_with(
    unwanted: Unwanted, connection: sqlite3.Connection, tables: Sequence[str]
) -> Iterator[Record]:
    for table in tables:
        # Ids are random, and would match a short word by chance.
        names = [f'"{n}"' for n in columns_of(connection, table) if n.rpartition("_")[2] != "id"]
        for rowid, *values in connection.execute(
            f'SELECT {", ".join(["rowid", *names])} FROM "{table}"'
        ):
            if found := [str(value) for value in values if unwanted.is_in(value)]:
                yield Record(table, rowid, shortened(found[0], _LINE_LENGTH))


def backup_holds(unwanted: Unwanted, backup: Path, home: Path) -> bool:
    """One that cannot be read is taken to hold it, since nothing shows that it does not."""
    if backup.suffix != ".zip":  # a damaged database that was kept
        return not unwanted.words or unwanted.is_in(backup.read_bytes())
    places = {p.relative_to(home).as_posix() for p in unwanted.places if p.is_relative_to(home)}
    try:
        with zipfile.ZipFile(backup) as archive:
            for name in archive.namelist():
                place = name.partition("/")[2]
                if name == DATABASE:
                    if unwanted.words and _database_holds(unwanted, archive, backup.parent):
                        return True
                elif place and (
                    place in places
                    or any(map(unwanted.is_in, (Path(place).stem, archive.read(name))))
                ):
                    return True
    except (zipfile.BadZipFile, zlib.error, sqlite3.DatabaseError):
        return True
    return False


def _database_holds(unwanted: Unwanted, archive: zipfile.ZipFile, scratch: Path) -> bool:
    with (
        tempfile.TemporaryDirectory(dir=scratch, prefix=".") as folder,
        closing(sqlite3.connect(archive.extract(DATABASE, folder))) as connection,
    ):
        tables = [table for table in tables_of(connection) if table != "hub_schema"]
        return any(records_with(unwanted, connection, tables))
