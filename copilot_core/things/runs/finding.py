"""Finds the runs in a power trace, by what has been learned of the appliance.

Time above the threshold is work. Work with only short rests between is a piece. Pieces that are no whole
programme by themselves are joined to their nearest neighbour, and what is then still too little is a blip.
Nothing depends on what lies beyond a rest of `reach`, so a trace can be cut there and followed in parts.
"""

from dataclasses import dataclass
from statistics import median

import numpy as np

from copilot_core.arrays import Ints, overlaps
from copilot_core.things.runs.model import PowerProfile, RunPriors, ThingRun
from copilot_core.things.runs.power import PowerTrace, gap_seconds, joined_rows
from copilot_core.times import MINUTE_SECONDS, SECOND, Micros, Span, from_seconds

_SECOND = int(SECOND)
# Work on both sides of a drop-out that is no longer is one run.
BRIDGED_SECONDS = 30 * MINUTE_SECONDS
# A start or an end within a drop-out that is no longer counts as seen.
UNNOTICED_SECONDS = 2 * MINUTE_SECONDS
# Many a meter reports only every five minutes, and so tells the last of a run that much later.
METER_LAG_SECONDS = 6 * MINUTE_SECONDS
# A turn against creases is at most so long, and is judged by the time up to its end.
_TURN_SECONDS, _TURN_WINDOW_SECONDS = 90, 170
_LEAST_PART_SECONDS = 120
_LEAST_PUMPING_SECONDS = 10
_LONGEST_LEAD_SECONDS = 15 * MINUTE_SECONDS
# With less of a run known, its energy is not.
_LEAST_KNOWN_SHARE = 0.9


@dataclass
class RunPiece:
    start: int
    end: int
    kwh: float
    # For how long turns against creases went on after its end.
    turning_seconds: float = 0

    @property
    def seconds(self) -> float:
        return (self.end - self.start) / _SECOND


def last_cut(active: Ints, period: Span, reach_seconds: float, unknown: Ints) -> Micros | None:
    """Just before the end of the last rest that nothing reaches across."""
    margin = from_seconds(UNNOTICED_SECONDS + 1)
    starts, ends = np.append(int(period[0]), active[:, 1]), np.append(active[:, 0], int(period[1]))
    lost = np.minimum(overlaps(unknown, starts, ends), BRIDGED_SECONDS * _SECOND)
    least = max(from_seconds(reach_seconds) + 2 * margin, from_seconds(METER_LAG_SECONDS))
    is_long = ends - starts - lost > int(least)
    return Micros(int(ends[is_long][-1])) - margin if is_long.any() else None


