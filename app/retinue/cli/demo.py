"""`retinue demo`."""

import atexit
import shutil
from contextlib import closing
from pathlib import Path
from tempfile import mkdtemp

import click

from retinue.cli.sender import open_hub
from retinue.home import Home

_SETTINGS: dict[str, dict[str, object]] = {
    "en": {"currency": "USD", "month_first": True},
    "zh": {"currency": "CNY"},
}


@click.command()
@click.option("--language", type=click.Choice(list(_SETTINGS)), help="By default, the system's.")
@click.pass_context
def demo(context: click.Context, language: str | None) -> None:
    """Open a throwaway home with sample data. It is deleted when you quit."""
    from retinue.demo import fill
    from retinue.desktop.launch import check_system, launch
    from retinue.desktop.state import State
    from retinue.messages import Request

    check_system()
    home = Home(Path(mkdtemp(prefix="retinue-demo-")).resolve())
    atexit.register(shutil.rmtree, home.path)  # by then, no background thread writes to it
    click.echo(f"Writing sample data to {home.path}. Your own is not touched.", err=True)
    with closing(open_hub(home)) as hub:
        language = language or hub.settings.language
        settings = {"language": language, **_SETTINGS[language]}
        hub.handle(Request(tool="hub.set_preference", args=settings, client="cli"))
        fill(hub)
    State(welcomed=True, is_demo=True).write(home)
    context.exit(launch(home))
