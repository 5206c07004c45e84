"""A Markdown text's title and tags, as Obsidian and its like write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

import yaml

from retinue_agents.language.text import HAN, fold

_TITLE_LENGTH = 60
_PRIVATE_TAGS = {"private", "personal", "secret", "私密", "私人", "隐私", "个人", "保密"}

_FRONT_MATTER = re.compile(r"---[ \t]*\r?\n(.{0,20000}?\n)??---[ \t]*(?:\r?\n|\Z)", re.DOTALL)
_CODE = re.compile(r"^```.*?(?:^```|\Z)|`[^`\n]+`", re.DOTALL | re.MULTILINE)
# Chinese puts no space before a tag. A number alone, as in "room #12", is none.
_TAG = re.compile(rf"(?<![^\s{HAN}，。；：！？、,;])[#＃](?!\d+(?![\w/-]))(\w[\w/-]*)")


class Outline(NamedTuple):
    title: str
    tags: list[str]
    expires: date | None


def shortened(text: str, length: int) -> str:
    """On one line."""
    line = " ".join(text[: length * 20].split())
    return line if len(line) <= length else f"{line[: length - 1].rstrip()}…"


def outline_of(text: str, name: str = "") -> Outline:
    """The title is the one in the front matter, or else the first line, or else `name`."""
    fields, body = split_front_matter(text)
    tags = _listed(fields.get("tags") or fields.get("tag")) + _TAG.findall(_CODE.sub(" ", body))
    if fields.get("private") in ("true", "True", "yes"):
        tags.append("private")
    first_line = re.sub(r"^#+\s+", "", body.strip().partition("\n")[0])
    title = _string(fields.get("title")) or _TAG.sub("", first_line).strip()
    tags = list(dict.fromkeys(map(plain_tag, tags)))
    return Outline(
        shortened(title or name or first_line, _TITLE_LENGTH), tags, _day(fields.get("expires"))
    )


def split_front_matter(text: str) -> tuple[dict[str, Any], str]:
    """Its fields, with every value left as text, and the rest of the text."""
    text = text.removeprefix("\ufeff")
    if found := _FRONT_MATTER.match(text):
        with suppress(yaml.YAMLError, RecursionError, ValueError, OverflowError):
            if isinstance(fields := yaml.load(found[1] or "{}", yaml.BaseLoader), dict):
                return fields, text[found.end() :]
    return {}, text


def split_tags(query: str) -> tuple[str, list[str]]:
    """A query without its #tags, and those."""
    return " ".join(_TAG.sub(" ", query).split()), [plain_tag(t) for t in _TAG.findall(query)]


def plain_tag(tag: str) -> str:
    return fold(tag).strip().lstrip("#")


def is_private(tags: Iterable[str]) -> bool:
    return any(_PRIVATE_TAGS.intersection(tag.split("/")) for tag in tags)


def _listed(value: object) -> list[str]:
    items = value if isinstance(value, list) else [value]
    return [tag for item in items for tag in re.findall(r"[^\s,，#]+", _string(item))]


def _string(value: object) -> str:
    """Exporters spell an emoji as two escapes, which YAML leaves as two invalid halves."""
    text = value if isinstance(value, str) else ""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _day(value: object) -> date | None:
    try:
        return date.fromisoformat(_string(value)[:10])
    except ValueError:
        return None
