"""A thing's aspects over a period: as a curve, as figures, and as time spent on."""

import math
from itertools import pairwise

from msgspec import Struct

from copilot_core.history.readings import ReadingStats
from copilot_core.home.reader import Readers
from copilot_core.things.aspects import is_on, readings, timeline, unit_of
from copilot_core.things.model import Thing
from copilot_core.times import MINUTE, SECOND, Micros, Span, length
from copilot_core.units import converted

_MOST_POINTS = 360


class CurvePoint(Struct, array_like=True):
    """Of several sources, each figure is the sum of theirs. So nothing lies outside `low` and `high`."""

    low: float
    mean: float
    high: float


class ThingCurve(Struct):
    aspect: str
    name: str
    unit: str | None
    # One point for each step from the start. Null where nothing is known.
    step_seconds: float
    points: list[CurvePoint | None]


class AspectRange(Struct):
    aspect: str
    name: str
    unit: str | None
    minimum: float | None
    mean: float | None
    maximum: float | None
    known_seconds: int


class TimeOn(Struct):
    # An aspect; for a zone of the heating or cooling, a thing's id.
    key: str
    name: str
    seconds: int | None
    times: int | None
    known_seconds: int


def curve_of(readers: Readers, thing: Thing, aspect: str, name: str, period: Span) -> ThingCurve:
    (start, end), sources = period, thing.sources(aspect)
    step = max(-((start - end) // _MOST_POINTS), MINUTE // 6)
    units = [unit_of(readers.home, source) for source in sources]
    series = [readings(readers, source, period) for source in sources]
    points: list[CurvePoint | None] = []
    for part in pairwise([*map(Micros, range(start, end, step)), end]):
        found = [
            _point(each.summary([part]), unit, units[0]) for each, unit in zip(series, units, strict=True)
        ]
        known = [each for each in found if each]
        sums = (round(sum(each), 2) for each in zip(*known, strict=True))
        points.append(CurvePoint(*sums) if len(known) == len(found) else None)
    return ThingCurve(aspect, name, units[0], step / SECOND, points)


def range_of(readers: Readers, thing: Thing, aspect: str, name: str, period: Span) -> AspectRange:
    """Of an aspect with one source."""
    (source,) = thing.sources(aspect)
    stats, unit = readings(readers, source, period).summary([period]), unit_of(readers.home, source)
    if not stats or math.isnan(stats.mean):
        return AspectRange(aspect, name, unit, None, None, None, 0)
    low, high = (None if stats.lacks_extremes else round(each, 2) for each in (stats.minimum, stats.maximum))
    return AspectRange(aspect, name, unit, low, round(stats.mean, 2), high, round(stats.known / SECOND))


def time_on(readers: Readers, thing: Thing, aspect: str, key: str, name: str, period: Span) -> TimeOn:
    line = timeline(readers, thing, aspect, period)
    if not line.known:
        return TimeOn(key, name, None, None, 0)
    on, known = (round(length(spans) / SECOND) for spans in (line.spans_in(is_on), line.known))
    return TimeOn(key, name, on, len(line.changes(is_on)), known)


def _point(stats: ReadingStats | None, unit: str | None, wanted: str | None) -> list[float] | None:
    if not stats or math.isnan(stats.mean):
        return None
    return [converted(each, unit, wanted) for each in (stats.minimum, stats.mean, stats.maximum)]
