"""Turns a sensor's numbers into the marks of a timeline."""

from collections.abc import Callable
from math import isnan

import numpy as np

from copilot_core.errors import InvalidRequestError
from copilot_core.history.series import Series
from copilot_core.history.summaries import Levels
from copilot_core.history.tags import Tag
from copilot_core.history.timeline import Mark, StateTest
from copilot_core.times import EPOCH, Micros, Span

# About 60 MB of memory.
MOST_MARKS = 400_000
_NO_TAG = Tag(None)


def marks_of_numbers(
    series: Series, period: Span, test: StateTest | None, of_rows: Callable[[Micros], list[Mark]]
) -> list[Mark]:
    """From the last number before the period. `of_rows` gives the other states from a time on."""
    marks: list[Mark] = []
    since = EPOCH
    for (stretch,) in series.stretches([period]):
        levels, start = series.outline(*stretch), stretch[0]
        if start == period[0]:
            earlier = levels.at[(levels.at < int(start)) & ~np.isnan(levels.value)]
            start = since = Micros(int(earlier[-1])) if len(earlier) else EPOCH
        levels = levels.within(start, stretch[1])
        if len(marks) + len((levels := _turns(levels, test) if test else levels).at) > MOST_MARKS:
            raise InvalidRequestError(
                f"{series.entity.label} has more than {MOST_MARKS:,} changes in that time. "
                "Ask about a shorter one."
            )
        for at, value, tag in zip(
            levels.at.tolist(), levels.value.tolist(), levels.tag.tolist(), strict=True
        ):
            marks.append(Mark(at, "unknown" if isnan(value) else value, *series.tags.get(tag, _NO_TAG)[1:]))
    # The series knows only that it had no number then. The row says what it had.
    words = {mark.at: mark for mark in of_rows(since) if isinstance(mark.state, str)}
    return sorted(
        [*(mark for mark in marks if mark.at not in words), *words.values()], key=lambda mark: mark.at
    )


def _turns(levels: Levels, test: StateTest) -> Levels:
    """Those with which the outcome changes, or a number comes or goes."""
    distinct = np.unique(levels.value)
    outcomes = np.array([2 if isnan(value) else test(value) for value in distinct.tolist()], np.int8)
    return levels.only(np.diff(outcomes[distinct.searchsorted(levels.value)], prepend=-1) != 0)
