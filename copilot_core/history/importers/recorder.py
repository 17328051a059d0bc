"""Reads a copy of Home Assistant's recorder database, without ever writing to it."""

import heapq
import json
import math
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from itertools import islice
from typing import Any

from copilot_core.history.effects import LEVELS
from copilot_core.history.importers.source import HistoryFile, ImportSource
from copilot_core.history.model import EARLIEST_TIME, Batch, Call, Change, Context, Run
from copilot_core.home.model import Entity, domain_of
from copilot_core.home.privacy import storable_attributes
from copilot_core.home.private_states import StateFilter
from copilot_core.inputs import ENTITY_ID, EpochSeconds, read
from copilot_core.times import SECOND, Micros, Span, from_datetime, from_seconds

SQLITE_MAGIC = b"SQLite format 3\0"
_LARGEST_CELL_MB = 16
_BATCH_ROWS = 5000
_CONTEXT = "context_id_bin, context_parent_id_bin, context_user_id_bin"
_STATES = f"""
    SELECT last_updated_ts, m.entity_id, CAST(state AS TEXT), old_state_id IS NULL,
           last_changed_ts IS NOT NULL AND last_changed_ts != last_updated_ts,
           iif(m.entity_id GLOB 'sensor.*', NULL, shared_attrs), {_CONTEXT}
    FROM states s JOIN states_meta m USING (metadata_id) LEFT JOIN state_attributes USING (attributes_id)
    WHERE last_updated_ts IS NOT NULL ORDER BY last_updated_ts, state_id"""
_ORIGINS = f"""
    SELECT time_fired_ts, t.event_type, shared_data, {_CONTEXT}
    FROM events JOIN event_types t USING (event_type_id) LEFT JOIN event_data USING (data_id)
    WHERE t.event_type IN ('automation_triggered', 'script_started', 'call_service')
      AND time_fired_ts IS NOT NULL AND context_id_bin IS NOT NULL
    ORDER BY time_fired_ts"""
_LATEST_ATTRIBUTES = """
    SELECT m.entity_id, (
        SELECT shared_attrs FROM states s JOIN state_attributes USING (attributes_id)
        WHERE s.metadata_id = m.metadata_id AND state IS NOT NULL ORDER BY last_updated_ts DESC LIMIT 1
    ) FROM states_meta m"""
# How Home Assistant words a trigger, and our name for it. The first match counts.
_TRIGGER_KINDS = {
    "numeric state of": "numeric_state",
    "state of": "state",
    "time pattern": "time_pattern",
    "time change": "other",
    "time": "time",
    "sun": "sun",
    "event": "event",
    "Home Assistant start": "start",
}
_TRIGGER_ENTITY = re.compile(
    rf"(?:state of |time set in |^(?=\S+ (?:via template|entering|leaving)))({ENTITY_ID.pattern})"
)
_STATE_FIELDS = ("hvac_mode", "operation_mode", "option")


def read_recorder(source: ImportSource) -> HistoryFile:
    with _opened(source) as connection:
        tables = {
            name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        }
        if "states" not in tables:
            raise source.error("this SQLite file is not a Home Assistant recorder database.")
        if "states_meta" not in tables:
            raise source.error(
                "this recorder database is from before Home Assistant 2023.4. Upgrade it first."
            )
        entities = tuple(
            entity
            for entity_id, attributes in connection.execute(_LATEST_ATTRIBUTES)
            if attributes
            and _is_wanted(entity_id)
            and StateFilter(entity := _entity(entity_id, _json(attributes))).admits_all
        )
    return HistoryFile(_batches(source), entities)


@contextmanager
def _opened(source: ImportSource) -> Iterator[sqlite3.Connection]:
    path = source.path.resolve()
    # Recent rows may be in the write-ahead log. Without one, `immutable` keeps SQLite from creating it.
    mode = "mode=ro" if path.with_name(f"{path.name}-wal").exists() else "immutable=1"
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?{mode}", uri=True)) as connection:
            connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LARGEST_CELL_MB * 2**20)
            yield connection
    except sqlite3.DataError as error:
        raise source.error(f"a value in it is larger than {_LARGEST_CELL_MB} MB.") from error
    except sqlite3.Error as error:
        raise source.error(
            f"cannot read the database ({error}). Copy it while Home Assistant is stopped."
        ) from error
    except (TypeError, ValueError, AttributeError) as error:
        # SQLite lets any column hold anything.
        raise source.error(f"a row is damaged ({error}). Use another copy of the database.") from error


def _batches(source: ImportSource) -> Iterator[Batch]:
    with _opened(source) as connection:
        (total,) = connection.execute("SELECT count(*) FROM states").fetchone()
        events = heapq.merge(_origins(connection), _changes(connection), key=lambda event: event.at)
        done = 0
        while page := list(islice(events, _BATCH_ROWS)):
            changes = [event for event in page if isinstance(event, Change)]
            runs = [event for event in page if isinstance(event, Run)]
            yield Batch(changes, runs, [event for event in page if isinstance(event, Call)])
            done += len(changes)
            source.progress("Storing", done, total)
        yield Batch(coverage=_coverage(connection))
        source.progress("Storing", total, total)


