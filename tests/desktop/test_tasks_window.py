import threading

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from retinue.home import Home
from tests.agents.tasks.scripts import ending, move, plan, step


def steps_shown(view):
    run = next(i for i in view.tree.findItems("*", Qt.MatchFlag.MatchWildcard) if i.childCount())
    return [run.child(place).text(1) for place in range(run.childCount())]


def offered(view):
    return {name for name, button in view.buttons.items() if button.isVisible()} - {"folder"}


def press(at, view, name):
    view.buttons[name].click()
    at.settle()


def test_a_run_is_watched_answered_and_approved(desk, scripted):
    go_on = threading.Event()
    slow = lambda asked: go_on.wait(60) and move(text="<b>Draft</b>")  # noqa: E731
    steps = step("write"), step("ask_user", "For whom?"), step("notes.create_note", "note: hello")
    scripted(plan(*steps), slow, *ending("All done."))
    at = desk()
    window = at.window("tasks")
    view = window.view
    at.say(window.composer, "draft a greeting")
    assert offered(view) == {"run", "stop"}

    view.buttons["run"].click()
    at.until(lambda: steps_shown(view) == ["Running", "Waiting", "Waiting"])
    go_on.set()
    at.settle()
    assert view.request.toPlainText() == "For whom?"
    view.answer.setText("Ines")
    at.press(view.answer, Qt.Key.Key_Return)
    at.settle()
    assert "hello" in view.request.toPlainText()
    press(at, view, "approve")
    assert steps_shown(view) == ["Done"] * 3
    assert "All done." in view.page.toPlainText()

    at.press(view.tree, Qt.Key.Key_Down)
    at.settle()
    assert "<b>Draft</b>" in view.page.toPlainText()


def test_an_attached_table_is_analysed_and_joins_the_past_runs(desk, tmp_path):
    (path := tmp_path / "my orders.csv").write_text("day,amount\n2027-01-05,10\n2027-02-09,32\n")
    at = desk("zh")
    window = at.window("tasks")
    view = window.view
    view.attach(str(path))
    at.say(window.composer, "")
    assert "42" in view.page.toPlainText()
    assert "<img" in view.page.toHtml()
    press(at, view, "replay")
    assert view.tree.topLevelItemCount() == 2
    press(at, view, "delete")
    box = view.findChild(QMessageBox)
    next(button for button in box.buttons() if button is not box.defaultButton()).click()
    at.settle()
    assert view.tree.topLevelItemCount() == 1


def test_markup_in_a_table_stays_text(desk, tmp_path):
    words = ["<img src=x>", "**a** &amp; [b](c)", "=1+1"]
    rows = "".join(f"{word},{n}\n" for n, word in enumerate(words * 2))
    (path := tmp_path / "<b>a&b.csv").write_text(f"<i>kind,*cost*\n{rows}")
    at = desk()
    window = at.window("tasks")
    window.view.attach(str(path))
    at.say(window.composer, "")
    shown = window.view.page.toPlainText()
    assert all(text in shown for text in (*words, path.name, "<i>kind", "*cost*"))


def test_a_trip_is_saved_from_its_page(desk):
    at = desk()
    window = at.window("tasks")
    at.say(window.composer, "plan 3 days in Porto for 500 euros")
    press(at, window.view, "save_trip")
    at.say(window.composer, "May 3")
    may = {"from": "2027-05-01", "to": "2027-05-31"}
    assert at.user.hub.look("calendar.list_events", may)["count"] == 1
    assert offered(window.view) == {"replay", "delete"}


def test_an_agent_of_the_users_has_a_window(desk, scripted, tmp_path):
    (folder := tmp_path / "home/agents/garden").mkdir(parents=True)
    (folder / "agent.yaml").write_text("agent: {name: garden, identity: a, system_prompt: b}")
    scripted("Twice a week.")
    at = desk(home=Home(tmp_path / "home"))
    window = at.window("garden")
    at.say(window.composer, "how often do ferns need water?")
    assert window.windowTitle() == "Garden"
    assert window.dialogue.outcome[0].result == {"text": "Twice a week."}
