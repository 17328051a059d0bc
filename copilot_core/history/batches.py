"""Reads a batch of events as the integration sends it."""

import voluptuous as vol

from copilot_core import validation as v
from copilot_core.history.model import Batch, Call, Change, Context, Run
from copilot_core.history.outcomes import LEVELS
from copilot_core.times import Span, from_seconds

MAX_ITEMS = 5000
_LATEST_SECONDS = 1e11
_seconds = v.number(0, _LATEST_SECONDS)


def epoch_time(value: object) -> int:
    return from_seconds(_seconds(value))


def epoch_span(value: object) -> Span:
    times = v.list_of(epoch_time)(value)
    if len(times) != 2 or times[0] > times[1]:
        raise vol.Invalid("expected [start, end], in that order")
    return times[0], times[1]


def _object(value: object) -> object:
    if not isinstance(value, dict):
        raise vol.Invalid("expected a JSON object")
    return value


_CONTEXT = v.built(Context, v.record({"id": v.name}, {"parent_id": v.text, "user_id": v.text}))
_CHANGE = v.record(
    {"entity_id": v.entity_id, "state": v.text, "at": epoch_time},
    {"registry_id": v.text, "attributes": _object, "context": _CONTEXT, "initial": v.flag},
    ignore_extra=True,
)
_RUN = v.record(
    {"kind": v.one_of("automation", "script"), "at": epoch_time, "context": _CONTEXT},
    {"entity_id": v.entity_id, "trigger_kind": v.text, "trigger_entity_id": v.entity_id},
    ignore_extra=True,
)
_LEVELS = v.record({}, dict.fromkeys(LEVELS, v.number()), ignore_extra=True)
_CALL = v.record(
    {"service": v.name, "at": epoch_time, "context": _CONTEXT},
    {"entity_ids": v.list_of(v.entity_id), "state": v.text, "levels": _LEVELS},
    ignore_extra=True,
)
_BATCH = v.record(
    {},
    {
        "changes": v.list_of(v.built(Change, _CHANGE), MAX_ITEMS),
        "runs": v.list_of(v.built(Run, _RUN), MAX_ITEMS),
        "calls": v.list_of(v.built(Call, _CALL), MAX_ITEMS),
        "coverage": v.list_of(epoch_span, MAX_ITEMS),
        "synced": epoch_span,
    },
)


def parse_batch(data: object) -> Batch:
    return Batch(**v.validated(_BATCH, data))
