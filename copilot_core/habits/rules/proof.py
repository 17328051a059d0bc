"""Judges each run of a rule by what people really did."""

from dataclasses import dataclass

import numpy as np

from copilot_core.habits.model import Example, Habit, StateTrigger
from copilot_core.habits.observations import Times
from copilot_core.habits.rules.model import DELIBERATE_SECONDS, AutomationRule, States, rule_for
from copilot_core.habits.rules.recording import RecordedStates
from copilot_core.habits.rules.runs import occasions_of, runs_of
from copilot_core.times import DAY_SECONDS

# A run comes before people have acted, or it would have nothing to do. This much is the way to the switch.
_ON_THE_WAY_SECONDS = 60
# Being left in the dark is worse than one more trip to the switch.
_TRIPS_FOR_AN_EARLY_SWITCH_OFF = 3
_OCCUPANCY_CLASSES = frozenset({"motion", "occupancy", "presence"})
_MOST_AUTOMATED_SHARE = 0.2
# An automation that comes this much before a routine's time takes its place.
_AHEAD_OF_A_ROUTINE_SECONDS = 1800


@dataclass(frozen=True)
class Proof:
    """The runs of a habit's rule in a period."""

    start: float
    end: float
    # One for each run. It is a hit where people took the action too.
    examples: tuple[Example, ...] = ()
    # The most by which a hit may be ahead of people.
    lead_seconds: int = _ON_THE_WAY_SECONDS
    # The time between start and end of which there is no record.
    skipped_seconds: float = 0.0
    trips_saved: int = 0
    # Whether one of the user's own automations does it already.
    has_rival: bool = False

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


def prove(habit: Habit, recording: RecordedStates, start: float) -> Proof:
    """The period ends before a run of which it is too early to say."""
    rule = rule_for(habit)
    runs, device = runs_of(rule, recording, start), recording.log(rule.action.entity_id)
    at, acts = np.array([run.at for run in runs]), np.array([run.acts for run in runs], np.bool_)
    acts_at, lead = at + rule.delay_seconds, _lead(rule, habit.within_seconds, recording)
    deadline = acts_at + lead
    if isinstance(rule.trigger, StateTrigger) and _follows_an_emptied_room(rule, recording):
        deadline = np.clip(_next_seen(rule.trigger, recording, at), acts_at + _ON_THE_WAY_SECONDS, deadline)

    arrivals = device.arrivals(rule.done_states)
    following = device.times[arrivals].searchsorted(np.where(acts, acts_at, at), "right")
    done_at = np.append(device.times[arrivals], np.inf)[following]
    is_hit = (done_at <= deadline) & np.append(device.by_people[arrivals], False)[following]

    end = recording.end
    if (is_open := ~is_hit & (deadline > end)).any():
        end = max(start, float(at[is_open][0]) - 1)
    rows = zip(at.tolist(), done_at.tolist(), is_hit.tolist(), strict=True)
    examples = tuple(Example(moment, done if hit else None) for moment, done, hit in rows if moment <= end)
    # Where people were quicker than the delay, it saves nothing and does no harm.
    acted, cost = acts & (at <= end), _TRIPS_FOR_AN_EARLY_SWITCH_OFF if rule.switches_off else 1
    saved = int((acted & is_hit).sum() - cost * (acted & ~is_hit).sum())
    skipped = end - start - recording.known(rule).between(start, end).seconds
    return Proof(start, end, examples, lead, skipped, saved, _has_rival(rule, recording, start, lead))


def _lead(rule: AutomationRule, window_seconds: int, recording: RecordedStates) -> int:
    """`window_seconds` is how long people usually take. A switch-off must not come that much early."""
    window = max(window_seconds - rule.delay_seconds, _ON_THE_WAY_SECONDS)
    if not rule.switches_off or _follows_an_emptied_room(rule, recording):
        return window
    is_a_sign = isinstance(rule.trigger, StateTrigger) and not (
        rule.trigger.for_seconds or rule.delay_seconds
    )
    return min(window, DELIBERATE_SECONDS) if is_a_sign else _ON_THE_WAY_SECONDS


def _follows_an_emptied_room(rule: AutomationRule, recording: RecordedStates) -> bool:
    """Then nobody is left in the dark, for as long as the sensor sees nobody."""
    trigger = rule.trigger
    if not rule.switches_off or not isinstance(trigger, StateTrigger) or trigger.state != "off":
        return False
    return recording.log(trigger.entity_id).device_class in _OCCUPANCY_CLASSES


def _next_seen(trigger: StateTrigger, recording: RecordedStates, times: Times) -> Times:
    log = recording.log(trigger.entity_id)
    seen = np.append(log.times[log.rows_in(States((trigger.state,), excluded=True))], np.inf)
    return seen[seen.searchsorted(times, "right")]


def _has_rival(rule: AutomationRule, recording: RecordedStates, start: float, lead: int) -> bool:
    device, occasions = recording.log(rule.action.entity_id), occasions_of(rule, recording, start)
    is_link = isinstance(rule.trigger, StateTrigger)
    before = getattr(rule.trigger, "for_seconds", None) or (1 if is_link else _AHEAD_OF_A_ROUTINE_SECONDS)
    starts, ends = occasions - before, occasions + rule.delay_seconds + lead
    arrivals = device.arrivals(rule.done_states)
    for automation in set(device.automations[arrivals].tolist()) - {""}:
        times = device.times[arrivals[device.automations[arrivals] == automation]]
        did_it = times.searchsorted(ends, "right") > times.searchsorted(starts)
        # One that was written yesterday is judged from then.
        if did_it.sum() > _MOST_AUTOMATED_SHARE * np.count_nonzero(ends >= times[0]):
            return True
    return False
