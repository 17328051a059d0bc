"""The first estimate of a mood, from what is on, presence and time."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from copilot_core.home.day_parts import day_part
from copilot_core.knowledge_graph.models import Link
from copilot_core.moods.place_state import PlaceState

UNKNOWN = "unknown"
_LEAST_SCORE = 0.45
_AWAY, _ASLEEP, _PROBABLY_ASLEEP, _MOVING_ABOUT = 0.9, 0.8, 0.55, 0.6
_MANY_MOVEMENTS = 4
_SLEEP_FROM, _SLEEP_UNTIL = 22, 8
_TIME_FACTORS = {
    "morning": {"relax": 0.85},
    "day": {"relax": 0.9},
    "evening": {"focus": 0.9, "active": 0.9},
    "night": {"focus": 0.85, "active": 0.8},
}
# A bedroom lamp belongs to going to sleep, but while it is on, nobody sleeps yet.
SHOWN_BY_ABSENCE = frozenset({"sleep", "away"})

Scores = Mapping[str, float]
ReasonKind = Literal["in_use", "nobody_home", "moving_about", "dark_and_still"]


class MoodReason(NamedTuple):
    mood: str
    weight: float
    kind: ReasonKind
    entity_id: str | None = None


def reasons_in(seen: PlaceState, ties: Iterable[tuple[str, Link]]) -> list[MoodReason]:
    """`ties` are the entities in use, each with one of its mood edges."""
    if seen.is_anybody_home is False and not seen.movements:
        return [MoodReason("away", _AWAY, "nobody_home")]
    reasons = [
        MoodReason(tie.node.id, tie.edge.weight, "in_use", entity_id)
        for entity_id, tie in ties
        if tie.node.id not in SHOWN_BY_ABSENCE or tie.edge.evidence.get("because") == "taught"
    ]
    if seen.movements >= _MANY_MOVEMENTS:
        reasons.append(MoodReason("active", _MOVING_ABOUT, "moving_about"))
    if seen.has_beds and seen.is_still and seen.is_dark and not reasons and (chance := _asleep(seen)):
        reasons.append(MoodReason("sleep", chance, "dark_and_still"))
    return reasons


def base_scores(seen: PlaceState, reasons: Iterable[MoodReason]) -> Scores:
    weights: dict[str, list[float]] = defaultdict(list)
    for reason in reasons:
        weights[reason.mood].append(reason.weight)
    factors = _TIME_FACTORS[day_part(seen.time.hour)]
    return {mood: either(each) * factors.get(mood, 1.0) for mood, each in weights.items()}


def _asleep(seen: PlaceState) -> float:
    if day_part(seen.time.hour) == "night":
        return _ASLEEP if seen.is_anybody_home else _PROBABLY_ASLEEP * seen.was_anybody_about
    is_late_or_early = not _SLEEP_UNTIL <= seen.time.hour < _SLEEP_FROM
    return _PROBABLY_ASLEEP if seen.is_anybody_home and is_late_or_early else 0.0


def either(chances: Iterable[float]) -> float:
    """The chance that at least one of several reasons holds."""
    return 1 - math.prod(1 - chance for chance in chances)


def best_of(scores: Scores) -> tuple[str, float]:
    """The mood and its confidence, which falls as far as another mood is as likely."""
    (first, mood), (second, _), *_ = sorted(
        [(s, m) for m, s in scores.items()] + [(0.0, UNKNOWN)] * 2, reverse=True
    )
    return (mood, first * first / (first + second)) if first >= _LEAST_SCORE else (UNKNOWN, 0.0)
