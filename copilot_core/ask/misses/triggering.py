"""When an automation's triggers were due, by the history, and how near they came when they were not."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from copilot_core.ask.agents.task import Task
from copilot_core.ask.triggers import Setup, TriggerCue
from copilot_core.figures.calendar import each_day
from copilot_core.figures.periods import minutes_of
from copilot_core.habits.replay import SUN, SUN_STATES
from copilot_core.history.states import PRESS_DOMAINS, State, has_value
from copilot_core.history.timeline import Mark
from copilot_core.home.model import domain_of
from copilot_core.times import DAY, EPOCH, Micros, Span, from_seconds, union

CLOCK_KINDS = ("time", "sun")


class Stay(NamedTuple):
    """A time in which a trigger's state held."""

    start: Micros
    end: Micros
    # None where it was only found.
    before: State | None


class Triggering:
    """One trigger, within `span`."""

    def __init__(self, task: Task, cue: TriggerCue, span: Span) -> None:
        self.task, self.cue, self.span = task, cue, span
        self.wait = from_seconds(cue.for_seconds or 0)

    @cached_property
    def is_known(self) -> bool:
        """Whether `due` can be worked out."""
        cue, home = self.cue, self.task.home
        if cue.for_seconds is None:
            return False
        if cue.kind in ("all_left", "first_home"):
            return bool(self.people) and not home.hides_people
        if cue.kind == "sun":
            return cue.sun in SUN_STATES and SUN in home.entities and bool(self.task.past.recorded(SUN))
        if cue.kind == "time":
            return bool(cue.time or (self.marks and all(map(time_of_day, self.marks))))
        return cue.kind in ("state", "level")

    @cached_property
    def people(self) -> list[str]:
        return [each.entity_id for each in self.task.home.personal_entities if each.domain == "person"]

    @cached_property
    def due(self) -> list[Micros]:
        if not self.is_known:
            return []
        cue, calendar = self.cue, self.task.phrasing.calendar
        if cue.kind == "time":
            days = [
                d
                for d in each_day(*map(calendar.day_of, self.span))
                if d.weekday() in (cue.weekdays or range(7))
            ]
            times = [
                at
                for clock, span in self._set_times()
                for day in days
                if span[0] <= (at := calendar.at(day, minutes_of(clock))) < span[1]
            ]
        elif cue.kind == "sun":
            line = self.task.past.timeline(SUN, (self.span[0] - DAY, self.span[1] + DAY))
            changes = line.changes(lambda state: state == SUN_STATES[cue.sun])
            times = [mark.at + from_seconds(cue.offset_seconds) for mark in changes]
        else:
            times = [
                stay.start + self.wait for stay in self.stays if self.is_accepted(stay) and self._lasts(stay)
            ]
        return [at for at in times if self.span[0] <= at < self.span[1]]

    @cached_property
    def marks(self) -> list[Mark]:
        cue, past = self.cue, self.task.past
        if cue.kind not in ("state", "level", "time") or not cue.entity_id:
            return []
        span = (self.span[0] - self.wait, self.span[1])
        if cue.attribute or not past.is_numeric(cue.entity_id):
            return past.marks(cue.entity_id, span, attribute=cue.attribute)
        # As they came: Home Assistant acts on a reading that we do not believe, too.
        rows = [*filter(None, [past.row_at(cue.entity_id, span[0] - 1)]), *past.page(cue.entity_id, span)]
        return [Mark(*row[:4]) for row in rows]

    @cached_property
    def stays(self) -> list[Stay]:
        if self.cue.kind in ("all_left", "first_home"):
            return list(self._presence_stays())
        if self.cue.kind == "time":
            return []
        stays: list[Stay] = []
        is_pressed = domain_of(self.cue.entity_id or ".") in PRESS_DOMAINS
        ends = [*(each.at for each in self.marks[1:]), self.span[1]]
        for before, mark, end in zip([None, *self.marks], self.marks, ends, strict=False):
            if not self._holds(mark):
                continue
            is_same = before and not is_pressed and (self.cue.kind == "level" or before.state == mark.state)
            if is_same and stays and stays[-1].end == mark.at:
                stays[-1] = stays[-1]._replace(end=end)
            else:
                stays.append(Stay(mark.at, end, None if mark.initial or not before else before.state))
        return stays

    def is_accepted(self, stay: Stay) -> bool:
        return stay.before is not None and (not self.cue.from_ or stay.before in self.cue.from_)

    def limit(self, side: str, at: Micros) -> float | None:
        limit = getattr(self.cue, side)
        if isinstance(limit, str):
            row = self.task.past.row_at(limit, at)
            return row.state if row and isinstance(row.state, float) else None
        return None if limit is None else float(limit)

    def at_home(self, span: Span) -> dict[str, list[Span]]:
        spans = {
            key: self.task.past.timeline(key, span).spans_in(lambda state: state == "home")
            for key in self.people
        }
        return {key: each for key, each in spans.items() if each}

    def _set_times(self) -> list[tuple[str, Span]]:
        """Each time of day, and while it was set."""
        if self.cue.time:
            return [(self.cue.time, self.span)]
        ends = [*(mark.at for mark in self.marks[1:]), self.span[1]]
        return [(time_of_day(mark), (mark.at, end)) for mark, end in zip(self.marks, ends, strict=True)]

    def _lasts(self, stay: Stay) -> bool:
        return stay.end - stay.start > self.wait or not self.wait

    def _holds(self, mark: Mark) -> bool:
        if self.cue.kind == "state":
            return (
                not _as_written(mark.state).isdisjoint(self.cue.to) if self.cue.to else has_value(mark.state)
            )
        if isinstance(mark.state, str):
            return False
        above, below = (self.limit(side, mark.at) for side in ("above", "below"))
        return (above is None or mark.state > above) and (below is None or mark.state < below)

    def _presence_stays(self) -> Iterator[Stay]:
        start, end = self.span[0] - self.wait, self.span[1]
        occupied = union([span for spans in self.at_home((start, end)).values() for span in spans], EPOCH)
        edges = [start, *(at for span in occupied for at in span), end]
        for first, last in list(pairwise(edges))[self.cue.kind == "first_home" :: 2]:
            if first < last:
                yield Stay(first, last, None if first == start else "")


