"""Reads the recorder's database a page at a time. All of it runs in the recorder's executor."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from itertools import batched
from types import MappingProxyType
from typing import Any, Final, NamedTuple, Protocol

from homeassistant.components.recorder import db_schema, history, models
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers.recorder import get_instance, session_scope
from homeassistant.util import dt as dt_util
from homeassistant.util.json import json_loads_object
from sqlalchemy import Select, func, select
from sqlalchemy.orm import Session, aliased

from ..models import Span
from .facts import CAUSE_EVENTS, DOMAINS_READ_WITH_ATTRIBUTES, READ_ATTRIBUTES, Origin, Reading

# The tables are Home Assistant's own business, so they are read only in versions that were tested.
KNOWN_SCHEMAS: Final = (53,)
# Larger pages outlive Python's young generations, and so bring on full garbage collections. Each of
# those stops Home Assistant for some tenths of a second.
PAGE_ROWS: Final = 200
HISTORY_PAGE_SECONDS: Final = 1800
MAX_BOUND_VALUES: Final = 900
KEPT_ATTRIBUTE_SETS: Final = 5000
NO_ATTRIBUTES: Final[Mapping[str, Any]] = MappingProxyType({})


class ChangeRow(NamedTuple):
    entity_id: str
    old: Reading | None
    new: Reading
    at: float
    origin: Origin | None


class CauseRow(NamedTuple):
    event_type: str
    data: Mapping[str, Any]
    at: float
    origin: Origin


@dataclass(frozen=True, slots=True)
class Page:
    """Everything from the time that was asked for up to, and without, `end`."""

    end: float
    changes: list[ChangeRow]
    causes: list[CauseRow]


class Reader(Protocol):
    def coverage(self, now: float) -> list[Span]:
        """Return when Home Assistant was recording, as far as those rows are still kept."""

    def page(self, start: float, limit: float) -> Page:
        """Read from `start` on, and at most until `limit`."""


def are_tables_known() -> bool:
    return db_schema.SCHEMA_VERSION in KNOWN_SCHEMAS


def reader_for(hass: HomeAssistant, entity_ids: list[str]) -> Reader:
    return TableReader(hass) if are_tables_known() else HistoryReader(hass, entity_ids)


class TableReader:
    """Reads the tables, in any SQL dialect: no public API returns contexts."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._attributes = _AttributeSets()

    def coverage(self, now: float) -> list[Span]:
        runs, at = db_schema.RecorderRuns, db_schema.States.last_updated_ts
        spans = []
        with session_scope(hass=self._hass, read_only=True) as session:
            if (oldest := session.scalar(select(func.min(at)))) is None:
                return []
            for run in session.execute(select(runs.start, runs.end, runs.closed_incorrect)).all():
                start = max(oldest, models.process_timestamp(run.start).timestamp())
                end = models.process_timestamp(run.end).timestamp() if run.end else now
                if run.closed_incorrect:  # After a crash, the recorder takes the next start for the end.
                    end = session.scalar(select(func.max(at)).where(at < end)) or start
                if start < end:
                    spans.append((start, end))
        return sorted(spans)

    def page(self, start: float, limit: float) -> Page:
        with session_scope(hass=self._hass, read_only=True) as session:
            end = limit
            # A page ends at a time, not at a row, so that no cause comes a page later than its change.
            for at in (db_schema.States.last_updated_ts, db_schema.Events.time_fired_ts):
                last = select(at).where(at > start, at < end).order_by(at).offset(PAGE_ROWS - 1).limit(1)
                end = session.scalar(last) or end
            return Page(end, _changes(session, start, end, self._attributes), _causes(session, start, end))


class _AttributeSets:
    """Most rows of a sensor share one set of attributes, which is therefore read once for many pages."""

    def __init__(self) -> None:
        self._by_id: dict[int, Mapping[str, Any]] = {}

    def including(self, session: Session, ids: set[int]) -> Mapping[int, Mapping[str, Any]]:
        if len(self._by_id) > KEPT_ATTRIBUTE_SETS:
            self._by_id.clear()
        table = db_schema.StateAttributes
        for chunk in batched(ids.difference(self._by_id), MAX_BOUND_VALUES, strict=False):
            query = select(table.attributes_id, table.shared_attrs).where(table.attributes_id.in_(chunk))
            for attributes_id, text in session.execute(query):
                found = _parse(text)
                self._by_id[attributes_id] = {key: found[key] for key in READ_ATTRIBUTES.intersection(found)}
        return self._by_id