class RunFinder:
    def __init__(self, trace: PowerTrace, profile: PowerProfile, priors: RunPriors) -> None:
        self._trace, self._profile, self._priors = trace.scaled(profile.scale), profile, priors
        self._soak = priors.soak_minutes * MINUTE_SECONDS
        self._drying = priors.drying_minutes * MINUTE_SECONDS
        self._now = int(trace.end)
        self._active = self._trace.spans((self._trace.watts > profile.threshold) & (not profile.is_constant))
        self.work = self._without_turns(self._active)

    def runs(self) -> list[ThingRun]:
        found = self._joined(self._pieces())
        runs = [self._run(piece) for piece in found if self._is_enough(piece)]
        if found and self._has_just_begun(found[-1]):
            runs.append(self._run(found[-1])._replace(end=None, is_end_seen=True))
        elif runs and self._goes_on(next(piece for piece in reversed(found) if self._is_enough(piece))):
            runs[-1] = runs[-1]._replace(end=None, is_end_seen=True)
        return runs

    @property
    def is_resting(self) -> bool:
        return bool((self._trace.watts[-1:] <= self._profile.threshold).any())

    def settled(self) -> Micros | None:
        """The latest moment from which the trace can be followed afresh, with the same runs."""
        reach = max(2 * self._profile.pause, self._soak, self._drying)
        return last_cut(self._active, self._trace.period, reach, self._trace.unknown)

    def loads(self) -> list[RunPiece]:
        return list(filter(self._is_enough, self._joined(self._pieces())))

    def _pieces(self) -> list[RunPiece]:
        active, work = self._active, self.work
        gaps = gap_seconds(active)
        unknown = overlaps(self._trace.unknown, active[:-1, 1], active[1:, 0]) / _SECOND
        chains = joined_rows(active, (gaps - unknown > self._profile.pause) | (unknown > BRIDGED_SECONDS))
        firsts, lasts = work[:, 0].searchsorted(chains[:, 0]), work[:, 1].searchsorted(chains[:, 1], "right")
        pieces = []
        loosening = 0 if self._profile.keeps_turning else self._priors.loosening_minutes * MINUTE_SECONDS
        for (chain_start, chain_end), first, last in zip(chains.tolist(), firsts, lasts, strict=True):
            if first < last:
                # A door's lock or a valve may come just before the work. Turns that went on for long do not.
                start, end = int(work[first, 0]), int(work[last - 1, 1])
                start = chain_start if start - chain_start <= _LONGEST_LEAD_SECONDS * _SECOND else start
                is_programme = end - start >= _LEAST_PART_SECONDS * _SECOND
                end = chain_end if is_programme and chain_end - end <= loosening * _SECOND else end
                pieces.append(RunPiece(start, end, self._trace.kwh(start, end), (chain_end - end) / _SECOND))
        return pieces

    def _joined(self, pieces: list[RunPiece]) -> list[RunPiece]:
        """Across soaking and drying."""
        if not self._soak:
            return pieces
        parts = list(filter(self._is_part, pieces))
        gaps = sorted((parts[i + 1].start - parts[i].end, i) for i in range(len(parts) - 1))
        # Each stretch of joined parts is kept at both of its ends.
        first_of, last_of = list(range(len(parts))), list(range(len(parts)))
        for gap, i in gaps:
            if gap > self._soak * _SECOND:
                break
            first, last = first_of[i], last_of[i + 1]
            if not self._are_two(before := parts[first], after := parts[i + 1]):
                parts[first] = RunPiece(
                    before.start, after.end, before.kwh + after.kwh, after.turning_seconds
                )
                first_of[last], last_of[first] = first, last
        found, i = [], 0
        while i < len(parts):
            found.append(parts[i])
            i = last_of[i] + 1
        return self._with_last_pumping(found, pieces) if self._drying else found

    def _is_enough(self, piece: RunPiece) -> bool:
        priors = self._priors
        return (
            piece.seconds >= priors.shortest_minutes * MINUTE_SECONDS
            and piece.kwh >= priors.least_kwh
            and self._peak(piece) >= priors.least_work_watts
        )

    def _without_turns(self, active: Ints) -> Ints:
        if not self._priors.turning_share:
            return active
        starts, ends, window = *active.T, _TURN_WINDOW_SECONDS * _SECOND
        is_dense = overlaps(active, ends - window, ends) >= self._priors.turning_share * window
        return active.compress(is_dense | (ends - starts > _TURN_SECONDS * _SECOND), axis=0)

    def _is_part(self, piece: RunPiece) -> bool:
        # Where readings are far apart, a blip that was caught seems to last until the next one.
        return piece.seconds >= _LEAST_PART_SECONDS and (
            piece.seconds > 1.5 * self._profile.interval or self._peak(piece) >= self._priors.least_work_watts
        )

    def _is_whole(self, piece: RunPiece) -> bool:
        profile = self._profile
        return piece.seconds >= profile.whole_seconds and piece.kwh >= profile.whole_kwh

    def _are_two(self, before: RunPiece, after: RunPiece) -> bool:
        return (self._is_whole(before) and self._is_whole(after)) or (
            self._is_enough(before) and self._was_switched_off(before, after.start)
        )

    def _was_switched_off(self, piece: RunPiece, until: int) -> bool:
        """Whether it fell to its floor after the piece, though it stays above that in its pauses."""
        within, _ = self._trace.between(piece.start, piece.end)
        dips, floor = within[within <= self._profile.threshold], self._profile.floor
        watts, seconds = self._trace.between(piece.end, until)
        is_off, least = watts <= floor + 0.3, max(MINUTE_SECONDS, 2.5 * self._profile.interval)
        return bool(len(dips) and dips.min() >= floor + 2.5 and seconds[is_off].sum() >= least)

    def _with_last_pumping(self, found: list[RunPiece], pieces: list[RunPiece]) -> list[RunPiece]:
        runs = [piece for piece in found if self._is_enough(piece)]
        starts = np.array([piece.start for piece in pieces])
        for place, run in enumerate(runs):
            limit = min(
                [run.end + int(self._drying * _SECOND), *(n.start for n in runs[place + 1 : place + 2])]
            )
            for piece in pieces[slice(*starts.searchsorted([run.end, limit]))]:
                is_pumping = _LEAST_PUMPING_SECONDS <= piece.seconds <= 5 * MINUTE_SECONDS + 1
                if is_pumping and self._peak(piece) >= 1.5 * self._profile.threshold:
                    if not self._was_switched_off(run, piece.start):
                        run.end = piece.end
                    break
        return [*runs, *(piece for piece in found[-1:] if not runs or piece.start >= runs[-1].end)]

    def _peak(self, piece: RunPiece) -> float:
        return float(np.nanmax(self._trace.between(piece.start, piece.end)[0]))

    def _has_just_begun(self, piece: RunPiece) -> bool:
        """Whether it is at work, though not yet for long enough to be sure of a run."""
        least = min(self._priors.shortest_minutes, 1) * MINUTE_SECONDS
        return (
            not self._is_enough(piece)
            and piece.seconds >= least
            and (self._now - piece.end) / _SECOND <= self._profile.pause
            and self._peak(piece) >= min(self._priors.least_work_watts, 2 * self._profile.threshold)
        )

    def _goes_on(self, piece: RunPiece) -> bool:
        unknown = self._trace.unknown_seconds(piece.end, self._now)
        rested = (self._now - piece.end) / _SECOND - unknown
        return unknown <= BRIDGED_SECONDS and rested <= self._patience(piece)

    def _patience(self, piece: RunPiece) -> float:
        """How long a rest must last to be the end, by what followed at this point of earlier runs."""
        profile, so_far = self._profile, piece.seconds
        if not self._soak or self._was_switched_off(piece, self._now):
            return profile.pause
        near = 0.15 * so_far + 3 * MINUTE_SECONDS
        ends = sum(abs(length - so_far) <= near for length in profile.lengths)
        pauses = [length for at, length in profile.pauses if abs(at - so_far) <= near]
        if pauses and 4 * len(pauses) >= ends:
            return max(profile.pause, min(1.2 * max(pauses), max(self._soak, self._drying)))
        if ends:
            return profile.pause
        usual = median(profile.lengths or [self._priors.programme_minutes * MINUTE_SECONDS])
        may_be_drying = self._drying and not profile.lengths
        return self._soak if so_far < usual or may_be_drying else 2 * profile.pause

    def _run(self, piece: RunPiece) -> ThingRun:
        trace, look = self._trace, (UNNOTICED_SECONDS + 1) * _SECOND
        is_known = trace.unknown_seconds(piece.start, piece.end) <= (1 - _LEAST_KNOWN_SHARE) * piece.seconds
        return ThingRun(
            Micros(piece.start),
            Micros(piece.end),
            round(trace.kwh(piece.start, piece.end), 6) if is_known else None,
            is_start_seen=self._is_seen_resting(piece.start - look, piece.start),
            is_end_seen=self._is_seen_resting(piece.end, piece.end + look),
        )

    def _is_seen_resting(self, start: int, end: int) -> bool:
        """A moment's dip beside a drop-out may be one between two turns of the drum."""
        watts, seconds = self._trace.between(start, end)
        is_known = ~np.isnan(watts)
        return bool(
            seconds[is_known].sum() >= MINUTE_SECONDS / 2 or (watts <= self._profile.floor + 2.5).any()
        )
