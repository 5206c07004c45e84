"""A report's figures as short facts: all that the base model is told, and all that it may say."""

from collections.abc import Iterator

from retinue_agents.kit import Context
from retinue_agents.language.time import Period
from retinue_agents.report.agenda import Agenda, Group
from retinue_agents.report.money import Money
from retinue_agents.report.periods import ahead_of, comparable, month_of, shifted, year_of
from retinue_agents.report.reviewer import Evidence, Fact

_TOP = 3


def evidence_of(
    period: Period,
    money: Money | None,
    agenda: Agenda | None,
    notes: Group | None,
    context: Context,
) -> Evidence:
    facts = [*(_of_money(money, context) if money else ())]
    facts += _of_agenda(agenda, context) if agenda else ()
    facts += (
        [Fact("notes", context.say("fact.notes", count=notes.count))] if notes is not None else ()
    )
    today = context.today
    beside = (shifted(period, -1), comparable(period, today), ahead_of(period, today))
    periods = [period, *filter(None, beside), month_of(period.last), year_of(period.last)]
    return Evidence(facts, periods, context.settings.currency)


def _listed(*parts: object) -> str:
    return ", ".join(str(part) for part in parts if part)


def _of_money(money: Money, context: Context) -> Iterator[Fact]:
    for total in money.totals:
        about = "spending" if total.key == "expense" else total.key
        yield Fact(about, f"{total.label}: {_listed(total.amount, total.change)}")
        if total.change and total.key == "spending":
            before = context.say("fact.before", label=total.label, figure=total.before)
            yield Fact(about, before, earlier=True)
    for row in money.categories[:_TOP] + money.payees[:1]:
        share = row.share and context.say("fact.share", figure=row.share)
        yield Fact("spending", _listed(row.amount, share, row.change), row.label)
    for purchase in money.unusual[:1]:
        text = context.say("fact.unusual", amount=purchase.amount, usual=purchase.usual)
        yield Fact("spending", text, purchase.label)
    for budget in [each for each in money.budgets if each.month == money.budgets[-1].month][:1]:
        gap = context.say("budget.over" if budget.over else "budget.left", gap=budget.gap)
        text = context.say("fact.budget", label=budget.label, limit=budget.limit, gap=gap)
        yield Fact("budget", text)


def _of_agenda(agenda: Agenda, context: Context) -> Iterator[Fact]:
    if agenda.events:
        hours = agenda.hours.value and agenda.hours
        figures = _listed(agenda.events.count, hours, agenda.change)
        yield Fact("events", f"{context.say('events')}: {figures}")
    for about in ("done", "overdue", "open"):
        if group := getattr(agenda, about):
            yield Fact(about, f"{context.say(about)}: {group.count}")
            yield from (Fact(about, context.say(about), i.title) for i in group.listed.items[:_TOP])