def _changes(session: Session, start: float, end: float, sets: _AttributeSets) -> list[ChangeRow]:
    new, old, meta = db_schema.States, aliased(db_schema.States), db_schema.StatesMeta
    query = (
        select(meta.entity_id, new.state, new.attributes_id, new.last_updated_ts)
        .add_columns(old.state.label("old_state"), old.attributes_id.label("old_attributes_id"))
        .select_from(new)
        .join(meta, meta.metadata_id == new.metadata_id)
        .outerjoin(old, old.state_id == new.old_state_id)
        .where(new.last_updated_ts >= start, new.last_updated_ts < end, new.state.is_not(None))
        .order_by(new.last_updated_ts, new.state_id)
    )
    rows = session.execute(with_context(query, new)).all()
    attributes = sets.including(
        session,
        {
            attributes_id
            for row in rows
            if row.entity_id.partition(".")[0] in DOMAINS_READ_WITH_ATTRIBUTES
            for attributes_id in (row.attributes_id, row.old_attributes_id)
            if attributes_id is not None
        },
    )
    return [
        ChangeRow(
            row.entity_id,
            None
            if row.old_state is None
            else Reading(row.old_state, attributes.get(row.old_attributes_id, NO_ATTRIBUTES)),
            Reading(row.state, attributes.get(row.attributes_id, NO_ATTRIBUTES)),
            row.last_updated_ts,
            origin_of(row),
        )
        for row in rows
    ]


def _causes(session: Session, start: float, end: float) -> list[CauseRow]:
    events, types, data = db_schema.Events, db_schema.EventTypes, db_schema.EventData
    query = (
        select(types.event_type, data.shared_data, events.time_fired_ts)
        .select_from(events)
        .join(types, types.event_type_id == events.event_type_id)
        .outerjoin(data, data.data_id == events.data_id)
        .where(events.time_fired_ts >= start, events.time_fired_ts < end, types.event_type.in_(CAUSE_EVENTS))
        .order_by(events.time_fired_ts, events.event_id)
    )
    return [
        CauseRow(row.event_type, _parse(row.shared_data), row.time_fired_ts, origin)
        for row in session.execute(with_context(query, events))
        if (origin := origin_of(row))
    ]


def with_context(query: Select[Any], table: Any) -> Select[Any]:
    return query.add_columns(table.context_id_bin, table.context_parent_id_bin, table.context_user_id_bin)


def origin_of(row: Any) -> Origin | None:
    if (context_id := models.bytes_to_ulid_or_none(row.context_id_bin)) is None:
        return None
    parent_id = models.bytes_to_ulid_or_none(row.context_parent_id_bin)
    return Origin(context_id, parent_id, models.bytes_to_uuid_hex_or_none(row.context_user_id_bin))


def _parse(text: str | None) -> Mapping[str, Any]:
    try:
        return json_loads_object(text or "{}")
    except ValueError:
        return {}


class HistoryReader:
    """Reads through the public history API, which knows neither causes nor outages."""

    def __init__(self, hass: HomeAssistant, entity_ids: list[str]) -> None:
        self._hass = hass
        self._entity_ids = entity_ids
        self._latest: dict[str, Reading] = {}
        self._read_until: float | None = None

    def coverage(self, now: float) -> list[Span]:
        recorder = get_instance(self._hass)
        first_start = models.process_timestamp(recorder.recorder_runs_manager.first.start).timestamp()
        return [(max(first_start, now - timedelta(days=recorder.keep_days).total_seconds()), now)]

    def page(self, start: float, limit: float) -> Page:
        end = min(limit, start + HISTORY_PAGE_SECONDS)
        if not self._entity_ids:
            return Page(limit, [], [])
        # The API leaves out both ends of a period, and dates the states that it began with to its start.
        before = start - 0.001
        is_continued = start == self._read_until
        if not is_continued:
            self._latest.clear()
        states_by_entity = history.get_significant_states(
            self._hass,
            dt_util.utc_from_timestamp(before),
            dt_util.utc_from_timestamp(end),
            self._entity_ids,
            include_start_time_state=not is_continued,
            significant_changes_only=False,
        )
        changes = []
        for entity_id, states in states_by_entity.items():
            for state in states:
                if isinstance(state, State) and state.state:
                    new, at = Reading(state.state, state.attributes), state.last_updated_timestamp
                    if at >= start:
                        changes.append(ChangeRow(entity_id, self._latest.get(entity_id), new, at, None))
                    self._latest[entity_id] = new
        self._read_until = end
        return Page(end, changes, [])
