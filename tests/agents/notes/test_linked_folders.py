from pathlib import Path

import pytest


@pytest.fixture
def user(talk):
    user = talk()
    user.say("note: the heron")
    return user


@pytest.fixture
def notes(user):
    return user.hub.home.path / "notes"


@pytest.fixture
def shared(notes, tmp_path):
    """A folder elsewhere, which the notes have as Work."""
    (folder := tmp_path / "shared" / "Plans").mkdir(parents=True)
    (folder / "otter.md").write_text("the otter\n")
    (notes / "Work").symlink_to(folder.parent)
    return folder.parent


def listed(user, notes):
    paths = (Path(note["path"]) for note in user.call("notes.list_notes")["notes"])
    return sorted(path.relative_to(notes).as_posix() for path in paths)


def test_a_note_in_a_linked_folder_is_found_changed_and_restored(user, notes, shared):
    note = shared / "Plans/otter.md"
    for sentence in ("add fish to my otter note", "delete my otter note"):
        assert user.say(sentence).steps[0].status == "done"
    assert not note.exists()
    user.say("restore my otter note")
    assert (note.read_text(), (notes / "Work").is_symlink()) == ("the otter\n\nfish\n", True)


def test_each_note_is_listed_once_however_the_links_run(user, notes, shared):
    (notes / "Real").mkdir()
    (notes / "Real/badger.md").write_text("the badger")
    links = {"Again": "Real", "Up": "..", "Loop": "Loop", "Gone": "nowhere", "Zoo": shared}
    for name, target in links.items():
        (notes / name).symlink_to(target)
    (shared / "Back").symlink_to(notes)
    assert listed(user, notes) == ["Real/badger.md", "Work/Plans/otter.md", "the heron.md"]


def test_a_link_does_not_lead_to_another_agents_documents(user, notes):
    user.call("hub.remember", {"agent": "ledger", "area": "knowledge", "text": "policy"})
    (notes / "Theirs").symlink_to(user.hub.home.path / "ledger")
    assert listed(user, notes) == ["the heron.md"]


def test_an_import_follows_links(talk, notes, shared):
    (shared / "loop").symlink_to(shared)
    result = talk().call("notes.import_file", {"path": str(notes)})
    assert (result["added"], result["skipped"]) == (2, [])
