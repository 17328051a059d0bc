"""The time that a period comes to, with its event or trip looked up."""

from collections.abc import Sequence

from copilot_core.errors import InvalidRequestError
from copilot_core.figures.calendar import Calendar
from copilot_core.figures.causes import traced
from copilot_core.figures.errors import CannotTellError, MarkerError
from copilot_core.figures.periods import Spans, spans_of
from copilot_core.figures.query import Marker, Period
from copilot_core.figures.result import Member, Occurrence
from copilot_core.figures.series import record_of
from copilot_core.figures.tracks import Check, Tracker, carry_on
from copilot_core.history.reader import HistoryReader
from copilot_core.home.reader import Readers
from copilot_core.things.household import trips
from copilot_core.times import DAY, EPOCH, HOUR, Micros, Span, common, from_seconds

_MOST_YEARS = 20
_RECENT_TRIPS = 45 * DAY


def calendar_of(readers: Readers, members: Sequence[Member] = ()) -> Calendar:
    """It begins with the members' record."""
    record = record_of(readers, members)
    return Calendar(
        readers.home.time_zone, readers.now, record[0] if record else readers[HistoryReader].start()
    )


def calendar_for(readers: Readers, period: Period, members: Sequence[Member]) -> Calendar:
    """Only a period without a start needs the members' record, which is slow to read for a large set."""
    is_open = not (period.relative or period.start or period.event or period.trip)
    return calendar_of(readers, members if is_open else ())


def has_days(period: Period | None) -> bool:
    return bool(period and (period.relative or period.start or period.end or period.at))


def around(when: Spans) -> Spans:
    """Nothing happens at an exact moment, so a change is looked for an hour around one."""
    span = (when.start - HOUR, when.start + HOUR)
    return Spans((span,), span) if when.is_moment else when


def when_of(
    readers: Readers, period: Period | None, members: Sequence[Member], check: Check = carry_on
) -> tuple[Spans, Occurrence | None]:
    period = period or Period()
    when = _by_calendar(period, calendar_for(readers, period, members))
    if period.trip:
        spans = common(when.spans, _trips(readers, when, period.trip == "last"))
        if not spans:
            raise MarkerError(None, 0, when.bounds)
        when = Spans(tuple(spans), (spans[0][0], spans[-1][1]))
    if not (marker := period.event):
        return when, None
    is_bounded = has_days(period) or bool(period.trip)
    found = _marked(Tracker(readers, marker, check), marker, around(when), is_bounded)
    at, calendar = found.at, calendar_of(readers)
    bounds = when.spans if is_bounded and not when.is_moment else (calendar.whole_day(calendar.day_of(at)),)
    # The event itself is neither before nor after itself.
    sides = {
        "at": [],
        "since": [(at + 1, readers.now + 1)] if at < readers.now else [],
        "after": common(bounds, [(at + 1, bounds[-1][1])]),
        "before": common(bounds, [(EPOCH, at)]),
    }
    spans = sides[marker.side] or [(at, at + 1)]
    return Spans(tuple(spans), (spans[0][0], spans[-1][1])), found


def _by_calendar(period: Period, calendar: Calendar) -> Spans:
    """The ends are checked first, as hours and exceptions are worked out for each day between them."""
    reach = _MOST_YEARS * 366 * DAY
    for times in (period, *period.except_):
        ends = Period(relative=times.relative, start=times.start, end=times.end)
        try:
            start, end = spans_of(ends, calendar).bounds
        except (OverflowError, ValueError):
            start = end = EPOCH
        if has_days(ends) and max(abs(start - calendar.now), abs(end - calendar.now)) > reach:
            raise InvalidRequestError(f"period: it must lie within {_MOST_YEARS} years of today.")
        if times.start and times.end and start >= end:
            raise InvalidRequestError("period: its `start` must be before its `end`.")
    return spans_of(period, calendar)


def _trips(readers: Readers, when: Spans, only_last: bool) -> list[Span]:
    end = min(when.end, readers.now)
    starts = [end - _RECENT_TRIPS] if only_last and end - when.start > _RECENT_TRIPS else []
    for start in (*starts, when.start):
        if (found := trips(readers, (start, end))) is None:
            raise CannotTellError("period.trip", "household", "can be followed only by who sees all of it")
        spans = [(from_seconds(first), from_seconds(last)) for first, last in found.spans.pairs]
        if spans := [span for span in spans if common([span], when.spans)]:
            return spans[-1:] if only_last else spans
    return []


def _marked(tracker: Tracker, marker: Marker, when: Spans, is_bounded: bool) -> Occurrence:
    now: Micros = tracker.readers.now
    is_open = not is_bounded and len(when.spans) == 1
    if is_open and marker.which != "first" and (last := tracker.last(now + 1)):
        return last
    if not (spans := when.until(now)):
        raise MarkerError(marker, 0, when.bounds, is_known=False)
    searched = (spans[0][0], spans[-1][1])
    course = tracker.course(searched)
    found = course.occurrences_in(spans)
    if not found or (len(found) > 1 and is_bounded and not marker.which and marker.side != "since"):
        raise MarkerError(marker, len(found), searched, is_known=bool(common(course.known, spans)))
    return traced(tracker.readers, found[0 if marker.which == "first" else -1])
