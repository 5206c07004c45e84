"""What the quick input shows after Enter: receipts, questions and streamed answers."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

Key = Qt.Key
CTRL = Qt.KeyboardModifier.ControlModifier


def shown(composer):
    return composer.readings.toPlainText()


def test_quick_sentences_each_show_their_receipt(desk):
    at = desk()
    box = at.quick()
    at.enter(box, "coffee $3")
    at.say(box, "taxi $20")
    assert [line.speaker for line in box.readings.lines] == ["Ledger ✓"] * 2


def test_a_question_stays_for_the_next_sentence(desk):
    at = desk()
    at.user.say("taxi $20 yesterday")
    at.user.say("taxi $30")
    box = at.quick()
    at.say(box, "delete the taxi expense")
    question = shown(box)
    assert box.choices.count() == 2

    at.press(box.edit, Key.Key_Escape)
    at.window("ledger").composer.dialogue.send("coffee $3")
    at.quick()
    at.type(box, "2")
    assert shown(box).startswith(question.rstrip())
    at.say(box, "")
    assert sorted(row["note"] for row in at.transactions()) == ["coffee", "taxi"]


def test_a_question_goes_when_its_conversation_ends(desk):
    at = desk()
    box = at.quick()
    at.say(box, "remind me to call Ana")
    assert box.readings.isVisible()
    at.press(box.edit, Key.Key_Escape)
    at.user.clock.set("2027-03-10T16:11")
    at.shell.bridge.catch_up()
    at.settle()
    assert not at.quick().readings.isVisible()


def test_a_failed_sentence_returns_with_its_cause(desk):
    at = desk()
    box = at.quick()
    at.user.hub.home.settings.write_text("language = ")
    at.say(box, "lunch 12.50")
    assert box.edit.text() == "lunch 12.50"
    assert shown(box).count("settings.toml") == 1


def test_an_answer_streams_and_holds_up_nothing_else(desk, halting_model):
    at = desk()
    box = at.quick()
    at.enter(box, "@general tell me a story")
    at.until(lambda: "Once upon" in shown(box))
    box.edit.insert("lunch 12.50")
    at.until(lambda: "$12.50" in shown(box))
    ledger = at.shell.open_window("ledger")
    at.enter(ledger.composer, "taxi 20")
    at.until(lambda: ledger.view.transactions.rowCount() == 1)

    halting_model.go_on.set()
    at.settle()
    assert "Once upon a time" in shown(box)


def test_escape_stops_an_answer_and_then_closes(desk, halting_model):
    at = desk()
    box = at.quick()
    at.enter(box, "@general tell me a story")
    at.until(lambda: "Once upon" in shown(box))
    at.press(box.edit, Key.Key_Escape)
    at.settle()
    assert at.shell.quick_input.isVisible()
    assert "a time" not in shown(box)
    at.press(box.edit, Key.Key_Escape)
    assert not at.shell.quick_input.isVisible()


def test_the_real_model_streams_into_the_chat_window(desk, small_model, monkeypatch):
    at = desk()
    monkeypatch.setenv("RETINUE_MODEL", str(small_model))
    window = at.window("general")
    dialogue = window.composer.dialogue
    at.enter(window.composer, "Tell me a long story about a fox.")
    at.until(lambda: dialogue.streamed.strip())
    opening = dialogue.streamed.strip()
    assert opening in window.view.transcript.toPlainText()
    at.press(window.composer.edit, Key.Key_Escape)
    at.settle()
    assert opening in window.view.transcript.toPlainText()


def test_a_choice_is_picked_with_the_arrows_and_never_by_enter_alone(desk):
    at = desk()
    at.user.say("taxi $20 yesterday")
    at.user.say("taxi $30")
    box = at.quick()
    at.say(box, "delete the taxi expense")
    at.say(box, "")
    assert len(at.transactions()) == 2
    at.press(box.edit, Key.Key_Up)
    assert "$20.00" in box.choices.currentItem().text()
    at.say(box, "")
    assert [row["amount"] for row in at.transactions()] == ["30.00"]
    assert not box.choices.isVisible()


@pytest.mark.parametrize(("keys", "left"), [([], 0), ([Key.Key_Down], 2)])
def test_one_enter_confirms_but_a_held_one_does_not(desk, keys, left):
    at = desk()
    at.user.say("taxi $20, coffee $3")
    box = at.quick()
    at.say(box, "delete all of today's expenses")
    assert "Enter confirms" in box.hints.text()
    held = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Return, Qt.KeyboardModifier(0), "", True)
    QApplication.sendEvent(box.edit, held)
    at.settle()
    assert len(at.transactions()) == 2
    for key in keys:
        at.press(box.edit, key)
    at.say(box, "")
    assert len(at.transactions()) == left
    assert box.dialogue.question is None


@pytest.mark.parametrize("by", ["key", "click"])
def test_a_receipt_opens_its_record(desk, qtbot, monkeypatch, by):
    at = desk()
    revealed, ledger = [], at.window("ledger")
    monkeypatch.setattr(ledger.view, "reveal", revealed.append)
    ledger.close()
    box = at.quick()
    at.say(box, "lunch 12.50")
    if by == "key":
        at.press(box.edit, Key.Key_O, CTRL)
    else:
        link = box.readings.document().find("Ope")
        place = box.readings.cursorRect(link).center()
        qtbot.mouseClick(box.readings.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert ledger.isVisible()
    assert [step.result["id"] for step in revealed] == [row["id"] for row in at.transactions()]


def test_a_report_opens_in_its_window(desk):
    at = desk()
    at.user.say("lunch 12.50")
    at.say(at.quick(), "make a report of this month")
    at.until(lambda: QApplication.activeWindow().windowTitle() == "Reports")
