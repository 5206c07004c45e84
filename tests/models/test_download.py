import hashlib
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest

from retinue_models.catalogue import CATALOGUE, Model, RemoteFile, installed, locate_base_model
from retinue_models.download import pull, remove
from retinue_models.errors import ModelError

WEIGHTS = bytes(range(256)) * 400
FILE = RemoteFile("tiny.gguf", len(WEIGHTS), hashlib.sha256(WEIGHTS).hexdigest())


class Hub(BaseHTTPRequestHandler):
    """Serves one file as Hugging Face would, with the faults that a test sets on the server."""

    def do_HEAD(self):
        self.server.requests.append(self)
        self.send_response(self.server.status)
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("ETag", f'"{FILE.sha256}"')
        self.send_header("Content-Length", str(len(self.server.body)))
        self.end_headers()

    def do_GET(self):
        self.server.seen_installed.append(installed("tiny"))
        self.do_HEAD()
        dropped = self.server.drops.pop() if self.server.drops else None
        self.wfile.write(self.server.body[:dropped])

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path)
    monkeypatch.setitem(CATALOGUE, "tiny", Model("tiny", "base", "A test", "test/tiny", (FILE,)))
    return tmp_path / "models"


@pytest.fixture
def hub():
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.body, server.status = WEIGHTS, 200
        server.requests, server.drops, server.seen_installed = [], [], []
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def contents(folder):
    return [path.name for path in folder.rglob("*") if path.suffix != ".lock"]


def test_pull_installs_one_copy_and_remove_deletes_it(hub, folder):
    assert locate_base_model("tiny") is None
    path = pull("tiny", hub.url)
    assert path.read_bytes() == WEIGHTS
    assert path == installed("tiny") == locate_base_model("tiny")
    assert hub.seen_installed == [None]
    assert contents(folder) == ["tiny.gguf"]
    remove("tiny")
    assert installed("tiny") is None
    assert contents(folder) == []


def test_an_installed_model_needs_no_network(hub):
    path = pull("tiny", hub.url)
    hub.requests.clear()
    assert pull("tiny", hub.url) == path
    assert hub.requests == []


def test_pulls_at_once_download_once(hub):
    with ThreadPoolExecutor() as pool:
        paths = set(pool.map(pull, ["tiny"] * 3, [hub.url] * 3))
    assert paths == {installed("tiny")}
    assert [request.command for request in hub.requests].count("GET") == 1


@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        (WEIGHTS[::-1], 200, "arrived damaged"),
        (WEIGHTS[:-1], 200, "arrived damaged"),
        (b"", 404, "Could not download tiny"),
    ],
    ids=["corrupt", "short", "missing"],
)
def test_a_bad_download_leaves_nothing_and_can_be_repeated(hub, folder, body, status, message):
    hub.body, hub.status = body, status
    with pytest.raises(ModelError, match=message) as failure:
        pull("tiny", hub.url)
    assert "\n" not in str(failure.value)
    assert contents(folder) == []
    hub.body, hub.status = WEIGHTS, 200
    assert pull("tiny", hub.url).read_bytes() == WEIGHTS


def test_a_dropped_connection_is_tried_again(hub):
    hub.drops = [len(WEIGHTS) * 2 // 5]
    assert pull("tiny", hub.url).read_bytes() == WEIGHTS
    assert hub.seen_installed == [None, None]


def test_what_a_killed_pull_left_is_cleared(hub, folder):
    (folder / "tiny.partial").mkdir(parents=True)
    (folder / "tiny.partial" / "tiny.gguf").write_bytes(WEIGHTS[:10])
    assert installed("tiny") is None
    assert pull("tiny", hub.url).read_bytes() == WEIGHTS
    assert contents(folder) == ["tiny.gguf"]


def test_a_full_disk_is_reported_before_downloading(hub, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=100))
    with pytest.raises(ModelError, match="is free"):
        pull("tiny", hub.url)
    assert hub.requests == []


def test_an_unusable_cache_folder_is_reported(hub, folder):
    folder.touch()
    with pytest.raises(ModelError, match="Cannot write to"):
        pull("tiny", hub.url)


def test_no_token_is_sent(hub, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "made-up")
    pull("tiny", hub.url)
    assert {request.headers["Authorization"] for request in hub.requests} == {None}
