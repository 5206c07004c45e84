"""`retinue trace`."""

import json
from contextlib import closing

import click

from retinue.cli.requests import json_option, print_json
from retinue.cli.sender import open_hub
from retinue.home import Home

_WIDEST_VALUE = 200


@click.command()
@json_option
@click.option("-n", "--last", default=1, type=click.IntRange(1), help="How many requests to show.")
@click.pass_obj
def trace(home: Home, as_json: bool, last: int) -> None:
    """Show how the last request was split, routed and carried out."""
    from retinue.storage.trace import recent_requests

    with closing(open_hub(home)) as hub, hub.database.reading() as db:
        requests, zone = recent_requests(db, last), hub.settings.zone
    for request in requests:
        if as_json:
            print_json(
                request.model_dump(mode="json", include={"id", "at", "client", "text", "trace"})
            )
            continue
        click.echo(
            f"{request.at.astimezone(zone):%Y-%m-%d %H:%M:%S}  {request.client}  {request.text}"
        )
        for event in request.trace:
            elapsed, kind = event.pop("ms"), event.pop("event")
            details = " ".join(f"{name}={_brief(value)}" for name, value in event.items())
            click.echo(f"{elapsed:9.1f} ms  {kind:8} {details}")
    if not requests and not as_json:
        click.echo("No requests yet.")


def _brief(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _WIDEST_VALUE else f"{text[:_WIDEST_VALUE]}…"
