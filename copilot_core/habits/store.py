"""Keeps what was learned. Entities are stored as refs, so habits follow a rename by themselves."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.model import Habit
from copilot_core.home.model import Home
from copilot_core.home.store import HomeStore
from copilot_core.storage.database import Cached, Storage


class HabitStore:
    def __init__(self, storage: Storage, homes: HomeStore) -> None:
        self._storage, self._homes = storage, homes
        self._stored = Cached(storage, ["habits"], self._load)
        self._visible = Cached(storage, ["habits", "home"], self._named)

    @property
    def knowledge(self) -> Knowledge:
        """Without what involves a removed or excluded entity. That is kept, in case the entity returns."""
        return self._visible.get()

    @property
    def last_learned(self) -> float | None:
        at: float | None = self._storage.fact("last_learned")
        return at

    def save(self, learned: Knowledge, known: Sequence[Habit], refs: Mapping[str, int], now: float) -> None:
        """Store a run's result. It replaces the `known` habits that the run was given, and no others."""
        with self._storage.write():
            stored, fresh = self._stored.get(), learned.translated(stored_names(refs))
            replaced = {habit.id for habit in (*known, *fresh.habits)}
            untouched = tuple(habit for habit in stored.habits if habit.id not in replaced)
            holdouts = {h.id: stored.holdouts[h.id] for h in untouched if h.id in stored.holdouts}
            self._write(
                replace(fresh, habits=fresh.habits + untouched, holdouts={**holdouts, **fresh.holdouts})
            )
            self._storage.set_fact("last_learned", now)

    def add_hypotheses(self, habits: Sequence[Habit], refs: Mapping[str, int]) -> int:
        """Add imported rules, and return how many were new. One that we know only gains their figures."""
        with self._storage.write():
            stored = self._stored.get()
            by_id = {habit.id: habit for habit in stored.habits}
            by_rule = {_rule_of(habit): habit for habit in stored.habits}
            for habit in Knowledge(tuple(habits)).translated(stored_names(refs)).habits:
                twin = by_id.get(habit.id) or by_rule.setdefault(_rule_of(habit), habit)
                by_id[twin.id] = replace(twin, imported=habit.imported)
            self._write(replace(stored, habits=tuple(by_id.values())))
            return len(by_id) - len(stored.habits)

    def merge(self, old: int, new: int) -> None:
        with self._storage.write():
            self._write(self._stored.get().translated({**self._all_refs(), str(old): str(new)}))

    def erase(self, refs: Collection[int], user_ids: Collection[str] = ()) -> int:
        """Return the number of habits erased."""
        with self._storage.write():
            stored = self._stored.get()
            rest = stored.translated({key: key for key in self._all_refs() if int(key) not in refs})
            self._write(
                replace(rest, preferences=tuple(p for p in rest.preferences if p.user not in user_ids))
            )
            return len(stored.habits) - len(rest.habits)

    def erase_rest(self) -> None:
        with self._storage.write():
            self._write(Knowledge())
            self._storage.set_fact("last_learned", None)

    def _all_refs(self) -> dict[str, str]:
        # Merged entities have left the registry by now, and their habits are about to follow.
        stored = self._stored.get()
        in_use = {key for habit in (*stored.habits, *stored.watching) for key in habit.entity_ids}
        return {key: key for key in in_use | set(map(str, self._homes.registry.directory.by_ref))}

    def _write(self, knowledge: Knowledge) -> None:
        if self._storage.set_fact("habits", knowledge.as_dict()):
            self._storage.touch("habits")

    def _load(self) -> Knowledge:
        stored = self._storage.fact("habits")
        return Knowledge.from_dict(stored) if stored else Knowledge()

    def _named(self) -> Knowledge:
        home = self._homes.home
        named = self._stored.get().translated(entity_ids_by_stored_name(home))
        # The miner sees an automation only after some runs; one made from a suggestion we know at once.
        habits = (
            replace(habit, status="automated")
            if habit.holds and habit.id in home.automations_by_suggestion
            else habit
            for habit in named.habits
        )
        return replace(named, habits=tuple(habits))


def entity_ids_by_stored_name(home: Home) -> dict[str, str]:
    return {str(ref): entity_id for entity_id, ref in home.refs.items()}


def stored_names(refs: Mapping[str, int]) -> dict[str, str]:
    return {entity_id: str(ref) for entity_id, ref in refs.items()}


def _rule_of(habit: Habit) -> tuple[object, ...]:
    return habit.trigger, habit.conditions, habit.action.entity_id, habit.action.state
