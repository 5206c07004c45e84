"""The commands that send requests."""

import json
import secrets
import sys
from contextlib import closing

import click

from retinue.cli.sender import Sender
from retinue.errors import RetinueError
from retinue.home import Home
from retinue.link.client import Json

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")


@click.command()
@json_option
@click.option("--dry-run", is_flag=True, help="Show how it is understood, and do nothing.")
@click.option("--agent", metavar="NAME", help="Skip routing and give it to this agent.")
@click.option("--now", metavar="TIME", help="The local time to assume, as 2027-03-10T12:30.")
@click.argument("text", nargs=-1, required=True)
@click.pass_obj
def ask(
    home: Home, as_json: bool, dry_run: bool, agent: str | None, now: str | None, text: tuple[str]
) -> None:
    """Say one sentence, as if typed in the quick input.

    Consecutive calls share a conversation, so the next one may answer a question.

    \b
      retinue ask "lunch 12.50"
      retinue ask 明天下午3点提醒我交周报
    """
    request = {"text": " ".join(text), "dry_run": dry_run, "agent": agent, "now": now}
    _send_one(home, request, as_json, failing=("failed", "refused"))


@click.command()
@json_option
@click.argument("tool", metavar="AGENT.TOOL")
@click.argument("args", metavar="[JSON]", default="{}")
@click.pass_obj
def call(home: Home, as_json: bool, tool: str, args: str) -> None:
    """Call one tool. `retinue tools` lists them.

    \b
      retinue call calendar.list_events '{"from": "2027-03-08", "to": "2027-03-14"}'
    """
    request = {"tool": tool, "args": _json_object(args)}
    _send_one(home, request, as_json, failing=("failed", "refused", "question"))


@click.command()
@click.pass_obj
def batch(home: Home) -> None:
    """Hold one conversation in JSON: a request per input line, a reply per output line.

    \b
      echo '{"text": "lunch 12.50", "dry_run": true}' | retinue batch
    """
    with closing(Sender(home, conversation=f"batch-{secrets.token_hex(8)}")) as sender:
        for line in filter(bytes.strip, sys.stdin.buffer):
            try:
                request = _json_object(line)
            except RetinueError as error:
                from retinue.messages import Reply

                reply = Reply.failure(str(error)).model_dump(mode="json")
            else:
                reply = sender.send(request)
            print_json(reply)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, ensure_ascii=False))


def _json_object(source: str | bytes) -> Json:
    try:
        value = json.loads(source)
    except (ValueError, RecursionError) as error:
        raise RetinueError(f"Not valid JSON: {error}") from error
    if not isinstance(value, dict):
        raise RetinueError("Expected a JSON object.")
    return value


def _send_one(home: Home, request: Json, as_json: bool, failing: tuple[str, ...]) -> None:
    streamed: list[str] = []

    def stream(piece: str) -> None:
        streamed.append(piece)
        click.echo(piece, nl=False)

    with closing(Sender(home)) as sender:
        reply = sender.send(request, None if as_json else stream)
    if as_json:
        print_json(reply)
    else:
        _print_steps(reply["steps"], "".join(streamed).strip(), failing)
    if any(step["status"] in failing for step in reply["steps"]):
        raise click.exceptions.Exit(1)


def _print_steps(steps: list[Json], streamed: str, failing: tuple[str, ...]) -> None:
    if streamed:
        click.echo()
    for step in steps:
        if rest := step["reply"].removeprefix(streamed).strip():
            click.echo(rest, err=step["status"] in failing)
