"""Makes one period of the times that belong together."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import reduce
from itertools import pairwise
from operator import or_

from msgspec.structs import replace

from copilot_core.figures.calendar import Calendar
from copilot_core.figures.periods import WEEKDAYS, clock_of, minutes_of, spans_of
from copilot_core.figures.query import Period, Times
from copilot_core.parsing.times.days import DayReader, DaysMeant, counted_name, length_name, moved
from copilot_core.parsing.times.hours import DAWN, EVENING, NIGHT, NIGHTS, between, minute_of, part_of
from copilot_core.parsing.times.said import (
    MIDNIGHT,
    NOON,
    ClockSaid,
    DaysSaid,
    HoursSaid,
    SenselessTimeError,
    TimeSaid,
)
from copilot_core.times import Micros, to_datetime

_NOTHING = TimeSaid()
_DAY = timedelta(1)


class OnePeriod:
    def __init__(self, calendar: Calendar, anchor: Period | None, with_evening: bool) -> None:
        """The anchor is the period that was spoken of. It gives the days or the hours that are not said."""
        self._calendar, self._anchor, self._with_evening = calendar, anchor, with_evening
        self._days = DayReader(calendar, DayReader(calendar).days_in(anchor) if anchor else None)

    def read(self, times: Sequence[TimeSaid]) -> Period:
        context, ends = _NOTHING, dict[bool, TimeSaid]()
        if any(each.link == "and" for each in times) and all(each.link != "between" for each in times):
            return self._union(times)
        for said, following in zip(times, [*times[1:], _NOTHING], strict=True):
            is_range = following.link == "to" or (following.link == "until" and _is_alike(said, following))
            opens = is_range or said.link in ("since", "starting", "after", "between")
            if opens or said.link in ("to", "until", "and", "before"):
                if ends.setdefault(opens, said) is not said:
                    raise SenselessTimeError
            elif context.days.clashes(said.days) or (context.hours.clock and said.hours.clock):
                raise SenselessTimeError
            else:
                context |= said
        if not ends:
            return self._single(context)
        return self._range(*_completed(ends.get(True, _NOTHING), ends.get(False, _NOTHING)), context)

    def exception(self, times: Sequence[TimeSaid]) -> Times:
        """A weekday or a part of the day is then each one."""
        first, *rest = times
        if first.days.given() in ({"weekday"}, {"weekend"}) and not rest:
            weekdays = frozenset((5, 6) if first.days.weekday is None else [first.days.weekday])
            first = first.but(days=DaysSaid(), weekdays=weekdays)
        period = self.read([first, *rest])
        if period.at or period.trip or period.except_:
            raise SenselessTimeError
        if not any(each.days for each in (first, *rest)):
            return Times(hours=period.hours, weekdays=period.weekdays)
        return Times(**{name: getattr(period, name) for name in Times.__struct_fields__})

    def _single(self, said: TimeSaid) -> Period:
        days, calendar = said.days, self._calendar
        if said.bare is not None:
            raise SenselessTimeError
        if days.counted and days.counted.unit in ("minute", "hour"):
            return Period(at=f"{length_name(days.counted)}_ago")
        if days.same in ("time", "period"):
            return self._same(said)
        if days.shift and self._anchor and (self._anchor.relative or "").startswith("past_"):
            start, end = spans_of(Period(relative=self._anchor.relative), calendar).bounds
            unit, count = days.shift
            back = (calendar.today - moved(calendar.today, unit, count)).days
            # "The week before" the last 7 days ends where they begin.
            end = min(calendar.days_before(end, back), start) if back else end
            return Period(start=self._written(calendar.days_before(start, back)), end=self._written(end))
        if said.hours.clock:
            return self._placed(said, minute_of(said.hours), None)
        return self._placed(said, *part_of(said.hours, self._with_evening))

    def _same(self, said: TimeSaid) -> Period:
        """At that time; this time yesterday; in the same period last year."""
        days, anchor = said.days.but(same=None), self._anchor
        if not days and anchor:
            return anchor
        if not days or (days.same == "period" and not anchor):
            raise SenselessTimeError
        said = said.but(days=days.but(same="day") if days.counted else days)
        if anchor:
            return self._single(said)
        now = to_datetime(self._calendar.now, self._calendar.zone)
        return self._placed(said, now.hour * 60 + now.minute, None)

    def _placed(self, said: TimeSaid, start: int, stop: int | None) -> Period:
        """Those minutes, or that moment, of the days that were said."""
        anchor, named = self._anchor, said.hours.named
        days, is_whole = self._days.read(said.days), (start, stop) == (0, MIDNIGHT)
        kept = anchor and not (said.hours or not is_whole) and self._kept(anchor, days)
        if kept:
            return _with_weekdays(replace(kept, trip=said.days.trip), said)
        base = Period(trip=said.days.trip)
        if (
            not said.days
            and anchor
            and not (said.weekdays and self._days.anchor and self._days.anchor.unit == "day")
        ):
            base, days = replace(anchor, at=None, hours=None), self._days.anchor
            ran_on = anchor.hours and anchor.hours[1] <= anchor.hours[0]
            # After "last night", "and at 3?" is in that night.
            start, stop = (
                (start + MIDNIGHT, stop and stop + MIDNIGHT) if ran_on and start < NOON else (start, stop)
            )
            days = days if days and days.unit == "day" else None
        elif not (said.days or said.weekdays or (named and named.is_recurring and stop is not None)):
            days = self._days.named("today")
        if days and days.unit == "day":
            if said.hours.part in ("morning", "forenoon") and said.days.back == 0 and stop is not None:
                # Before dawn, "this morning" is what there has been of the day.
                start = 0 if start == DAWN and not self._has_begun(days.first, DAWN) else start
            days = self._begun(said, days, start)
        elif stop is None:
            raise SenselessTimeError
        elif (
            days and said.days.rolling and (said.days.rolling.unit == "weekend" or said.hours.part in NIGHTS)
        ):
            return self._whole_ones(said, start, stop)
        if days and start >= MIDNIGHT:
            days = self._days.shifted(days, "day", 1)
        if days:
            base = replace(base, relative=days.name, start=days.period.start, end=days.period.end)
        if stop is None:
            return replace(base, at=clock_of(start))
        return _with_weekdays(replace(base, hours=None if is_whole else _hours(start, stop)), said)

    def _whole_ones(self, said: TimeSaid, start: int, stop: int) -> Period:
        """The last three nights or weekends are no days that are counted back from now."""
        unit, count = said.days.rolling or ("day", 0)
        if unit == "weekend":
            first, hours = counted_name(unit, int(count)), None if not said.hours else _hours(start, stop)
            return Period(start=first, end="last_weekend", weekdays=WEEKDAYS[5:], hours=hours)
        today = self._calendar.today
        first = counted_name("day", (today - moved(today, unit, -count)).days)
        return _with_weekdays(Period(start=first, end="yesterday", hours=_hours(start, stop)), said)

    def _kept(self, anchor: Period, days: DaysMeant | None) -> Period | None:
        """Other days with the hours that were spoken of, unless those are yet to come."""
        if not days:
            return None
        if days.unit != "day":
            daily = tuple(each for each in anchor.except_ if not (each.relative or each.start or each.end))
            return replace(
                days.period,
                hours=anchor.hours,
                weekdays=anchor.weekdays * (days.unit != "weekend"),
                except_=daily,
            )
        at = anchor.at and self._written(spans_of(anchor, self._calendar).start)[-5:]
        first = at or (anchor.hours and anchor.hours[0])
        if not first or not self._has_begun(days.first, minutes_of(first)):
            return None
        return replace(days.period, at=at, hours=anchor.hours)

    def _begun(self, said: TimeSaid, days: DaysMeant, start: int) -> DaysMeant:
        """Before it has begun, "heute Nacht" is the night that is over, and "Friday at 9" last week's."""
        part, today = said.hours.part, self._calendar.today
        if not said.days and not self._anchor:
            # "Overnight" is never the night that has just begun.
            start = (
                max(start, MIDNIGHT) if part == "night" and not said.hours.clock and start == NIGHT else start
            )
            while not self._has_begun(days.first, start):
                days = self._days.shifted(days, "day", -1)
        elif said.days.given() == {"weekday"} and not self._has_begun(days.first, min(start, NIGHT)):
            return self._days.shifted(days, "week", -1) if days.first == today else days
        elif said.days.back == 0 and days.first == today and not self._has_begun(today, start):
            is_over = (
                part == "night"
                or start >= MIDNIGHT
                or (part == "tonight" and not self._has_begun(today, EVENING))
            )
            if is_over or (start >= NOON and not self._has_begun(today, DAWN)):
                return self._days.named("yesterday")
        elif (
            said.days.back == 0 and part == "night" and start == EVENING and not self._has_begun(today, NIGHT)
        ):
            return self._days.named("yesterday")
        return days

    def _has_begun(self, day: date, minutes: int) -> bool:
        return self._calendar.at(day, minutes) <= self._calendar.now

    def _range(self, opening: TimeSaid, closing: TimeSaid, context: TimeSaid) -> Period:
        ends = [end for end in (opening, closing) if end is not _NOTHING]
        if any(end.days.trip for end in ends) or (opening.link == "between" and closing is _NOTHING):
            raise SenselessTimeError
        is_until_now = opening.link == "since" and closing is _NOTHING
        if all(end.hours.clock for end in ends) and not (opening.days and closing.days) and not is_until_now:
            shared = reduce(or_, (end.but(hours=HoursSaid()) for end in ends), context)
            if (
                not context.hours
                and closing.hours.part in NIGHTS
                and (opening.hours.clock or (NOON,))[0] < NOON
            ):
                shared = shared.but(hours=closing.hours.but(clock=None))
            named = shared.hours.named or opening.hours.named or closing.hours.named
            minutes = between(opening.hours, closing.hours, shared.hours)
            return self._placed(shared.but(hours=HoursSaid(named=named)), *minutes)
        if len(ends) == 2 and not (opening.days or closing.days) and opening.hours and closing.hours:
            # "From noon until the evening"
            start, stop = self._minute(opening, 0), self._minute(closing, 1)
            return self._placed(context, start, stop + MIDNIGHT * (stop <= start))
        if len(ends) == 1 and not ends[0].days and ends[0].hours.named and not is_until_now:
            # "Yesterday before lunchtime", "ab Mittag"
            minute = self._minute(ends[0], ends[0].link in ("after", "until"))
            return self._placed(context, *((minute, MIDNIGHT) if closing is _NOTHING else (0, minute)))
        if opening.days.given() == closing.days.given() - {"month", "year", "rolling"} == {"weekday"}:
            within = context.days | closing.days.but(weekday=None)
            if within and (within.counted or ("",))[0] != "week":
                # "Monday to Friday in March"
                first, last = opening.days.weekday or 0, closing.days.weekday or 0
                weekdays = frozenset((first + n) % 7 for n in range((last - first) % 7 + 1))
                return self._single(context | TimeSaid(days=within, hours=closing.hours, weekdays=weekdays))
        return self._from_to(opening, closing, context)

    def _from_to(self, opening: TimeSaid, closing: TimeSaid, context: TimeSaid) -> Period:
        daily = TimeSaid(
            hours=context.hours, weekdays=context.weekdays or opening.weekdays or closing.weekdays
        )
        last_part = closing.hours.named or (opening.hours.named if closing is _NOTHING else None)
        is_alone = not (closing.hours.clock or opening.hours.clock or (opening.hours and closing.hours))
        if last_part and is_alone and (last_part.is_loose or last_part.is_recurring):
            # "From Monday to Friday at night" is about each of those nights.
            daily = daily.but(hours=HoursSaid(named=last_part))
            opening, closing = (
                end if end is _NOTHING else end.but(hours=HoursSaid()) for end in (opening, closing)
            )
        start = end = first = None
        if opening is not _NOTHING:
            start, first = self._edge(
                context.but(hours=HoursSaid()) | opening, opening.link == "after", False
            )
        if closing is not _NOTHING:
            end, last = self._edge(
                context.but(hours=HoursSaid()) | closing, closing.link != "before", True, first
            )
            night = context.hours | opening.hours
            if (
                first
                and night.named
                and night.part == "night"
                and last == first + _DAY
                and not closing.hours.part
            ):
                # "In der Nacht von Samstag auf Sonntag um 2"
                night = night.but(named=replace(night.named, is_loose=False)) | closing.hours
                return self._single(TimeSaid(days=_with_month(opening, closing).days, hours=night))
        if daily.hours.clock:
            raise SenselessTimeError
        period = Period(start=start, end=end, trip=context.days.trip)
        bounds = spans_of(period, self._calendar).bounds
        if start and end and bounds[0] >= bounds[1]:
            raise SenselessTimeError
        if start and not end and start.startswith(("this_", "past_", "today")) and start != "this_weekend":
            period = replace(period, relative=start, start=None)
        hours = _hours(*part_of(daily.hours)) if daily.hours else None
        return _with_weekdays(replace(period, hours=hours), daily)

    def _edge(
        self, said: TimeSaid, is_end: bool, closes: bool, not_before: date | None = None
    ) -> tuple[str, date]:
        """The start or the end of a time, as a period's `end` if it closes one, and the day of that."""
        counted = said.days.counted
        if counted and counted.unit in ("minute", "hour"):
            name = f"{length_name(counted)}_ago" if closes else f"past_{length_name(counted)}"
            return name, self._days.named(name).first
        days = self._days.read(said.days, not_before)
        if said.hours:
            minute = self._minute(said, is_end)
            days = days or (DaysMeant(not_before, not_before) if not_before else self._days.anchor)
            days = days or self._days.named("today")
            days = days if not_before else self._begun(said, days, minute)
            day = days.last if is_end else days.first
            return self._written(self._calendar.at(day, minute)), day
        if not days:
            raise SenselessTimeError
        if is_end != closes:
            # "After Monday" begins on Tuesday, and "before Monday" ends with Sunday.
            day = days.last if is_end else days.first
            days = self._days.shifted(DaysMeant(day, day, days.name), "day", 1 if is_end else -1)
        day = days.last if closes else days.first
        return days.name or str(day), day

    def _minute(self, said: TimeSaid, is_end: int) -> int:
        if said.hours.clock:
            return minute_of(said.hours)
        # Until or since "Mittag" is 12:00, and no end of lunchtime.
        return NOON if said.hours.part == "noon" else part_of(said.hours, self._with_evening)[is_end]

    def _union(self, times: Sequence[TimeSaid]) -> Period:
        """Days with the same hours; what lies between them is left out."""
        if any(each.link not in (None, "and", "from") for each in times):
            raise SenselessTimeError
        shared = reduce(or_, times).but(link=None)
        if sum(bool(each.days) for each in times) < 2 and not shared.bare:
            if sum(bool(each.hours) for each in times) > 1:
                raise SenselessTimeError
            weekdays = frozenset().union(*(each.weekdays or () for each in times))
            return self._single(shared.but(weekdays=weekdays or None))
        if len({each.hours for each in times if each.hours}) > 1 or shared.hours.clock or shared.days.trip:
            raise SenselessTimeError
        last = times[-1]
        each = [*(_completed(said, last)[0] for said in times[:-1]), _completed(times[0], last)[1]]
        days = sorted(
            {found for said in each if (found := self._days.read(said.days))}, key=lambda found: found[:2]
        )
        gaps = [(one.last + _DAY, other.first - _DAY) for one, other in pairwise(days)]
        first, final = days[0], max(days, key=lambda found: found.last)
        period = Period(
            start=first.name or str(first.first),
            end=final.name or str(final.last),
            hours=_hours(*part_of(shared.hours, self._with_evening)) if shared.hours else None,
        )
        if final.last - first.first < timedelta(7) and all(found.unit == "day" for found in days):
            weekdays = frozenset(found.first.weekday() for found in days)
            return _with_weekdays(
                period, TimeSaid(weekdays=weekdays if any(a <= b for a, b in gaps) else None)
            )
        left_out = (Times(start=str(a), end=str(b), hours=period.hours) for a, b in gaps if a <= b)
        return _with_weekdays(replace(period, except_=tuple(left_out)), shared)

    def _written(self, at: Micros) -> str:
        return f"{to_datetime(at, self._calendar.zone):%Y-%m-%dT%H:%M}"