class Occasions:
    """All triggers of an automation within `span`: when they were due, and when it ran."""

    def __init__(self, task: Task, automation: str, span: Span) -> None:
        self.automation, self.span = automation, span
        self.triggers = [Triggering(task, cue, span) for cue in task.setups.get(automation, Setup()).triggers]
        self.are_known = bool(self.triggers) and all(each.is_known for each in self.triggers)
        self.are_by_the_clock = all(each.cue.kind in CLOCK_KINDS for each in self.triggers)
        self.runs = [mark.at for mark in task.past.runs(automation, span).changes()]
        # A replay would also run it on the days before it was written.
        recorded = task.past.recorded(automation)
        self.since = EPOCH if not recorded or any(at < recorded[0] for at in self.runs) else recorded[0]
        self.due = sorted(at for each in self.triggers for at in each.due if at >= self.since)

    def any_in(self, span: Span) -> bool:
        return any(span[0] <= at < span[1] for at in (*self.due, *self.runs))


def time_of_day(mark: Mark) -> str:
    """Of a helper that holds a time and no date."""
    return match[1] if (match := re.fullmatch(r"(\d\d:\d\d):\d\d", str(mark.state))) else ""


def spans_in(marks: list[Mark], test: Callable[[State], bool], end: Micros) -> list[Span]:
    ends = [*(mark.at for mark in marks[1:]), end]
    return union(
        [(mark.at, until) for mark, until in zip(marks, ends, strict=False) if test(mark.state)], EPOCH
    )


def _as_written(state: State) -> set[str]:
    return {state} if isinstance(state, str) else {f"{state:.15g}", str(state)}
