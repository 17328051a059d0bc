"""One SQLite file, shared by threads: each has its own connection, and one at a time writes."""

import json
import secrets
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from filelock import FileLock, Timeout
from sqlite_utils import Database, Migrations

from copilot_core.errors import DatabaseDamagedError, DataFolderBusyError, StoppingError, StorageError
from copilot_core.storage import damage
from copilot_core.storage.migrating import migrate, remove_copies

DATABASE_NAME = "home-copilot.db"
_BUSY_SECONDS = 120
_DISK_FAILURES = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)
_SCRUB_OWED = "scrub_owed"

migrations = Migrations("storage")


@migrations()
def create_facts(db: Database) -> None:
    # With a rowid: without one, each look-up would read through the large values that it passes.
    db.table("facts").create({"name": str, "value": str}, pk="name", not_null={"value"})


class Storage:
    def __init__(self, folder: Path, schemas: Sequence[Migrations] | None) -> None:
        """Without `schemas`, it only reads, beside the process that has locked the folder."""
        self.folder = folder
        self.path = folder / DATABASE_NAME
        self._local = threading.local()
        self._connections: dict[threading.Thread, sqlite3.Connection] = {}
        self._is_closed = False
        self._writing = threading.RLock()
        # Why the disk refused a write, until it has taken another.
        self.write_failure: str | None = None
        self._folder_lock = None if schemas is None else _lock_folder(folder)
        if schemas is None:
            return
        try:
            try:
                self._open(schemas)
            except DatabaseDamagedError:
                self._disconnect()
                self._open(schemas)
        except BaseException:
            self.close()
            raise

    @property
    def db(self) -> Database:
        """The calling thread's connection."""
        if self._is_closed:
            raise StoppingError
        if (db := getattr(self._local, "db", None)) is None:
            connection = sqlite3.connect(self.path, timeout=_BUSY_SECONDS, check_same_thread=False)
            self._connections[threading.current_thread()] = connection
            # An acknowledged event must survive a power cut, not only a crash.
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA journal_size_limit = 8388608")
            connection.execute(f"PRAGMA query_only = {self._folder_lock is None}")
            db = self._local.db = Database(connection, execute_plugins=False)
        return db

    @contextmanager
    def write(self) -> Iterator[Database]:
        """A transaction; nested ones join it."""
        with self._writing, self._explaining_failures():
            connection = self.db.conn
            changes_before = connection.total_changes
            with self.db.atomic() as db:
                yield db
            if not connection.in_transaction and connection.total_changes != changes_before:
                self.write_failure = None

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Let several reads see the same moment, without holding up writers."""
        try:
            with self.db.atomic():
                yield
        except sqlite3.DatabaseError as error:
            self._explain(error)
            raise

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Keep other writers out across several transactions."""
        with self._writing:
            yield

    def rows(self, sql: str, *parameters: object) -> list[Any]:
        try:
            return self.db.conn.execute(sql, parameters).fetchall()
        except sqlite3.DatabaseError as error:
            self._explain(error)
            raise

    def value(self, sql: str, *parameters: object) -> Any:
        rows = self.rows(sql, *parameters)
        return rows[0][0] if rows else None

    def fact(self, name: str, default: Any = None) -> Any:
        stored = self.value("SELECT value FROM facts WHERE name = ?", name)
        try:
            return default if stored is None else json.loads(stored)
        except ValueError as error:
            raise damage.suspect(self.path, error) from error

    def set_fact(self, name: str, value: object) -> bool:
        """Store a small JSON value, and return whether that changed it."""
        encoded = json.dumps(value, ensure_ascii=False)
        with self.write() as db:
            if encoded == self.value("SELECT value FROM facts WHERE name = ?", name):
                return False
            db.execute("INSERT OR REPLACE INTO facts VALUES (?, ?)", [name, encoded])
        return True

    def revision(self, topic: str) -> str:
        return str(self.fact(f"{topic}_revision", ""))

    def touch(self, topic: str) -> None:
        # Random, so that a revision which was rolled back is never met again.
        self.set_fact(f"{topic}_revision", secrets.token_hex(8))

    def used_bytes(self) -> int:
        pages = self.value("PRAGMA page_count") - self.value("PRAGMA freelist_count")
        return int(pages * self.value("PRAGMA page_size"))

    def release_free_space(self) -> None:
        with self._writing, self._explaining_failures():
            if self.value("PRAGMA freelist_count"):
                self.db.conn.executescript("PRAGMA incremental_vacuum")

    def owe_scrub(self) -> None:
        """Call it in the transaction that erases, or a crash or a full disk leaves the bytes for good."""
        self.set_fact(_SCRUB_OWED, True)

    def scrub(self) -> None:
        """Remove deleted data from the bytes of the file, its log and its copy from before an upgrade."""
        with self._writing:
            remove_copies(self.path)
            try:
                with self._explaining_failures():
                    self.db.vacuum()
                    if self.value("PRAGMA wal_checkpoint(TRUNCATE)"):
                        raise StorageError("A long read is using them.")
            except StorageError as error:
                self._checkpoint()  # Gives back the space that the attempt took.
                raise StorageError(
                    f"The data is deleted, but its bytes stay until the next night or start. {error}"
                ) from error
            if self.fact(_SCRUB_OWED):
                self.set_fact(_SCRUB_OWED, False)

    def scrub_if_owed(self) -> None:
        if self.fact(_SCRUB_OWED):
            self.scrub()

    @property
    def damaged_copies(self) -> list[Path]:
        """Databases that were set aside. Nothing can be erased within them."""
        return damage.copies(self.path)

    def delete_damaged_copies(self) -> None:
        damage.delete_copies(self.path)

    def rescued_rows(self, sql: str) -> list[Any]:
        """What can still be read of the databases that were set aside, oldest first."""
        return [row for copy in self.damaged_copies for row in damage.readable_rows(copy, sql)]

    def close(self) -> None:
        with self._writing:
            if self._folder_lock and self._connections and not damage.is_suspected(self.path):
                self._checkpoint()
            self._is_closed = True
            self._disconnect()
            if self._folder_lock:
                self._folder_lock.release()

    def _open(self, schemas: Sequence[Migrations]) -> None:
        try:
            damage.settle_suspicion(self.path)
            if not self.value("PRAGMA page_count"):
                self.db.execute("PRAGMA auto_vacuum = INCREMENTAL")
            self.db.enable_wal()
            migrate(self.db, self.path, [migrations, *schemas])
        except sqlite3.Error as error:
            self._explain(error)
            raise StorageError(f"Cannot open {self.path}: {error}. Restore it from a backup.") from error
        except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged schema.
            raise damage.suspect(self.path, error) from error
        except OSError as error:
            raise self._disk_failure(error) from error
        for (name,) in self.rows("SELECT name FROM facts"):
            self.fact(name)
        # On a full disk it stays owed, and reading still works.
        with suppress(StorageError):
            self.scrub_if_owed()

    def _checkpoint(self) -> None:
        """Move the log into the file, if that needs no waiting. The log is as safe where it is."""
        with suppress(sqlite3.Error), closing(sqlite3.connect(self.path, timeout=0)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _disconnect(self) -> None:
        self._local.db = None
        while self._connections:
            thread, connection = self._connections.popitem()
            # Closing a connection under a thread that is reading crashes the process. Such a one
            # closes when its thread ends.
            if thread is threading.current_thread() or not thread.is_alive():
                connection.close()

    @contextmanager
    def _explaining_failures(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            self._explain(error)
            raise

    def _explain(self, error: sqlite3.Error) -> None:
        """Raise what the user can act on. A mistake in our SQL stays what it is."""
        if damage.is_damage(error):
            raise damage.suspect(self.path, error) from error
        if damage.primary_code(error) in _DISK_FAILURES:
            raise self._disk_failure(error) from error
        if damage.primary_code(error) == sqlite3.SQLITE_BUSY:
            raise StorageError(f"Another program has locked {self.path}. Close it there.") from error

    def _disk_failure(self, error: Exception) -> StorageError:
        self.write_failure = (
            f"Cannot write to {self.path}: {error}. Check the free space and the permissions."
        )
        return StorageError(self.write_failure)


@contextmanager
def read_only(folder: Path) -> Iterator[Storage]:
    """One moment of the database, for a background process."""
    with closing(Storage(folder, None)) as storage, storage.snapshot():
        yield storage


Value = TypeVar("Value")


class Cached(Generic[Value]):
    """A value built from the database, and built again when one of its topics was touched."""

    def __init__(self, storage: Storage, topics: Sequence[str], load: Callable[[], Value]) -> None:
        self._storage, self._topics, self._load = storage, topics, load
        self._entry: tuple[list[str], Value] | None = None

    def get(self) -> Value:
        with self._storage.snapshot():
            revisions = [self._storage.revision(topic) for topic in self._topics]
            entry = self._entry
            if entry is None or entry[0] != revisions:
                entry = self._entry = (revisions, self._load())
        return entry[1]


def _lock_folder(folder: Path) -> FileLock:
    lock = FileLock(folder / "lock", thread_local=False)
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        lock.acquire(blocking=False)
    except Timeout as error:
        raise DataFolderBusyError(f"Another Home CoPilot process is using {folder}.") from error
    except OSError as error:
        raise StorageError(f"Cannot use {folder} as the data folder: {error.strerror}.") from error
    return lock
