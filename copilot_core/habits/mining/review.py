"""Settles the habits of one action: which fits are kept, and what becomes of the known ones."""

import math
from collections.abc import Sequence
from dataclasses import replace

from copilot_core.habits.mining.candidate import Candidate, assess
from copilot_core.habits.mining.evidence import with_evidence
from copilot_core.habits.mining.fading import has_stopped
from copilot_core.habits.mining.identity import distance
from copilot_core.habits.mining.likelihood import evidence_needed
from copilot_core.habits.mining.mirrors import Mirrors
from copilot_core.habits.mining.retelling import is_mistold
from copilot_core.habits.mining.selection import adds_to, without_outdone
from copilot_core.habits.mining.weekdays import only_weekdays
from copilot_core.habits.mining.wiring import is_wiring
from copilot_core.habits.model import Habit, StateTrigger, WeekdayCondition
from copilot_core.habits.replay import Replayer
from copilot_core.times import DAY_SECONDS

# It takes less to keep a habit than to find it, or one near the limit would come and go nightly.
_KEEPING_CONFIDENCE = 0.5
_KEEPING_DAYS = 3
_KNOWN_MERIT_FACTOR = 1.25
_FEWEST_DAYS_TO_FADE = 7
# A link is judged by the best of its nested windows.
_TRIES_PER_HABIT = 3


