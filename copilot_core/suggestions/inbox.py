"""The suggestions as they stand: candidates and decisions together."""

from collections.abc import Sequence
from dataclasses import dataclass

from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.model import Habit
from copilot_core.habits.rules.proof import Proof
from copilot_core.home.model import Home
from copilot_core.suggestions.candidates import can_be_automated, ranked_candidates, rivals_of
from copilot_core.suggestions.decisions import STATUSES, Decision, Decisions, SuggestionStatus

MOST_OPEN = 10
TRIAL_DAYS = 7
SNOOZE_DAYS = 14


@dataclass(frozen=True)
class Suggestion:
    habit: Habit
    status: SuggestionStatus
    replay: Proof | None
    decision: Decision | None
    rivals: frozenset[str] = frozenset()

    @property
    def is_superfluous(self) -> bool:
        return bool(self.rivals) and self.status == "open"


def shortlist(suggestions: Sequence[Suggestion]) -> list[Suggestion]:
    """Without the open ones beyond the best few, which move up as others are decided on."""
    suggestions = [each for each in suggestions if not each.is_superfluous]
    surplus = [each for each in suggestions if each.status == "open"][MOST_OPEN:]
    # What a user has asked to see again stays, whatever its rank.
    waiting = {each.habit.id for each in surplus if not each.decision}
    return [each for each in suggestions if each.habit.id not in waiting]


def gather(home: Home, knowledge: Knowledge, decisions: Decisions) -> list[Suggestion]:
    """The open ones first, the best of them foremost, then those that someone has decided on."""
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
        # What stands in Home Assistant is not relearned, and may have been edited.
        proof = None if habit.id in home.automations_by_suggestion else knowledge.proofs.get(habit.id)
        gathered.append(Suggestion(habit, status, proof, decision, rivals_of(home, habit)))
        listed.update([decision.habit.id] if decision else [])
    return sorted(gathered, key=lambda each: STATUSES.index(each.status))
