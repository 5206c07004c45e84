import numpy as np
import pytest

from retinue_models.choosing import most_likely

# A scripted model: the probabilities of tokens 0 to 3 after each start of an answer.
NEXT_TOKEN = {
    (): [0.48, 0.32, 0.1, 0.1],
    (0,): [0.05, 0.05, 0.5, 0.4],
    (1,): [0.7, 0.1, 0.1, 0.1],
}


@pytest.mark.parametrize(
    ("options", "winner", "confidence", "passes"),
    [
        ({"only": [3, 3]}, "only", 1, []),
        ({"a": [0, 3, 3], "b": [1, 2]}, "a", 0.6, [()]),
        ({"a": [0, 2], "b": [0, 3]}, "a", 5 / 9, [(0,)]),
        ({"a": [0], "b": [1, 2], "c": [1, 3]}, "a", 0.6, [()]),
        ({"a": [0, 2], "b": [0, 3], "c": [1]}, "c", 0.4, [(), (0,)]),
        ({"short": [1], "long": [1, 0]}, "long", 0.7, [(1,)]),
        ({"short": [1], "long": [1, 2]}, "short", 0.9, [(1,)]),
        ({"same": [1], "twin": [1]}, "same", 1, []),
    ],
)
def test_the_likeliest_whole_option_wins(options, winner, confidence, passes):
    asked = []

    def logits_after(start):
        asked.append(tuple(start))
        return np.log(NEXT_TOKEN[tuple(start)])

    assert most_likely(options, logits_after) == (winner, pytest.approx(confidence))
    assert asked == passes
