"""What is particular to SQLite or to PostgreSQL."""

import sqlite3
from contextlib import closing

import psycopg
import pytest

from tests.services import free_port
from tests.store import pages
from toutcourt.errors import Refused
from toutcourt.store import Row, open_store


def refusal_of(function, *arguments):
    with pytest.raises(Refused) as refused:
        function(*arguments)
    return refused.value


def test_sqlite_syncs_every_commit(opened, tmp_path):
    store = opened(tmp_path / "new folder" / "jeux d’été #1.db")
    pragmas = ("journal_mode", "synchronous", "fullfsync")
    assert [store._query(f"PRAGMA {name}")[0][0] for name in pragmas] == ["wal", 2, 1]
    store.watch(lambda code: None)
    assert opened(store.path).alive([store.node]) == {store.node}


def test_postgres_syncs_every_commit_even_if_the_database_would_not(opened, postgres_server):
    url = postgres_server.new_database()
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"ALTER DATABASE {admin.info.dbname} SET synchronous_commit = off")
    assert opened(url)._query("SHOW synchronous_commit") == [("on",)]


def test_another_programs_database_is_left_untouched(tmp_path):
    path = tmp_path / "accounts.db"
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE accounts (name)")
    before = path.read_bytes()
    assert refusal_of(open_store, path).code == "store_foreign"
    assert path.read_bytes() == before


def test_what_is_no_database_is_refused_with_the_reason(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Buy dice. " * 100)
    assert "not a database" in str(refusal_of(open_store, notes))
    assert notes.read_text() == "Buy dice. " * 100
    assert refusal_of(open_store, tmp_path).code == "store_unusable"
    assert refusal_of(open_store, notes / "games.db").code == "store_unusable"
    assert refusal_of(open_store, "mysql://games").code == "store_unknown_kind"


@pytest.mark.parametrize(
    "credentials", ["ana:hunter2", "ana:hunter2%zz", "ana:h@hunter2", "ana:hunter2/x"]
)
def test_no_error_quotes_the_password(credentials):
    refusal = refusal_of(open_store, f"postgresql://{credentials}@127.0.0.1:{free_port()}/games")
    assert refusal.code in ("store_unusable", "store_bad_url")
    assert "hunter2" not in str(refusal)


def test_a_file_that_is_moved_away_is_whole_and_a_deleted_wal_loses_nothing(opened, tmp_path):
    store, rows = opened(tmp_path / "games.db"), [Row("1", n, 0, b"move") for n in range(3)]
    store.append(rows[:1])
    (tmp_path / "games.db-wal").unlink()
    store.append(rows[1:2])
    store.path.rename(tmp_path / "moved.db")
    assert refusal_of(store.append, rows[2:]).code == "store_unavailable"
    assert not store.path.exists()
    assert opened(tmp_path / "moved.db").read("1") == rows[:2]


def test_a_damaged_page_fails_only_the_table_on_it(opened, tmp_path):
    path = tmp_path / "games.db"
    with closing(open_store(path)) as store:
        store.extend([Row(c, n, 0, f"<{c}{n}>".encode() * 20) for c in "abc" for n in range(150)])
    pages.zero(path, pages.leaves(path, b"<b75>")[0])
    store = opened(path)
    assert refusal_of(store.read, "b").code == "table_damaged"
    assert len(store.read("a")) == len(store.read("c")) == 150
    assert store.append([Row("c", 150, 0, b"")]) == [True]
