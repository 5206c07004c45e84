"""`retinue models`."""

from contextlib import closing

import click

from retinue.cli.sender import Sender, open_hub
from retinue.errors import RetinueError
from retinue.home import Home
from retinue.link.client import absolute_choice
from retinue_models.catalogue import CATALOGUE, NO_MODEL, installed, locate_base_model, look_up


@click.group()
def models() -> None:
    """List, download, choose and remove models."""


@models.command("list")
def list_models() -> None:
    """Show the catalogue, and what is installed."""
    for model in CATALOGUE.values():
        state = "installed" if installed(model.name) else ""
        click.echo(f"{model.name:14}{model.size / 1e9:5.1f} GB  {state:11}{model.description}")


@models.command()
@click.argument("name")
@click.pass_obj
def pull(home: Home, name: str) -> None:
    """Download a model. `embedding` is the one for search and routing by meaning."""
    from retinue_models import download

    model = look_up(name)
    if not installed(name):
        click.echo(f"Downloading {name} ({model.download_size / 1e9:.1f} GB)…", err=True)
    path = download.pull(name)
    if model.kind == "embedding":
        with closing(open_hub(home)) as hub:
            hub.prepare()
    click.echo(path)


@models.command()
@click.argument("name")
@click.pass_obj
def use(home: Home, name: str) -> None:
    """Choose the base model: a catalogue name, a .gguf file, or none."""
    if name != NO_MODEL and locate_base_model(name) is None:
        raise RetinueError(f"{name} is not installed. Run: retinue models pull {name}")
    with closing(Sender(home)) as sender:
        reply = sender.send(
            {"tool": "hub.set_preference", "args": {"model": absolute_choice(name)}}
        )
    if reply["steps"][0]["status"] != "done":
        raise RetinueError(reply["reply"])
    click.echo(reply["reply"])


@models.command()
@click.argument("name")
def remove(name: str) -> None:
    """Delete a downloaded model."""
    from retinue_models import download

    download.remove(name)
