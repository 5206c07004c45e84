"""Filling the templates, in a sandbox where every value is text unless code made it markup."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from traceback import extract_tb
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.exceptions import SecurityError, TemplateError
from jinja2.runtime import Context as TemplateContext
from jinja2.runtime import Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment

from retinue_agents.documents.charts import Chart
from retinue_agents.documents.markdown import plain
from retinue_agents.kit import Context
from retinue_agents.report.figures import Figure
from retinue_agents.report.marks import marked
from retinue_agents.report.store import BUILT_IN_TEMPLATES, MOST_CHARACTERS, TEMPLATES

_BLANK_LINES = re.compile(r"\n{3,}")


class TemplateFaultError(Exception):
    """The message names the file and the line."""


@dataclass(frozen=True)
class _Markup:
    """Not a `str`: whatever a template joins it to becomes plain text."""

    text: str

    def __str__(self) -> str:
        return self.text


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def call_binop(self, context: TemplateContext, operator: str, left: Any, right: Any) -> Any:
        if (
            operator == "**"
            or isinstance(left, str | list | tuple)
            or isinstance(right, str | list)
        ):
            raise SecurityError(f"{operator} is not available here")
        return super().call_binop(context, operator, left, right)

    def call(self, context: TemplateContext, called: Any, /, *args: Any, **kwargs: Any) -> Any:
        result = super().call(context, called, *args, **kwargs)
        return _Markup(result) if isinstance(called, Macro) else result


@dataclass
class Page:
    """A rendered report. Its figures are marked, and its charts have addresses in `assets`."""

    assets: str
    text: str = ""
    figures: list[Figure] = field(default_factory=list)
    charts: dict[str, Chart] = field(default_factory=dict)

    def write(self, value: object) -> str:
        match value:
            case _Markup():
                return value.text
            case Figure():
                self.figures.append(value)
                return marked(plain(value.text), len(self.figures) - 1)
            case Chart():
                address = f"{self.assets}/chart-{len(self.charts) + 1}.svg"
                self.charts[address] = value
                return f"![{plain(value.title)}]({address})"
        return "" if value is None else plain(str(value))


def render(
    template: str, values: Mapping[str, object], assets: str, context: Context, *, own: bool
) -> Page:
    """With `own`, the user's templates take the place of the built-in ones of the same name."""
    page = Page(assets)

    def say(key: str, **parts: object) -> _Markup:
        return _Markup(context.say(key, **{name: page.write(v) for name, v in parts.items()}))

    folders = [context.files.folder / TEMPLATES] * own + [BUILT_IN_TEMPLATES]
    sandbox = _Sandbox(
        loader=FileSystemLoader(folders, encoding="utf-8-sig"),
        undefined=StrictUndefined,
        finalize=page.write,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    sandbox.globals = {"say": say}
    try:
        for piece in sandbox.get_template(template).generate(values):
            page.text += piece
            if len(page.text) > MOST_CHARACTERS:
                raise SecurityError(f"a report holds at most {MOST_CHARACTERS:,} characters")
        if not page.text.strip():
            raise TemplateError("it writes nothing")
    except Exception as error:
        frames = [f for f in extract_tb(error.__traceback__) if f.filename.endswith(".jinja")]
        place = f"{Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else template
        raise TemplateFaultError(f"{place}: {error}") from error
    page.text = _BLANK_LINES.sub("\n\n", page.text).strip() + "\n"
    return page
