"""Typing in the quick input: previews, keys, and text that is never lost."""

import subprocess
import sys
import threading
from contextlib import closing

import pytest
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QGuiApplication, QInputMethodEvent
from PySide6.QtWidgets import QApplication

from retinue.desktop.state import State
from retinue.link.server import Server

Key = Qt.Key
CTRL = Qt.KeyboardModifier.ControlModifier


def shown(composer):
    return composer.readings.toPlainText()


def test_it_comes_up_centred_and_focused(desk):
    at = desk()
    box = at.quick()
    assert box.edit.hasFocus()
    centre = QGuiApplication.primaryScreen().availableGeometry().center()
    assert abs(at.shell.quick_input.geometry().center().x() - centre.x()) <= 3


@pytest.mark.parametrize(
    ("language", "sentence", "speakers", "amount"),
    [
        ("en", "lunch 12.50, remind me to call Ana tomorrow at 3pm", "Ledger Calendar", "$12.50"),
        ("zh", "午饭35，明天下午3点提醒我交周报", "记账 日程", "¥35.00"),
    ],
)
def test_enter_commits_what_was_previewed(desk, language, sentence, speakers, amount):
    at = desk(language)
    box = at.quick()
    at.type(box, sentence)
    assert [line.speaker for line in box.readings.lines] == speakers.split()
    assert amount in shown(box)
    assert at.transactions() == []

    at.press(box.edit, Key.Key_Return)
    at.settle()
    assert [line.speaker for line in box.readings.lines] == [f"{s} ✓" for s in speakers.split()]
    assert [row["amount"] for row in at.transactions()] == [amount[1:]]
    assert box.edit.text() == ""


def test_a_sentence_is_saved_as_it_was_read_while_typing(desk):
    at = desk()
    at.user.clock.set("2027-03-10T23:59:50")
    box = at.quick()
    at.type(box, "remind me to stretch in 30 minutes")
    at.user.clock.set("2027-03-11T00:00:40")
    at.press(box.edit, Key.Key_Return)
    at.settle()
    (event,) = at.user.call("calendar.list_events")["events"]
    assert event["start"].startswith("2027-03-11T00:29")


def test_only_the_newest_preview_is_shown(desk, qtbot):
    at = desk()
    box = at.quick()
    seen = set()
    box.dialogue.updated.connect(lambda: seen.update(s.reply for s in box.dialogue.preview))
    for digit in ["lunch 1", "2", "3"]:
        box.edit.insert(digit)
    at.settle()
    assert ["$123.00" in reply for reply in seen] == [True]


def test_quick_sentences_commit_in_order_even_at_quitting(desk):
    at = desk()
    box = at.quick()
    for amount in range(1, 6):
        at.enter(box, f"coffee ${amount}")
    at.shell.close()
    assert [row["amount"] for row in at.transactions()] == [f"{n}.00" for n in range(5, 0, -1)]


def test_ctrl_z_undoes_typing_first_and_then_records(desk):
    at = desk()
    box = at.quick()
    at.say(box, "lunch 12.50")
    at.type(box, "tea 3")
    at.press(box.edit, Key.Key_Z, CTRL)
    at.settle()
    assert (box.edit.text(), len(at.transactions())) == ("", 1)
    at.press(box.edit, Key.Key_Z, CTRL)
    at.settle()
    assert at.transactions() == []
    assert "lunch 12.50" in shown(box)


def test_redo_brings_back_typing_and_records(desk):
    at = desk()
    box = at.quick()
    at.say(box, "lunch 12.50")
    for text in ("", "tea 3"):
        at.type(box, text)
        at.press(box.edit, Key.Key_Z, CTRL)
        at.press(box.edit, Key.Key_Z, CTRL | Qt.KeyboardModifier.ShiftModifier)
        at.settle()
        assert (box.edit.text(), len(at.transactions())) == (text, 1)


def test_what_was_erased_for_good_cannot_be_recalled(desk):
    at = desk()
    box = at.quick()
    at.say(box, "note: the safe opens with quokka")
    sheet = at.window("notes").view.sheet
    sheet.erase_button.click()
    at.answer(sheet, "Erase")
    at.press(at.quick().edit, Key.Key_Up)
    assert box.edit.text() == ""


def test_nor_can_what_a_command_erased(desk):
    at = desk()
    box, hub = at.quick(), at.user.hub
    at.say(box, "note: the safe opens with quokka")
    with closing(Server(hub, lambda: None)):
        erasing = ["--home", str(hub.home.path), "memory", "erase", "--yes", "quokka"]
        subprocess.run([sys.executable, "-m", "retinue", *erasing], check=True)
    QCoreApplication.processEvents()
    at.press(at.quick().edit, Key.Key_Up)
    assert box.edit.text() == ""