def _hours(start: int, stop: int) -> tuple[str, str]:
    return clock_of(start), "24:00" if stop == MIDNIGHT else clock_of(stop)


def _with_weekdays(period: Period, said: TimeSaid) -> Period:
    return (
        replace(period, weekdays=tuple(WEEKDAYS[day] for day in sorted(said.weekdays)))
        if said.weekdays
        else period
    )


def _is_alike(said: TimeSaid, closing: TimeSaid) -> bool:
    """In "Monday until Friday" the first opens a range, while in "yesterday until 9" it names the day."""
    is_an_hour = not closing.days and (closing.hours or closing.bare is not None)
    return bool(said.link or said.hours.clock or said.bare is not None or said.days.day or not is_an_hour)


def _completed(opening: TimeSaid, closing: TimeSaid) -> tuple[TimeSaid, TimeSaid]:
    """Each end says what the other leaves out: "from 3 to 9 May", "Monday to Friday last week"."""
    opening, closing = _numbered(opening, closing), _numbered(closing, opening)
    return _with_month(opening, closing), _with_month(closing, opening, is_closing=True)


def _numbered(end: TimeSaid, other: TimeSaid) -> TimeSaid:
    if end.bare is None:
        return end
    if other.days.week and not other.hours.clock:
        return end.but(bare=None, days=end.days.but(week=end.bare))
    if other.days.day and not other.hours.clock and other.bare is None:
        return end.but(bare=None, days=end.days.but(day=end.bare))
    if end.bare > 24:
        raise SenselessTimeError
    return end.but(bare=None, hours=end.hours.but(clock=ClockSaid(end.bare * 60)))


def _with_month(end: TimeSaid, other: TimeSaid, is_closing: bool = False) -> TimeSaid:
    own, others, shared = end.days, other.days, DaysSaid()
    if own.weekday is not None and others.weekday is not None and own.given() == {"weekday"}:
        shared = DaysSaid(counted=others.counted, week=others.week)
    elif (own.day or own.month or own.week) and not (is_closing or own.year or own.counted):
        # "From 20 December to 10 January 2026" begins in the year before.
        wraps = (own.month or 0) > (others.month or 12)
        month = others.month if own.day else None
        shared = DaysSaid(
            month=month,
            year=others.year and others.year - wraps,
            counted=others.counted and (others.counted if others.day or others.month else None),
        )
    return end.but(days=shared | own) if shared else end
