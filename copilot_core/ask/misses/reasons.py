"""One thing that is told of a miss."""

from dataclasses import dataclass
from enum import IntEnum

from copilot_core.times import Span


class Rank(IntEnum):
    """A fault explains more than a condition that does its everyday job."""

    FAULT = 0
    STOPPED = 1
    NOT_TRIGGERED = 2
    # It did its part, and nothing is amiss.
    RAN = 3
    ASIDE = 4
    UNKNOWN = 5


@dataclass(frozen=True)
class Reason:
    # Public: it is the `reason` of a result.
    kind: str
    rank: Rank
    text: str
    # The times that it explains.
    spans: tuple[Span, ...] = ()
    entity_ids: tuple[str, ...] = ()
    is_replayed: bool = False
