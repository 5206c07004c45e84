"""What agents are made of. `docs/agents.md` shows how the parts fit."""

from retinue_agents.kit.alarms import Alarm, Ring
from retinue_agents.kit.background import Chore, Finding
from retinue_agents.kit.clause import Clause
from retinue_agents.kit.context import Context
from retinue_agents.kit.readers import (
    Call,
    Choice,
    FollowUp,
    Question,
    QuestionError,
    Reading,
    reads,
)
from retinue_agents.kit.rules import rules_of
from retinue_agents.kit.settings import Section
from retinue_agents.kit.tables import Row
from retinue_agents.kit.tools import (
    Args,
    Day,
    PeriodInput,
    RefusalError,
    ToolInput,
    ToolResult,
    tool,
)

__all__ = [
    "Alarm",
    "Args",
    "Call",
    "Choice",
    "Chore",
    "Clause",
    "Context",
    "Day",
    "Finding",
    "FollowUp",
    "PeriodInput",
    "Question",
    "QuestionError",
    "Reading",
    "RefusalError",
    "Ring",
    "Row",
    "Section",
    "ToolInput",
    "ToolResult",
    "reads",
    "rules_of",
    "tool",
]
