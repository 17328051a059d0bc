"""Makes one period of the times that belong together: the ends of a range, or several days."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import reduce
from itertools import pairwise
from operator import or_

from msgspec.structs import replace

from copilot_core.figures.periods import spans_of
from copilot_core.figures.query import Period, Times
from copilot_core.parsing.times.days import DayReader, DaysMeant, length_name
from copilot_core.parsing.times.hours import NIGHTS, between, minute_of, part_of
from copilot_core.parsing.times.placing import TimePlacer, daily
from copilot_core.parsing.times.said import (
    MIDNIGHT,
    NOON,
    ClockSaid,
    DaysSaid,
    HoursSaid,
    SenselessTimeError,
    TimeSaid,
)

_NO_END, _NO_HOURS = TimeSaid(), HoursSaid()
_DAY = timedelta(1)


def period_of(times: Sequence[TimeSaid], placer: TimePlacer) -> Period:
    for place, said in enumerate(times):
        days, hours = times[:place], times[place:]
        is_of_hours = said.link in ("between", "from", "after", "before") and not any(t.days for t in hours)
        if is_of_hours and any(each.link and each.days for each in days):
            # "Monday to Friday from 9 to 5"
            period, within = period_of(days, placer), left_out(hours, placer).hours
            is_overnight = period.hours and period.hours[1] < period.hours[0]
            if is_overnight and within and within[0] < "12:00" and (night := placer.days.days_in(period)):
                period = placer.days.shifted(night, "day", 1).period
            return replace(period, hours=within)
    links = {each.link for each in times}
    if "and" in links and "between" not in links:
        return _union(times, placer)
    context, ends = TimeSaid(), dict[bool, TimeSaid]()
    for said, following in pairwise([*times, _NO_END]):
        opens = _opens(said, following)
        if opens or said.link in ("to", "until", "and", "before"):
            if ends.setdefault(opens, said) is not said:
                raise SenselessTimeError
        elif context.days.clashes(said.days) or (context.hours.clock and said.hours.clock):
            raise SenselessTimeError
        else:
            context |= said
    if not ends:
        return placer.single(context)
    return _range(*_completed(ends.get(True, _NO_END), ends.get(False, _NO_END)), context, placer)


def left_out(times: Sequence[TimeSaid], placer: TimePlacer) -> Times:
    """In an exception, a weekday or a part of the day is each one."""
    first, *rest = times
    if first.days.given() in ({"weekday"}, {"weekend"}) and not rest:
        weekdays = frozenset((5, 6) if first.days.weekday is None else [first.days.weekday])
        first = first.but(days=DaysSaid(), weekdays=weekdays)
    period = period_of([first, *rest], placer)
    if period.at or period.trip or period.except_:
        raise SenselessTimeError
    if not any(each.days for each in (first, *rest)):
        return Times(hours=period.hours, weekdays=period.weekdays)
    return Times(**{name: getattr(period, name) for name in Times.__struct_fields__})


def _opens(said: TimeSaid, following: TimeSaid) -> bool:
    """In "Monday until Friday" the first opens a range, while in "yesterday until 9" it names the day."""
    has_a_number = said.hours.clock or said.bare is not None
    if said.link in ("since", "starting", "after", "between") or (said.link == "from" and has_a_number):
        return True
    is_until_an_hour = not following.days and (following.hours or following.bare is not None)
    is_alike = said.link or has_a_number or said.days.day or not is_until_an_hour
    return following.link == "to" or (following.link == "until" and bool(is_alike))


def _range(opening: TimeSaid, closing: TimeSaid, context: TimeSaid, placer: TimePlacer) -> Period:
    ends = [end for end in (opening, closing) if end is not _NO_END]
    if any(end.days.trip for end in ends) or (opening.link == "between" and closing is _NO_END):
        raise SenselessTimeError
    is_until_now = opening.link == "since" and closing is _NO_END
    if all(end.hours.clock for end in ends) and not (opening.days and closing.days) and not is_until_now:
        # The same hours of one or more days
        shared = reduce(or_, (end.but(hours=_NO_HOURS) for end in ends), context)
        is_one_night = closing.hours.part in NIGHTS and (opening.hours.clock or (NOON,))[0] < NOON
        part = HoursSaid(named=shared.hours.named or (closing.hours.named if is_one_night else None))
        named = HoursSaid(named=part.named or opening.hours.named or closing.hours.named)
        return placer.placed(shared.but(hours=named), *between(opening.hours, closing.hours, part))
    if all(end.hours and not end.days for end in ends) and not is_until_now:
        # "From noon until the evening", "yesterday before lunchtime"
        start = _minute(opening, opening.link == "after", placer) if opening.hours else 0
        stop = _minute(closing, closing.link != "before", placer) if closing.hours else MIDNIGHT
        return placer.placed(context, start, stop + MIDNIGHT * (stop <= start))
    within = context.days | closing.days.but(weekday=None)
    first, last = opening.days.weekday, closing.days.weekday
    is_longer = (
        within.month or within.year or within.rolling or (within.counted and within.counted.unit != "week")
    )
    if first is not None and last is not None and is_longer and not within.day:
        # "Monday to Friday in March"
        weekdays = frozenset((first + more) % 7 for more in range((last - first) % 7 + 1))
        return placer.single(context | TimeSaid(days=within, hours=closing.hours, weekdays=weekdays))
    return _from_to(opening, closing, context, placer)


def _from_to(opening: TimeSaid, closing: TimeSaid, context: TimeSaid, placer: TimePlacer) -> Period:
    each = TimeSaid(hours=context.hours, weekdays=context.weekdays or opening.weekdays or closing.weekdays)
    final = (opening if closing is _NO_END else closing).hours
    is_daily = final.named and (final.named.is_loose or final.named.is_recurring) and not final.clock
    if is_daily and not (opening.hours and closing.hours):
        # "From Monday to Friday at night" is about each of those nights.
        each = each.but(hours=final)
        opening, closing = (end.but(hours=_NO_HOURS) if end.hours else end for end in (opening, closing))
    start = end = first = last = None
    if opening is not _NO_END:
        start, first = _edge(TimeSaid(days=context.days) | opening, placer, closes=False)
    if closing is not _NO_END:
        end, last = _edge(TimeSaid(days=context.days) | closing, placer, closes=True, not_before=first)
    night = (context.hours | opening.hours).named
    if first and last == first + _DAY and night and night.part == "night" and not closing.hours.part:
        # "In der Nacht von Samstag auf Sonntag um 2"
        hours = HoursSaid(named=replace(night, is_loose=False)) | closing.hours
        return placer.single(TimeSaid(days=opening.days, hours=hours))
    period = Period(start=start, end=end, trip=context.days.trip)
    if each.hours.clock or (start and end and not spans_of(period, placer.calendar).spans):
        raise SenselessTimeError
    if start and not end and start.startswith(("this_", "past_", "today")) and start != "this_weekend":
        period = replace(period, relative=start, start=None)
    return daily(period, each, part_of(each.hours))


def _edge(
    said: TimeSaid, placer: TimePlacer, closes: bool, not_before: date | None = None
) -> tuple[str, date]:
    """A period's `start`, or its `end` if it closes one, and the day of that."""
    reader, counted = placer.days, said.days.counted
    takes_the_end = said.link != "before" if closes else said.link == "after"
    if counted and counted.unit in ("minute", "hour"):
        name = f"{length_name(counted)}_ago" if closes else f"past_{length_name(counted)}"
        return name, reader.named(name).first
    days = reader.read(said.days, not_before)
    if said.hours:
        minute = _minute(said, takes_the_end, placer)
        if not_before:
            days = days or DaysMeant(not_before, not_before)
        else:
            days = placer.begun(said, days or placer.anchor_day or reader.named("today"), minute)
        day = days.last if takes_the_end else days.first
        return placer.written(placer.calendar.at(day, minute)), day
    if not days:
        raise SenselessTimeError
    if takes_the_end != closes:
        # "After Monday" begins on Tuesday, and "before Monday" ends with Sunday.
        day = days.last if takes_the_end else days.first
        days = reader.shifted(DaysMeant(day, day, days.name), "day", 1 if takes_the_end else -1)
    day = days.last if closes else days.first
    return days.name or str(day), day


