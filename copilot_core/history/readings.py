"""A sensor's figures over any parts of a period: from whole hours where that is exact, else from readings."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from copilot_core.arrays import Bools, Floats, Ints, Records, as_rows, joined_spans, lies_in, overlaps
from copilot_core.history.blocks import joined
from copilot_core.history.series import Series, spans_of
from copilot_core.history.summaries import SUMMARY, Levels, Origin, blank, summarise
from copilot_core.times import HOUR, Micros, Span, common, without


class ReadingStats(NamedTuple):
    """Of a meter of which only amounts are known, the minimum, maximum and mean are nan."""

    minimum: float
    minimum_at: Micros
    maximum: float
    maximum_at: Micros
    # Weighted by time.
    mean: float
    # What a meter counted, across its resets.
    used: float
    known: Micros
    # Whether it rests on a part of an hour, day or month of which only the figures of the whole are kept.
    is_rough: bool
    # Whether some hours have only a mean, which then stands in for their lowest and highest.
    lacks_extremes: bool
    # How many readings were not believed.
    left_out: int


class Pieces(NamedTuple):
    """The figures of many short spans, as in `ReadingStats`. Where nothing is known, the mean is nan."""

    used: Floats
    known: Floats
    mean: Floats
    minimum: Floats
    maximum: Floats
    left_out: Floats
    # Whether it starts, and ends, within an hour, day or month that is kept only as a whole.
    starts_rough: Bools
    ends_rough: Bools


class Readings:
    def __init__(self, series: Series, period: Span, listening: Sequence[Span]) -> None:
        self._series, self._period, self._listening = series, period, listening
        self._summaries, figures = series.summaries(*period), series.figures(*period)
        self._heard = overlaps(as_rows(listening), figures["at"], figures["end"])
        self._figures, self._heard = figures.compress(self._heard > 0), self._heard[self._heard > 0]
        self._without_readings = spans_of(figures)
        self._late = self._late_readings()

    def summary(self, spans: Sequence[Span]) -> ReadingStats | None:
        """None where nothing is known of that time."""
        if not (heard := common(spans, self._listening)):
            return None
        hours = _near(self._summaries, spans)
        hours = hours.compress(
            overlaps(as_rows(heard), hours["at"], hours["end"]) == hours["end"] - hours["at"]
        )
        shares, is_rough = self._shares(spans, heard)
        late = self._late[lies_in(as_rows(spans), self._late["at"])]
        rest = without(without(spans, spans_of(hours)), self._without_readings)
        parts = [
            hours,
            shares,
            late,
            *(self._of_readings(each, heard) for each in self._series.stretches(rest)),
        ]
        records = joined(parts, SUMMARY)
        if not (known := int(records["known"].sum())):
            return None
        has_mean = ~np.isnan(records["mean"])
        if (is_bare := np.isnan(records["minimum"]) & has_mean).any():
            records = records.copy()
            records["minimum"][is_bare] = records["maximum"][is_bare] = records["mean"][is_bare]
        valued = records if has_mean.all() else records.compress(has_mean)
        weights = valued["known"]
        return ReadingStats(
            *_extreme(valued, "minimum", heard),
            *_extreme(valued, "maximum", heard),
            float(np.average(valued["mean"], weights=weights)) if weights.any() else np.nan,
            float(records["used"].sum()),
            Micros(known),
            is_rough or len(late) > 0,
            bool(is_bare.any()),
            int(records["left_out"].sum()),
        )

    def each(self, spans: Ints) -> Pieces:
        """For ascending rows of start and end, none of which goes across a full hour. There must be some."""
        figures = self._figures
        borders = np.append(figures["at"], figures["end"])
        borders = borders[borders % int(HOUR) != 0]
        cuts = np.unique(borders[lies_in(spans, borders) & lies_in(spans, borders - 1)])
        cuts = cuts[cuts > spans[spans[:, 0].searchsorted(cuts, "right") - 1, 0]]
        starts, ends = (np.insert(edges, edges.searchsorted(cuts), cuts) for edges in spans.T)
        records, is_rough = self._records(starts, ends)
        firsts = starts.searchsorted(spans[:, 0])
        lasts = np.append(firsts[1:], len(starts)) - 1
        weights = np.where(np.isnan(mean := records["mean"]), 0, records["known"])
        sums, weight = (np.add.reduceat(each, firsts) for each in (np.nan_to_num(mean) * weights, weights))
        return Pieces(
            np.add.reduceat(records["used"], firsts),
            np.add.reduceat(records["known"], firsts).astype(np.float64),
            sums / np.where(weight > 0, weight, np.nan),
            np.fmin.reduceat(np.where(weights > 0, np.fmin(records["minimum"], mean), np.nan), firsts),
            np.fmax.reduceat(np.where(weights > 0, np.fmax(records["maximum"], mean), np.nan), firsts),
            np.add.reduceat(records["left_out"], firsts).astype(np.float64),
            is_rough[firsts, 0],
            is_rough[lasts, 1],
        )

    def _records(self, starts: Ints, ends: Ints) -> tuple[Records, Bools]:
        """One for each span, and whether its start and its end cut a figure. None goes across one's edge."""
        records, is_rough = blank(len(starts)), np.zeros((len(starts), 2), np.bool_)
        heard = overlaps(listening := as_rows(self._listening), starts, ends)
        is_open = ~lies_in(as_rows(self._without_readings), starts)

        places, owners = _holding(self._summaries, starts)
        is_whole = heard[places] == (self._summaries["end"] - self._summaries["at"])[owners]
        places = places[is_whole]
        _put(records, places, self._summaries.take(owners[is_whole]))
        is_open[places] = False

        places, owners = _holding(self._figures, starts)
        shares = self._figures.take(owners)
        is_moving = (shares["minimum"] != shares["maximum"]) | (shares["used"] != 0)
        is_rough[places, 0] = is_moving & (starts[places] > shares["at"])
        is_rough[places, 1] = is_moving & (ends[places] < shares["end"])
        shares["used"] *= (ends - starts)[places] / (shares["end"] - shares["at"])
        shares["known"] = np.rint(shares["known"] * (heard[places] / self._heard[owners]))
        shares["left_out"][1:][np.diff(owners) == 0] = 0
        _put(records, places, shares)

        (unread,) = np.nonzero(is_open)
        for stretch in self._series.stretches(joined_spans(starts[unread], ends[unread])):
            start, end = stretch[0][0], stretch[-1][1]
            places = unread[slice(*starts[unread].searchsorted([int(start), int(end)]))]
            rows = np.column_stack((starts[places], ends[places]))
            _put(records, places, summarise(self._series.levels(start, end), rows, listening))
        return records, is_rough

    def _of_readings(self, spans: Sequence[Span], heard: Sequence[Span]) -> Records:
        levels = self._all_levels or self._series.levels(spans[0][0], spans[-1][1])
        first, last = levels.at.searchsorted([int(spans[0][0]), int(spans[-1][1])])
        near = levels.only(slice(max(first - 1, 0), last))
        return summarise(near, as_rows(spans), as_rows(common(heard, [(spans[0][0], spans[-1][1])])))

    @cached_property
    def _all_levels(self) -> Levels | None:
        """A chart asks about many parts of the period. Where it has few readings, they are read once."""
        is_small = not len(self._summaries) and len(list(self._series.stretches([self._period]))) == 1
        return self._series.levels(*self._period) if is_small else None

    def _shares(self, spans: Sequence[Span], heard: Sequence[Span]) -> tuple[Records, bool]:
        """The figures that stand for readings, each cut down to the share of it that is asked about."""
        figures = self._figures
        part = slice(
            figures["end"].searchsorted(int(spans[0][0]), "right"),
            figures["at"].searchsorted(int(spans[-1][1])),
        )
        figures = figures[part]
        asked = overlaps(as_rows(spans), figures["at"], figures["end"]) / (figures["end"] - figures["at"])
        known = np.rint(
            figures["known"] * (overlaps(as_rows(heard), figures["at"], figures["end"]) / self._heard[part])
        )
        shares = figures.copy()
        shares["known"], shares["used"] = known, figures["used"] * asked
        shares["mean"][known == 0] = np.nan
        only_held = (figures["minimum"] == figures["maximum"]) & (figures["used"] == 0)
        return shares[asked > 0], bool(((asked > 0) & (asked < 1) & ~only_held).any())

    def _late_readings(self) -> Records:
        """Those that have arrived in hours since these were thinned. They can still widen the range."""
        late = []
        for spans in self._series.stretches(
            spans_of(self._figures[self._figures["origin"] == Origin.THINNED])
        ):
            if self._series.has_readings(spans):
                read = self._series.levels(spans[0][0], spans[-1][1]).sound_readings(spans)
                late.append(records := blank(len(read.at)))
                records["at"] = read.at
                records["minimum"] = records["maximum"] = records["mean"] = read.value
        return joined(late, SUMMARY)


def _holding(records: Records, times: Ints) -> tuple[Ints, Ints]:
    """The places of the times that lie in a record, and of those records."""
    owners = records["at"].searchsorted(times, "right") - 1
    (places,) = np.nonzero(times < np.append(records["end"], 0)[owners])
    return places, owners[places]


def _put(records: Records, places: Ints, given: Records) -> None:
    """As bytes, since NumPy copies records field by field."""
    whole = np.dtype((np.void, SUMMARY.itemsize))
    records.view(whole)[places] = given.view(whole)


def _near(records: Records, spans: Sequence[Span]) -> Records:
    return records[slice(*records["at"].searchsorted([int(spans[0][0]), int(spans[-1][1])]))]


def _extreme(records: Records, name: str, heard: Sequence[Span]) -> tuple[float, Micros]:
    """The value, and the first moment asked about at which it was so."""
    if not len(records):
        return np.nan, heard[0][0]
    value = records[name].min() if name == "minimum" else records[name].max()
    at = Micros(int(np.maximum(records[f"{name}_at"], records["at"])[records[name] == value].min()))
    return float(value), next((max(at, start) for start, end in heard if end > at), at)
