"""`retinue doctor`."""

from unicodedata import east_asian_width

import click

from retinue.cli.requests import json_option, print_json
from retinue.home import Home

_COLOURS = {"ok": "green", "limited": "yellow", "broken": "red"}
_SIGN_WIDTH, _SUBJECT_WIDTH = 6, 15


@click.command()
@json_option
@click.pass_obj
def doctor(home: Home, as_json: bool) -> None:
    """Check the data, models, tray, hotkey, notifications and fonts, and say how to mend each.

    The status is 1 if anything is broken. What is merely missing, such as a model, is a note.
    """
    from retinue.doctor import examine
    from retinue.doctor.finding import PHRASES
    from retinue.home_language import language_of_home

    language, is_broken = language_of_home(home), False
    for finding in examine(home):
        state, found, remedy = finding.state, finding.found(language), finding.remedy(language)
        is_broken |= state == "broken"
        if as_json:
            subject = finding.subject("en")  # scripts match on it
            print_json({"subject": subject, "state": state, "found": found, "remedy": remedy})
            continue
        sign = click.style(_padded(PHRASES.say(language, state), _SIGN_WIDTH), fg=_COLOURS[state])
        click.echo(f"{sign}{_padded(finding.subject(language), _SUBJECT_WIDTH)}{found}")
        if remedy:
            click.echo(" " * (_SIGN_WIDTH + _SUBJECT_WIDTH) + remedy)
    if is_broken:
        raise click.exceptions.Exit(1)


def _padded(text: str, columns: int) -> str:
    """A terminal gives a Chinese character two columns."""
    return text.ljust(columns - sum(east_asian_width(each) == "W" for each in text))
