"""What a sentence says of a transaction besides its amount."""

import re
from collections.abc import Iterable

from retinue_agents.kit import Args, Context
from retinue_agents.language.money import find_currency
from retinue_agents.language.text import Span, fold
from retinue_agents.ledger.accounts import stated_accounts
from retinue_agents.ledger.categories import choose_category
from retinue_agents.ledger.reading.days import Day
from retinue_agents.ledger.reading.labels import (
    category_named,
    kind_of,
    own_category,
    stated_category,
)
from retinue_agents.ledger.reading.part import Part
from retinue_agents.ledger.tables import Kind
from retinue_agents.ledger.terms import TERMS


def description_of(part: Part, day: Day, context: Context, cutting: Iterable[Span] = ()) -> Args:
    kind = kind_of(part)
    stated = stated_category(part, context)
    tags, tag_spans = tags_in(part, context)
    accounts, account_spans = _account_args(part, kind, context)
    cuts = [*cutting, *tag_spans, *account_spans, *(s for s in part.times if s != day.label)]
    cuts += [stated[1]] if stated else []
    if currency := find_currency(part.clause.text) if part.clause.answer else None:
        cuts.append(currency[1])
    note = part.words("not_in_note", cutting=cuts)
    category = stated[0] if stated else own_category(note, context)
    if category is None and kind != "transfer":
        said = TERMS["payment_method"].sub("", part.outline)
        category = choose_category(note, kind or "expense", context, said=said)
    args: Args = {"kind": kind, "date": day.date, "category": category, "note": note}
    is_owed = part.has("{claimable}|{advanced}") or (kind == "expense" and part.has("lent"))
    args |= {"tags": tags or None, "claim": "owed" if is_owed else None}
    return {name: value for name, value in args.items() if value is not None} | accounts


def accounts_named(part: Part, context: Context) -> list[tuple[str, Span]]:
    """Those of the user's accounts that have a balance, in the sentence's order."""
    found: list[tuple[str, Span]] = []
    for name in sorted(stated_accounts(context), key=len, reverse=True):
        pattern = re.compile(f"(?<![a-z]){re.escape(fold(name))}(?![a-z])")
        match = pattern.search(part.clause.folded, *part.span)
        if match and not any(Span(*match.span()).overlaps(span) for _, span in found):
            found.append((name, Span(*match.span())))
    return sorted(found, key=lambda named: named[1])


def _account_args(part: Part, kind: Kind | None, context: Context) -> tuple[Args, list[Span]]:
    """The accounts that the money left and reached, and the words that the note can do without."""
    args: Args = {}
    cuts = []
    for name, span in accounts_named(part, context):
        before, after = part.before(span.start), part.after(span.end)
        if kind in ("transfer", None):
            is_source = before.find("out_of") or (
                after.find("then_moved") and not before.find("into")
            )
            args.setdefault("account" if is_source else "to_account", name)
        elif (lead := before.find("paid_with")) or after.find("pays") or not after.subject:
            args.setdefault("account", name)
            ends = [span.end, *(found.end for found in after.find("pays"))]
            cuts.append(Span(lead[0].start if lead else span.start, ends[-1]))
    return args, cuts


def tags_in(part: Part, context: Context) -> tuple[list[str], list[Span]]:
    """Words after #. One that names a category is no tag."""
    spans = part.find("tag")
    names = {span: Span(span.start + 1, span.end).of(part.clause.text) for span in spans}
    tags = {span: name for span, name in names.items() if not category_named(name, context)}
    return list(tags.values()), list(tags)
