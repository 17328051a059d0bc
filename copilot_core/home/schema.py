"""The tables of the home package. A migration's name is its identity: never rename one."""

from sqlite_utils import Database, Migrations

migrations = Migrations("home")


@migrations()
def create_home(db: Database) -> None:
    # AUTOINCREMENT: a forgotten entity's number must never come to mean another entity.
    db.execute(
        """CREATE TABLE entities (
            ref INTEGER PRIMARY KEY AUTOINCREMENT,
            entity_id TEXT NOT NULL UNIQUE,
            registry_id TEXT UNIQUE,
            status TEXT NOT NULL DEFAULT 'present',
            from_file INTEGER NOT NULL DEFAULT 0,
            hidden_days INTEGER NOT NULL DEFAULT 0,
            details TEXT NOT NULL DEFAULT '{}'
        )"""
    )
    db.table("former_ids").create({"entity_id": str, "ref": int}, pk="entity_id")
    db.table("zones").create({"zone_id": str, "name": str, "area_ids": str}, pk="zone_id")
    db.table("tombstones").create(
        {"digest": str, "before": float, "blocked": int, "blocked_with": str}, pk="digest"
    )
