"""Reading a cancellation."""

from dataclasses import replace

from retinue_agents.calendar.changing import delete_event
from retinue_agents.calendar.reading import times
from retinue_agents.calendar.reading.references import (
    Found,
    find,
    is_pronoun,
    name_in,
    narrow,
    which_one,
)
from retinue_agents.calendar.reading.words import Words, says
from retinue_agents.kit import Call, Clause, Context, Reading, RefusalError, reads


@reads(delete_event)
def read_deletion(clause: Clause, context: Context) -> list[Reading]:
    words = Words.read(unanswered(clause), context)
    if words.says("spared") or (clause.previous and is_pronoun(words)):
        return []
    if question := times.problem_in(words, context):
        raise RefusalError(question)
    found = with_answer(find(words, context), clause, context)
    is_order = words.says("delete_verb", "silence_verb")
    if not is_order:
        found = _called_off(found, words)
    if not found.matches:
        is_remark = words.says("negated_request", "called_off") and not words.says("entry_noun")
        return nothing_found(clause, words, context, is_ours=is_order or not is_remark)
    if len(found.matches) > 1 and not means_all(words):
        return [which_one(found, lambda match: match.args, context)]
    is_vague = not (name_in(words) or words.time.whens or is_pronoun(words) or words.says("noun"))
    return [Call(found.together, confirm=len(found.matches) > 1 or not found.sure or is_vague)]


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
