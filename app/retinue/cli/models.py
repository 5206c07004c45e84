"""`retinue models`."""

import os
import sys
from contextlib import closing
from typing import TYPE_CHECKING

import click

from retinue.cli.sender import Sender, open_hub
from retinue.errors import RetinueError
from retinue.home import Home
from retinue.link.client import Json, absolute_choice
from retinue_models import catalogue
from retinue_models.catalogue import CATALOGUE, NO_MODEL, SERVER, installed, look_up

if TYPE_CHECKING:
    from retinue.model_settings import ModelSettings


@click.group()
def models() -> None:
    """List, download, choose, check and remove models."""


@models.command("list")
@click.pass_obj
def list_models(home: Home) -> None:
    """Show the catalogue, what is installed, and which model is in use."""
    from retinue.model_state import model_state

    with closing(open_hub(home)) as hub:
        state = model_state(hub)
    fitting = catalogue.recommended(catalogue.machine_memory())
    for model in CATALOGUE.values():
        part = f"{model.downloaded / model.download_size:.0%} here" if model.downloaded else ""
        status = "installed" if installed(model.name) else part
        advice = " (recommended for this machine)" if model is fitting else ""
        size = f"{model.size / 1e9:5.1f} GB"
        click.echo(f"{model.name:14}{size}  {status:11}{model.description}{advice}")
    click.echo(f"\nIn use: {state.choice}{' (not installed)' if state.kind == 'missing' else ''}")
    _tell_where_text_goes(state.sends_to)


@models.command()
@click.argument("name")
@click.option("--yes", "-y", is_flag=True, help="Do not ask first, even in a terminal.")
@click.pass_obj
def pull(home: Home, name: str, yes: bool) -> None:
    """Download a model, or go on with one that was stopped.

    `embedding` is the one for search and routing by meaning.
    """
    from retinue_models.download import pulling

    model = look_up(name)
    if not installed(name):
        left = f"{name} ({(model.download_size - model.downloaded) / 1e9:.1f} GB)"
        if not yes and sys.stdin.isatty() and sys.stderr.isatty():
            click.confirm(f"Download {left}?", default=True, abort=True, err=True)
        click.echo(f"Downloading {left}…", err=True)
        for stage, done, total in pulling(name, _settings(home).mirror):
            if sys.stderr.isatty():
                click.echo(f"{stage:12}{done / total:5.0%}\r", err=True, nl=False)
    if model.kind == "embedding":
        with closing(open_hub(home)) as hub:
            hub.prepare()
    click.echo(model.path)


@models.command()
@click.argument("name")
@click.pass_obj
def use(home: Home, name: str) -> None:
    """Choose the base model: a catalogue name, a .gguf file, server, or none."""
    if name == SERVER and not _settings(home).servers:
        raise RetinueError("No model server is set. Run: retinue models server URL MODEL")
    if name not in (NO_MODEL, SERVER) and catalogue.locate_base_model(name) is None:
        raise RetinueError(f"{name} is not installed. Run: retinue models pull {name}")
    _save(home, {"model": absolute_choice(name)})
    if name == SERVER:
        _tell_where_text_goes(_settings(home).remote_hosts)


@models.command()
@click.argument("url")
@click.argument("model")
@click.option("--backup", is_flag=True, help="Ask this server only when the first does not answer.")
@click.option("--planning", is_flag=True, help="Send it only the planning of tasks.")
@click.option("--key", is_flag=True, help="Ask for its key, and keep that in the system keyring.")
@click.pass_obj
def server(home: Home, url: str, model: str, backup: bool, planning: bool, key: bool) -> None:
    """Use an OpenAI-compatible server, such as http://localhost:11434/v1, as the base model."""
    from retinue.model_settings import ModelSettings

    which = "backup" if backup else "server"
    table: Json = {f"{which}_url": url, f"{which}_model": model}
    if not (servers := ModelSettings(**table).servers):
        raise RetinueError("The server's address is empty.")
    if key:
        servers[0].keep_key(click.prompt("Key", hide_input=True, err=True))
    changes: Json = {"models": table | ({"plan_on_server": True} if planning else {})}
    _save(home, changes if backup or planning else changes | {"model": SERVER})
    _tell_where_text_goes(_settings(home).remote_hosts)


@models.command()
@click.argument("name", required=False)
@click.pass_obj
def check(home: Home, name: str | None) -> None:
    """Score a base model, by default yours, on built-in sentences. Nothing is saved."""
    from retinue.model_check import check_model, summary
    from retinue.model_state import model_state

    if name:
        os.environ["RETINUE_MODEL"] = name
    with closing(open_hub(home)) as hub:
        state = model_state(hub)
    if state.kind in ("none", "missing"):
        raise RetinueError(f"There is no model to check: {state.choice} is not installed.")
    _tell_where_text_goes(state.sends_to)
    results = []
    with closing(Sender(home, "model-check")) as sender:
        for result in check_model(sender.send):
            click.echo(f"{result.verdict:7}{result.seconds:6.1f} s  {result.text}")
            results.append(result)
    click.echo(f"\n{state.name}\n{summary(results)}")


@models.command()
@click.argument("name")
def remove(name: str) -> None:
    """Delete a downloaded model."""
    from retinue_models import download

    download.remove(name)


def _settings(home: Home) -> "ModelSettings":
    from retinue.model_settings import ModelSettings

    with closing(open_hub(home)) as hub:
        return ModelSettings.of(hub.settings)


def _save(home: Home, changes: Json) -> None:
    with closing(Sender(home)) as sender:
        reply = sender.send({"tool": "hub.set_preference", "args": changes})
    if reply["steps"][0]["status"] != "done":
        raise RetinueError(reply["reply"])
    click.echo(reply["reply"])


def _tell_where_text_goes(hosts: tuple[str, ...]) -> None:
    if hosts:
        click.echo(
            "Your sentences, and the notes and records that bear on them, "
            f"will leave this machine for {', '.join(hosts)}."
        )
