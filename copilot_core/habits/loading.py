"""Reads the learning period from the history into arrays."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from copilot_core.arrays import in_seconds
from copilot_core.habits.levels import SET_BY_VALUE, level_tracks
from copilot_core.habits.model import RUN_BEGUN, RUN_ENDED
from copilot_core.habits.nearness import position_of
from copilot_core.habits.observations import (
    Actor,
    Doer,
    LevelTrack,
    Maker,
    NumericTrack,
    Observations,
    StateTrack,
)
from copilot_core.habits.operated import is_operated
from copilot_core.habits.settings import SETTLING_SECONDS
from copilot_core.history.levels import settings_in
from copilot_core.history.reader import HistoryReader
from copilot_core.history.states import PRESS_DOMAINS, Row, can_be_condition, has_value
from copilot_core.home.model import Entity
from copilot_core.home.reader import Readers
from copilot_core.progress import Progress, no_progress
from copilot_core.things.household import is_at_home, witness_role
from copilot_core.things.model import Things
from copilot_core.things.reader import ThingReader
from copilot_core.things.runs.reader import RunReader
from copilot_core.things.runs.series import announced_by_power
from copilot_core.times import DAY, EPOCH, SECOND, Span, common

# More distinct states than this are timestamps or titles, not situations that recur.
_MOST_STATES = 30
_READINGS_HOLD = DAY
# Beside its samples, a sensor brings so many readings that tell just when it passed a value.
_MOST_TURNS = 20_000
# Their state only says that they are enabled or running. What they did is in the causes of changes.
_UNWATCHED_DOMAINS = frozenset({"automation", "script", "update", "zone"})


def load_observations(
    readers: Readers,
    entity_ids: Collection[str],
    progress: Progress = no_progress,
    period: Span | None = None,
) -> Observations:
    """Of the learning period, unless another is given. Only the former has levels, runs and turns."""
    history, home = readers[HistoryReader], readers.home
    end = period[1] if period else history.newest() or EPOCH
    start = period[0] if period else history.start_of_last(readers.settings.learn_days, end)
    things = readers[ThingReader].things
    users: dict[str, int] = {}
    makers: dict[Maker, int] = {}

    @cache
    def doer_of(cause_id: int | None) -> Doer:
        if cause_id is None:
            return Doer(Actor.UNKNOWN)
        cause, role = history.cause(cause_id), history.account_role(cause_id)
        if cause.kind in ("automation", "script") and cause.entity_id:
            reads = frozenset(used.entity_id for used in home.entities[cause.entity_id].reads)
            maker = Maker(cause.entity_id, cause.trigger_entity_id, reads)
            return Doer(Actor.AUTOMATION, maker=makers.setdefault(maker, len(makers)))
        if cause.kind in ("automation", "script") or role == "program":
            return Doer(Actor.AUTOMATION)
        if role == "ignored":
            return Doer(Actor.IGNORED)
        return Doer(Actor.HAND, users.setdefault(cause.user_id, len(users)) if cause.user_id else -1)

    tracks, numbers, levels = {}, {}, dict[tuple[str, str], LevelTrack]()
    for done, entity_id in enumerate(entity_ids, 1):
        entity = home.entities[entity_id]
        progress("Loading history", done, len(entity_ids))
        if entity.domain in _UNWATCHED_DOMAINS or entity.is_background:
            continue
        is_numeric, is_set = history.is_numeric(entity_id), entity.domain in SET_BY_VALUE
        rows = history.rows(entity_id, start, end) if not is_numeric or (is_set and not period) else []
        if not is_numeric and (track := _state_track(things, entity, rows, doer_of)):
            tracks[entity_id] = track
        if not period and (is_set or (is_operated(entity_id) and any(row.attributes for row in rows))):
            levels |= {
                (entity_id, name): each for name, each in level_tracks(entity_id, rows, doer_of).items()
            }
        if is_numeric and can_be_condition(entity.device_class, entity.state_class):
            times, values = history.samples(
                entity_id, start - _READINGS_HOLD, end, 0 if period else _MOST_TURNS
            )
            if len(times):
                place = entity.device_class, entity.area_id
                numbers[entity_id] = NumericTrack(entity_id, times / int(SECOND), values, *place)
    runs = {} if period else {each.entity_id: each for each in _run_tracks(readers, (start, end + 1))}
    spans = common(history.coverage, [(start, end)])
    first = min((track.times[0] for track in tracks.values()), default=end / SECOND)
    # A client that reports no coverage is taken to have listened throughout.
    coverage = in_seconds(spans) if spans else np.array([[max(first, start / SECOND), end / SECOND]])
    return Observations(
        *(home.time_zone.key, float(coverage[0, 0]), end / SECOND, coverage, tracks, numbers),
        *(tuple(users), tuple(makers), levels, runs, {key: position_of(things, key) for key in entity_ids}),
    )


def _run_tracks(readers: Readers, period: Span) -> Iterator[StateTrack]:
    for thing in readers[ThingReader].things:
        if not (power := announced_by_power(thing)):
            continue
        rows = [(period[0] - _READINGS_HOLD, False, False)]
        for run in readers[RunReader].runs(thing, period):
            rows += (
                [(run.start, True, run.is_start_seen), (run.end, False, run.is_end_seen)] if run.end else []
            )
        times, running, seen = zip(*rows, strict=True)
        yield StateTrack(
            *(power, (RUN_ENDED, RUN_BEGUN), in_seconds(times), np.array(running, np.int32), np.array(seen)),
            *(np.zeros(len(rows), np.int8), np.full(len(rows), -1, np.int16)),
        )


def _state_track(
    things: Things,
    entity: Entity,
    rows: Sequence[Row],
    doer_of: Callable[[int | None], Doer],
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
    who = np.array(list(map(doer_of, by_cause)), np.int16)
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
        who[:, 2].copy() if who[:, 2].max() >= 0 else None,
    )


def _settled(
    times: NDArray[np.int64],
    attributes: Sequence[str | None],
    valued: NDArray[np.intp],
    kept: NDArray[np.intp],
) -> dict[str, NDArray[np.float32]]:
    """By setting, the value that each kept row settled on."""
    owners = kept.searchsorted(valued, "right") - 1
    in_time = times[valued] - times[kept[owners]] <= SETTLING_SECONDS * int(SECOND)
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
