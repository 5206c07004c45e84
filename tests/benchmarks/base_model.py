"""Times Retinue beside stock llama-cpp-python, on a file of Qwen3-14B's shape. Run it alone.

    uv run python tests/benchmarks/base_model.py [--all]

It needs Linux, 17 GB of memory, and 9 GB in the cache folder, where the file is written once.
Retinue starts on mapped weights and repacks them in a pause after free text, so both are timed.
It fails when Retinue is under 3 times faster from sentence to call in either state, or 10 times on
the first request; takes over 1.15 times the file in memory; writes free text slower once repacked;
or stays when idle.
"""

import argparse
import os
import resource
import statistics
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from itertools import groupby, pairwise
from pathlib import Path

import psutil
import shaped_model
from platformdirs import user_cache_path
from right_answers import CASES, NOW, QUESTION

from retinue.home import Home
from retinue.hub import Hub
from retinue.messages import Request
from retinue.roster import Roster
from retinue_models.catalogue import cache_folder
from retinue_models.embedded import EmbeddedModel
from retinue_models.messages import Message
from retinue_models.wire import GRACE_SECONDS, PAUSE_SECONDS

FASTER, FASTER_AT_FIRST, MOST_MEMORY = 3, 10, 1.15
NOISE = 1.03
IDLE_SECONDS = 5
ENGINE = "right_answers:SteeredEngine"


def timed(work, *args):
    started = time.perf_counter()
    work(*args)
    return time.perf_counter() - started


def per_token(moments):
    return statistics.median(later - earlier for earlier, later in pairwise(moments))


def out_of_page_cache(path):
    """As after a boot: an untimed start of Retinue then reads the file, for both sides."""
    with path.open("rb") as file:
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def into_page_cache(path):
    """So that a first request does not wait for the disk."""
    with path.open("rb") as file:
        while file.read(1 << 24):
            pass


def say(hub, case, routed=False):
    agent = None if routed else case.agent
    request = Request(text=case.text, agent=agent, via="model", now=NOW, dry_run=True)
    (step,) = hub.handle(request).steps
    assert step.tool == f"{case.agent}.{case.call.partition(' ')[0]}", step
    assert all(str(step.args[k]).startswith(str(v)) for k, v in case.arguments.items()), step


def talk(model):
    """The seconds until the first word of free text, and per token from then on."""
    moments, began = [], time.perf_counter()
    question = [Message("user", QUESTION)]
    model.chat(question, max_tokens=99, on_text=lambda _: moments.append(time.perf_counter()))
    return moments[0] - began, per_token(moments)


def the_worker():
    return max(psutil.Process().children(), key=lambda child: child.cpu_times().user)


def bytes_in_huge_pages():
    usage = Path(f"/proc/{the_worker().pid}/smaps_rollup").read_text()
    return 1024 * int(usage.partition("FilePmdMapped:")[2].split()[0])


def until_the_worker_rests():
    time.sleep(PAUSE_SECONDS)
    worker = the_worker()
    while worker.cpu_percent(1):
        pass


@contextmanager
def started(home, model):
    with closing(Hub(home, reminders_ring=False)) as hub, closing(model):
        hub.services.model.get = lambda *_: model
        yield hub


def retinue_side(path, cases, home):
    out_of_page_cache(path)
    model = EmbeddedModel(path, IDLE_SECONDS, ENGINE)
    with started(home, model) as hub:
        for case in {case.agent: case for case in cases}.values():
            say(hub, case, routed=True)  # caches the prefixes, if no earlier run has
        time.sleep(IDLE_SECONDS + GRACE_SECONDS)
        figures = {"stayed": model.loaded}

    opening = [case for case in cases if case.agent == cases[0].agent][-1]
    model, began = EmbeddedModel(path, engine=ENGINE), time.perf_counter()
    with started(home, model) as hub:
        say(hub, opening)
        figures["first"] = time.perf_counter() - began
        figures["huge"] = bytes_in_huge_pages()
        figures["calls"] = [timed(say, hub, case) for case in cases]
        figures["routed"] = [timed(say, hub, case, True) for case in cases]
        figures["talk"] = talk(model)
        time.sleep(PAUSE_SECONDS + 3)
        figures["interrupting"] = timed(say, hub, cases[0])
        figures["pause"] = timed(until_the_worker_rests)
        figures["repacked calls"] = [timed(say, hub, case) for case in cases]
        figures["repacked talk"] = talk(model)
    return figures | {"memory": resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024}


