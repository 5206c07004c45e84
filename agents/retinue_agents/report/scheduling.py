"""Reports that come by themselves."""

from datetime import date, datetime

from babel.dates import get_day_names
from dateutil.relativedelta import relativedelta
from pydantic import BaseModel, Field, PrivateAttr, TypeAdapter, ValidationError

from retinue_agents.kit import Context, RefusalError, ToolInput, ToolResult, tool
from retinue_agents.language.time import Period, format_moment
from retinue_agents.report.composing import compose
from retinue_agents.report.orders import Order, days_of, kind_of
from retinue_agents.report.periods import month_of, shifted, week_of
from retinue_agents.report.settings import ReportSettings, Schedule

_LOG = "assets/deliveries.json"
_SUGGESTED = (Schedule(), Schedule(topic="work"), Schedule(topic="spending", every="month", day=1))


class Delivery(BaseModel):
    day: date
    notice: str = ""
    """Empty where the day was only passed over, when the schedule was set."""


_DELIVERIES = TypeAdapter(dict[str, Delivery])


def deliveries(context: Context) -> dict[str, Delivery]:
    """The last one of each schedule. It outlives the report, which the user may delete."""
    try:
        return _DELIVERIES.validate_json(context.files.read(_LOG) or "{}")
    except ValidationError:
        return {}


def _log(schedule: Schedule, delivery: Delivery, context: Context) -> None:
    known = deliveries(context) | {schedule.key: delivery}
    context.files.write(_LOG, _DELIVERIES.dump_json(known).decode())


def _occurrence(schedule: Schedule, today: date, steps: int) -> datetime:
    """On the wall clock: that of this day, week or month, or of one so many steps away."""
    step = {
        "day": relativedelta(days=steps),
        "week": relativedelta(weeks=steps, days=schedule.day - today.isoweekday()),
        "month": relativedelta(months=steps, day=schedule.day),
    }
    return datetime.combine(today + step[schedule.every], schedule.at)


def last_and_next(schedule: Schedule, now: datetime) -> tuple[datetime, datetime]:
    today = now.date()
    last = 0 if _occurrence(schedule, today, 0) <= now.replace(tzinfo=None) else -1
    return _occurrence(schedule, today, last), _occurrence(schedule, today, last + 1)


def covered(schedule: Schedule, day: date, week_start: int) -> Period:
    """Early in a day, week or month, a report is about the one before."""
    if schedule.every == "day":
        period, early = Period(day, day), schedule.at.hour < 12
    elif schedule.every == "week":
        period = week_of(day, week_start)
        early = (day - period.first).days < 3
    else:
        period, early = month_of(day), day.day <= 15
    return shifted(period, -1) if early else period


def in_words(schedule: Schedule, context: Context) -> str:
    weekday = get_day_names(locale=context.language)[(schedule.day - 1) % 7]
    key = "last_day" if (schedule.every, schedule.day) == ("month", 31) else schedule.every
    when = context.say(f"every.{key}", weekday=weekday, day=schedule.day, at=f"{schedule.at:%H:%M}")
    return f"{kind_of(schedule.topic, schedule.every, context)} · {when}"


class Scheduling(ToolInput):
    start: Schedule | None = Field(None, description="Replaces the same kind of report's schedule")
    stop: list[Schedule] = Field([], description="Known by their `topic` and `every`")

    def describe(self, context: Context) -> str:
        lines = [context.say("schedule.stop", what=in_words(each, context)) for each in self.stop]
        lines += [in_words(self.start, context)] if self.start else []
        return "\n".join(lines) or context.say("schedule.none")


class Scheduled(ToolResult):
    scheduled: list[Schedule]
    change: Scheduling = Field(exclude=True)

    def describe(self, context: Context) -> str:
        start, say = self.change.start, context.say
        lines = [say("schedule.stopped", what=in_words(each, context)) for each in self.change.stop]
        if start:
            first = format_moment(
                last_and_next(start, context.now)[1], context.today, context.language
            )
            lines.append(say("schedule.set", what=in_words(start, context), first=first))
        return "\n".join(lines)


@tool(writes=True)
def schedule_report(context: Context, change: Scheduling) -> Scheduled:
    """Have a report written every day, week or month, or stop that."""
    known = {each.key: each for each in ReportSettings.of(context.settings).scheduled}
    change.stop = [known.pop(each.key) for each in change.stop if each.key in known]
    if start := change.start:
        known[start.key] = start
        _log(start, Delivery(day=last_and_next(start, context.now)[0].date()), context)
    elif not change.stop:
        raise RefusalError(context.say("schedule.none"))
    context.keep(ReportSettings(scheduled=tuple(known.values())))
    return Scheduled(scheduled=list(known.values()), change=change)


class Listing(ToolInput):
    def describe(self, context: Context) -> str:
        return context.say("notice.report")


class Option(BaseModel):
    schedule: Schedule
    label: str
    on: bool


class Options(ToolResult):
    schedules: list[Option]

    def describe(self, context: Context) -> str:
        labels = (option.label for option in self.schedules if option.on)
        return "\n".join(labels) or context.say("schedule.none")


@tool(writes=False)
def list_schedules(context: Context, _: Listing) -> Options:
    """List the scheduled reports, and the usual ones that are not turned on."""
    on = ReportSettings.of(context.settings).scheduled
    schedules = {each.key: each for each in (*_SUGGESTED, *on)}.values()
    return Options(
        schedules=[Option(schedule=s, label=in_words(s, context), on=s in on) for s in schedules]
    )


class Due(ToolInput):
    schedule: Schedule
    day: date
    _notice: str = PrivateAttr("")

    def describe(self, context: Context) -> str:
        return in_words(self.schedule, context)

    def load(self, context: Context) -> None:
        period = covered(self.schedule, self.day, context.settings.week_start)
        order = Order.model_validate(days_of(period) | {"topic": self.schedule.topic})
        report, remarks = compose(order, context)
        self._notice = "\n".join([context.say("ready", title=report.title), *remarks])

    @property
    def delivery(self) -> Delivery:
        return Delivery(day=self.day, notice=self._notice)


class Delivered(Delivery, ToolResult):
    def describe(self, context: Context) -> str:
        return self.notice


@tool(writes=True)
def deliver_report(context: Context, due: Due) -> Delivered:
    """Write a scheduled report that has fallen due, and note that it is done."""
    _log(due.schedule, due.delivery, context)
    return Delivered(**vars(due.delivery))
