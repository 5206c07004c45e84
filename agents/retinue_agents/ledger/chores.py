"""What the ledger does unasked."""

from retinue_agents.kit import Chore, Context
from retinue_agents.ledger.repeats import post_repeats, repeats_in


def chores(context: Context) -> list[Chore]:
    return [Chore(post_repeats.name, {})] if repeats_in(context, context.today) else []
