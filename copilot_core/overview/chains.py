"""What comes before and after something: habits and automations, each one setting off the next."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from copilot_core.habits.model import Habit, StateTrigger
from copilot_core.home.model import Entity, Reference
from copilot_core.knowledge_graph.models import entity_key, node_key
from copilot_core.overview.sight import Sight

_MOST_HOPS = 3
_MOST_STEPS = 12
_MOST_NAMES = 3


class Change(NamedTuple):
    entity_id: str
    # None where any state may be meant: of an automation we know only the entities.
    state: str | None = None

    def meets(self, other: "Change") -> bool:
        return self.state is None or other.state is None or self.state == other.state


class Step(NamedTuple):
    """A habit or an automation, with the changes that set it off and those that it makes."""

    key: str
    subject: Habit | Entity
    before: tuple[Change, ...]
    after: tuple[Change, ...]


Side = Literal["before", "after"]


class Chains:
    def __init__(self, sight: Sight) -> None:
        self._sight = sight
        self._steps = {step.key: step for step in (*self._habit_steps(), *self._automation_steps())}

    def around(self, key: str, entity_id: str | None) -> dict[Side, list[dict[str, Any]]]:
        """Of a habit or automation, or else of an entity. Anything else is in no chain."""
        itself = (Change(entity_id),) if entity_id else ()
        step = self._steps.get(key)
        return {
            "before": self._follow("before", (*itself, *(step.before if step else ())), key),
            "after": self._follow("after", (*itself, *(step.after if step else ())), key),
        }

    def automation(self, entity: Entity) -> str:
        """What an automation reads and controls, as a sentence."""
        reads, controls = self._names(entity.reads), self._names(entity.controls)
        shape = "both" if reads and controls else "reads" if reads else "controls" if controls else "neither"
        name = self._sight.words.name(entity.entity_id)
        return self._sight.say(f"automation_use.{shape}", name=name, reads=reads, controls=controls)

    def _follow(self, side: Side, changes: Iterable[Change], start: str) -> list[dict[str, Any]]:
        """Nearest first. Each step is taken once, so a loop ends."""
        touching: dict[str, list[tuple[Change, Step]]] = defaultdict(list)
        for step in self._steps.values():
            for change in step.after if side == "before" else step.before:
                touching[change.entity_id].append((change, step))
        hops_to = {start: 0}
        for hops in range(1, _MOST_HOPS + 1):
            found = {
                step.key: step
                for change in changes
                for other, step in touching[change.entity_id]
                if change.meets(other) and step.key not in hops_to
            }
            hops_to |= dict.fromkeys(found, hops)
            changes = [change for step in found.values() for change in getattr(step, side)]
        nearest = list(hops_to.items())[1 : _MOST_STEPS + 1]
        return [{**self._shown(self._steps[key]), "hops": hops} for key, hops in nearest]

    def _shown(self, step: Step) -> dict[str, Any]:
        if isinstance(habit := step.subject, Habit):
            return {
                "key": step.key,
                "type": "pattern",
                "description": self._sight.words.rule(habit),
                "source_type": "learned" if habit.holds else "inferred",
                "confidence": round(habit.trust, 3),
            }
        return {
            "key": step.key,
            "type": "automation",
            "description": self.automation(habit),
            "source_type": "explicit",
            "confidence": 1.0,
        }

    def _habit_steps(self) -> Iterator[Step]:
        for habit in self._sight.habits.values():
            if habit.status != "faded":
                trigger, action = habit.trigger, habit.action
                before = (
                    (Change(trigger.entity_id, trigger.state),) if isinstance(trigger, StateTrigger) else ()
                )
                yield Step(
                    node_key("pattern", habit.id), habit, before, (Change(action.entity_id, action.state),)
                )

    def _automation_steps(self) -> Iterator[Step]:
        home = self._sight.home
        for entity in home.entities.values():
            if (entity.reads or entity.controls) and self._sight.view.sees([entity.entity_id]):
                before, after = (
                    tuple(map(Change, self._visible(used))) for used in (entity.reads, entity.controls)
                )
                # An automation that starts a script or a scene comes before it.
                yield Step(
                    entity_key(home, entity.entity_id), entity, (*before, Change(entity.entity_id)), after
                )

    def _visible(self, references: Iterable[Reference]) -> list[str]:
        entity_ids = dict.fromkeys(reference.entity_id for reference in references)
        return [entity_id for entity_id in entity_ids if self._sight.view.sees([entity_id])]

    def _names(self, references: Iterable[Reference]) -> str:
        names = list(map(self._sight.words.name, self._visible(references)))
        if len(names) > _MOST_NAMES + 1:
            names[_MOST_NAMES:] = [self._sight.say("automation_use.more", count=len(names) - _MOST_NAMES)]
        return self._sight.words.wording.listing(names)
