"""Reads the three shapes of event log that the Habitus miner writes, one JSON object a line."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct

from copilot_core.errors import InvalidRequestError
from copilot_core.history.importers.batching import change_batches
from copilot_core.history.importers.entities import kept_attributes
from copilot_core.history.importers.recording import Recording, Stated, changes_among
from copilot_core.history.importers.source import HistoryFile, ImportSource
from copilot_core.history.importers.times import TimeReader
from copilot_core.history.model import Batch, Cause
from copilot_core.inputs import EntityId, Text, checked

_CAUSES = {"user": Cause("user"), "automation": Cause("automation")}
_Events = Recording[tuple[Mapping[str, object] | None, Cause | None]]


class _LoggedChange(Struct):
    entity_id: EntityId
    ts: str
    state: Text
    user_id: Text | None = None


def read_habitus_events(source: ImportSource) -> HistoryFile:
    recording, times = _Events(), TimeReader(source)
    with source.lines() as lines:
        for line, text in enumerate(lines, 1):
            # Files that were joined keep their byte-order marks.
            if not (text := text.lstrip("\ufeff").strip()):
                continue
            try:
                _add(recording, times, json.loads(text))
            except (json.JSONDecodeError, RecursionError) as error:
                raise source.error(
                    "this is not a complete JSON object. Is the file cut off?", line
                ) from error
            except (ValueError, InvalidRequestError) as error:
                raise source.error(str(error), line) from error
    warnings = [*times.warnings, *recording.settle_repeated_hour()]
    return HistoryFile(recording.reported(_batches(recording), source.progress), warnings=warnings)


def _batches(recording: _Events) -> Iterator[Batch]:
    for entity_id in recording.entity_ids:
        rows = (Stated(at, state, *detail or (None, None)) for at, state, detail in recording.rows(entity_id))
        changes = changes_among(entity_id, rows)
        yield from change_batches(entity_id, changes, recording.listening(entity_id), recording.precision)


def _add(recording: _Events, times: TimeReader, data: object) -> None:
    if not isinstance(data, dict):
        raise ValueError("expected a JSON object.")
    if (event := _state_change(data)) is None:
        return
    state, attributes, trigger = event
    state = str(state) if isinstance(state, int | float) else state
    ts = None if data.get("ts") is None else str(data["ts"]).strip()
    change = checked(_LoggedChange, {**data, "ts": ts, "state": "unavailable" if state is None else state})
    if change.entity_id.startswith("event.") and "event_type" in attributes:
        change.state = checked(Text, attributes["event_type"])
    cause = Cause("user", user_id=change.user_id) if change.user_id else _CAUSES.get(str(trigger))
    kept = kept_attributes(change.entity_id, attributes) or None
    detail = (kept, cause) if kept or cause else None
    recording.add(change.entity_id, change.state, times.read(change.ts), detail)


def _state_change(data: Mapping[str, Any]) -> tuple[object, Mapping[str, Any], object] | None:
    """The state, attributes and trigger; None for a line about something else, such as a heartbeat."""
    if "transition" in data:
        return str(data["transition"]).partition(":")[2] or data["transition"], {}, None
    if "kind" in data:
        new = _mapping(data.get("new"))
        event = new.get("state"), _mapping(new.get("attrs")), data.get("trigger")
        return event if data["kind"] == "state_changed" else None
    if "type" in data:
        details = _mapping(data.get("attributes"))
        event = details.get("new_state"), _mapping(details.get("state_attributes")), None
        return event if "new_state" in details else None
    raise ValueError("this is not a Habitus event: it has none of the fields kind, type and transition.")


def _mapping(value: object) -> Mapping[str, Any]:
    return value if isinstance(value, dict) else {}
