"""A Markdown document with charts, from which every other format is made."""

import re
from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING

from retinue_agents.documents.charts import Chart, svg
from retinue_agents.language.text import HAN, Language

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

_MARKUP = re.compile(
    r"[\\`*_\[\]<>|~]|&(?=#?\w+;)|(?<!\S)#(?=#*(?!\S))|^[-+=](?=[-=]*(?!\S))"  # marks
    r"|(?<=\d)[.)](?!\S)"  # "1." would open a list
)
_CONTROLS = re.compile("[\x00-\x1f\x7f]")
_HAN_CHARACTER = re.compile(f"[{HAN}]")


def plain(text: str) -> str:
    """The user's words on one line, with nothing in them that Markdown would act on."""
    line = " ".join(_CONTROLS.sub(" ", text).split())

    def escaped(mark: re.Match[str]) -> str:
        harmless = mark[0] in ".)" and not line[: mark.start()].isdigit()
        return mark[0] if harmless else f"\\{mark[0]}"

    return _MARKUP.sub(escaped, line)


def verbatim(text: str) -> str:
    """A block that keeps its lines."""
    fence = "`" * (3 + text.count("`"))
    return f"{fence}\n{text}\n{fence}" if text else ""


def table(heads: Sequence[str], rows: Iterable[Sequence[str]], *, texts: int) -> str:
    """The first `texts` columns hold words, and the rest figures."""
    rule = ["---" if place < texts else "---:" for place in range(len(heads))]
    head, *body = (map(plain, row) for row in (heads, *rows))
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, rule, *body))


@cache
def _parser() -> "MarkdownIt":
    return parser()


def parser() -> "MarkdownIt":
    """CommonMark with tables. HTML in the source is text."""
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])


def words_of(node: "SyntaxTreeNode") -> str:
    if node.type in ("softbreak", "hardbreak"):
        return "\n"
    return "".join(map(words_of, node.children)) if node.children else node.content


@dataclass(frozen=True)
class Document:
    markdown: str
    language: Language
    charts: Mapping[str, Chart] = field(default_factory=dict)
    """By their address in `![title](address)`. No other image is ever loaded."""

    @property
    def tree(self) -> "SyntaxTreeNode":
        from markdown_it.tree import SyntaxTreeNode

        return SyntaxTreeNode(_parser().parse(self.markdown))

    @property
    def has_chinese(self) -> bool:
        return _HAN_CHARACTER.search(f"{self.markdown}{self.charts}") is not None

    @property
    def title(self) -> str:
        """The first line's words."""
        line = Document(self.markdown.lstrip().partition("\n")[0], self.language)
        return "".join(map(words_of, line.tree.children))


def as_markdown(document: Document) -> str:
    """One file, with the charts within it at its end."""
    markdown, ending = document.markdown.rstrip(), ""
    for number, (address, chart) in enumerate(document.charts.items(), 1):
        if f"]({address})" in markdown:
            markdown = markdown.replace(f"]({address})", f"][chart {number}]")
            drawing = b64encode(svg(chart).encode()).decode()
            ending += f"\n[chart {number}]: data:image/svg+xml;base64,{drawing}\n"
    return f"{markdown}\n{ending}"
