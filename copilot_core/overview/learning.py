"""The panel's first look: what is stored, what learning has seen, and what it still misses."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from copilot_core.habits.mining.summary import DAYS_FOR_DAILY_HABITS
from copilot_core.habits.operated import is_operated
from copilot_core.habits.reader import HabitReader
from copilot_core.home.reader import Readers
from copilot_core.language.wording import Locale
from copilot_core.overview.inventory import Forgettable, Inventory, ShownPreference, Totals
from copilot_core.overview.presenter import ListedHabit, PanelPresenter

_MOST_WATCHED = 10
_SENSES_PEOPLE = frozenset({"motion", "occupancy", "presence", "door", "opening"})


class GetOverview(Locale):
    include_entities: bool = False


class Missing(Struct):
    code: str
    message: str


class LearningProgress(Struct):
    state: Literal["empty", "learning", "ready"]
    days_observed: float
    days_needed: int
    last_learned: str | None
    seen: list[str]
    missing: list[Missing]
    watching: list[ListedHabit]


class Overview(Struct):
    stored: Totals
    learning: LearningProgress
    preferences: list[ShownPreference]
    forgettable: Forgettable | None


def overview(readers: Readers, request: GetOverview) -> Overview:
    """What is stored and how far learning has come; with `include_entities`, what can be forgotten."""
    presenter = PanelPresenter(readers, request)
    inventory = Inventory(readers, presenter)
    learning = _LearningReport(readers[HabitReader], presenter, inventory).shown()
    forgettable = inventory.forgettable() if request.include_entities else None
    return Overview(inventory.totals(), learning, inventory.preferences, forgettable)


class _LearningReport:
    def __init__(self, habits: HabitReader, presenter: PanelPresenter, inventory: Inventory) -> None:
        self._presenter, self._inventory, self._last_learned = presenter, inventory, habits.last_learned
        self._summary, self.watching = habits.knowledge.summary, habits.knowledge.watching
        self._recorded = [inventory.entities[ref] for ref in inventory.periods]
        self._habit_count = len(habits.knowledge.discovered)
        days_away = self._summary.days_away if self._summary else 0
        self.days_needed = max(0, round(DAYS_FOR_DAILY_HABITS - inventory.days + days_away))

    def shown(self) -> LearningProgress:
        presenter, is_ready = self._presenter, self._habit_count and not self.days_needed
        return LearningProgress(
            "empty" if not self._recorded else "ready" if is_ready else "learning",
            self._inventory.days,
            self.days_needed,
            presenter.time(self._last_learned),
            list(self.seen()),
            [
                Missing(code, presenter.say(f"still_missing.{code}", count=count))
                for code, count in self.missing()
            ],
            list(map(presenter.listed, self.watching[:_MOST_WATCHED])),
        )

    def seen(self) -> Iterator[str]:
        say, inventory, summary = self._presenter.say, self._inventory, self._summary
        if not self._recorded:
            return
        yield say(
            "seen_so_far.history" if inventory.days else "seen_so_far.first_hour",
            events=say("node_counts.event", count=inventory.event_count),
            entities=say("node_counts.entity", count=len(self._recorded)),
            days=self._presenter.wording.number(inventory.days),
            count=inventory.days,
        )
        if summary and (summary.actions_by_hand or summary.actions_automated):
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
            yield ("history" if self._inventory.entities else "home"), 0
            return
        if self.days_needed:
            yield "days", self.days_needed
        operated = [entity for entity in self._recorded if is_operated(entity.entity_id)]
        if not operated:
            yield "actions", 0
        elif not self._last_learned:
            yield "run", 0
        elif not self._habit_count and not self.days_needed:
            yield "repetition", 0
        if not any(entity.device_class in _SENSES_PEOPLE for entity in self._recorded):
            yield "sensors", 0
        if unplaced := sum(not entity.area_id for entity in operated):
            yield "areas", unplaced
        summary = self._summary
        if summary and summary.actions_unknown > summary.actions_by_hand + summary.actions_automated:
            yield "causes", 0
