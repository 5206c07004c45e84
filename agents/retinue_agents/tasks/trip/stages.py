"""The typed result of each step of a trip's plan, and how code makes those that need no model."""

from datetime import date
from decimal import Decimal
from itertools import cycle
from typing import Annotated

from pydantic import Field

from retinue_agents.documents.markdown import plain, table
from retinue_agents.kit import Context, RefusalError
from retinue_agents.language.money import format_money
from retinue_agents.language.text import fold
from retinue_agents.tasks.job import Form
from retinue_agents.tasks.record import Data
from retinue_agents.tasks.trip.budget import Budget
from retinue_agents.tasks.trip.order import TripOrder

MOST_SIGHTS = 12

Short = Annotated[str, Field(min_length=1, max_length=50)]


class DayFrame(Data):
    number: int
    day: date | None
    morning: str
    afternoon: str
    evening: str


class Frame(Data):
    days: list[DayFrame]


class Sights(Form):
    sights: list[Short] = Field(max_length=MOST_SIGHTS)


class Food(Form):
    dishes: list[Short] = Field(max_length=6)


class Review(Data):
    """What is left of the model's suggestions, with the sights day by day."""

    sights: list[list[str]]
    dishes: list[str]
    dropped: list[str]


class Final(Data):
    markdown: str


def frame_for(order: TripOrder, context: Context) -> Frame:
    say = context.say
    liked = (say("trip.slot.interest", interest=interest) for interest in order.interests)
    themes = cycle([*liked, say("trip.slot.open")])
    days = []
    for number in range(1, order.days + 1):
        arrives, leaves = number == 1, number == order.days
        arrival = "trip.slot.arrive" if leaves else "trip.slot.check_in"
        days.append(
            DayFrame(
                number=number,
                day=order.day(number),
                morning=say(arrival) if arrives else next(themes),
                afternoon=next(themes),
                evening=say("trip.slot.leave" if leaves else "trip.slot.dinner"),
            )
        )
    return Frame(days=days)


def review_of(
    order: TripOrder, budget: Budget, sights: Sights | None, food: Food | None, context: Context
) -> Review:
    spendable = order.budget - budget.categories["reserve"]
    if sum(budget.categories.values()) != order.budget or sum(budget.days) != spendable:
        raise RefusalError(context.say("trip.unbalanced"))
    seen = {"", fold(order.destination)}
    dropped: list[str] = []

    def new(names: list[str]) -> list[str]:
        kept: list[str] = []
        for name in map(str.strip, names):
            (dropped if fold(name) in seen else kept).append(name)
            seen.add(fold(name))
        return kept

    places = new(sights.sights if sights else [])
    each = -(-len(places) // order.days)
    return Review(
        sights=[places[day * each : (day + 1) * each] for day in range(order.days)],
        dishes=new(food.dishes if food else []),
        dropped=dropped,
    )


def budget_rows(budget: Budget, context: Context) -> list[list[str]]:
    return [
        [context.say(f"trip.part.{name}"), format_money(amount, budget.currency, context.language)]
        for name, amount in budget.categories.items()
    ]


def final_of(
    order: TripOrder, frame: Frame, budget: Budget, review: Review, context: Context
) -> Final:
    say, comma = context.say, context.say("comma")

    def money(amount: Decimal) -> str:
        return format_money(amount, budget.currency, context.language)

    blocks = [f"# {plain(order.title(context))}", plain(order.particulars(context))]
    for day, allowance, sights in zip(frame.days, budget.days, review.sights, strict=True):
        heading = [say("trip.day", number=day.number), day.day, money(allowance)]
        slots = {"morning": day.morning, "afternoon": day.afternoon, "evening": day.evening}
        slots |= {"sights": comma.join(sights)} if sights else {}
        blocks.append(f"### {' · '.join(map(str, filter(None, heading)))}")
        blocks.append("\n".join(f"- {say(f'trip.{k}', what=plain(v))}" for k, v in slots.items()))
    if review.dishes:
        blocks.append(say("trip.dishes", what=plain(comma.join(review.dishes))))
    rows = budget_rows(budget, context)
    rows.append([say("head.total"), money(budget.total)])
    blocks += [f"### {say('stage.budget')}"]
    blocks += [table([say("head.part"), say("head.amount")], rows, texts=1)]
    is_enriched = review.dishes or any(review.sights)
    caveats = [say("trip.no_prices"), say("trip.unchecked" if is_enriched else "trip.no_sights")]
    return Final(markdown="\n\n".join([*blocks, *caveats]))
