"""Listing, reading and changing files. Outside the workspace, a change waits for a yes."""

from difflib import unified_diff
from hashlib import sha256
from itertools import islice
from pathlib import Path

from pydantic import Field

from retinue_agents.documents.text import read_document
from retinue_agents.kit import Context, RefusalError
from retinue_agents.tasks.access import FileAccess
from retinue_agents.tasks.actions.action import Outcome, action
from retinue_agents.tasks.analysis.reading import is_workbook
from retinue_agents.tasks.job import Form, Job
from retinue_agents.tasks.lengths import in_parts
from retinue_agents.tasks.record import Proposal, Run, Step

FILE_CHANGE = "file"

_MOST_LISTED = 200
_PART_TOKENS = 900
_MOST_EDITED_BYTES = 5 * 2**20
_MOST_REMOVED_LINES_SHOWN = 20
_CONVERTED = (".pdf", ".docx", ".html", ".htm")


class Place(Form):
    path: str = Field(max_length=400)


class Passage(Place):
    part: int = Field(1, ge=1, le=100_000)


class NewFile(Place):
    text: str = Field(max_length=3000)


class Edit(Place):
    old: str = Field(min_length=1, max_length=1000)
    new: str = Field(max_length=1500)


@action(direct=True, parallel=True)
def list_files(job: Job, step: Step, place: Place) -> Outcome:
    """List the files in a folder. input: the folder, or "." for all that the task has."""
    access = job.access
    roots = [access.workspace, *access.granted]
    if place.path.strip() not in ("", "."):
        roots = [access.locate(place.path)]
        if not roots[0].exists():
            raise RefusalError(job.say("file.missing", path=place.path))
    paths = list(islice(access.files_in(*roots), _MOST_LISTED + 1))
    lines = [f"{access.shown(path)} ({path.stat().st_size} B)" for path in paths[:_MOST_LISTED]]
    more = [job.say("file.more")] if len(paths) > _MOST_LISTED else []
    return "\n".join(lines + more) or job.say("file.none")


@action(direct=True, parallel=True, repeats=True)
def read_file(job: Job, step: Step, passage: Passage) -> Outcome:
    """Read a text, PDF or docx file. input: its path."""
    parts = in_parts(text_of(job, passage.path), _PART_TOKENS)
    if len(parts) == 1:
        return parts[0]
    number, name = min(passage.part, len(parts)), job.access.file(passage.path).name
    job.run.parts_unread.setdefault(name, set(range(1, len(parts) + 1))).discard(number)
    return f"{job.say('file.part', part=number, parts=len(parts))}\n{parts[number - 1]}"


def text_of(job: Job, name: str) -> str:
    path = job.access.file(name)
    if is_workbook(path):
        raise RefusalError(job.say("file.workbook", path=name))
    as_suffix = None if path.suffix.lower() in _CONVERTED else ".txt"
    return read_document(path, job.run.language, as_suffix=as_suffix)


@action()
def write_file(job: Job, step: Step, new: NewFile) -> Outcome:
    """Write a text file. A short name puts it in the workspace."""
    path = job.access.writable(new.path)
    return _change(job, path, _exact_text(job, path) if path.exists() else "", new.text)


@action()
def edit_file(job: Job, step: Step, edit: Edit) -> Outcome:
    """Replace one passage of a text file, which must occur in it exactly once."""
    job.access.file(edit.path)
    path = job.access.writable(edit.path)
    before = _exact_text(job, path)
    line_end = "\r\n" if "\r\n" in before else "\n"
    old, new = (text.replace("\r\n", "\n").replace("\n", line_end) for text in (edit.old, edit.new))
    if (count := before.count(old)) != 1:
        raise RefusalError(job.say("file.not_once", times=count))
    return _change(job, path, before, before.replace(old, new))


def make_change(context: Context, run: Run, proposal: Proposal) -> str:
    """Carry out what `_change` proposed, within the transaction, so that undo takes it back."""
    access = FileAccess.of(context, run)
    path = access.writable(proposal.args["path"])
    if (str(path), _digest(path)) != (proposal.args["path"], proposal.args["replaces"]):
        raise RefusalError(context.say("file.changed", path=path))
    folder = next(parent for parent in path.parents if parent.is_dir())
    context.files.at(folder).write(str(path.relative_to(folder)), proposal.args["text"])
    return context.say("file.written", path=path)


def _change(job: Job, path: Path, before: str, after: str) -> Outcome:
    if job.access.is_own(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(after.encode())
        return job.say("file.written", path=job.access.shown(path))
    lines = list(unified_diff(before.splitlines(), after.splitlines(), lineterm="", n=0))[2:]
    removed, added = ([line for line in lines if line[0] == mark] for mark in "-+")
    heading = job.say("file.change", path=path, removed=len(removed), added=len(added))
    preview = "\n".join([heading, *removed[:_MOST_REMOVED_LINES_SHOWN], *added])
    args = {"path": str(path), "text": after, "replaces": _digest(path)}
    return Proposal(tool=FILE_CHANGE, args=args, preview=preview)


def _exact_text(job: Job, path: Path) -> str:
    """Strictly, since what is not understood could not be written back."""
    try:
        if path.stat().st_size <= _MOST_EDITED_BYTES:
            return path.read_bytes().decode()
    except UnicodeDecodeError:
        pass
    raise RefusalError(job.say("file.not_editable", path=path.name))


def _digest(path: Path) -> str | None:
    return sha256(path.read_bytes()).hexdigest() if path.exists() else None
