"""Model servers: a real llama-server, and a scripted one for the faults."""

import json
import shutil
import socket
import subprocess
import threading
import time
from contextlib import suppress

import httpx
import keyring
import pytest

from retinue.model_state import model_state
from retinue_models.errors import ModelError
from retinue_models.messages import Message
from retinue_models.served import ServedModel
from retinue_models.server import Server
from tests.loopback import QuietHandler, serving

KEY = "made-up-key"
CAPITAL = [Message("user", "What is the capital of France?")]


@pytest.fixture(autouse=True)
def keys(monkeypatch):
    monkeypatch.setattr(keyring, "get_password", lambda *_: None)
    monkeypatch.setenv("RETINUE_SERVER_KEY", KEY)


def served(*urls):
    variables = ("RETINUE_SERVER_KEY", "RETINUE_BACKUP_KEY")
    return ServedModel([Server(url, "m", name) for url, name in zip(urls, variables, strict=False)])


@pytest.fixture(scope="module")
def llama_server(small_model):
    if not (program := shutil.which("llama-server")):
        pytest.skip("llama-server is not on PATH")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = [
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "--api-key",
        KEY,
        "-t",
        "1",
        "-c",
        "4096",
    ]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([program, "-m", small_model, "-np", "1", *options], **quiet) as process:
        try:
            while not _is_up(f"http://127.0.0.1:{port}/health"):
                assert process.poll() is None
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            process.kill()


def _is_up(url):
    with suppress(httpx.TransportError):
        return httpx.get(url, trust_env=False).is_success
    return False


def test_a_real_server_streams_chooses_and_keeps_to_a_schema(llama_server):
    model, pieces = served(llama_server), []
    assert "Paris" in model.chat(CAPITAL, max_tokens=10, on_text=pieces.append)
    assert len(pieces) > 1
    choice = model.choose(CAPITAL, ["London", "Paris"])
    assert choice.option == "Paris"
    assert choice.confidence > 0.5
    assert model.chat(CAPITAL, max_tokens=10, shape={"enum": ["Oslo"]}) == '"Oslo"'


def test_a_real_server_proposes_a_write_under_the_same_checks(llama_server, talk, monkeypatch):
    user = talk()
    user.call("hub.set_preference", {"models": {"server_url": llama_server}})
    monkeypatch.setenv("RETINUE_MODEL", "server")
    (step,) = user.say("keep this, the gate sticks", agent="notes", via="model").steps
    assert step.status in (("confirm", "question", "refused") if step.writes else ("done",))
    assert user.call("notes.list_notes")["notes"] == []
    assert model_state(user.hub).sends_to == ()
    files = [path for path in user.hub.home.path.rglob("*") if path.is_file()]
    assert not [path for path in files if KEY.encode() in path.read_bytes()]


def test_a_real_server_refuses_a_wrong_key(llama_server, monkeypatch):
    monkeypatch.setenv("RETINUE_SERVER_KEY", "another")
    with pytest.raises(ModelError, match="401"):
        served(llama_server).chat(CAPITAL, max_tokens=1)


def said(text, end="stop"):
    return {"choices": [{"delta": {"content": text}, "finish_reason": end}]}


class Scripted(QuietHandler):
    """Each request takes the next answer: a status, events, or a function that is waited for."""

    def do_POST(self):  # noqa: N802
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.headers["Authorization"], body))
        answer = self.server.answers.pop(0)
        if callable(answer):
            answer()
            return
        self.send_response(answer if isinstance(answer, int) else 200)
        self.end_headers()
        events = [f"bad key {KEY}"] if isinstance(answer, int) else answer
        self.wfile.write("".join(f"data: {json.dumps(event)}\n\n" for event in events).encode())


@pytest.fixture
def server():
    with serving(Scripted) as server:
        yield server


def test_the_backup_answers_when_the_server_fails_and_gets_none_of_its_key(server):
    server.answers = [503, [said("<think>hm</think>Paris")]]
    assert served(f"{server.url}/a", f"{server.url}/b").chat(CAPITAL, max_tokens=9) == "Paris"
    assert [key for key, _ in server.requests] == [f"Bearer {KEY}", None]


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        (401, "401 .*bad key …"),
        (307, "307"),
        ([said("Par", None)], "no whole answer"),
        ([{"error": "out of memory"}], "out of memory"),
        ([["not", "a", "chunk"]], "no whole answer"),
    ],
)
def test_a_fault_is_explained_without_the_key(server, answer, fault):
    server.answers = [answer]
    with pytest.raises(ModelError, match=fault):
        served(server.url).chat(CAPITAL, max_tokens=9)


def test_a_strict_server_with_no_probabilities_can_still_choose(server):
    server.answers = [400, [said("P")], 400, [said('{"answer": "Paris"}')]]
    assert served(server.url).choose(CAPITAL, ["London", "Paris"]) == ("Paris", 1)
    assert ["chat_template_kwargs" in body for _, body in server.requests[:2]] == [True, False]


def test_cancel_does_not_wait_for_a_silent_server(server):
    cancel, over = threading.Event(), threading.Event()
    server.answers = [lambda: (cancel.set(), over.wait())]
    assert served(server.url).chat(CAPITAL, max_tokens=9, cancel=cancel) == ""
    over.set()


def test_a_proxy_in_the_environment_is_sent_nothing(server, monkeypatch):
    server.answers = [[said("Paris")]]
    with serving(Scripted) as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        assert served(server.url).chat(CAPITAL, max_tokens=9) == "Paris"
    assert proxy.requests == []


@pytest.mark.parametrize(
    ("host", "is_remote"),
    [("localhost", False), ("127.0.0.1", False), ("[::1]", False), ("localhost.example", True)],
)
def test_only_loopback_counts_as_this_machine(host, is_remote):
    assert Server(f"http://{host}:8/v1", "", "").is_remote is is_remote
