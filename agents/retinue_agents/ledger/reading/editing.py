"""Reading corrections and deletions."""

from dataclasses import replace

from retinue_agents.kit import Args, Clause, Context, Question, Reading, reads
from retinue_agents.language.money import find_currency
from retinue_agents.language.small_talk import content_words, trimmed
from retinue_agents.language.text import Span
from retinue_agents.ledger.categories import EARNINGS, choose_category, listed_category
from retinue_agents.ledger.changes import delete_transaction, update_transaction
from retinue_agents.ledger.entries import Entry
from retinue_agents.ledger.reading.days import day_in, day_question, is_surely_past
from retinue_agents.ledger.reading.details import accounts_named, tags_in
from retinue_agents.ledger.reading.labels import category_named, named_kind
from retinue_agents.ledger.reading.part import Part
from retinue_agents.ledger.reading.targets import act_on, find_entries, subject_of, written
from retinue_agents.ledger.reading.values import currency_question, money_args

_MOST_STRETCHES = 4


@reads(delete_transaction)
def read_deletion(clause: Clause, context: Context) -> list[Reading]:
    whole = Part.of(clause)
    if whole.has("{budget}|{other_record}") or not whole.has("{delete}|{duplicate}"):
        return []
    is_named = bool(subject_of(whole) or whole.times)
    if is_named and not _may_be_a_transaction(whole, whole, context):
        return []
    readings = act_on(find_entries(whole, whole.amounts, context), {}, whole, context)
    return _leaning(readings, whole, is_named or bool(whole.amounts))


def _may_be_a_transaction(whole: Part, dated: Part, context: Context) -> bool:
    """The calendar's are "cancel lunch", "delete Friday" and "move the dentist to Friday"."""
    if whole.clause.addressed or whole.has("money_word") or whole.amounts:
        return True
    if whole.has("calendar_verb"):
        return bool(dated.times) and is_surely_past(dated, context) and bool(subject_of(whole))
    return bool(subject_of(whole))


def _leaning(readings: list[Reading], whole: Part, is_named: bool) -> list[Reading]:
    """In "lunch 35, no, 53" the correction is not of an earlier sentence."""
    leans = not is_named and whole.clause.previous is not None
    return [replace(reading, leans=leans) for reading in readings]


@reads(update_transaction)
def read_change(clause: Clause, context: Context) -> list[Reading]:
    whole = Part.of(clause)
    if whole.has("{budget}|{other_record}|{delete}|{asks_to_enter}"):
        return []
    if marked := _marked(whole, context):
        return marked
    if other := _paid_from(whole, context) or _own_share(whole, context):
        return other
    if whole.has("to_be_claimed"):
        return []
    first, *later = whole.stretches()
    if later and first.has("explains") and later[-1].has("{category_word}|{files_under}"):
        whole = later[-1]  # "that was for a friend, file it under gifts"
    # What follows a comma may only explain: "that's health, it is my yoga studio".
    ends = [stretch.span.end for stretch in whole.stretches()[:_MOST_STRETCHES]]
    for end in () if clause.answer else reversed(ends):
        target, new, entries = _understood(whole.before(end), context)
        values = _new_values(new, context) if entries else {}
        if values and not ("note" in values and _names_a_category(target, context)):
            return _change(target, new, entries, context)
    target, new, entries = _understood(whole, context)
    is_unfinished = whole.has("{mistake}|{money_word}") and not (subject_of(new) or new.times)
    is_change = _new_values(new, context) or day_in(new, context).problem or is_unfinished
    if not is_change or not (entries or whole.has("{change_verb}|{that_entry}")):
        return []  # "actually lunch was 15" may be news
    return _change(target, new, entries, context)


def _marked(whole: Part, context: Context) -> list[Reading]:
    """A claim or a tag for a record: "mark the taxi as reimbursable", "tag that #work"."""
    tags, tag_spans = tags_in(whole, context)
    claims = whole.find("{claimable}|{claim_settled}")
    if not (tags or claims) or whole.amounts or whole.has("category_name_given"):
        return []
    entries = find_entries(whole.before(min([*tag_spans, *claims]).start), [], context)
    values: Args = {"claim": "owed" if whole.has("claimable") else "settled"} if claims else {}
    if tags:
        values["tags"] = [*(entries[0].tags if len(entries) == 1 else ()), *tags]
    return act_on(entries, values, whole, context)


def _paid_from(whole: Part, context: Context) -> list[Reading]:
    """Another account for a record: "that was on my visa", 午饭改成招行."""
    named = accounts_named(whole, context)
    if len(named) != 1 or whole.amounts or whole.has("transfer_name"):
        return []
    ((account, span),) = named
    if whole.after(span.end).words("{pays}|{edit_wording}"):
        return []
    target, _, _ = _sides(whole.before(span.start))
    entries = [each for each in find_entries(target, [], context) if each.kind != "transfer"]
    return act_on(entries, {"account": account}, whole, context) if entries else []


