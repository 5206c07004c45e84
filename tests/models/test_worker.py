import ctypes
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from retinue_models.worker import CancelledError, PreemptedError, Worker, WorkerError

pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses POSIX signals")


@pytest.fixture(autouse=True)
def importable_services(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent), prepend=os.pathsep)


@pytest.fixture
def start(tmp_path):
    with ExitStack() as workers:

        def start(service="Service", idle_seconds=60, cwd=None):
            worker = Worker(
                f"worker_services:{service}", tmp_path, idle_seconds=idle_seconds, cwd=cwd
            )
            return workers.enter_context(closing(worker))

        yield start


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_alive(pid):
    """An orphan may stay a zombie in a container, where nothing collects it."""
    try:
        os.kill(pid, 0)
        status = Path(f"/proc/{pid}/stat")
        return not (status.exists() and ") Z " in status.read_text())
    except (ProcessLookupError, FileNotFoundError):
        return False


def test_starts_on_first_use_and_closes_its_service(start, tmp_path):
    worker = start()
    assert not worker.running
    pid = worker.call("pid")
    assert worker.running
    assert worker.call("pid") == pid != os.getpid()
    worker.close()
    assert not worker.running
    assert not is_alive(pid)
    assert (tmp_path / "closed").exists()
    assert worker.call("pid") != pid


def test_work_in_a_pause_gives_way_to_a_call_and_to_the_idle_exit(start, tmp_path):
    worker, pausing = start("Restless"), tmp_path / "pausing"
    pid = worker.call("pid")
    wait_until(pausing.exists)
    worker._idle_seconds = 0.2
    assert worker.call("pid") == pid
    wait_until(lambda: not worker.running)
    assert not pausing.exists()
    assert (tmp_path / "closed").exists()


def test_every_thread_gets_its_own_answer(start):
    worker = start()
    values = ["午饭" * 5000 * number for number in range(40)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda value: worker.call("echo", value), values)) == values


def test_a_generator_streams_and_returns(start):
    seen = []
    assert start().call("count", 3, on_progress=seen.append) == "counted"
    assert seen == [0, 1, 2]


def test_cancel_stops_a_generator_and_keeps_the_child(start):
    worker, cancel, seen = start(), threading.Event(), []
    pid = worker.call("pid")

    def watch(number):
        seen.append(number)
        if number == 2:
            cancel.set()

    with pytest.raises(CancelledError):
        worker.call("count", 10**9, on_progress=watch, cancel=cancel)
    assert seen == [0, 1, 2]
    assert worker.call("was_stream_closed")
    assert worker.call("pid") == pid


def test_a_queued_call_is_cancelled_without_waiting_for_its_turn(start):
    worker, cancel = start(), threading.Event()
    with ThreadPoolExecutor() as pool:

        def while_busy(_):
            queued = pool.submit(worker.call, "exit", cancel=cancel)
            wait_until(queued.running)
            cancel.set()
            assert isinstance(queued.exception(60), CancelledError)

        assert worker.call("count", 1, on_progress=while_busy) == "counted"


def test_a_call_overtakes_background_calls_both_running_and_waiting(start):
    worker, order, counting = start(), [], threading.Event()
    with ThreadPoolExecutor() as pool:
        running = pool.submit(
            worker.call, "count", 10**9, on_progress=lambda _: counting.set(), background=True
        )
        counting.wait()
        waiting = pool.submit(
            worker.call, "count", 1, on_progress=lambda _: order.append("later"), background=True
        )
        wait_until(lambda: len(worker._queue) == 2)
        worker.call("count", 1, on_progress=lambda _: order.append("urgent"))
        assert isinstance(running.exception(), PreemptedError)
        assert waiting.result() == "counted"
    assert order == ["urgent", "later"]


def test_close_fails_the_call_in_progress(start):
    worker, streaming = start(), threading.Event()
    with ThreadPoolExecutor() as pool:
        call = pool.submit(worker.call, "count", 10**9, on_progress=lambda _: streaming.set())
        assert streaming.wait(60)
        worker.close()
        assert str(call.exception(60)) == "The worker was closed."
    assert not worker.running


