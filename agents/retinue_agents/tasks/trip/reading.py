"""Reading a trip out of a sentence."""

import re
from datetime import date
from decimal import Decimal

from retinue_agents.kit import Args, Call, Clause, Context, Question, Reading, RefusalError, reads
from retinue_agents.kit.readers import Expectation
from retinue_agents.language.money import currency_of, find_amounts, find_currency
from retinue_agents.language.numbers import EN_NUMERAL, ZH_NUMERAL, parse_number
from retinue_agents.language.text import Span
from retinue_agents.language.time import Period, read_time
from retinue_agents.tasks.terms import TERMS
from retinue_agents.tasks.trip.order import MOST_DAYS, MOST_PEOPLE
from retinue_agents.tasks.trip.recipe import plan_trip, save_trip

_NUMBER = rf"(?<![\d月])(?<!\d[.,])\d{{1,4}}|(?<![月周期拜]){ZH_NUMERAL}|{EN_NUMERAL}|\ban?\b"
_CUT = "|"
_SPANS = {"fortnight": 14, "half_a_month": 15}
_NEEDED: dict[str, Expectation] = {
    "destination": "text",
    "days": "text",
    "budget": "money",
    "currency": "currency",
}


class _Sentence:
    """What has been read is cut out, so that "3 days" cannot also be ¥3 or a place."""

    def __init__(self, clause: Clause) -> None:
        self.text, self.rest = clause.text, clause.folded

    def find(self, term: str) -> re.Match[str] | None:
        return re.search(TERMS[term].pattern.replace("NUMBER", _NUMBER), self.rest, re.ASCII)

    def take(self, term: str) -> re.Match[str] | None:
        if found := self.find(term):
            self.cut(Span(*found.span()))
        return found

    def number(self, term: str) -> int | None:
        if not (found := self.take(term)):
            return None
        word = next(filter(None, found.groups()))
        return int(parse_number("1" if word in ("a", "an") else word) or 0)

    def words(self, term: str) -> str:
        """As the user wrote them."""
        if not (found := self.take(term)):
            return ""
        return Span(*found.span(found.lastindex or 0)).of(self.text).strip(" .,;。，")

    def cut(self, span: Span) -> None:
        self.rest = self.rest[: span.start] + _CUT * (span.end - span.start) + self.rest[span.end :]

    @property
    def remaining(self) -> str:
        return "".join(r if r == _CUT else t for t, r in zip(self.text, self.rest, strict=True))


@reads(plan_trip)
def read_trip(clause: Clause, context: Context) -> list[Reading]:
    if not TERMS["trip"].search(clause.folded) or TERMS["not_a_trip_plan"].search(clause.folded):
        return []
    sentence = _Sentence(clause)
    answered = sentence.words("given_destination")
    per_person, daily = sentence.take("per_person"), sentence.take("daily")
    days, people = _days(sentence), _people(sentence)
    period = _period(sentence, context)
    length = period and (period.last - period.first).days + 1
    if not days and length and (1 < length < 7 or TERMS["date_range"].search(clause.folded)):
        days = length
    days = days or sentence.number("given_days") or _days_implied(clause)
    start = period.first if period and length in (1, days) else None
    if (days or 0) > MOST_DAYS or (people or 0) > MOST_PEOPLE:
        raise RefusalError(context.say("trip.too_big", days=MOST_DAYS, people=MOST_PEOPLE))
    times = ((per_person and people) or 1) * ((daily and days) or 1)
    money = _budget(sentence, context, times)
    interests = TERMS["listing"].split(sentence.words("interests"))
    named = answered or sentence.words("destination")
    destination = named or sentence.words("bare_destination")
    # With no length and no budget, the word before "itinerary" may as well be a person.
    is_a_place = named or (destination and (days or money))
    if not (is_a_place or TERMS["plan_a_trip"].search(clause.folded)):
        return []
    read = {"destination": destination, "days": days, "people": people, "start": start, **money}
    read["interests"] = [interest.strip() for interest in interests if interest.strip()]
    args = {name: value for name, value in read.items() if value}
    for name, expects in _NEEDED.items():
        if name not in args:
            text, resume = context.say(f"trip.which_{name}"), f"{clause.text}; {name}:"
            return [Question(args, text=text, expects=expects, resume=resume)]
    return [Call(args)]


