"""The tables of the home package."""

import json

from sqlite_utils import Database, Migrations

from copilot_core.home.zones import free_id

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


@migrations()
def free_zones_behind_floors(db: Database) -> None:
    """In 0.1.0 a floor hid a zone of the same id. Automations mean the floor by it, so it keeps it."""
    layout = db.execute("SELECT value FROM facts WHERE name = 'layout'").fetchone()
    floors = {floor["floor_id"] for floor in ((layout and json.loads(layout[0])) or {}).get("floors", ())}
    zones = {zone_id for (zone_id,) in db.execute("SELECT zone_id FROM zones")}
    for zone_id in floors & zones:
        db.execute(
            "UPDATE zones SET zone_id = ? WHERE zone_id = ?", [free_id(zone_id, floors | zones), zone_id]
        )
