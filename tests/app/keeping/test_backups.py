import os
import sqlite3
import stat
import zipfile
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from retinue.errors import RetinueError
from retinue.home import Home
from retinue.keeping.upkeep import daily_upkeep
from retinue.storage.backups import backups_of
from retinue.storage.database import Database
from retinue.storage.health import DamagedError
from retinue.storage.restore import restore
from retinue.storage.trace import recent_requests

MARCH = {"from": "2027-03-01", "to": "2027-03-31"}


def everything(user):
    look = user.hub.look
    notes = look("notes.list_notes", {})["notes"]
    return (
        look("ledger.query_transactions", MARCH),
        look("calendar.list_events", MARCH),
        [(Path(note["path"]).read_bytes(), note["modified"]) for note in notes],
        [hit["text"] for hit in look("notes.search_notes", {"query": "钥匙"})["hits"]],
        look("hub.list_memory", {"agent": "ledger"}),
        look("hub.list_memory", {"agent": "ledger", "area": "knowledge"}),
        user.hub.settings,
    )


@pytest.fixture
def user(talk):
    user = talk()
    for text in [
        "lunch 12",
        "dentist friday 10am",
        "note: 备用钥匙在门卫那里",
        "my week starts on sunday",
        "tell the ledger to remember that Kim pays half",
    ]:
        assert user.say(text).steps[0].status == "done", text
    user.call("hub.remember", {"agent": "ledger", "area": "knowledge", "text": "Taxis are repaid"})
    return user


def backup(user, **args):
    return Path(user.call("hub.back_up", args)["path"])


def test_a_backup_moves_everything_to_an_empty_home(user, talk, tmp_path):
    archive = backup(user, path=str(tmp_path / "all.zip"))
    assert stat.S_IMODE(archive.stat().st_mode) == 0o600
    assert restore(Home(tmp_path / "new"), archive, user.clock()).replaced is None
    moved = everything(talk(home=Home(tmp_path / "new")))
    assert moved == everything(user)
    assert moved[3] == ["备用钥匙在门卫那里"]


def test_restoring_under_a_running_hub_first_backs_up_what_it_replaces(user):
    archive, before = Path(user.say("back up my data").steps[0].result["path"]), everything(user)
    user.say("taxi 30")
    user.say("note: 车钥匙在抽屉")
    (user.hub.home.path / "photos").mkdir()
    (photo := user.hub.home.path / "photos" / "not ours.jpg").touch()
    after = everything(user)
    outcome = restore(user.hub.home, archive, user.clock())
    assert photo.exists()
    assert everything(user) == before != after
    user.say("coffee 4")
    user.say("undo")
    assert everything(user) == before
    restore(user.hub.home, outcome.replaced, user.clock())
    assert everything(user) == after


def test_a_chosen_folder_comes_only_on_request_and_is_never_written_to(user, talk, tmp_path):
    vault = tmp_path / "vault"
    vault.mkdir()
    (vault / "heron.md").write_text("A heron")
    user.call("hub.set_preference", {"notes": {"folder": str(vault)}})
    with zipfile.ZipFile(backup(user)) as plain:
        assert not [name for name in plain.namelist() if "heron" in name]
    archive = backup(user, with_notes=True)
    (vault / "heron.md").write_text("Two herons")
    home = Home(tmp_path / "new")
    assert restore(home, archive, user.clock()).copied == [home.path / "notes"]
    assert "A heron" in talk(home=home).say("search notes heron").reply
    assert (vault / "heron.md").read_text() == "Two herons"


def test_code_comes_only_when_asked_for(user, tmp_path):
    code = Path("agents/pets/tools.py")
    (user.hub.home.path / code).parent.mkdir(parents=True)
    (user.hub.home.path / code).write_text("print('hello')")
    archive, home = backup(user), Home(tmp_path / "new")
    assert restore(home, archive, user.clock()).code_left_out
    assert not (home.path / code).exists()
    restore(home, archive, user.clock(), with_code=True)
    assert (home.path / code).exists()


