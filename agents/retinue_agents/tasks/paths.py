"""Finding the files and folders that a sentence names."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator

from retinue_agents.kit import Context
from retinue_agents.tasks.settings import TaskSettings

FullPath = Annotated[Path, AfterValidator(lambda path: path.expanduser().absolute())]

_LONGEST = 400
_QUOTED = re.compile(r"""["“「『]([^"”」』]+)["”」』]|(?<![a-zA-Z])['‘]([^'’]+)['’]""")
_OPENING = re.compile(r"(?<![\w/\\.:~])(?:~|\.\.?|[a-zA-Z]:)?[/\\](?=[^\s/])", re.ASCII)
_CLOSING = re.compile(
    r"$|[\s,;!?\"'”’」』)，。；：！？、）]|[.:](?!\S)|[里下中内这的和与并]|目录|文件夹"
)
_FILE_NAME = re.compile(
    r"[^\s\"'“”「」，。；：、,]+?\.[a-zA-Z][a-zA-Z0-9]{1,4}(?![\w./\\])", re.ASCII
)


def named_paths(text: str, context: Context) -> list[Path]:
    """Those that exist. A name may hold spaces, and Chinese may follow it with none."""
    found: list[Path] = []

    def take(quoted: re.Match[str]) -> str:
        path = _existing(quoted[1] or quoted[2], context)
        found.extend([path] if path else [])
        return " " if path else quoted[0]

    rest = _QUOTED.sub(take, text)
    while opening := _OPENING.search(rest):
        tail = rest[opening.start() :]
        end, path = next(_openings_of(tail, context), (len(tail.split()[0]), None))
        found += [path] if path else []
        rest = f"{rest[: opening.start()]} {tail[end:]}"
    for name in _FILE_NAME.findall(rest):
        # "分析销售.csv" has no space before the name.
        starts = (n for n in range(len(name)) if n == 0 or not name[n - 1].isascii())
        paths = (_existing(name[start:], context) for start in starts)
        found += [path for path in paths if path and path.is_file()][:1]
    return list(dict.fromkeys(found))


def _openings_of(tail: str, context: Context) -> Iterator[tuple[int, Path]]:
    """The longest first. The folder above a mistyped file does not count."""
    file_name = _FILE_NAME.match(tail)
    for end in range(min(len(tail), _LONGEST), max(file_name.end() - 1 if file_name else 0, 1), -1):
        ends_here = _CLOSING.match(tail, end) or (file_name and end == file_name.end())
        if ends_here and (path := _existing(tail[:end], context)):
            yield end, path


def _existing(name: str, context: Context) -> Path | None:
    # The running app does not know which folder a command was typed in.
    here = [] if context.reminders_ring else [Path.cwd()]
    given = Path(os.path.expanduser(name))  # noqa: PTH111 - this one takes "~draft" for a name
    folders = [*here, *TaskSettings.of(context.settings).folders]
    candidates = [given] if given.is_absolute() else [folder / given for folder in folders]
    # Path.exists raises for a name that is too long.
    found = (path for path in candidates if path.name and os.path.exists(path))  # noqa: PTH110
    return next(found, None) if name.strip(". ") else None
