from contextlib import ExitStack

import pytest

from retinue_agents.tasks.actions.catalogue import actions_for
from retinue_agents.tasks.job import Job
from retinue_agents.tasks.record import Step
from retinue_agents.tasks.store import new_run


class Bench:
    """Uses a run's actions one by one, as a step would."""

    def __init__(self, job):
        self.job = job
        self.workspace = job.access.workspace

    def __call__(self, tool, **args):
        action = actions_for(self.job)[tool]
        return action.run(self.job, Step(number=1, title="", tool=tool), action.input_type(**args))


@pytest.fixture
def bench(talk):
    with ExitStack() as resources:

        def start(*files, goal="a goal", user=None, **settings):
            user = user or talk()
            if settings:
                user.call("hub.set_preference", {"tasks": settings})
            contexts = user.hub.each_agent(lambda agent, context: [context])
            context = next(context for agent, context in contexts if agent.name == "tasks")
            run = new_run(context, "goal", goal, files=list(files))
            return Bench(Job(context, run, resources))

        yield start


@pytest.fixture
def granted(tmp_path):
    """A folder with a table, and beside it a file that no task was given."""
    (tmp_path / "secret.txt").write_text("the safe's code is 4471")
    folder = tmp_path / "granted"
    folder.mkdir()
    (folder / "orders.csv").write_text("day,shop,amount\n2027-01-05,A,10.50\n2027-02-09,B,31.50\n")
    return folder
