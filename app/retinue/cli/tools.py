"""`retinue tools`."""

import click

from retinue.cli.requests import print_json
from retinue.home import Home


@click.command()
@click.argument("tool", metavar="[AGENT.TOOL]", required=False)
@click.pass_obj
def tools(home: Home, tool: str | None) -> None:
    """List the tools, or print one tool's arguments as a JSON schema."""
    from retinue.roster import AGENTS_FOLDER, Roster

    roster = Roster(home.path / AGENTS_FOLDER)
    for problem in roster.problems.values():
        click.echo(problem, err=True)
    if tool:
        print_json(roster.target(tool).tool.input_type.model_json_schema())
        return
    width = max(map(len, roster.targets))
    for label, target in roster.targets.items():
        click.echo(f"{label:{width}}  {target.tool.summary}")
