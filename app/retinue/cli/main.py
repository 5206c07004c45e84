"""The `retinue` command."""

import io
import logging
import os
import sys
from pathlib import Path

import click

from retinue.cli.backups import backup, restore
from retinue.cli.demo import demo
from retinue.cli.doctor import doctor
from retinue.cli.memory import memory
from retinue.cli.models import models
from retinue.cli.requests import ask, batch, call
from retinue.cli.tools import tools
from retinue.cli.trace import trace
from retinue.errors import RetinueError
from retinue.home import Home
from retinue.link.client import raise_app
from retinue_models.errors import ModelError, one_line

_VARIABLES = """\b
Environment:
  RETINUE_HOME   folder for settings and data
  RETINUE_MODEL  base model: a catalogue name, a .gguf path, server, or none
  LANG, TZ       override the system's locale and time zone"""


@click.group(
    commands=[ask, call, batch, tools, trace, models, memory, backup, restore, doctor, demo],
    invoke_without_command=True,
    epilog=_VARIABLES,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="retinue")
@click.option(
    "--home",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for settings and data, instead of RETINUE_HOME.",
)
@click.pass_context
def retinue(context: click.Context, folder: Path | None) -> None:
    """A private assistant: one sentence becomes a record or a reminder.

    With no command, start the tray app, or raise the running one's quick input.
    """
    home = context.obj = Home(folder.resolve()) if folder else Home.from_environment()
    home.create()
    if not os.access(home.path, os.W_OK):
        raise RetinueError(f"The data folder {home.path} is read-only. Make it writable.")
    # Standard error is for one-line messages. The details of a fault go to the log.
    log = logging.FileHandler(home.log, encoding="utf-8", delay=True)
    logging.basicConfig(handlers=[log], format="%(asctime)s %(name)s: %(message)s")
    if context.invoked_subcommand is None and not raise_app(home):
        from retinue.desktop.launch import launch

        context.exit(launch(home))


def main() -> None:
    os.umask(0o077)  # whatever we write is the user's alone, even in a folder that others can read
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = retinue.main(prog_name="retinue", standalone_mode=False)
    except click.Abort:
        status = 130
    except click.ClickException as error:
        status = _complain(error.format_message(), error.exit_code)
    except Exception as error:
        if not isinstance(error, RetinueError | ModelError | OSError) and logging.root.handlers:
            logging.exception("The command failed")
        status = _complain(one_line(error), 1)
    sys.exit(status)


def _complain(message: str, status: int) -> int:
    click.echo(f"retinue: {message}", err=True)
    return status
