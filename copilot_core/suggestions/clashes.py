"""Where a suggested automation would get in the way of existing ones."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from copilot_core.automations.wiring import orders_of
from copilot_core.habits.model import Habit, StateTrigger
from copilot_core.habits.rules.proof import Proof
from copilot_core.history.reader import HistoryReader
from copilot_core.history.states import TRANSITIONAL, has_value
from copilot_core.home.model import Entity
from copilot_core.times import MINUTE, Micros, from_seconds

_NEAR = 2 * MINUTE
_FEWEST_FIGHTS = 2
_LEAST_FIGHT_SHARE = 0.1
_LONGEST_LOOP = 4


class Clash(NamedTuple):
    kind: str
    automation_id: str | None = None
    times: int = 0
    switched_back: str | None = None


class Clashes:
    def __init__(self, history: HistoryReader, suggested: Sequence[Habit]) -> None:
        self._home, self._history, self._suggested = history.home, history, suggested
        self._automations = [e for e in self._home.entities.values() if e.domain == "automation"]

    def of(self, habit: Habit, replay: Proof | None) -> Iterator[Clash]:
        device = habit.action.entity_id
        others = [automation for automation in self._automations if automation.suggestion_id != habit.id]
        fights = self._fights(habit, replay) if replay and replay.examples else {}
        looping = self._loop(habit, others)
        for automation in others:
            if count := fights.get(automation.entity_id):
                yield Clash("fights", automation.entity_id, count)
            elif device in self._controlled_by(automation) and automation.entity_id != looping:
                yield Clash("shares_device", automation.entity_id)
        if looping:
            yield Clash("loop", looping)
        for other in (other for other in self._suggested if other.id != habit.id):
            if habit.sets_off(other) and other.sets_off(habit):
                yield Clash("loop_of_suggestions")
            elif _undoes_trigger(habit, other):
                yield Clash("undone_by_suggestion", switched_back=other.action.entity_id)
            elif _undoes_trigger(other, habit):
                yield Clash("undone_by_suggestion", switched_back=device)

    def _fights(self, habit: Habit, replay: Proof) -> dict[str, int]:
        """By automation: at how many of the replay's runs it put the device into another state."""
        device, cause_of = habit.action.entity_id, cache(self._history.cause)
        contrary: dict[str, list[Micros]] = defaultdict(list)
        for row in self._history.rows(device, from_seconds(replay.start), from_seconds(replay.end)):
            is_other = (
                has_value(row.state) and row.state != habit.action.state and row.state not in TRANSITIONAL
            )
            if is_other and (actor := cause_of(row.cause).entity_id):
                contrary[actor].append(row.at)
        runs = [from_seconds(example.at) for example in replay.examples]
        counts = {
            actor: sum(bisect_left(times, run + _NEAR) > bisect_left(times, run - _NEAR) for run in runs)
            for actor, times in contrary.items()
        }
        fewest = max(_FEWEST_FIGHTS, _LEAST_FIGHT_SHARE * len(runs))
        return {actor: count for actor, count in counts.items() if count >= fewest}

    def _loop(self, habit: Habit, automations: Sequence[Entity]) -> str | None:
        """The automation through which the habit's action could come round to its trigger."""
        if not isinstance(habit.trigger, StateTrigger):
            return None
        changed = {habit.action.entity_id}
        for _ in range(_LONGEST_LOOP):
            woken = [each for each in automations if any(used.entity_id in changed for used in each.reads)]
            for automation in woken:
                if habit.trigger.entity_id in self._controlled_by(automation):
                    return automation.entity_id
                changed = changed | self._controlled_by(automation)
        return None

    def _controlled_by(self, automation: Entity) -> set[str]:
        return set(orders_of(self._home, automation))


def _undoes_trigger(first: Habit, then: Habit) -> bool:
    is_switched = isinstance(first.trigger, StateTrigger) and first.trigger.entity_id == then.action.entity_id
    return is_switched and first.sets_off(then)
