"""A document as one HTML file that loads nothing and runs nothing."""

from collections.abc import Callable, Sequence
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

from retinue_agents.documents.charts import svg
from retinue_agents.documents.markdown import Document, parser

if TYPE_CHECKING:
    from markdown_it.token import Token

_PAGE = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
{body}</body>
</html>
"""


def html_body(document: Document, draw: Callable[[str], str]) -> str:
    """`draw` gives the HTML for a chart's address. Of any other image, only its words show."""

    def image(_renderer: object, tokens: Sequence["Token"], place: int, *_: object) -> str:
        address = str(tokens[place].attrs["src"])
        return draw(address) if address in document.charts else escape(tokens[place].content)

    markdown = parser()
    markdown.add_render_rule("image", image)
    return str(markdown.render(document.markdown))


def as_html(document: Document) -> str:
    return _PAGE.format(
        language=document.language,
        title=escape(document.title),
        style=Path(__file__).with_name("page.css").read_text("utf-8"),
        body=html_body(document, lambda address: svg(document.charts[address], font="inherit")),
    )
