"""Brings a database up to date, after taking a copy of it."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from sqlite_utils import Database, Migrations

from copilot_core.errors import DatabaseTooNewError


def migrate(db: Database, path: Path, schemas: Sequence[Migrations]) -> None:
    applied = _applied(db)
    known = {(schema.name, step.name) for schema in schemas for step in schema.pending(Database(memory=True))}
    if applied - known:
        raise DatabaseTooNewError(
            f"{path} was written by a newer release, and nothing in it was changed. "
            "Update Home CoPilot, or restore a backup that this release made."
        )
    if applied == known:
        return
    if applied:
        _take_copy(db, path.with_name(f"{path.name}.before-upgrade"))
    # All or none: the release before must still open what an interrupted upgrade leaves.
    with db.atomic():
        for schema in schemas:
            schema.apply(db)


def remove_copies(path: Path) -> None:
    for copy in path.parent.glob(f"{path.name}.before-upgrade*"):
        copy.unlink()


def _take_copy(db: Database, copy: Path) -> None:
    """Half a copy must neither replace a whole one nor keep a full disk full."""
    draft = copy.with_name(f"{copy.name}.new")
    draft.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(draft)) as connection:
            connection.execute("PRAGMA journal_mode = OFF")
            db.conn.backup(connection)
        draft.replace(copy)
    finally:
        draft.unlink(missing_ok=True)


def _applied(db: Database) -> set[tuple[str, str]]:
    if not db.table(Migrations.migrations_table).exists():
        return set()
    return {(row["migration_set"], row["name"]) for row in db.table(Migrations.migrations_table).rows}
