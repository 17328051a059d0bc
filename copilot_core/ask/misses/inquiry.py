"""Looks into one automation in the time that was asked about."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from copilot_core.ask.agents.task import Task
from copilot_core.ask.misses.faults import Faults
from copilot_core.ask.misses.near_misses import near_miss
from copilot_core.ask.misses.outcomes import Attempt, Outcomes
from copilot_core.ask.misses.reasons import Rank, Reason
from copilot_core.ask.misses.triggering import CLOCK_KINDS, Occasions
from copilot_core.ask.misses.wording import MissWording
from copilot_core.ask.triggers import Setup, TriggerTeller
from copilot_core.automations.reader import EndingReader
from copilot_core.history.model import SHORTEST_OUTAGE
from copilot_core.times import (
    DAY,
    EPOCH,
    HOUR,
    MINUTE,
    SECOND,
    Micros,
    Span,
    common,
    from_seconds,
    holds,
    length,
    union,
    without,
)

# A replayed run this near is the recorded one. Sunsets are worked out a little differently.
_SAME_RUN = 2 * MINUTE
# What was due this much before the time in question may be what is meant: "evening" is drawn loosely.
_EARLIER, _LATER = 18 * HOUR, 2 * HOUR
_EARLIER_BY_THE_CLOCK = 6 * HOUR
_WITHOUT_A_TIME = 8 * DAY


class TimeInQuestion(NamedTuple):
    window: Span
    # False where no time was said.
    is_dated: bool
    moment: Micros | None = None


class MissInquiry:
    def __init__(
        self, task: Task, automation: str, goals: Mapping[str, tuple[str, ...]], asked: TimeInQuestion
    ) -> None:
        self._task, self._past, self.automation, self._asked = task, task.past, automation, asked
        self._words, self._setup = MissWording(task), task.setups.get(automation)
        self._outcomes = Outcomes(self._words, automation, goals)
        start, end = asked.window
        self.reach = (
            start - (_EARLIER if asked.is_dated else _WITHOUT_A_TIME),
            min(end + _LATER, task.past.now + 1),
        )
        self.occasions = Occasions(task, automation, self.reach)
        self._faults = Faults(self._words, self.occasions, asked.moment)

    @cached_property
    def window(self) -> Span:
        """The one asked about, or if nothing was due in it, that of what was due nearest to it."""
        (start, end), occasions = self._asked.window, self.occasions
        if occasions.any_in((start, end)) or (self._asked.is_dated and self._faults_in((start, end))):
            return start, end
        if not self._asked.is_dated:
            last = max([*occasions.due, *occasions.runs], default=self.reach[0])
            has_run = any(abs(last - at) < _SAME_RUN for at in occasions.runs)
            return (last + _SAME_RUN if has_run and not occasions.are_by_the_clock else last - _SAME_RUN), end
        earliest = start - (_EARLIER if self._asked.moment else _EARLIER_BY_THE_CLOCK)
        # A time that people set is told as it was set.
        by_clock = (
            each
            for each in self.occasions.triggers
            if each.cue.kind in CLOCK_KINDS and not each.cue.entity_id
        )
        near = [at for each in by_clock for at in each.due if at >= earliest]
        # The room had been empty, or the air damp, since before.
        near += [
            stay.start + each.wait
            for each in self.occasions.triggers
            for stay in each.stays
            if stay.start + each.wait in each.due and stay.start < start < stay.end
        ]
        if not near:
            return start, end
        at = min(near, key=lambda each: min(abs(each - start), abs(each - end)))
        return min(at - _SAME_RUN, start) if at < start else start, max(at + _SAME_RUN, end)

    @property
    def needs_replay(self) -> bool:
        """Whether something may have been triggered while nobody noted how it ended."""
        unwatched = without(common([self.window], self._past.listening(self.automation)), self._watched)
        unwatched = without(unwatched, union([(EPOCH, self.occasions.since), *self._faults.off], EPOCH))
        may_have = not self.occasions.are_known or any(
            holds(unwatched, at) for at in (*self.occasions.due, *self.occasions.runs)
        )
        return bool(self._setup and length(unwatched) > SECOND and may_have)

    def reasons(self) -> list[Reason]:
        """The most telling first."""
        if self.window[1] <= self.occasions.since:
            text = self._words.during("no_history", self.window, automation=self._words.name(self.automation))
            return [Reason("unknown", Rank.UNKNOWN, text)]
        attempts = [each for each in self._attempts if self._concerns(each)]
        reasons = [
            *self._faults_in(self.window),
            *self._outcomes.reasons(attempts, self._attempts),
            *self._doubts(attempts),
        ]
        if not any(each.rank <= Rank.RAN or each.kind == "already_so" for each in reasons):
            reasons += [*self._short_outages(), *self._not_triggered(self.window, attempts)]
        if not self._asked.is_dated and attempts and attempts[-1].at < self._past.now - DAY:
            # What stopped it days ago is not all: why has nothing set it off since?
            since = self._not_triggered((attempts[-1].at + _SAME_RUN, self.window[1]), [])
            reasons = [each for each in reasons if each.kind != "not_triggered"]
            reasons += [replace(each, rank=Rank.STOPPED) for each in since if each.rank == Rank.NOT_TRIGGERED]
        if self._asked.is_dated and self.window != self._asked.window:
            reasons = [replace(each, rank=Rank.ASIDE) if each.rank == Rank.RAN else each for each in reasons]
        return sorted(
            reasons, key=lambda each: (each.rank, -max((end for _, end in each.spans), default=Micros(0)))
        )

    @cached_property
    def _watched(self) -> list[Span]:
        if not (self._setup and self._setup.is_traced):
            return []
        spans = self._task.readers[EndingReader].watched(self.automation)
        # Home Assistant has just replied, and has sent what it had.
        is_current = spans and self._past.now - spans[-1][1] < SHORTEST_OUTAGE
        return [*spans[:-1], (spans[-1][0], self._past.now + 1)] if is_current else spans

    @cached_property
    def _attempts(self) -> list[Attempt]:
        """A recorded run is the truth. A replay counts unless it contradicts one."""
        reader = self._task.readers[EndingReader]
        attempts = [Attempt(from_seconds(e.at), e) for e in reader.endings(self.automation, self.reach)]
        replayed = [each for each in self._replayed if not holds(self._watched, each.at)]
        skipped = [each for each in replayed if each.ending and not each.ending.has_run]
        ran = [each for each in replayed if each not in skipped]
        is_contradicted = False
        for at in self.occasions.runs:
            if any(abs(each.at - at) < SECOND and each.ending and each.ending.has_run for each in attempts):
                continue
            twin = min(
                (each for each in ran if abs(each.at - at) < _SAME_RUN),
                key=lambda e: abs(e.at - at),
                default=None,
            )
            is_contradicted |= not twin and any(abs(each.at - at) < SECOND for each in skipped)
            ending = twin.ending.moved_to(at / SECOND) if twin and twin.ending else None
            attempts.append(Attempt(at, ending, ending is not None))
        known = [each.at for each in attempts]
        skipped = [each for each in skipped if not any(abs(each.at - at) < SECOND // 10 for at in known)]
        return sorted(attempts + ([] if is_contradicted else skipped), key=lambda each: each.at)

    @cached_property
    def _replayed(self) -> list[Attempt]:
        if not (replay := self._task.replays.get(self.automation)):
            return []
        return [
            Attempt(from_seconds(e.at), e, True)
            for e in self._task.readers[EndingReader].as_seen(replay).endings
            if from_seconds(e.at) >= self.occasions.since
        ]

    def _concerns(self, attempt: Attempt) -> bool:
        ending, (start, end) = attempt.ending, self.window
        until = (from_seconds(ending.ended_at) if ending.ended_at else end) if ending else attempt.at
        return attempt.at < end and max(until, attempt.at) >= start

    def _faults_in(self, window: Span) -> list[Reason]:
        return self._faults.within(window, has_goals=self._outcomes.has_goals)

    def _short_outages(self) -> Iterator[Reason]:
        return (replace(each, rank=Rank.NOT_TRIGGERED) for each in self._faults.outages(self.window, MINUTE))

    def _doubts(self, attempts: list[Attempt]) -> Iterator[Reason]:
        """A trigger was due, and nothing tells what came of it."""
        ran = (each.at for each in self._replayed if each.ending and each.ending.has_run)
        due = [
            at
            for at in (*ran, *(() if self._is_replayed_whole else self.occasions.due))
            if self.window[0] <= at < self.window[1]
        ]
        lost = [
            at
            for at in due
            if not any(abs(each.at - at) < _SAME_RUN for each in self._attempts)
            and not holds(self._faults.off, at)
            and holds(self._past.listening(self.automation), at)
        ]
        if lost:
            text = self._words.say(
                "unexplained", automation=self._words.name(self.automation), moments=self._words.moments(lost)
            )
            text = " ".join([text, *self._from_other_zones()])
            yield Reason("unknown", Rank.UNKNOWN, text, tuple((at, at + 1) for at in lost))

    def _from_other_zones(self) -> list[str]:
        """In our history, somebody at work is merely away."""
        arrived = (
            each.cue.entity_id
            for each in self.occasions.triggers
            if each.cue.from_ == ("not_home",) and any(holds([self.window], at) for at in each.due)
        )
        return [self._words.say("other_zone", name=self._words.name(key)) for key in arrived if key][:1]

    @cached_property
    def _is_replayed_whole(self) -> bool:
        replay = self._task.replays.get(self.automation)
        return replay is not None and not any(
            common([(from_seconds(each.start), from_seconds(each.end))], [self.window])
            for each in replay.lacks
        )

    def _not_triggered(self, window: Span, attempts: list[Attempt]) -> Iterator[Reason]:
        words, window = self._words, (max(window[0], self.occasions.since), window[1])
        name = words.name(self.automation)
        if list(self._doubts(attempts)):
            return
        is_watched = length(without([window], self._watched)) < _SAME_RUN
        is_heard = bool(common(self._past.runs(self.automation, window).listening or self._watched, [window]))
        if not (
            self._setup and (is_watched or self._is_replayed_whole or (self.occasions.are_known and is_heard))
        ):
            yield Reason(
                "unknown",
                Rank.UNKNOWN,
                words.during("cannot_tell" if is_heard else "no_history", window, automation=name),
            )
            return
        # Those that have fired were about something else.
        idle = [
            each
            for each in self.occasions.triggers
            if not any(window[0] <= at < window[1] for at in each.due)
        ]
        setup = Setup(tuple(each.cue for each in idle))
        near = list(dict.fromkeys(near_miss(words, each, window) for each in idle[:3]))
        near += [] if attempts else self._from_other_zones()
        first = words.during("other_runs" if attempts else "not_triggered", window, automation=name)
        text = " ".join(
            filter(None, [first, TriggerTeller(words.phrasing).whole(setup, is_named=True), *near])
        )
        named = tuple(key for each in idle for key in each.cue.entity_ids)
        is_not_its_time = all(each.cue.kind in CLOCK_KINDS for each in idle) and not any(near)
        yield Reason(
            "not_triggered", Rank.ASIDE if is_not_its_time else Rank.NOT_TRIGGERED, text, (window,), named
        )
