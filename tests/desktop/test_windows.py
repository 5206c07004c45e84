import pytest
from PySide6.QtWidgets import QFileDialog, QMenu, QPushButton


@pytest.mark.parametrize("language", ["en", "zh"])
def test_each_empty_window_offers_a_sentence_that_fills_it(desk, language):
    at = desk(language)
    for agent in at.user.hub.roster.agents:
        window = at.window(agent.name)
        assert window.windowTitle() == agent.definition.title[language]
        assert window.view.empty_page.isVisible(), agent.name
        window.view.empty_page.findChild(QPushButton).click()
        at.say(window.composer, "")
        assert not window.view.empty_page.isVisible(), window.composer.dialogue.outcome


@pytest.mark.parametrize(
    ("agent", "entry", "name", "content"),
    [
        ("calendar", "calendar.export", "out.ics", "SUMMARY:stir"),
        ("ledger", "ledger.export", "out.csv", "12.50"),
    ],
)
def test_an_export_goes_to_the_file_that_is_picked(desk, tmp_path, agent, entry, name, content):
    at = desk()
    at.user.say("lunch $12.50, remind me to stir at 5pm")
    window = at.window(agent)
    menus = window.findChildren(QMenu)
    for menu in menus:
        menu.aboutToShow.emit()
    wording = at.shell.words.say(entry)
    next(
        action for menu in menus for action in menu.actions() if action.text() == wording
    ).trigger()
    dialog = window.findChild(QFileDialog)
    dialog.filesSelected.emit([str(tmp_path / name)])
    dialog.close()
    at.settle()
    assert content in (tmp_path / name).read_text("utf-8")
