"""How much history there is of each entity."""

from copilot_core.storage.database import Storage
from copilot_core.times import Span


def periods(storage: Storage) -> dict[int, Span]:
    """The first and last stored moment of each ref that has any. Old readings are left only as hours."""
    rows = storage.rows(
        "SELECT ref, min(first), max(last) FROM ("
        " SELECT ref, (SELECT min(at) FROM changes WHERE entity = ref) AS first,"
        " (SELECT max(at) FROM changes WHERE entity = ref) AS last FROM entities UNION ALL"
        " SELECT ref, (SELECT min(at) FROM hourly WHERE entity = ref),"
        " (SELECT max(at) FROM hourly WHERE entity = ref) FROM entities"
        ") WHERE first IS NOT NULL GROUP BY ref"
    )
    return {ref: (first, last) for ref, first, last in rows}


def count_events(storage: Storage, ref: int) -> int:
    return int(storage.value("SELECT count(*) FROM changes WHERE entity = ?", ref))
