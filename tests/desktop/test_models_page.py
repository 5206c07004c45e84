import sys
import time
from contextlib import suppress

import keyring
import pytest
from PySide6.QtWidgets import QFileDialog

from retinue.desktop.dialogue import Dialogue
from retinue.desktop.models import ModelsPage
from retinue.desktop.words import Words
from retinue.model_settings import ModelSettings
from retinue_models.catalogue import look_up
from tests.loopback import QuietHandler, serving

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="moves the cache folder by XDG")

MODEL = look_up("qwen3-4b")


class EndlessMirror(QuietHandler):
    def do_GET(self):  # noqa: N802
        self.server.requests.append(self.headers["Range"])
        self.send_response(206 if self.headers["Range"] else 200)
        self.end_headers()
        with suppress(OSError):
            while True:
                self.wfile.write(bytes(1 << 16))
                time.sleep(0.002)


@pytest.fixture
def at(desk, monkeypatch, tmp_path):
    """A user at the page."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    at = desk()
    monkeypatch.delenv("RETINUE_MODEL")
    bridge = at.shell.bridge
    words = Words(bridge)
    at.dialogue = Dialogue(bridge, words, "models")
    at.page = ModelsPage(bridge, words, at.dialogue)
    at.qtbot.addWidget(at.page)
    bridge.changed.connect(at.page.refresh)
    at.page.show()
    at.page.refresh()
    at.settle()
    return at


def test_a_download_shows_its_size_and_progress_and_can_be_cancelled_and_resumed(at):
    row = at.page.catalogue.rows[MODEL.name]
    assert row.action.text() == "Download 2.5 GB"
    with serving(EndlessMirror) as mirror:
        at.qtbot.keyClicks(at.page.mirror, f"{mirror.url}\r")
        at.settle()
        assert mirror.requests == []
        for _ in range(2):
            had, shown = MODEL.downloaded, row.bar.value()
            row.action.click()
            at.until(lambda shown=shown: row.bar.value() > shown + 1)
            assert row.action.text() == "Cancel"
            row.action.click()
            at.until(lambda: row.action.text().startswith("Resume"))
            at.settle()
    assert mirror.requests == [None, f"bytes={had}-"]


def test_a_failed_download_says_why(at):
    with serving(QuietHandler) as mirror:
        at.user.call("hub.set_preference", {"models": {"mirror": mirror.url}})
        at.page.catalogue.rows[MODEL.name].action.click()
        at.settle()
    assert "Could not download qwen3-4b" in at.dialogue.outcome[0].reply


def test_an_installed_model_is_chosen_and_removed(at):
    MODEL.path.parent.mkdir(parents=True)
    MODEL.path.touch()
    at.page.refresh()
    at.settle()
    row = at.page.catalogue.rows[MODEL.name]
    row.action.click()
    at.until(lambda: at.page.state.text() == "qwen3-4b loads when needed")
    row.remover.click()
    at.answer(row, "Remove")
    at.until(lambda: at.page.state.text() == "qwen3-4b is not installed")
    assert not MODEL.path.exists()


def test_a_file_of_ones_own_can_be_chosen(at, tmp_path):
    (own := tmp_path / "<b>own.gguf").touch()
    at.page.picker.click()
    picker = at.page.findChild(QFileDialog)
    picker.filesSelected.emit([str(own)])
    picker.close()
    at.until(lambda: at.page.state.text() == "<b>own.gguf loads when needed")


def test_the_page_says_when_text_will_leave_and_the_key_goes_only_to_the_keyring(at, monkeypatch):
    kept = {}
    monkeypatch.setattr(keyring, "set_password", lambda _, url, key: kept.update({url: key}))
    form, fields = at.page.server, at.page.server.fields["server"]
    fields.url.setText("http://localhost:11434/v1")
    assert not form.notice.isVisible()
    fields.url.setText("https://models.example/v1")
    fields.key.setText("made-up-key")
    assert form.notice.isVisible()
    assert "models.example" in form.notice.text()
    form.chooser.click()
    at.until(lambda: "leaves this computer, for models.example" in at.page.privacy.text())
    assert kept == {"https://models.example/v1": "made-up-key"}

    fields.url.setText("https://me:made-up-key@models.example/v1")
    form.saver.click()
    at.settle()
    assert "no key or password" in at.dialogue.outcome[0].reply
    assert ModelSettings.of(at.user.hub.settings).server_url == "https://models.example/v1"
    files = [path for path in at.user.hub.home.path.rglob("*") if path.is_file()]
    assert not [path for path in files if b"made-up-key" in path.read_bytes()]
