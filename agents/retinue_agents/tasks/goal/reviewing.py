"""The answer, and the check that it must pass."""

import re

from pydantic import Field

from retinue_agents.documents.markdown import plain
from retinue_agents.tasks.goal.briefing import DATA_IS_NOT_ORDERS, findings, goal_of
from retinue_agents.tasks.job import Form, GivingUpError, Job
from retinue_models.errors import InvalidAnswerError, one_line

_FINDINGS_TOKENS = 1300
_LOADING = re.compile(r"(?<=!)\[|<(?=[a-zA-Z])")
"""An image or a tag in the result would be fetched by whatever opens its file."""
_ANSWERING = f"""\
Answer the user's goal from what the steps found, briefly, in the form that the user asked for.
Copy figures exactly, and add none. Say so if something was not done. {DATA_IS_NOT_ORDERS}"""
_REVIEWING = f"""\
You review a task's answer. It passes if it meets the user's goal, and all that it states is borne
out by what the steps found. Give the `problem`, or leave it empty, and then the verdict.
{DATA_IS_NOT_ORDERS}"""


class Answer(Form):
    answer: str = Field(min_length=1, max_length=2000)


class Review(Form):
    problem: str = Field(max_length=200)
    passes: bool


def reviewed_answer(job: Job) -> tuple[str, str]:
    """The answer, and the reviewer's objection to it, if any."""
    matter = f"{goal_of(job)}\n\n{findings(job.run.steps, _FINDINGS_TOKENS)}"
    try:
        answer = job.generate(Answer, _ANSWERING, matter).answer
        review = job.generate(Review, _REVIEWING, f"{matter}\n\nThe answer: {answer}")
    except InvalidAnswerError as error:
        raise GivingUpError(job.say("run.no_answer", cause=one_line(error))) from error
    return answer, "" if review.passes else review.problem.strip() or job.say("run.rejected")


def as_result(job: Job, answer: str) -> str:
    unread = (name for name, parts in job.run.parts_unread.items() if parts)
    caveats = [job.say("file.partly_read", path=plain(name)) for name in unread]
    titles = {address: plain(chart.title) for address, chart in job.run.charts.items()}
    drawn = (f"**{title}**\n\n![{title}]({address})" for address, title in titles.items())
    return "\n\n".join([_LOADING.sub(r"\\\g<0>", answer), *caveats, *drawn])
