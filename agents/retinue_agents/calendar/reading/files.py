"""Reading requests about calendar files."""

import re
from pathlib import Path

from sqlmodel import select

from retinue_agents.calendar.exporting import export_file, keep_exported
from retinue_agents.calendar.importing import (
    import_file,
    link_calendar,
    list_links,
    unlink_calendar,
)
from retinue_agents.calendar.naming import is_named
from retinue_agents.calendar.reading.words import cut, says
from retinue_agents.calendar.tables import Link
from retinue_agents.kit import Call, Choice, Clause, Context, Question, Reading, RefusalError, reads

# A path may hold spaces, so it ends at a quote, at .ics, or before the words that close a request.
_PATH = re.compile(
    r"(?<![\w./])(?:~(?=[\\/])|/|[a-z]:[\\/])(?:[^\"'“”\n]*\.ics\b|[^\"'“”\n]*?"
    r"(?=[\"'“”]|\s+(?:(?:in)?to|as) (?:my |the |a )?calendar\b|\s*(?:导入|关联|订阅)|[\s.。]*$))",
    re.IGNORECASE | re.ASCII,
)


def _with_path(clause: Clause, context: Context) -> list[Reading]:
    if found := _PATH.search(clause.text):
        return [Call({"path": found[0]})]
    return [Question({}, text=context.say("ask.path"), expects="text")]


read_import = reads(import_file)(_with_path)
read_link = reads(link_calendar)(_with_path)


@reads(export_file)
def read_export(clause: Clause, context: Context) -> list[Reading]:
    return _with_path(clause, context) if _PATH.search(clause.text) else [Call({})]


@reads(keep_exported)
def read_keeping(clause: Clause, context: Context) -> list[Reading]:
    return [Call({})] if says(clause.text, "stopping") else _with_path(clause, context)


@reads(list_links)
def read_links(clause: Clause, context: Context) -> list[Reading]:
    return [Call({})]


@reads(unlink_calendar)
def read_unlink(clause: Clause, context: Context) -> list[Reading]:
    if _PATH.search(clause.text):
        return _with_path(clause, context)
    name = cut(clause.text, "unlinking", "filler")
    paths = [Path(path) for path in context.db.exec(select(Link.path))]
    named = [path for path in paths if is_named(path.name, name)]
    if not paths:
        raise RefusalError(context.say("links.none"))
    if len(named) == 1:
        return [Call({"path": str(named[0])})]
    choices = tuple(Choice(str(path), {"path": str(path)}) for path in named or paths)
    return [Question({}, text=context.say("ask.which"), expects="choice", choices=choices)]
