"""Reads a copy of Home Assistant's recorder database, without ever writing to it."""

import heapq
import json
import math
import sqlite3
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from copilot_core.history.effects import LEVELS
from copilot_core.history.importers.batching import BATCH_ROWS
from copilot_core.history.importers.entities import is_wanted, kept_attributes
from copilot_core.history.importers.happenings import is_earlier_press, trigger_of
from copilot_core.history.importers.recorder_coverage import RecorderCoverage, read_time
from copilot_core.history.importers.recorder_statistics import (
    StatisticSeries,
    read_series,
    statistics_batches,
)
from copilot_core.history.importers.source import HistoryFile, ImportSource
from copilot_core.history.model import Batch, Call, Change, Context, Run
from copilot_core.history.states import NUMERIC_DOMAINS
from copilot_core.home.model import Entity, domain_of
from copilot_core.home.private_states import StateFilter
from copilot_core.inputs import ENTITY_ID, MAX_TEXT
from copilot_core.times import EPOCH, Micros, from_datetime

SQLITE_MAGIC = b"SQLite format 3\0"
_LARGEST_CELL_MB = 16
_CACHED_ATTRIBUTES = 20_000
_CONTEXT = "context_id_bin, context_parent_id_bin, context_user_id_bin"
_STATES = f"""
    SELECT last_updated_ts, m.entity_id, CAST(state AS TEXT), old_state_id IS NULL,
           last_changed_ts IS NOT NULL AND last_changed_ts != last_updated_ts, attributes_id, {_CONTEXT}
    FROM states s JOIN states_meta m USING (metadata_id)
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
_STATE_FIELDS = ("hvac_mode", "operation_mode", "option")


class _Facts(NamedTuple):
    """What is kept of a row's attributes."""

    attributes: dict[str, float | str]
    unit: str | None
    last_reset: Micros | None
    event_type: str | None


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
        entities = {
            entity_id: _entity(entity_id, _json(attributes))
            for entity_id, attributes in connection.execute(_LATEST_ATTRIBUTES)
            if attributes and is_wanted(entity_id)
        }
        series = read_series(connection, entities) if {"statistics", "statistics_meta"} <= tables else []
    entities |= {each.entity.entity_id: each.entity for each in series}
    filters = {entity_id: StateFilter(entity) for entity_id, entity in entities.items()}
    # The store never sees these entities' names, and could not tell from their ids that they are private.
    private = {
        key: f for key, f in filters.items() if not f.admits_all and StateFilter(Entity(key)).admits_all
    }
    admitted = tuple(entity for key, entity in entities.items() if filters[key].admits_all)
    # It is too large to hold, and a damaged row must be found before anything is stored.
    checking = replace(
        source, progress=lambda _, *amounts: source.progress(f"Reading {source.path.name}", *amounts)
    )
    deque(_batches(checking, private, series), maxlen=0)
    return HistoryFile(_batches(source, private, series), admitted)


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
    except (TypeError, ValueError, AttributeError, OverflowError) as error:
        # SQLite lets any column hold anything.
        raise source.error(f"a row is damaged ({error}). Use another copy of the database.") from error


def _batches(
    source: ImportSource, private: Mapping[str, StateFilter], series: list[StatisticSeries]
) -> Iterator[Batch]:
    with _opened(source) as connection:
        (total,) = connection.execute("SELECT count(*) FROM states").fetchone()
        coverage = RecorderCoverage(connection)
        admitted = (
            change
            for change in _changes(connection, coverage)
            if change.entity_id not in private or private[change.entity_id].admits(change.state)
        )
        events = heapq.merge(_origins(connection), admitted, key=lambda event: event.at)
        done = 0
        while page := list(islice(events, BATCH_ROWS)):
            changes = [event for event in page if isinstance(event, Change)]
            runs = [event for event in page if isinstance(event, Run)]
            yield Batch(changes, runs, [event for event in page if isinstance(event, Call)])
            done += len(changes)
            source.progress("Storing", done, total)
        for entity_id, spans in coverage.by_entity():
            yield Batch(coverage=spans, covered_entity_id=entity_id)
        source.progress("Storing", total, total)
        for number, each in enumerate(series, 1):
            yield from statistics_batches(connection, each, coverage.outages)
            source.progress("Storing statistics", number, len(series))


