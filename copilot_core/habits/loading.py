"""Reads the learning period from the history into arrays."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import cache
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from copilot_core.arrays import in_seconds
from copilot_core.habits.observations import Actor, NumericTrack, Observations, StateTrack
from copilot_core.history.levels import settings_in
from copilot_core.history.reader import HistoryReader
from copilot_core.history.states import PRESS_DOMAINS, Row, can_be_condition, has_value
from copilot_core.home.model import Entity
from copilot_core.home.reader import Readers
from copilot_core.progress import Progress, no_progress
from copilot_core.things.household import is_at_home, witness_role
from copilot_core.things.model import Things
from copilot_core.things.reader import ThingReader
from copilot_core.times import DAY, EPOCH, MINUTE, SECOND, Span, common

# More distinct states than this are timestamps or titles, not situations that recur.
_MOST_STATES = 30
# People switch a lamp on and then dim it: what it is set to after this long is what they wanted.
_SETTLING = MINUTE
_READINGS_HOLD = DAY
# Their state only says that they are enabled or running. What they did is in the causes of changes.
_UNWATCHED_DOMAINS = frozenset({"automation", "script", "update", "zone"})


def load_observations(
    readers: Readers,
    entity_ids: Collection[str],
    progress: Progress = no_progress,
    period: Span | None = None,
) -> Observations:
    """Of the learning period, unless another is given."""
    history, home = readers[HistoryReader], readers.home
    end = period[1] if period else history.newest() or EPOCH
    start = period[0] if period else history.start_of_last(readers.settings.learn_days, end)
    things = readers[ThingReader].things
    users: dict[str, int] = {}

    @cache
    def actor_and_user(cause_id: int | None) -> tuple[int, int]:
        if cause_id is None:
            return Actor.UNKNOWN, -1
        cause, role = history.cause(cause_id), history.account_role(cause_id)
        if cause.kind in ("automation", "script") or role == "program":
            return Actor.AUTOMATION, -1
        if role == "ignored":
            return Actor.IGNORED, -1
        return Actor.HAND, users.setdefault(cause.user_id, len(users)) if cause.user_id else -1

    tracks, numbers = {}, {}
    for done, entity_id in enumerate(entity_ids, 1):
        entity = home.entities[entity_id]
        progress("Loading history", done, len(entity_ids))
        if entity.domain in _UNWATCHED_DOMAINS or entity.is_background:
            continue
        if not history.is_numeric(entity_id):
            if track := _state_track(things, entity, history.rows(entity_id, start, end), actor_and_user):
                tracks[entity_id] = track
        elif can_be_condition(entity.device_class, entity.state_class):
            times, values = history.samples(entity_id, start - _READINGS_HOLD, end)
            if len(times):
                numbers[entity_id] = NumericTrack(
                    entity_id,
                    times / int(SECOND),
                    values,
                    entity.device_class,
                    entity.area_id,
                )
    spans = common(history.coverage, [(start, end)])
    first = min((track.times[0] for track in tracks.values()), default=end / SECOND)
    # A client that reports no coverage is taken to have listened throughout.
    coverage = in_seconds(spans) if spans else np.array([[max(first, start / SECOND), end / SECOND]])
    return Observations(
        home.time_zone.key, float(coverage[0, 0]), end / SECOND, coverage, tracks, numbers, tuple(users)
    )


def _state_track(
    things: Things,
    entity: Entity,
    rows: Sequence[Row],
    actor_and_user: Callable[[int | None], tuple[int, int]],
) -> StateTrack | None:
    if not rows:
        return None
    moments, states, initial, causes, attributes = zip(*rows, strict=True)
    names = [state for state in dict.fromkeys(states) if isinstance(state, str) and has_value(state)]
    if not 0 < len(names) <= _MOST_STATES:
        return None
    times = np.array(moments, np.int64)
    codes = np.array(
        list(map({name: code for code, name in enumerate(names)}.get, states, repeat(-1))), np.int32
    )
    (valued,) = np.nonzero(codes >= 0)
    kept = valued if entity.domain in PRESS_DOMAINS else valued[np.diff(codes[valued], prepend=-1) != 0]
    changed = ~np.array(initial, np.bool_)[kept]
    changed[0] = False
    by_cause = {cause: number for number, cause in enumerate(dict.fromkeys(causes))}
    who = np.array(list(map(actor_and_user, by_cause)), np.int16)
    who = who[list(map(by_cause.__getitem__, causes))][kept]
    role = witness_role(things, entity)
    return StateTrack(
        entity.entity_id,
        tuple(names),
        times[kept] / int(SECOND),
        codes[kept],
        changed,
        who[:, 0].astype(np.int8),
        who[:, 1].copy(),
        _settled(times, attributes, valued, kept) if any(attributes) else {},
        entity.device_class,
        entity.area_id,
        entity.device_id,
        entity.members,
        role,
        tuple(name for name in names if role == "tracks" and is_at_home(things, entity.entity_id, name)),
    )


def _settled(
    times: NDArray[np.int64],
    attributes: Sequence[str | None],
    valued: NDArray[np.intp],
    kept: NDArray[np.intp],
) -> dict[str, NDArray[np.float32]]:
    """By setting, the value that each kept row settled on."""
    owners = kept.searchsorted(valued, "right") - 1
    in_time = times[valued] - times[kept[owners]] <= int(_SETTLING)
    latest = {
        owner: text
        for row, owner in zip(valued[in_time], owners[in_time], strict=True)
        if (text := attributes[row])
    }
    settings: dict[str, NDArray[np.float32]] = defaultdict(lambda: np.full(len(kept), np.nan, np.float32))
    for owner, text in latest.items():
        for name, value in settings_in(text).items():
            settings[name][owner] = value
    return dict(settings)