def _days(sentence: _Sentence) -> int | None:
    days, weeks, nights = (sentence.number(term) for term in ("days", "weeks", "nights"))
    spans = sum(length for term, length in _SPANS.items() if sentence.take(term))
    return ((days or 0) + 7 * (weeks or 0) + spans) or (nights + 1 if nights else None)


def _days_implied(clause: Clause) -> int | None:
    lengths = {"long_weekend": 3, "weekend": 2, "day_trip": 1}
    return next((days for term, days in lengths.items() if TERMS[term].search(clause.folded)), None)


def _people(sentence: _Sentence) -> int | None:
    """Those whom the user goes "with" are besides the user."""
    first = sentence.find("people")
    is_besides = bool(first and TERMS["accompanied"].search(sentence.rest, 0, first.start()))
    counts = [count for _ in range(3) if (count := sentence.number("people"))]
    has_partner = bool(sentence.take("partner"))
    if counts:
        return sum(counts) + (1 + has_partner if is_besides else 0)
    return sentence.number("party_of") or (2 if has_partner or sentence.take("couple") else None)


def _period(sentence: _Sentence, context: Context) -> Period | None:
    sentence.take("some_weekend")
    reading = read_time(sentence.remaining, context.viewpoint, "future")
    dated = [when for when in reading.whens if when.days and not when.rrule]
    for span in (span for when in dated for span in when.spans):
        sentence.cut(span)
    return dated[0].days if dated and not reading.problem else None


def _budget(sentence: _Sentence, context: Context, times: int) -> Args:
    named = sentence.words("given_currency")
    amounts = find_amounts(sentence.remaining, ())
    signed = next((amount for amount in amounts if amount.explicit), None)
    if vague := sentence.take("amount_range"):
        amounts = tuple(a for a in amounts if not a.span.overlaps(Span(*vague.span())))
    labelled = [a for a in amounts if TERMS["budget_label"].search(sentence.rest, 0, a.span.start)]
    amount = next(iter(labelled[-1:] or [a for a in amounts if a.explicit] or amounts[-1:]), None)
    if amount is None or amount.value <= 0:
        return {}
    sentence.cut(amount.span)
    stated = find_currency(named)
    # In "1000 to 1500 euros", answered with "1200", the euros still hold.
    bearer = signed if vague and signed and not amount.explicit else amount
    currency = stated[0] if stated else currency_of(bearer, context.settings.currency)
    return {"budget": Decimal(amount.value * times), "currency": currency}


@reads(save_trip)
def read_saving(clause: Clause, context: Context) -> list[Reading]:
    """Of the trip that was planned last in this conversation."""
    planned = [turn for turn in context.memory.session.turns() if turn.tool == plan_trip.name]
    if not planned:
        return []
    args = {"run": planned[-1].result["run"]}
    # Before an answer stands the sentence that planned the trip, whose "3 days" is no date.
    said = clause.answer.of(clause.text) if clause.answer else clause.text
    reading = read_time(said, context.viewpoint, "future")
    start = _one_day([when.days for when in reading.whens if when.days], planned[-1].args["days"])
    if reading.problem or (reading.whens and not start) or (start and start < context.today):
        return [Question(args, text=context.say("trip.when"), expects="time", resume="")]
    return [Call(args | {"start": start})]


def _one_day(periods: list[Period], days: int) -> date | None:
    fits = periods and (periods[0].last - periods[0].first).days + 1 in (1, days)
    return periods[0].first if fits else None
