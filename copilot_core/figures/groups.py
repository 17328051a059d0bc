"""Cuts a query into its groups, and measures each."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from copilot_core.errors import InvalidRequestError
from copilot_core.figures.aspects import has_runs
from copilot_core.figures.calendar import Calendar, each_day
from copilot_core.figures.causes import doers, traced
from copilot_core.figures.change_gauges import pairs
from copilot_core.figures.courses import Stretch, within
from copilot_core.figures.errors import CannotTellError
from copilot_core.figures.gauges import Gauge
from copilot_core.figures.inquiry import ADDITIVE, Inquiry
from copilot_core.figures.members import area_of, is_set
from copilot_core.figures.periods import minutes_of, spans_of
from copilot_core.figures.query import Grouping, Period, Subject
from copilot_core.figures.result import Figure, Group, Member
from copilot_core.figures.series import record_of
from copilot_core.figures.states import can_last
from copilot_core.figures.tracks import Tracker
from copilot_core.times import DAY_SECONDS, HOUR, Micros, Span, length, to_iso

MOST_GROUPS = 50_000
CALENDAR_UNITS = ("day", "week", "month", "year")
# Of what the best known group has. With less, a sum is not whole, and any other figure says too little.
_NEARLY_ALL, _MOST = 0.9, 0.5


class Measured(NamedTuple):
    overall: Figure
    unit: str | None
    groups: Sequence[Group] = ()
    # For how much of a whole group each one counts.
    weights: Sequence[float] = ()


class Bucket(NamedTuple):
    """A day, a week or the like. Its `reach` is later than its `span` where nights are asked about."""

    key: int | str
    span: Span
    reach: Span


def measured(inquiry: Inquiry) -> Measured:
    query = inquiry.query
    grouping = query.group_by or ("thing" if query.measure == "state" and is_set(query.of) else None)
    if grouping and grouping in ("hour", "weekday", *CALENDAR_UNITS):
        return _by_time(inquiry, grouping)
    gauge = Gauge(inquiry, [inquiry.asked])
    (overall,) = gauge.figures(inquiry.members, as_set=is_set(query.of))
    if grouping == "stretch":
        groups = _by_stretch(inquiry)
    elif grouping == "cause":
        groups = _by_cause(inquiry, gauge)
    else:
        groups = _by_member(inquiry, gauge, by_room=grouping == "room") if grouping else []
    return Measured(overall, gauge.unit, groups, [1.0] * len(groups))


def buckets(
    calendar: Calendar, extent: Span, grouping: Grouping, hours: tuple[str, str] | None = None
) -> Iterator[Bucket]:
    """A night belongs to the day on which it begins."""
    shift = minutes_of(hours[1]) if hours and hours[1] <= hours[0] and grouping != "hour" else 0
    first, last = (calendar.day_of(at) for at in (extent[0], extent[1] - 1))
    days = each_day(first - timedelta(bool(shift)), last)
    starts = list(dict.fromkeys(_FIRST_DAYS.get(grouping, _same)(day) for day in days))
    following = _FIRST_DAYS.get(grouping, _same)(starts[-1] + timedelta(_LONGEST.get(grouping, 1)))
    for day, after in pairwise([*starts, following]):
        span = (calendar.at(day), calendar.at(after))
        if grouping != "hour":
            reach = (calendar.at(day, shift), calendar.at(after, shift)) if shift else span
            yield Bucket(day.weekday() if grouping == "weekday" else day.isoformat(), span, reach)
            continue
        for start in map(Micros, range(span[0], span[1], HOUR)):
            hour = (start, min(start + HOUR, span[1]))
            is_plain = span[1] - span[0] == 24 * HOUR
            yield Bucket(
                (start - span[0]) // HOUR if is_plain else calendar.seconds_of_day(start) // 3600, hour, hour
            )


def _same(day: date) -> date:
    return day


_FIRST_DAYS: dict[str, Callable[[date], date]] = {
    "week": lambda day: day - timedelta(day.weekday()),
    "month": lambda day: day.replace(day=1),
    "year": lambda day: day.replace(month=1, day=1),
}
_LONGEST = {"week": 7, "month": 31, "year": 366}


def _by_time(inquiry: Inquiry, grouping: Grouping) -> Measured:
    period, measure = inquiry.query.period or Period(), inquiry.query.measure
    cut = list(buckets(inquiry.calendar, inquiry.extent, grouping, period.hours))
    # What a whole group would have of the hours and weekdays that are asked about.
    start, end = (inquiry.calendar.day_of(at).isoformat() for at in (cut[0].span[0], cut[-1].span[1]))
    whole = Period(start=start, end=end, hours=period.hours, weekdays=period.weekdays, except_=period.except_)
    pattern = spans_of(whole, inquiry.calendar).spans
    parts: dict[int | str, list[tuple[Bucket, list[Span]]]] = {}
    for bucket in cut:
        if spans := within(inquiry.asked, [bucket.reach]):
            parts.setdefault(bucket.key, []).append((bucket, spans))
    keys = sorted(parts, key=lambda key: str(key).zfill(2))
    cells = [[span for _, spans in parts[key] for span in spans] for key in keys]
    gauge = Gauge(inquiry, [inquiry.asked, *cells])
    overall, *figures = gauge.figures(inquiry.members, as_set=is_set(inquiry.query.of))
    best = max((figure.coverage for figure in figures), default=0)
    groups, weights = [], []
    for key, cell, figure in zip(keys, cells, figures, strict=True):
        (bucket, _), *_ = parts[key]
        planned = max(length(within(pattern, [each.reach for each, _ in parts[key]])), length(cell))
        share = length(cell) / planned
        is_whole = figure.coverage >= max(_MOST, best * _NEARLY_ALL * (measure in ADDITIVE))
        if grouping in CALENDAR_UNITS:
            if grouping == "day" and measure in ("first", "last") and figure.at:
                later = (inquiry.calendar.day_of(figure.at) - date.fromisoformat(str(key))).days
                figure = replace(
                    figure, value=inquiry.calendar.seconds_of_day(figure.at) + later * DAY_SECONDS
                )
            is_settled = share > 0.999 or measure in ("state", "since") or (measure == "first" and figure.at)
            groups.append(Group(key, figure, bucket.span, is_whole=is_whole and bool(is_settled)))
            weights.append(share * figure.coverage)
            continue
        # Five Mondays would have more than four Tuesdays, so each has the mean of one.
        times = round(len(parts[key]) * share * figure.coverage, 6)
        if measure in ADDITIVE and figure.value is not None:
            figure = replace(figure, value=float(figure.value) / max(times, 1))
        groups.append(
            Group(key, figure, is_whole=times >= (_NEARLY_ALL * best if measure in ADDITIVE else _MOST))
        )
        weights.append(min(times, 1))
    is_counter = measure == "amount" and not overall.is_estimate and inquiry.asked == [inquiry.extent]
    if is_counter and grouping in CALENDAR_UNITS and not inquiry.held:
        _make_up_for_gaps(inquiry, groups, weights)
    return Measured(overall, gauge.unit, groups, weights)


def _make_up_for_gaps(inquiry: Inquiry, groups: list[Group], weights: list[float]) -> None:
    """A meter counts on in a gap, and the group after one has all of that."""
    record, carried = record_of(inquiry.readers, inquiry.members), 0.0
    recorded = within(inquiry.asked, [record] if record else [])
    for place, group in enumerate(groups):
        span = group.span or inquiry.extent
        share = length(within(recorded, [span])) / length([span])
        if group.figure.value is None:
            carried += share
            continue
        if carried:
            groups[place] = replace(group, figure=replace(group.figure, is_estimate=True), is_whole=False)
        weights[place], carried = share + carried, 0.0


def _by_member(inquiry: Inquiry, gauge: Gauge, *, by_room: bool) -> list[Group]:
    parts: dict[str, list[Member]] = {}
    for member in inquiry.members:
        if key := area_of(inquiry.readers.home, member) if by_room else member.key:
            parts.setdefault(key, []).append(member)
    figures = {
        key: gauge.figures(among, as_set=by_room and among[0].kind == "states" and among[0].has_use)[0]
        for key, among in parts.items()
    }
    best = max((figure.coverage for figure in figures.values()), default=0)
    is_exact = inquiry.query.measure in ("first", "last", "since")
    return [
        Group(
            key,
            each,
            None,
            parts[key][0] if len(parts[key]) == 1 else None,
            is_exact or each.coverage >= _MOST * best,
        )
        for key, each in figures.items()
    ]


def _by_cause(inquiry: Inquiry, gauge: Gauge) -> list[Group]:
    readers, by, of = inquiry.readers, inquiry.query.of.by, doers(inquiry.readers)
    found = inquiry.of.course(inquiry.reach).occurrences_in(inquiry.while_held(inquiry.asked))
    keys = {next(iter(of(each.mark.cause or traced(readers, each).mark.cause)), "") for each in found}

    def test(key: str) -> Callable[[int | None], bool | None]:
        return lambda cause: of(cause)[0] == key and (not by or by in of(cause)) if of(cause) else None

    return [
        Group(key, gauge.figures(inquiry.members, test(key))[0]) if key else Group("unknown", Figure())
        for key in sorted(keys)
    ]


def _by_stretch(inquiry: Inquiry) -> list[Group]:
    stretches = _stretches(inquiry)
    if len(stretches) > MOST_GROUPS:
        raise InvalidRequestError(
            f"group_by: there are over {MOST_GROUPS:,} stretches. Ask about a shorter time."
        )
    if not stretches:
        return []
    gauge = Gauge(inquiry, [[each[:2]] for each in stretches], are_stretches=True)
    zone, figures = inquiry.calendar.zone, gauge.figures(inquiry.members)
    return [
        Group(
            to_iso(each.start, zone),
            figure
            if inquiry.query.measure in ("minimum", "maximum", "last")
            else replace(figure, at=each.start),
            each[:2],
            each.began.member if each.began else None,
            each.is_complete,
        )
        for each, figure in zip(stretches, figures, strict=True)
    ]


def _stretches(inquiry: Inquiry) -> list[Stretch]:
    """Its own, or else the runs of its thing, or else those of the conditions."""
    members, spans = inquiry.members, inquiry.while_held(inquiry.asked)
    if inquiry.until:
        return [
            gap
            for gap in pairs(inquiry, inquiry.of.course(inquiry.reach))
            if within(spans, [(gap.start, gap.start + 1)])
        ]
    if all(can_last(member, inquiry.of.subject) for member in members):
        return inquiry.of.course(inquiry.reach).stretches(spans, are_whole=inquiry.are_runs(members))
    are_runs = all(map(has_runs, members))
    if inquiry.held and not are_runs:
        return inquiry.held.stretches(inquiry.asked)
    if not all(member.thing and member.thing.sources("running") for member in members):
        raise CannotTellError(
            "group_by", members[0].key, "has no runs, so a stretch needs a condition in `while`"
        )
    running = Subject(thing=tuple(member.key for member in members), aspect="running")
    course = Tracker(inquiry.readers, running, inquiry.check).course(inquiry.reach)
    return course.stretches(spans, are_whole=are_runs)
