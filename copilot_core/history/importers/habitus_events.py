"""Reads the three shapes of event log that the Habitus miner writes, one JSON object a line."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from copilot_core import validation as v
from copilot_core.errors import InvalidRequestError
from copilot_core.history.importers.recording import Recording
from copilot_core.history.importers.source import HistoryFile, Source
from copilot_core.history.importers.times import TimeReader
from copilot_core.history.model import Cause
from copilot_core.home.privacy import storable_attributes

_CAUSES = {"user": Cause("user"), "automation": Cause("automation")}
_FIELDS = v.record(
    {"entity_id": v.entity_id, "state": v.text, "ts": lambda value: str(value).strip()}, {"user_id": v.text}
)


class _Event(NamedTuple):
    state: object
    attributes: object = None
    trigger: object = None


def read_habitus_events(source: Source) -> HistoryFile:
    recording, times = Recording(), TimeReader(source)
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
    return HistoryFile(recording.batches(source.progress), warnings=warnings)


def _add(recording: Recording, times: TimeReader, data: object) -> None:
    if not isinstance(data, dict):
        raise ValueError("expected a JSON object.")
    if (event := _state_change(data)) is None:
        return
    state = str(event.state) if isinstance(event.state, int | float) else event.state
    given = {name: data.get(name) for name in ("entity_id", "ts", "user_id")}
    fields = v.validated(_FIELDS, {**given, "state": "unavailable" if state is None else state})
    attributes = _mapping(event.attributes)
    if fields["entity_id"].startswith("event.") and "event_type" in attributes:
        fields["state"] = v.validated(v.text, attributes["event_type"])
    user_id = fields.get("user_id")
    cause = Cause("user", user_id=user_id) if user_id else _CAUSES.get(str(event.trigger))
    time = times.read(fields["ts"])
    recording.add(fields["entity_id"], fields["state"], time, storable_attributes(attributes) or None, cause)


def _state_change(data: Mapping[str, Any]) -> _Event | None:
    """None for a line about something else, such as a heartbeat."""
    if "transition" in data:
        return _Event(str(data["transition"]).partition(":")[2] or data["transition"])
    if "kind" in data:
        new = _mapping(data.get("new"))
        event = _Event(new.get("state"), new.get("attrs"), data.get("trigger"))
        return event if data["kind"] == "state_changed" else None
    if "type" in data:
        details = _mapping(data.get("attributes"))
        event = _Event(details.get("new_state"), details.get("state_attributes"))
        return event if "new_state" in details else None
    raise ValueError("this is not a Habitus event: it has none of the fields kind, type and transition.")


def _mapping(value: object) -> Mapping[str, Any]:
    return value if isinstance(value, dict) else {}
