"""A few sentences by the base model, added to a finished report as the reviewer passes them."""

import os
import re

from retinue_agents.documents.markdown import plain
from retinue_agents.kit import Context, RefusalError, ToolResult, tool
from retinue_agents.language.text import Language
from retinue_agents.report.history import Named, awaits_summary
from retinue_agents.report.reviewer import holds
from retinue_agents.report.store import Origin, SavedReport, find_report, load_report, save_report
from retinue_models.messages import Message

_MOST_SENTENCES = 4
_MOST_TOKENS = 160
# A full stop ends a sentence only once the next has begun, since "$3." may go on as "$3.50".
_SENTENCE = re.compile(r"\s*(.*?(?:[。！？]|[.!?](?=\s+[^a-z0-9\s])|(?=\n)))")
_FINISHED = re.compile(r"[.!?。！？]$")
_DECORATION = re.compile(r"^(?:[-*•#>]+|[0-9][.)])\s+|[*`]")
_FIRST_SECTION = re.compile(r"^(?=## )|\Z", re.MULTILINE)
_SPACE: dict[Language, str] = {"en": " ", "zh": ""}


class Summary(ToolResult):
    sentences: list[str]
    dropped: int
    """How many sentences the reviewer turned down."""

    def describe(self, context: Context) -> str:
        return "\n".join(self.sentences) or context.say("summary.none")


class _Publisher:
    """Takes the model's words as they come, and publishes each sentence that holds."""

    def __init__(self, report: SavedReport, origin: Origin, context: Context) -> None:
        self._report, self._origin, self._context = report, origin, context
        self._pending = ""
        self.summary = Summary(sentences=[], dropped=0)

    def hear(self, words: str) -> None:
        self._pending += words
        while (found := _SENTENCE.match(self._pending)) and found.end():
            self._pending = self._pending[found.end() :]
            self._review(_DECORATION.sub("", found[1].strip()))

    def _review(self, sentence: str) -> None:
        kept = self.summary.sentences
        # What is unfinished is a heading, or was cut short, perhaps within a number.
        if not _FINISHED.search(sentence) or sentence in kept or len(kept) == _MOST_SENTENCES:
            return
        if not holds(sentence, self._origin.evidence, self._context.viewpoint):
            self.summary.dropped += 1
            return
        kept.append(sentence)
        self.publish()
        self._context.progress(len(kept), _MOST_SENTENCES)

    def publish(self) -> None:
        """Never over a change that was made meanwhile."""
        report, origin = self._report, self._origin
        if find_report(report.name, self._context) != report:
            raise RefusalError(self._context.say("summary.overtaken"))
        prose = plain(_SPACE[origin.language].join(self.summary.sentences))
        text = _FIRST_SECTION.sub(lambda _: f"> {prose}\n\n" if prose else "", origin.text, 1)
        written = report.path.stat()
        update = {"text": text, "summarized": True}
        save_report(report.name, origin.model_copy(update=update), self._context)
        os.utime(report.path, ns=(written.st_atime_ns, written.st_mtime_ns))  # keeps its place
        self._report = load_report(report.name, self._context)


@tool(writes=False)
def write_summary(context: Context, named: Named) -> Summary:
    """Have the base model add a short summary to a report that nobody has edited."""
    report = load_report(named.name, context)
    origin = report.origin
    if origin is None or not awaits_summary(report, context):
        raise RefusalError(context.say("summary.not_now"))
    facts = (f"- {f.name}: {f.text}" if f.name else f"- {f.text}" for f in origin.evidence.facts)
    prompt = context.phrases.say(
        origin.language, "summary.prompt", title=report.title, facts="\n".join(facts)
    )
    publisher = _Publisher(report, origin, context)
    context.model.answer(
        [Message("user", prompt)],
        on_text=publisher.hear,
        recall=False,
        background=True,
        max_tokens=_MOST_TOKENS,
    )
    context.progress(0, _MOST_SENTENCES)  # raises if the user cancelled
    publisher.hear("\n")
    publisher.publish()
    return publisher.summary
