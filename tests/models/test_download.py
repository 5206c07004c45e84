import hashlib
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest

from retinue_models import download
from retinue_models.catalogue import CATALOGUE, Model, RemoteFile, installed, locate_base_model
from retinue_models.download import pull, pulling, remove
from retinue_models.errors import ModelError
from tests.loopback import QuietHandler, serving

WEIGHTS = bytes(range(256)) * 400
PART = len(WEIGHTS) * 2 // 5
FILE = RemoteFile("tiny.gguf", len(WEIGHTS), hashlib.sha256(WEIGHTS).hexdigest())


class Hub(QuietHandler):
    """Serves one file as Hugging Face would, with the faults that a test sets on the server."""

    def do_GET(self):  # noqa: N802
        server = self.server
        server.requests.append(self)
        server.seen_installed.append(installed("tiny"))
        start = int(self.headers.get("Range", "=0-").partition("=")[2][:-1]) * server.resumes
        self.send_response(206 if start else server.status)
        self.send_header("Content-Length", str(len(server.body) - start))
        self.end_headers()
        self.wfile.write(server.body[start : server.drops.pop(0) if server.drops else None])


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path)
    monkeypatch.setitem(CATALOGUE, "tiny", Model("tiny", "base", "A test", "test/tiny", (FILE,)))
    return tmp_path / "models"


@pytest.fixture
def hub():
    with serving(Hub) as server:
        server.body, server.status, server.resumes = WEIGHTS, 200, True
        server.drops, server.seen_installed = [], []
        yield server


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
        (WEIGHTS * 3, 200, "arrived damaged"),
        (b"", 404, "Could not download tiny"),
    ],
    ids=["corrupt", "short", "long", "missing"],
)
def test_a_bad_download_leaves_nothing_and_can_be_repeated(hub, folder, body, status, message):
    hub.body, hub.status = body, status
    with pytest.raises(ModelError, match=message) as failure:
        pull("tiny", hub.url)
    assert "\n" not in str(failure.value)
    assert (installed("tiny"), CATALOGUE["tiny"].downloaded) == (None, 0)
    hub.body, hub.status = WEIGHTS, 200
    assert pull("tiny", hub.url).read_bytes() == WEIGHTS


@pytest.mark.parametrize("resumes", [True, False])
def test_a_download_that_drops_goes_on_from_there(hub, resumes):
    hub.drops, hub.resumes = [PART], resumes
    assert pull("tiny", hub.url).read_bytes() == WEIGHTS
    assert [request.headers["Range"] for request in hub.requests] == [None, f"bytes={PART}-"]
    assert hub.seen_installed == [None, None]


def test_a_connection_that_stays_down_keeps_what_came_for_the_next_pull(hub, folder):
    hub.drops = [PART] * 4
    with pytest.raises(ModelError, match="Could not download"):
        pull("tiny", hub.url)
    assert (installed("tiny"), CATALOGUE["tiny"].downloaded) == (None, PART)
    assert pull("tiny", hub.url).read_bytes() == WEIGHTS
    assert hub.requests[-1].headers["Range"] == f"bytes={PART}-"
    assert contents(folder) == ["tiny.gguf"]


def test_a_pull_tells_its_progress_and_can_be_stopped_and_removed(hub, folder, monkeypatch):
    monkeypatch.setattr(download, "_REPORTED_BYTES", 1)
    with closing(pulling("tiny", hub.url)) as steps:
        assert next(steps) == ("downloading", 0, len(WEIGHTS))
        assert next(steps).stage == "downloading"
        with pytest.raises(ModelError, match="being downloaded"):
            remove("tiny")
    assert installed("tiny") is None
    assert CATALOGUE["tiny"].downloaded > 0
    remove("tiny")
    assert contents(folder) == []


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
