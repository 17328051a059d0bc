"""Units of time, conversions between them, and the arithmetic of spans.

The history counts whole microseconds, typed `Micros`. Any other time or duration is a plain number of
seconds. Both count from the epoch, and `at / SECOND` and `from_seconds` convert between them.
"""

import time
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta, tzinfo
from typing import TYPE_CHECKING, Literal, Self, TypeVar, overload

if TYPE_CHECKING:
    # No subclass of int, which mypy would accept wherever seconds are wanted. The literals allow
    # `at + 1` for the next instant and `duration > 0`.
    class Micros:
        def __init__(self, count: "float | Micros") -> None: ...
        def __index__(self) -> int: ...
        def __round__(self) -> Self: ...
        def __abs__(self) -> Self: ...
        def __neg__(self) -> Self: ...
        def __add__(self, other: Self | Literal[1]) -> Self: ...
        def __sub__(self, other: Self | Literal[1]) -> Self: ...
        def __mod__(self, other: Self) -> Self: ...
        def __mul__(self, factor: float) -> Self: ...
        def __rmul__(self, factor: float) -> Self: ...
        def __truediv__(self, unit: Self) -> float: ...
        def __lt__(self, other: Self | Literal[0]) -> bool: ...
        def __le__(self, other: Self | Literal[0]) -> bool: ...
        def __gt__(self, other: Self | Literal[0]) -> bool: ...
        def __ge__(self, other: Self | Literal[0]) -> bool: ...
        @overload
        def __floordiv__(self, other: Self) -> int: ...
        @overload
        def __floordiv__(self, other: int) -> Self: ...
        def __floordiv__(self, other: Self | int) -> Self | int: ...
else:
    Micros = int

MINUTE_SECONDS = 60
HOUR_SECONDS = 3600
DAY_SECONDS = 86_400

MICROSECOND = Micros(1)
MILLISECOND = Micros(1000)
SECOND = Micros(1_000_000)
MINUTE = MINUTE_SECONDS * SECOND
HOUR = HOUR_SECONDS * SECOND
DAY = DAY_SECONDS * SECOND
EPOCH = Micros(0)
FOREVER = Micros(2**62)
# Times pass through floats on the way, so spans that are meant to touch may miss by a hair.
TOUCHING = MILLISECOND
_EPOCH_DATETIME = datetime(1970, 1, 1, tzinfo=UTC)
_RESOLUTION = timedelta(microseconds=1)

Span = tuple[Micros, Micros]
_Time = TypeVar("_Time", Micros, float)


def current_time() -> Micros:
    return from_seconds(time.time())


def from_seconds(seconds: float) -> Micros:
    return round(seconds * SECOND)


def from_datetime(moment: datetime, zone: tzinfo | None = None) -> Micros:
    """`zone` is that of a time without an offset."""
    return Micros((moment.replace(tzinfo=moment.tzinfo or zone) - _EPOCH_DATETIME) // _RESOLUTION)


def to_datetime(at: Micros, zone: tzinfo = UTC) -> datetime:
    return (_EPOCH_DATETIME + int(at) * _RESOLUTION).astimezone(zone)


def to_iso(at: Micros, zone: tzinfo = UTC) -> str:
    return to_datetime(at, zone).isoformat(timespec="seconds")


def merged(spans: Iterable[Span]) -> list[Span]:
    return union(spans, TOUCHING)


def union(spans: Iterable[tuple[_Time, _Time]], slack: _Time) -> list[tuple[_Time, _Time]]:
    """In order, with those joined that overlap or lie no more than `slack` apart."""
    result: list[tuple[_Time, _Time]] = []
    for start, end in sorted(spans):
        if result and start <= result[-1][1] + slack:
            result[-1] = (result[-1][0], max(end, result[-1][1]))
        else:
            result.append((start, end))
    return result


def common(
    first: Sequence[tuple[_Time, _Time]], second: Sequence[tuple[_Time, _Time]]
) -> list[tuple[_Time, _Time]]:
    """The time that is in both. Each is in order, and does not overlap itself."""
    result, i, j = [], 0, 0
    while i < len(first) and j < len(second):
        start, end = max(first[i][0], second[j][0]), min(first[i][1], second[j][1])
        if start < end:
            result.append((start, end))
        i, j = (i + 1, j) if first[i][1] <= second[j][1] else (i, j + 1)
    return result


def length(spans: Iterable[Span]) -> Micros:
    return sum((end - start for start, end in spans), Micros(0))


def holds(spans: Sequence[Span], at: Micros) -> bool:
    index = bisect_right(spans, at, key=lambda span: span[0])
    return index > 0 and at < spans[index - 1][1]


def without(
    spans: Iterable[tuple[_Time, _Time]], holes: Sequence[tuple[_Time, _Time]]
) -> list[tuple[_Time, _Time]]:
    """What is left of `spans` outside `holes`, which must be merged."""
    rest = []
    for start, end in spans:
        for hole in holes[bisect_right(holes, start, key=lambda hole: hole[1]) :]:
            if hole[0] >= end:
                break
            rest.append((start, hole[0]))
            start = hole[1]
        rest.append((start, end))
    return [(start, end) for start, end in rest if start < end]
