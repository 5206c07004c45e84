"""Answering a question from the notes, and summarising one. Both also work with no model."""

import re
from pathlib import Path

from pydantic import BaseModel, Field

from retinue_agents.documents.text import read_document
from retinue_agents.documents.text_outline import outline_of, shortened, split_front_matter
from retinue_agents.documents.text_passages import cut, size_of
from retinue_agents.kit import Context, ToolInput, ToolResult, tool
from retinue_agents.notes.finding import note_hits
from retinue_agents.notes.note import LINE_LENGTH, Query, note_at
from retinue_agents.notes.sentences import key_sentences, sentences_about
from retinue_models.messages import Message

_PASSAGES = 4
_NEARLY_AS_GOOD = 0.6  # of the best passage's score
_QUOTED_BYTES = 900
_PART_BYTES = 4000  # what a small context holds, beside the prompt and the answer
_TELLING_BYTES = 30
_CLAUSE = re.compile(r"[^,.:，。：]+")
_CITATION = re.compile(r" ?[\[【](\d{1,2})[\]】]")


class Ask(ToolInput):
    question: Query

    def describe(self, context: Context) -> str:
        return context.say("ask", question=shortened(self.question, LINE_LENGTH))


class Source(BaseModel):
    number: int
    path: Path
    title: str
    text: str


class Answer(ToolResult):
    answer: str
    sources: list[Source]
    """What each [number] in the answer stands for."""

    def describe(self, context: Context) -> str:
        names = [f"[{source.number}] {source.path.name}" for source in self.sources]
        return "\n".join([self.answer, *names])


@tool(writes=False)
def ask_notes(context: Context, ask: Ask) -> Answer:
    """Answer a question from what the notes say."""
    hits = context.memory.knowledge.search(ask.question, _PASSAGES)
    hits = [hit for hit in hits if hit.score >= _NEARLY_AS_GOOD * hits[0].score]
    nothing = context.say("ask.nothing")
    if not hits:
        return Answer(answer=nothing, sources=[])
    sources = [Source(number=n, **dict(hit)) for n, hit in enumerate(note_hits(hits, context), 1)]
    quotes = {s.number: sentences_about(s.text, ask.question, _QUOTED_BYTES) for s in sources}
    heading = context.say("ask.passages")
    if context.model.available:
        passages = "\n\n".join(f"[{s.number}] {s.title}\n{quotes[s.number]}" for s in sources)
        instruction = context.say("ask.instruction", nothing=nothing)
        prompt = context.say(
            "ask.prompt", passages=passages, instruction=instruction, question=ask.question
        )
        said = context.model.answer([Message("user", prompt)], recall=False).strip()
        if said.startswith(nothing[:-1]):  # it may be wrong, so the user gets to look
            heading = context.say("ask.closest")
        elif said and not _echoes(said, instruction.replace(nothing, "")):
            return _with_citations(said, sources)
    lines = [f"· {' '.join(quote.split())} [{number}]" for number, quote in quotes.items()]
    return Answer(answer="\n".join([heading, *lines]), sources=sources)


def _echoes(said: str, instruction: str) -> bool:
    """A weak model repeats what it was told to do."""
    return any(
        part.strip() in said
        for part in _CLAUSE.findall(instruction)
        if size_of(part) > _TELLING_BYTES
    )


def _with_citations(said: str, sources: list[Source]) -> Answer:
    """A number that stands for no passage goes. With none left, all passages are the sources."""
    known = {source.number for source in sources}
    answer = _CITATION.sub(lambda mark: mark[0] if int(mark[1]) in known else "", said)
    cited = set(map(int, _CITATION.findall(answer))) or known
    return Answer(answer=answer, sources=[source for source in sources if source.number in cited])


class Subject(ToolInput):
    path: Path = Field(description="A note, or any document that could be imported")

    def describe(self, context: Context) -> str:
        note = note_at(self.path, context)
        return context.say("summarize", title=note.title if note else self.path.name)


@tool(writes=False)
def summarize_note(context: Context, subject: Subject) -> Answer:
    """Summarise one note or document, however long."""
    path = context.files.folder / subject.path.expanduser()
    text = read_document(path, context.language)
    title, body = outline_of(text, path.stem).title, split_front_matter(text)[1]
    summary = _summary(body, context) if context.model.available else ""
    if not summary:
        lines = (f"· {sentence}" for sentence in key_sentences(body))
        summary = "\n".join([context.say("summarize.extract", title=title), *lines])
    return Answer(answer=summary, sources=[Source(number=1, path=path, title=title, text="")])


def _summary(text: str, context: Context) -> str:
    """Each part is summarised, and then those summaries, until one part is left."""
    instruction = context.say("summarize.instruction")

    def asking(part: str) -> list[Message]:
        return [Message("user", f"{part}\n\n{instruction}")]

    while size_of(text) > _PART_BYTES:
        parts, summaries = cut(text, _PART_BYTES), []
        for done, part in enumerate(parts):
            context.progress(done, len(parts) + 1)
            said = context.model.answer(asking(part), stream=False, recall=False)
            # However wordy the model is, each round leaves at most half.
            summaries.append(said.encode()[: size_of(part) // 2].decode(errors="ignore"))
        text = "\n".join(summaries)
    said = context.model.answer(asking(text), recall=False).strip()
    return "" if _echoes(said, instruction) else said
