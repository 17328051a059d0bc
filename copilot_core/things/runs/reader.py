"""A thing's runs, as one asker may see them. They are the same whether or not they have been stored yet."""

from functools import cached_property, partial

from copilot_core.history.reader import HistoryReader
from copilot_core.history.timeline import Mark, Timeline
from copilot_core.home.reader import Reader
from copilot_core.things.model import Source, Thing
from copilot_core.things.reader import ThingReader
from copilot_core.things.runs.following import RunFollower
from copilot_core.things.runs.model import PowerProfile, RunProgress, ThingRun
from copilot_core.things.runs.series import RunSeries, followed_parts, is_followed
from copilot_core.things.runs.store import RunStore
from copilot_core.times import EPOCH, FOREVER, Micros, Span, common, merged


class RunReader(Reader):
    def runs(self, thing: Thing, period: Span) -> list[ThingRun]:
        """Those that lie at least partly in the period, each whole. For a fridge or a TV, its times on."""
        if not is_followed(thing):
            return []
        since, fresh, _ = self._unstored(thing)
        stored = self._stored(thing, (period[0], min(period[1], since)))
        return [
            run._replace(end=None, energy_kwh=None) if run.end and run.end > self.now + 1 else run
            for run in (*stored, *fresh)
            if run.start < min(period[1], self.now) and (run.end is None or run.end > period[0])
        ]

    def profile(self, thing: Thing) -> PowerProfile | None:
        """What has been learned of its power, if its runs are found in that."""
        progress = self._unstored(thing)[2] if is_followed(thing) else None
        return progress.profile if progress else None

    def timeline(self, thing: Thing, period: Span) -> Timeline:
        """`on` during its runs and `off` between them. An edge that was not seen is no change."""
        runs, profile = self.runs(thing, period), self.profile(thing)
        series, until = RunSeries(self._history, thing), (period[0], min(period[1], self.now + 1))
        is_constant = bool(profile and profile.is_constant)
        known = series.known(until) if is_constant else self._searched(thing, series, until)
        marks = [Mark(EPOCH, "on" if is_constant else "off", initial=True)]
        for run in runs:
            marks.append(Mark(run.start, "on", initial=not run.is_start_seen))
            if run.end is not None and run.end < period[1]:
                marks.append(Mark(run.end, "off", initial=not run.is_end_seen))
        # A drop-out within a run is a part of it. One at its end is not.
        during = [(run.start, run.end or run.start) for run in runs]
        if runs and runs[-1].end is None and known:
            during.append((runs[-1].start, max(runs[-1].start, known[-1][1])))
        return Timeline(marks, period, common(merged([*known, *during]), [until]))

    def power_timeline(self, thing: Thing, source: Source, period: Span) -> Timeline:
        """Of a power that tells an aspect. For a whole system, it is that of the machine behind it."""
        owner = ThingReader(self._stores, self._visible, self.now).things.of_entity(source.entity_id) or thing
        for part in (*followed_parts(thing), *followed_parts(owner)):
            if any(each.entity_id == source.entity_id for each in part.sources("running")):
                return self.timeline(part, period)
        alone = Thing(source.entity_id, "plug", thing.ground, {"running": (source,)})
        return self.timeline(alone, period)

    def follower(self, thing: Thing) -> RunFollower:
        progress = self._stores[RunStore].progress(thing.thing_id)
        return RunFollower(RunSeries(self._history, thing), progress, partial(self._end_before, thing))

    @cached_property
    def _history(self) -> HistoryReader:
        return HistoryReader(self._stores, self._visible, self.now)

    @cached_property
    def _found(self) -> dict[str, tuple[Micros, list[ThingRun], RunProgress | None]]:
        return {}

    def _unstored(self, thing: Thing) -> tuple[Micros, list[ThingRun], RunProgress | None]:
        """From when the stored runs do not count, the runs since then, and where that leaves the thing."""
        if thing.thing_id not in self._found:
            follower, since, progress = self.follower(thing), FOREVER, None
            runs: list[ThingRun] = []
            for update in follower.updates():
                since, progress = min(since, update.since), update.progress
                runs += [run for run in update.runs if run.start < progress.settled]
            if progress:
                runs += follower.recent(progress, self.now + 1)
            self._found[thing.thing_id] = since, runs, progress
        return self._found[thing.thing_id]

    def _searched(self, thing: Thing, series: RunSeries, period: Span) -> list[Span]:
        """The known time. Readings that were thinned before anybody looked for runs say nothing of those."""
        stored = self._stores[RunStore].searched(thing.thing_id, (period[0], min(period[1], series.reach)))
        earlier = [span for span, refs in stored if all(map(self._visible.sees_ref, refs))]
        spans = common(merged([*earlier, (series.reach, FOREVER)]), [period])
        return common(spans, series.known((spans[0][0], period[1]))) if spans else []

    def _stored(self, thing: Thing, period: Span) -> list[ThingRun]:
        sees = self._visible.sees_ref
        return [
            run if all(map(sees, energy_refs)) else run._replace(energy_kwh=None)
            for run, refs, energy_refs in self._stores[RunStore].runs(thing.thing_id, period)
            if all(map(sees, refs))
        ]

    def _end_before(self, thing: Thing, moment: Micros) -> Micros:
        return max((run.end or EPOCH for run in self._stored(thing, (moment - 1, moment))), default=EPOCH)
