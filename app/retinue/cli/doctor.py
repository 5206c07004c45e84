"""`retinue doctor`."""

import click

from retinue.cli.requests import json_option, print_json
from retinue.home import Home

_SIGNS = {"ok": ("ok", "green"), "limited": ("note", "yellow"), "broken": ("FAIL", "red")}


@click.command()
@json_option
@click.pass_obj
def doctor(home: Home, as_json: bool) -> None:
    """Check the data, models, tray, hotkey, notifications and fonts, and say how to mend each.

    The status is 1 if anything is broken. What is merely missing, such as a model, is a note.
    """
    from retinue.doctor import examine

    is_broken = False
    for finding in examine(home):
        is_broken |= finding.state == "broken"
        if as_json:
            print_json(finding._asdict())
            continue
        sign, colour = _SIGNS[finding.state]
        click.echo(f"{click.style(f'{sign:6}', fg=colour)}{finding.subject:15}{finding.found}")
        if finding.remedy:
            click.echo(f"{'':21}{finding.remedy}")
    if is_broken:
        raise click.exceptions.Exit(1)