def _own_share(whole: Part, context: Context) -> list[Reading]:
    """After a purchase, "we split it, my half was 24" names no other."""
    if len(whole.amounts) != 1 or not whole.has("share") or whole.names_known_thing or whole.times:
        return []
    share, recent = whole.amounts[0], written(context, latest_only=True)
    if len(recent) != 1 or recent[0].kind != "expense" or share.value >= recent[0].amount:
        return []
    if content_words(whole.words("{not_in_note}|{split_bill}|{edit_wording}|{shared_with}")):
        return []
    readings = act_on(recent, {"amount": share.value}, whole, context)
    return _leaning(readings, whole, is_named=False)


def _names_a_category(part: Part, context: Context) -> bool:
    said = (subject_of(stretch) for stretch in part.stretches()[:-1])
    return any(words and category_named(words, context) for words in said)


def _understood(said: Part, context: Context) -> tuple[Part, Part, list[Entry]]:
    """The words for the record, those for its new value, and the records that fit."""
    target, new, rejected = _sides(said)
    if subject_of(target) and new.times and not _may_be_a_transaction(said, new, context):
        return target, new, []
    old_amounts = [*target.amounts, *(amount for part in rejected for amount in part.amounts)]
    entries = find_entries(target, old_amounts, context)
    if not (said.has("{change_verb}|{mistake}|{that_entry}") or rejected):
        # A mere "actually" reaches back no further than this conversation.
        recent = [] if said.has("one_more") else written(context, latest_only=False)
        entries = [entry for entry in entries if entry in recent]
    return target, new, entries


def _change(target: Part, new: Part, entries: list[Entry], context: Context) -> list[Reading]:
    whole, values = Part.of(target.clause), _new_values(new, context)
    if "kind" in values and len(entries) == 1 and entries[0].kind != values["kind"]:
        values.setdefault("category", choose_category(entries[0].note, values["kind"], context))
    readings = [
        _completed(reading, new, context) for reading in act_on(entries, values, whole, context)
    ]
    return _leaning(readings, whole, is_named=bool(subject_of(target)))


def _sides(whole: Part) -> tuple[Part, Part, list[Part]]:
    """The words that name the record, those that give the new value, and those it replaces."""
    rejected = [whole.cut(*span) for span in whole.find("rejected")]
    if answer := whole.clause.answer:
        asked = whole.before(answer.start)
        pivots = asked.find("pivot")
        return asked.before(pivots[-1].start) if pivots else asked, whole.after(answer.start), []
    pivots = [
        pivot
        for pivot in whole.find("pivot")
        if not any(pivot.overlaps(part.span) for part in rejected)
    ]
    values = [*whole.times, *(amount.span for amount in whole.amounts)]
    values = [span for span in values if not any(span.overlaps(part.span) for part in rejected)]
    if pivots:
        before_values = [pivot for pivot in pivots if values and pivot.end <= max(values).start]
        trails = not trimmed(whole.after(pivots[-1].end).text)  # "it's 12 to be exact"
        pivot = before_values[-1] if before_values and trails else pivots[-1]
    else:
        at = max(values).start if values else whole.span.start
        pivot = Span(at, at)
    ends = [part.span.start for part in rejected]
    if rejected and not (pivots or values):  # 不是人民币，港币
        return whole.before(ends[0]), whole.after(rejected[-1].span.end), rejected
    target = whole.before(min([pivot.start, *ends]))
    new = whole.cut(pivot.end, min(end for end in [*ends, whole.span.end] if end >= pivot.end))
    return target, new, rejected


def _new_values(new: Part, context: Context) -> Args:
    whole = Part.of(new.clause)
    values: Args = {}
    if len(new.amounts) == 1 and not whole.has("by_amount"):
        values |= money_args(new.amounts[0], context)
    cuts = list(new.times)
    if currency := find_currency(new.text):
        values["currency"], (start, end) = currency
        cuts.append(Span(new.span.start + start, new.span.start + end))
    if day := day_in(new, context).date:
        values["date"] = day
    if new.has("kind_noun") and (kind := named_kind(new)):
        values["kind"] = kind
    words = trimmed(new.words("{edit_wording}|{not_in_note}", cutting=cuts))
    if "amount" in values and " " in words and not new.before(new.amounts[0].span.start).subject:
        words = ""  # a reason: "was 15, forgot the extras"
    described = _described(words, whole, context) if words else {}
    if described.get("category") in EARNINGS:
        values.setdefault("kind", "income")
    # Words left unread mean that this is some other kind of sentence.
    return values | described if described or not words else {}


def _described(words: str, whole: Part, context: Context) -> Args:
    if whole.has("note_word"):
        return {"note": words}
    if category := category_named(words, context):
        return {"category": category}
    category = listed_category(words, "expense")
    if whole.has("{category_word}|{files_under}"):
        return {"category": words if whole.has("category_word") or not category else category}
    if (
        category and not whole.amounts and whole.has("{rejected}|{change_verb}|{hesitation}")
    ):  # "it was dinner, not lunch"
        return {"note": words, "category": category}
    return {}


def _completed(reading: Reading, new: Part, context: Context) -> Reading:
    """Once the record is known, what is wrong or missing in the new value is asked for."""
    if isinstance(reading, Question) and reading.args:
        return reading
    day = day_in(new, context)
    if day.problem:
        return day_question(reading.args, day, Part.of(new.clause), new, context)
    if reading.args.keys() <= {"id"}:
        return Question(reading.args, text=context.say("ask.new_value"), expects="text")
    return currency_question(reading.args, new, context) or reading
