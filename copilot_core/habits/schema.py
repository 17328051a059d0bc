"""How stored habits are brought up to date."""

import json
from typing import Any

from sqlite_utils import Database, Migrations

migrations = Migrations("habits")


def with_part_types(habit: dict[str, Any]) -> dict[str, Any]:
    """In 0.1.0 only their fields told the types of triggers and conditions apart."""
    types = {"time": "time", "after": "time", "sun": "sun", "weekdays": "weekday", "state": "state"}
    for part in (habit["trigger"], *habit["conditions"]):
        part["type"] = next((name for field, name in types.items() if field in part), "numeric")
    return habit


@migrations()
def name_the_types_of_parts(db: Database) -> None:
    for (stored,) in db.execute("SELECT value FROM facts WHERE name = 'habits'").fetchall():
        knowledge = json.loads(stored)
        for name in ("habits", "watching"):
            knowledge[name] = list(map(with_part_types, knowledge[name]))
        db.execute("UPDATE facts SET value = ? WHERE name = 'habits'", [json.dumps(knowledge)])
