"""What a bill may leave open, and the user's answers, which are kept for its layout."""

from collections.abc import Mapping
from hashlib import blake2b
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from retinue_agents.documents.table_values import DateOrder, DecimalMark
from retinue_agents.kit import Args, Choice, Context, QuestionError
from retinue_agents.kit.settings import Currency
from retinue_agents.ledger.tables import Layout


class Answers(BaseModel):
    model_config = ConfigDict(extra="forbid")

    date_order: DateOrder | None = None
    decimal_mark: DecimalMark | None = None
    spending: Literal["negative", "positive"] | None = Field(
        None, description="The sign of money going out, where one column holds all amounts"
    )
    credits: Literal["transfer", "refund", "income"] | None = Field(
        None, description="What money coming in is, where its words leave that open"
    )
    columns: dict[Literal["amount", "debit", "credit"], int] | None = Field(
        None, description="Counted from 1, where the file has no known headings"
    )
    currency: Currency | None = Field(None, description="For amounts that name none")


class Doubts:
    """Settles each open point by the call's answers, or by earlier ones, or by asking."""

    def __init__(self, args: Args, context: Context) -> None:
        self._args, self._context = args, context
        self.given = {name: args[name] for name in Answers.model_fields if args.get(name)}
        self.relied_on_memory = False
        self._layouts: dict[str, Args] = {}

    def known(self, layout: str, name: str) -> Any:
        if layout not in self._layouts:
            is_wanted = not self._args.get("ask_again")
            row = self._context.db.get(Layout, _key(layout)) if is_wanted else None
            earlier = Answers.model_validate_json(row.answers if row else "{}")
            self._layouts[layout] = earlier.model_dump(exclude_none=True)
        if name in self.given:
            return self.given[name]
        self.relied_on_memory |= name in self._layouts[layout]
        return self._layouts[layout].get(name)

    def settle(self, layout: str, name: str, choices: Mapping[str, Any], **values: object) -> Any:
        """`choices` gives the answer that each label stands for."""
        answer = self.known(layout, name)
        if answer is not None and (name in self.given or answer in choices.values()):
            return answer
        options = [Choice(label, {name: value}) for label, value in choices.items()]
        raise QuestionError(self._context.say(f"ask.bill.{name}", **values), self._args, options)

    def to_keep(self) -> list[Layout]:
        """The currency is not kept: one bank's accounts differ in it."""
        lasting = {name: value for name, value in self.given.items() if name != "currency"}
        return [
            Layout(id=_key(layout), answers=Answers(**earlier | lasting).model_dump_json())
            for layout, earlier in self._layouts.items()
            if lasting
        ]


def _key(layout: str) -> str:
    return blake2b(layout.encode(), digest_size=8).hexdigest()
