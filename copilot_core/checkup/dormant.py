"""Finds the automations that used to run and have stopped."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from copilot_core.checkup.failures import change_times
from copilot_core.checkup.model import Dormant, Rhythm
from copilot_core.checkup.period import StudyPeriod
from copilot_core.checkup.rhythm import SHORTEST_SILENCE_SECONDS, overdue_by_the_clock, overdue_while_home
from copilot_core.habits.observations import Times
from copilot_core.times import HOUR_SECONDS

# After its last run, a trigger may still fall back to rest.
_SETTLING_SECONDS = HOUR_SECONDS


def find_dormant(period: StudyPeriod) -> Iterator[Dormant]:
    present = period.home.entity_ids_by_ref
    for ref, runs in period.reports.runs(period.start, period.end).items():
        last_run = runs[-1][0]
        if ref not in present or period.end - last_run < SHORTEST_SILENCE_SECONDS:
            continue
        [(usual, _)] = Counter(trigger for _, trigger in runs).most_common(1)
        trigger = usual if usual in present else None
        times = np.array([at for at, _ in runs])
        # It gets a fresh start when it is edited, or switched on again.
        switched = change_times(period.reports_of(ref)).max(initial=max(last_run, period.edited_at(ref)))
        if not (rhythm := _overdue(period, ref, times + (switched - last_run), trigger)):
            continue
        if trigger is None or period.entity(trigger).category:
            yield Dormant(ref, len(runs), last_run, rhythm)
            continue
        changes = change_times(period.reports_of(trigger))
        changed = float(changes[-1]) if len(changes) else None
        is_quiet = changed is None or changed <= last_run + max(_SETTLING_SECONDS, rhythm.longest_gap)
        yield Dormant(ref, len(runs), last_run, rhythm, trigger, changed, is_quiet)


def _overdue(period: StudyPeriod, ref: int, times: Times, trigger: int | None) -> Rhythm | None:
    if trigger:
        return overdue_while_home(period, ref, times, [trigger])
    return overdue_by_the_clock(period, ref, times) or overdue_while_home(period, ref, times, [])
