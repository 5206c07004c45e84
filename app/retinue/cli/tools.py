"""`retinue tools`."""

import click

from retinue.cli.requests import print_json


@click.command()
@click.argument("tool", metavar="[AGENT.TOOL]", required=False)
def tools(tool: str | None) -> None:
    """List the tools, or print one tool's arguments as a JSON schema."""
    from retinue.roster import Roster

    roster = Roster()
    if tool:
        print_json(roster.target(tool).tool.input_type.model_json_schema())
        return
    width = max(map(len, roster.targets))
    for label, target in roster.targets.items():
        click.echo(f"{label:{width}}  {target.tool.summary}")
