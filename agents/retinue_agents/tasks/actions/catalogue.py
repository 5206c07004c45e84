"""The actions that a run may use."""

from typing import Any

from retinue_agents.tasks.actions import code, files, results, web
from retinue_agents.tasks.actions.action import Action
from retinue_agents.tasks.actions.colleagues import as_action
from retinue_agents.tasks.job import Job
from retinue_agents.tasks.sandbox.shell import has_bubblewrap

Actions = dict[str, Action[Any]]


def actions_for(job: Job) -> Actions:
    settings = job.settings
    offered: list[Action[Any]] = [files.list_files, files.read_file, files.write_file]
    offered += [files.edit_file, code.python, results.analyze_table, results.chart]
    offered += [results.write, results.ask_user]
    offered += [code.shell] if settings.shell and has_bubblewrap() else []
    offered += [web.fetch_page] if settings.fetch else []
    offered += [web.search_web] if settings.searxng else []
    offered += map(as_action, job.context.colleagues.offers())
    return {action.name: action for action in offered}