def test_up_recalls_sentences_and_down_returns_to_the_draft(desk):
    at = desk()
    box = at.quick()
    at.say(box, "lunch 12")
    at.say(box, "taxi 20")
    at.type(box, "tea 3")
    recalled = []
    for key in [Key.Key_Up] * 3 + [Key.Key_Down] * 3:
        at.press(box.edit, key)
        recalled.append(box.edit.text())
    assert recalled == ["taxi 20", "lunch 12", "lunch 12", "taxi 20", "tea 3", "tea 3"]


def test_text_outlives_closing(desk):
    at = desk()
    box = at.quick()
    at.type(box, "note: half a thought")
    at.window("ledger")
    assert not at.shell.quick_input.isVisible()
    at.press(at.quick().edit, Key.Key_Escape)
    assert not at.shell.quick_input.isVisible()
    assert at.quick().edit.text() == "note: half a thought"
    at.settle()  # by now, not even a crash would lose it
    assert [*State.read(at.user.hub.home).unsent.values()] == ["note: half a thought"]


@pytest.mark.parametrize(("text", "message"), [("   ", ""), ("x" * 2001, "2,000")], ids=len)
def test_what_is_no_sentence_stays_in_the_box(desk, text, message):
    at = desk()
    box = at.quick()
    at.say(box, text)
    assert box.edit.text() == text
    assert message in shown(box)


def test_a_huge_paste_is_refused_and_never_sent_in_part(desk):
    at = desk()
    box = at.quick()
    at.say(box, "lunch 12.50, " * 300_000)
    assert ("2,000" in shown(box), len(box.edit.text()), at.transactions()) == (True, 32_767, [])


@pytest.mark.parametrize("key", [Key.Key_Return, Key.Key_Enter, Key.Key_Escape])
def test_keys_during_composition_are_the_input_methods(desk, key):
    at = desk("zh")
    box = at.quick()
    at.type(box, "35元")
    QApplication.sendEvent(box.edit, QInputMethodEvent("wufan", []))
    at.press(box.edit, key)
    at.settle()
    assert at.shell.quick_input.isVisible()
    assert (box.edit.text(), at.transactions()) == ("35元", [])

    chosen = QInputMethodEvent()
    chosen.setCommitString("午饭")
    QApplication.sendEvent(box.edit, chosen)
    at.say(box, "")
    assert [row["amount"] for row in at.transactions()] == ["35.00"]


@pytest.mark.parametrize(
    ("language", "sentence", "marked"),
    [
        (
            "en",
            " 🍜 lunch $12.50, remind me to call 2 vets at 5pm",
            {"money": "$12.50", "time": "5pm"},
        ),
        ("zh", "午饭35，明天下午3点提醒我交周报", {"money": "35", "time": "明天下午3点"}),
        ("en", "note: the rent of $900 is due tomorrow", {}),
    ],
)
def test_what_was_read_as_time_or_money_is_marked(desk, language, sentence, marked):
    at = desk(language)
    box = at.quick()
    at.type(box, sentence)
    found = [(kind, sentence[start:end].removeprefix("at ")) for start, end, kind in box.edit.marks]
    assert found == list(marked.items())


def test_tab_sends_one_sentence_to_another_agent(desk):
    at = desk()
    box = at.quick()
    at.type(box, "lunch 12.50")
    seen = []
    while "notes" not in seen:
        at.press(box.edit, Key.Key_Tab)
        seen.append(box.dialogue.addressee)
    assert box.edit.hasFocus()
    assert at.shell.quick_input.addressee.text() == "@Notes"
    at.press(box.edit, Key.Key_Backtab)
    assert box.dialogue.addressee == seen[-2]
    at.press(box.edit, Key.Key_Tab)
    at.say(box, "")
    assert [step.tool for step in box.dialogue.outcome] == ["notes.create_note"]
    assert (at.transactions(), box.dialogue.addressee) == ([], None)


def test_a_preview_that_needs_embeddings_holds_up_no_later_one(desk, embedding_model, monkeypatch):
    asked, answered = threading.Event(), threading.Event()

    def weigh_slowly(*_):
        asked.set()
        answered.wait(60)
        return {}

    at = desk()
    monkeypatch.setattr(at.user.hub.services.index.meaning, "weigh", weigh_slowly)
    box = at.quick()
    box.edit.insert("qzx 12")
    at.until(asked.is_set)
    box.edit.offer("remind me to stir at 5pm")
    at.until(lambda: "17:00" in shown(box))
    answered.set()
    at.settle()
    assert "17:00" in shown(box)


def test_the_draft_and_the_history_outlive_the_app(desk):
    at = desk()
    box = at.quick()
    at.say(box, "lunch 12")
    at.user.call("hub.set_preference", {"week_start": 6})
    at.type(box, "note: half a thought")
    at.shell.close()

    at = desk(home=at.user.hub.home)
    at.shell.warm_up()
    at.settle()
    box = at.quick()
    assert box.edit.text() == "note: half a thought"
    at.press(box.edit, Key.Key_Up)
    assert box.edit.text() == "lunch 12"
