"""The measures of states and changes."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace
from statistics import median

import numpy as np

from copilot_core.figures.causes import CauseTest
from copilot_core.figures.courses import Course, Stretch, all_of, within
from copilot_core.figures.inquiry import Inquiry
from copilot_core.figures.result import Figure, Member
from copilot_core.figures.series import Cells, looks_back
from copilot_core.figures.states import can_last
from copilot_core.times import DAY_SECONDS, MINUTE, SECOND, Micros, Span, holds, length, without

# In minutes. The narrowest that holds enough is taken.
_WIDTHS = (90, 150, 240)
# Of the changes, so that one of several times a day does not pass for the usual one.
_LEAST_SHARE, _FEWEST_DAYS = 0.75, 3
# With more time unknown between two changes, others may have been missed.
_MOST_UNKNOWN_SHARE, _BRIEF_OUTAGE = 0.1, 5 * MINUTE


def of_changes(
    inquiry: Inquiry, among: Sequence[Member], cells: Cells, by: CauseTest | None = None
) -> list[Figure]:
    measure = inquiry.query.measure
    if measure == "since":
        return [_since(inquiry, among, spans[-1][1] - 1) if spans else Figure() for spans in cells]
    if inquiry.looks_back and not by:
        return [_last(inquiry, among, spans) for spans in cells]
    course, figures = inquiry.of.course(inquiry.reach, among, by), []
    gaps = pairs(inquiry, course) if measure == "between" else []
    for spans in cells:
        inquiry.check()
        asked, known = length(spans), length(within(course.known, spans))
        figure = Figure()
        if known and measure == "between":
            first, last = (bisect_left(gaps, (at,)) for at in (spans[0][0], spans[-1][1]))
            figure = _usual([gap for gap in gaps[first:last] if holds(spans, gap.start)])
        elif known:
            figure = _figure(inquiry, course, among, spans, known)
        figures.append(
            replace(
                figure,
                asked=asked,
                missing=asked - known,
                is_estimate=course.is_estimate,
                left_out=course.left_out,
            )
        )
    return figures


def pairs(inquiry: Inquiry, course: Course) -> list[Stretch]:
    """From each change to the next `until`, unless another came in between."""
    if not inquiry.until:
        return []
    later, found = inquiry.until.course(inquiry.reach), {}
    times = [each.at for each in course.occurrences]
    for end in reversed(later.occurrences):
        if place := bisect_left(times, end.at):
            began = course.occurrences[place - 1]
            found[place] = Stretch(began.at, end.at, end.at - began.at, began, True)
    return [
        gap
        for _, gap in sorted(found.items())
        if gap.lasted - min(length(within(each.known, [gap[:2]])) for each in (course, later))
        <= max(_BRIEF_OUTAGE, gap.lasted * _MOST_UNKNOWN_SHARE)
    ]


def _figure(
    inquiry: Inquiry, course: Course, among: Sequence[Member], spans: Sequence[Span], known: Micros
) -> Figure:
    measure = inquiry.query.measure
    if measure in ("longest", "usual"):
        stretches = course.stretches(spans, are_whole=inquiry.are_runs(among))
        if measure == "usual":
            return _usual([each for each in stretches if each.is_complete])
        best = max(stretches, key=lambda each: each.lasted, default=None)
        return Figure(best.lasted / SECOND, best.start, cases=len(stretches)) if best else Figure()
    times = [each.at for each in course.occurrences_in(spans)]
    if measure == "usual_time":
        return _usual_time(inquiry, times)
    at = times[0 if measure == "first" else -1] if times else None
    if measure in ("first", "last"):
        return Figure(at / SECOND if at else None, at, cases=len(times))
    if measure == "count":
        return Figure(len(times), at, cases=len(times))
    lasted = length(within(course.spans, spans))
    return Figure(lasted / SECOND if measure == "duration" else 100 * (lasted / known), cases=len(times))


def _usual(stretches: Sequence[Stretch]) -> Figure:
    if not (seconds := [each.lasted / SECOND for each in stretches]):
        return Figure()
    low, high = np.percentile(seconds, [25, 75]).tolist() if len(seconds) > 1 else seconds * 2
    return Figure(median(seconds), stretches[-1].start, spread=(low, high), cases=len(seconds))


def _usual_time(inquiry: Inquiry, times: Sequence[Micros]) -> Figure:
    calendar = inquiry.calendar
    clock = sorted((calendar.seconds_of_day(at), at) for at in times)
    # Twice round the clock, so that times on both sides of midnight lie together.
    seconds = [each + day for day in (0, DAY_SECONDS) for each, _ in clock]
    for width in _WIDTHS if times else ():
        counts = [bisect_right(seconds, each + width * 60) - place for place, (each, _) in enumerate(clock)]
        first = counts.index(count := max(counts))
        days = {calendar.day_of(at) for _, at in (clock * 2)[first : first + count]}
        if count >= _LEAST_SHARE * len(times) and len(days) >= _FEWEST_DAYS:
            usual = seconds[first : first + count]
            spread = (usual[0] % DAY_SECONDS, usual[-1] % DAY_SECONDS)
            return Figure(median(usual) % DAY_SECONDS, spread=spread, cases=count)
    return Figure(cases=len(times))


def _last(inquiry: Inquiry, among: Sequence[Member], spans: Sequence[Span]) -> Figure:
    """Only the time since then can hide a later one."""
    for extent in looks_back(inquiry.readers, among, spans[-1][1]) if spans else ():
        course = inquiry.of.course(extent, among)
        found = course.occurrences_in(spans)[-1:]
        if found or extent[0] <= spans[0][0]:
            inquiry.seen += found
            asked = within(spans, [(found[0].at if found else extent[0], extent[1])])
            at, missing = found[0].at if found else None, length(without(asked, course.known))
            return Figure(at / SECOND if at else None, at, None, length(asked), missing, cases=len(found))
    return Figure(asked=length(spans), missing=length(spans))


def _since(inquiry: Inquiry, among: Sequence[Member], at: Micros) -> Figure:
    """A start that was not seen gives no value. `at` is then when it was found so, if it was ever not."""
    lasts = all(can_last(member, inquiry.of.subject) for member in among)
    figure = Figure(asked=Micros(1), missing=Micros(1))
    for extent in looks_back(inquiry.readers, among, at + 1):
        course = inquiry.of.course(extent, among)
        if not holds(course.known, at):
            break
        if lasts:
            course = all_of([course, *inquiry.conditions.courses(extent)])
            if not holds(course.spans, at):
                return Figure(holds=False, asked=Micros(1)) if holds(course.known, at) else figure
        figure = Figure(holds=lasts or None, asked=Micros(1), is_estimate=course.is_estimate)
        stretch = course.stretches(course.unbroken[-1:])[0] if lasts else None
        if began := stretch.began if stretch else next(reversed(course.occurrences), None):
            inquiry.seen.append(began)
            missing = length(without([(began.at, at + 1)], course.known))
            seconds = (at - began.at) / SECOND
            return replace(
                figure, value=seconds, at=began.at, asked=at + 1 - began.at, missing=missing, cases=1
            )
        if stretch and course.known[0][0] < stretch.start:
            return replace(figure, at=stretch.start)
    return figure
