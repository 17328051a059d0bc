"""What users decided about suggestions. Entities are stored as refs, so decisions follow a rename."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, get_args

from sqlite_utils import Database, Migrations

from copilot_core.errors import InvalidRequestError
from copilot_core.habits.model import Habit, StateTrigger
from copilot_core.habits.store import entity_ids_by_stored_name, stored_names
from copilot_core.home.store import HomeStore
from copilot_core.storage.database import Cached, Storage

Status = Literal["open", "trial", "accepted", "snoozed", "dismissed"]
STATUSES: tuple[str, ...] = get_args(Status)

migrations = Migrations("suggestions")


@migrations()
def create_decisions(db: Database) -> None:
    columns = {
        "habit_id": str,
        "habit": str,
        "status": str,
        "at": float,
        "until": float,
        "user_id": str,
        "tried_from": float,
    }
    db.table("decisions").create(columns, pk="habit_id")


@dataclass(frozen=True)
class Decision:
    # As it was then. A trial tests this very rule, whatever is learned meanwhile.
    habit: Habit
    status: Status
    at: float
    # When a snooze or a trial ends.
    until: float | None = None
    user_id: str | None = None
    tried_from: float | None = None


class Decisions:
    def __init__(self, decisions: Sequence[Decision]) -> None:
        self.all = decisions
        self._by_id = {decision.habit.id: decision for decision in decisions}
        self._by_link = {_link_of(decision.habit): decision for decision in decisions}

    def about(self, habit: Habit) -> Decision | None:
        """A decision on "A, then B" also covers the same link found anew, with other conditions."""
        return self._by_id.get(habit.id) or self._by_link.get(_link_of(habit))


class _Step(NamedTuple):
    """A decision and the one that it replaced, as they are stored."""

    made: Decision
    replaced: Decision | None


class DecisionStore:
    def __init__(self, storage: Storage, homes: HomeStore) -> None:
        self._storage, self._homes = storage, homes
        self._current = Cached(storage, ["decisions", "home"], self._named)
        # By suggestion. Undo is offered for moments, so this need not outlast a restart.
        self._last_steps: dict[str, _Step] = {}

    @property
    def current(self) -> Decisions:
        return self._current.get()

    def save(self, decision: Decision) -> None:
        names = stored_names(self._homes.home.refs)
        with self._storage.write():
            if earlier := self.current.about(decision.habit):
                self._delete(earlier.habit.id)
            self._write(replace(decision, habit=decision.habit.with_entity_ids(names.__getitem__)))

    def save_undoably(self, suggestion_id: str, decision: Decision) -> None:
        with self._storage.write():
            earlier = self.current.about(decision.habit)
            replaced = earlier and self._stored_by_id()[earlier.habit.id]
            self.save(decision)
            self._last_steps[suggestion_id] = _Step(self._stored_by_id()[decision.habit.id], replaced)

    def undo(self, suggestion_id: str, status: Status) -> None:
        """Put back what the last decision replaced, with its end, its trial and its author."""
        with self._storage.write():
            step = self._last_steps.get(suggestion_id)
            if not step or step.made.status != status or step.made not in self._stored():
                raise InvalidRequestError(
                    "undo: that decision can no longer be undone, because the suggestion has changed "
                    "or the sidecar has restarted since. Choose the status that it should have."
                )
            self._delete(step.made.habit.id)
            if step.replaced:
                self._write(step.replaced)
            del self._last_steps[suggestion_id]

    def merge(self, old: int, new: int) -> None:
        self._last_steps.clear()
        for decision in self._stored():
            if str(old) in decision.habit.entity_ids:
                moved = decision.habit.with_entity_ids(lambda name: str(new) if name == str(old) else name)
                self._write(replace(decision, habit=moved))

    def erase(self, refs: Collection[int], user_ids: Collection[str]) -> None:
        self._last_steps.clear()
        for decision in self._stored():
            if any(int(name) in refs for name in decision.habit.entity_ids):
                self._delete(decision.habit.id)
            elif decision.user_id in user_ids:
                self._write(replace(decision, user_id=None))

    def _write(self, decision: Decision) -> None:
        with self._storage.write() as db:
            row = {
                **vars(decision),
                "habit_id": decision.habit.id,
                "habit": json.dumps(decision.habit.as_dict()),
            }
            db.table("decisions").upsert(row, pk="habit_id")
            self._storage.touch("decisions")

    def _delete(self, habit_id: str) -> None:
        with self._storage.write() as db:
            db.execute("DELETE FROM decisions WHERE habit_id = ?", [habit_id])
            self._storage.touch("decisions")

    def _stored(self) -> list[Decision]:
        rows = self._storage.rows(
            "SELECT habit, status, at, until, user_id, tried_from FROM decisions ORDER BY at"
        )
        return [Decision(Habit.from_dict(json.loads(habit)), *rest) for habit, *rest in rows]

    def _stored_by_id(self) -> dict[str, Decision]:
        return {decision.habit.id: decision for decision in self._stored()}

    def _named(self) -> Decisions:
        names = entity_ids_by_stored_name(self._homes.home)
        visible = (decision for decision in self._stored() if decision.habit.entity_ids <= names.keys())
        return Decisions([replace(d, habit=d.habit.with_entity_ids(names.__getitem__)) for d in visible])


def _link_of(habit: Habit) -> tuple[str, ...]:
    trigger = habit.trigger
    if not isinstance(trigger, StateTrigger):
        return (habit.id,)
    return trigger.entity_id, trigger.state, habit.action.entity_id, habit.action.state
