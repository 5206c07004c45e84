"""Reading any number of transactions a screenful at a time."""

from pydantic import Field
from sqlmodel import select

from retinue_agents.kit import Context, ToolInput, ToolResult, tool
from retinue_agents.ledger.categories import BUILT_IN
from retinue_agents.ledger.changes import rows_with
from retinue_agents.ledger.entries import Entry, listing
from retinue_agents.ledger.filters import Filters
from retinue_agents.ledger.search import CATEGORY, Order
from retinue_agents.ledger.tables import Budget, Transaction


class Browse(Filters):
    order: Order = "newest"


class Found(ToolResult):
    ids: list[str]
    categories: list[str]
    """The user's own, throughout the ledger."""

    def describe(self, context: Context) -> str:
        return context.say("count", count=len(self.ids))


@tool(writes=False)
def find_transactions(context: Context, browse: Browse) -> Found:
    """List the ids of all the transactions that fit, in order."""
    rows = browse.search.columns(context, Transaction.id, order=browse.order)
    used = {
        *context.db.scalars(select(CATEGORY).distinct()),
        *context.db.scalars(select(Budget.category)),
    }
    own = sorted(name for name in used if name and name not in BUILT_IN)
    return Found(ids=[id_ for (id_,) in rows], categories=own)


class Wanted(ToolInput):
    id: list[str] = Field(max_length=10_000)

    def describe(self, context: Context) -> str:
        return context.say("count", count=len(self.id))


class Fetched(ToolResult):
    transactions: list[Entry]

    def describe(self, context: Context) -> str:
        return listing(self.transactions, len(self.transactions), context) or context.say("nothing")


@tool(writes=False)
def get_transactions(context: Context, wanted: Wanted) -> Fetched:
    """Fetch transactions by their ids. Unknown ones are left out."""
    return Fetched(transactions=[Entry.of(row) for row in rows_with(wanted.id, context)])