def _changes(connection: sqlite3.Connection) -> Iterator[Change]:
    settings: dict[str, dict[str, float | str]] = {}
    for at, entity_id, state, first, same_state, shared, *context in connection.execute(_STATES):
        if not _is_wanted(entity_id):
            continue
        attributes = _json(shared)
        kept = storable_attributes(attributes)
        if same_state and kept == settings.get(entity_id, {}):
            continue
        settings[entity_id] = kept
        if domain_of(entity_id) == "event" and (pressed_at := _press_time(state)):
            first = first or abs(at - pressed_at) > 60
            state = str(attributes.get("event_type") or state)
        yield Change(entity_id, state or "unavailable", _time(at), kept, _context(*context), bool(first))


def _origins(connection: sqlite3.Connection) -> Iterator[Run | Call]:
    for seconds, event_type, shared, context_id, *rest in connection.execute(_ORIGINS):
        data, at = _json(shared), _time(seconds)
        if not (context := _context(context_id, *rest)):
            continue
        if event_type == "call_service":
            yield _call(data, at, context)
        elif event_type == "script_started":
            yield Run("script", at, context, data.get("entity_id"))
        else:
            wording = str(data.get("source"))
            kinds = (kind for start, kind in _TRIGGER_KINDS.items() if wording.startswith(start))
            kind = "other" if ENTITY_ID.match(wording) else next(kinds, "other")
            trigger = _TRIGGER_ENTITY.search(wording)
            yield Run("automation", at, context, data.get("entity_id"), kind, trigger[1] if trigger else None)


def _call(data: dict[str, Any], at: Micros, context: Context) -> Call:
    fields = data["service_data"] if isinstance(data.get("service_data"), dict) else {}
    state = next((str(fields[name]) for name in _STATE_FIELDS if name in fields), None)
    targets = ENTITY_ID.findall(str(fields.get("entity_id", "")))
    levels = {}
    for name in fields.keys() & LEVELS:
        with suppress(TypeError, ValueError, OverflowError):
            if math.isfinite(level := float(fields[name])):
                levels[name] = level
    return Call(f"{data.get('domain')}.{data.get('service')}", at, context, targets, state, levels)


def _coverage(connection: sqlite3.Connection) -> list[Span]:
    def recorded_after(since: Micros) -> Span | None:
        sql = "SELECT min(last_updated_ts), max(last_updated_ts) FROM states WHERE last_updated_ts > ?"
        first, last = connection.execute(sql, [since / SECOND]).fetchone()
        return None if first is None else (_time(first), _time(last))

    def read(text: str) -> Micros:
        return from_datetime(datetime.fromisoformat(text).replace(tzinfo=UTC))

    if not (whole := recorded_after(EARLIEST_TIME)):
        return []
    rows = connection.execute('SELECT start, "end" FROM recorder_runs')
    runs = [(read(start), read(end) if end else whole[1]) for start, end in rows]
    spans = []
    for start, end in runs:
        if start < EARLIEST_TIME:
            # It began before the clock was set, so it counts from its first state with a real time.
            before = max([EARLIEST_TIME, *(other for _, other in runs if other < end)])
            start, _ = recorded_after(before) or (end, end)
        spans.append((max(whole[0], start), end))
    return spans or [whole]


def _context(context_id: bytes | None, parent_id: bytes | None, user_id: bytes | None) -> Context | None:
    if context_id is None:
        return None
    return Context(
        _ulid(context_id), _ulid(parent_id) if parent_id else None, user_id.hex() if user_id else None
    )


def _ulid(raw: bytes) -> str:
    """The text form in which the integration sends the same context."""
    number = int.from_bytes(raw)
    return "".join("0123456789ABCDEFGHJKMNPQRSTVWXYZ"[number >> shift & 31] for shift in range(125, -1, -5))


def _entity(entity_id: str, attributes: dict[str, Any]) -> Entity:
    def text(name: str) -> str | None:
        return attributes[name] if isinstance(attributes.get(name), str) else None

    return Entity(
        entity_id,
        name=text("friendly_name") or "",
        device_class=text("device_class"),
        unit=text("unit_of_measurement"),
        state_class=text("state_class"),
        user_id=text("user_id") if domain_of(entity_id) == "person" else None,
    )


def _is_wanted(entity_id: str | None) -> bool:
    if not entity_id or not ENTITY_ID.fullmatch(entity_id):
        return False
    return domain_of(entity_id) != "zone" and ".home_copilot" not in entity_id


def _press_time(state: str | None) -> float | None:
    try:
        return datetime.fromisoformat(state or "").timestamp()
    except ValueError:
        return None


def _json(text: str | None) -> dict[str, Any]:
    """The recorder itself reads a damaged cell as empty."""
    try:
        data = json.loads(text) if text else None
    except (ValueError, RecursionError):
        return {}
    return data if isinstance(data, dict) else {}


def _time(seconds: object) -> Micros:
    return from_seconds(read(EpochSeconds, seconds))
