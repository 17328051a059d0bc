"""Keeps what is offered, wished and decided. Entities are stored as refs, so all of it follows a rename."""

import json
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import msgspec
from sqlite_utils import Database, Migrations

from copilot_core.errors import InvalidRequestError, UnknownNameError
from copilot_core.habits.model import Habit, entity_ids_by_stored_name, stored_names
from copilot_core.habits.rules.model import AutomationRule
from copilot_core.habits.schema import with_part_types
from copilot_core.habits.store import HabitStore
from copilot_core.home.privacy import digest
from copilot_core.home.store import HomeStore
from copilot_core.json_object import as_json
from copilot_core.knowledge_graph.models import Edge, EdgeType, Subgraph, node_key
from copilot_core.knowledge_graph.store import GraphStore
from copilot_core.language.tokens import is_generic, says
from copilot_core.news.store import MOST_AT_ONCE, News, NewsStore
from copilot_core.storage.database import Record
from copilot_core.storage.store import Cached, Erasure, Merge, Store, Stores
from copilot_core.suggestions.decisions import Decision, Decisions, SuggestionStatus
from copilot_core.suggestions.inbox import (
    MOST_OPEN_WISHES,
    SNOOZE_DAYS,
    TRIAL_DAYS,
    Suggestion,
    automation_of,
    gather,
    shortlist,
)
from copilot_core.suggestions.proposal import Proposal, Proven
from copilot_core.times import DAY_SECONDS

_EDGE_TYPES: Mapping[str, EdgeType] = {"accepted": "preferred_by", "dismissed": "avoided_by"}

_ID_LENGTH = 10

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


@migrations()
def decide_on_proposals(db: Database) -> None:
    """A suggestion was one habit."""
    for habit_id, habit in db.execute("SELECT habit_id, habit FROM decisions").fetchall():
        proposal = Proposal.of([msgspec.convert(json.loads(habit), Habit)])
        db.table("decisions").update(habit_id, {"habit": json.dumps(as_json(proposal))})
    db.execute("ALTER TABLE decisions RENAME COLUMN habit TO proposal")
    db.execute("ALTER TABLE decisions RENAME COLUMN habit_id TO id")


class _Undoable(NamedTuple):
    """A decision and the one that it replaced, as they are stored."""

    made: Decision
    replaced: Decision | None


