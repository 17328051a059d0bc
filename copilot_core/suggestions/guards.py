"""The conditions that a habit's evidence implies, though no miss has ever called for them."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from copilot_core.habits.clock import format_time
from copilot_core.habits.mining.weekdays import only_weekdays
from copilot_core.habits.model import (
    Habit,
    Link,
    NumericCondition,
    StateCondition,
    StateTrigger,
    SunTrigger,
    TimeCondition,
    WeekdayCondition,
)
from copilot_core.habits.nearness import nearness_in, position_of
from copilot_core.habits.observations import Times
from copilot_core.habits.operated import is_operated
from copilot_core.habits.replay import SUN
from copilot_core.habits.rules.model import (
    AutomationRule,
    HouseholdCondition,
    RuleCondition,
    rule_for,
    switches_off,
)
from copilot_core.habits.rules.occasions import holds
from copilot_core.habits.rules.proof import prove
from copilot_core.habits.rules.recording import RecordedStates
from copilot_core.history.states import PRESS_DOMAINS
from copilot_core.home.model import PERSONAL_DOMAINS, domain_of
from copilot_core.suggestions.harm import USED_IN_THE_ROOM, kind_behind, miss_cost
from copilot_core.things.household import shows_presence
from copilot_core.things.model import Things
from copilot_core.times import DAY_SECONDS, HOUR_SECONDS

_NEARLY_ALWAYS = 0.95
_FEWEST_HITS = 4
# With a shorter stretch in which it was never done, the hours say nothing.
_LEAST_QUIET_SECONDS = 6 * HOUR_SECONDS
_MARGIN_SECONDS, _STEP_SECONDS = HOUR_SECONDS, 1800
_DARK, _AT_HOME = StateCondition(SUN, "below_horizon"), HouseholdCondition(at_home=True)


def guarded_rule(things: Things, habit: Habit, recording: RecordedStates) -> AutomationRule:
    rule = replace(rule_for(habit), miss_cost=miss_cost(things, habit.action))
    # Any hit will do here, so a switch-off is not held to be punctual.
    lenient = replace(rule, miss_cost=1, from_unavailable=True)
    proof = prove([lenient], recording, max(habit.evidence.since or 0, recording.start))
    hits = np.array([each.at for each in proof.examples if each.action_at is not None])
    evidence = _Guards(things, habit, recording, hits)
    guards = evidence.for_switching_off() if switches_off(habit.action) else evidence.for_using()
    return replace(rule, conditions=tuple(dict.fromkeys((*rule.conditions, *guards))))


def room_sensors(things: Things, entity_id: str) -> list[str]:
    """Those that tell whether anybody is in that device's room."""
    room = things.room(position_of(things, entity_id).area_id or "")
    sources = room.sources("occupied") if room else ()
    return [each.entity_id for each in sources if domain_of(each.entity_id) == "binary_sensor"]


class _Guards:
    def __init__(self, things: Things, habit: Habit, recording: RecordedStates, hits: Times) -> None:
        self._things, self._habit, self._recording, self._hits = things, habit, recording, hits
        self._kind = kind_behind(things, habit.action.entity_id)
        self._is_near = nearness_in(things, habit) == "near"
        trigger = habit.trigger
        self._cause = trigger.entity_id if isinstance(trigger, Link) else ""
        is_prompt = (
            isinstance(trigger, StateTrigger) and not trigger.for_seconds and habit.kind != "threshold"
        )
        is_worked = is_operated(self._cause) or domain_of(self._cause) in PRESS_DOMAINS
        # Somebody has just done something to a device in this very room.
        self._is_deliberate = is_prompt and is_worked and self._is_near
        entity = things.home.entities.get(self._cause)
        self._is_sensed = is_prompt and bool(entity and shows_presence(self._cause, entity.device_class))

    def for_switching_off(self) -> Iterator[RuleCondition]:
        if self._kind in USED_IN_THE_ROOM and not self._is_deliberate:
            sensors = room_sensors(self._things, self._habit.action.entity_id)
            yield from (StateCondition(key, "off") for key in sensors if key != self._cause)
        if not self._is_near:
            yield from self._times()
        yield from self._others_away()

    def for_using(self) -> Iterator[RuleCondition]:
        habit = self._habit
        has_a_light_level = any(
            isinstance(part, NumericCondition | Link)
            and self._things.home.entities[part.entity_id].device_class == "illuminance"
            for part in (habit.trigger, *habit.conditions)
        )
        is_lit = self._kind == "lamp" and not habit.action.adjusts
        is_by_light = has_a_light_level or isinstance(habit.trigger, SunTrigger)
        is_by_light |= any(isinstance(each, TimeCondition) for each in habit.conditions)
        if is_for_the_dark := is_lit and not is_by_light and self._always(_DARK):
            yield _DARK
        # The room's own sensor is as good a reason at three in the night as at any other time.
        is_explained = self._is_sensed or habit.kind == "threshold" or is_for_the_dark
        if not (self._is_near and is_explained):
            yield from self._times()
        is_an_arrival = domain_of(self._cause) in PERSONAL_DOMAINS
        if not (self._is_deliberate or self._is_sensed or is_an_arrival) and self._needs_people():
            yield _AT_HOME
        yield from self._others_away()

    def _others_away(self) -> Iterator[RuleCondition]:
        """What the last one to leave has done must not befall those who stay another time."""
        trigger = self._habit.trigger
        if isinstance(trigger, StateTrigger) and trigger.state == "not_home":
            people = (
                each.entity_id for each in self._things.home.personal_entities if each.domain == "person"
            )
            away = (StateCondition(key, "not_home") for key in people if key != self._cause)
            yield from filter(self._always, away)

    def _needs_people(self) -> bool:
        """Where nobody ever comes or goes, the trackers cannot be relied on."""
        counts, action = self._recording.people_at_home.values, self._habit.action
        if not len(counts) or counts.min() == counts.max() or not self._always(_AT_HOME):
            return False
        if action.level is None:
            return True
        # Turning something down is no less right in an empty house.
        before = self._recording.numbers(action.entity_id, action.adjusts).at(self._hits)
        return bool(np.mean(before > action.level) <= 0.5)

    def _always(self, condition: RuleCondition) -> bool:
        is_enough = len(self._hits) >= _FEWEST_HITS
        return is_enough and holds(condition, self._recording, self._hits).mean() >= _NEARLY_ALWAYS

    def _times(self) -> Iterator[RuleCondition]:
        """The hours and the days to which a link has kept."""
        kinds, clock = {type(each) for each in self._habit.conditions}, self._recording.clock
        if not self._habit.is_link or len(self._hits) < _FEWEST_HITS:
            return
        seconds = np.sort(clock.time_of_day(self._hits))
        gaps = np.diff(seconds, append=seconds[0] + DAY_SECONDS)
        if TimeCondition not in kinds and gaps.max() >= _LEAST_QUIET_SECONDS:
            last, first = seconds[gaps.argmax()], seconds[(gaps.argmax() + 1) % len(seconds)]
            after = round((first - _MARGIN_SECONDS) / _STEP_SECONDS) * _STEP_SECONDS
            before = round((last + _MARGIN_SECONDS) / _STEP_SECONDS) * _STEP_SECONDS
            yield TimeCondition(format_time(after), format_time(before))
        one_a_day = self._hits[np.unique(clock.day(self._hits), return_index=True)[1]]
        if (
            WeekdayCondition not in kinds
            and not self._is_deliberate
            and (days := only_weekdays(clock.weekday(one_a_day).tolist()))
        ):
            yield WeekdayCondition(days)
