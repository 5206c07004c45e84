"""Sentences and backups at and past their limits, under caps on memory and time."""

import json
import zipfile
from datetime import UTC, datetime

import pytest

from retinue.errors import RetinueError
from retinue.messages import MAX_SENTENCE_LENGTH
from retinue.storage import backups
from retinue.storage.restore import restore
from tests.faults import capped


def test_the_longest_sentence_is_read(tmp_path):
    text = ("午饭35, taxi 9 and remind me tomorrow at 3 " * 99)[:MAX_SENTENCE_LENGTH]
    assert capped.steps(tmp_path, {"text": text, "dry_run": True})[0]["status"] == "planned"


def test_a_longer_sentence_is_refused_with_the_limit(tmp_path):
    (step,) = capped.steps(tmp_path, {"text": "lunch 12, " * 2_000_000})
    assert step["status"] == "failed"
    assert str(MAX_SENTENCE_LENGTH) in step["reply"]
    assert len(step["reply"]) < 200


def test_a_backup_that_would_fill_the_disk_is_not_unpacked(talk, tmp_path):
    user = talk()
    user.say("note: still here")
    with zipfile.ZipFile(tmp_path / "huge.zip", "w") as archive:
        archive.writestr(backups.MANIFEST, json.dumps({"format": 1, "files": {"retinue.db": 0}}))
        archive.writestr(backups.DATABASE, "")
        archive.getinfo(backups.DATABASE).file_size = 2**60
    with pytest.raises(RetinueError, match="not enough room"):
        restore(user.hub.home, tmp_path / "huge.zip", datetime.now(UTC))
    assert "still here" in user.say("search notes still").reply
