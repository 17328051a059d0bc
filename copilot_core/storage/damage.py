"""A damaged database is checked, and set aside so that a new one can take its place."""

import json
import logging
import sqlite3
from collections import deque
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from textwrap import shorten
from typing import Any

from sqlite_utils import Database

from copilot_core.errors import DatabaseDamagedError

_LOGGER = logging.getLogger(__name__)
_LONGEST_VERDICT = 200
_LOGS = ("-wal", "-shm")


def primary_code(error: sqlite3.Error) -> int:
    """Errors of the Python module itself have none."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def is_damage(error: sqlite3.Error) -> bool:
    # Two kinds have no code of their own: a broken header, and text that is no longer UTF-8.
    return primary_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or str(error).startswith(
        ("unsupported file format", "Could not decode to UTF-8")
    )


def request_check(path: Path, reason: Exception) -> DatabaseDamagedError:
    """Have the file checked when it is next opened: nothing can be moved while threads are using it."""
    with suppress(OSError):
        _marker(path).touch()
    return DatabaseDamagedError(
        f"{path} seems damaged ({reason}). It is checked, and set aside if so, at the next start. "
        "A running sidecar starts again by itself."
    )


def is_check_requested(path: Path) -> bool:
    return _marker(path).exists()


def run_requested_check(path: Path) -> None:
    """Sets the file aside only if a full check fails: one failed read may be a passing fault of the disk."""
    if not is_check_requested(path):
        return
    _LOGGER.warning("Checking %s, which can take some minutes.", path)
    if problem := _first_problem(path):
        copy = _set_aside(path)
        _LOGGER.error("The database is damaged (%s). It was set aside as %s.", problem, copy)
    _marker(path).unlink()


def copies(path: Path) -> list[Path]:
    return sorted(copy for copy in path.parent.glob(f"{path.name}.damaged-*") if copy.name[-1].isdecimal())


def delete_copies(path: Path) -> None:
    for file in path.parent.glob(f"{path.name}.damaged-*"):
        file.unlink()


def readable_rows(copy: Path, sql: str) -> Iterator[Any]:
    """As many as can be read before the damage."""
    with suppress(sqlite3.Error), _connected(copy, "ro") as connection:
        # Without this, SQLite reads nothing of a file that is shorter than its header says.
        connection.execute("PRAGMA writable_schema = ON")
        yield from connection.execute(sql)


def _marker(path: Path) -> Path:
    return path.with_name(f"{path.name}.check")


@contextmanager
def _connected(path: Path, mode: str) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode={mode}", uri=True)) as connection:
        yield connection


def _first_problem(path: Path) -> str | None:
    if not path.exists():
        return None
    try:
        # Read-only, so that the log is not written into a damaged file.
        with _connected(path, "ro") as connection:
            for (verdict,) in connection.execute("PRAGMA integrity_check").fetchall():
                if verdict != "ok" and "fts5" not in verdict.lower():
                    return shorten(verdict, _LONGEST_VERDICT)
            _read_everything(Database(connection, execute_plugins=False))
        with _connected(path, "rw") as connection:
            # Full-text indexes are derived, so they are made anew. Only newer SQLites check them at all.
            db = Database(connection, execute_plugins=False)
            for name in db.table_names(fts5=True):
                if name.endswith("_fts"):
                    db.table(name).rebuild_fts()
    except (ValueError, TypeError) as error:
        return str(error)
    except sqlite3.Error as error:
        # A full disk or a missing permission says nothing about the file.
        if not is_damage(error) and primary_code(error) != sqlite3.SQLITE_ERROR:
            raise
        return str(error)
    return None


def _read_everything(db: Database) -> None:
    """SQLite checks the structure only. Reading finds text that has turned into other bytes."""
    for table in db.tables:
        if not table.virtual_table_using:
            deque(db.conn.execute(f'SELECT * FROM "{table.name}"'), maxlen=0)
    if db.table("facts").exists():
        for (value,) in db.conn.execute("SELECT value FROM facts"):
            json.loads(value)


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    copy = path.rename(next(name for name in names if not name.exists()))
    for suffix in _LOGS:
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{copy}{suffix}")
    return copy
