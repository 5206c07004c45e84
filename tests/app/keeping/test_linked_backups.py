from pathlib import Path

import pytest

from retinue.keeping.erasing import erase, plan_erasure
from retinue.keeping.searching import Unwanted
from retinue.storage.restore import restore


@pytest.fixture(params=["default", "chosen"])
def user(request, talk, tmp_path):
    """Whose notes have the folder `shared` as Work."""
    user = talk()
    if request.param == "chosen":
        (tmp_path / "vault").mkdir()
        user.call("hub.set_preference", {"notes": {"folder": str(tmp_path / "vault")}})
    notes = Path(user.call("notes.create_note", {"text": "heron"})["path"]).parent
    (tmp_path / "shared").mkdir()
    for name in ("otter", "badger"):
        (tmp_path / f"shared/{name}.md").write_text(name)
    (notes / "Work").symlink_to(tmp_path / "shared")
    return user


def test_a_linked_folder_is_named_unless_it_is_included(user, talk):
    assert Path(user.call("hub.back_up")["left_out"][-1]).name == "Work"
    backup = user.call("hub.back_up", {"with_notes": True})
    elsewhere = talk()
    restore(elsewhere.hub.home, Path(backup["path"]), user.clock())
    assert (elsewhere.hub.home.path / "notes/Work/otter.md").read_text() == "otter"
    assert backup["left_out"] == []


def test_a_restore_never_writes_to_a_linked_folder(user, tmp_path):
    backup = Path(user.call("hub.back_up", {"with_notes": True})["path"])
    (tmp_path / "shared/otter.md").write_text("changed since")
    restore(user.hub.home, backup, user.clock())
    assert (tmp_path / "shared/otter.md").read_text() == "changed since"
    assert len(user.call("notes.search_notes", {"query": "badger"})["hits"]) == 1
    assert "otter" in [note["title"] for note in user.call("notes.list_notes")["notes"]]


def test_erasing_reaches_a_linked_folder(user, tmp_path):
    erase(user.hub, plan_erasure(user.hub, Unwanted("otter")))
    assert [path.name for path in (tmp_path / "shared").iterdir()] == ["badger.md"]
