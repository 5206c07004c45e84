"""Why words that were read as time name no time."""

from retinue_agents.language.time.reading import Period, TimeProblem


class TimeError(ValueError):
    """`near` is the closest thing to what was said: the month of a 30 February, say."""

    def __init__(self, problem: TimeProblem, near: Period | None = None) -> None:
        super().__init__(problem)
        self.problem: TimeProblem = problem
        self.near = near
