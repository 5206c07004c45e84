"""Picking a text's sentences without a model."""

import math
import re
from collections import Counter

from retinue_agents.documents.text_passages import sentences_of, size_of
from retinue_agents.documents.text_terms import words_of

_KEY_SENTENCES = 5
_LEAST_WORDS = 4
_MARKUP = re.compile(r"^\s*(?:#+|[-*+>])\s+")


def sentences_about(passage: str, question: str, most_bytes: int) -> str:
    """Those that share most words with the question, in their own order."""
    sentences, asked = list(sentences_of(passage)), set(words_of(question))
    shared = [len(asked.intersection(words_of(sentence))) for sentence in sentences]
    if not any(shared):  # found by meaning, which does not tell where
        return passage
    chosen, room = set(), most_bytes
    for place in sorted(range(len(sentences)), key=lambda place: -shared[place]):
        if size_of(sentences[place]) <= room:
            chosen.add(place)
            room -= size_of(sentences[place])
    text = "".join(sentence if n in chosen else "… " for n, sentence in enumerate(sentences))
    return re.sub("(… )+", "… ", text).strip()


def key_sentences(text: str) -> list[str]:
    """Those richest in the text's frequent words. A word that has been covered counts for less."""
    sentences = list(dict.fromkeys(_MARKUP.sub("", s).strip() for s in sentences_of(text)))
    words = [set(words_of(sentence)) for sentence in sentences]
    counts = Counter(word for each in words for word in each)
    weights = {word: math.log(1 + count) ** 2 for word, count in counts.items()}
    left = {place for place, each in enumerate(words) if each}

    def worth(place: int) -> tuple[float, int]:
        length = math.sqrt(len(words[place]) + _LEAST_WORDS)
        return math.fsum(weights[word] for word in words[place]) / length, -place

    chosen: list[int] = []
    while left and len(chosen) < _KEY_SENTENCES:
        chosen.append(max(left, key=worth))
        left.remove(chosen[-1])
        for word in words[chosen[-1]]:
            weights[word] /= 3
    return [sentences[place] for place in sorted(chosen)]
