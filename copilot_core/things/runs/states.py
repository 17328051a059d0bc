"""Finds runs in the states that an appliance, a vibration sensor or a relay reports."""

from collections.abc import Container, Sequence

import numpy as np

from copilot_core.arrays import as_rows, overlaps
from copilot_core.things.runs.finding import BRIDGED_SECONDS, UNNOTICED_SECONDS, last_cut
from copilot_core.things.runs.model import RunPriors, ThingRun
from copilot_core.things.runs.power import gap_seconds, joined_rows
from copilot_core.times import MINUTE_SECONDS, SECOND, Micros, Span, common, from_seconds, without

# A machine may report that it is off for a moment between two steps of its programme.
_FLICKER_SECONDS = 20
# A drum does not shake the sensor in every step of a programme.
_LEAST_STILL_SECONDS = 10 * MINUTE_SECONDS


class StateRunFinder:
    """`busy` is the time in which it was on or paused, and `changes` are those that were seen to happen."""

    def __init__(
        self,
        on: Sequence[Span],
        busy: Sequence[Span],
        known: Sequence[Span],
        changes: Container[Micros],
        period: Span,
        priors: RunPriors,
        *,
        is_vibration: bool,
    ) -> None:
        self._on, self._busy, self._known, self._period = on, as_rows(busy), known, period
        self._unknown, self._changes = as_rows(without([period], known)), changes
        shortest, pause = priors.shortest_minutes * MINUTE_SECONDS, priors.pause_minutes * MINUTE_SECONDS
        self._pause = max(pause, _LEAST_STILL_SECONDS) if is_vibration else min(pause, _FLICKER_SECONDS)
        self._shortest = shortest if is_vibration else min(shortest, MINUTE_SECONDS)

    def runs(self) -> list[ThingRun]:
        # The end of the period is a last, empty span. What is joined to that still goes on.
        now, look = self._period[1], from_seconds(UNNOTICED_SECONDS + 1)
        spans = np.concatenate((self._busy, as_rows([(now, now)])))
        lost = overlaps(self._unknown, spans[:-1, 1], spans[1:, 0]) / int(SECOND)
        runs = []
        for first, end in joined_rows(
            spans, (gap_seconds(spans) - lost > self._pause) | (lost > BRIDGED_SECONDS)
        ).tolist():
            # A delayed start is paused before it has begun.
            if not (on := common(self._on, [(first, end)])):
                continue
            start, goes_on = on[0][0], end == now
            lasted = (min(end, self._busy[-1, 1]) - start) / SECOND
            if lasted >= self._shortest or (goes_on and self._pause <= _FLICKER_SECONDS):
                is_start_seen = start in self._changes
                is_end_seen = (
                    goes_on or end in self._changes or bool(common(self._known, [(end, end + look)]))
                )
                runs.append(ThingRun(start, None if goes_on else end, None, is_start_seen, is_end_seen))
        return runs

    @property
    def is_resting(self) -> bool:
        now = self._period[1]
        return bool(self._known) and self._known[-1][1] == now and int(now) not in self._busy[-1:, 1]

    def settled(self) -> Micros | None:
        return last_cut(self._busy, self._period, self._pause, self._unknown)
