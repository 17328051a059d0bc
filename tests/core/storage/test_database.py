import random
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlite_utils import Migrations

from copilot_core.errors import DataFolderBusyError, StoppingError, StorageError
from copilot_core.storage.database import Record, Storage
from copilot_core.storage.remnants import Remnants
from copilot_core.storage.store import Cached
from copilot_core.storage.turns import Turns
from tests.core.traces import traces
from tests.core.waiting import eventually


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
        storage.owe_scrub()
        storage.scrub_if_owed()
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


def erase_among_moved_rows(storage):
    """Rows that arrive out of order make SQLite move them about. Returns the words that were deleted."""
    chance = random.Random(1)
    with storage.write() as db:
        db.execute("CREATE TABLE words (owner, at, word, PRIMARY KEY (owner, at)) WITHOUT ROWID")
        owners = [chance.randrange(300) for _ in range(150_000)]
        rows = [
            (owner, 10**15 + n, f"Z{owner:03}Q" + "x" * chance.randrange(4)) for n, owner in enumerate(owners)
        ]
        db.conn.executemany("INSERT INTO words VALUES (?, ?, ?)", rows)
    with storage.write() as db:
        db.execute("DELETE FROM words WHERE owner % 3 = 0")
        storage.owe_scrub()
    return [f"z{owner:03}q" for owner in range(0, 300, 3)]


def test_a_scrub_that_was_cut_off_is_made_up_for_at_the_next_start(folder):
    with closing(Storage(folder, [])) as storage:
        deleted = erase_among_moved_rows(storage)
        kept = storage.rows("SELECT * FROM words")
    assert traces(folder, *deleted), "SQLite left no copies, so this test shows nothing"
    with closing(Storage(folder, [])) as storage:
        assert storage.rows("PRAGMA integrity_check") == [("ok",)]
        assert storage.rows("SELECT * FROM words") == kept
    assert traces(folder, *deleted) == []


def test_writers_go_on_during_a_scrub_and_bring_nothing_back(folder, monkeypatch):
    def write(storage):
        with storage.write() as db:
            db.execute("UPDATE words SET word = word || '!' WHERE at % 7 = 0")

    with closing(Storage(folder, [])) as storage, ThreadPoolExecutor(1) as other:
        deleted, wipe_all = erase_among_moved_rows(storage), Remnants.wipe_all
        monkeypatch.setattr(
            Remnants, "wipe_all", lambda self: (other.submit(write, storage).result(), wipe_all(self))
        )

        storage.scrub_if_owed()

        other.submit(write, storage).result()
        assert storage.rows("PRAGMA integrity_check") == [("ok",)]
        assert storage.rows("SELECT count(*) FROM words WHERE (at % 7 = 0) != (word GLOB '*!!')") == [(0,)]
    assert traces(folder, *deleted) == []


def test_a_writer_that_waits_goes_before_the_next_step_of_a_long_job():
    turns, order = Turns(), []

    def write():
        with turns:
            order.append("waiting")

    with ThreadPoolExecutor(1) as other:
        with turns, turns:
            other.submit(write)
            eventually(turns._next_in_line.locked)  # noqa: SLF001
        with turns:
            order.append("next step")
    assert order == ["waiting", "next step"]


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
