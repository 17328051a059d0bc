"""Brings a database up to date, after taking a copy of it."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from sqlite_utils import Database, Migrations

from copilot_core.errors import StorageError


def migrate(db: Database, path: Path, schemas: Sequence[Migrations]) -> None:
    applied = _applied(db)
    known = {(schema.name, step.name) for schema in schemas for step in schema.pending(Database(memory=True))}
    if applied - known:
        raise StorageError(
            f"{path} was written by a newer release. Update Home CoPilot; nothing was changed."
        )
    if applied == known:
        return
    if applied:
        with closing(sqlite3.connect(path.with_name(f"{path.name}.before-upgrade"))) as copy:
            db.conn.backup(copy)
    for schema in schemas:
        schema.apply(db)


def remove_copies(path: Path) -> None:
    for copy in path.parent.glob(f"{path.name}.before-upgrade*"):
        copy.unlink()


def _applied(db: Database) -> set[tuple[str, str]]:
    if not db.table(Migrations.migrations_table).exists():
        return set()
    return {(row["migration_set"], row["name"]) for row in db.table(Migrations.migrations_table).rows}
