"""Filling the report's Markdown template."""

import re
from functools import partial
from pathlib import Path

from babel.dates import format_skeleton

from retinue_agents.kit import Context
from retinue_agents.language.money import format_money

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&]")


def plain(text: str) -> str:
    """The user's words on one line, with nothing in them that Markdown would act on."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def render(context: Context, **values: object) -> str:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {
        "plain": plain,
        "money": partial(format_money, language=context.language),
        "day": partial(format_skeleton, "MMMEd", locale=context.language),
    }
    return templates.get_template("report.md.jinja").render(say=context.say, **values)
