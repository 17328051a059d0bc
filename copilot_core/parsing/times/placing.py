"""Makes a period of one time: some days, and hours or a moment of each."""

from datetime import date

from msgspec.structs import replace

from copilot_core.figures.calendar import Calendar
from copilot_core.figures.periods import WEEKDAYS, clock_of, minutes_of, spans_of
from copilot_core.figures.query import Period
from copilot_core.parsing.times.days import DayReader, DaysMeant, counted_name, length_name, moved
from copilot_core.parsing.times.hours import DAWN, EVENING, NIGHT, NIGHTS, Minutes, minute_of, part_of
from copilot_core.parsing.times.said import MIDNIGHT, NOON, SenselessTimeError, TimeSaid, Units
from copilot_core.times import Micros, to_datetime


class TimePlacer:
    def __init__(self, calendar: Calendar, anchor: Period | None = None, with_evening: bool = False) -> None:
        """The anchor is the period that was spoken of. It gives the days or the hours that are not said."""
        self.calendar, self._anchor, self.with_evening = calendar, anchor, with_evening
        self.days = DayReader(calendar, DayReader(calendar).days_in(anchor) if anchor else None)
        self.anchor_day = day if (day := self.days.anchor) and day.unit == "day" else None

    def single(self, said: TimeSaid) -> Period:
        days, anchor = said.days, self._anchor
        if said.bare is not None:
            raise SenselessTimeError
        if days.counted and days.counted.unit in ("minute", "hour"):
            return Period(at=f"{length_name(days.counted)}_ago")
        if days.same in ("time", "period"):
            return self._same(said)
        if days.shift and anchor and (anchor.relative or "").startswith("past_") and not said.hours:
            return self._rolled(anchor, days.shift) if days.shift.number else anchor
        if said.hours.clock:
            return self.placed(said, minute_of(said.hours), None)
        return self.placed(said, *part_of(said.hours, self.with_evening))

    def placed(self, said: TimeSaid, start: int, stop: int | None) -> Period:
        """Those minutes, or that moment, of the days that were said."""
        anchor, days, rolling = self._anchor, self.days.read(said.days), said.days.rolling
        base, is_whole = Period(trip=said.days.trip), (start, stop) == (0, MIDNIGHT)
        is_recurring = said.hours.named and said.hours.named.is_recurring and stop is not None
        if anchor and days and is_whole and (kept := self._with_hours_of(anchor, days)):
            return daily(replace(kept, trip=base.trip), said)
        if anchor and not said.days and not (said.weekdays and self.anchor_day):
            base, days = replace(anchor, at=None, hours=None), self.anchor_day
            if anchor.hours and anchor.hours[1] <= anchor.hours[0] and start < NOON and not is_whole:
                # After "last night", "and at 3?" is in that night.
                start, stop = start + MIDNIGHT, stop and stop + MIDNIGHT
        elif not (said.days or said.weekdays or is_recurring):
            days = self.days.named("today")
        if days and days.unit == "day":
            if said.days.back == 0 and start == DAWN and stop and not self._has_begun(days.first, DAWN):
                # Before dawn, "this morning" is what there has been of the day.
                start = 0
            days = self.begun(said, days, start)
        elif stop is None:
            raise SenselessTimeError
        elif rolling and (rolling.unit == "weekend" or said.hours.part in NIGHTS):
            return daily(self._whole_ones(rolling), said, (start, stop))
        if days:
            own = (self.days.shifted(days, "day", 1) if start >= MIDNIGHT else days).period
            base = replace(base, relative=own.relative, start=own.start, end=own.end)
        return replace(base, at=clock_of(start)) if stop is None else daily(base, said, (start, stop))

    def begun(self, said: TimeSaid, days: DaysMeant, start: int) -> DaysMeant:
        """Before it has begun, "heute Nacht" is the night that is over, and "Friday at 9" last week's."""
        part, today = said.hours.part, self.calendar.today
        is_all_night = part == "night" and start in (EVENING, NIGHT) and not said.hours.clock
        if not said.days and not self._anchor:
            # "Overnight" is never the night that has just begun.
            while not self._has_begun(days.first, MIDNIGHT if is_all_night else start):
                days = self.days.shifted(days, "day", -1)
        elif said.days.given() == {"weekday"} and days.first == today:
            return days if self._has_begun(today, min(start, NIGHT)) else self.days.shifted(days, "week", -1)
        elif said.days.given() == {"back"} and days.first == today:
            turns = NIGHT if is_all_night else EVENING if part == "tonight" else DAWN * (start >= NOON)
            is_in_the_night = not is_all_night and (part == "night" or (start >= MIDNIGHT and not part))
            if not self._has_begun(today, start if is_in_the_night else turns):
                return self.days.named("yesterday")
        return days

    def written(self, at: Micros) -> str:
        return f"{to_datetime(at, self.calendar.zone):%Y-%m-%dT%H:%M}"

    def _has_begun(self, day: date, minutes: int) -> bool:
        return self.calendar.at(day, minutes) <= self.calendar.now

    def _same(self, said: TimeSaid) -> Period:
        """At that time; this time yesterday; in the same period last year."""
        days = said.days.but(same="day" if said.days.counted else None)
        if self._anchor:
            return self.single(said.but(days=days)) if days else self._anchor
        if not days or said.days.same == "period":
            raise SenselessTimeError
        return self.placed(said.but(days=days), minutes_of(self.written(self.calendar.now)[-5:]), None)

    def _rolled(self, anchor: Period, shift: Units) -> Period:
        """The week before the last 7 days ends where they begin."""
        calendar = self.calendar
        start, back = (
            spans_of(anchor, calendar).bounds[0],
            (calendar.today - moved(calendar.today, *shift)).days,
        )
        if back <= 0:
            raise SenselessTimeError
        end = min(calendar.days_before(calendar.now, back), start)
        first = self.written(calendar.days_before(start, back))
        return replace(anchor, relative=None, start=first, end=self.written(end))

    def _whole_ones(self, rolling: Units) -> Period:
        """The last three nights or weekends are not counted back from this hour."""
        today, (unit, count) = self.calendar.today, rolling
        if unit == "weekend":
            return Period(start=counted_name(unit, int(count)), end="last_weekend", weekdays=WEEKDAYS[5:])
        return Period(start=counted_name("day", (today - moved(today, unit, -count)).days), end="yesterday")

    def _with_hours_of(self, anchor: Period, days: DaysMeant) -> Period | None:
        """Unless those are yet to come."""
        if days.unit != "day":
            each = tuple(
                times for times in anchor.except_ if not (times.relative or times.start or times.end)
            )
            weekdays = () if days.unit == "weekend" else anchor.weekdays
            return replace(days.period, hours=anchor.hours, weekdays=weekdays, except_=each)
        at = anchor.at and self.written(spans_of(anchor, self.calendar).start)[-5:]
        first = at or (anchor.hours and anchor.hours[0])
        if first and self._has_begun(days.first, minutes_of(first)):
            return replace(days.period, at=at, hours=anchor.hours)
        return None


def daily(period: Period, said: TimeSaid, minutes: Minutes = (0, MIDNIGHT)) -> Period:
    """With the weekdays that were said, and those minutes of each day."""
    start, stop = minutes
    hours = clock_of(start), "24:00" if stop == MIDNIGHT else clock_of(stop)
    weekdays = tuple(WEEKDAYS[day] for day in sorted(said.weekdays or ())) or period.weekdays
    return replace(period, hours=period.hours if minutes == (0, MIDNIGHT) else hours, weekdays=weekdays)
