"""Keeps what was learned. Entities are stored as refs, so habits follow a rename by themselves."""

import threading
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from copilot_core.habits import schema
from copilot_core.habits.knowledge import Knowledge, of_habits
from copilot_core.habits.model import Habit, entity_ids_by_stored_name, stored_names
from copilot_core.home.store import HomeStore
from copilot_core.storage.database import Record
from copilot_core.storage.store import Cached, Erasure, Merge, Store, Stores


class HabitStore(Store):
    migrations = schema.migrations

    def __init__(self, stores: Stores) -> None:
        super().__init__(stores)
        storage, self._homes = stores.storage, stores[HomeStore]
        self.last_learned = Record[float | None](storage, "last_learned", None, float | None, "learning")
        # Held by the learning run, and why the last one failed.
        self.learning = threading.Lock()
        self.failure: str | None = None
        self._record = Record(storage, "habits", Knowledge(), topic="habits")
        self._stored = Cached(storage, ["habits"], self._record.get)
        self._visible = Cached(storage, ["habits", "home"], self._named)

    @property
    def knowledge(self) -> Knowledge:
        """Without what involves a removed or excluded entity. That is kept, in case the entity returns."""
        return self._visible.get()

    @property
    def stored(self) -> Knowledge:
        """By ref."""
        return self._stored.get()

    def save(self, fresh: Knowledge, known_ids: Collection[str], now: float) -> None:
        """Store a run's result, by ref. It replaces the habits that the run knew of, and no others."""
        with self._storage.write():
            stored, replaced = self._stored.get(), {*known_ids, *fresh.by_id}
            untouched = tuple(habit for habit in stored.habits if habit.id not in replaced)
            holdouts = {**of_habits(stored.holdouts, untouched), **fresh.holdouts}
            self._record.set(replace(fresh, habits=fresh.habits + untouched, holdouts=holdouts))
            self.last_learned.set(now)

    def add_hypotheses(self, habits: Sequence[Habit], refs: Mapping[str, int]) -> int:
        """Add imported rules, and return how many were new. One that we know only gains their figures."""
        with self._storage.write():
            stored = self._stored.get()
            by_id = {habit.id: habit for habit in stored.habits}
            by_rule = {_rule_of(habit): habit for habit in stored.habits}
            for habit in Knowledge(tuple(habits)).translated(stored_names(refs)).habits:
                twin = by_id.get(habit.id) or by_rule.setdefault(_rule_of(habit), habit)
                by_id[twin.id] = replace(twin, imported=habit.imported)
            self._record.set(replace(stored, habits=tuple(by_id.values())))
            return len(by_id) - len(stored.habits)

    def merge(self, merge: Merge) -> None:
        self._record.set(self._stored.get().translated({**self._all_refs(), str(merge.old): str(merge.new)}))

    def erase(self, erasure: Erasure) -> None:
        stored = self._stored.get()
        rest = stored.translated({key: key for key in self._all_refs() if int(key) not in erasure.refs})
        erasure.counts["habits"] = len(stored.habits) - len(rest.habits)
        preferences = tuple(each for each in rest.preferences if each.user not in erasure.user_ids)
        self._record.set(Knowledge() if erasure.everything else replace(rest, preferences=preferences))
        if erasure.everything:
            self.last_learned.set(None)

    def _all_refs(self) -> dict[str, str]:
        # Merged entities have left the registry by now, and their habits are about to follow.
        stored = self._stored.get()
        in_use = {key for habit in (*stored.habits, *stored.watching) for key in habit.entity_ids}
        return {key: key for key in in_use | set(map(str, self._homes.registry.directory.by_ref))}

    def _named(self) -> Knowledge:
        home = self._homes.home
        named = self._stored.get().translated(entity_ids_by_stored_name(home.refs))
        # The miner sees an automation only after some runs; one made from a suggestion we know at once.
        habits = (
            replace(habit, status="automated")
            if habit.holds and habit.id in home.automations_by_suggestion
            else habit
            for habit in named.habits
        )
        return replace(named, habits=tuple(habits))


def _rule_of(habit: Habit) -> tuple[object, ...]:
    return habit.trigger, habit.conditions, habit.action.goal
