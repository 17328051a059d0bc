import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlite_utils import Migrations

from copilot_core.errors import DataFolderBusyError, StoppingError, StorageError
from copilot_core.storage.database import Record, Storage
from copilot_core.storage.store import Cached


def schema(*tables):
    migrations = Migrations("sample")
    for table in tables:
        migrations(name=table)(lambda db, table=table: db.execute(f"CREATE TABLE {table} (x)"))
    return [migrations]


def test_only_one_process_has_the_folder(folder):
    with closing(Storage(folder, [])), pytest.raises(DataFolderBusyError):
        Storage(folder, [])
    Storage(folder, []).close()


def test_a_copy_is_taken_before_migrating_and_goes_with_a_scrub(folder):
    with closing(Storage(folder, schema("a"))) as storage:
        Record(storage, "kept", 0).set(1)
    assert not list(folder.glob("*.before-upgrade"))
    with closing(Storage(folder, schema("a", "b"))) as storage:
        assert (Record(storage, "kept", 0).get(), storage.rows("SELECT * FROM b")) == (1, [])
        with closing(sqlite3.connect(folder / "home-copilot.db.before-upgrade")) as copy:
            assert copy.execute("SELECT name FROM sqlite_master WHERE name IN ('a', 'b')").fetchall() == [
                ("a",)
            ]
        storage.scrub()
    assert not list(folder.glob("*.before-upgrade*"))


def test_a_database_from_a_newer_release_is_left_alone(folder):
    Storage(folder, schema("a", "b")).close()
    with pytest.raises(StorageError, match="newer release"):
        Storage(folder, schema("a"))


def test_an_upgrade_that_fails_half_way_leaves_what_the_release_before_opens(folder):
    Storage(folder, schema("a")).close()
    with pytest.raises(StorageError, match="syntax error"):
        Storage(folder, schema("a", "b", "not a name"))
    Storage(folder, schema("a")).close()


def test_each_file_that_is_no_database_is_set_aside_whole(folder):
    folder.mkdir()
    for content in ("first " * 100, "second " * 100):
        (folder / "home-copilot.db").write_text(content)
        with closing(Storage(folder, [])) as storage:
            assert Record(storage, "fresh", False).set(True)
            assert storage.damaged_copies[-1].read_text() == content
    assert [copy.name[-9:] for copy in storage.damaged_copies] == ["damaged-1", "damaged-2"]


def test_a_scrub_that_was_cut_off_is_made_up_for_at_the_next_start(folder):
    with closing(Storage(folder, schema("a"))) as storage:
        storage.db.execute("PRAGMA secure_delete = OFF")
        storage.db.execute("INSERT INTO a VALUES ('a secret word')")
        with storage.write() as db:
            db.execute("DELETE FROM a WHERE x LIKE 'a %'")
            storage.owe_scrub()
    assert b"secret word" in storage.path.read_bytes()
    Storage(folder, schema("a")).close()
    assert b"secret word" not in storage.path.read_bytes()


def test_a_cache_does_not_keep_what_was_rolled_back(folder):
    with closing(Storage(folder, [])) as storage:
        colour = Record(storage, "colour", "none", topic="colour")
        cached = Cached(storage, ["colour"], colour.get)
        with pytest.raises(RuntimeError), storage.write():
            colour.set("red")
            assert cached.get() == "red"
            raise RuntimeError
        assert cached.get() == "none"


def test_closing_lets_another_thread_finish_its_read(tmp_path):
    storage, reading, closed = Storage(tmp_path, []), threading.Event(), threading.Event()

    def read_across_the_close():
        cursor = storage.db.conn.execute("SELECT * FROM (VALUES (1), (2), (3))")
        reading.set()
        closed.wait()
        assert cursor.fetchall() == [(1,), (2,), (3,)]
        with pytest.raises(StoppingError):
            Record(storage, "late", 0).set(1)

    with ThreadPoolExecutor() as pool:
        outcome = pool.submit(read_across_the_close)
        reading.wait()
        storage.close()
        closed.set()
        outcome.result()
