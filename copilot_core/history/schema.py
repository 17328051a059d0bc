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


@migrations()
def disown_impossible_readings_and_coverage(db: Database) -> None:
    """What is no longer taken in: nan, numbers beyond 1e18, and listening since before the year 2000."""
    db.execute(
        "UPDATE changes SET state = 'unknown' WHERE iif(typeof(state) = 'real', abs(state) > 1e18, "
        "lower(ltrim(state, '+-')) IN ('nan', 'inf', 'infinity') AND entity IN "
        "(SELECT ref FROM entities WHERE entity_id GLOB 'sensor.*' OR entity_id GLOB '*number.*'))"
    )
    db.execute("DELETE FROM samples WHERE abs(value) > 1e18")
    db.execute(
        "UPDATE hourly SET minimum = NULL, maximum = NULL, mean = NULL, known_seconds = 0, used = 0, "
        "last = iif(abs(last) > 1e18, NULL, last), ends_known = ends_known AND ifnull(abs(last), 0) <= 1e18 "
        "WHERE abs(minimum) > 1e18 OR abs(maximum) > 1e18 OR abs(used) > 1e18 OR abs(last) > 1e18"
    )
    year_2000 = 946_684_800 * 10**6
    first_real = (
        "SELECT min(at) FROM (SELECT entity, at FROM changes UNION ALL SELECT entity, at FROM hourly) kept "
        "WHERE at >= ?1 AND at < spans.end AND spans.entity IN (0, kept.entity)"
    )
    unset = "kind = 'coverage' AND start < ?1"
    db.execute(f"DELETE FROM spans WHERE {unset} AND ({first_real}) IS NULL", [year_2000])
    db.execute(f"UPDATE spans SET start = ({first_real}) WHERE {unset}", [year_2000])


@migrations()
def tie_runs_to_changes(db: Database) -> None:
    db.execute("ALTER TABLE runs ADD COLUMN parent_id TEXT")
    db.execute("ALTER TABLE calls ADD COLUMN levels TEXT")
    # A borrowed context is that of the command behind a late report.
    db.execute(
        """CREATE TABLE contexts (
            entity INTEGER NOT NULL, at INTEGER NOT NULL, context_id TEXT NOT NULL,
            is_borrowed INTEGER NOT NULL, PRIMARY KEY (entity, at)
        ) WITHOUT ROWID"""
    )


@migrations()
def credit_settled_states(db: Database) -> None:
    """The end of a movement was put down to the device, whoever had started it."""
    ends = {
        "opening": ("opening", "open"),
        "closing": ("closing", "closed"),
        "locking": ("locked",),
        "unlocking": ("unlocked",),
        "arming": ("armed_home", "armed_away", "armed_night", "armed_vacation", "armed_custom_bypass"),
        "disarming": ("disarmed",),
        "returning": ("docked",),
        "buffering": ("playing",),
    }
    by_device = {cause for (cause,) in db.execute("SELECT id FROM causes WHERE kind = 'device'")}
    sql = f"SELECT entity, at, state FROM changes WHERE state IN {tuple(ends)} ORDER BY entity, at"
    for ref, start, state in db.execute(sql).fetchall():
        end = start + (60 if state == "returning" else 10) * 60_000_000
        sql = (
            "SELECT at, state, cause FROM changes WHERE entity = ? AND at BETWEEN ? AND ? ORDER BY at LIMIT 2"
        )
        (_, _, cause), *following = db.execute(sql, [ref, start, end]).fetchall()
        for at, next_state, next_cause in following:
            if next_state in ends[state] and next_cause in by_device:
                db.execute("UPDATE changes SET cause = ? WHERE entity = ? AND at = ?", [cause, ref, at])


@migrations()
def keep_readings_in_blocks(db: Database) -> None:
    """`upgrading.py` then moves the rows, and drops `hourly` and `samples`."""
    for name in ("reading", "summary", "figure", "sample"):
        db.execute(
            f"""CREATE TABLE {name}_blocks (
                entity INTEGER NOT NULL, first INTEGER NOT NULL, last INTEGER NOT NULL,
                count INTEGER NOT NULL, data BLOB NOT NULL, UNIQUE (entity, last)
            )"""
        )
    for statement in (
        """TABLE journal (
            id INTEGER PRIMARY KEY, stamp INTEGER NOT NULL, is_group INTEGER NOT NULL, data BLOB NOT NULL
        )""",
        """TABLE tags (
            id INTEGER PRIMARY KEY, entity INTEGER NOT NULL, unit TEXT,
            initial INTEGER NOT NULL, cause INTEGER
        )""",
        "INDEX tags_by_entity ON tags (entity)",
        """TABLE summed (
            entity INTEGER NOT NULL, start INTEGER NOT NULL, end INTEGER NOT NULL, basis TEXT NOT NULL,
            PRIMARY KEY (entity, start)
        ) WITHOUT ROWID""",
        "INDEX runs_by_entity ON runs (entity, at)",
    ):
        db.execute(f"CREATE {statement}")
    # 400 days was what everybody had who chose nothing.
    db.execute(
        "UPDATE facts SET value = json_remove(value, '$.keep_days') "
        "WHERE name = 'settings' AND json_extract(value, '$.keep_days') = 400"
    )
