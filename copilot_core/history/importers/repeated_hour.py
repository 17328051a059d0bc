"""Tells from the order of rows which local times lie in the second pass of autumn's repeated hour."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from copilot_core.times import HOUR, Micros


class RepeatedTime(NamedTuple):
    entity_id: str
    # Its place among the entity's rows, and among all rows.
    in_entity: int
    in_file: int
    at: Micros
    again_after: Micros


def second_pass(rows: Sequence[RepeatedTime], *, newest_first: bool) -> tuple[list[RepeatedTime], int]:
    """The rows that come after the clock was put back, and the number of those that cannot be told."""
    later: list[RepeatedTime] = []
    by_entity: dict[str, list[RepeatedTime]] = {}
    for run in _runs(rows[::-1] if newest_first else rows, attrgetter("in_file")):
        # In a file that is sorted by time, one entity's rows tell of the others'.
        if len({row.entity_id for row in run}) > 1 and (turned := _after_the_turn(run)):
            later += turned
            continue
        for row in run:
            by_entity.setdefault(row.entity_id, []).append(row)
    undecided = 0
    for own in by_entity.values():
        for run in _runs(own, attrgetter("in_entity")):
            later += (turned := _after_the_turn(run))
            undecided += 0 if turned else len(run)
    return later, undecided


def _runs(rows: Sequence[RepeatedTime], place: Callable[[RepeatedTime], int]) -> Iterator[list[RepeatedTime]]:
    """Rows of one night with no other row between them."""
    run: list[RepeatedTime] = []
    for row in rows:
        if run and (abs(place(row) - place(run[-1])) > 1 or abs(row.at - run[-1].at) > row.again_after):
            yield run
            run = []
        run.append(row)
    if run:
        yield run


def _after_the_turn(run: list[RepeatedTime]) -> list[RepeatedTime]:
    """Empty unless the times go back exactly once."""
    first = run[0]
    if [(row.entity_id, row.at) for row in run[1:]] == [(first.entity_id, first.at)] and not first.at % HOUR:
        # Hourly figures have 02:00 twice.
        return run[1:]
    turns = [index for index, (before, row) in enumerate(pairwise(run), 1) if row.at < before.at]
    return run[turns[0] :] if len(turns) == 1 else []
