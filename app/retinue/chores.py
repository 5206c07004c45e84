"""Doing what the agents list as due, such as posting the rent."""

import logging
from datetime import datetime, timedelta

from retinue.hub import Hub
from retinue.messages import Request

_RETRY_AFTER = timedelta(hours=1)

logger = logging.getLogger(__name__)


class Chores:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._failed: dict[str, datetime] = {}

    def do_due(self) -> None:
        """They are the background's writes, so the user's undo passes over them."""
        now = self._hub.clock()
        self._failed = {key: at for key, at in self._failed.items() if now - at < _RETRY_AFTER}
        for agent, chore in self._hub.each_agent(lambda agent, context: agent.chores(context)):
            tool = f"{agent.name}.{chore.tool}"
            if (key := f"{tool} {chore.args}") in self._failed:
                continue
            request = Request(
                tool=tool, args=chore.args, client="background", conversation="background"
            )
            (step,) = self._hub.handle(request).steps
            if step.status != "done":
                self._failed[key] = now
                logger.warning("The chore %s was not done: %s", tool, step.status)
