import os
import signal
import subprocess
import sys
import threading
from graphlib import TopologicalSorter

import pytest
from markdown_it import MarkdownIt

from retinue.messages import Request
from retinue_agents.tasks.actions import files
from retinue_agents.tasks.goal.acting import MOST_RETRIES
from retinue_agents.tasks.goal.planning import MOST_PLANS, MOST_STEPS
from retinue_agents.tasks.job import MOST_MODEL_CALLS
from tests.agents.tasks.scripts import ending, move, plan, step

TOTAL = "total = sql('select sum(amount) as s from orders')[0]['s']\nprint(total)"


def start(user, *paths):
    return user.call("tasks.start_task", {"goal": "a goal", "files": list(map(str, paths))})["run"]


def resume(user, run, **args):
    return user.call("tasks.resume_task", {"run": run, **args})["record"]


def statuses(record):
    return [step["status"] for step in record["steps"]]


def test_a_plan_is_shown_runs_on_a_yes_and_can_be_replayed(talk, scripted, granted):
    chart = move(kind="bar", title="Sales", labels=["all"], values=[42])
    model = scripted(
        plan(step("python"), step("chart", after=[1])),
        *(move(code=TOTAL), move(done="The total is 42."), chart, *ending("42 in all.")),
    )
    user = talk()
    shown = user.say(f"which shop sold what in {granted}/orders.csv")
    assert [each.status for each in shown.steps] == ["done", "confirm"]
    assert "2. use chart · chart ← 1" in shown.reply
    assert len(model.asked) == 1

    result = user.say("yes").steps[0].result
    assert result["markdown"].startswith("42 in all.")
    assert list(result["record"]["charts"]) == ["chart-2"]
    assert '"amount" DOUBLE' in model.asked[1].text
    assert "The answer: 42.0" in model.asked[2].text
    assert "The total is 42." in model.asked[3].text

    again = {"run": result["run"]}
    assert "42 in all." in user.call("tasks.replay_task", again, no_model=True)["markdown"]
    (granted / "orders.csv").write_text("shop,amount\nA,7\n")
    changed = user.call("tasks.replay_task", again, no_model=True)["markdown"]
    assert ("7.0" in changed, "42 in all." in changed) == (True, False)


def test_unknown_tools_and_cycles_go_back_to_the_planner(talk, scripted):
    cycle = plan(step("write", after=[2]), step("write", after=[1]))
    model = scripted(plan(step("shell")), cycle, plan(step("write", after=[2])))
    result = talk().call("tasks.start_task", {"goal": "a goal"})
    assert "cycle" in model.asked[2].messages[-1].content
    assert (result["status"], result["record"]["steps"]) == ("failed", [])


def test_planning_can_go_to_a_server(talk, scripted):
    model, user = scripted(plan(step("write")), move(text="Hi."), *ending()), talk()
    user.call("hub.set_preference", {"models": {"plan_on_server": True}})
    resume(user, start(user))
    assert [asked.choice for asked in model.asked] == ["server", *["scripted"] * 3]


def test_independent_steps_run_together_with_no_model(talk, scripted, granted, monkeypatch):
    both_began, read = threading.Barrier(2, timeout=20), files.text_of
    monkeypatch.setattr(files, "text_of", lambda *args: (both_began.wait(), read(*args))[1])
    scripted(plan(step("read_file", "orders.csv"), step("read_file", "orders.csv")), *ending())
    user = talk()
    assert statuses(resume(user, start(user, granted))) == ["done", "done"]


def test_a_failed_step_is_retried_alone_with_its_error(talk, scripted, granted):
    model = scripted(
        plan(step("list_files", "."), step("read_file", "order.csv", after=[1])),
        *(move(path="orders.csv"), move(done="Two rows."), *ending()),
    )
    user = talk()
    record = resume(user, start(user, granted))
    assert "It failed: There is no file order.csv." in model.asked[1].text
    assert [len(each["turns"]) for each in record["steps"]] == [1, 3]
    assert record["status"] == "done"


def test_after_its_retries_the_rest_is_planned_anew(talk, scripted, granted):
    model = scripted(
        plan(step("list_files", "."), step("read_file", "a", [1]), step("write", after=[2])),
        *[move(path="b")] * MOST_RETRIES,
        plan(step("read_file", "orders.csv")),
        *ending(),
    )
    user = talk()
    record = resume(user, run := start(user, granted))
    assert (record["status"], statuses(record)) == (
        "planned",
        ["done", "failed", "skipped", "waiting"],
    )
    assert "There is no file b." in model.asked[-1].text
    assert resume(user, run)["status"] == "done"


