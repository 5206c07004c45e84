"""Times search over 20,000 notes, a restart, and indexing. Run it alone on the machine.

    uv run python tests/benchmarks/notes.py

The notes are synthetic: seeded runs of made-up words with Zipf frequencies, half of them in Han
characters. So are their vectors, which are random, since embedding them all would take many
minutes. The files, FTS5, Chroma and each query's embedding are real. Indexing is timed on a few
real sentences, with the real model.

It fails when the 95th percentile of a warm search is over 50 ms, when a restart embeds anything,
or when indexing is not twice as fast as embedding the same notes one by one.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from contextlib import closing
from itertools import accumulate
from pathlib import Path

import numpy as np

from retinue.home import Home
from retinue.hub import Hub
from retinue.memory.keywords import open_keywords
from retinue.memory.layout import Collection, ModelFile, Store
from retinue.memory.vectors import Vectors
from retinue.messages import Request
from retinue_agents.language.data import read_yaml
from retinue_models.download import pull
from retinue_models.worker import Worker

NOTES, SEARCHES, SEARCH_MS, LEAST_SPEEDUP = 20_000, 100, 50, 2
EXAMPLES = Path(__file__).parents[2] / "agents/retinue_agents/notes/examples"

dice = random.Random(0)
LATIN = ["".join(dice.choices("abcdefghiklmnoprstu", k=dice.randint(3, 8))) for _ in range(20_000)]
HAN = ["".join(chr(0x4E00 + dice.randrange(3000)) for _ in range(2)) for _ in range(20_000)]
ZIPF = list(accumulate(1 / (rank + 10) for rank in range(20_000)))


def write_notes(folder):
    """Returns a query for each of the first notes."""
    queries = []
    for number in range(NOTES):
        vocabulary, gap = (HAN, "") if number % 2 else (LATIN, " ")
        words = dice.choices(vocabulary, cum_weights=ZIPF, k=dice.randint(10, 40))
        path = folder / f"{number % 50}" / f"{number}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"{gap.join(words)} #tag{number % 40}", "utf-8")
        queries.append(gap.join(words[: dice.randint(1, 6)]))
    return queries[:SEARCHES]


def plant_vectors(home, model):
    with open_keywords(home.index / "notes_docs.db") as keywords:
        digests = keywords.digests()
    # Sentence embeddings lie near a space of few dimensions, which is what HNSW relies on.
    random_ = np.random.default_rng(0)
    points = random_.normal(size=(len(digests), 12)) @ random_.normal(size=(12, 384))
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    vectors = Vectors(home.index)
    collection = Collection(Store(home.index, ModelFile.at(model)), "notes_docs")
    for start in range(0, len(digests), 5000):
        vectors.add(collection, digests[start : start + 5000], points[start : start + 5000])
    return len(digests)


def milliseconds(hub, query):
    request = Request(tool="notes.search_notes", args={"query": query})
    started = time.perf_counter()
    (step,) = hub.handle(request).steps
    elapsed = (time.perf_counter() - started) * 1000
    assert step.result["hits"], (query, step.reply)
    return elapsed


def searching(home, model):
    queries = write_notes(home.path / "notes")
    with closing(Hub(home, reminders_ring=False)) as hub:
        started = time.perf_counter()
        hub.look("notes.list_notes", {"limit": 1})
        print(f"keywords of {NOTES} notes indexed in {time.perf_counter() - started:.1f} s")
        print(f"{plant_vectors(home, model)} synthetic vectors stored")

    methods, call = [], Worker.call
    Worker.call = lambda worker, method, *a, **k: (
        methods.append(method) or call(worker, method, *a, **k)
    )
    with closing(Hub(home, reminders_ring=False)) as hub:
        hub.index_memory()
        milliseconds(hub, queries[0])
        plain = [milliseconds(hub, query) for query in queries]
        tagged = [milliseconds(hub, f"{q} #tag{n % 40}") for n, q in enumerate(queries[:20])]
    Worker.call = call
    assert methods.count("nearest") > SEARCHES
    p95 = statistics.quantiles(plain, n=20)[-1]
    print(f"warm search: median {statistics.median(plain):.1f} ms, 95th percentile {p95:.1f} ms")
    print(f"with a tag filter: median {statistics.median(tagged):.1f} ms")
    print(f"batches embedded after a restart: {methods.count('add')}")
    return p95 <= SEARCH_MS and "add" not in methods


def indexing(home):
    sentences = [s for path in sorted(EXAMPLES.iterdir()) for s in read_yaml(path)["create_note"]]
    paragraphs = [". ".join(dice.sample(sentences, 16)) for _ in range(20)]
    (notes := home.path / "notes").mkdir(parents=True)
    for number in range(os.cpu_count()):
        (notes / f"first {number}.md").write_text("Loads the model, on each core, and the store")
    speedups = []
    with closing(Hub(home, reminders_ring=False)) as hub:
        hub.index_memory()
        worker = hub.services.index.worker
        for name, texts in (("one-line notes", sentences), ("paragraphs", paragraphs)):
            for number, text in enumerate(texts):
                (notes / f"{name} {number}.md").write_text(text, "utf-8")
            started = time.perf_counter()
            hub.index_memory()
            indexed = time.perf_counter()
            for text in texts:
                worker.embed(worker.model(), [text])
            ours, singly = (
                len(texts) / (indexed - started),
                len(texts) / (time.perf_counter() - indexed),
            )
            print(f"{name}: {ours:.1f}/s indexed, {singly:.1f}/s one by one")
            speedups.append(ours / singly)
    return min(speedups) >= LEAST_SPEEDUP


def main():
    os.environ["RETINUE_MODEL"] = "none"
    model = pull("embedding")
    with tempfile.TemporaryDirectory() as folder:
        met = [searching(Home(Path(folder, "many")), model), indexing(Home(Path(folder, "few")))]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
