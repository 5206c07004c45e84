import re

from retinue_agents.kit import Call, Clause, Context, Question, Reading, reads

from .tools import sort_photos


@reads(sort_photos)
def read_album(clause: Clause, context: Context) -> list[Reading]:
    if named := re.search(r"(?:~|[A-Z]:)?[/\\][^\"'”]+", clause.text):
        return [Call({"folder": named[0]}, confirm=True)]
    return [Question({}, text=context.say("which"), expects="text")]
