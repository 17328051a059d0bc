"""The suggestions as they stand: what is proven and what was decided, together."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.rules.proof import Proof
from copilot_core.home.model import Home
from copilot_core.suggestions.admission import can_be_automated, rivals_of
from copilot_core.suggestions.decisions import STATUSES, Decision, Decisions, SuggestionStatus
from copilot_core.suggestions.proposal import Proposal, Proven

MOST_OPEN = 10
MOST_OPEN_WISHES = 50
# Candidates are shown while fewer than so many suggestions are open.
MOST_WATCHED = 5
TRIAL_DAYS = 7
SNOOZE_DAYS = 14


@dataclass(frozen=True)
class Suggestion:
    proposal: Proposal
    status: SuggestionStatus
    replay: Proof | None
    decision: Decision | None
    rivals: frozenset[str] = frozenset()
    days_needed: int | None = None

    @property
    def is_superfluous(self) -> bool:
        """What somebody has asked for is offered all the same, with a warning."""
        return bool(self.rivals) and self.status == "open" and self.proposal.kind != "wish"

    @property
    def is_watched(self) -> bool:
        is_tried = self.decision and self.decision.tried_from
        return bool(self.days_needed) and self.status == "open" and not is_tried


def shortlist(suggestions: Sequence[Suggestion]) -> list[Suggestion]:
    """Without the open ones beyond the best few, which move up as others are decided on."""
    suggestions = [each for each in suggestions if not (each.is_superfluous or each.is_watched)]
    surplus = [each for each in suggestions if each.status == "open" and each.proposal.kind != "wish"][
        MOST_OPEN:
    ]
    # What a user has asked to see again stays, whatever its rank.
    waiting = {each.proposal.id for each in surplus if not each.decision}
    return [each for each in suggestions if each.proposal.id not in waiting]


def watchlist(suggestions: Sequence[Suggestion]) -> list[Suggestion]:
    room = MOST_WATCHED - sum(each.status == "open" for each in shortlist(suggestions))
    return [each for each in suggestions if each.is_watched and not each.is_superfluous][: max(room, 0)]


def gather(
    home: Home, knowledge: Knowledge, proven: Sequence[Proven], decisions: Decisions
) -> list[Suggestion]:
    """The open ones first, wishes and then the best foremost, then those that someone has decided on."""
    gathered = [
        Suggestion(
            each.proposal, "open", each.proof, decisions.about(each.proposal), days_needed=each.days_needed
        )
        for each in proven
    ]
    covered = {id(each.decision) for each in gathered}
    gathered += [
        Suggestion(each.proposal, "open", None, each)
        for each in reversed(decisions.all)
        if id(each) not in covered and _still_matters(each, knowledge)
    ]
    listed = {key for each in gathered for key in each.proposal.ids}
    # Release 0.1.0 kept nothing of a suggestion that became an automation but its habit.
    made = (h for h in knowledge.habits if h.id in home.automations_by_suggestion and h.id not in listed)
    gathered += [Suggestion(Proposal.of([habit]), "accepted", None, None) for habit in made]
    settled = (_settled(home, each) for each in gathered)
    allowed = [
        each
        for each in settled
        if automation_of(home, each.proposal) or can_be_automated(home, knowledge, each.proposal)
    ]
    return sorted(allowed, key=lambda each: (STATUSES.index(each.status), each.proposal.kind != "wish"))


def automation_of(home: Home, proposal: Proposal) -> str | None:
    return next(filter(None, map(home.automations_by_suggestion.get, proposal.ids)), None)


def _still_matters(decision: Decision, knowledge: Knowledge) -> bool:
    """Of one whose suggestion is no longer offered."""
    proposal = decision.proposal
    if decision.status != "open" or proposal.kind == "wish":
        return True
    habits = (knowledge.by_id.get(habit.id) for habit in proposal.habits)
    return bool(decision.tried_from) and all(not habit or habit.status == "active" for habit in habits)


def _settled(home: Home, suggestion: Suggestion) -> Suggestion:
    if automation_of(home, suggestion.proposal):
        # What stands in Home Assistant is not relearned, and may have been edited.
        return replace(suggestion, status="accepted", replay=None)
    status = suggestion.decision.status if suggestion.decision else "open"
    return replace(suggestion, status=status, rivals=rivals_of(home, suggestion.proposal))
