"""Times and spans. A time is a whole number of microseconds since the epoch."""

import time
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta, tzinfo

MILLISECOND = 1000
SECOND = 1_000_000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
# Times pass through floats on the way, so spans that are meant to touch may miss by a hair.
TOUCHING = MILLISECOND
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)

Span = tuple[int, int]


def current_time() -> int:
    return from_seconds(time.time())


def from_seconds(seconds: float) -> int:
    return round(seconds * SECOND)


def from_datetime(moment: datetime, zone: tzinfo | None = None) -> int:
    """`zone` is that of a time without an offset."""
    return (moment.replace(tzinfo=moment.tzinfo or zone) - _EPOCH) // _MICROSECOND


def to_datetime(at: int, zone: tzinfo = UTC) -> datetime:
    return (_EPOCH + at * _MICROSECOND).astimezone(zone)


def to_iso(at: int, zone: tzinfo = UTC) -> str:
    return to_datetime(at, zone).isoformat(timespec="seconds")


def merged(spans: Iterable[Span]) -> list[Span]:
    result: list[Span] = []
    for start, end in sorted(spans):
        if result and start <= result[-1][1] + TOUCHING:
            result[-1] = (result[-1][0], max(end, result[-1][1]))
        else:
            result.append((start, end))
    return result


def common(first: Sequence[Span], second: Sequence[Span]) -> list[Span]:
    """The time that is in both. Each is in order, and does not overlap itself."""
    result, i, j = [], 0, 0
    while i < len(first) and j < len(second):
        start, end = max(first[i][0], second[j][0]), min(first[i][1], second[j][1])
        if start < end:
            result.append((start, end))
        i, j = (i + 1, j) if first[i][1] <= second[j][1] else (i, j + 1)
    return result


def length(spans: Iterable[Span]) -> int:
    return sum(end - start for start, end in spans)


def holds(spans: Sequence[Span], at: int) -> bool:
    index = bisect_right(spans, at, key=lambda span: span[0])
    return index > 0 and at < spans[index - 1][1]


def without(spans: Iterable[Span], holes: Sequence[Span]) -> list[Span]:
    """What is left of `spans` outside `holes`, which must be merged."""
    rest: list[Span] = []
    for start, end in spans:
        for hole in holes[bisect_right(holes, start, key=lambda hole: hole[1]) :]:
            if hole[0] >= end:
                break
            rest.append((start, hole[0]))
            start = hole[1]
        rest.append((start, end))
    return [(start, end) for start, end in rest if start < end]
