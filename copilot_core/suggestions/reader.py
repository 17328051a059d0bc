"""The suggestions that one asker may see, and their own wishes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from copilot_core.habits.rules.model import AutomationRule
from copilot_core.habits.store import HabitStore
from copilot_core.home.reader import Reader
from copilot_core.suggestions.admission import is_unsafe
from copilot_core.suggestions.decisions import Decisions
from copilot_core.suggestions.inbox import Suggestion, shortlist, watchlist
from copilot_core.suggestions.proposal import Proposal
from copilot_core.suggestions.store import SuggestionStore
from copilot_core.times import SECOND


class SuggestionReader(Reader):
    @cached_property
    def all(self) -> list[Suggestion]:
        stored = self._stores[SuggestionStore].suggestions
        seen = (self._limited(each) for each in stored if self.sees(each.proposal))
        return [each for each in seen if not each.is_superfluous]

    @cached_property
    def listed(self) -> list[Suggestion]:
        return shortlist(self.all)

    @cached_property
    def watched(self) -> list[Suggestion]:
        return watchlist(self.all)

    @property
    def decisions(self) -> Decisions:
        return Decisions(
            [each for each in self._stores[SuggestionStore].decisions.all if self.sees(each.proposal)]
        )

    def sees(self, proposal: Proposal) -> bool:
        """A wish is for whoever made it, and for admins."""
        is_private = self.home.hides_people and any(rule.tells_of_absence for rule in proposal.rules)
        return self._visible.sees(proposal.entity_ids, proposal.wished_by) and not is_private

    def is_unsafe(self, entity_id: str) -> bool:
        """By the whole home: a group may have a lock in it that the asker cannot see."""
        return is_unsafe(self._visible.whole, self._stores[HabitStore].knowledge, entity_id)

    def keep_wish(self, rules: Sequence[AutomationRule]) -> Proposal:
        """It is only a suggestion, until an admin creates it."""
        return self._stores[SuggestionStore].add_wish(rules, self.home.scope.user_id, self.now / SECOND)

    def _limited(self, suggestion: Suggestion) -> Suggestion:
        suggestion = replace(suggestion, rivals=suggestion.rivals.intersection(self.home.entities))
        if not (decision := suggestion.decision):
            return suggestion
        # The rule that was decided on may have had another condition.
        if not self.sees(decision.proposal):
            decision = replace(decision, proposal=suggestion.proposal, tried_from=None)
        user_id = decision.user_id if self.home.scope.may_see_person(decision.user_id) else None
        return replace(suggestion, decision=replace(decision, user_id=user_id))
