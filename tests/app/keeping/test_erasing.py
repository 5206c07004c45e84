import hashlib
import json
import os
import zipfile
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from PySide6.QtGui import QPdfWriter, QTextDocument

from retinue.errors import RetinueError
from retinue.keeping.erasing import erase, erase_backups, plan_erasure
from retinue.keeping.searching import Unwanted
from retinue.own.watchers import findings
from retinue_models.worker import Worker


def holders(user, marker):
    spellings = {marker.lower().encode(), json.dumps(marker)[1:-1].lower().encode()}

    def content(path):
        if path.suffix != ".zip":
            return os.fsencode(path.name) + path.read_bytes()
        with zipfile.ZipFile(path) as archive:
            return b"".join(name.encode() + archive.read(name) for name in archive.namelist())

    files = filter(Path.is_file, user.hub.home.path.rglob("*"))
    return {path for path in files if any(each in content(path).lower() for each in spellings)}


@pytest.mark.parametrize("marker", ["Quokkazy", "饕餮"])
def test_what_is_erased_is_in_no_file_of_the_data_folder(talk, marker):
    user = talk()
    user.say("lunch 12")
    clean = Path(user.call("hub.back_up")["path"])
    user.call("ledger.record_transaction", {"kind": "expense", "amount": "9", "note": marker})
    user.call("calendar.create_event", {"kind": "todo", "title": f"feed {marker}"})
    user.say(f"note: {marker} lives in the attic")
    user.say(f"note: an undone {marker}")
    user.say("undo")
    edited = user.call("notes.create_note", {"text": f"shed\n{marker}"})["path"]
    user.call("notes.edit_note", {"path": edited, "text": "shed\nnothing"})
    binned = user.call("notes.create_note", {"text": f"cellar {marker}"})["path"]
    user.call("notes.delete_note", {"path": binned})
    for area in ("session", "preference", "knowledge"):
        user.call("hub.remember", {"agent": "ledger", "area": area, "text": f"about {marker}"})
    user.say("search notes attic")
    user.hub.index_memory()
    tainted = Path(user.call("hub.back_up")["path"])
    user.say("taxi 20")

    other = talk(home=user.hub.home)  # as the command line, beside the running app
    plan = plan_erasure(other.hub, Unwanted(marker.upper()))
    assert (len(plan.records), len(plan.files), plan.backups) == (3, 3, [tainted])
    erase(other.hub, plan)
    assert holders(user, marker) == {tainted}
    erase_backups(other.hub, plan)
    assert holders(user, marker) == set()
    assert clean.exists()

    assert "shed" in user.say("search notes shed").reply
    assert user.say("undo").reply == "Undone: taxi 20"
    assert user.call("ledger.query_transactions")["count"] == 1


def test_an_erased_note_takes_its_earlier_versions_and_its_vector(
    talk, embedding_model, monkeypatch
):
    user = talk(embedding=embedding_model)
    user.call("notes.create_note", {"text": "The cat needs its vaccination"})
    path = user.call("notes.create_note", {"text": "diary\nquokkazy"})["path"]
    user.call("notes.edit_note", {"path": path, "text": "diary\nwombatzy"})
    user.hub.index_memory()
    vector_id = hashlib.sha256(b"diary\nwombatzy").hexdigest()[:24]
    assert any("vectors" in path.parts for path in holders(user, vector_id))
    binned = Path(user.call("notes.delete_note", {"path": path})["path"])
    erase(user.hub, plan_erasure(user.hub, Unwanted(files=[binned])))
    assert holders(user, "quokkazy") == holders(user, "wombatzy") == set()
    assert holders(user, vector_id) == set()

    methods, call = [], Worker.call
    monkeypatch.setattr(
        Worker, "call", lambda w, m, *a, **k: methods.append(m) or call(w, m, *a, **k)
    )
    assert user.call("notes.search_notes", {"query": "猫要打疫苗"})["hits"]
    assert "add" not in methods


def test_only_our_own_files_are_erased(talk, tmp_path):
    (tmp_path / "theirs.md").touch()
    with pytest.raises(RetinueError, match="no file that Retinue keeps"):
        plan_erasure(talk().hub, Unwanted(files=[tmp_path / "theirs.md"]))
    with pytest.raises(RetinueError, match="two characters"):
        Unwanted(" e ")


def test_the_monthly_clean_up_proposes_and_deletes_nothing(talk):
    user = talk()
    user.clock.now = (datetime.now().astimezone() + timedelta(days=70)).replace(day=2)

    def proposals():
        found = user.hub.each_agent(lambda a, context: findings(context) if a.name == "hub" else ())
        return [finding.kind for _, finding in found]

    user.call("notes.create_note", {"text": "---\nexpires: 2999-01-01\n---\nPassport"})
    assert proposals() == []
    coupon = user.call("notes.create_note", {"text": "---\nexpires: 2020-01-01\n---\nCoupon"})
    old = user.call("notes.delete_note", {"path": user.say("note: old").steps[0].result["path"]})
    assert proposals() == ["cleanup"]
    expired = {"documents": [{"agent": "notes", "key": "coupon.md"}], "in_bin": [old["path"]]}
    assert user.call("hub.list_expired") == expired
    assert all(Path(note["path"]).exists() for note in (coupon, old))


def test_a_name_is_not_found_within_a_word_or_by_chance(talk, qapp):
    user = talk()
    for text in ("annual planning", "call\nAnn's aunt", "约Ann吃饭"):
        user.call("notes.create_note", {"text": text})
        user.call("calendar.create_event", {"kind": "todo", "title": text})
    notes = user.hub.home.path / "notes"
    (notes / "photo.jpg").write_bytes(b"\xff\xd8\0\x93aNn\x81")
    (notes / "wide.md").write_text("Ann rang", "utf-16")
    QTextDocument("Signed by Ann").print_(QPdfWriter(str(notes / "lease.pdf")))
    plan = plan_erasure(user.hub, Unwanted("ann"))
    erase(user.hub, plan)
    assert {path.name for path in notes.iterdir()} == {"annual planning.md", "photo.jpg"}
    assert len(plan.records) == 2
    assert holders(user, "aunt") == holders(user, "吃饭") == set()


def test_words_are_found_across_lines():
    assert all(map(Unwanted("Ann Lee").is_in, ["ann\r\nlee", json.dumps("中Ann\nLee")]))


def test_nothing_is_called_erased_while_the_notes_are_away(talk, tmp_path):
    user = talk()
    user.call("hub.set_preference", {"notes": {"folder": str(tmp_path / "away")}})
    with pytest.raises(RetinueError, match="is not there"):
        plan_erasure(user.hub, Unwanted("quokka"))


def test_a_linked_note_is_erased_by_any_path_and_its_target_is_named(talk, tmp_path):
    user, target = talk(), tmp_path / "theirs.md"
    notes = Path(user.call("notes.create_note", {"text": "other"})["path"]).parent
    target.write_text("quokka")
    (notes / "link.md").symlink_to(target)
    (tmp_path / "shortcut").symlink_to(notes)
    plan = plan_erasure(user.hub, Unwanted(files=[tmp_path / "shortcut/link.md"]))
    erase(user.hub, plan)
    assert (plan.files, plan.left, target.exists()) == ([notes / "link.md"], [target], True)
