"""Works out what has to change in a thing's stored runs. The job stores that, and a reader only uses it."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from copilot_core.things.runs.finding import RunFinder
from copilot_core.things.runs.model import PowerProfile, RunProgress, RunUpdate, ThingRun
from copilot_core.things.runs.power import PowerTrace
from copilot_core.things.runs.profiling import learn_profile
from copilot_core.things.runs.series import RunSeries
from copilot_core.things.runs.states import StateRunFinder
from copilot_core.times import DAY, EPOCH, HOUR, MINUTE, SECOND, Micros, Span

# With fewer runs seen, each new one may change what is known of the appliance.
_FEW_RUNS = 5
_RELEARN_YOUNG, _RELEARN = 10 * MINUTE, 7 * DAY
_LEARNING_DAYS, _LEARNING_STEP = (7, 28, 112, 448), 5 * SECOND
_ENOUGH_RUNS, _ENOUGH_READINGS = 20, 100_000
# What nobody waits for is stored that often.
_ROUTINE = HOUR


class RunFollower:
    """`end_before` gives the end of the last stored run that starts before a moment."""

    def __init__(
        self, series: RunSeries, progress: RunProgress | None, end_before: Callable[[Micros], Micros]
    ) -> None:
        self._series, self._end_before, self._until = series, end_before, series.heard_until
        wanted = (series.basis, tuple(series.refs), tuple(series.energy_refs))
        is_valid = progress and (progress.basis, progress.refs, progress.energy_refs) == wanted
        self._is_new = not is_valid
        self._known = progress if progress and is_valid else RunProgress(*wanted, EPOCH, EPOCH)

    def is_due(self) -> bool:
        """Whether a run may have ended, or it is time anyway. It is asked often, and so reads little."""
        known, series = self._known, self._series
        if self._is_new or known.revised_from is not None or abs(self._until - known.until) >= _ROUTINE:
            return True
        if not series.priors.is_announced or self._until == known.until:
            return False
        if not (profile := known.profile):
            return True
        threshold = profile.threshold / profile.scale
        if not known.open_since:
            return series.extremes((known.until, self._until))[1] > threshold
        return series.extremes((known.until, self._until))[0] <= threshold

    def updates(self) -> Iterator[RunUpdate]:
        """In steps, each of which can be stored by itself. None if it has no history."""
        series, known = self._series, self._known
        if series.reach > self._until:
            return
        redo = EPOCH if self._is_new else known.revised_from
        if series.is_power and self._must_learn():
            profile, since = self._learned()
            if known.profile and _is_young(known.profile):
                redo = since if redo is None else min(redo, since)
            elif known.profile and _is_young(profile) and not profile.is_constant and redo is None:
                # It has not been used for long.
                profile = known.profile
            known = replace(known, profile=profile, learned_at=self._until)
        start = known.settled
        if start > self._until:
            # The clock has been set back, or the question is about an earlier moment.
            redo = self._until if redo is None else min(redo, self._until)
        if redo is not None:
            start = max(self._cut_before(min(redo, start), known.profile), series.reach)
        # What was found in readings that have been thinned since then stays.
        start = min(max(start, self._end_before(max(start, series.reach))), self._until)
        yield from self._steps(replace(known, settled=start, revised_from=None))

    def recent(self, progress: RunProgress, now: Micros) -> list[ThingRun]:
        """The runs after what is settled, as they are at a later moment."""
        return self._series.with_energy(self._finder((progress.settled, now), progress.profile).runs(), now)

    def _steps(self, progress: RunProgress) -> Iterator[RunUpdate]:
        series, profile = self._series, progress.profile
        trace: PowerTrace | None = None
        for part in series.parts((progress.settled, self._until)):
            since, finder = progress.settled, None
            if profile:
                trace = trace.then(series.power(part)) if trace else series.power(part)
                finder = RunFinder(trace, profile, series.priors)
            found = finder or series.states((since, part[1]))
            runs, settled = found.runs(), max(found.settled() or since, since)
            open_since = runs[-1].start if runs and runs[-1].end is None else None
            progress = replace(progress, settled=settled, until=part[1], open_since=open_since)
            if settled > since or part[1] == self._until:
                runs, searched = series.with_energy(runs, self._until), series.heard((since, part[1]))
                yield RunUpdate(since, runs, progress, found.is_resting, searched)
            if trace and profile and len((trace := trace.since(settled)).watts) > _ENOUGH_READINGS:
                trace = trace.coarser(profile.threshold / profile.scale)

    def _finder(self, period: Span, profile: PowerProfile | None) -> RunFinder | StateRunFinder:
        series = self._series
        return RunFinder(series.power(period), profile, series.priors) if profile else series.states(period)

    def _cut_before(self, moment: Micros, profile: PowerProfile | None) -> Micros:
        """A moment from which runs can be found afresh."""
        for days in (1, 7, 28):
            if (start := moment - days * DAY) <= self._series.reach:
                break
            if cut := self._finder((start, moment), profile).settled():
                return cut
        return EPOCH

    def _must_learn(self) -> bool:
        known, since = self._known, self._until - self._known.learned_at
        if not (profile := known.profile) or since >= _RELEARN:
            return True
        if not _is_young(profile):
            return False
        if known.revised_from is not None:
            return True
        if since < _RELEARN_YOUNG:
            return False
        # Until its last run is settled, or for a constant load when it stops.
        lowest, highest = self._series.extremes((min(known.settled, known.learned_at), self._until))
        threshold = profile.threshold / profile.scale
        return lowest <= threshold if profile.is_constant else highest > threshold

    def _learned(self) -> tuple[PowerProfile, Micros]:
        """With the start of the time that it was learned from."""
        series = self._series
        end = min(self._until, series.last_heard)
        for days in _LEARNING_DAYS:
            start = min(max(end - days * DAY, series.reach), end)
            trace = series.power((start, end), _LEARNING_STEP)
            profile = learn_profile(trace, series.priors, series.unit)
            is_enough = len(profile.lengths) >= _ENOUGH_RUNS or len(trace.watts) > _ENOUGH_READINGS
            if is_enough or start == series.reach:
                break
        return profile, start


def _is_young(profile: PowerProfile) -> bool:
    return len(profile.lengths) < _FEW_RUNS
