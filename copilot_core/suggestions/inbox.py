"""The suggestions as they stand: candidates and decisions together."""

from dataclasses import dataclass, replace

from copilot_core.errors import InvalidRequestError, UnknownNameError
from copilot_core.habits.clock import DAY
from copilot_core.habits.model import Habit
from copilot_core.habits.store import HabitStore
from copilot_core.home.store import HomeStore
from copilot_core.storage.database import Cached, Storage
from copilot_core.suggestions.candidates import Replay, can_be_automated, ranked_candidates
from copilot_core.suggestions.decisions import STATUSES, Decision, DecisionStore, Status

MOST_OPEN = 10
TRIAL_DAYS = 7
SNOOZE_DAYS = 14


@dataclass(frozen=True)
class Suggestion:
    habit: Habit
    status: Status
    replay: Replay | None
    decision: Decision | None


class Inbox:
    def __init__(self, storage: Storage, homes: HomeStore, habits: HabitStore) -> None:
        self._storage, self._homes, self._habits = storage, homes, habits
        self.decisions = DecisionStore(storage, homes)
        self._all = Cached(storage, ["habits", "home", "decisions"], self._gather)

    @property
    def suggestions(self) -> list[Suggestion]:
        """The best few open ones first, then those that someone has decided on."""
        waiting = {each.habit.id for each in self.waiting}
        return [each for each in self._all.get() if each.habit.id not in waiting]

    @property
    def waiting(self) -> list[Suggestion]:
        """Those that move up as others are decided on."""
        surplus = [each for each in self._all.get() if each.status == "open"][MOST_OPEN:]
        # What a user has asked to see again stays, whatever its rank.
        return [each for each in surplus if not each.decision]

    def decide(
        self, suggestion_id: str, status: Status, days: int | None, user_id: str | None, now: float
    ) -> None:
        if days and status != "snoozed":
            raise InvalidRequestError("days: goes only with the status snoozed")
        with self._storage.write():
            known = {each.habit.id: each for each in self._all.get()}
            if not (suggestion := known.get(suggestion_id)):
                raise UnknownNameError("suggestion", suggestion_id, known)
            automation = self._homes.home.automations_by_suggestion.get(suggestion_id)
            if automation and status != "accepted":
                raise InvalidRequestError(
                    f"status: {automation} was made from this suggestion. Delete it first."
                )
            earlier = suggestion.decision
            length = {"trial": TRIAL_DAYS, "snoozed": days or SNOOZE_DAYS}.get(status)
            decision = Decision(suggestion.habit, status, now, length and now + length * DAY, user_id)
            if earlier and status == earlier.status == "trial":
                decision = earlier
            elif status == "trial":
                decision = replace(decision, tried_from=now)
            elif earlier and earlier.tried_from and earlier.status != "trial":
                decision = replace(decision, habit=earlier.habit, tried_from=earlier.tried_from)
            self.decisions.save_undoably(suggestion_id, decision)

    def reopen_due(self, now: float) -> list[str]:
        """End the snoozes and trials that are over, and return the ids of those trials."""
        due = [
            decision for decision in self.decisions.current.all if decision.until and decision.until <= now
        ]
        for decision in due:
            self.decisions.save(replace(decision, status="open", until=None))
        return [decision.habit.id for decision in due if decision.status == "trial"]

    def _gather(self) -> list[Suggestion]:
        home, knowledge, decisions = self._homes.home, self._habits.knowledge, self.decisions.current
        candidates = ranked_candidates(home, knowledge)
        others = [habit for habit in knowledge.habits if habit.id not in candidates]
        gathered: list[Suggestion] = []
        listed: set[str] = set()
        for habit in (*(knowledge.by_id[key] for key in candidates), *others):
            decision = decisions.about(habit)
            status = decision.status if decision else "open"
            if habit.id in home.automations_by_suggestion:
                status = "accepted"
            elif habit.id not in candidates:
                is_decided = (
                    decision and decision.habit.id not in listed and (status != "open" or decision.tried_from)
                )
                is_moot = status == "open" and habit.status != "active"
                if not is_decided or is_moot or not can_be_automated(home, knowledge, habit):
                    continue
            holdout = knowledge.holdouts.get(habit.id)
            gathered.append(Suggestion(habit, status, Replay.of(holdout) if holdout else None, decision))
            listed.update([decision.habit.id] if decision else [])
        return sorted(gathered, key=lambda each: STATUSES.index(each.status))
