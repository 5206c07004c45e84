"""The notes in a report. It gives their titles, and never those of private ones."""

from retinue_agents.kit import Context
from retinue_agents.language.time import Period
from retinue_agents.report.agenda import Group, Item
from retinue_agents.report.facts import NoteList, ask
from retinue_agents.report.figures import Source, counted, listing
from retinue_agents.report.orders import days_of
from retinue_agents.report.periods import Dates
from retinue_agents.report.words import WORDS

_TOOL = "notes.list_notes"
_MOST_READ = 500
_MOST_LISTED = 10


def notes_in(period: Period, context: Context, *, work_only: bool) -> Group | None:
    """A work report takes only notes that are tagged as work."""
    args = days_of(period) | {"limit": None if work_only else _MOST_READ}
    listed = ask(NoteList, _TOOL, args, context)
    notes = [
        note
        for note in listed.notes
        if not note.private and (not work_only or any(map(WORDS["work_tag"].match, note.tags)))
    ]
    count = len(notes) if work_only else listed.count
    if not count:
        return None
    dates = Dates.of(context, period.last.year)
    items = [Item(note.title, dates.day(note.modified.date())) for note in notes]
    source = Source(_TOOL, args, "notes", tuple(note.title for note in notes if work_only))
    figure = counted("count.notes", count, (source,), context)
    return Group(figure, listing(items, _MOST_LISTED))
