"""Lists suggestions, and tells the news when one appears or its trial ends."""

from typing import Any

from copilot_core.habits.presenting import HabitPresenter
from copilot_core.home.scope import Scope, View
from copilot_core.jobs.news import MOST_AT_ONCE, tell
from copilot_core.jobs.stores import Stores
from copilot_core.language.locale import Locale
from copilot_core.suggestions.clashes import Clashes
from copilot_core.suggestions.inbox import Suggestion
from copilot_core.suggestions.presenting import SuggestionPresenter
from copilot_core.suggestions.trial import trial_so_far


def list_suggestions(
    stores: Stores, scope: Scope, now: float, status: str | None, page: slice, locale: Locale
) -> dict[str, Any]:
    with stores.storage.snapshot():
        view = View(stores.homes.home, scope)
        visible = [each for each in stores.inbox.suggestions if view.sees(each.habit.entity_ids)]
        wanted = [each for each in visible if status in (None, each.status)]
        note = None
        if not wanted:
            presenter = HabitPresenter(view.home, locale)
            note = presenter.wording.say("suggestion.none_of_status" if visible else "suggestion.none_proven")
            if not visible and not view.hidden_entity_ids:
                note = f"{note} {presenter.summary(stores.habits.knowledge)}"
        return {
            "suggestions": present(stores, view, wanted[page], now, locale),
            "total": len(wanted),
            "waiting": sum(view.sees(each.habit.entity_ids) for each in stores.inbox.waiting),
            "note": note,
        }


def present(
    stores: Stores, view: View, suggestions: list[Suggestion], now: float, locale: Locale
) -> list[dict[str, Any]]:
    live = [
        each.habit
        for each in stores.inbox.suggestions
        if each.status in ("open", "trial") and view.sees(each.habit.entity_ids)
    ]
    clashes, presenter = Clashes(view, stores.events, live), SuggestionPresenter(view.home, locale)
    presented = []
    for each in suggestions:
        trial = None
        if (decision := each.decision) and decision.tried_from and view.sees(decision.habit.entity_ids):
            trial = trial_so_far(
                stores.events, view.home, stores.settings.current, decision.habit, decision.tried_from, now
            )
        presented.append(presenter.suggestion(each, clashes.of(each.habit, each.replay), trial))
    return presented


def keep_up(stores: Stores, now: float) -> None:
    """End the snoozes and trials that are over, and announce what has not been announced."""
    storage = stores.storage
    with storage.write():
        news = [("trial_finished", habit_id) for habit_id in stores.inbox.reopen_due(now)]
        announced = storage.fact("announced_suggestions", [])
        fresh = [
            s.habit.id
            for s in stores.inbox.suggestions
            if not s.decision and s.status == "open" and s.habit.id not in announced
        ]
        news += [("suggestion", habit_id) for habit_id in fresh[:MOST_AT_ONCE]]
        if news:
            tell(stores, news)
            storage.set_fact("announced_suggestions", announced + fresh)
