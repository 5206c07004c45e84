"""Reading requests to import a bill, merge its matches, or export the ledger."""

from pathlib import Path

from retinue_agents.kit import Args, Call, Clause, Context, Reading, RefusalError, reads
from retinue_agents.language.text import Span, without
from retinue_agents.ledger.bills.exporting import export_file, free_name
from retinue_agents.ledger.bills.importing import import_file, merge_matches
from retinue_agents.ledger.reading.days import periods_in
from retinue_agents.ledger.reading.labels import category_named
from retinue_agents.ledger.reading.part import Part
from retinue_agents.ledger.terms import TERMS


def _path_in(clause: Clause) -> Span | None:
    return next(iter(TERMS.spans("bill_path", clause.folded)), None)


@reads(import_file)
def read_import(clause: Clause, context: Context) -> list[Reading]:
    if span := _path_in(clause):
        return [Call({"path": span.of(clause.text)})]
    if Part.of(clause).has("bill_name"):
        raise RefusalError(context.say("import.which"))
    return []


@reads(merge_matches)
def read_merge(clause: Clause, context: Context) -> list[Reading]:
    imports = [turn for turn in context.memory.session.turns() if turn.tool == import_file.name]
    matches = imports[-1].result["matches"] if imports else []
    pairs = [{"typed": match["typed"], "imported": match["imported"]} for match in matches]
    return [Call({"pairs": pairs})] if pairs else []


@reads(export_file)
def read_export(clause: Clause, context: Context) -> list[Reading]:
    span = _path_in(clause)
    rest = Part.of(Clause(without(clause.text, [span] if span else [])))
    suffix = ".xlsx" if rest.has("workbook") else ".csv"
    args: Args = {"path": Path(span.of(clause.text)) if span else free_name(context, suffix)}
    if periods := periods_in(rest, context):
        args |= {"from": periods[0].first, "to": periods[-1].last}
    words = rest.words("export_wording", cutting=rest.times)
    if category := words and category_named(words, context):
        args["category"] = category
    return [Call(args, confirm=not rest.has("exports"))]
