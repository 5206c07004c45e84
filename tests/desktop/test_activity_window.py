from retinue.desktop.widgets import bring_up


def opened(at):
    bring_up(at.shell.activity)
    at.settle()
    return at.shell.activity.view


def story(at, view, place):
    view.requests.setCurrentItem(view.requests.topLevelItem(place))
    at.settle()
    return {line.speaker: line.text for line in view.details.lines}


def test_it_tells_who_handled_what_and_why_and_what_changed(desk):
    at = desk()
    view = opened(at)
    assert view.empty_page.isVisible()
    at.user.say("spent $12.50 on <b>lunch</b>, remind me to stir at 5pm", client="cli")
    at.user.call("ledger.update_transaction", {"id": at.transactions()[0]["id"], "amount": "14"})
    at.settle()
    row = view.requests.topLevelItem(1)
    assert [row.text(0), row.text(2)] == ["16:00", "Ledger · Calendar"]
    assert row.text(3).endswith(("ms", "sec"))
    told = story(at, view, 1)
    assert "<b>lunch</b>" in told["Command"]
    assert told["Calendar"].startswith("“remind me to stir at 5pm”: Matched the rule")
    assert told["Changes"] == "2 records added"
    assert "1 record changed" in story(at, view, 0)["Changes"]


def test_any_one_request_is_undone_whoever_made_it(desk):
    at = desk()
    at.user.say("taxi $20", client="cli")
    at.user.say("coffee $3")
    view = opened(at)
    story(at, view, 1)
    view.undo_button.click()
    at.settle()
    assert [row["note"] for row in at.transactions()] == ["coffee"]
    assert (view.chosen.text, view.undo_button.isEnabled()) == ("taxi $20", False)
    assert view.details.lines[-1].text == "Undone"
    view.dialogue.redo()
    at.settle()
    assert (view.details.lines[-1].text, view.undo_button.isEnabled()) == ("1 record added", True)


def test_undoing_what_has_changed_since_asks_first(desk):
    at = desk()
    at.user.say("taxi $20")
    at.user.say("change the 20 to 25")
    view = opened(at)
    story(at, view, 1)
    view.undo_button.click()
    at.settle()
    choices = at.shell.activity.replies.choices
    assert len(at.transactions()) == 1
    choices.step(1)
    choices.answer()
    at.settle()
    assert at.transactions() == []


def test_search_takes_its_words_literally(desk):
    at = desk()
    at.user.say("note: 100% wool")
    at.user.say("note: 1000 pieces")
    view = opened(at)
    view.search.setText("100%")
    at.settle()
    assert (view.requests.topLevelItemCount(), view.chosen.text) == (1, "note: 100% wool")
