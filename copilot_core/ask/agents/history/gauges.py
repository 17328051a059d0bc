"""Takes one measure of a target over any part of a period."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property, reduce
from math import isnan
from typing import NamedTuple

from copilot_core.ask.agents.task import Task
from copilot_core.ask.plan import Target
from copilot_core.ask.understanding.intent import Measure
from copilot_core.history.readings import ReadingStats
from copilot_core.history.timeline import Mark
from copilot_core.things import aspects
from copilot_core.things.energy import EnergyFigures, Flow
from copilot_core.times import HOUR, SECOND, Micros, Span, common, holds, length, merged
from copilot_core.units import converted


class Event(NamedTuple):
    at: Micros
    entity_id: str
    mark: Mark


class Figure(NamedTuple):
    value: float
    # How much of the time had data.
    known: Micros
    # Whether rolled-up hours make it an estimate.
    is_rough: bool = False
    at: Micros | None = None
    summary: ReadingStats | None = None
    # How many readings were not believed.
    left_out: int = 0


class Track:
    """When a target was in its state, and when it got there."""

    def __init__(self, task: Task, target: Target, extent: Span) -> None:
        self._target, self._timelines, past = target, {}, task.past
        for entity_id, sought in target.sought.items():
            task.raise_if_cancelled()
            if sought.thing:
                self._timelines[entity_id] = aspects.timeline(
                    task.readers, sought.thing, sought.aspect, extent
                )
                continue
            is_run = sought.state == "run"
            self._timelines[entity_id] = (
                past.runs(entity_id, extent)
                if is_run
                else past.timeline(entity_id, extent, None if sought.state == "changed" else sought.test)
            )
        with_limits = [key for key, sought in target.sought.items() if sought.limits]
        self.is_rough = any(past.is_rolled_up(key, extent) for key in with_limits)
        summaries = (past.readings(key, extent).summary([extent]) for key in with_limits)
        self.left_out = sum(summary.left_out for summary in summaries if summary)

    @cached_property
    def spans(self) -> list[Span]:
        return self._joined(
            [line.spans_in(self._target.sought[key].test) for key, line in self._timelines.items()]
        )

    @cached_property
    def known(self) -> list[Span]:
        known = self._joined([line.known for line in self._timelines.values()])
        is_of_outages = any(sought.state == "unavailable" for sought in self._target.sought.values())
        return merged([*known, *self.spans]) if is_of_outages else known

    @cached_property
    def events(self) -> list[Event]:
        events = []
        for key, line in self._timelines.items():
            sought = self._target.sought[key]
            is_any = sought.state == "changed"
            marks = (
                line.outages()
                if sought.state == "unavailable"
                else line.changes(None if is_any else sought.test)
            )
            events += [Event(mark.at, key, mark) for mark in marks]
        if self._target.needs_all:
            starts = {start for start, _ in self.spans}
            events = [event for event in events if event.at in starts]
        return sorted(events, key=lambda event: event.at)

    def events_in(self, spans: Sequence[Span]) -> list[Event]:
        if not spans:
            return []
        first, last = (bisect_left(self.events, at, key=lambda e: e.at) for at in (spans[0][0], spans[-1][1]))
        return [event for event in self.events[first:last] if holds(spans, event.at)]

    def _joined(self, each: list[list[Span]]) -> list[Span]:
        if len(each) == 1 or self._target.needs_all:
            return reduce(common, each)
        return merged(span for spans in each for span in spans)


class StateGauge:
    def __init__(self, task: Task, target: Target, extent: Span, measure: Measure) -> None:
        self.track, self._measure = Track(task, target, extent), measure
        self.unit = "s" if measure == "duration" else None

    def figure(self, spans: Sequence[Span]) -> Figure | None:
        """None where nothing is known of that time."""
        track = self.track
        if not (known := length(common(track.known, spans))):
            return None
        is_count = self._measure == "count"
        value = len(track.events_in(spans)) if is_count else length(common(track.spans, spans)) / SECOND
        return Figure(value, known, track.is_rough, left_out=track.left_out)


class ReadingGauge:
    def __init__(self, task: Task, entity_id: str, extent: Span, measure: Measure) -> None:
        entity = task.home.entities[entity_id]
        self._readings, self._measure = (
            task.past.readings(entity_id, extent),
            measure,
        )
        # Where there is no meter, power is added up to energy.
        self.adds_power = measure == "used" and entity.device_class == "power"
        self._watts = converted(1.0, entity.unit, "W")
        self._own_unit = "kWh" if self.adds_power else entity.unit
        self.unit = task.plan.unit_for(self._own_unit)

    def in_unit(self, value: float) -> float:
        return converted(value, self._own_unit, self.unit)

    def figure(self, spans: Sequence[Span]) -> Figure | None:
        if not (summary := self._readings.summary(spans)):
            return None
        energy = summary.mean * self._watts / 1000 * summary.known / HOUR
        value, at = {
            "minimum": (summary.minimum, summary.minimum_at),
            "maximum": (summary.maximum, summary.maximum_at),
            "mean": (summary.mean, None),
            "used": (energy if self.adds_power else summary.used, None),
        }[self._measure]
        if isnan(value):
            return None
        summary = summary._replace(
            minimum=self.in_unit(summary.minimum), maximum=self.in_unit(summary.maximum)
        )
        is_rough = summary.is_rough or (summary.lacks_extremes and at is not None)
        return Figure(round(self.in_unit(value), 6), summary.known, is_rough, at, summary, summary.left_out)


class HouseGauge:
    def __init__(self, task: Task, flow: Flow) -> None:
        self._readers, self._flow, self.unit = task.readers, flow, task.plan.unit_for("kWh")

    def figure(self, spans: Sequence[Span]) -> Figure | None:
        (amount,) = EnergyFigures(self._readers, [spans]).amount(self._flow)
        if amount.value is None:
            return None
        value, known = converted(amount.value, amount.unit, self.unit), round(length(spans) * amount.known)
        return Figure(round(value, 6), known, amount.is_estimate, left_out=amount.left_out)


Gauge = StateGauge | ReadingGauge | HouseGauge


def gauge_of(task: Task, target: Target, extent: Span, measure: Measure) -> Gauge:
    task.raise_if_cancelled()
    if measure in ("count", "duration"):
        return StateGauge(task, target, extent, measure)
    if target.flow:
        return HouseGauge(task, target.flow)
    return ReadingGauge(task, target.entity_ids[0], extent, measure)
