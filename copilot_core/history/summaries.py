"""The figures of stretches of time, as arrays."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from copilot_core.arrays import Bools, Floats, Ints, Records, as_rows, carried_forward, lies_in
from copilot_core.times import HOUR, Micros, Span

SUMMARY = np.dtype(
    [
        *((name, "<i8") for name in ("at", "end", "minimum_at", "maximum_at")),
        # For how long it had a value. `mean` is weighted by that time.
        ("known", "<i8"),
        *((name, "<f8") for name in ("minimum", "maximum", "mean")),
        # What a meter counted, and the last sound reading.
        *((name, "<f8") for name in ("used", "last")),
        *((name, "<i4") for name in ("readings", "left_out", "tag")),
        # Whether `last` still held at the end.
        ("ends_known", "<i2"),
        ("origin", "<i2"),
    ]
)
VALUES = ("minimum", "maximum", "mean", "last")


class Origin(IntEnum):
    # Made of readings that are still there, only to be quicker.
    READINGS = 0
    # All that is left of readings.
    THINNED = 1
    # From Home Assistant's statistics, or from a file.
    STATISTICS = 2


class Levels(NamedTuple):
    """A sensor's judged values, each from its time until the next. Where it has none, that is nan."""

    at: Ints
    value: Floats
    used: Floats
    is_left_out: Bools
    # Of a reading, its tag. It is 0 for all else: an outage, or the end of a summarised hour.
    tag: Ints

    def only(self, places: Ints | Bools | slice) -> "Levels":
        return Levels(*(column[places] for column in self))  # type: ignore[arg-type]

    def sound_readings(self, spans: Sequence[Span]) -> "Levels":
        return self.only((self.tag != 0) & ~np.isnan(self.value) & lies_in(as_rows(spans), self.at))

    def last_of_each(self, step: Micros, turns: int = 0) -> "Levels":
        """With up to `turns` of those that set a step's high or low, the furthest from its start first."""
        steps = self.at // int(step)
        is_kept = np.diff(steps, append=-1) != 0
        if turns and not is_kept.all():
            number = np.append(0, is_kept[:-1].cumsum())
            moved = self.value - np.append(self.value[0], self.value[is_kept])[number]
            # Each step is lifted above all before it, so that one running maximum serves them all.
            lift = number * (2 * np.abs(moved).max() + 1)
            is_turn = np.zeros(len(steps), np.bool_)
            for side in (moved, -moved):
                is_turn |= (np.diff(np.maximum.accumulate(side + lift), prepend=-np.inf) > 0) & (side > 0)
            places = np.flatnonzero(is_turn & ~is_kept)
            if len(places) > turns:
                places = places[np.argpartition(-np.abs(moved[places]), turns)[:turns]]
            is_kept[places] = True
        return self.only(is_kept)

    def within(self, start: Micros, end: Micros) -> "Levels":
        return self.only(slice(*self.at.searchsorted([int(start), int(end)])))


def blank(count: int) -> Records:
    records = np.zeros(count, SUMMARY)
    for name in VALUES:
        records[name] = np.nan
    return records


def hours_of(spans: Ints) -> Ints:
    """The spans, cut at each full hour."""
    hour = int(HOUR)
    full_hours = np.arange(spans[0, 0] // hour * hour + hour, spans[-1, 1], hour)
    edges = np.unique(np.concatenate([spans.ravel(), full_hours]))
    return np.column_stack((edges[:-1], edges[1:]))[lies_in(spans, edges[:-1])]


def summarise(levels: Levels, spans: Ints, heard: Ints) -> Records:
    """A record for each span. Values count only while we were listening, but a meter misses nothing."""
    records, (starts, ends) = blank(len(spans)), spans.T
    records["at"], records["end"] = starts, ends
    # Place 0 is the time before the first level.
    values = np.append(np.nan, levels.value)
    last = levels.at.searchsorted(ends)
    records["last"], records["ends_known"] = carried_forward(values)[last], ~np.isnan(values[last])
    owners = spans.ravel().searchsorted(levels.at, "right")
    for name, each in (
        ("used", levels.used),
        ("left_out", levels.is_left_out),
        ("readings", levels.tag != 0),
    ):
        records[name] = np.bincount(owners, each, 2 * len(spans) + 1)[1::2]

    edges = np.sort(np.concatenate([levels.at, spans.ravel(), heard.ravel()]), kind="stable")
    begins, lengths = edges[:-1], np.diff(edges)
    held, owners = (
        values[levels.at.searchsorted(begins, "right")],
        spans.ravel().searchsorted(begins, "right"),
    )
    (pieces,) = np.nonzero((lengths > 0) & (owners % 2 == 1) & ~np.isnan(held) & lies_in(heard, begins))
    if not len(pieces):
        return records
    begins, lengths, held, owners = begins[pieces], lengths[pieces], held[pieces], owners[pieces] // 2
    firsts = np.flatnonzero(np.diff(owners, prepend=-1))
    filled = owners[firsts]
    records["known"][filled] = known = np.add.reduceat(lengths, firsts)
    for name, extreme in (("minimum", np.minimum), ("maximum", np.maximum)):
        records[name][filled] = extreme.reduceat(held, firsts)
        moments = np.where(held == records[name][owners], begins, edges[-1])
        records[f"{name}_at"][filled] = np.minimum.reduceat(moments, firsts)
    # Counted from the minimum, so that a value which only held is its own mean to the last bit.
    above = np.add.reduceat((held - records["minimum"][owners]) * lengths, firsts)
    records["mean"][filled] = records["minimum"][filled] + above / known
    return records
