"""The first estimate of a mood, from what is on, presence and time."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping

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


def base_scores(seen: PlaceState, ties: Iterable[Link]) -> Scores:
    """`ties` are the mood edges of the devices in use."""
    if seen.is_anybody_home is False and not seen.movements:
        return {"away": _AWAY}
    reasons: dict[str, list[float]] = defaultdict(list)
    for tie in ties:
        if tie.node.id not in SHOWN_BY_ABSENCE or tie.edge.evidence.get("because") == "taught":
            reasons[tie.node.id].append(tie.edge.weight)
    if seen.movements >= _MANY_MOVEMENTS:
        reasons["active"].append(_MOVING_ABOUT)
    if seen.has_beds and seen.states and seen.is_still and not seen.is_lit and not reasons:
        if day_part(seen.time.hour) == "night":
            reasons["sleep"].append(_ASLEEP if seen.is_anybody_home else _PROBABLY_ASLEEP)
        elif seen.is_anybody_home and not _SLEEP_UNTIL <= seen.time.hour < _SLEEP_FROM:
            reasons["sleep"].append(_PROBABLY_ASLEEP)
    factors = _TIME_FACTORS[day_part(seen.time.hour)]
    return {mood: either(weights) * factors.get(mood, 1.0) for mood, weights in reasons.items()}


def either(chances: Iterable[float]) -> float:
    """The chance that at least one of several reasons holds."""
    return 1 - math.prod(1 - chance for chance in chances)


def best_of(scores: Scores) -> tuple[str, float]:
    """The mood and its confidence, which falls as far as another mood is as likely."""
    (first, mood), (second, _), *_ = sorted(
        [(s, m) for m, s in scores.items()] + [(0.0, UNKNOWN)] * 2, reverse=True
    )
    return (mood, first * first / (first + second)) if first >= _LEAST_SCORE else (UNKNOWN, 0.0)
