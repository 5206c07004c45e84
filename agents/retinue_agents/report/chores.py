"""The scheduled reports that are due."""

from collections.abc import Iterator

from retinue_agents.kit import Chore, Context
from retinue_agents.report.scheduling import deliveries, last_and_next
from retinue_agents.report.settings import ReportSettings


def chores(context: Context) -> Iterator[Chore]:
    """However long the machine slept, only the latest of each is written."""
    for schedule in ReportSettings.of(context.settings).scheduled:
        day, coming = (moment.date() for moment in last_and_next(schedule, context.now))
        last = deliveries(context).get(schedule.key)
        # One from beyond the coming day was written while the clock was wrong.
        if last is None or not day <= last.day <= coming:
            yield Chore(
                "deliver_report", {"schedule": schedule.model_dump(mode="json"), "day": day}
            )
