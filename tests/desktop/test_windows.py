import pytest
from PySide6.QtWidgets import QPushButton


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
