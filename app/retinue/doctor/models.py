"""Checks of the models. Only the small one is loaded, and no server is called."""

from collections.abc import Iterator
from contextlib import closing

from retinue.base_model import chosen_model
from retinue.doctor.finding import Finding
from retinue.memory.client import IndexWorker
from retinue.model_settings import ModelSettings
from retinue_agents.kit.settings import Settings
from retinue_models.catalogue import EMBEDDING_MODEL, NO_MODEL, SERVER, installed, locate_base_model
from retinue_models.errors import ModelError

_RULES_ONLY = "Everyday sentences work, but not chat or free wording."


def examine_models(settings: Settings) -> Iterator[Finding]:
    yield _base_model(settings)
    yield _embedding_model()


def _base_model(settings: Settings) -> Finding:
    subject, choice = "Base model", chosen_model(settings)
    choose = "Choose another in Settings, or with `retinue models use NAME`."
    if choice == SERVER:
        if servers := ModelSettings.of(settings).servers:
            return Finding(
                subject, "ok", f"It is served by {servers[0].url}, which was not called."
            )
        return Finding(subject, "broken", "A server is chosen, but none is set.", choose)
    if choice == NO_MODEL:
        return Finding(
            subject, "limited", f"None is chosen. {_RULES_ONLY}", "See `retinue models`."
        )
    try:
        path = locate_base_model(choice)
    except ModelError as error:
        return Finding(subject, "broken", str(error), choose)
    if path is None:
        found = f"{choice} is not installed. {_RULES_ONLY}"
        return Finding(subject, "limited", found, f"Run `retinue models pull {choice}`.")
    with path.open("rb") as file:
        if file.read(4) != b"GGUF":
            return Finding(subject, "broken", f"{path} is no GGUF file.", choose)
    return Finding(subject, "ok", str(path))


def _embedding_model() -> Finding:
    subject, pull = "Search model", f"`retinue models pull {EMBEDDING_MODEL}`."
    with closing(IndexWorker(lambda: installed(EMBEDDING_MODEL))) as worker:
        if (model := worker.model()) is None:
            found = "It is not installed, so notes are found by their words alone."
            return Finding(subject, "limited", found, f"Run {pull}")
        try:
            worker.embed(model, ["Retinue"])
        except ModelError as error:
            remedy = f"Run `retinue models remove {EMBEDDING_MODEL}`, then {pull}"
            return Finding(subject, "broken", str(error), remedy)
    return Finding(subject, "ok", "llama.cpp loads and runs it.")
