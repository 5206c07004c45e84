"""The benchmark's sentences, and an engine that is steered along the right answer to each.

Random weights answer with noise. Steering raises one score after the real forward pass, and
leaves all else, the grammar and the draft included, as it is for users.
"""

from typing import NamedTuple

from retinue_models.engine import CONTEXT_TOKENS, Engine


class Case(NamedTuple):
    text: str
    agent: str
    call: str
    """As Retinue's model writes it."""
    arguments: dict
    """The same call as JSON. It too leaves out whatever has a default."""


NOW = "2027-03-10T12:30"
CASES = [
    Case(
        "昨天带狗打疫苗花了260块",
        "ledger",
        'record_transaction amount=260块 date=昨天 note="打疫苗"',
        {"amount": 260, "date": "2027-03-09", "note": "打疫苗"},
    ),
    Case(
        "sold my old bike for $140 on Saturday",
        "ledger",
        'record_transaction amount=$140 date=Saturday kind=income note="old bike"',
        {"amount": 140, "date": "2027-03-06", "kind": "income", "note": "old bike"},
    ),
    Case(
        "上个月吃饭一共花了多少",
        "ledger",
        "query_transactions period=上个月 category=food",
        {"from": "2027-02-01", "to": "2027-02-28", "category": "food"},
    ),
    Case(
        "paid the plumber 95",
        "ledger",
        'record_transaction amount=95 note="plumber"',
        {"amount": 95, "note": "plumber"},
    ),
    Case(
        "明天下午三点叫我给房东回电话",
        "calendar",
        'create_event start=明天下午三点 kind=reminder title="给房东回电话"',
        {"start": "2027-03-11T15:00", "kind": "reminder", "title": "给房东回电话"},
    ),
    Case(
        "coffee with Priya on Friday at 10am",
        "calendar",
        'create_event start=Friday at 10am title="coffee with Priya"',
        {"start": "2027-03-12T10:00", "title": "coffee with Priya"},
    ),
    Case(
        "下周有哪些安排",
        "calendar",
        "list_events period=下周",
        {"from": "2027-03-15", "to": "2027-03-21"},
    ),
    Case(
        "when am I free tomorrow",
        "calendar",
        "find_free_time period=tomorrow",
        {"from": "2027-03-11", "to": "2027-03-11"},
    ),
]
QUESTION = "Why is the sky blue?"
PROSE = "Air scatters short waves of light far more than long ones, so blue comes from all sides."
_STEER = 1e4


def steered(scores, token):
    scores[token] = _STEER
    return scores


class SteeredEngine(Engine):
    def choose(self, messages, options):
        self._aim(messages, {case.text: case.agent for case in CASES})
        return super().choose(messages, options)

    def write(self, messages, *rest):
        self._aim(messages, {case.text: case.call for case in CASES} | {QUESTION: PROSE})
        return super().write(messages, *rest)

    def _aim(self, messages, answers):
        self._answer = answers[messages[-1].content].encode()
        self._prompt_length = len(self._prompts.build(messages, CONTEXT_TOKENS))

    def _scores_after(self, tokens, *rest):
        vocabulary = self._vocabulary
        written = b"".join(map(vocabulary.piece, tokens[self._prompt_length :]))
        assert self._answer.startswith(written), written
        path = vocabulary.tokenize(self._answer.decode() + vocabulary.end_text, markers=True)
        scores = super()._scores_after(tokens, *rest).copy()
        return steered(scores, path[len(tokens) - self._prompt_length])
