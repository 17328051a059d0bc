"""Whether anybody is at home, and when the household was away for a day or more.

People's trackers tell, unless a busy house overrules them. Where nobody is tracked, a quiet house does.
`find_trips` works on arrays in epoch seconds, so that the miner can use it on what it has loaded.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta, tzinfo
from functools import cache
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np

from copilot_core.arrays import Bools, Floats, SpanArray, in_seconds
from copilot_core.history.reader import HistoryReader
from copilot_core.history.states import PRESS_DOMAINS, State, has_value
from copilot_core.home.model import Entity, domain_of
from copilot_core.home.reader import Readers
from copilot_core.things.kinds import phase_of
from copilot_core.things.model import Things
from copilot_core.things.reader import ThingReader
from copilot_core.things.use import is_on_now, operation_of
from copilot_core.times import DAY, DAY_SECONDS, HOUR_SECONDS, SECOND, Span, common

SHORTEST_TRIP_SECONDS = 20 * HOUR_SECONDS
OPERATED_DOMAINS = frozenset({
    "alarm_control_panel", "climate", "cover", "fan", "humidifier", "input_boolean", "input_select",
    "lawn_mower", "light", "lock", "media_player", "remote", "select", "siren", "switch", "vacuum", "valve",
    "water_heater",
})  # fmt: skip
_PRESENCE_CLASSES = frozenset({"motion", "occupancy", "presence", "door", "garage_door", "opening", "window"})
# Their sensors notice visitors and cats, travel along, or move with a robot.
_NO_WITNESSES = frozenset({"camera", "doorbell", "car", "phone", "vacuum", "mower"})
# Shares of a usual day's activity. Trackers miss guests and children, so a busy house overrules them.
_EMPTY_SHARE = 0.1
_OCCUPIED_SHARE = 0.5
# With fewer signs of life than this, a skipped habit cannot be told from an empty house.
_FEWEST_DAILY_SIGNS = 8
_FEWEST_WITNESSES = 2
_WHOLE_DAY_SHARE = 0.75
# Before a period, to know what a usual day is like.
_USUAL_DAYS = 28 * DAY

# An entity tells where somebody is, senses people, or changes when they operate it.
WitnessRole = Literal["tracks", "senses", "operated"]


class Whereabouts(NamedTuple):
    """A tracker's states."""

    times: Floats
    at_home: Bools


class SignsOfLife(NamedTuple):
    """When one entity suggested that somebody is about, and those of the times that leave no doubt."""

    likely: Floats
    sure: Floats


@dataclass(frozen=True)
class Trips:
    spans: SpanArray
    # False where they are only inferred from a quiet house.
    tracked: bool
    # When the last person left, if the trackers show nobody at home in the end.
    left_at: float | None = None


def is_anybody_home(readers: Readers) -> bool | None:
    """By the trackers. None if one of them does not tell, or the asker cannot see everybody."""
    household = readers[ThingReader].things.get("household")
    return is_on_now(readers, household, "home") if household and not readers.home.hides_people else None


def trips(readers: Readers, period: Span) -> Trips | None:
    """Those that reach into the period. None for an asker who cannot see everybody and every sign of life."""
    home, history, things = readers.home, readers[HistoryReader], readers[ThingReader].things
    if home.hides_people or home.scope.entity_ids is not None:
        return None
    start, end = period[0] - _USUAL_DAYS, min(period[1] + DAY, readers.now)
    by_hand = cache(lambda cause: is_by_hand(history, cause))
    trackers, signs = [], []
    for entity_id, entity in home.entities.items():
        if not (role := witness_role(things, entity)):
            continue
        rows = [row for row in history.rows(entity_id, start, end) if has_value(row.state)]
        if role == "tracks":
            rows = rows[:1] + [row for before, row in pairwise(rows) if row.state != before.state]
            at_home = np.array([is_at_home(things, entity_id, row.state) for row in rows], np.bool_)
            trackers.append(Whereabouts(in_seconds([row.at for row in rows]), at_home))
            continue
        is_pressed = entity.domain in PRESS_DOMAINS
        changes = [b for a, b in pairwise(rows) if not b.initial and (is_pressed or a.state != b.state)]
        made = [(row.at, role == "senses" or by_hand(row.cause)) for row in changes]
        likely, sure = [at for at, hand in made if hand is not False], [at for at, hand in made if hand]
        signs.append(SignsOfLife(in_seconds(likely), in_seconds(sure)))
    listening = SpanArray.of(in_seconds(common(history.coverage, [(start, end)])))
    found = find_trips(trackers, signs, listening, (start / SECOND, end / SECOND), home.time_zone)
    reaching = [(a, b) for a, b in found.spans.pairs if a < period[1] / SECOND and b > period[0] / SECOND]
    return Trips(SpanArray(reaching), found.tracked, found.left_at)