def _changes(connection: sqlite3.Connection, coverage: RecorderCoverage) -> Iterator[Change]:
    facts_of, wanted = _facts_reader(connection), lru_cache(maxsize=None)(is_wanted)
    latest: dict[str, _Facts] = {}
    for seconds, entity_id, state, first, same_state, attributes_id, *context in connection.execute(_STATES):
        if not wanted(entity_id):
            continue
        at, facts, before = read_time(seconds), facts_of(entity_id, attributes_id), latest.get(entity_id)
        coverage.note(entity_id, at, is_removal=not state)
        if same_state and facts == before:
            continue
        latest[entity_id] = facts
        # The row in which it came into this state may have been purged.
        first = first or (same_state and before is None)
        if facts.event_type and state and state[0].isdigit():
            first, state = first or is_earlier_press(state, at), facts.event_type
        yield Change(
            entity_id,
            state or "unavailable",
            at,
            facts.attributes,
            _context(*context),
            bool(first),
            unit=facts.unit,
            last_reset=facts.last_reset,
        )


def _facts_reader(connection: sqlite3.Connection) -> Callable[[str, object], _Facts]:
    """Millions of rows share a few sets of attributes, so each is parsed once."""

    @lru_cache(maxsize=_CACHED_ATTRIBUTES)
    def facts_of(entity_id: str, attributes_id: object) -> _Facts:
        sql = "SELECT shared_attrs FROM state_attributes WHERE attributes_id = ?"
        (shared,) = connection.execute(sql, [attributes_id]).fetchone() or (None,)
        attributes, domain = _json(shared), domain_of(entity_id)
        is_numeric = domain in NUMERIC_DOMAINS
        return _Facts(
            kept_attributes(entity_id, attributes),
            _text(attributes, "unit_of_measurement") if is_numeric else None,
            _last_reset(attributes) if is_numeric else None,
            _text(attributes, "event_type") if domain == "event" else None,
        )

    return facts_of


def _origins(connection: sqlite3.Connection) -> Iterator[Run | Call]:
    for seconds, event_type, shared, context_id, *rest in connection.execute(_ORIGINS):
        data, at = _json(shared), read_time(seconds)
        if not (context := _context(context_id, *rest)):
            continue
        if event_type == "call_service":
            yield _call(data, at, context)
        elif event_type == "script_started":
            yield Run("script", at, context, data.get("entity_id"))
        else:
            yield Run("automation", at, context, data.get("entity_id"), *trigger_of(str(data.get("source"))))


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
    return Entity(
        entity_id,
        name=_text(attributes, "friendly_name") or "",
        device_class=_text(attributes, "device_class"),
        unit=_text(attributes, "unit_of_measurement"),
        state_class=_text(attributes, "state_class"),
        user_id=_text(attributes, "user_id") if domain_of(entity_id) == "person" else None,
    )


def _text(attributes: dict[str, Any], name: str) -> str | None:
    value = attributes.get(name)
    return value[:MAX_TEXT] if isinstance(value, str) else None


def _last_reset(attributes: dict[str, Any]) -> Micros | None:
    text = _text(attributes, "last_reset") if attributes.get("state_class") == "total" else None
    try:
        # A meter that was never reset may name the year 1.
        return max(from_datetime(datetime.fromisoformat(text or ""), UTC), EPOCH)
    except (ValueError, OverflowError):
        return None


def _json(text: str | None) -> dict[str, Any]:
    """The recorder itself reads a damaged cell as empty."""
    try:
        data = json.loads(text) if text else None
    except (ValueError, RecursionError):
        return {}
    return data if isinstance(data, dict) else {}
