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


def examine_models(settings: Settings) -> Iterator[Finding]:
    yield _base_model(settings)
    yield _embedding_model()


def _base_model(settings: Settings) -> Finding:
    choice = chosen_model(settings)
    if choice == SERVER:
        if servers := ModelSettings.of(settings).servers:
            return Finding("ok", "base.served", url=servers[0].url)
        return Finding("broken", "base.no_server")
    if choice == NO_MODEL:
        return Finding("limited", "base.none")
    try:
        if (path := locate_base_model(choice)) is None:
            return Finding("limited", "base.missing", name=choice)
        with path.open("rb") as file:
            if file.read(4) != b"GGUF":
                return Finding("broken", "base.no_gguf", path=path)
    except (ModelError, OSError) as error:
        return Finding("broken", "base.unusable", cause=error)
    return Finding("ok", "base.fine", path=path)


def _embedding_model() -> Finding:
    with closing(IndexWorker(lambda: installed(EMBEDDING_MODEL))) as worker:
        if (model := worker.model()) is None:
            return Finding("limited", "search.missing")
        try:
            worker.embed(model, ["Retinue"])
        except ModelError as error:
            return Finding("broken", "search.unusable", cause=error)
    return Finding("ok", "search.fine")