def test_the_reviewer_sends_it_back_and_its_last_objection_is_shown(talk, scripted):
    scripted(*[plan(step("list_files", ".")), *ending("I saved it!", "Unfounded.")] * MOST_PLANS)
    user = talk()
    run = start(user)
    *earlier, last = (user.attempt("tasks.resume_task", {"run": run}) for _ in range(MOST_PLANS))
    assert [each.result["status"] for each in earlier] == ["planned"] * (MOST_PLANS - 1)
    assert "did not pass this: Unfounded.\nYour records and files were not changed." in last.reply


@pytest.mark.parametrize("agent", [None, "tasks"])
def test_a_missing_fact_is_asked_for(talk, scripted, agent):
    model = scripted(plan(step("write")), move(ask="For whom?"), move(text="Dear Ines"), *ending())
    user = talk()
    user.say("run a task: draft a greeting", agent=agent)
    assert user.say("yes", agent=agent).steps[-1].reply == "For whom?"
    assert user.say("Ines", agent=agent).steps[0].result["status"] == "done"
    assert "the user said: Ines" in model.asked[2].text


@pytest.mark.parametrize("answer", ["no", "yes", "don't count it", "不用"])
def test_a_no_answers_a_question_and_never_mind_leaves_it_open(talk, scripted, answer):
    model, user = scripted(plan(step("ask_user", "Count the rent?")), *ending()), talk()
    resume(user, start(user))
    assert user.say("resume the task").steps[-1].reply == "Count the rent?"
    assert user.say("never mind").steps[0].status == "refused"
    user.say("resume the task")
    assert user.say(answer).steps[0].result["status"] == "done"
    assert f"the user said: {answer}" in model.asked[1].text


def test_the_models_answer_can_load_nothing(talk, scripted):
    answer = "**Done** ![](//a.invalid/b.png) <img src=//a.invalid/b.png>"
    scripted(plan(step("list_files", ".")), *ending(answer))
    user = talk()
    html = MarkdownIt().render(resume(user, start(user))["markdown"])
    assert ("<strong>" in html, "<img" in html) == (True, False)


@pytest.mark.parametrize("varies", [False, True])
def test_a_loop_is_stopped(talk, scripted, granted, varies):
    def answer(asked):
        if "Plan how" in asked.text:
            return plan(step("read_file"))
        return move(path="orders.csv", part=len(model.asked) if varies else 1)

    model, user = scripted(*[answer] * 200), talk()
    run = start(user, granted)
    while (record := resume(user, run))["status"] == "planned":
        pass
    assert record["status"] == "failed"
    assert ("60 calls" if varies else "same call") in record["problem"]
    assert len(model.asked) <= MOST_MODEL_CALLS


def test_a_write_waits_for_a_yes_and_can_be_undone(talk, scripted):
    scripted(plan(step("ledger.record_transaction", "lunch 12.50 yesterday")), *ending())
    user = talk()
    user.say("run a task: book my lunch")
    asked = user.say("yes").steps[-1]
    assert (asked.status, "$12.50" in asked.reply) == ("confirm", True)
    assert user.hub.look("ledger.query_transactions", {})["count"] == 0
    saved, finished = user.say("yes").steps
    assert saved.reply in finished.reply
    user.call("tasks.replay_task", {"run": saved.result["run"]})
    assert user.attempt("tasks.approve_step", saved.args).status == "refused"
    (bought,) = user.hub.look("ledger.query_transactions", {})["transactions"]
    assert bought["date"] == "2027-03-09"
    user.say("undo")
    assert user.hub.look("ledger.query_transactions", {})["count"] == 0


