"""Tests a possible habit against what coincidence would give."""

import math
from dataclasses import dataclass

import numpy as np

from copilot_core.habits.mining.likelihood import attributable, contrast, lower_bound
from copilot_core.habits.mining.rhythm import Baseline, rest_of_day, routine_peak, sequence_baseline
from copilot_core.habits.model import Habit
from copilot_core.habits.replay import Chances, Replayer
from copilot_core.times import DAY_SECONDS

LEAST_CONFIDENCE = 0.6
FEWEST_DAYS = 4
# With enough data, a slight lean that comes from sharing a busy hour is significant too.
LEAST_ATTRIBUTABLE = 0.35
# The hit rate must lead the expected one by this: 99% means little where 97% is expected.
_LEAST_LEAD = 0.2
# One afternoon of playing with a switch is not many pieces of evidence.
_MOST_HITS_A_DAY = 5
_LEAST_STEADY_CONFIDENCE = 0.5
LEAST_PEAK_RATIO = 2.0
# If the device was seldom ready when the window opened, the action only ends what began inside it.
_LEAST_PEAK_SHARE = 0.6
BROAD_SECONDS = 1800
# A few hits in so wide a window say little about the days to come, however unlikely they are.
FEWEST_BROAD_HITS = 7


@dataclass(frozen=True)
class Candidate:
    habit: Habit
    chances: Chances
    # The time from which it was fitted and judged.
    since: float
    expected_rate: float
    # Nats against the household's rhythm, less what choosing the conditions may have won by luck.
    evidence: float
    # How much better the action is foreseen with it than without; ranks rivals for the same action.
    merit: float
    days: int

    def stands_out(self, needed: float, fewest_days: int = FEWEST_DAYS) -> bool:
        surely = float(lower_bound(self.chances.hits, len(self.chances), z=1.0))
        return (
            self.evidence >= needed
            and self.days >= fewest_days
            and float(attributable(surely, self.expected_rate)) >= LEAST_ATTRIBUTABLE
            and surely - self.expected_rate >= _LEAST_LEAD
        )


def assess(
    replayer: Replayer, habit: Habit, search_cost: float = 0.0, baseline: Baseline | None = None
) -> Candidate:
    """Test the habit. A sequence's `baseline` is worked out unless it is given."""
    chances = replayer.chances(habit)
    since = float(next(iter(replayer.attended.starts), replayer.observations.start))
    if not chances.hits:
        return Candidate(habit, chances, since, expected_rate=0.0, evidence=0.0, merit=0.0, days=0)
    # A burst of triggers before one action is one hit.
    hits = chances.where(np.unique(chances.action_at, return_index=True)[1])
    hits = hits.where(hits.hit)
    if habit.is_link:
        baseline = baseline or sequence_baseline(replayer, habit)
        expected, evidence = _test_link(replayer, chances, hits, baseline)
    else:
        expected, evidence = _test_routine(replayer, habit, chances)
    merit = _merit(replayer, habit, chances, len(hits)) - search_cost
    days = len(np.unique(replayer.clock.day(hits.at)))
    return Candidate(habit, chances, since, expected, evidence - search_cost, merit, days)


def _test_link(
    replayer: Replayer, chances: Chances, hits: Chances, baseline: Baseline
) -> tuple[float, float]:
    """The expected rate and the evidence."""
    _, day, daily = np.unique(replayer.clock.day(hits.at), return_inverse=True, return_counts=True)
    weights = np.minimum(1, _MOST_HITS_A_DAY / daily)[day]
    confidence = min(chances.confidence, _confidence_without_bursts(replayer, chances))
    # Quick reactions prove a link better than the long window that it takes to hold the slow ones too.
    bins = baseline.windows[:-1].searchsorted(hits.action_at - hits.at)
    within = np.bincount(bins, weights, len(baseline.windows)).cumsum()
    evidence = contrast(within, within[-1] / confidence, baseline.rates * baseline.moments, baseline.moments)
    return float(baseline.rates[-1]), float(evidence.max()) if confidence >= _LEAST_STEADY_CONFIDENCE else 0.0


def _test_routine(replayer: Replayer, habit: Habit, chances: Chances) -> tuple[float, float]:
    """The expected rate and the evidence: against the flanks, or for a broad one the rest of the day."""
    peak = routine_peak(replayer, habit)
    if habit.within_seconds == BROAD_SECONDS:
        expected, others = rest_of_day(replayer, habit)
        expected = max(expected, peak.household_rate)
        evidence = contrast(chances.hits, len(chances), expected * others, others)
        is_peak = chances.hits >= max(FEWEST_BROAD_HITS, LEAST_PEAK_RATIO * expected * len(chances))
    else:
        expected = max(peak.flank_rate, peak.flank_confidence, peak.household_rate)
        flank_hits = peak.flank_rate * peak.flank_windows
        evidence = contrast(peak.days_with_action, peak.days, flank_hits, peak.flank_windows)
        is_peak = peak.days_with_action >= LEAST_PEAK_RATIO * peak.flank_rate * peak.days
    counts = is_peak and chances.hits >= _LEAST_PEAK_SHARE * peak.days_with_action
    return expected, float(evidence) if counts else 0.0


def _confidence_without_bursts(replayer: Replayer, chances: Chances) -> float:
    """The confidence with no day weighing much more than a usual one."""
    _, day, daily = np.unique(replayer.clock.day(chances.at), return_inverse=True, return_counts=True)
    weights = np.minimum(1, max(_MOST_HITS_A_DAY, 2 * float(np.median(daily))) / daily)
    return float(np.average(chances.hit, weights=weights[day]))


def _merit(replayer: Replayer, habit: Habit, chances: Chances, actions: int) -> float:
    """The gain in log likelihood over actions that come at random."""
    # Windows come in steps, so the delays have a say too: of two triggers in a chain, the nearer wins.
    delay = float(np.abs(chances.action_at - chances.at)[chances.hit].mean())
    seconds = max(habit.within_seconds / 2 + delay, 1) * (1 if habit.is_link else 2)
    every_action = len(replayer.done(habit.action))
    by_luck = seconds * max(every_action, 1) / max(replayer.attended.seconds, DAY_SECONDS)
    misses = len(chances) - chances.hits
    return actions * math.log(chances.confidence / by_luck) + misses * math.log(max(misses, 1) / len(chances))
