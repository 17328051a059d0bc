"""How far learning has come: what has been seen, and what is still missing."""

from collections.abc import Iterator
from typing import Any

from copilot_core.habits.mining.summary import DAYS_FOR_DAILY_HABITS
from copilot_core.habits.operated import is_operated
from copilot_core.overview.inventory import Inventory
from copilot_core.overview.sight import Sight

_MOST_WATCHED = 10
_SENSES_PEOPLE = frozenset({"motion", "occupancy", "presence", "door", "opening"})


def learning_progress(sight: Sight, inventory: Inventory, last_learned: float | None) -> dict[str, Any]:
    progress = _Progress(sight, inventory)
    return {
        "state": progress.state,
        "days_observed": inventory.days,
        "days_needed": progress.days_needed,
        "last_learned": sight.words.time(last_learned),
        "seen": list(progress.seen()),
        "missing": [
            {"code": code, "message": sight.say(f"still_missing.{code}", count=count)}
            for code, count in progress.missing()
        ],
        "watching": list(map(sight.habit, progress.watching[:_MOST_WATCHED])),
    }


class _Progress:
    def __init__(self, sight: Sight, inventory: Inventory) -> None:
        self._sight, self._inventory, self._summary = sight, inventory, sight.knowledge.summary
        self._recorded = [inventory.entries[ref].entity for ref in inventory.periods]
        self._habit_count = sum(habit.holds for habit in sight.habits.values())
        self.watching = [habit for habit in sight.knowledge.watching if sight.view.sees(habit.entity_ids)]
        # How long nobody was home is not for everybody.
        days_away = self._summary.days_away if self._summary and sight.sees_everything else 0
        self.days_needed = max(0, round(DAYS_FOR_DAILY_HABITS - inventory.days + days_away))

    @property
    def state(self) -> str:
        if not self._recorded:
            return "empty"
        return "ready" if self._habit_count and not self.days_needed else "learning"

    def seen(self) -> Iterator[str]:
        say, inventory, summary = self._sight.say, self._inventory, self._summary
        if not self._recorded:
            return
        yield say(
            "seen_so_far.history" if inventory.days else "seen_so_far.first_hour",
            events=say("node_counts.event", count=inventory.event_count),
            entities=say("node_counts.entity", count=len(self._recorded)),
            days=self._sight.words.wording.number(inventory.days),
            count=inventory.days,
        )
        # The last run's figures are of the whole home.
        if summary and self._sight.sees_everything and (summary.actions_by_hand or summary.actions_automated):
            yield say(
                "learning.actions", by_hand=summary.actions_by_hand, automated=summary.actions_automated
            )
        if self._habit_count:
            yield say("seen_so_far.habits", count=self._habit_count)
        if self.watching:
            yield say("learning.watching", count=len(self.watching))

    def missing(self) -> Iterator[tuple[str, int]]:
        """Codes, the most pressing first, each with the number that its sentence may need."""
        if not self._recorded:
            yield ("history" if self._inventory.entries else "home"), 0
            return
        if self.days_needed:
            yield "days", self.days_needed
        operated = [entity for entity in self._recorded if is_operated(entity.entity_id)]
        if not operated:
            yield "actions", 0
        elif not self._summary:
            yield "run", 0
        elif not self._habit_count and not self.days_needed:
            yield "repetition", 0
        if not any(entity.device_class in _SENSES_PEOPLE for entity in self._recorded):
            yield "sensors", 0
        if unplaced := sum(not entity.area_id for entity in operated):
            yield "areas", unplaced
        summary = self._summary if self._sight.sees_everything else None
        if summary and summary.actions_unknown > summary.actions_by_hand + summary.actions_automated:
            yield "causes", 0
