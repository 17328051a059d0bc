"""The stretch of history that a check-up looks at, and which of its time counts."""

from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cached_property

import numpy as np

from copilot_core.arrays import Bools, SpanArray, in_seconds
from copilot_core.checkup.reports import EntityReport, EntityReports
from copilot_core.habits.loading import load_observations
from copilot_core.habits.observations import Observations
from copilot_core.habits.replay import Replayer
from copilot_core.habits.witnesses import household_activity, trips_in
from copilot_core.history.reader import HistoryReader
from copilot_core.history.reports import ReportReader
from copilot_core.home.model import Entity
from copilot_core.home.reader import Readers
from copilot_core.things.aspects import is_on, timeline
from copilot_core.things.household import SHORTEST_TRIP_SECONDS
from copilot_core.things.reader import ThingReader
from copilot_core.things.use import operation_of
from copilot_core.times import DAY_SECONDS, HOUR, HOUR_SECONDS, SECOND, from_seconds

# A sign of life shows that someone was about for this long before and after it.
_WITNESS_SECONDS = HOUR_SECONDS / 2
_LEAST_WITNESSED_SECONDS = DAY_SECONDS / 2
# Working out presence without a suspect is slow, so do it only for one with this share of all activity.
_MAIN_WITNESS_SHARE = 0.03
_LONG_AGO_SECONDS = 14 * DAY_SECONDS
# So long a clean streak would be rarer than this if nothing had been fixed.
_UNLIKELY = 0.01
# Faults cluster, at night say, so a clean afternoon proves nothing.
_SHORTEST_CLEAN_SECONDS = 2 * DAY_SECONDS


class StudyPeriod:
    """The learning period that ends at `until`. What is costly is loaded only if a check asks for it."""

    def __init__(self, readers: Readers, until: float) -> None:
        self._readers, self.home, self.progress = readers, readers.home, readers.hooks.progress
        self.history, self.reports = readers[HistoryReader], EntityReports(readers[ReportReader])
        end = from_seconds(until)
        self.history_span = (self.history.start_of_last(readers.settings.learn_days, end), end)
        self.start, self.end = self.history_span[0] / SECOND, until
        # Only the latest is kept, as each takes megabytes.
        self._by_area: dict[str | None, Replayer] = {}
        self._by_suspects: dict[frozenset[str], tuple[SpanArray, SpanArray]] = {}

    def entity(self, ref: int) -> Entity:
        return self.home.entities[self.home.entity_ids_by_ref[ref]]

    def reports_of(self, ref: int) -> list[EntityReport]:
        return self.reports.of(ref, self.entity(ref).domain, self.start, self.end)

    def is_at_rest(self, entity_id: str) -> bool:
        """Whether it belongs to something that people use, and that is known not to be running."""
        thing, end = self._readers[ThingReader].things.of_entity(entity_id), self.history_span[1]
        if not thing or operation_of(thing) == "automatic" or not thing.sources("running"):
            return False
        line = timeline(self._readers, thing, "running", (end - HOUR, end))
        return bool(line.known) and not line.spans_in(is_on)

    def edited_at(self, automation: int) -> float:
        return self.reports.last_dropout(automation, self.start, self.end)

    @cached_property
    def refs_by_device(self) -> dict[str | None, list[int]]:
        refs = defaultdict(list)
        for entity_id, entity in self.home.entities.items():
            refs[entity.device_id].append(self.home.refs[entity_id])
        return refs

    @cached_property
    def replayer(self) -> Replayer:
        """Without `sensor` entities, which hold most of the rows and say nothing of who is home."""
        return Replayer(self._observe(lambda entity: entity.domain != "sensor"))

    def replayer_for(self, area_id: str | None) -> Replayer:
        """With the sensors that could be a condition for a device in that area."""
        if area_id not in self._by_area:
            near = self._observe(
                lambda e: e.domain == "sensor" and (e.area_id == area_id or e.device_class == "illuminance")
            )
            self._by_area = {area_id: self.replayer.with_sensors(near)}
        return self._by_area[area_id]

    def attended(self, ref: int) -> SpanArray:
        """When we were listening, and the household was not known to be away."""
        spans = self.history.coverage_of(self.home.entity_ids_by_ref[ref])
        # A client that reports no coverage is taken to have listened throughout.
        if not spans and not self.history.coverage:
            spans = [self.history_span]
        return SpanArray.of(in_seconds(spans)).between(self.start, self.end).without(self.known_absence)

    @cached_property
    def known_absence(self) -> SpanArray:
        """When the trackers show nobody at home, including a trip that has only just begun."""
        if not self.replayer.trips.tracked:
            return SpanArray()
        left = self.replayer.trips.left_at
        begun = [(left, self.end)] if left and self.end - left < SHORTEST_TRIP_SECONDS else []
        return SpanArray.of([*self.replayer.away.pairs, *begun])

    def is_long_ago(self, ref: int, moment: float, seconds: float = _LONG_AGO_SECONDS) -> bool:
        return self.attended(ref).between(moment, self.end).seconds >= seconds

    def is_over(self, ref: int, last_fault: float, faulty: Bools) -> bool:
        """Whether a fault seems fixed. `faulty` says for each chance, oldest first, whether it occurred."""
        until_last = int(np.flatnonzero(faulty)[-1]) + 1
        rate = faulty.sum() / (until_last + 1)
        is_fixed = (1 - rate) ** (len(faulty) - until_last) < _UNLIKELY
        return self.is_long_ago(ref, last_fault, _SHORTEST_CLEAN_SECONDS if is_fixed else _LONG_AGO_SECONDS)

    def occupied(self, ref: int, suspects: Collection[int]) -> tuple[SpanArray, SpanArray | None]:
        """The attended time less days that look empty, and its part near signs of life, if long enough.

        The suspects are left out: a dead motion sensor would make the house look empty, and so go unnoticed.
        """
        tracks = self.replayer.observations.tracks
        ids = frozenset(key for each in suspects if (key := self.home.entity_ids_by_ref[each]) in tracks)
        if sum(len(tracks[key].times) for key in ids) < _MAIN_WITNESS_SHARE * len(self.replayer.activity):
            ids = frozenset()
        if ids not in self._by_suspects:
            self._by_suspects[ids] = self._seen_without(ids)
        looks_empty, looks_deserted = self._by_suspects[ids]
        time = self.attended(ref).without(looks_empty)
        witnessed = time.without(looks_deserted)
        return time, witnessed if witnessed.seconds >= _LEAST_WITNESSED_SECONDS else None

    def _seen_without(self, entity_ids: Collection[str]) -> tuple[SpanArray, SpanArray]:
        """The days that look empty to the other entities, and the time in which they show no life."""
        replayer = self.replayer
        tracks = {key: track for key, track in replayer.observations.tracks.items() if key not in entity_ids}
        others = replace(replayer.observations, tracks=tracks)
        signs = household_activity(others)
        starts, ends = np.r_[-np.inf, signs + _WITNESS_SECONDS], np.r_[signs - _WITNESS_SECONDS, np.inf]
        deserted = SpanArray.of(np.column_stack((starts, ends)))
        if replayer.trips.tracked:
            return SpanArray(), deserted
        return trips_in(others, replayer.listening).spans, deserted

    def _observe(self, is_wanted: Callable[[Entity], bool]) -> Observations:
        wanted = [key for key, entity in self.home.entities.items() if is_wanted(entity)]
        return load_observations(self._readers, wanted, self.progress, self.history_span)
