"""A batch of events as the integration sends it. Its times are epoch seconds."""

from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, Struct, defstruct

from copilot_core.errors import InvalidRequestError
from copilot_core.history.effects import LEVELS
from copilot_core.history.model import Batch, Call, Change, Context, Run, Unrecorded
from copilot_core.inputs import EntityId, EpochSeconds, Many, Name, Number, Request, Text
from copilot_core.json_object import as_json
from copilot_core.times import Span, from_seconds

MAX_BATCH_ITEMS = 5000

Item = TypeVar("Item")
Items = Annotated[tuple[Item, ...], Meta(max_length=MAX_BATCH_ITEMS)]
Levels = defstruct("Levels", [(name, Number | None, None) for name in LEVELS], omit_defaults=True)


class SentChange(Struct):
    entity_id: EntityId
    state: Text
    at: EpochSeconds
    registry_id: Text | None = None
    attributes: dict[str, Any] | None = None
    context: Context | None = None
    initial: bool = False
    unit: Text | None = None
    last_reset: EpochSeconds | None = None


class SentRun(Struct):
    kind: Literal["automation", "script"]
    at: EpochSeconds
    context: Context
    entity_id: EntityId | None = None
    trigger_kind: Text | None = None
    trigger_entity_id: EntityId | None = None


class SentCall(Struct):
    service: Name
    at: EpochSeconds
    context: Context
    entity_ids: Many[EntityId] = ()
    state: Text | None = None
    levels: Levels | None = None  # type: ignore[valid-type]


class SentUnrecorded(Struct):
    entity_ids: Many[EntityId]
    span: Many[EpochSeconds]


class SentBatch(Request):
    changes: Items[SentChange] = ()
    runs: Items[SentRun] = ()
    calls: Items[SentCall] = ()
    coverage: Items[Many[EpochSeconds]] = ()
    synced: Many[EpochSeconds] | None = None
    unrecorded: SentUnrecorded | None = None

    def as_batch(self) -> Batch:
        gap = self.unrecorded
        return Batch(
            [
                Change(
                    c.entity_id,
                    c.state,
                    from_seconds(c.at),
                    c.attributes,
                    c.context,
                    c.initial,
                    c.registry_id,
                    None,
                    c.unit,
                    None if c.last_reset is None else from_seconds(c.last_reset),
                )
                for c in self.changes
            ],
            [
                Run(r.kind, from_seconds(r.at), r.context, r.entity_id, r.trigger_kind, r.trigger_entity_id)
                for r in self.runs
            ],
            [
                Call(c.service, from_seconds(c.at), c.context, c.entity_ids, c.state, as_json(c.levels))
                for c in self.calls
            ],
            [span_of(span, f"coverage[{index}]") for index, span in enumerate(self.coverage)],
            synced=None if self.synced is None else span_of(self.synced, "synced"),
            unrecorded=Unrecorded(gap.entity_ids, span_of(gap.span, "unrecorded.span")) if gap else None,
        )


def span_of(seconds: tuple[float, ...], field: str) -> Span:
    if len(seconds) != 2 or seconds[0] > seconds[1]:
        raise InvalidRequestError(f"{field}: expected [start, end], in that order")
    return from_seconds(seconds[0]), from_seconds(seconds[1])
