"""What an exception in an agent means for the user. It costs one step, never the hub."""

import logging

from pydantic import ValidationError

from retinue.errors import RetinueError, one_line
from retinue.messages import Status
from retinue_agents.kit import QuestionError, RefusalError
from retinue_models.errors import ModelError

logger = logging.getLogger(__name__)


def explain(error: Exception) -> tuple[Status, str]:
    if isinstance(error, RefusalError | QuestionError):
        return "refused", str(error)
    if not isinstance(error, ValidationError | RetinueError | ModelError):
        logger.error("A request failed", exc_info=error)
    return "failed", one_line(error)
