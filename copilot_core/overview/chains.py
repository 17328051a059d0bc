"""What comes before and after something: habits and automations, each one setting off the next."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from msgspec import Struct

from copilot_core.habits.model import Habit, StateTrigger
from copilot_core.home.model import Entity, Reference
from copilot_core.knowledge_graph.models import SourceType, entity_key, node_key
from copilot_core.overview.presenter import PanelPresenter

_MOST_HOPS = 3
_MOST_STEPS = 12
_MOST_NAMES = 3


class Effect(NamedTuple):
    entity_id: str
    # None where any state may be meant: of an automation we know only the entities.
    state: str | None = None

    def meets(self, other: "Effect") -> bool:
        return self.state is None or other.state is None or self.state == other.state


class ChainStep(NamedTuple):
    """A habit or an automation, with the changes that set it off and those that it makes."""

    key: str
    subject: Habit | Entity
    before: tuple[Effect, ...]
    after: tuple[Effect, ...]


class ShownStep(Struct):
    key: str
    type: Literal["pattern", "automation"]
    description: str
    source_type: SourceType
    confidence: float
    hops: int


Side = Literal["before", "after"]


class Chains:
    def __init__(self, presenter: PanelPresenter) -> None:
        self._presenter = presenter
        self._steps = {step.key: step for step in (*self._habit_steps(), *self._automation_steps())}

    def around(self, key: str, entity_id: str | None) -> tuple[list[ShownStep], list[ShownStep]]:
        """Before and after a habit or automation, or else an entity. Anything else is in no chain."""
        itself = (Effect(entity_id),) if entity_id else ()
        step = self._steps.get(key)
        return (
            self._follow("before", (*itself, *(step.before if step else ())), key),
            self._follow("after", (*itself, *(step.after if step else ())), key),
        )

    def automation(self, entity: Entity) -> str:
        """What an automation reads and controls, as a sentence."""
        reads, controls = self._names(entity.reads), self._names(entity.controls)
        shape = "both" if reads and controls else "reads" if reads else "controls" if controls else "neither"
        name = self._presenter.name(entity.entity_id)
        return self._presenter.say(f"automation_use.{shape}", name=name, reads=reads, controls=controls)

    def _follow(self, side: Side, changes: Iterable[Effect], start: str) -> list[ShownStep]:
        """Nearest first. Each step is taken once, so a loop ends."""
        touching: dict[str, list[tuple[Effect, ChainStep]]] = defaultdict(list)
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
        return [self._shown(self._steps[key], hops) for key, hops in nearest]

    def _shown(self, step: ChainStep, hops: int) -> ShownStep:
        if isinstance(habit := step.subject, Habit):
            rule, trust = self._presenter.rule(habit), round(habit.trust, 3)
            return ShownStep(step.key, "pattern", rule, "learned" if habit.holds else "inferred", trust, hops)
        return ShownStep(step.key, "automation", self.automation(habit), "explicit", 1.0, hops)

    def _habit_steps(self) -> Iterator[ChainStep]:
        for habit in self._presenter.habits.values():
            if habit.status != "faded":
                trigger, action = habit.trigger, habit.action
                before = (
                    (Effect(trigger.entity_id, trigger.state),) if isinstance(trigger, StateTrigger) else ()
                )
                yield ChainStep(
                    node_key("pattern", habit.id), habit, before, (Effect(action.entity_id, action.state),)
                )

    def _automation_steps(self) -> Iterator[ChainStep]:
        home = self._presenter.home
        for entity in home.entities.values():
            if entity.reads or entity.controls:
                # An automation that starts a script or a scene comes before it.
                before = tuple(map(Effect, [*_entity_ids(entity.reads), entity.entity_id]))
                after = tuple(map(Effect, _entity_ids(entity.controls)))
                yield ChainStep(entity_key(home, entity.entity_id), entity, before, after)

    def _names(self, references: Iterable[Reference]) -> str:
        names = list(map(self._presenter.name, _entity_ids(references)))
        if len(names) > _MOST_NAMES + 1:
            names[_MOST_NAMES:] = [self._presenter.say("automation_use.more", count=len(names) - _MOST_NAMES)]
        return self._presenter.wording.listing(names)


def _entity_ids(references: Iterable[Reference]) -> list[str]:
    return list(dict.fromkeys(reference.entity_id for reference in references))
