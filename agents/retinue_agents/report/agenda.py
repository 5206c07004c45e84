"""The time and the todos in a report, from the calendar."""

from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal

from retinue_agents.documents.charts import Chart
from retinue_agents.kit import Args, Context
from retinue_agents.language.text import fold
from retinue_agents.language.time import Period
from retinue_agents.report.facts import CalendarReview, Entry, ask
from retinue_agents.report.figures import Figure, Listing, Source, change, counted, listing
from retinue_agents.report.orders import days_of
from retinue_agents.report.periods import DAY, Dates, ahead_of, length_of, shifted
from retinue_agents.report.trends import trend
from retinue_agents.report.words import WORDS

_TOOL = "calendar.review_period"
_MOST_EVENTS = 15
_MOST_TODOS = 40


@dataclass(frozen=True)
class Item:
    title: str
    when: str
    """Empty for a todo with no day."""
    times: Figure | None = None
    """For a title that comes more than once."""
    hours: Figure | None = None


@dataclass(frozen=True)
class Group:
    count: Figure
    listed: Listing[Item]

    def __bool__(self) -> bool:
        return bool(self.listed)


@dataclass(frozen=True)
class Agenda:
    events: Group
    hours: Figure
    hours_before: Figure
    compared: str
    change: Figure | None
    trend: Chart | None
    truncated: bool
    some_to_come: bool
    done: Group
    overdue: Group
    open: Group
    ahead_title: str
    ahead: Listing[Item]


@dataclass
class Calendar:
    """The calendar's answers about one period."""

    period: Period
    context: Context
    work_only: bool
    left_out: dict[str, str] = field(default_factory=dict)
    """The titles of the personal entries that a work report passed over, by their ids."""

    def agenda(self) -> Agenda | None:
        """None if nothing was done or planned in those days."""
        context, period = self.context, self.period
        review, args = self._review(period)
        ahead = ahead_of(period, context.today)
        # What is open is open today, which says nothing about days long past.
        still_open = review.open if ahead else []
        due = [todo for todo in review.overdue + review.open if _starts_from(period.first, todo)]
        if not (review.events or review.done or due or (ahead and review.entries)):
            return None
        coming = self._coming(ahead) if ahead else Listing([])
        left_out, compared = dict(self.left_out), shifted(period, -1)
        earlier, earlier_args = self._review(compared)
        self.left_out = left_out
        hours = self._hours(review.minutes, Source(_TOOL, args, "events"))
        before = self._hours(earlier.minutes, Source(_TOOL, earlier_args, "events"))
        by_day = {day: Decimal(minutes) / 60 for day, minutes in review.minutes_by_day.items()}
        return Agenda(
            events=self._group("events", review.events, args, _MOST_EVENTS),
            hours=hours,
            hours_before=before,
            compared=self._dates.period(compared),
            change=change(hours, before, context),
            trend=trend("hours", by_day, period, self._in_hours, context),
            truncated=review.truncated,
            some_to_come=any(_starts_from(context.today + DAY, each) for each in review.events),
            done=self._group("done", review.done, args, _MOST_TODOS),
            overdue=self._group("overdue", review.overdue, args, _MOST_TODOS),
            open=self._group("open", still_open, args, _MOST_TODOS),
            ahead_title=self._ahead_title(ahead) if ahead else "",
            ahead=coming,
        )

    @property
    def _dates(self) -> Dates:
        return Dates.of(self.context, self.period.last.year)

    def _review(self, period: Period) -> tuple[CalendarReview, Args]:
        args: Args = days_of(period)
        review = ask(CalendarReview, _TOOL, args, self.context)
        titles = {entry.id: entry.title for entry in review.entries if self.work_only}
        personal = {id_: title for id_, title in titles.items() if is_personal(title)}
        if not personal:
            return review, args
        self.left_out |= personal
        args = args | {"without": list(personal)}
        return ask(CalendarReview, _TOOL, args, self.context), args

    def _coming(self, ahead: Period) -> Listing[Item]:
        review, args = self._review(ahead)
        todos = [todo for todo in review.overdue + review.open if _starts_from(ahead.first, todo)]
        events = self._items(review.events, Source(_TOOL, args, "events"))
        due = [(todo.start or "", Item(todo.title, self._when(todo.start))) for todo in todos]
        return listing([item for _, item in sorted(events + due, key=_first)], _MOST_EVENTS)

    def _ahead_title(self, ahead: Period) -> str:
        key = f"ahead.{length_of(self.period)}"
        key = key if key in self.context.phrases else "ahead"
        return f"{self.context.say(key)} · {self._dates.period(ahead)}"

    def _group(self, part: str, entries: list[Entry], args: Args, most: int) -> Group:
        source = Source(_TOOL, args, part)
        items = self._items(entries, source)
        # Where not all fit, those that took the most time stay.
        longest = sorted(items, key=lambda pair: -(pair[1].hours.value if pair[1].hours else 0))
        kept = {item.title for _, item in longest[:most]}
        listed = Listing([item for _, item in items if item.title in kept], len(items) - len(kept))
        key = "count.events" if part == "events" else "count.todos"
        return Group(counted(key, len(entries), (source,), self.context), listed)

    def _items(self, entries: list[Entry], source: Source) -> list[tuple[str, Item]]:
        """One for each title, with when it first comes."""
        by_title: dict[str, list[Entry]] = {}
        for entry in entries:
            by_title.setdefault(entry.title, []).append(entry)
        items = []
        for title, same in by_title.items():
            own = replace(source, titles=(title,))
            start = same[0].done_at[:10] if same[0].done_at else same[0].start
            minutes = sum(entry.minutes for entry in same)
            times = counted("count.times", len(same), (own,), self.context) if same[1:] else None
            hours = self._hours(minutes, own) if minutes else None
            items.append((start or "", Item(title, self._when(start), times, hours)))
        return items

    def _when(self, moment: str | None) -> str:
        if not moment:
            return ""
        return f"{self._dates.day(date.fromisoformat(moment[:10]))} {moment[11:16]}".strip()

    def _hours(self, minutes: int, source: Source) -> Figure:
        return Figure(self._in_hours(Decimal(minutes) / 60), minutes, (source,))

    def _in_hours(self, hours: Decimal) -> str:
        return self.context.say("hours", hours=f"{round(hours, 2).normalize():,f}")


def is_personal(title: str) -> bool:
    return WORDS["personal"].search(fold(title)) is not None


def _starts_from(day: date, entry: Entry) -> bool:
    return (entry.start or "") >= day.isoformat()


def _first(pair: tuple[str, Item]) -> str:
    return pair[0]
