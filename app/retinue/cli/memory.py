"""`retinue memory`."""

import json
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from retinue.cli.requests import json_option, print_json
from retinue.cli.sender import Sender, open_hub
from retinue.errors import RetinueError
from retinue.home import Home
from retinue.link.client import Json, tell_of_erasure

if TYPE_CHECKING:
    from retinue.hub import Hub
    from retinue.keeping.searching import Unwanted

F = TypeVar("F", bound=Callable[..., None])

_AREAS = ("session", "preference", "knowledge")
_NAMED = 30

yes_option = click.option("-y", "--yes", is_flag=True, help="Do not ask first.")


def _one_area(command: F) -> F:
    return click.argument("agent")(click.argument("area", type=click.Choice(_AREAS))(command))


def call_tool(home: Home, tool: str, **args: Any) -> Json:
    """The finished step, from the running app if there is one."""
    with closing(Sender(home)) as sender:
        (step,) = sender.send({"tool": tool, "args": args})["steps"]
    if step["status"] != "done":
        raise RetinueError(step["reply"])
    return dict(step)


def _items(home: Home, agent: str, area: str) -> dict[str, str]:
    with closing(open_hub(home)) as hub:  # a look, which leaves no copy in the trace
        return dict(hub.look("hub.list_memory", {"agent": agent, "area": area})["items"])


@click.group()
def memory() -> None:
    """See and change what each agent remembers, or erase something for good.

    An AREA is session, preference or knowledge.
    """


@memory.command("list")
@json_option
@click.argument("agent", required=False)
@click.argument("area", required=False, type=click.Choice(_AREAS))
@click.pass_obj
def list_(home: Home, as_json: bool, agent: str | None, area: str | None) -> None:
    """Show one area's items, or how many each area holds."""
    from retinue_agents.documents.text_outline import shortened

    if agent and area:
        listed: Json = _items(home, agent, area)
        lines = [f"{key}  {shortened(text, 100)}" for key, text in listed.items()]
    else:
        with closing(open_hub(home)) as hub:
            agents = [hub.roster.agent(agent)] if agent else hub.roster.agents
            listed = {each.name: {a: _count(hub, each.name, a) for a in _AREAS} for each in agents}
        lines = [
            f"{name:10}" + "".join(f"{count:7} {a}" for a, count in counts.items())
            for name, counts in listed.items()
        ]
    if as_json:
        print_json(listed)
    else:
        click.echo("\n".join(lines) or "Nothing is kept here.")


def _count(hub: "Hub", agent: str, area: str) -> int:
    return int(hub.look("hub.list_memory", {"agent": agent, "area": area, "limit": 1})["count"])


@memory.command()
@_one_area
@click.argument("text")
@click.pass_obj
def add(home: Home, agent: str, area: str, text: str) -> None:
    """Add an item, such as a habit."""
    click.echo(call_tool(home, "hub.remember", agent=agent, area=area, text=text)["reply"])


@memory.command()
@_one_area
@click.argument("key")
@click.argument("text", required=False)
@click.pass_obj
def edit(home: Home, agent: str, area: str, key: str, text: str | None) -> None:
    """Replace an item's text. Without TEXT, your editor opens."""
    if (old := _items(home, agent, area).get(key)) is None:
        raise RetinueError(f"There is no item {key!r}. `retinue memory list` shows the keys.")
    if text is None and (text := click.edit(old, extension=".md")) is None:
        return
    text = text if area == "knowledge" else text.strip()
    step = call_tool(home, "hub.remember", agent=agent, area=area, key=key, text=text, old=old)
    click.echo(step["reply"])


@memory.command()
@yes_option
@_one_area
@click.argument("keys", nargs=-1)
@click.pass_obj
def clear(home: Home, yes: bool, agent: str, area: str, keys: tuple[str, ...]) -> None:
    """Remove some items, or all. Documents go to the agent's bin."""
    if not (keys or yes):
        click.confirm(f"Remove all {len(_items(home, agent, area))} items?", abort=True)
    step = call_tool(home, "hub.forget", agent=agent, area=area, keys=keys, everything=not keys)
    click.echo(step["reply"])


@memory.command()
@_one_area
@click.pass_obj
def export(home: Home, agent: str, area: str) -> None:
    """Print an area as JSON, for `import`."""
    content = {"agent": agent, "area": area, "items": _items(home, agent, area)}
    click.echo(json.dumps(content, ensure_ascii=False, indent=2))


@memory.command("import")
@_one_area
@click.argument("path")
@click.pass_obj
def import_(home: Home, agent: str, area: str, path: str) -> None:
    """Add an export's items or, to knowledge, a document or a folder of them."""
    click.echo(call_tool(home, "hub.import_memory", agent=agent, area=area, path=path)["reply"])


@memory.command()
@yes_option
@click.option("--backups", is_flag=True, help="Also delete the backups that hold it, unasked.")
@click.option("--file", "is_file", is_flag=True, help="WORDS is the path of one note or document.")
@click.argument("words")
@click.pass_obj
def erase(home: Home, yes: bool, backups: bool, is_file: bool, words: str) -> None:
    """Erase every record and note that holds these words. It cannot be undone."""
    from retinue.keeping.searching import Unwanted

    unwanted = Unwanted(files=[Path(words).expanduser().absolute()]) if is_file else Unwanted(words)
    with closing(open_hub(home)) as hub:
        _erase(hub, unwanted, yes=yes, backups=backups)


@memory.command()
@click.pass_obj
def cleanup(home: Home) -> None:
    """Show what has expired, and ask what to do with it."""
    from retinue.keeping.searching import Unwanted
    from retinue.own.keeping import removals

    step = call_tool(home, "hub.list_expired")
    click.echo(step["reply"].partition("\n")[0])
    documents, in_bin = step["result"]["documents"], step["result"]["in_bin"]
    _echo_some([f"{each['agent']}: {each['key']}" for each in documents])
    if documents and click.confirm("Move these to the bin?"):
        for removal in removals(documents):
            click.echo(call_tool(home, "hub.forget", **removal)["reply"])
    if in_bin:
        with closing(open_hub(home)) as hub:
            _erase(hub, Unwanted(files=list(map(Path, in_bin))), yes=False, backups=False)


def _erase(hub: "Hub", unwanted: "Unwanted", *, yes: bool, backups: bool) -> None:
    from retinue.keeping import erasing

    plan = erasing.plan_erasure(hub, unwanted)
    click.echo(f"Records: {len(plan.records)}. Files: {len(plan.files)}.")
    _echo_some([f"{table}: {line}" for (table, _), line in plan.records.items()])
    _echo_some(plan.files)
    if not yes:
        click.confirm("Erase these for good, with their undo history and all traces?", abort=True)
    erasing.erase(hub, plan)
    tell_of_erasure(hub.home)
    click.echo("Erased.")
    if plan.left:
        click.echo("These hold it too, and are yours to edit:")
        _echo_some(plan.left)
    if plan.backups:
        click.echo("These backups still hold it:")
        _echo_some(plan.backups)
        if backups or (not yes and click.confirm("Delete these backups?")):
            erasing.erase_backups(hub, plan)
            click.echo("Deleted, and a new backup was made.")


def _echo_some(items: list[Any]) -> None:
    for item in items[:_NAMED]:
        click.echo(f"  {item}")
    if len(items) > _NAMED:
        click.echo(f"  and {len(items) - _NAMED} more")
