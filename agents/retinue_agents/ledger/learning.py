"""Seeing and deleting what corrections have taught."""

from pydantic import BaseModel

from retinue_agents.kit import Context, RefusalError, ToolInput, ToolResult, tool
from retinue_agents.ledger.categories import label_of, lesson_for, lessons_in
from retinue_agents.ledger.fields import Note


class Lesson(BaseModel):
    words: str
    category: str
    label: str


class AllLessons(ToolInput):
    def describe(self, context: Context) -> str:
        return context.say("learned")


class Learned(ToolResult):
    lessons: list[Lesson]

    def describe(self, context: Context) -> str:
        lines = (f"{lesson.words} → {lesson.label}" for lesson in self.lessons)
        return "\n".join(lines) or context.say("learned.none")


@tool(writes=False)
def list_learned(context: Context, _: AllLessons) -> Learned:
    """List the payees and words whose category a correction has taught."""
    return Learned(
        lessons=[
            Lesson(words=words, category=category, label=label_of(category, context))
            for words, category in sorted(lessons_in(context).items())
        ]
    )


class OldLesson(ToolInput):
    words: Note

    def key(self, context: Context) -> str:
        if key := lesson_for(self.words, context):
            return key
        raise RefusalError(context.say("learned.not_found", words=self.words))

    def describe(self, context: Context) -> str:
        return context.say("learned.forget", words=self.key(context))


class Forgotten(ToolResult):
    words: str

    def describe(self, context: Context) -> str:
        return context.say("learned.forgotten", words=self.words)


@tool(writes=True)
def forget_learned(context: Context, old: OldLesson) -> Forgotten:
    """Forget the category that was taught for a payee or word."""
    key = old.key(context)
    context.memory.preference.remove(key)
    return Forgotten(words=key)
