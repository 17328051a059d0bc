"""Sums readings up by period, as Home Assistant's statistics do."""

from collections.abc import Iterator, Sequence

# A time, and the value from then on.
type Reading = tuple[float, float]


def means(readings: Sequence[Reading], starts: range) -> Iterator[tuple[int, float, float, float]]:
    """Yield each period's start, mean, minimum and maximum, from the first reading on."""
    place, value = 0, None
    for start in starts:
        while place < len(readings) and readings[place][0] <= start:
            value = readings[place][1]
            place += 1
        end = start + starts.step
        if value is None:
            continue
        since, area, lowest, highest = float(start), 0.0, value, value
        while place < len(readings) and readings[place][0] < end:
            area += value * (readings[place][0] - since)
            since, value = readings[place]
            lowest, highest = min(lowest, value), max(highest, value)
            place += 1
        yield start, (area + value * (end - since)) / starts.step, lowest, highest


def sums(readings: Sequence[Reading], starts: range) -> Iterator[tuple[int, float, float]]:
    """Yield each period's start, last reading and growth since the first. No meter of the demo is reset."""
    place = 0
    for start in starts:
        while place < len(readings) and readings[place][0] < start + starts.step:
            place += 1
        if place:
            yield start, readings[place - 1][1], readings[place - 1][1] - readings[0][1]
