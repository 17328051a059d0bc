"""One sensor's numbers as they are used: in its present unit, judged, and a few blocks at a time."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from copilot_core.arrays import Floats, Ints, Records, as_rows, joined_spans, lies_in, overlaps
from copilot_core.history.blocks import joined
from copilot_core.history.journal import READING
from copilot_core.history.judging import CONTEXT, JUDGING_VERSION, Trace, judge, judge_figures
from copilot_core.history.rules import plausibility_of
from copilot_core.history.states import SAMPLE_STEP, column_of
from copilot_core.history.summaries import SUMMARY, VALUES, Levels
from copilot_core.history.tables import Tables
from copilot_core.history.tags import Tag
from copilot_core.home.model import Entity
from copilot_core.times import EPOCH, HOUR, Micros, Span, common
from copilot_core.units import are_at_odds, conversion

_BLOCKS_AT_ONCE = 4
_FIGURES_AROUND = 48
_IN_PERIOD = "entity = ? AND at >= ? AND at < ?"


class Series:
    def __init__(self, tables: Tables, ref: int, entity: Entity, attribute: str | None = None) -> None:
        """With an `attribute`, such as a thermostat's temperature, it has those numbers."""
        self._value = column_of(attribute)
        self._tables, self._ref, self.entity, self._rule = tables, ref, entity, plausibility_of(entity)
        # What its summaries depend on, beside the readings.
        self.basis = f"{JUDGING_VERSION} {entity.unit} {self._rule}"

    @cached_property
    def tags(self) -> dict[int, Tag]:
        """By number. A row of `changes` has none, and is given a negative one here."""
        return self._tables.raw.tags.of(self._ref)

    def stretches(self, spans: Sequence[Span]) -> Iterator[list[Span]]:
        """The spans in groups, each of which lies in a few blocks that follow each other."""
        if not (spans := [span for span in spans if span[0] < span[1]]):
            return
        start, end = spans[0][0], spans[-1][1]
        borders = {at - at % HOUR for at in self._tables.raw.blocks.borders(self._ref, start, end)}
        edges = [start, *sorted(at for at in borders if at > start), end]
        is_asked = overlaps(as_rows(spans), np.array(edges[:-1]), np.array(edges[1:])) > 0
        for first, last in np.flatnonzero(np.diff(is_asked, prepend=False, append=False)).reshape(-1, 2):
            for part in pairwise([*edges[first:last:_BLOCKS_AT_ONCE], edges[last]]):
                following = bisect_right(spans, part[0], key=lambda span: span[1])
                yield common(spans[following:], [part])

    def figures(self, start: Micros, end: Micros, around: int = 0) -> Records:
        """Those that stand in place of readings, with up to `around` more on either side."""
        blocks, ref = self._tables.figures, self._ref
        parts = (
            blocks.before(ref, start, _FIGURES_AROUND),
            blocks.between(ref, start, end),
            blocks.after(ref, end, _FIGURES_AROUND),
        )
        if not len(figures := joined(parts, SUMMARY).copy()):
            return figures
        factors, offsets = self._conversions(figures["tag"])
        for name in VALUES:
            figures[name] = _converted(figures[name], factors, offsets)
        figures["used"] = _converted(figures["used"], factors, 0 * offsets)
        figures["known"][np.isnan(factors)] = 0
        # Hours that count their readings were judged as they were thinned. Statistics and 0.1.0's were not.
        is_foreign = figures["readings"] == 0
        foreign = figures if is_foreign.all() else figures.compress(is_foreign)
        judge_figures(self._rule, foreign)
        if foreign is not figures:
            figures[is_foreign] = foreign
        return figures[max(len(parts[0]) - around, 0) : len(parts[0]) + len(parts[1]) + around]

    def summaries(self, start: Micros, end: Micros) -> Records:
        """Hours that lie wholly in that time, and spare us their readings."""
        if not (summed := common(self._tables.summed(self._ref, self.basis), [(start, end)])):
            return np.zeros(0, SUMMARY)
        hours, valid = self._tables.summaries.between(self._ref, start, end), as_rows(summed)
        return hours.compress(lies_in(valid, hours["at"]) & lies_in(valid, hours["end"] - 1))

    def outline(self, start: Micros, end: Micros) -> Levels:
        """The levels, with stand-ins where the readings are gone: samples, or else each hour's mean."""
        levels = self.levels(start, end)
        if not len(figures := self.figures(start, end)):
            return levels
        samples = self._samples(Micros(int(figures["at"][0])), Micros(int(figures["end"][-1])))
        owners, sampled = figures["at"].searchsorted(samples.at, "right") - 1, samples.value
        lowest, highest, latest = (figures["mean"].copy() for _ in range(3))
        lowest[owners] = highest[owners] = latest[owners] = sampled
        np.fmin.at(lowest, owners, sampled)
        np.fmax.at(highest, owners, sampled)
        is_low, is_high = figures["minimum"] < lowest, figures["maximum"] > highest
        is_bare = ~np.isin(np.arange(len(figures)), owners)
        # An extreme that the samples miss lasts a moment at the end, so that a passed limit is found.
        stand_ins = [
            (figures["at"][is_bare], figures["mean"][is_bare]),
            (figures["end"][is_low] - 5, figures["minimum"][is_low]),
            (figures["end"][is_high] - 4, figures["maximum"][is_high]),
            (figures["end"][is_low | is_high] - 3, latest[is_low | is_high]),
        ]
        return _in_order([levels, samples, *(_unread(*each) for each in stand_ins)])

    def sampled(self, start: Micros, end: Micros, turns: int = 0) -> Levels:
        """The last sound reading of every few minutes, also of hours that were thinned."""
        read = self.levels(start, end).sound_readings([(start, end)])
        return _in_order([read, self._samples(start, end)]).last_of_each(SAMPLE_STEP, turns)

    def has_readings(self, spans: Sequence[Span]) -> bool:
        times = self._readings(spans[0][0], spans[-1][1], 0)["at"]
        return bool(lies_in(as_rows(spans), times).any())

    def levels(self, start: Micros, end: Micros) -> Levels:
        """Of that time, and of some before and after it."""
        readings = self._readings(start, end, CONTEXT)
        # Where there are plenty of readings around, nothing further off matters.
        since = (
            Micros(int(readings["at"][0])) if readings["at"].searchsorted(int(start)) >= CONTEXT else EPOCH
        )
        figures = self.figures(start, end, _FIGURES_AROUND)
        figures = figures[figures["end"] > int(since)]
        is_cut_off = figures["ends_known"] == 0
        values = _converted(readings["value"], *self._conversions(readings["tag"]))
        levels = _in_order(
            [
                _unread(figures["end"] - 1 - is_cut_off, figures["last"]),
                _unread(figures["end"][is_cut_off] - 1),
                _unread(self._outages(since, start, end)),
                Levels(
                    readings["at"],
                    values,
                    np.zeros(len(values)),
                    np.isnan(values),
                    readings["tag"].astype(np.int64),
                ),
            ]
        )
        resets, sources = np.zeros(len(levels.at), np.int64), self._sources(levels)
        resets[levels.tag != 0] = readings["reset"]
        (valued,) = np.nonzero(~np.isnan(levels.value))
        is_settled = (levels.tag == 0) & lies_in(
            as_rows(spans_of(figures[figures["readings"] > 0])), levels.at
        )
        trace = Trace(
            levels.at[valued], levels.value[valued], resets[valued], sources[valued], is_settled[valued]
        )
        verdicts = judge(self._rule, trace)
        levels.value[valued[verdicts.is_faulty]] = np.nan
        levels.is_left_out[valued], levels.used[valued] = verdicts.is_faulty | verdicts.is_leap, verdicts.used
        # The reading after an amount without a reading of its own would count that amount again.
        blind = figures["end"][np.isnan(figures["last"]) & (figures["used"] != 0)]
        following = levels.at[valued].searchsorted(blind)
        levels.used[valued[following[following < len(valued)]]] = 0
        return levels

    def can_convert(self, levels: Levels) -> bool:
        return not np.isnan(self._conversions(levels.tag)[0]).any()

    def _sources(self, levels: Levels) -> Ints:
        """A number that changes where another device takes over, or the unit changes."""
        sources = as_rows(self._tables.handovers.of(self._ref))[:, 0].searchsorted(levels.at, "right")
        for number, tag in self.tags.items():
            if tag.unit != self.entity.unit:
                sources[levels.tag == number] = -1
        return sources

    def _samples(self, start: Micros, end: Micros) -> Levels:
        samples = self._tables.samples.between(self._ref, start, end)
        return _unread(samples["at"], _converted(samples["value"], *self._conversions(samples["tag"])))

    def _readings(self, start: Micros, end: Micros, margin: int) -> Records:
        if self.entity.domain == "sensor":
            return self._tables.raw.readings(self._ref, start, end, margin)
        # A number that somebody sets has a cause, and is a row of `changes`.
        columns = f"at, {self._value}, json_extract(attributes, '$.unit'), initial, cause"
        rows = self._rows(columns, f"typeof({self._value}) = 'real'", EPOCH, start, end, margin)
        numbers = {
            tag: -number for number, tag in enumerate({Tag(*row[2:]) for row in rows}, len(self.tags) + 1)
        }
        self.tags.update({number: tag for tag, number in numbers.items()})
        return np.array([(at, value, 0, numbers[Tag(*tag)], 0) for at, value, *tag in rows], READING)

    def _outages(self, since: Micros, start: Micros, end: Micros) -> Ints:
        rows = self._rows("at", f"typeof({self._value}) != 'real'", since, start, end, most_before=1)
        return np.array(rows, np.int64).ravel()

    def _rows(
        self, columns: str, condition: str, since: Micros, start: Micros, end: Micros, most_before: int
    ) -> list[Any]:
        select = f"SELECT {columns} FROM changes WHERE {condition} AND {_IN_PERIOD} ORDER BY at"
        before = self._tables.storage.rows(f"{select} DESC LIMIT ?", self._ref, since, start, most_before)
        return before[::-1] + self._tables.storage.rows(select, self._ref, start, end)

    def _conversions(self, tags: Ints) -> tuple[Floats, Floats]:
        """A factor and an offset for each. They are nan for what is in a unit of another kind."""
        factors, offsets = np.ones(len(tags)), np.zeros(len(tags))
        for number, (unit, *_) in self.tags.items():
            if unit != self.entity.unit:
                is_at_odds = are_at_odds(unit, self.entity.unit)
                factor, offset = (np.nan, np.nan) if is_at_odds else conversion(unit, self.entity.unit)
                factors[tags == number], offsets[tags == number] = factor, offset
        return factors, offsets


def spans_of(records: Records) -> list[Span]:
    return joined_spans(records["at"], records["end"])


def _converted(values: Floats, factors: Floats, offsets: Floats) -> Floats:
    is_same = (factors == 1) & (offsets == 0)
    return (
        values.copy() if is_same.all() else np.where(is_same, values, np.round(values * factors + offsets, 9))
    )


def _unread(times: Ints, values: Floats | None = None) -> Levels:
    count = len(times)
    given = np.full(count, np.nan) if values is None else values
    return Levels(times, given, np.zeros(count), np.zeros(count, np.bool_), np.zeros(count, np.int64))


def _in_order(parts: Sequence[Levels]) -> Levels:
    levels = Levels(*map(np.concatenate, zip(*parts, strict=True)))
    return levels if (np.diff(levels.at) >= 0).all() else levels.only(levels.at.argsort(kind="stable"))