def test_a_cut_or_newer_backup_changes_nothing(user, tmp_path):
    cut = tmp_path / "cut.zip"
    cut.write_bytes(backup(user).read_bytes()[:-200])
    with closing(sqlite3.connect(user.hub.home.database)) as db, db:
        db.execute("UPDATE hub_schema SET version = 99 WHERE owner = 'ledger'")
    newer = backup(user)
    user.say("note: written later")
    before = everything(user)
    for archive, cause in ((cut, "damaged"), (newer, "newer")):
        with pytest.raises(RetinueError, match=cause):
            restore(user.hub.home, archive, user.clock())
        assert everything(user) == before
    assert user.attempt("hub.back_up", {"path": str(cut)}).status == "failed"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda b: b"",
        lambda b: b[: len(b) // 2],
        lambda b: b"x" * 99 + b[99:],
        lambda b: b[:-9000] + b"x" * 9000,
    ],
    ids=["emptied", "cut", "header", "pages"],
)
def test_a_damaged_database_is_reported_kept_and_restored(user, talk, spoil):
    daily_upkeep(user.hub)
    user.say("note: written since the backup")
    home, before = user.hub.home, everything(user)
    user.hub.close()
    home.database.write_bytes(damaged := spoil(home.database.read_bytes()))
    with pytest.raises(DamagedError, match="retinue restore") as report:
        talk(home=home)
    assert home.database.read_bytes() == damaged
    assert restore(home, report.value.backup, user.clock()).damaged.read_bytes() == damaged
    assert everything(talk(home=home)) == before


def test_a_migration_is_preceded_by_a_backup(tmp_path):
    home = Home(tmp_path / "home")
    home.create()
    for number in (1, 2, 2):
        (tmp_path / f"000{number}.sql").write_text(f"CREATE TABLE pets_{number} (id TEXT);")
        Database(home, {"pets": tmp_path}).close()
    [made] = backups_of(home)
    with zipfile.ZipFile(made.path) as archive:
        content = archive.read("retinue.db")
    assert (b"pets_1" in content, b"pets_2" in content) == (True, False)


def test_daily_backups_rotate_and_traces_expire(user):
    manual = backup(user)
    for _ in range(14):
        daily_upkeep(user.hub)
        daily_upkeep(user.hub)
        user.clock.now += timedelta(days=3)
    days = [b.path.name[11:16] for b in backups_of(user.hub.home) if b.kind == "daily"]
    assert days == ["04-18", "04-15", "04-12", "04-09", "04-06", "04-03", "03-31", "03-10"]
    assert manual.exists()
    with user.hub.database.reading() as db:
        assert recent_requests(db, 5) == []
    assert everything(user)[0]["count"] == 1
    if os.name == "posix":
        assert {p.stat().st_mode & 0o077 for p in user.hub.home.path.glob("retinue.db*")} == {0}


def test_files_without_a_database_are_backed_up_in_a_form_that_restores(user, talk, tmp_path):
    home = Home(tmp_path / "new")
    (home.path / "notes").mkdir(parents=True)
    (note := home.path / "notes/heron.md").write_text("A heron")
    replaced = restore(home, backup(user), user.clock()).replaced
    assert not note.exists()
    restore(home, replaced, user.clock())
    assert "A heron" in talk(home=home).say("search notes heron").reply


@pytest.mark.parametrize(
    "manifest", ['{"format": 1, "files": []}', '{"format": 1, "files": {"a": 1e99}}', "[]"]
)
def test_a_zip_file_that_is_no_backup_is_refused(tmp_path, manifest):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("retinue-backup.json", manifest)
        archive.writestr("a", "")
    with pytest.raises(RetinueError, match="no whole backup"):
        restore(Home(tmp_path / "home"), tmp_path / "a.zip", datetime.now().astimezone())
