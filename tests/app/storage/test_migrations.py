import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import inspect
from sqlmodel import SQLModel

from retinue.errors import RetinueError
from retinue.storage.migrate import migrate


@pytest.fixture
def connection():
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        yield connection


def test_the_migrations_give_the_columns_that_the_models_declare(talk):
    with talk().hub.database.reading() as db:
        schema = inspect(db.connection())
        for name, table in SQLModel.metadata.tables.items():
            assert {c["name"] for c in schema.get_columns(name)} == set(table.columns.keys())


def test_only_new_migrations_run_and_rows_are_kept(connection, tmp_path):
    (tmp_path / "0001_a.sql").write_text("CREATE TABLE a (x); INSERT INTO a VALUES (1);")
    migrate(connection, {"agent": tmp_path})
    (tmp_path / "0002_b.sql").write_text("ALTER TABLE a ADD COLUMN y DEFAULT 2; -- a remark")
    migrate(connection, {"agent": tmp_path})
    assert connection.execute("SELECT * FROM a").fetchall() == [(1, 2)]


def test_a_failing_migration_changes_nothing(connection, tmp_path):
    (tmp_path / "0001_a.sql").write_text("CREATE TABLE a (x); NOT SQL;")
    with pytest.raises(sqlite3.Error):
        migrate(connection, {"agent": tmp_path})
    assert not connection.execute("SELECT * FROM sqlite_schema WHERE name = 'a'").fetchall()


def test_data_from_a_newer_version_is_refused(connection, tmp_path):
    (tmp_path / "0001_a.sql").write_text("CREATE TABLE a (x);")
    migrate(connection, {"agent": tmp_path})
    (tmp_path / "0001_a.sql").unlink()
    with pytest.raises(RetinueError, match="newer"):
        migrate(connection, {"agent": tmp_path})
