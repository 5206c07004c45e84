"""What an exception in an agent means for the user. It costs one step, never the hub."""

import logging

from pydantic import ValidationError

from retinue.errors import RetinueError
from retinue.messages import Status
from retinue_agents.kit import QuestionError, RefusalError
from retinue_models.errors import ModelError, one_line

logger = logging.getLogger(__name__)


def explain(error: Exception) -> tuple[Status, str]:
    if isinstance(error, RefusalError | QuestionError):
        return "refused", str(error)
    if isinstance(error, ValidationError | RetinueError | ModelError):
        return "failed", one_line(error)
    logger.error("A request failed", exc_info=error)
    # Alone, a KeyError's message is only the key.
    return "failed", repr(error) if isinstance(error, KeyError) else one_line(error)
