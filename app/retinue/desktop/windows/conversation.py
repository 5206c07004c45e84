"""The view of an agent that has no data to show."""

from collections import deque

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.lines import Line, LinesView, answer_so_far, lines_of
from retinue.desktop.theme import MUTED
from retinue.desktop.windows.view import View
from retinue.desktop.words import Words

_KEPT_LINES = 60


class ConversationView(View):
    name = "conversation"
    shows_replies = True

    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self._said: deque[Line] = deque(maxlen=_KEPT_LINES)
        self.transcript = LinesView(words, "conversation")
        self.lay_out(self.transcript)
        dialogue.sent.connect(lambda text: self._said.append(Line(words.say("you"), text, MUTED)))
        dialogue.answered.connect(lambda reply: self._said.extend(lines_of(reply.steps, words)))
        bridge.erased.connect(self._said.clear)
        dialogue.updated.connect(self.refresh)

    def refresh(self) -> None:
        lines = [*self._said, *answer_so_far(self.dialogue, self.words)]
        self.transcript.show_lines(lines, at_end=True)
        self.set_empty(not lines)
