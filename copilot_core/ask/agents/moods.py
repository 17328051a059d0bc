"""The present mood of the home or a place."""

from copilot_core.ask.agents.task import Report, Task, no_data
from copilot_core.json_object import as_json
from copilot_core.moods.base import UNKNOWN
from copilot_core.moods.estimator import Estimator


def moods(task: Task) -> Report:
    place = task.place
    if task.is_of_the_past:
        return no_data(task.say("declined.past_mood"))
    estimate = Estimator(task.readers).estimate(place)
    where = task.phrasing.quoted([place.name]) if place else task.say("general.home")
    if estimate.mood == UNKNOWN:
        return no_data(task.say("declined.no_mood", place=where))
    key = "usual.mood_set" if estimate.set_by_user else "usual.mood"
    text = task.say(key, place=where, mood=task.say(f"moods.{estimate.mood}"))
    named = {"type": "mood", "id": estimate.mood}
    result = {
        **named,
        "zone_id": estimate.zone_id,
        "description": text,
        "evidence": as_json(estimate.evidence),
        "score": 1.0,
        "confidence": estimate.confidence,
    }
    return Report(
        text,
        value=estimate.mood,
        results=[result],
        sources=[{**named, "found_by": ["moods"]}],
        confidence=estimate.confidence,
    )
