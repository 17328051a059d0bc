"""Reads the series that a thing's runs are found in."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial, reduce
from itertools import pairwise

import numpy as np

from copilot_core.arrays import Bools, as_rows
from copilot_core.history.model import SHORTEST_OUTAGE
from copilot_core.history.reader import HistoryReader
from copilot_core.history.states import State, has_value
from copilot_core.history.summaries import Levels
from copilot_core.things.kinds import Phase, kinds, phase_of
from copilot_core.things.model import Source, Thing
from copilot_core.things.runs.finding import METER_LAG_SECONDS, UNNOTICED_SECONDS
from copilot_core.things.runs.meters import MeterCounts
from copilot_core.things.runs.model import RunPriors, ThingRun
from copilot_core.things.runs.power import PowerTrace
from copilot_core.things.runs.states import StateRunFinder
from copilot_core.times import (
    FOREVER,
    MINUTE,
    SECOND,
    TOUCHING,
    Micros,
    Span,
    common,
    from_seconds,
    merged,
    without,
)
from copilot_core.units import base_of, conversion

# Raise it with any change of how runs are found, and they are found again.
FINDING_VERSION = 2
_LEAST_KNOWN_SHARE = 0.9


def is_followed(thing: Thing) -> bool:
    """Whether it has runs, or is on and off by its power."""
    sources, kind = thing.sources("running"), kinds()[thing.kind]
    is_own = bool(sources) and not kind.is_whole
    return is_own and (kind.runs is not None or not any(source.phases for source in sources))


def announced_by_power(thing: Thing) -> str | None:
    """The power in which its runs are found, if their ends are told."""
    sources, usual = thing.sources("running"), kinds()[thing.kind].runs
    is_by_power = bool(sources) and not any(source.phases for source in sources)
    return sources[0].entity_id if is_by_power and usual and usual.is_announced else None


def followed_parts(thing: Thing) -> list[Thing]:
    """Itself, if it is followed, and a stand-in for each other aspect that is on and off by another power."""
    found = [thing] if is_followed(thing) else []
    for aspect in ("heating", "cooling"):
        sources = thing.sources(aspect)
        if sources and not any(s.phases for s in sources) and sources != thing.sources("running"):
            found.append(replace(thing, thing_id=f"{thing.thing_id}/{aspect}", aspects={"running": sources}))
    return [] if kinds()[thing.kind].is_whole else found


class RunSeries:
    def __init__(self, history: HistoryReader, thing: Thing) -> None:
        self._history, self._home, self._running = history, history.home, thing.sources("running")
        kind = kinds()[thing.kind]
        self.priors = kind.runs or kind.levels or RunPriors()
        self.is_power = not any(source.phases for source in self._running)
        self.entity_ids = [source.entity_id for source in self._running]
        self._powers = self.entity_ids if self.is_power else [s.entity_id for s in thing.sources("power")]
        self._meters = [
            source.entity_id
            for source in thing.sources("energy")
            if base_of(self._home.entities[source.entity_id].unit) == "kWh"
        ]
        self.refs = [self._home.refs[each] for each in self.entity_ids]
        self.energy_refs = [self._home.refs[each] for each in (*self._powers, *self._meters)]
        units = [self._home.entities[each].unit for each in (*self._powers, *self._meters)]
        # Traces are in W, unless a unit is missing.
        self.unit = "W" if all(units[: len(self._powers)]) else None
        # What the runs depend on, beside the history of those entities.
        self.basis = f"{FINDING_VERSION} {thing.kind} {[s.phases for s in self._running]} {units}"

    @cached_property
    def reach(self) -> Micros:
        """From when its single readings or states are still there."""
        return max(self._history.detailed_since(each) or FOREVER for each in self.entity_ids)

    @cached_property
    def last_heard(self) -> Micros:
        return min(map(self._history.last_heard, self.entity_ids))

    @property
    def heard_until(self) -> Micros:
        """Until when it can be followed. Once we have long stopped listening, no run goes on."""
        now = self._history.now
        return (
            self.last_heard if now - self.last_heard < SHORTEST_OUTAGE else self.last_heard + SHORTEST_OUTAGE
        )

    def parts(self, period: Span) -> Iterator[Span]:
        """Each with few enough readings to be held at once."""
        borders = self._history.reading_borders(self._powers[0], period) if self._powers else []
        return pairwise([period[0], *borders, period[1]])

    def power(self, period: Span, step: Micros | None = None) -> PowerTrace:
        """With a `step`, only the last reading of each."""
        parts = (
            reduce(PowerTrace.plus, (self._trace(each, part, step) for each in self._powers))
            for part in self.parts(period)
        )
        return reduce(PowerTrace.then, parts)

    def states(self, period: Span) -> StateRunFinder:
        on: list[Span] = []
        busy: list[Span] = []
        known, changes = [period], set[Micros]()
        for source in self._running:
            timeline = self._history.timeline(source.entity_id, period)
            changes |= {mark.at for mark in timeline.changes()}
            on += timeline.spans_in(partial(_is_in, source, ("on",)))
            busy += timeline.spans_in(partial(_is_in, source, ("on", "paused")))
            known = common(known, timeline.spans_in(partial(_is_in, source, ("on", "paused", "off"))))
        is_vibration = any(
            self._home.entities[each].device_class in ("vibration", "moving") for each in self.entity_ids
        )
        return StateRunFinder(
            merged(on),
            merged(busy),
            merged([*known, *busy]),
            changes,
            period,
            self.priors,
            is_vibration=is_vibration,
        )

    def heard(self, period: Span) -> list[Span]:
        return reduce(common, map(self._history.heard_itself, self.entity_ids), [period])

    def known(self, period: Span) -> list[Span]:
        """When its power or its state was known. Hourly statistics show no runs."""
        known = self.heard(period) if period[0] < period[1] else []
        for source in self._running if known else ():
            if self.is_power:
                known = common(known, self._with_value(source.entity_id, period))
            else:
                test = partial(_is_in, source, ("on", "paused", "off"))
                known = common(known, self._history.timeline(source.entity_id, period, test).spans_in(test))
        return known

    def extremes(self, period: Span) -> tuple[float, float]:
        """Of its power, roughly and quickly. They are infinite where that would not do."""
        if len(self.entity_ids) > 1:
            return -np.inf, np.inf
        values = np.abs(self._history.bare_values(self.entity_ids[0], period)) * self._factor(self._powers[0])
        return float(values.min(initial=np.inf)), float(values.max(initial=-np.inf))

    def with_energy(self, runs: list[ThingRun], now: Micros) -> list[ThingRun]:
        """From its meter where that is fine enough, else from its power."""
        if not runs:
            return runs
        if self._powers and not self.is_power:
            runs = [run._replace(energy_kwh=self._drawn((run.start, run.end or now))) for run in runs]
        if not self._meters:
            return runs
        period = runs[0].start, min((runs[-1].end or now) + from_seconds(METER_LAG_SECONDS), now) + 1
        counts = MeterCounts(self._history, self._meters, period)
        limits = [*(run.start for run in runs[1:]), now]
        return [counts.applied_to(run, limit) for run, limit in zip(runs, limits, strict=True)]

    def _with_value(self, entity_id: str, period: Span) -> list[Span]:
        """Readings are read only around outages, as a year of them takes seconds."""
        outages, spans = self._history.outage_times(entity_id, period), list[Span]()
        for part in self.parts(period):
            had_value = bool(spans) and spans[-1][1] == part[0]
            if had_value and bisect_left(outages, part[0]) == bisect_left(outages, part[1]):
                spans.append(part)
            else:
                spans += self._history.timeline(entity_id, part, has_value).known
        return merged(spans)

    def _factor(self, entity_id: str) -> float:
        return conversion(self._home.entities[entity_id].unit, "W")[0]

    def _trace(self, entity_id: str, period: Span, step: Micros | None) -> PowerTrace:
        levels = self._history.levels(entity_id, period)
        listening = _witnessed(
            self._history.heard_itself(entity_id), levels, self._history.only_found(entity_id, levels)
        )
        trace = PowerTrace.of(levels.last_of_each(step) if step else levels, period, listening)
        return trace.scaled(self._factor(entity_id))

    def _drawn(self, span: Span) -> float | None:
        trace, (start, end) = self.power(span), map(int, span)
        is_known = trace.unknown_seconds(start, end) <= (1 - _LEAST_KNOWN_SHARE) * (
            (span[1] - span[0]) / SECOND
        )
        return round(trace.kwh(start, end), 6) if is_known else None


def _witnessed(listening: list[Span], levels: Levels, is_found: Bools) -> list[Span]:
    """The time in which a change of the power would have been seen.

    In a file, a long silence counts as time without data. The changes beside it were seen all the same.
    """
    spans = as_rows(listening)
    first, last = (levels.at.searchsorted(spans + off) for off in (-int(TOUCHING), int(TOUCHING)))
    widened = spans + (first < last) * np.array([-1, 1]) * int(MINUTE)
    # When a reading that was only found had come is not known.
    since = np.maximum(np.append(0, levels.at)[:-1], levels.at - int(from_seconds(UNNOTICED_SECONDS + 1)))
    unseen = zip(since[is_found].tolist(), levels.at[is_found].tolist(), strict=True)
    return without(merged((start, end) for start, end in widened.tolist()), merged(unseen))


def _is_in(source: Source, phases: tuple[Phase, ...], state: State) -> bool:
    return phase_of(source.phases or "switch", state) in phases