def test_a_failing_callback_does_not_leak_replies_into_the_next_call(start):
    worker = start()
    with pytest.raises(ZeroDivisionError):
        worker.call("count", 5, on_progress=lambda number: 1 / number)
    assert worker.call("echo", "next") == "next"


@pytest.mark.parametrize(
    ("method", "message", "survives"),
    [
        ("fail", "ValueError: first line second line", True),
        ("refuse", "No.", True),
        ("missing", "AttributeError: 'Service' object has no attribute 'missing'", True),
        ("return_a_lock", "TypeError: cannot pickle '_thread.lock' object", True),
        ("exit", "The worker stopped: it exited with status 3.", False),
        ("get_killed", "The worker stopped: it was killed, perhaps for lack of memory.", False),
    ],
)
def test_a_failure_costs_one_request(start, method, message, survives):
    worker = start()
    pid = worker.call("pid")
    with pytest.raises(WorkerError) as failure:
        worker.call(method)
    assert str(failure.value) == message
    assert (worker.call("pid") == pid) is survives


@pytest.mark.parametrize("warm", [False, True])
@pytest.mark.parametrize(
    ("fault", "message"), [("illegal", "illegal instruction"), ("raise", "Cannot load")]
)
def test_a_failure_on_load_is_explained_and_tried_again(start, tmp_path, fault, message, warm):
    (tmp_path / fault).touch()
    worker = start("Fragile")
    if warm:
        worker.warm()
        wait_until(lambda: not worker.running)
    with pytest.raises(WorkerError, match=message):
        worker.call("pid")
    assert not worker.running
    (tmp_path / fault).unlink()
    assert worker.call("echo", 1) == 1


def test_an_argument_that_cannot_be_sent_raises_at_once(start):
    with pytest.raises(ValueError, match="pickled"):
        start().call("echo", ctypes.c_char_p())


def test_a_missing_working_folder_is_a_worker_error(start, tmp_path):
    worker = start(cwd=tmp_path / "missing")
    worker.warm()
    with pytest.raises(WorkerError, match="could not start"):
        worker.call("pid")


@pytest.mark.parametrize("use", [Worker.warm, lambda worker: worker.call("pid")])
def test_exits_when_idle(start, tmp_path, use):
    worker = start(idle_seconds=0.05)
    use(worker)
    wait_until(lambda: not worker.running)
    assert (tmp_path / "closed").exists()


def test_no_call_is_lost_to_the_idle_exit(start):
    worker = start(idle_seconds=0)
    assert [worker.call("count", 50) for _ in range(15)] == ["counted"] * 15


def test_the_child_keeps_off_the_standard_streams(start, capfd):
    assert start().call("use_standard_streams") == ""
    assert capfd.readouterr() == ("", "")


def test_the_child_imports_nothing_from_its_working_folder(start, tmp_path, monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    (tmp_path / "pickle.py").write_text("raise SystemExit")
    found = start(cwd=tmp_path).call("surroundings")
    assert found["cwd"] == tmp_path
    assert not {"", str(tmp_path)} & set(found["path"])
    assert found["environment"]["ORT_DISABLE_TELEMETRY"] == "1"


@pytest.mark.parametrize(
    "use",
    ["print(worker.call('pid')); input()", "worker.call('hang', on_progress=print)"],
    ids=["idle", "busy"],
)
def test_the_child_dies_with_its_parent(tmp_path, use):
    script = (
        "from retinue_models.worker import Worker\n"
        f"worker = Worker('worker_services:Service', {str(tmp_path)!r}, idle_seconds=600)\n{use}"
    )
    command = [sys.executable, "-uc", script]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        pid = int(parent.stdout.readline())
        assert is_alive(pid)
        parent.kill()
    wait_until(lambda: not is_alive(pid))


def test_the_client_side_imports_no_heavy_library():
    script = (
        "import sys, retinue_models.base_model, retinue_models.download\n"
        "print({'llama_cpp', 'numpy', 'gguf', 'huggingface_hub'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
