"""What the windows and the command line want to know about the base model, and its warm-up."""

import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from retinue.agent_model import system_prompt
from retinue.base_model import chosen_model
from retinue.dispatch.by_model.calling import calling_prompt
from retinue.dispatch.by_model.routing import routing_prompt, splitting_prompt
from retinue.hub import Hub
from retinue.model_settings import ModelSettings
from retinue_models.catalogue import NO_MODEL, SERVER, locate_base_model
from retinue_models.embedded import EmbeddedModel
from retinue_models.errors import ModelError


@dataclass(frozen=True)
class ModelState:
    kind: Literal["none", "missing", "idle", "loaded", "server"]
    """The window's phrase for each is `models.state.<kind>`, with `name`."""
    name: str
    choice: str
    sends_to: tuple[str, ...] = ()
    """The other machines that the user's text may go to."""


def model_state(hub: Hub) -> ModelState:
    """Cheap: it starts no worker and asks no server."""
    choice, own = chosen_model(hub.settings), ModelSettings.of(hub.settings)
    if choice == NO_MODEL:
        return ModelState("none", "", choice)
    hosts = own.remote_hosts if choice == SERVER or own.plan_on_server else ()
    if choice == SERVER and own.servers:
        return ModelState("server", own.servers[0].model or own.servers[0].host, choice, hosts)
    name = Path(choice).name
    with suppress(ModelError):
        if locate_base_model(choice):
            kind: Literal["loaded", "idle"] = "loaded" if hub.services.model.loaded else "idle"
            return ModelState(kind, name, choice, hosts)
    return ModelState("missing", name, choice, hosts)


def warm_up(hub: Hub) -> threading.Thread:
    """Start loading the embedded model and caching its prompts. It never blocks or fails."""

    def work() -> None:
        with suppress(ModelError):
            model = hub.services.model.get(chosen_model(hub.settings), hub.settings)
            if isinstance(model, EmbeddedModel):
                talker = hub.roster.fallback.agent
                callers = [agent for agent in hub.roster.everyone if agent is not talker]
                prompts = [routing_prompt(hub.roster), [system_prompt(talker)]]
                prompts += [calling_prompt(model, agent) for agent in callers]
                model.warm([*prompts, splitting_prompt(model)])

    thread = threading.Thread(target=work, name="warm-up", daemon=True)
    thread.start()
    return thread
