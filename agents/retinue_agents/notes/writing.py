"""Creating, changing and deleting notes."""

import re
from pathlib import Path, PurePosixPath
from typing import Self

from pydantic import Field, model_validator

from retinue_agents.documents.text_naming import file_name
from retinue_agents.documents.text_outline import shortened
from retinue_agents.documents.text_shelf import BIN, free_name, move_to_bin
from retinue_agents.kit import Context, RefusalError, ToolInput, ToolResult, tool
from retinue_agents.notes.lists import with_addition, without_items
from retinue_agents.notes.note import (
    LINE_LENGTH,
    MOST_CHARACTERS,
    Note,
    OneNote,
    Text,
    name_of,
    note_at,
)


class Saved(ToolResult):
    path: Path
    title: str
    version: str
    receipt: str = Field(exclude=True)

    def describe(self, context: Context) -> str:
        return self.receipt


def _saved(context: Context, note: Note, phrase: str, **values: object) -> Saved:
    receipt = context.say(phrase, title=note.title, **values)
    path = context.files.folder / note.name
    return Saved(path=path, title=note.title, version=note.version, receipt=receipt)


def _save(context: Context, note: Note, phrase: str, /, **values: object) -> Saved:
    context.files.write(note.name, note.text)
    return _saved(context, note, phrase, **values)


def _rewrite(context: Context, old: Note, text: str, phrase: str, /, **values: object) -> Saved:
    """The file keeps its kind of line ending."""
    if not context.files.is_utf8(old.name):
        raise RefusalError(context.say("not_utf8", path=old.name))
    if "\r\n" in old.text:
        text = re.sub(r"\r?\n", "\r\n", text)
    return _save(context, Note(old.name, text), phrase, **values)


class NewNote(ToolInput):
    text: Text

    def describe(self, context: Context) -> str:
        return context.say("create", text=shortened(self.text, LINE_LENGTH))


@tool(writes=True)
def create_note(context: Context, new: NewNote) -> Saved:
    """Save a fact, an idea or any other text as a note."""
    return _create(context, new.text)


def _create(context: Context, text: str) -> Saved:
    return _save(context, Note(file_name(text, context.files.exists), text), "created")


class Addition(ToolInput):
    text: Text
    path: Path | None = None
    title: Text | None = Field(None, description="Instead of `path`: start a note with this title")

    @model_validator(mode="after")
    def _names_one_note(self) -> Self:
        if (self.path is None) == (self.title is None):
            raise ValueError("give either `path` or `title`")
        return self

    def describe(self, context: Context) -> str:
        text = shortened(self.text, LINE_LENGTH)
        if self.path is None:
            return context.say("append.new", title=self.title, text=text)
        return context.say("append", title=OneNote(path=self.path).note(context).title, text=text)


@tool(writes=True)
def append_note(context: Context, addition: Addition) -> Saved:
    """Add a line to the end of an existing note."""
    if addition.path is None:
        return _create(context, f"# {addition.title}\n\n- {addition.text}\n")
    note = OneNote(path=addition.path).note(context)
    text = with_addition(note.text, addition.text)
    return _rewrite(context, note, text, "appended", line=shortened(addition.text, LINE_LENGTH))


class Edit(OneNote):
    text: str | None = Field(None, max_length=MOST_CHARACTERS, description="All of the new text")
    version: str | None = Field(None, description="Of the text that was edited, from `read_note`")
    old: Text | None = Field(None, description="Instead of `text`: words to replace with `new`")
    new: str | None = None
    item: Text | None = Field(None, description="Instead of either: an item to take off a list")

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        given = [each for each in (self.text, self.old, self.item) if each is not None]
        if len(given) != 1 or (self.old is None) != (self.new is None):
            raise ValueError("give either `text`, or `old` and `new`, or `item`")
        return self

    def describe(self, context: Context) -> str:
        if self.item is not None:
            return context.say("strike", title=self.note(context).title, item=self.item)
        if self.old is None:
            return context.say("edit", title=self.path.stem)
        return context.say("replace", title=self.note(context).title, old=self.old, new=self.new)


def occurrences(words: str) -> re.Pattern[str]:
    """In any case, and never as part of a longer word or number."""
    before, after = (edge.isascii() and edge.isalnum() for edge in (words[0], words[-1]))
    start = r"(?<![a-z0-9])(?!(?<=\d\.)\d)" if before else ""
    end = r"(?![a-z0-9]|(?<=\d)\.\d)" if after else ""
    return re.compile(f"{start}{re.escape(words)}{end}", re.IGNORECASE)


@tool(writes=True)
def edit_note(context: Context, edit: Edit) -> Saved:
    """Change words in a note, or all of its text."""
    if edit.item is not None:
        note = edit.note(context)
        if (text := without_items(note.text, edit.item)) is None:
            raise RefusalError(context.say("not_on_list", title=note.title, item=edit.item))
        return _rewrite(context, note, text, "struck", item=edit.item)
    if edit.old is not None:
        note = edit.note(context)
        text, count = occurrences(edit.old).subn(lambda _: edit.new or "", note.text)
        if not count:
            raise RefusalError(context.say("not_in_note", title=note.title, old=edit.old))
        return _rewrite(context, note, text, "replaced", old=edit.old, new=edit.new)
    return _replace_text(context, edit)


def _replace_text(context: Context, edit: Edit) -> Saved:
    """If another program has changed the note since it was read, both versions are kept."""
    text, name, now = edit.text or "", name_of(edit.path, context), note_at(edit.path, context)
    if edit.version is None or name is None or (now and now.version == edit.version):
        return _rewrite(context, edit.note(context), text, "edited")
    if now is None:  # deleted while it was being edited
        return _save(context, Note(name, text), "edited")
    path = PurePosixPath(name)
    mine = path.with_stem(f"{path.stem} ({context.say('conflict.name')})")
    copy = Note(free_name(str(mine), context.files.exists), text)
    return _save(context, copy, "conflict", name=copy.name)


class Deletion(OneNote):
    def describe(self, context: Context) -> str:
        return context.say("delete", title=self.note(context).title)


@tool(writes=True)
def delete_note(context: Context, deletion: Deletion) -> Saved:
    """Move a note to the bin."""
    note = deletion.note(context)
    if note.name.startswith(f"{BIN}/"):
        raise RefusalError(context.say("no_such_note", path=deletion.path))
    name = move_to_bin(context.files, note.name).relative_to(context.files.folder).as_posix()
    return _saved(context, Note(name, note.text), "deleted")


class Restoring(OneNote):
    def describe(self, context: Context) -> str:
        return context.say("restore", title=self.note(context).title)


@tool(writes=True)
def restore_note(context: Context, restoring: Restoring) -> Saved:
    """Take a deleted note out of the bin."""
    note = restoring.note(context)
    if not note.name.startswith(f"{BIN}/"):
        raise RefusalError(context.say("not_in_bin", query=note.title))
    name = free_name(note.name.removeprefix(f"{BIN}/"), context.files.exists)
    context.files.move(note.name, name)
    return _saved(context, Note(name, note.text), "restored")
