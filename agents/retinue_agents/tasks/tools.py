"""The tools that `agent.yaml` lists."""

from retinue_agents.tasks.analysis.recipe import analyze_table
from retinue_agents.tasks.history import cancel_task, delete_run, list_runs, show_run
from retinue_agents.tasks.runs import approve_step, replay_task, resume_task, start_task
from retinue_agents.tasks.trip.recipe import plan_trip, save_trip

__all__ = [
    "analyze_table",
    "approve_step",
    "cancel_task",
    "delete_run",
    "list_runs",
    "plan_trip",
    "replay_task",
    "resume_task",
    "save_trip",
    "show_run",
    "start_task",
]
