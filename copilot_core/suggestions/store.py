"""Keeps the decisions. Entities are stored as refs, so decisions follow a rename."""

import json
import time
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import msgspec
from sqlite_utils import Database, Migrations

from copilot_core.errors import InvalidRequestError, UnknownNameError
from copilot_core.habits.model import Habit, entity_ids_by_stored_name, stored_names
from copilot_core.habits.schema import with_part_types
from copilot_core.habits.store import HabitStore
from copilot_core.home.store import HomeStore
from copilot_core.json_object import as_json
from copilot_core.knowledge_graph.models import Edge, EdgeType, Subgraph, node_key
from copilot_core.knowledge_graph.store import GraphStore
from copilot_core.news.store import MOST_AT_ONCE, News, NewsStore
from copilot_core.storage.database import Record
from copilot_core.storage.store import Cached, Erasure, Merge, Store, Stores
from copilot_core.suggestions.decisions import Decision, Decisions, SuggestionStatus
from copilot_core.suggestions.inbox import SNOOZE_DAYS, TRIAL_DAYS, Suggestion, gather, shortlist
from copilot_core.times import DAY_SECONDS

_EDGE_TYPES: Mapping[str, EdgeType] = {"accepted": "preferred_by", "dismissed": "avoided_by"}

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


@migrations()
def name_the_types_of_parts(db: Database) -> None:
    for habit_id, habit in db.execute("SELECT habit_id, habit FROM decisions").fetchall():
        db.table("decisions").update(habit_id, {"habit": json.dumps(with_part_types(json.loads(habit)))})


class _Undoable(NamedTuple):
    """A decision and the one that it replaced, as they are stored."""

    made: Decision
    replaced: Decision | None