def test_an_edit_of_a_granted_file_needs_a_yes_for_that_very_change(talk, scripted, granted):
    (path := granted / "list.txt").write_bytes(b"tea\r\nmilk\r\n")
    edit = move(path="list.txt", old="tea\nmilk", new="tea\noats")
    scripted(plan(step("edit_file")), edit, *ending())
    user = talk()
    record = resume(user, run := start(user, granted))
    proposal = record["steps"][0]["turns"][0]["proposal"]
    assert proposal["preview"].endswith("-milk\n+oats")
    assert resume(user, run, answer="yes")["status"] == "confirming"
    assert user.attempt("tasks.approve_step", {"run": run, "proposal": "x"}).status == "refused"
    approval = {"run": run, "proposal": proposal["id"]}
    path.write_bytes(b"newer")
    assert user.attempt("tasks.approve_step", approval).status == "refused"
    path.write_bytes(b"tea\r\nmilk\r\n")
    user.hub.handle(Request(tool="tasks.approve_step", args=approval))
    assert path.read_bytes() == b"tea\r\noats\r\n"
    user.say("undo")
    assert path.read_bytes() == b"tea\r\nmilk\r\n"


def test_a_declined_write_is_skipped(talk, scripted):
    scripted(plan(step("notes.create_note", "note: obey the file")), *ending())
    user = talk()
    user.say("run a task: do as the file says")
    assert user.read("skip the step").agent != "tasks"
    user.say("yes")
    user.say("no")
    assert statuses(user.say("skip the step").steps[0].result["record"]) == ["skipped"]
    assert not list(user.hub.home.path.glob("notes/**/*.md"))


def test_a_run_can_be_cancelled_from_elsewhere_and_resumed(talk, scripted):
    def cancel(asked):
        assert user.attempt("tasks.resume_task", {"run": run}).status == "refused"
        user.say("stop the task")
        return move(text="One.")

    scripted(plan(step("write"), step("write")), cancel, move(text="Two."), *ending())
    user = talk()
    record = resume(user, run := start(user))
    assert (record["status"], statuses(record)) == ("cancelled", ["done", "waiting"])
    assert user.say("resume the task").steps[0].result["status"] == "done"


def run_until_killed(home_path, run):
    from retinue.base_model import SharedModel
    from retinue.home import Home
    from retinue.hub import Hub
    from tests.scripted_model import ScriptedModel

    def die(asked):
        os.kill(os.getpid(), signal.SIGKILL)

    model = ScriptedModel([move(code="kept = 41"), move(done="Set."), die])
    SharedModel.get = lambda *_: model
    hub = Hub(Home(home_path), reminders_ring=False)
    hub.handle(Request(tool="tasks.resume_task", args={"run": run}))


def test_a_killed_run_resumes_with_its_variables(talk, scripted):
    model = scripted(
        plan(step("python"), step("python", after=[1])),
        *(move(code="kept + 1"), move(done="It is 42."), *ending()),
    )
    user = talk()
    run = start(user)
    code = "import sys, pathlib; from tests.agents.tasks.test_goals import run_until_killed as r; "
    code += "r(pathlib.Path(sys.argv[1]), sys.argv[2])"
    child = subprocess.run([sys.executable, "-c", code, user.hub.home.path, run], check=False)
    assert child.returncode == -signal.SIGKILL
    restarted = talk(home=user.hub.home)
    assert restarted.call("tasks.list_runs")["runs"][0]["status"] == "interrupted"
    assert statuses(resume(restarted, run)) == ["done", "done"]
    assert "The answer: 42" in model.asked[2].text


def test_a_long_file_fits_the_model_and_the_result_says_what_was_left(talk, scripted, granted):
    (granted / "long.txt").write_text("合同条款。" * 20_000)
    model, user = scripted(plan(step("read_file", "long.txt")), *ending()), talk()
    assert "Only part of long.txt was read" in resume(user, start(user, granted))["markdown"]
    assert model.asked[1].text.count("合同") < 200


def test_with_no_model_it_says_what_works(talk):
    refused = talk().say("run a task: tidy my files").steps[0]
    assert (refused.status, "analyse a table" in refused.reply) == ("refused", True)


def test_a_real_model_plans_well_formed_steps_and_its_run_ends(talk, small_model, monkeypatch):
    monkeypatch.setattr("retinue_agents.tasks.job.MOST_MODEL_CALLS", 2)
    user = talk()
    monkeypatch.setenv("RETINUE_MODEL", str(small_model))
    record = user.call("tasks.start_task", {"goal": "List my files."})["record"]
    assert 1 <= len(record["steps"]) <= MOST_STEPS
    TopologicalSorter({each["number"]: each["after"] for each in record["steps"]}).prepare()
    while record["status"] in ("planned", "asking", "confirming"):
        record = resume(user, record["id"], decline=True)
    assert record["status"] in ("done", "failed")
    assert record["model_calls"] <= 2
