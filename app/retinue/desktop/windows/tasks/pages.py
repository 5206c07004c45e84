"""A run, or one of its steps, as a document."""

import json
from collections.abc import Iterator
from textwrap import indent

from retinue.desktop.words import Words
from retinue_agents.documents.markdown import Document, plain, verbatim
from retinue_agents.tasks.record import Run, Step, Turn


def run_page(run: Run, words: Words) -> Document:
    blocks = [f"> {plain(run.problem)}"] if run.problem else []
    if run.markdown:
        blocks.append(run.markdown)
    else:
        blocks += [f"# {plain(run.goal)}"]
        blocks += [plain(words.say("tasks.reads", path=path)) for path in run.files]
        for step in (step for step in run.steps if step.plan >= run.plans):
            blocks += [f"### {plain(f'{step.number}. {step.title}')}", _facts(step, words)]
    return Document("\n\n".join(blocks), run.language, run.charts)


def step_page(run: Run, step: Step, words: Words) -> Document:
    blocks = [f"# {plain(step.title)}", _facts(step, words)]
    for number, turn in enumerate(step.turns, 1):
        key = "tasks.round_failed" if turn.failed else "tasks.round"
        blocks += [f"### {words.say(key, number=number)}", *_round(turn, step.output)]
    if step.output or step.data:
        blocks.append(f"### {words.say('tasks.output')}")
    if run.kind == "table" and step.tool == "analyse":  # written by code, charts and all
        blocks.append(step.output)
    elif isinstance(step.data, dict) and "markdown" in step.data:
        blocks.append(step.data["markdown"])
    else:
        blocks.append(verbatim(step.output or _listed(step.data or {})))
        blocks += [f"![]({address})" for address in step.charts]
    return Document("\n\n".join(blocks), run.language, run.charts)


def _facts(step: Step, words: Words) -> str:
    facts = {"tool": step.tool, "input": step.input, "after": ", ".join(map(str, step.after))}
    facts["done_when"] = step.done_when
    return "\n".join(f"- {words.say(f'tasks.{k}', what=plain(v))}" for k, v in facts.items() if v)


def _round(turn: Turn, output: str) -> Iterator[str]:
    yield plain(turn.thought)
    yield verbatim(_listed(turn.args or {}))
    yield plain(turn.question)
    if turn.observation != output:
        yield "\n".join(f"> {plain(line)}  " for line in turn.observation.splitlines())


def _listed(values: dict[str, object]) -> str:
    def shown(value: object) -> str:
        if isinstance(value, str):
            return f"\n{indent(value, '  ')}" if "\n" in value else value
        return json.dumps(value, ensure_ascii=False, indent=1)

    return "\n".join(f"{name}: {shown(value)}" for name, value in values.items())