class SuggestionStore(Store):
    migrations = migrations
    derived_from = ("home", "habits", "decisions")

    def __init__(self, stores: Stores) -> None:
        super().__init__(stores)
        self._homes, self._habits = stores[HomeStore], stores[HabitStore]
        self._announced = Record[list[str]](self._storage, "announced_suggestions", [], list[str])
        self._decisions = Cached(self._storage, ["decisions", "home"], self._named)
        self._gathered = Cached(self._storage, self.derived_from, lambda: self._gather(self.decisions))
        # By suggestion. Undo is offered for moments, so this need not outlast a restart.
        self._last_steps: dict[str, _Undoable] = {}

    @property
    def decisions(self) -> Decisions:
        return self._decisions.get()

    @property
    def suggestions(self) -> list[Suggestion]:
        """A snooze or a trial ends on time, also before `announce` has noted that."""
        decisions, now = self.decisions.all, time.time()
        if not any(decision.is_over(now) for decision in decisions):
            return self._gathered.get()
        return self._gather(Decisions([each.reopened() if each.is_over(now) else each for each in decisions]))

    def save(self, decision: Decision) -> None:
        names = stored_names(self._homes.home.refs)
        with self._storage.write():
            if earlier := self.decisions.about(decision.habit):
                self._delete(earlier.habit.id)
            self._write(replace(decision, habit=decision.habit.with_entity_ids(names.__getitem__)))

    def decide(
        self, suggestion_id: str, status: SuggestionStatus, days: int | None, user_id: str | None, now: float
    ) -> None:
        if days and status != "snoozed":
            raise InvalidRequestError("days: goes only with the status snoozed")
        with self._storage.write():
            known = {each.habit.id: each for each in self.suggestions}
            if not (suggestion := known.get(suggestion_id)):
                raise UnknownNameError("suggestion", suggestion_id, known)
            automation = self._homes.home.automations_by_suggestion.get(suggestion_id)
            if automation and status != "accepted":
                raise InvalidRequestError(
                    f"status: {automation} was made from this suggestion. Delete it first."
                )
            earlier = suggestion.decision
            length = {"trial": TRIAL_DAYS, "snoozed": days or SNOOZE_DAYS}.get(status)
            decision = Decision(suggestion.habit, status, now, length and now + length * DAY_SECONDS, user_id)
            if earlier and status == earlier.status == "trial":
                decision = earlier
            elif status == "trial":
                decision = replace(decision, tried_from=now)
            elif earlier and earlier.tried_from and earlier.status != "trial":
                decision = replace(decision, habit=earlier.habit, tried_from=earlier.tried_from)
            replaced = self._stored().get(earlier.habit.id) if earlier else None
            self.save(decision)
            self._last_steps[suggestion_id] = _Undoable(self._stored()[decision.habit.id], replaced)

    def undo(self, suggestion_id: str, status: SuggestionStatus) -> None:
        """Put back what the last decision replaced, with its end, its trial and its author."""
        with self._storage.write():
            step = self._last_steps.get(suggestion_id)
            if not step or step.made.status != status or step.made not in self._stored().values():
                raise InvalidRequestError(
                    "undo: that decision can no longer be undone, because the suggestion has changed "
                    "or the sidecar has restarted since. Choose the status that it should have."
                )
            self._delete(step.made.habit.id)
            if step.replaced:
                self._write(step.replaced)
            del self._last_steps[suggestion_id]

    def announce(self, now: float) -> None:
        """End the snoozes and trials that are over, and tell of those trials and of new suggestions."""
        with self._storage.write():
            over = [decision for decision in self.decisions.all if decision.is_over(now)]
            for decision in over:
                self.save(decision.reopened())
            news = [News("trial_finished", each.habit.id) for each in over if each.status == "trial"]
            announced = self._announced.get()
            undecided = (
                s.habit.id for s in shortlist(self.suggestions) if not s.decision and s.status == "open"
            )
            fresh = [habit_id for habit_id in undecided if habit_id not in announced]
            if news := news + [News("suggestion", habit_id) for habit_id in fresh[:MOST_AT_ONCE]]:
                self._stores[NewsStore].tell(news)
                self._announced.set(announced + fresh)

    def derive(self) -> None:
        graph = Subgraph()
        for each in self.suggestions:
            user_id = each.decision.user_id if each.decision else None
            if user_id and user_id in self._homes.home.users and (kind := _EDGE_TYPES.get(each.status)):
                ends = node_key("pattern", each.habit.id), node_key("user", user_id)
                graph.link(Edge(*ends, kind, evidence={"suggestion": each.status}))
        self._stores[GraphStore].replace("decisions", graph)

    def merge(self, merge: Merge) -> None:
        self._last_steps.clear()
        old, new = merge.old, merge.new
        for decision in self._stored().values():
            if str(old) in decision.habit.entity_ids:
                moved = decision.habit.with_entity_ids(lambda name: str(new) if name == str(old) else name)
                self._write(replace(decision, habit=moved))

    def erase(self, erasure: Erasure) -> None:
        self._last_steps.clear()
        for decision in self._stored().values():
            if any(int(name) in erasure.refs for name in decision.habit.entity_ids):
                self._delete(decision.habit.id)
            elif decision.user_id in erasure.user_ids:
                self._write(replace(decision, user_id=None))

    def _write(self, decision: Decision) -> None:
        with self._storage.write() as db:
            habit = {"habit_id": decision.habit.id, "habit": json.dumps(as_json(decision.habit))}
            db.table("decisions").upsert(vars(decision) | habit, pk="habit_id")
            self._storage.touch("decisions")

    def _delete(self, habit_id: str) -> None:
        with self._storage.write() as db:
            db.execute("DELETE FROM decisions WHERE habit_id = ?", [habit_id])
            self._storage.touch("decisions")

    def _stored(self) -> dict[str, Decision]:
        """By habit id."""
        sql = "SELECT habit_id, habit, status, at, until, user_id, tried_from FROM decisions ORDER BY at"
        return {
            key: Decision(msgspec.convert(json.loads(habit), Habit), *rest)
            for key, habit, *rest in self._storage.rows(sql)
        }

    def _gather(self, decisions: Decisions) -> list[Suggestion]:
        return gather(self._homes.home, self._habits.knowledge, decisions)

    def _named(self) -> Decisions:
        names = entity_ids_by_stored_name(self._homes.home.refs)
        visible = (
            decision for decision in self._stored().values() if decision.habit.entity_ids <= names.keys()
        )
        return Decisions([replace(d, habit=d.habit.with_entity_ids(names.__getitem__)) for d in visible])