def _minute(said: TimeSaid, takes_the_end: bool, placer: TimePlacer) -> int:
    if said.hours.clock:
        return minute_of(said.hours)
    # Until or since "Mittag" is 12:00, and no end of lunchtime.
    return NOON if said.hours.part == "noon" else part_of(said.hours, placer.with_evening)[takes_the_end]


def _union(times: Sequence[TimeSaid], placer: TimePlacer) -> Period:
    """Days with the same hours; what lies between them is left out."""
    shared, parts = reduce(or_, times), {each.hours.part for each in times if each.hours}
    has_numbers = shared.hours.clock or times[-1].bare is not None
    if has_numbers or len(parts) > 1 or any(each.link not in (None, "and", "from") for each in times):
        raise SenselessTimeError
    if sum(bool(each.days) for each in times) < 2 and shared.bare is None:
        return placer.single(shared.but(weekdays=frozenset().union(*(each.weekdays or () for each in times))))
    days = list[DaysMeant]()
    for said in times:
        completed = _completed(times[0], said)[1] if said is times[-1] else _completed(said, times[-1])[0]
        # "Last night and the night before"
        reader = DayReader(placer.calendar, days[-1]) if days and said.days.shift else placer.days
        if said.days.trip or not (found := reader.read(completed.days)):
            raise SenselessTimeError
        days.append(found)
    days.sort(key=lambda found: found[:2])
    first, final = days[0], max(days, key=lambda found: found.last)
    whole = Period(start=first.name or str(first.first), end=final.name or str(final.last))
    period = daily(whole, shared, part_of(shared.hours, placer.with_evening))
    gaps = [(a.last + _DAY, b.first - _DAY) for a, b in pairwise(days) if b.first - a.last > _DAY]
    if gaps and final.last - first.first < timedelta(7) and all(found.unit == "day" for found in days):
        return daily(period, TimeSaid(weekdays=frozenset(found.first.weekday() for found in days)))
    return replace(
        period, except_=tuple(Times(start=str(a), end=str(b), hours=period.hours) for a, b in gaps)
    )


