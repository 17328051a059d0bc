"""Events on their way into the store. Times are whole microseconds since the epoch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Literal, NamedTuple

MILLISECOND = 1000
SECOND = 1_000_000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
# Clocks of two machines may differ by this much before an event counts as dated in the future.
CLOCK_SLACK = 5 * MINUTE
# A shorter silence of the whole home is no sign that nobody was listening.
SHORTEST_OUTAGE = 12 * HOUR
# The year 2000. Anything before it comes from a clock that was never set.
EARLIEST_TIME = 946_684_800 * SECOND

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)

Span = tuple[int, int]
CauseKind = Literal["user", "automation", "script", "device", "unknown"]


def from_seconds(seconds: float) -> int:
    return round(seconds * SECOND)


def from_datetime(moment: datetime) -> int:
    return (moment - _EPOCH) // _MICROSECOND


def to_datetime(at: int, zone: tzinfo = UTC) -> datetime:
    return (_EPOCH + at * _MICROSECOND).astimezone(zone)


def to_iso(at: int, zone: tzinfo = UTC) -> str:
    return to_datetime(at, zone).isoformat(timespec="seconds")


class Context(NamedTuple):
    id: str
    parent_id: str | None = None
    user_id: str | None = None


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
    at: int
    attributes: Mapping[str, object] | None = None
    context: Context | None = None
    # The state was found, not seen to change.
    initial: bool = False
    registry_id: str | None = None
    # For a source that names causes and has no contexts.
    cause: Cause | None = None


class Run(NamedTuple):
    kind: Literal["automation", "script"]
    at: int
    context: Context
    entity_id: str | None = None
    trigger_kind: str | None = None
    trigger_entity_id: str | None = None


class Call(NamedTuple):
    service: str
    at: int
    context: Context
    entity_ids: Sequence[str] = ()
    state: str | None = None
    # The brightness, position and the like that it asks for.
    levels: Mapping[str, float] | None = None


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
    precision: int = 1


@dataclass
class Receipt:
    stored: int = 0
    repeated: int = 0
    refused: int = 0
    warnings: list[str] = field(default_factory=list)
