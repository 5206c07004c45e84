"""A document as plain text, for pasting into a chat app."""

from collections.abc import Iterator
from textwrap import indent
from typing import TYPE_CHECKING

from retinue_agents.documents.markdown import Document, words_of
from retinue_agents.language.text import Language

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_SECTION = {"en": "▍{}", "zh": "【{}】"}
_COLON = {"en": ": ", "zh": "："}
_COMMA = {"en": ", ", "zh": "，"}


def as_text(document: Document) -> str:
    """Charts are left out, and each row of a table becomes a line."""
    lines: list[str] = []
    for block in _without_charts(document.tree.children):
        lines += [""] * (block.type == "heading") + list(_lines(block, document.language))
    return "\n".join(lines).strip() + "\n"


def _is_chart(block: "SyntaxTreeNode") -> bool:
    return block.type == "paragraph" and all(p.type == "image" for p in block.children[0].children)


def _without_charts(blocks: list["SyntaxTreeNode"]) -> list["SyntaxTreeNode"]:
    """Nor the subheadings that head nothing else."""
    kept = []
    over_chart, ends_section = False, True
    for block in reversed(blocks):
        if _is_chart(block):
            over_chart = True
            continue
        if not (block.tag == "h3" and over_chart and ends_section):
            kept.append(block)
        over_chart, ends_section = False, block.type == "heading"
    return kept[::-1]


def _lines(block: "SyntaxTreeNode", language: Language) -> Iterator[str]:
    match block.type:
        case "heading" if block.tag == "h2":
            yield _SECTION[language].format(words_of(block))
        case "bullet_list" | "ordered_list":
            for number, item in enumerate(block.children, int(block.attrs.get("start", 1))):
                text = "\n".join(line for part in item.children for line in _lines(part, language))
                mark = "•" if block.type == "bullet_list" else f"{number}."
                yield f"{mark} {indent(text, '  ').lstrip()}"
        case "table":
            rows = [row for part in block.children for row in part.children]
            names, *cells = ([words_of(cell) for cell in row.children] for row in rows)
            yield from (_row(names, row, language) for row in cells)
        case "blockquote":
            yield from (line for part in block.children for line in _lines(part, language))
        case _:
            yield words_of(block).rstrip()


def _row(names: list[str], cells: list[str], language: Language) -> str:
    named = (
        f"{name} {cell}".strip() for name, cell in zip(names[1:], cells[1:], strict=True) if cell
    )
    rest = cells[1] if len(cells) == 2 else _COMMA[language].join(named)
    return f"• {cells[0]}{_COLON[language]}{rest}" if rest else f"• {cells[0]}"
