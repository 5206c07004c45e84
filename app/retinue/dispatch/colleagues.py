"""One agent's requests to others, which the dispatcher carries and traces both ways."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from sqlmodel import Session

from retinue.errors import RetinueError
from retinue.roster import Target
from retinue_agents.kit import Clause, Context, Reading, ToolInput
from retinue_agents.kit.definition import Agent
from retinue_agents.kit.ports.colleagues import Offer
from retinue_agents.language.text import Language

if TYPE_CHECKING:
    from retinue.dispatch.scope import Scope


@dataclass(frozen=True)
class AgentColleagues:
    scope: "Scope"
    sender: Agent
    db: Session
    writing: bool
    """The sender's own tool writes, so the user has asked for a change or agreed to it."""

    def offers(self) -> list[Offer]:
        return [
            Offer(target.label, target.tool, target.tool.name in target.agent.readers)
            for target in self.scope.roster.usable_by(self.sender)
        ]

    def read(self, tool: str, sentence: str) -> Sequence[Reading]:
        target = self._target(tool)
        reader = target.agent.readers[target.tool.name]
        return reader.read(Clause(sentence, addressed=True), self._context(target))

    def preview(self, tool: str, args: Mapping[str, Any]) -> str:
        target = self._target(tool)
        context = self._context(target)
        return str(target.tool.input_type.from_args(args, context).describe(context))

    def load(self, tool: str, args: Mapping[str, Any]) -> ToolInput:
        target = self._runnable(tool)
        loaded: ToolInput = target.tool.loaded(args, self._context(target))
        return loaded

    def request(
        self, tool: str, args: Mapping[str, Any] | ToolInput, language: Language | None = None
    ) -> dict[str, Any]:
        return self._carry(tool, args, language)[0]

    def receipt(self, tool: str, args: Mapping[str, Any] | ToolInput) -> str:
        return self._carry(tool, args, None, in_words=True)[1]

    def _carry(
        self,
        tool: str,
        args: Mapping[str, Any] | ToolInput,
        language: Language | None,
        *,
        in_words: bool = False,
    ) -> tuple[dict[str, Any], str]:
        target = self._runnable(tool)
        context = self._context(target, language)
        tool_input = args if isinstance(args, ToolInput) else target.tool.loaded(args, context)
        note, sender = self.scope.trace.note, self.sender.name
        note("message", sender=sender, receiver=tool, args=tool_input.as_json())
        result = target.tool.run(context, tool_input)
        content = result.as_json()
        note("message", sender=tool, receiver=sender, result=content)
        return content, result.describe(context) if in_words else ""

    def _target(self, tool: str) -> Target:
        target = self.scope.roster.target(tool)
        if target not in self.scope.roster.usable_by(self.sender):
            raise RetinueError(f"The {self.sender.name} agent may not use {tool}.")
        return target

    def _runnable(self, tool: str) -> Target:
        target = self._target(tool)
        if target.tool.writes and not self.writing:
            raise RetinueError(f"The {self.sender.name} agent may not use {tool} without a yes.")
        return target

    def _context(self, target: Target, language: Language | None = None) -> Context:
        scope = replace(self.scope, language=language or self.scope.language)
        return scope.context(target.agent, self.db, writing=self.writing and target.tool.writes)
