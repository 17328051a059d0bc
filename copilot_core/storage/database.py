"""One SQLite file, shared by threads: each has its own connection, and one at a time writes."""

import json
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from filelock import FileLock, Timeout
from sqlite_utils import Database, Migrations

from copilot_core.errors import DatabaseDamagedError, DataFolderBusyError, StoppingError, StorageError
from copilot_core.json_object import as_json
from copilot_core.storage import damage
from copilot_core.storage.migrating import migrate, remove_copies
from copilot_core.storage.remnants import Remnants
from copilot_core.storage.turns import Turns

DATABASE_NAME = "home-copilot.db"
_BUSY_SECONDS = 120
_TURN_SECONDS = 0.2
_PAGES_A_STEP, _MOST_FREE_PAGES = 1000, 25_000
_DISK_FAILURES = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)

T = TypeVar("T")

migrations = Migrations("storage")


@migrations()
def create_facts(db: Database) -> None:
    # For the `Record`s. Without a rowid, each look-up would read through the large values that it passes.
    db.table("facts").create({"name": str, "value": str}, pk="name", not_null={"value"})


class Storage:
    def __init__(self, folder: Path, schemas: Sequence[Migrations] | None) -> None:
        """Without `schemas`, it only reads, beside the process that has locked the folder."""
        self.folder = folder
        self.path = folder / DATABASE_NAME
        self._local = threading.local()
        self._connections: dict[threading.Thread, sqlite3.Connection] = {}
        self._is_closed = False
        self._writing, self._scrubbing = Turns(), threading.Lock()
        self._remnants, self._is_file_held = Remnants(self.path), False
        # Why the disk refused a write, until it has taken another.
        self.write_failure: str | None = None
        # How often a topic was touched since the start.
        self.touches = 0
        self._scrub_owed = Record(self, "scrub_owed", False)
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
            connection.execute("PRAGMA secure_delete = ON")
            connection.execute("PRAGMA journal_size_limit = 8388608")
            connection.execute(f"PRAGMA query_only = {self._folder_lock is None}")
            db = self._local.db = Database(connection, execute_plugins=False)
        return db

    @contextmanager
    def write(self) -> Iterator[Database]:
        """A transaction; nested ones join it."""
        with self._writing, self._explaining_failures():
            connection = self.db.conn if self.db.conn.in_transaction else self._prepared_to_write()
            changes_before = connection.total_changes
            with self.db.atomic() as db:
                yield db
            if not connection.in_transaction and connection.total_changes != changes_before:
                self.write_failure = None

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Let several reads see the same moment, without holding up writers."""
        with self._explaining_failures(), nullcontext() if self.db.conn.in_transaction else self.db.atomic():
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

    def revision(self, topic: str) -> str:
        return Record(self, f"{topic}_revision", "").get()

    def revisions(self) -> dict[str, str]:
        """Of every topic."""
        return dict(
            self.rows("SELECT replace(name, '_revision', ''), value FROM facts WHERE name GLOB '*_revision'")
        )

    def touch(self, topic: str) -> None:
        """Say that something of this topic has changed, so that what is built from it is built again."""
        # Random, so that a revision which was rolled back is never met again.
        Record(self, f"{topic}_revision", "").set(secrets.token_hex(8))
        self.touches += 1

    def used_bytes(self) -> int:
        pages = self.value("PRAGMA page_count") - self.value("PRAGMA freelist_count")
        return int(pages * self.value("PRAGMA page_size"))

    def release_free_space(self) -> None:
        while self.value("PRAGMA freelist_count"):
            with self._writing, self._explaining_failures():
                self._prepared_to_write().executescript(f"PRAGMA incremental_vacuum({_PAGES_A_STEP})")

    def keep_free_list_short(self) -> None:
        """Between the steps of a long deletion: SQLite searches that list for each page it gives back."""
        if self.value("PRAGMA freelist_count") > _MOST_FREE_PAGES:
            self.release_free_space()

    def rewrite(self) -> None:
        """Pack the whole file anew. It holds up every writer, so it is only for upgrades."""
        with self._writing, self._explaining_failures():
            self.db.vacuum()
            self._checkpoint()

    def owe_scrub(self) -> None:
        """Call it in the transaction that erases, or a crash or a full disk leaves the bytes for good."""
        self._scrub_owed.set(True)

    def scrub_if_owed(self, wait_seconds: float | None = None) -> None:
        """Remove deleted data from the bytes of the file, its log and its copy from before an upgrade.

        It waits that long for open snapshots to end.
        """
        with self._scrubbing:
            if not self._scrub_owed.get():
                return
            remove_copies(self.path)
            try:
                self.release_free_space()
                with self._writing:
                    self._is_file_held = True
                self._wipe(wait_seconds or _BUSY_SECONDS)
            except (StorageError, OSError) as error:
                raise StorageError(
                    f"The data is deleted, but its bytes stay until the next night or start. {error}"
                ) from error
            finally:
                self._is_file_held = False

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
            self._remnants.stop()
            if self._folder_lock and self._connections and not damage.is_check_requested(self.path):
                self._checkpoint()
            self._is_closed = True
            self._disconnect()
            self._remnants.close()
            if self._folder_lock:
                self._folder_lock.release()

    def _open(self, schemas: Sequence[Migrations]) -> None:
        try:
            damage.run_requested_check(self.path)
            if not self.value("PRAGMA page_count"):
                self.db.execute("PRAGMA auto_vacuum = INCREMENTAL")
            self.db.enable_wal()
            migrate(self.db, self.path, [migrations, *schemas])
        except sqlite3.Error as error:
            self._explain(error)
            raise StorageError(f"Cannot open {self.path}: {error}. Restore it from a backup.") from error
        except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged schema.
            raise damage.request_check(self.path, error) from error
        except OSError as error:
            raise self._disk_failure(error) from error
        for (name,) in self.rows("SELECT name FROM facts"):
            Record(self, name, None, Any).get()
        # On a full disk it stays owed, and reading still works.
        with suppress(StorageError):
            self.scrub_if_owed()

    def _prepared_to_write(self) -> sqlite3.Connection:
        connection = self.db.conn
        connection.execute(f"PRAGMA wal_autocheckpoint = {0 if self._is_file_held else _PAGES_A_STEP}")
        return connection

    def _wipe(self, wait_seconds: float) -> None:
        """While the file is held, writers change only the log. So only its pages need them to wait."""
        self._remnants.wipe_all()
        changed: set[int] = set()
        deadline = time.monotonic() + wait_seconds
        while time.monotonic() < deadline:
            with self._writing, self._explaining_failures():
                changed |= self._remnants.pages_in_log()
                if self._empty_log(_TURN_SECONDS):
                    self._remnants.wipe(changed)
                    # A commit also makes every other connection drop the pages that it has cached.
                    self._scrub_owed.set(False)
                    return
            time.sleep(_TURN_SECONDS)
        raise StorageError("A long read is using them.")

    def _checkpoint(self) -> None:
        """Move the log into the file, if that needs no waiting. The log is as safe where it is."""
        with suppress(sqlite3.Error):
            self._empty_log(0)

    def _empty_log(self, seconds: float) -> bool:
        """False if readers still need it after that long."""
        with closing(sqlite3.connect(self.path, timeout=seconds)) as connection:
            return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]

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
            raise damage.request_check(self.path, error) from error
        if damage.primary_code(error) in _DISK_FAILURES:
            raise self._disk_failure(error) from error
        if damage.primary_code(error) == sqlite3.SQLITE_BUSY:
            raise StorageError(f"Another program has locked {self.path}. Close it there.") from error

    def _disk_failure(self, error: Exception) -> StorageError:
        self.write_failure = (
            f"Cannot write to {self.path}: {error}. Check the free space and the permissions."
        )
        return StorageError(self.write_failure)


class Record(Generic[T]):
    """A single typed value in the database. Setting it to something else touches the `topic`."""

    def __init__(
        self, storage: Storage, name: str, default: T, kind: object = None, topic: str | None = None
    ) -> None:
        self._storage, self._name, self._default, self._topic = storage, name, default, topic
        self._kind = kind or type(default)

    def get(self) -> T:
        if (text := self._text()) is None:
            return self._default
        try:
            stored = json.loads(text)
        except ValueError as error:
            raise damage.request_check(self._storage.path, error) from error
        value: T = msgspec.convert(stored, self._kind, strict=False)
        return value

    def set(self, value: T) -> bool:
        """Return whether that changed it."""
        text = json.dumps(as_json(value), ensure_ascii=False)
        with self._storage.write() as db:
            if text == self._text():
                return False
            db.execute("INSERT OR REPLACE INTO facts VALUES (?, ?)", [self._name, text])
            if self._topic:
                self._storage.touch(self._topic)
        return True

    def _text(self) -> Any:
        return self._storage.value("SELECT value FROM facts WHERE name = ?", self._name)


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