def _completed(opening: TimeSaid, closing: TimeSaid) -> tuple[TimeSaid, TimeSaid]:
    """Each end says what the other leaves out: "from 3 to 9 May", "Monday to Friday last week"."""
    opening, closing = _numbered(opening, closing), _numbered(closing, opening)
    first, last = opening.days, closing.days
    if first.weekday is not None and last.weekday is not None and not (first.day or last.day):
        week = DaysSaid(counted=first.counted or last.counted, week=first.week or last.week)
        return opening.but(days=week | first), closing.but(days=week | last)
    if (first.day or first.month or first.week) and not (first.year or first.counted):
        # "From 20 December to 10 January 2026" begins in the year before.
        year = last.year and last.year - ((first.month or 0) > (last.month or 12))
        counted = last.counted if last.day or last.month else None
        opening = opening.but(
            days=DaysSaid(month=first.day and last.month, year=year, counted=counted) | first
        )
    return opening, closing


def _numbered(end: TimeSaid, other: TimeSaid) -> TimeSaid:
    if end.bare is None:
        return end
    if (other.days.week or other.days.day) and not other.hours.clock and other.bare is None:
        days = DaysSaid(week=end.bare) if other.days.week else DaysSaid(day=end.bare)
        return end.but(bare=None, days=end.days | days)
    if end.bare > 24:
        raise SenselessTimeError
    return end.but(bare=None, hours=end.hours.but(clock=ClockSaid(end.bare * 60)))
