"""Reading a cancellation."""

from dataclasses import replace

from retinue_agents.calendar.changing import delete_event
from retinue_agents.calendar.reading import times
from retinue_agents.calendar.reading.references import (
    Found,
    by_kind,
    find,
    is_pronoun,
    name_in,
    narrow,
    which_one,
)
from retinue_agents.calendar.reading.words import Words, says, terms
from retinue_agents.kit import Call, Clause, Context, Reading, RefusalError, reads
from retinue_agents.language.text import Span, without


@reads(delete_event)
def read_deletion(clause: Clause, context: Context) -> list[Reading]:
    whole = Words.read(unanswered(clause), context)
    if whole.says("spared") or (clause.previous and is_pronoun(whole)):
        return []
    if question := times.problem_in(whole, context):
        raise RefusalError(question)
    words, kept = _apart_from_exception(whole, context)
    is_order = words.says("delete_verb", "silence_verb")
    finds = [with_answer(find(each, context), clause, context) for each in _each_day(words)]
    if kept:
        finds = [_sparing(found, kept, context) for found in finds]
    if not is_order:
        finds = [_called_off(found, words) for found in finds]
    if finds := [found for found in finds if found.matches]:
        sure = len(finds) == 1 and finds[0].sure
        return [_reading(replace(found, sure=sure), words, context) for found in finds]
    is_remark = words.says("negated_request", "called_off") and not words.says("entry_noun")
    return nothing_found(clause, words, context, is_ours=is_order or not is_remark)


def _reading(found: Found, words: Words, context: Context) -> Reading:
    is_one_repeat = len({match.occurrence.id for match in found.matches}) == 1
    is_stretch = any(when.days and when.days.first < when.days.last for when in words.time.whens)
    takes_all = means_all(words) or (is_one_repeat and is_stretch)
    if len(found.matches) > 1 and not takes_all:
        return which_one(found, lambda match: match.args, context)
    is_vague = not (name_in(words) or words.time.whens or is_pronoun(words) or words.says("noun"))
    return Call(found.together, confirm=len(found.matches) > 1 or not found.sure or is_vague)


def _apart_from_exception(words: Words, context: Context) -> tuple[Words, Words | None]:
    """What is to go, and the "except the dentist" that is to stay."""
    if not (means_all(words) and (match := terms()["excepting"].search(words.folded))):
        return words, None
    kept = Span(*match.span(match.lastgroup or 0))
    rest = without(words.text, [Span(*match.span())])
    return Words.read(rest, context), Words.read(kept.of(words.text), context)


def _sparing(found: Found, kept: Words, context: Context) -> Found:
    """It always needs a yes, as what stays is not on the receipt."""
    staying = narrow(found, kept)
    staying = staying if name_in(kept) else by_kind(staying, kept)
    ids = {match.occurrence.id for match in staying.matches}
    if found.matches and not ids:
        raise RefusalError(context.say("not_found.named", name=kept.text.strip()))
    return replace(found.narrowed(lambda match: match.occurrence.id not in ids), sure=False)


def _each_day(words: Words) -> list[Words]:
    """ "On Monday and Thursday" is two requests, which leave the days between alone."""
    listed = times.own_times(words)
    if len(listed) < 2:
        return [words]
    return [replace(words, time=replace(words.time, whens=(when,))) for when in listed]


def _called_off(found: Found, words: Words) -> Found:
    """ "Yoga is off" must name its entry plainly, and spares the rest of a repeat."""
    if is_pronoun(words) or (not found.sure and words.says("negated_request")):
        return Found([])
    is_described = name_in(words) or words.says("noun", "rings_me")
    found = replace(found, sure=found.sure and bool(is_described))
    if words.says("whole_series", "any_more"):
        return found
    return replace(found, matches=[match.once() for match in found.matches])


def means_all(words: Words) -> bool:
    return words.says("everything", "plural") and not words.says("just_one")


def unanswered(clause: Clause) -> str:
    return clause.text[: clause.answer.start] if clause.answer else clause.text


def with_answer(found: Found, clause: Clause, context: Context) -> Found:
    """Narrowed by the answer to "which one?"."""
    if clause.answer is None:
        return found
    answer = Words.read(clause.answer.of(clause.text), context)
    return Found([]) if is_pronoun(answer) else narrow(found, answer)


def nothing_found(
    clause: Clause, words: Words, context: Context, *, is_ours: bool
) -> list[Reading]:
    """Refuse, unless the clause may well be about something else."""
    continues = clause.previous and says(clause.previous.outline, "remind", "todo_marker")
    if not is_ours or clause.answer or continues or (is_pronoun(words) and not clause.addressed):
        return []
    name = name_in(words)
    raise RefusalError(
        context.say("not_found.named", name=name) if name else context.say("not_found")
    )
