"""Judges each run of a rule by what people really did."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from copilot_core.arrays import Bools
from copilot_core.habits.model import Example, Link, StateTrigger
from copilot_core.habits.observations import Times
from copilot_core.habits.rules.model import DELIBERATE_SECONDS, AutomationRule, States, switches_off
from copilot_core.habits.rules.occasions import occasions_of
from copilot_core.habits.rules.recording import RecordedStates
from copilot_core.habits.rules.runs import runs_of
from copilot_core.times import DAY_SECONDS

# A run comes before people have acted, or it would have nothing to do. This much is the way to the switch.
_ON_THE_WAY_SECONDS = 60
OCCUPANCY_CLASSES = frozenset({"motion", "occupancy", "presence"})
_MOST_AUTOMATED_SHARE = 0.2
# An automation that comes this much before a routine's time takes its place.
_AHEAD_OF_A_ROUTINE_SECONDS = 1800


@dataclass(frozen=True)
class Proof:
    """The runs of an automation in a period."""

    start: float
    end: float
    # One for each run. Of a rule that copies people, it is a hit where they took the action too.
    examples: tuple[Example, ...] = ()
    # The most by which a hit may be ahead of people.
    lead_seconds: int = _ON_THE_WAY_SECONDS
    # The time between start and end of which there is no record.
    skipped_seconds: float = 0.0
    trips_saved: int = 0

    @property
    def seconds(self) -> float:
        return self.end - self.start - self.skipped_seconds

    @property
    def hits(self) -> int:
        return sum(example.action_at is not None for example in self.examples)

    @property
    def misses(self) -> int:
        return len(self.examples) - self.hits

    @property
    def saved_per_week(self) -> float:
        return self.trips_saved * 7 * DAY_SECONDS / max(self.seconds, 1)


def prove(rules: Sequence[AutomationRule], recording: RecordedStates, start: float) -> Proof:
    """The period ends before a run of which it is too early to say."""
    runs = runs_of(rules, recording, start)
    at, acts = np.array([run.at for run in runs]), np.array([run.acts for run in runs], np.bool_)
    done_at, deadline, gains = np.full(len(runs), np.nan), at.copy(), np.zeros(len(runs))
    for number, rule in enumerate(rules):
        own = np.array([run.rule == number for run in runs], np.bool_)
        if rule.window_seconds:
            done_at[own], deadline[own], gains[own] = _judged(rule, recording, at[own], acts[own])
    end = recording.end
    if (is_open := np.isnan(done_at) & (deadline > end)).any():
        end = max(start, float(at[is_open][0]) - 1)
    rows = zip(at.tolist(), done_at.tolist(), strict=True)
    examples = tuple(
        Example(moment, None if np.isnan(done) else done) for moment, done in rows if moment <= end
    )
    lead = max((_lead(rule, recording) for rule in rules if rule.window_seconds), default=0)
    skipped = end - start - recording.known(*rules).between(start, end).seconds
    return Proof(start, end, examples, lead, skipped, int(gains[at <= end].sum()))


def has_rival(rule: AutomationRule, recording: RecordedStates, start: float) -> bool:
    """Whether one of the user's own automations does it already."""
    (trigger,), (action,) = rule.triggers, rule.actions
    occasions, done = occasions_of(rule, recording, start), recording.done(action)
    before = (trigger.for_seconds or 1) if isinstance(trigger, Link) else _AHEAD_OF_A_ROUTINE_SECONDS
    starts, ends = occasions - before, occasions + rule.delay_seconds + _lead(rule, recording)
    for automation in set(done.automations.tolist()) - {""}:
        times = done.times[done.automations == automation]
        did_it = times.searchsorted(ends, "right") > times.searchsorted(starts)
        # One that was written yesterday is judged from then.
        if did_it.sum() > _MOST_AUTOMATED_SHARE * np.count_nonzero(ends >= times[0]):
            return True
    return False


def _judged(
    rule: AutomationRule, recording: RecordedStates, at: Times, acts: Bools
) -> tuple[Times, Times, Times]:
    """For each run: when people did the same or NaN, until when they could have, and the trips saved."""
    (trigger,), (action,) = rule.triggers, rule.actions
    acts_at = at + rule.delay_seconds
    deadline = acts_at + _lead(rule, recording)
    if isinstance(trigger, StateTrigger) and _follows_an_emptied_room(rule, recording):
        deadline = np.clip(_next_seen(trigger, recording, at), acts_at + _ON_THE_WAY_SECONDS, deadline)
    done = recording.done(action)
    following = done.times.searchsorted(np.where(acts, acts_at, at), "right")
    done_at = np.append(done.times, np.inf)[following]
    is_hit = (done_at <= deadline) & np.append(done.by_people, False)[following]
    # It only takes back what another of the rules did, and so leaves the device as people had it.
    is_idle = recording.is_done(action, at)
    # Where people were quicker than the delay, it saves nothing and does no harm.
    gains = np.where(is_hit, 1.0, -rule.miss_cost) * (acts & ~is_idle)
    return np.where(is_idle, at, np.where(is_hit, done_at, np.nan)), deadline, gains


def _lead(rule: AutomationRule, recording: RecordedStates) -> int:
    """A switch-off must not come as much early as people usually take."""
    window, trigger = max(rule.window_seconds - rule.delay_seconds, _ON_THE_WAY_SECONDS), rule.triggers[0]
    if rule.miss_cost == 1 or not switches_off(rule.actions[0]) or _follows_an_emptied_room(rule, recording):
        return window
    is_a_sign = isinstance(trigger, Link) and not (trigger.for_seconds or rule.delay_seconds)
    return min(window, DELIBERATE_SECONDS) if is_a_sign else _ON_THE_WAY_SECONDS


def _follows_an_emptied_room(rule: AutomationRule, recording: RecordedStates) -> bool:
    """Then nobody is left in the dark, for as long as the sensor sees nobody."""
    trigger = rule.triggers[0]
    if not switches_off(rule.actions[0]) or not isinstance(trigger, StateTrigger) or trigger.state != "off":
        return False
    return recording.log(trigger.entity_id).device_class in OCCUPANCY_CLASSES


def _next_seen(trigger: StateTrigger, recording: RecordedStates, times: Times) -> Times:
    log = recording.log(trigger.entity_id)
    seen = np.append(log.times[log.rows_in(States((trigger.state,), excluded=True))], np.inf)
    return seen[seen.searchsorted(times, "right")]
