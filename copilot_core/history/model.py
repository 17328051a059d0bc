"""Events on their way into the store."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec import Struct

from copilot_core.inputs import Name, Text
from copilot_core.times import HOUR, MICROSECOND, MINUTE, SECOND, Micros, Span

# Clocks of two machines may differ by this much before an event counts as dated in the future.
CLOCK_SLACK = 5 * MINUTE
# A shorter silence of the whole home is no sign that nobody was listening.
SHORTEST_OUTAGE = 12 * HOUR
# The year 2000. Anything before it comes from a clock that was never set.
EARLIEST_TIME = 946_684_800 * SECOND


CauseKind = Literal["user", "automation", "script", "device", "unknown"]


class Context(Struct, frozen=True, forbid_unknown_fields=True):
    id: Name
    parent_id: Text | None = None
    user_id: Text | None = None


class Cause(NamedTuple):
    """Why something changed. Entities are named by their refs."""

    kind: CauseKind
    probable: bool = False
    user_id: str | None = None
    # The automation or script, and the script through which it acted.
    actor: int | None = None
    via: int | None = None
    trigger_kind: str | None = None
    trigger: int | None = None


UNKNOWN_CAUSE = Cause("unknown")


class Change(NamedTuple):
    entity_id: str
    state: str
    at: Micros
    attributes: Mapping[str, object] | None = None
    context: Context | None = None
    # The state was found, not seen to change.
    initial: bool = False
    registry_id: str | None = None
    # For a source that names causes and has no contexts.
    cause: Cause | None = None
    # Of a reading. Without a unit, it is in the one that its entity has.
    unit: str | None = None
    last_reset: Micros | None = None


class Run(NamedTuple):
    kind: Literal["automation", "script"]
    at: Micros
    context: Context
    entity_id: str | None = None
    trigger_kind: str | None = None
    trigger_entity_id: str | None = None
    # Known only from a change that it made. It explains the changes of its batch, and is not kept.
    is_implied: bool = False


class Call(NamedTuple):
    service: str
    at: Micros
    context: Context
    entity_ids: Sequence[str] = ()
    state: str | None = None
    # The brightness, position and the like that it asks for.
    levels: Mapping[str, float] | None = None


class Figures(NamedTuple):
    """What is known of an hour, a day or a month without its readings. Any figure may be missing."""

    start: Micros
    end: Micros
    minimum: float | None = None
    maximum: float | None = None
    mean: float | None = None
    # Of a meter: what it counted, and its reading at the end.
    used: float | None = None
    last: float | None = None


class Statistics(NamedTuple):
    entity_id: str
    figures: Sequence[Figures]
    unit: str | None = None
    registry_id: str | None = None


class Unrecorded(NamedTuple):
    """The coverage that follows does not hold for these entities: their source does not record them."""

    entity_ids: Sequence[str]
    span: Span


@dataclass(frozen=True)
class Batch:
    changes: Sequence[Change] = ()
    runs: Sequence[Run] = ()
    calls: Sequence[Call] = ()
    coverage: Sequence[Span] = ()
    # The entity that `coverage` is about; None for the whole home.
    covered_entity_id: str | None = None
    synced: Span | None = None
    # The step of the source's clock.
    precision: Micros = MICROSECOND
    statistics: Sequence[Statistics] = ()
    unrecorded: Unrecorded | None = None


class Receipt(Struct):
    stored: int = 0
    repeated: int = 0
    refused: int = 0
    warnings: list[str] = []
