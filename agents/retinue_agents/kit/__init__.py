"""What agents are made of. `docs/agents.md` shows how the parts fit."""

from retinue_agents.kit.alarms import Alarm, Ring
from retinue_agents.kit.clause import Clause
from retinue_agents.kit.context import Context
from retinue_agents.kit.readers import Call, Choice, Question, Reading, reads
from retinue_agents.kit.rules import rules_of
from retinue_agents.kit.tables import Row
from retinue_agents.kit.tools import Args, PeriodInput, RefusalError, ToolInput, ToolResult, tool

__all__ = [
    "Alarm",
    "Args",
    "Call",
    "Choice",
    "Clause",
    "Context",
    "PeriodInput",
    "Question",
    "Reading",
    "RefusalError",
    "Ring",
    "Row",
    "ToolInput",
    "ToolResult",
    "reads",
    "rules_of",
    "tool",
]
