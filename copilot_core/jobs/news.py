"""The latest news. Every user of Home Assistant can read it, so it tells of nobody's comings and goings."""

from collections.abc import Sequence
from typing import Any

from copilot_core.home.scope import Scope, View
from copilot_core.jobs.stores import Stores
from copilot_core.suggestions.presenting import SuggestionPresenter

MOST_AT_ONCE = 3
_KEPT = 10
_PLAIN_TITLES = {
    "suggestion": "suggestion.new",
    "trial_finished": "suggestion.trial_over",
    "finding": "finding.new",
}


def tell(stores: Stores, news: Sequence[Sequence[object]]) -> None:
    """Each item is its type and id and, for a finding, its title and the entities that this names."""
    told = stores.storage.fact("news", [])
    numbered = [[number, *item] for number, item in enumerate(news, told[-1][0] + 1 if told else 1)]
    stores.storage.set_fact("news", (told + numbered)[-_KEPT:])


def erase_titles(stores: Stores) -> None:
    if told := stores.storage.fact("news"):
        stores.storage.set_fact("news", [item[:3] for item in told])


def read_news(stores: Stores) -> list[dict[str, Any]]:
    anyone, habits = View(stores.homes.home, Scope()), stores.habits.knowledge.by_id
    presenter = SuggestionPresenter(anyone.home)

    def title(kind: str, key: str, kept: str | None = None, entity_ids: Sequence[str] = ()) -> str:
        if kept and anyone.sees(entity_ids):
            return kept
        if kind != "finding" and anyone.sees(habits[key].entity_ids):
            return presenter.title(habits[key])
        return presenter.wording.say(_PLAIN_TITLES[kind])

    return [
        {"number": number, "type": kind, "id": key, "title": title(kind, key, *more)}
        for number, kind, key, *more in stores.storage.fact("news", [])
        if kind == "finding" or key in habits
    ]
