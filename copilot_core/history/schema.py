"""The tables of the history package. Times are microseconds, and entities are refs."""

from sqlite_utils import Database, Migrations

migrations = Migrations("history")

_TABLES = (
    # `state` has no type: a reading is stored as a number and anything else as text.
    """changes (
        entity INTEGER NOT NULL, at INTEGER NOT NULL, state NOT NULL,
        initial INTEGER NOT NULL, cause INTEGER, attributes TEXT,
        PRIMARY KEY (entity, at)
    ) WITHOUT ROWID""",
    """causes (
        id INTEGER PRIMARY KEY, kind TEXT NOT NULL, probable INTEGER NOT NULL, user_id TEXT,
        actor INTEGER, via INTEGER, trigger_kind TEXT, trigger INTEGER
    )""",
    # Entity 0 is an automation or script that we may not know.
    """runs (
        context_id TEXT NOT NULL, at INTEGER NOT NULL, entity INTEGER NOT NULL,
        kind TEXT NOT NULL, trigger_kind TEXT, trigger INTEGER,
        PRIMARY KEY (context_id, at, entity)
    ) WITHOUT ROWID""",
    # Entity 0 is a call whose targets were not named.
    """calls (
        id INTEGER PRIMARY KEY, context_id TEXT NOT NULL, parent_id TEXT, user_id TEXT,
        at INTEGER NOT NULL, entity INTEGER NOT NULL, service TEXT NOT NULL, state TEXT,
        UNIQUE (context_id, at, entity, service)
    )""",
    # Entity 0 is the whole home.
    """spans (
        kind TEXT NOT NULL, entity INTEGER NOT NULL, start INTEGER NOT NULL, end INTEGER NOT NULL,
        PRIMARY KEY (kind, entity, start)
    ) WITHOUT ROWID""",
    "active_days (day INTEGER PRIMARY KEY)",
    # Only hours with readings have a row: in the others, `last` held if `ends_known` is set.
    """hourly (
        entity INTEGER NOT NULL, at INTEGER NOT NULL, minimum REAL, maximum REAL, mean REAL,
        known_seconds REAL NOT NULL, used REAL NOT NULL, last REAL, ends_known INTEGER NOT NULL,
        PRIMARY KEY (entity, at)
    ) WITHOUT ROWID""",
    """samples (
        entity INTEGER NOT NULL, at INTEGER NOT NULL, value REAL NOT NULL, PRIMARY KEY (entity, at)
    ) WITHOUT ROWID""",
)


@migrations()
def create_history(db: Database) -> None:
    for table in _TABLES:
        db.execute(f"CREATE TABLE {table}")
    db.execute("CREATE INDEX calls_by_entity ON calls (entity, at)")
    db.execute("CREATE INDEX causes_by_actor ON causes (actor, user_id)")