def witness_role(things: Things, entity: Entity) -> WitnessRole | None:
    """None for one that says nothing of people, such as a freezer's relay."""
    household, thing = things.get("household"), things.of_entity(entity.entity_id)
    if household and any(source.entity_id == entity.entity_id for source in household.sources("home")):
        return "tracks"
    if entity.is_background or (thing and thing.kind in _NO_WITNESSES):
        return None
    if entity.domain in OPERATED_DOMAINS:
        return None if thing and operation_of(thing) == "automatic" else "operated"
    is_sensing = shows_presence(entity.entity_id, entity.device_class)
    return "senses" if is_sensing and not (thing and thing.is_dismissed) else None


def shows_presence(entity_id: str, device_class: str | None) -> bool:
    """Whether it is a sensor or button that changes only when someone is about."""
    domain = domain_of(entity_id)
    return domain == "event" or (domain == "binary_sensor" and device_class in _PRESENCE_CLASSES)


def is_at_home(things: Things, entity_id: str, state: State) -> bool:
    """Of one of the household's sources."""
    sources = household.sources("home") if (household := things.get("household")) else ()
    return any(phase_of(s.phases or "home", state) == "on" for s in sources if s.entity_id == entity_id)


def is_by_hand(history: HistoryReader, cause_id: int | None) -> bool | None:
    """False for an automation, a program or an ignored account. None if the cause is not known."""
    if cause_id is None:
        return None
    return history.cause(cause_id).kind not in ("automation", "script") and not history.account_role(cause_id)


def find_trips(
    trackers: Sequence[Whereabouts],
    signs: Sequence[SignsOfLife],
    listening: SpanArray,
    period: tuple[float, float],
    zone: tzinfo,
) -> Trips:
    # One that never moves is a printer, or a person without a phone.
    if not (moving := [each for each in trackers if each.at_home.any() and not each.at_home.all()]):
        return Trips(_quiet_days(signs, listening, _midnights(period, zone)), tracked=False)
    sure = np.sort(np.concatenate([np.empty(0), *(each.sure for each in signs)]))
    is_empty = not any(each.at_home[-1] for each in moving)
    left_at = max(float(each.times[-1]) for each in moving) if is_empty else None
    return Trips(_tracked_trips(moving, sure, listening, period[1]), tracked=True, left_at=left_at)


def _tracked_trips(
    trackers: Sequence[Whereabouts], signs: Floats, listening: SpanArray, end: float
) -> SpanArray:
    stays = [np.array([[-np.inf, min(each.times[0] for each in trackers)], [end, np.inf]])]
    for times, at_home in trackers:
        stays.append(np.column_stack((times, np.r_[times[1:], np.inf]))[at_home])
    empty = SpanArray.of(np.vstack(stays)).gaps()
    inside = signs.searchsorted(empty.ends) - signs.searchsorted(empty.starts)
    usual_rate = (len(signs) - inside.sum()) / max(listening.without(empty).seconds, DAY_SECONDS)
    lengths = empty.ends - empty.starts
    # In a home with next to no signs of life, a few of them prove nothing.
    busy = inside > np.maximum(_OCCUPIED_SHARE * usual_rate * lengths, _FEWEST_DAILY_SIGNS)
    away = (lengths >= SHORTEST_TRIP_SECONDS) & ~busy
    return SpanArray.of(np.column_stack((empty.starts[away], empty.ends[away])))


def _midnights(period: tuple[float, float], zone: tzinfo) -> Floats:
    first, last = (datetime.fromtimestamp(moment, zone).date() for moment in period)
    days = (first + timedelta(number) for number in range((last - first).days + 2))
    return np.array([datetime.combine(day, time(), zone).timestamp() for day in days])


def _quiet_days(signs: Sequence[SignsOfLife], listening: SpanArray, midnights: Floats) -> SpanArray:
    counts, witnesses = np.zeros((2, len(midnights) - 1))
    for each in signs:
        daily = np.diff(each.likely.searchsorted(midnights))
        counts += daily
        witnesses += daily > 0
    lively = counts > 0
    if not lively.any() or np.median(witnesses[lively]) < _FEWEST_WITNESSES:
        return SpanArray()
    usual = np.median(counts[lively])
    if usual < _FEWEST_DAILY_SIGNS:
        return SpanArray()
    quiet = counts <= _EMPTY_SHARE * usual
    whole = np.diff(listening.seconds_until(midnights)) >= _WHOLE_DAY_SHARE * DAY_SECONDS
    # A day seen only in part, such as today, can continue an absence but not begin one.
    away = quiet & (whole | np.r_[False, (quiet & whole)[:-1]])
    return SpanArray.of(np.column_stack((midnights[:-1][away], midnights[1:][away])))
