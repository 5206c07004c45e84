"""From the words that the model pointed at to a tool's arguments. Here code computes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path

from retinue.dispatch.by_model.forms import TIMES, Field, Form
from retinue_agents.kit import Args, Call, Clause, Context, Question, Reading
from retinue_agents.kit.phrases import Phrases
from retinue_agents.kit.readers import Expectation
from retinue_agents.language.money import Amount, currency_of, find_quantities
from retinue_agents.language.text import Span
from retinue_agents.language.time import TimeReading, When, read_time
from retinue_models.calls import Slot

PHRASES = Phrases(Path(__file__).with_name("phrases.yaml"))

_MOST_OPTIONS = 40
# A model that copies "on Friday" says "Friday". The time is still read from all of its words.
_PREPOSITION = re.compile(r"^(?:on|at|for|by|during) +(?=\S)", re.IGNORECASE)
_WHOLE_NUMBER = re.compile(r"(?<![\d.])[0-9]{1,18}(?![\d.])")


class _UnusableError(Exception):
    """The words name no usable value. The message is the question for the user."""


@dataclass(frozen=True)
class Filling:
    """One form, and the clause from which it is filled."""

    form: Form
    clause: Clause
    context: Context

    @property
    def slots(self) -> list[Slot]:
        return [Slot(field.name, self._options(field)) for field in self.form.fields]

    def likely(self) -> dict[str, str] | None:
        """A guess at the values, with words left empty. None if the tool's amount is lacking."""
        values: dict[str, str] = {}
        for field in self.form.fields:
            options = self._options(field)
            if options is None and (field.key in self._wanted({}) or self.form.tool.writes):
                values[field.name] = ""
            elif options and field.kind != "choice":
                values[field.name] = options[0]
            elif field.kind == "money" and field.key in self._wanted({}):
                return None
        return values

    def readings(self, values: Mapping[str, str], known: Args | None = None) -> list[Reading]:
        """One call for each time that is meant, or else one question."""
        variants, question = [dict(known or {})], None
        for field in self.form.fields:
            try:
                found = self._resolved(field, values[field.name]) if field.name in values else [{}]
            except _UnusableError as unusable:
                # A bad time is asked about first: no later check would miss one that is optional.
                if question is None or field.kind in TIMES:
                    question = field, str(unusable)
            else:
                variants = [variant | more for variant in variants for more in found]
        args = variants[0]
        for field in self.form.fields:
            if question is None and field.key not in args and field.key in self._wanted(args):
                question = field, self._say(f"ask.{_expectation(field)}", field=field.name)
        if question is None:
            return [Call(variant) for variant in variants]
        return [Question(args, text=question[1], expects=_expectation(question[0]), resume="")]

    def answering(self, question: Question) -> list[Reading]:
        """The clause is the user's answer to a question that `readings` asked."""
        for field in self.form.fields:
            is_open = field.key not in question.args and _expectation(field) == question.expects
            if is_open and (question.expects != "text" or field.key in self._wanted(question.args)):
                options = self._options(field)
                if options is None or field.kind == "choice":
                    return self.readings({field.name: self.clause.text}, question.args)
                return self.readings({field.name: options[0]}, question.args) if options else []
        return []

    def _wanted(self, args: Args) -> set[str]:
        offer = self.form.offer
        is_excused = any(args.get(key) == value for key, value in offer.unless.items())
        needed = self.form.required | set(() if is_excused else offer.needs)
        return set(needed) - set(self.form.tool.input_type.defaults(self.context))

    def _options(self, field: Field) -> tuple[str, ...] | None:
        if field.kind == "words":
            return None
        if field.kind == "choice":
            return field.choices
        found = self._times if field.kind in TIMES else self._amounts
        return tuple(self._counts if field.kind == "count" else found)[:_MOST_OPTIONS]

    @cached_property
    def _time(self) -> TimeReading:
        return read_time(self.clause.text, self.context.viewpoint, self.form.looks)

    @cached_property
    def _times(self) -> dict[str, Span]:
        spans = [span for when in self._time.whens for span in when.spans]
        spans += [self._time.problem_span] if self._time.problem_span else []
        return {_PREPOSITION.sub("", span.of(self.clause.text)): span for span in sorted(spans)}

    @cached_property
    def _amounts(self) -> dict[str, Amount]:
        return {amount.span.of(self.clause.text).strip(): amount for amount in self.clause.amounts}

    @cached_property
    def _counts(self) -> dict[str, int]:
        text = self.clause.text
        quantities = {q.span.of(text): q.value for q in find_quantities(text) if q.value % 1 == 0}
        digits = {number: int(number) for number in _WHOLE_NUMBER.findall(text)}
        return digits | {words: int(value) for words, value in quantities.items()}

    def _resolved(self, field: Field, words: str) -> list[Args]:
        if field.kind in TIMES:
            found = self._timed(field, words)
        elif field.kind == "money":
            found = [self._money(field, self._amounts[words])]
        else:
            found = [{field.key: self._counts[words] if field.kind == "count" else words}]
        keys = self.form.keys
        return [{k: v for k, v in args.items() if k in keys and v is not None} for args in found]

    def _money(self, field: Field, amount: Amount) -> Args:
        if not (amount.currency or amount.sign):
            return {field.key: amount.value}
        if currency := currency_of(amount, self.context.settings.currency):
            return {field.key: amount.value, "currency": currency}
        raise _UnusableError(self._say("ask.currency"))

    def _timed(self, field: Field, words: str) -> list[Args]:
        span, problem = self._times[words], self._time.problem_span
        whens = [w for w in self._time.whens if any(span.overlaps(own) for own in w.spans)]
        days = [when.days for when in whens if when.days]
        spans = [span, *(own for when in whens for own in when.spans)]
        if not days or (problem and any(map(problem.overlaps, spans))):
            raise _UnusableError(self._say("ask.no_such_time", words=words))
        if field.kind == "period":
            return [{"from": min(d.first for d in days), "to": max(d.last for d in days)}]
        return [self._point(field, when, words) for when in whens if when.days]

    def _point(self, field: Field, when: When, words: str) -> Args:
        assert when.days
        first, last, now = when.days.first, when.days.last, self.context.now
        start = when.start if when.start and field.kind == "moment" else first
        has_passed = start < now if isinstance(start, datetime) else last < now.date()
        if self.form.tool.writes and self.form.looks == "future" and has_passed:
            raise _UnusableError(self._say("ask.passed", words=words))
        if self.form.tool.writes and self.form.looks == "past" and first > now.date():
            raise _UnusableError(self._say("ask.to_come", words=words))
        if field.key != "start":
            if first != last:
                raise _UnusableError(self._say("ask.day"))
            return {field.key: start}
        length, lead = self._time.duration, self._time.lead
        end = last if last != first else None
        if isinstance(start, datetime):
            end = when.end or (start + length if length else None)
        return {
            "start": start,
            "end": end,
            "rrule": when.rrule,
            "workdays": when.workdays or None,
            "zone": when.zone,
            "lead_minutes": lead // timedelta(minutes=1) if lead else None,
        }

    def _say(self, key: str, **values: object) -> str:
        return PHRASES.say(self.context.language, key, **values)


def _expectation(field: Field) -> Expectation:
    if field.kind in TIMES:
        return "time"
    return "money" if field.kind == "money" else "text"
