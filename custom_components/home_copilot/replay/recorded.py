"""Reads one entity's states, or one type of events, from the recorder. It runs in the recorder's executor."""

from itertools import batched
from typing import Any, Final

from homeassistant.components.recorder import db_schema
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import session_scope
from homeassistant.util.json import json_loads
from sqlalchemy import Select, select

from ..feed.recorded import MAX_BOUND_VALUES, origin_of, with_context
from ..models import Json

PAGE_ROWS: Final = 1000
_NO_ORIGIN: Final = (None, None, None)


def recorded_states(hass: HomeAssistant, entity_id: str, start: float, end: float, is_first: bool) -> Json:
    """The first page begins with the state at `start`."""
    states, meta, sets = db_schema.States, db_schema.StatesMeta, db_schema.StateAttributes
    at = states.last_updated_ts
    with session_scope(hass=hass, read_only=True) as session:
        number = session.scalar(select(meta.metadata_id).where(meta.entity_id == entity_id))
        query: Select[Any] = select(at, states.state, states.attributes_id, states.last_changed_ts)
        query = with_context(query.add_columns(states.old_state_id), states)
        query = query.where(states.metadata_id == (number or -1), states.state.is_not(None))
        before = (
            session.execute(query.where(at <= start).order_by(at.desc()).limit(1)).all() if is_first else []
        )
        rows = session.execute(query.where(at > start, at <= end).order_by(at).limit(PAGE_ROWS)).all()
        attributes = {
            str(key): text
            for ids in batched({row[2] for row in (*before, *rows)} - {None}, MAX_BOUND_VALUES, strict=False)
            for key, text in session.execute(
                select(sets.attributes_id, sets.shared_attrs).where(sets.attributes_id.in_(ids))
            )
        }
    return {
        "rows": [
            (*row[:4], row.old_state_id is None, *(origin_of(row) or _NO_ORIGIN)) for row in (*before, *rows)
        ],
        "attributes": attributes,
        "next": rows[-1][0] if len(rows) == PAGE_ROWS else None,
    }


def recorded_events(
    hass: HomeAssistant, event_type: str, containing: str | None, start: float, end: float
) -> Json:
    events, types, data = db_schema.Events, db_schema.EventTypes, db_schema.EventData
    at = events.time_fired_ts
    with session_scope(hass=hass, read_only=True) as session:
        number = session.scalar(select(types.event_type_id).where(types.event_type == event_type))
        query = (
            with_context(select(at, data.shared_data).select_from(events), events)
            .outerjoin(data, data.data_id == events.data_id)
            .where(events.event_type_id == (number or -1), at > start, at <= end)
        )
        if containing:
            query = query.where(data.shared_data.contains(containing, autoescape=True))
        rows = session.execute(query.order_by(at).limit(PAGE_ROWS)).all()
    return {
        "rows": [
            {"at": row[0], "data": json_loads(row[1] or "{}"), "context": tuple(origin_of(row) or _NO_ORIGIN)}
            for row in rows
        ],
        "next": rows[-1][0] if len(rows) == PAGE_ROWS else None,
    }
