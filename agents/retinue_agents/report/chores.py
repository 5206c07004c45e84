"""The scheduled reports that are due."""

from collections.abc import Iterator

from retinue_agents.kit import Chore, Context
from retinue_agents.report.scheduling import deliveries, last_and_next
from retinue_agents.report.settings import ReportSettings


def chores(context: Context) -> Iterator[Chore]:
    """However long the machine slept, only the latest of each is written."""
    for schedule in ReportSettings.of(context.settings).scheduled:
        day = last_and_next(schedule, context.now)[0].date()
        last = deliveries(context).get(schedule.key)
        if last is None or last.day < day:
            yield Chore(
                "deliver_report", {"schedule": schedule.model_dump(mode="json"), "day": day}
            )
