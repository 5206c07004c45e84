"""`retinue backup` and `retinue restore`."""

import sys
from datetime import datetime
from pathlib import Path

import click

from retinue.cli.memory import call_tool, yes_option
from retinue.home import Home
from retinue.link.client import tell_of_erasure


@click.command()
@click.option("--with-notes", is_flag=True, help="Include a notes folder of your own choosing.")
@click.option("--list", "listing", is_flag=True, help="List the backups in the data folder.")
@click.argument("path", required=False)
@click.pass_obj
def backup(home: Home, with_notes: bool, listing: bool, path: str | None) -> None:
    """Save everything in one file: at PATH, or else in the data folder."""
    if not listing:
        click.echo(call_tool(home, "hub.back_up", path=path, with_notes=with_notes)["reply"])
        return
    from retinue.storage.backups import backups_of

    lines = (
        f"{b.made:%Y-%m-%d %H:%M} {b.size / 2**20:8.1f} MB  {b.path}" for b in backups_of(home)
    )
    click.echo("\n".join(lines) or "No backups yet.")


@click.command()
@yes_option
@click.option(
    "--with-code", is_flag=True, help="Also bring its own agents and MCP commands, which run."
)
@click.argument("path", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.pass_obj
def restore(home: Home, yes: bool, with_code: bool, path: Path) -> None:
    """Replace all data with a backup's. What it replaces is backed up first."""
    from retinue.storage import restore as restoring

    if not yes and home.database.exists() and sys.stdin.isatty():
        click.confirm(f"Replace the data in {home.path}?", abort=True)
    outcome = restoring.restore(home, path, datetime.now().astimezone(), with_code=with_code)
    tell_of_erasure(home)
    click.echo("\n".join(outcome.lines("en")))
