"""Times warm requests through `retinue batch`, commit included. Run it alone on the machine.

    uv run python tests/benchmarks/sentences.py

It fails when the median is over 10 ms or the 95th percentile over 50 ms, or when
four times the text takes much more than four times as long.
"""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time

MEDIAN_MS, P95_MS = 10, 50
WORST_GROWTH = 8
ROUNDS = 1500

SENTENCES = [
    *("午饭{n}", "昨天打车花了{n}块", "超市买菜{n}.5", "早饭8块，咖啡{n}", "工资到账{n}00"),
    *("lunch {n}", "spent {n} on groceries yesterday", "uber {n}.40", "refund {n} for the lamp"),
    *("{d}天后下午{h}点提醒我交报告", "5月{d}号上午10点和客户开会", "待办：整理第{n}份材料"),
    *("remind me to call Sam on june {d} at {h}pm", "dentist july {d} at {h}pm"),
    *("这周花了多少钱", "how much did I spend on food this month?", "明天有什么安排"),
    *("what's on next week?", "note: the gate code is {n}{n}", "记个笔记：第{n}页有错字"),
    *("午饭{n}，8月{d}号{h}点提醒我交周报", "不对，是{n}", "undo", "how are you doing"),
]
REPEATED = ["1 ", "午饭35，", "a ", "明天", "remind me ", "一", "$1, ", "note ", "删除把", "at 7 "]


class Batch:
    def __init__(self, process):
        self._process = process

    def milliseconds(self, text, **options):
        request = json.dumps({"text": text, "now": "2027-03-10T12:30", **options})
        started = time.perf_counter()
        print(request, file=self._process.stdin, flush=True)
        reply = json.loads(self._process.stdout.readline())
        elapsed = (time.perf_counter() - started) * 1000
        assert all(step["status"] != "failed" for step in reply["steps"]), (text, reply)
        return elapsed


def filled(template, dice):
    return template.format(n=dice.randint(2, 99), d=dice.randint(1, 28), h=dice.randint(1, 6))


def everyday(batch):
    dice = random.Random(0)

    for template in SENTENCES * 2:
        batch.milliseconds(filled(template, dice))
    times = [batch.milliseconds(filled(dice.choice(SENTENCES), dice)) for _ in range(ROUNDS)]
    median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"{ROUNDS} everyday requests: median {median:.1f} ms, 95th percentile {p95:.1f} ms")
    return median <= MEDIAN_MS and p95 <= P95_MS


def longest(batch):
    def best(piece, length):
        texts = ((piece * length)[: length - trial] for trial in range(3))  # new to every cache
        return min(batch.milliseconds(text, dry_run=True) for text in texts)

    runs = {piece: (best(piece, 500), best(piece, 2000)) for piece in REPEATED}
    for piece, (short, long) in runs.items():
        print(f"{piece!r} repeated to 500 and 2,000 characters: {short:.0f} and {long:.0f} ms")
    return all(long <= WORST_GROWTH * short for short, long in runs.values())


def main():
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"RETINUE_HOME": home, "RETINUE_MODEL": "none", "LANG": "en_US.UTF-8"}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen([sys.executable, "-m", "retinue", "batch"], env=env, **pipes) as run:
            results = [everyday(Batch(run)), longest(Batch(run))]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
