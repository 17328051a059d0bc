"""What an appliance's meters counted for a run, where they can tell."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from copilot_core.arrays import Floats, Ints, lies_in
from copilot_core.history.reader import HistoryReader
from copilot_core.things.runs.finding import METER_LAG_SECONDS, UNNOTICED_SECONDS
from copilot_core.things.runs.model import ThingRun
from copilot_core.things.runs.power import PowerTrace
from copilot_core.times import FOREVER, Micros, Span, from_seconds
from copilot_core.units import conversion

# A meter is fine enough if its steps at a run's two ends are no more than this share of the run.
_FINE_SHARE, _TOLERABLE_SHARE = 0.1, 0.5
# One that stopped early is stuck, if it has counted less than this share of what the power gives.
_STUCK_SHARE = 0.8
_MOMENT, _LAG = from_seconds(UNNOTICED_SECONDS), from_seconds(METER_LAG_SECONDS)


class MeterCounts:
    def __init__(self, history: HistoryReader, meters: Sequence[str], period: Span) -> None:
        times, steps, self._lost = [], [], list[Ints]()
        for meter in meters:
            factor = conversion(history.home.entities[meter].unit, "kWh")[0]
            for part in pairwise([period[0], *history.reading_borders(meter, period), period[1]]):
                levels = history.levels(meter, part)
                if len(lost := PowerTrace.of(levels, part).unknown):
                    self._lost.append(lost)
                levels = levels.within(*part)
                times.append(levels.at[levels.used > 0])
                steps.append(levels.used[levels.used > 0] * factor)
        order = np.concatenate(times).argsort(kind="stable")
        self._times: Ints = np.concatenate(times)[order]
        self._steps: Floats = np.concatenate(steps)[order]
        self._since = max((history.recorded(meter) or (FOREVER,))[0] for meter in meters)

    def applied_to(self, run: ThingRun, limit: Micros) -> ThingRun:
        """Periods go by the meter, so a run does where it can. `limit` is the next run's start, or now."""
        end, drawn = run.end or limit, run.energy_kwh
        first, stop = self._times.searchsorted([int(run.start), int(min(end + _MOMENT, limit))], "right")
        after = int(self._times.searchsorted(int(end)))
        if after < len(self._times) and self._times[after] <= min(end + _LAG, limit):
            stop = max(stop, after + 1)
        own = self._steps[first:stop]
        if not len(own) or self._since > run.start + _MOMENT:
            return run
        kwh, last = float(own.sum()), Micros(int(self._times[stop - 1]))
        is_lost = last < end and any(lies_in(lost, np.array([int(end) - 1]))[0] for lost in self._lost)
        is_stuck = last < end - _LAG and kwh < _STUCK_SHARE * (drawn or 0)
        share = _TOLERABLE_SHARE if drawn is None else _FINE_SHARE
        is_fine = len(own) > 2 and max(own[0], own[-1]) <= share * kwh
        agrees = drawn is not None and abs(kwh - drawn) <= _FINE_SHARE * drawn
        is_usable = (is_fine or agrees) and not (is_lost or is_stuck)
        return run._replace(energy_kwh=round(kwh, 6)) if is_usable else run