class SuggestionStore(Store):
    migrations = migrations
    derived_from = ("home", "habits", "proposals", "decisions")

    def __init__(self, stores: Stores) -> None:
        super().__init__(stores)
        self._homes, self._habits = stores[HomeStore], stores[HabitStore]
        self._announced = Record[list[str]](self._storage, "announced_suggestions", [], list[str])
        self._proven = Record[list[Proven] | None](
            self._storage, "proposals", None, list[Proven] | None, "proposals"
        )
        self._offered = Cached(self._storage, ["proposals", "home"], self._named_offers)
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

    @property
    def has_yet_to_offer(self) -> bool:
        return self._proven.get() is None

    def offer(self, proven: Sequence[Proven]) -> None:
        """By ref. What has become an automation stays as it was."""
        with self._storage.write():
            made = [
                each for each in self._proven.get() or () if automation_of(self._homes.home, each.proposal)
            ]
            taken = {key for each in made for key in each.proposal.ids}
            self._proven.set([*made, *(each for each in proven if taken.isdisjoint(each.proposal.ids))])

    def add_wish(self, rules: Sequence[AutomationRule], user_id: str | None, now: float) -> Proposal:
        """The same wish again is the same suggestion, and opens it again."""
        names = stored_names(self._homes.home.refs)
        key = digest(repr(([rule.with_entity_ids(names.__getitem__) for rule in rules], user_id)))[
            :_ID_LENGTH
        ]
        proposal = Proposal(key, "wish", tuple(rules), wished_by=user_id)
        with self._storage.write():
            waiting = {
                e.proposal.id for e in self.suggestions if (e.proposal.kind, e.status) == ("wish", "open")
            }
            if len(waiting - {key}) >= MOST_OPEN_WISHES:
                raise InvalidRequestError(
                    f"{MOST_OPEN_WISHES} wishes are waiting already. An admin has to create or dismiss some."
                )
            if not (earlier := self.decisions.about(proposal)) or earlier.status not in ("open", "trial"):
                self.save(Decision(proposal, "open", now))
                self._stores[NewsStore].tell([News("suggestion", key)])
        return proposal

    def save(self, decision: Decision) -> None:
        names = stored_names(self._homes.home.refs)
        with self._storage.write():
            if earlier := self.decisions.about(decision.proposal):
                self._delete(earlier.proposal.id)
            self._write(replace(decision, proposal=decision.proposal.with_entity_ids(names.__getitem__)))

    def decide(
        self, suggestion_id: str, status: SuggestionStatus, days: int | None, user_id: str | None, now: float
    ) -> None:
        if days and status != "snoozed":
            raise InvalidRequestError("days: goes only with the status snoozed")
        with self._storage.write():
            known = {key: each for each in self.suggestions for key in each.proposal.ids}
            if not (suggestion := known.get(suggestion_id)):
                raise UnknownNameError("suggestion", suggestion_id, known)
            automation = automation_of(self._homes.home, suggestion.proposal)
            if automation and status != "accepted":
                raise InvalidRequestError(
                    f"status: {automation} was made from this suggestion. Delete it first."
                )
            earlier = suggestion.decision
            length = {"trial": TRIAL_DAYS, "snoozed": days or SNOOZE_DAYS}.get(status)
            decision = Decision(
                suggestion.proposal, status, now, length and now + length * DAY_SECONDS, user_id
            )
            if earlier and status == earlier.status == "trial":
                decision = earlier
            elif status == "trial":
                decision = replace(decision, tried_from=now)
            elif earlier and earlier.tried_from and earlier.status != "trial":
                decision = replace(decision, proposal=earlier.proposal, tried_from=earlier.tried_from)
            replaced = self._stored().get(earlier.proposal.id) if earlier else None
            self.save(decision)
            self._last_steps[suggestion_id] = _Undoable(self._stored()[decision.proposal.id], replaced)

    def undo(self, suggestion_id: str, status: SuggestionStatus) -> None:
        """Put back what the last decision replaced, with its end, its trial and its author."""
        with self._storage.write():
            step = self._last_steps.get(suggestion_id)
            if not step or step.made.status != status or step.made not in self._stored().values():
                raise InvalidRequestError(
                    "undo: that decision can no longer be undone, because the suggestion has changed "
                    "or the sidecar has restarted since. Choose the status that it should have."
                )
            self._delete(step.made.proposal.id)
            if step.replaced:
                self._write(step.replaced)
            del self._last_steps[suggestion_id]

    def announce(self, now: float) -> None:
        """End the snoozes and trials that are over, and tell of those trials and of new suggestions."""
        with self._storage.write():
            over = [decision for decision in self.decisions.all if decision.is_over(now)]
            for decision in over:
                self.save(decision.reopened())
            news = [News("trial_finished", each.proposal.id) for each in over if each.status == "trial"]
            announced = self._announced.get()
            undecided = (
                s.proposal for s in shortlist(self.suggestions) if not s.decision and s.status == "open"
            )
            fresh = [each for each in undecided if set(announced).isdisjoint(each.ids)]
            if news := news + [News("suggestion", each.id) for each in fresh[:MOST_AT_ONCE]]:
                self._stores[NewsStore].tell(news)
                self._announced.set(announced + [key for each in fresh for key in each.ids])

    def derive(self) -> None:
        graph = Subgraph()
        for each in self.suggestions:
            user_id = each.decision.user_id if each.decision else None
            if user_id and user_id in self._homes.home.users and (kind := _EDGE_TYPES.get(each.status)):
                for habit in (h for h in each.proposal.habits if h.id in self._habits.knowledge.by_id):
                    ends = node_key("pattern", habit.id), node_key("user", user_id)
                    graph.link(Edge(*ends, kind, evidence={"suggestion": each.status}))
        self._stores[GraphStore].replace("decisions", graph)

    def merge(self, merge: Merge) -> None:
        self._last_steps.clear()

        def moved(proposal: Proposal) -> Proposal:
            return proposal.with_entity_ids(lambda name: str(merge.new) if name == str(merge.old) else name)

        for decision in self._stored().values():
            if str(merge.old) in decision.proposal.entity_ids:
                self._write(replace(decision, proposal=moved(decision.proposal)))
        if proven := self._proven.get():
            self._proven.set([replace(each, proposal=moved(each.proposal)) for each in proven])

    def erase(self, erasure: Erasure) -> None:
        self._last_steps.clear()
        names = [name for name in erasure.names if not is_generic(name)]

        def is_gone(proposal: Proposal) -> bool:
            is_named = any(int(name) in erasure.refs for name in proposal.entity_ids)
            messages = (
                rule.notice.message or "" for rule in proposal.rules if rule.notice and not proposal.saving
            )
            is_named |= any(says(message, name) for message in messages for name in names)
            return is_named or erasure.everything or proposal.wished_by in erasure.user_ids

        for decision in self._stored().values():
            if is_gone(decision.proposal):
                self._delete(decision.proposal.id)
            elif decision.user_id in erasure.user_ids:
                self._write(replace(decision, user_id=None))
        if proven := self._proven.get():
            self._proven.set([each for each in proven if not is_gone(each.proposal)])

    def _write(self, decision: Decision) -> None:
        with self._storage.write() as db:
            proposal = {"id": decision.proposal.id, "proposal": json.dumps(as_json(decision.proposal))}
            db.table("decisions").upsert(vars(decision) | proposal, pk="id")
            self._storage.touch("decisions")

    def _delete(self, key: str) -> None:
        with self._storage.write() as db:
            db.execute("DELETE FROM decisions WHERE id = ?", [key])
            self._storage.touch("decisions")

    def _stored(self) -> dict[str, Decision]:
        """By the suggestion's id."""
        sql = "SELECT id, proposal, status, at, until, user_id, tried_from FROM decisions ORDER BY at"
        return {
            key: Decision(msgspec.convert(json.loads(proposal), Proposal), *rest)
            for key, proposal, *rest in self._storage.rows(sql)
        }

    def _gather(self, decisions: Decisions) -> list[Suggestion]:
        return gather(self._homes.home, self._habits.knowledge, self._offered.get(), decisions)

    def _named(self) -> Decisions:
        names, stored = entity_ids_by_stored_name(self._homes.home.refs), self._stored().values()
        return Decisions(
            [replace(d, proposal=named) for d in stored if (named := d.proposal.translated(names))]
        )

    def _named_offers(self) -> list[Proven]:
        names, stored = entity_ids_by_stored_name(self._homes.home.refs), self._proven.get() or ()
        return [
            replace(each, proposal=named) for each in stored if (named := each.proposal.translated(names))
        ]
