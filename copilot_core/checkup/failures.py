"""Finds the sensors that went quiet, and the entities that have long been unavailable."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

import numpy as np

from copilot_core.checkup.model import EntityFailure, Rhythm
from copilot_core.checkup.period import StudyPeriod
from copilot_core.checkup.reports import EntityReport
from copilot_core.checkup.rhythm import SHORTEST_SILENCE_SECONDS, overdue_by_the_clock, overdue_while_home
from copilot_core.habits.observations import Times
from copilot_core.history.states import has_value
from copilot_core.home.model import Entity
from copilot_core.things.household import shows_presence
from copilot_core.times import DAY_SECONDS

UNAVAILABLE = "unavailable"
_SENSOR_DOMAINS = frozenset({"sensor", "binary_sensor", "event"})
_LONG_OUTAGE_SECONDS = 2 * DAY_SECONDS
# A bulb behind a wall switch is often unavailable for days, so compare with its earlier outages.
_TIMES_LONGER_OUTAGE = 3
_PATIENCE_WITH_A_LIVE_DEVICE = 3
_FLOW_CLASSES = frozenset({"power", "current", "apparent_power", "reactive_power", "volume_flow_rate"})
_USAGE_CLASSES = _FLOW_CLASSES | {"energy", "gas", "water", "power_factor"}


def find_failures(period: StudyPeriod, refs: Collection[int]) -> Iterator[EntityFailure]:
    for done, ref in enumerate(refs, 1):
        period.progress("Checking sensors", done, len(refs))
        if not (latest := period.reports.latest(ref, period.end)):
            continue
        entity = period.entity(ref)
        is_quiet = entity.domain in _SENSOR_DOMAINS and not _has_changed_lately(period, ref)
        if (is_quiet or latest.state == UNAVAILABLE) and (failure := _failure_of(period, ref, entity)):
            yield failure


def change_times(reports: Sequence[EntityReport]) -> Times:
    """When the value really changed. Even a dead sensor repeats its last one after a restart."""
    valued = [report for report in reports if has_value(report.state)]
    times = [b.at for a, b in pairwise(valued) if b.shows_activity or a.state != b.state]
    return np.array(times, np.float64)


def _failure_of(period: StudyPeriod, ref: int, entity: Entity) -> EntityFailure | None:
    if not (reports := period.reports_of(ref)):
        return None
    outages, changes = _outages(reports), change_times(reports)
    is_unavailable = reports[-1].state == UNAVAILABLE
    rhythm = _overdue(period, ref, changes, is_unavailable) if entity.domain in _SENSOR_DOMAINS else None
    if not is_unavailable:
        return EntityFailure(ref, "quiet", float(changes[-1]), rhythm) if rhythm else None

    began = outages[-1][0]
    is_down = period.end - began >= _LONG_OUTAGE_SECONDS and _is_unusually_long(period, ref, outages)
    if not (rhythm or is_down):
        return None
    dropped_at = began if began > reports[0].at else None
    # A sensor that has been quiet for days may turn unavailable only at a restart.
    since = began if is_down else float(changes[-1])
    return EntityFailure(ref, "unavailable", since, rhythm, is_down, dropped_at)


def _outages(reports: Sequence[EntityReport]) -> list[tuple[float, float]]:
    """Each lasts until the next value: `unknown` at a restart does not end one."""
    outages: list[tuple[float, float]] = []
    for report in reports:
        is_open = bool(outages) and outages[-1][1] == np.inf
        if report.state == UNAVAILABLE and not is_open:
            outages.append((report.at, np.inf))
        elif is_open and has_value(report.state):
            outages[-1] = (outages[-1][0], report.at)
    return outages


def _is_unusually_long(period: StudyPeriod, ref: int, outages: Sequence[tuple[float, float]]) -> bool:
    passed = period.attended(ref).seconds_until(np.minimum(outages, period.end).ravel())
    *earlier, present = np.diff(passed)[::2].tolist()
    return bool(present >= max(_LONG_OUTAGE_SECONDS, _TIMES_LONGER_OUTAGE * max(earlier, default=0)))


def _overdue(period: StudyPeriod, ref: int, changes: Times, is_unavailable: bool) -> Rhythm | None:
    entity = period.entity(ref)
    siblings = period.refs_by_device[entity.device_id] if entity.device_id else [ref]
    is_idle = not is_unavailable and _is_switched_off(period, entity, siblings)
    follows_people = is_idle or shows_presence(entity.entity_id, entity.device_class)
    if not follows_people and (rhythm := overdue_by_the_clock(period, ref, changes)):
        return rhythm
    if is_idle:
        return None
    # If the rest of its device still reports, the room is more likely unused than the sensor dead.
    is_alive = not is_unavailable and any(_has_changed_lately(period, each) for each in siblings)
    return overdue_while_home(period, ref, changes, siblings, _PATIENCE_WITH_A_LIVE_DEVICE if is_alive else 1)


def _has_changed_lately(period: StudyPeriod, ref: int) -> bool:
    since = period.end - SHORTEST_SILENCE_SECONDS
    return period.reports.has_changed(ref, period.entity(ref).domain, since, period.end)


def _is_switched_off(period: StudyPeriod, entity: Entity, siblings: Sequence[int]) -> bool:
    """Whether it measures what an appliance uses, and that is simply not running."""
    if entity.device_class not in _USAGE_CLASSES:
        return False
    if period.is_at_rest(entity.entity_id):
        return True
    # A meter or an inverter has no runs, and a freezer on standby is not at rest.
    for ref in siblings:
        other, latest = period.entity(ref), period.reports.latest(ref, period.end)
        resting = 0 if other.device_class in _FLOW_CLASSES else "off" if other.domain == "switch" else None
        if latest and latest.state == resting:
            return True
    return False
