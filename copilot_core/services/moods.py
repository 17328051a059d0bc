"""Takes corrections of the mood and preferences, and lets the mood sensors follow the home."""

import time

from msgspec import Struct

from copilot_core.home.scope import ADMIN
from copilot_core.home.store import HomeStore
from copilot_core.inputs import Name, Request
from copilot_core.language.tokens import concept_keys
from copilot_core.moods.estimator import Estimate, Estimator, place_id
from copilot_core.moods.feedback import entities_named_in
from copilot_core.moods.place_state import PlaceReader
from copilot_core.moods.store import MoodStore
from copilot_core.rag.models import MoodName
from copilot_core.services.refreshing import refresh
from copilot_core.services.wiring import Services


class SetMood(Request):
    mood: MoodName
    zone_id: Name | None = None
    user_id: Name | None = None


class Remember(Request):
    text: Name
    user_id: Name | None = None


class Remembered(Struct):
    id: str
    text: str
    entity_ids: list[str]
    moods: list[str]
    times: list[str]


def set_mood(services: Services, request: SetMood) -> Estimate:
    """Corrects the mood for the next hour, and ties it to what is in use."""
    with services.storage.write():
        readers, now = services.readers(ADMIN), time.time()
        place = readers.home.place(request.zone_id) if request.zone_id else None
        refs = [readers.home.refs[key] for key in PlaceReader(readers).state(place).in_use]
        services[MoodStore].correct(request.mood, place_id(place), refs, request.user_id, now)
        refresh(services)
    services[MoodStore].debounced.set(place_id(place), request.mood, now)
    with readers.snapshot() as corrected:
        return Estimator(corrected).estimate(place)


def remember(services: Services, request: Remember) -> Remembered:
    """Keeps a preference in words. With a `user_id`, only that user and admins find it."""
    with services.storage.write():
        home, text = services[HomeStore].home, request.text
        named = entities_named_in(home, text)
        feedback = services[MoodStore].remember(
            text, [home.refs[key] for key in named], request.user_id, time.time()
        )
        refresh(services)
    return Remembered(
        feedback.id, text, named, sorted(concept_keys(text, "moods")), sorted(concept_keys(text, "times"))
    )


def follow_moods(services: Services) -> None:
    with services.readers(ADMIN).snapshot() as readers:
        estimator, places = Estimator(readers), [None, *readers.home.zones.values()]
        estimates = {place_id(place): estimator.estimate(place).mood for place in places}
    services[MoodStore].debounced.observe(estimates, time.time())
