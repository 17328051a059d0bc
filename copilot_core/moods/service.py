"""Reads, corrects and follows the moods of the home and its zones."""

import threading
from collections import Counter
from typing import Any

from copilot_core.habits.presenting import HabitPresenter
from copilot_core.history.store import EventStore
from copilot_core.home.model import Area, Home, Zone
from copilot_core.home.naming import kinds_of
from copilot_core.home.scope import ADMIN, Scope, View
from copilot_core.language.reading import concept_keys, is_generic, says, tokens
from copilot_core.moods.base import UNKNOWN
from copilot_core.moods.estimator import Estimator, place_id
from copilot_core.moods.lessons import LessonStore
from copilot_core.moods.steadying import SteadyMood
from copilot_core.rag.query_engine import QueryEngine
from copilot_core.storage.database import Storage


class Moods:
    def __init__(self, storage: Storage, events: EventStore, engine: QueryEngine) -> None:
        self._storage, self._events, self._engine = storage, events, engine
        self.lessons = LessonStore(storage)
        # By zone id, with None for the home.
        self._steady: dict[str | None, SteadyMood] = {}
        self._following = threading.Lock()

    def get(self, zone_id: str | None, scope: Scope, now: float) -> dict[str, Any]:
        with self._storage.snapshot():
            view, estimator = self._estimator(scope)
            place = view.place(zone_id) if zone_id else None
            estimate = estimator.estimate(place, now)
        return {
            "zone_id": place_id(place),
            "base": estimate.base,
            "mood": estimate.mood,
            "confidence": round(estimate.confidence, 3),
            "correlations": {mood: round(value, 3) for mood, value in sorted(estimate.correlations.items())},
            "evidence": list(map(HabitPresenter(view.home).outline, estimate.habits)),
            "set_by_user": estimate.is_set_by_user,
        }

    def correct(self, mood: str, zone_id: str | None, user_id: str | None, now: float) -> None:
        with self._storage.write():
            view, estimator = self._estimator(ADMIN)
            place = view.place(zone_id) if zone_id else None
            refs = [view.home.refs[entity.entity_id] for entity in estimator.signs(place, now).in_use]
            self.lessons.correct(mood, place_id(place), refs, user_id, now)
        with self._following:
            self._steady[place_id(place)] = SteadyMood(mood, now)

    def remember(self, text: str, user_id: str | None, now: float) -> dict[str, Any]:
        with self._storage.write():
            home = self._engine.retriever(ADMIN).view.home
            named = _entities_named_in(home, text)
            lesson = self.lessons.remember(text, [home.refs[key] for key in named], user_id, now)
        understood = {
            "moods": sorted(concept_keys(text, "moods")),
            "times": sorted(concept_keys(text, "times")),
        }
        return {"id": lesson.id, "text": text, "entity_ids": named, **understood}

    def follow(self, now: float) -> None:
        """Let the sensors' moods see the present estimates."""
        with self._storage.snapshot():
            view, estimator = self._estimator(ADMIN)
            places: list[Zone | Area | None] = [None, *view.zones.values()]
            seen = {place_id(place): estimator.estimate(place, now).mood for place in places}
        with self._following:
            self._steady = {key: self._steady.get(key) or SteadyMood(mood, now) for key, mood in seen.items()}
            for key, mood in seen.items():
                self._steady[key].see(mood, now)

    def steady(self, home: Home) -> dict[str, Any]:
        def mood(key: str | None) -> str:
            return found.mood if (found := self._steady.get(key)) else UNKNOWN

        zones = [{"zone_id": key, "name": zone.name, "mood": mood(key)} for key, zone in home.zones.items()]
        return {"home": mood(None), "zones": zones}

    def _estimator(self, scope: Scope) -> tuple[View, Estimator]:
        retriever = self._engine.retriever(scope)
        return retriever.view, Estimator(retriever, self._events, self.lessons)


def _entities_named_in(home: Home, text: str) -> list[str]:
    """Those whose whole name is said, unless it is only part of a longer one that is."""
    kinds = Counter(kind for entity in home.entities.values() for kind in kinds_of(entity))
    names = {
        entity.entity_id: set(tokens(name))
        for entity in home.entities.values()
        for name in (*entity.aliases, entity.label)
        if not entity.category and says(text, name)
        # "The TV" is that one if there is no other, but "light" is not the one that is called Light.
        if not is_generic(name) or all(kinds[kind] <= 1 for token in tokens(name) for kind in token.concepts)
    }
    return sorted(key for key, name in names.items() if not any(name < other for other in names.values()))