def stock_side(path, cases):
    from stock_model import Stock

    by_agent = [list(own) for _, own in groupby(cases, lambda case: case.agent)]
    roster = Roster()
    into_page_cache(path)
    began = time.perf_counter()
    stock = Stock(path, roster)
    figures = {"calls": []}
    for own in by_agent:
        stock.call(own[-1])  # it holds one prefix at a time, and is not charged for changing it
        figures.setdefault("first", time.perf_counter() - began)
        figures["calls"] += [timed(stock.call, case) for case in own]
    stock.route(cases[-1])
    routes = [timed(stock.route, case) for case in cases]
    figures["routed"] = [sum(both) for both in zip(routes, figures["calls"], strict=True)]
    figures["token"] = per_token(stock.talk())
    return figures | {"memory": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024}


def compared(label, ours, stock):
    print(f"{ours:8.2f} s {stock:8.2f} s {stock / ours:6.2f}x  {label}")
    return stock / ours


def shaped_file(llama_models):
    path = cache_folder() / "benchmarks" / "qwen3-14b-shaped.gguf"
    if not path.exists():
        unpacked = "sdists-*/*/llama-cpp-python/*/*/src/vendor/llama.cpp/models"
        if not (llama_models := llama_models or next(user_cache_path("uv").glob(unpacked), None)):
            sys.exit("Unpack llama-cpp-python's source, and give --llama-models.")
        path.parent.mkdir(parents=True, exist_ok=True)
        shaped_model.write(path, llama_models)
    return path


def report(cases, ours, stock, file_size):
    """Print the figures, and return whether all of them meet their targets."""

    def mean(label, own_key, stock_key):
        return compared(label, statistics.mean(ours[own_key]), statistics.mean(stock[stock_key]))

    def prose(key):
        print(f"{ours[key][0]:8.2f} s{'':21}to the first word of free text")
        return compared("a token of free text", ours[key][1], stock["token"])

    print(" Retinue      stock")
    print(f"From a start, on mapped weights, {ours['huge'] / file_size:.0%} in huge pages")
    at_first = compared("the first request, loading included", ours["first"], stock["first"])
    for case, *seconds in zip(cases, ours["calls"], stock["calls"], strict=True):
        compared(case.text, *seconds)
    mapped = mean("mean, with the agent given", "calls", "calls")
    mean("mean, with routing by the model", "routed", "routed")
    prose("talk")
    print("In the pause after free text")
    compared("a request that interrupts the repacking", ours["interrupting"], stock["calls"][0])
    print(f"After a pause of {ours['pause']:.0f} s, on repacked weights")
    repacked = mean("mean, with the agent given", "repacked calls", "calls")
    keeps_up = prose("repacked talk") * NOISE >= 1
    memory, stock_memory = (side["memory"] / file_size for side in (ours, stock))
    print(f"Peak memory: {memory:.2f} times the file; stock {stock_memory:.2f}")
    print(f"After the idle time the worker is {'still there' if ours['stayed'] else 'gone'}")
    is_fast = min(mapped, repacked) >= FASTER and at_first >= FASTER_AT_FIRST and keeps_up
    return is_fast and memory <= MOST_MEMORY and not ours["stayed"]


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--all", action="store_true", help="the calendar's sentences too")
    parser.add_argument("--llama-models", type=Path, help="vendor/llama.cpp/models of its source")
    options = parser.parse_args()
    cases = [case for case in CASES if options.all or case.agent == "ledger"]
    path = shaped_file(options.llama_models)
    folders = [str(Path(__file__).parent), *filter(None, [os.environ.get("PYTHONPATH")])]
    os.environ |= {"PYTHONPATH": os.pathsep.join(folders), "LANG": "en_US.UTF-8"}
    with tempfile.TemporaryDirectory() as home:
        ours = retinue_side(path, cases, Home(Path(home)))
    sys.exit(not report(cases, ours, stock_side(path, cases), path.stat().st_size))


if __name__ == "__main__":
    main()