class Review:
    def __init__(self, replayer: Replayer, mirrors: Mirrors, hypotheses: int) -> None:
        self._replayer, self._mirrors = replayer, mirrors
        self._needed = evidence_needed(hypotheses * _TRIES_PER_HABIT)

    def settle(
        self, fits: Sequence[Candidate], known: Sequence[Habit]
    ) -> tuple[list[Habit], list[Candidate]]:
        """All habits of the action, new ones without an id yet, and the candidates of those that hold."""
        known = self._without_twins(known)
        retested = {habit.id: self._retest(habit) for habit in known}
        holding = [candidate for candidate in retested.values() if self._still_holds(candidate)]
        kept = [candidate for candidate in holding if candidate.habit.imported is not None]
        confirmed = list(kept)

        def twins(one: Candidate, others: Sequence[Candidate]) -> bool:
            return any(self._distance(one.habit, other.habit) < math.inf for other in others)

        def rank(candidate: Candidate) -> float:
            factor = _KNOWN_MERIT_FACTOR if twins(candidate, holding) else 1.0
            return -candidate.merit * factor

        ours = [candidate for candidate in holding if candidate.habit.imported is None]
        # A fit replaces only the nearest known habit, since two routines can lie side by side.
        refitted = {self._nearest_id(fit.habit, ours) for fit in fits}
        not_refitted = [candidate for candidate in ours if candidate.habit.id not in refitted]
        for candidate in sorted(without_outdone(self._replayer, [*fits, *not_refitted]), key=rank):
            repeats = any(self._repeats(candidate.habit, other.habit) for other in kept)
            if not repeats and not twins(candidate, confirmed) and adds_to(self._replayer, candidate, kept):
                kept.append(candidate)

        kept = self._with_known_ids(kept, known)
        habits = [with_evidence(self._replayer, self._on_its_days(each), "active") for each in kept]
        found = {habit.id for habit in habits}
        lost = [c for habit_id, c in retested.items() if habit_id not in found]
        # What an automation does was never a habit of the household, and so does not fade.
        lost = [
            c
            for c in lost
            if c.habit.imported is not None or c.habit.evidence.hits_by_hand or not self._retells(c)
        ]
        return habits + list(map(self._demoted, lost)), kept

    def _retells(self, candidate: Candidate) -> bool:
        return candidate.habit.status == "automated" and is_mistold(
            self._replayer, candidate.habit, candidate.chances
        )

    def _on_its_days(self, candidate: Candidate) -> Candidate:
        """A routine that has had no chance on the other days would be told as a daily one."""
        habit, clock = candidate.habit, self._replayer.clock
        has_days = any(isinstance(each, WeekdayCondition) for each in habit.conditions)
        if habit.is_link or has_days or habit.imported is not None:
            return candidate
        if not (days := only_weekdays(clock.weekday(candidate.chances.at[candidate.chances.hit]).tolist())):
            return candidate
        return replace(
            candidate, habit=replace(habit, conditions=(WeekdayCondition(days), *habit.conditions))
        )

    def _distance(self, one: Habit, other: Habit) -> float:
        return distance(self._replayer, self._mirrors, one, other)

    def _nearest_id(self, habit: Habit, among: Sequence[Candidate]) -> str | None:
        pairs = [(self._distance(habit, other.habit), other.habit.id) for other in among]
        return min((pair for pair in pairs if pair[0] < math.inf), default=(math.inf, None))[1]

    def _without_twins(self, known: Sequence[Habit]) -> list[Habit]:
        """A rule imported after we found it takes over our id, which suggestions and dismissals hang on."""
        ours = [habit for habit in known if habit.imported is None]
        theirs = []
        for rule in (habit for habit in known if habit.imported is not None):
            twin = next((habit for habit in ours if self._repeats(rule, habit)), None)
            ours = [habit for habit in ours if habit is not twin]
            theirs.append(replace(rule, id=twin.id) if twin else rule)
        return theirs + ours

    def _repeats(self, one: Habit, other: Habit) -> bool:
        """Whether they are two fits of one link, or routines whose windows overlap."""
        reach = math.inf if one.is_link else one.within_seconds + other.within_seconds
        return self._distance(one, other) < reach

    def _retest(self, habit: Habit) -> Candidate:
        replayer = self._replayer
        if habit.imported is None and habit.status != "faded" and habit.evidence.since:
            replayer = replayer.between(habit.evidence.since, math.inf)
        return assess(replayer, habit)

    def _still_holds(self, candidate: Candidate) -> bool:
        habit = candidate.habit
        # A faded habit has to be found anew.
        if habit.status == "faded" and habit.imported is None:
            return False
        if isinstance(habit.trigger, StateTrigger):
            ends = {habit.trigger.entity_id, habit.action.entity_id}
            if len(set(map(self._mirrors.representative, ends))) < len(ends):
                return False
        return (
            candidate.chances.confidence >= _KEEPING_CONFIDENCE
            and candidate.stands_out(self._needed, _KEEPING_DAYS)
            and not is_wiring(self._replayer, habit, candidate.chances)
            and not has_stopped(self._replayer, candidate.chances)
            and not is_mistold(self._replayer, habit, candidate.chances)
        )

    def _with_known_ids(self, kept: list[Candidate], known: Sequence[Habit]) -> list[Candidate]:
        kept, taken = list(kept), {candidate.habit.id for candidate in kept}
        pairs = sorted(
            (old.imported is None, self._distance(old, new.habit), old.status == "faded", i, j)
            for i, old in enumerate(known)
            for j, new in enumerate(kept)
        )
        for _, apart, _, i, j in pairs:
            old, new = known[i], kept[j]
            if apart < math.inf and old.id not in taken and not new.habit.id:
                taken.add(old.id)
                kept[j] = replace(new, habit=replace(new.habit, id=old.id, imported=old.imported))
        return kept

    def _demoted(self, candidate: Candidate) -> Habit:
        habit = candidate.habit
        if habit.imported is not None:
            return with_evidence(self._replayer, candidate, "unconfirmed")
        if self._replayer.attended.seconds < _FEWEST_DAYS_TO_FADE * DAY_SECONDS:
            return habit
        faded = with_evidence(self._replayer, candidate, "faded")
        if candidate.chances.hits:
            return faded
        # The period no longer reaches back to when it held, so keep what we knew of that.
        first, last = habit.evidence.first_seen, habit.evidence.last_seen
        return replace(faded, evidence=replace(faded.evidence, first_seen=first, last_seen=last))
