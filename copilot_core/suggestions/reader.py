"""The suggestions that one asker may see."""

from dataclasses import replace
from functools import cached_property

from copilot_core.home.reader import Reader
from copilot_core.suggestions.inbox import Suggestion, shortlist
from copilot_core.suggestions.store import SuggestionStore


class SuggestionReader(Reader):
    @cached_property
    def all(self) -> list[Suggestion]:
        stored = self._stores[SuggestionStore].suggestions
        seen = (self._limited(each) for each in stored if self._visible.sees(each.habit.entity_ids))
        return [each for each in seen if not each.is_superfluous]

    @cached_property
    def listed(self) -> list[Suggestion]:
        return shortlist(self.all)

    def _limited(self, suggestion: Suggestion) -> Suggestion:
        suggestion = replace(suggestion, rivals=suggestion.rivals.intersection(self.home.entities))
        if not (decision := suggestion.decision):
            return suggestion
        # The rule that was decided on may have had another condition.
        if not self._visible.sees(decision.habit.entity_ids):
            decision = replace(decision, habit=suggestion.habit, tried_from=None)
        user_id = decision.user_id if self.home.scope.may_see_person(decision.user_id) else None
        return replace(suggestion, decision=replace(decision, user_id=user_id))
