"""Moments, periods and lengths of time, as they stand in a spoken answer."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby

from copilot_core.figures.calendar import Calendar
from copilot_core.figures.periods import WEEKDAYS, Spans, months_before, spans_of
from copilot_core.figures.query import Period, Times
from copilot_core.habits.describing import HabitDescriber
from copilot_core.language.wording import Locale
from copilot_core.things.model import Things
from copilot_core.times import DAY_SECONDS, HOUR_SECONDS, Micros, to_datetime, to_iso

_DAYS_WITHOUT_A_YEAR = 180
_NO_SECONDS = 600
_NAMED_DAYS = {0: "today", 1: "yesterday"}
_UNITS = (("days", DAY_SECONDS), ("hours", HOUR_SECONDS), ("minutes", 60), ("seconds", 1))
_NAMED_WEEKDAYS = {(0, 1, 2, 3, 4): "times.weekday", (5, 6): "times.weekend"}


class TimePhrasing(HabitDescriber):
    def __init__(self, things: Things, calendar: Calendar, locale: Locale) -> None:
        super().__init__(things, locale)
        self.calendar, self.locale, self.time_format = calendar, locale, locale.time_format

    def say(self, key: str, **values: object) -> str:
        """A slot may be empty, and leaves no gap then."""
        return tidy(self.wording.say(key, **self._slots(values)))

    def filled(self, template: str, **values: object) -> str:
        return tidy(self.wording.fill(template, **self._slots(values)))

    def iso(self, at: Micros) -> str:
        return to_iso(at, self.home.time_zone)

    def clock(self, at: Micros) -> str:
        return self.clock_time(f"{to_datetime(at, self.home.time_zone):%H:%M}")

    def clock_at(self, minutes: int) -> str:
        return self.clock_time(f"{minutes // 60 % 24:02}:{minutes % 60:02}")

    def dated(self, day: date, other_end: date | None = None) -> str:
        """With its year if it is far off, or if the other end of its range has another."""
        has_year = self._is_far(day) or (
            other_end and (self._is_far(other_end) or other_end.year != day.year)
        )
        month = self.say(f"month_names.{day.month}")
        return self.say("spoken.date", day=day.day, month=month, year=day.year if has_year else "")

    def month(self, day: date) -> str:
        return tidy(f"{self.say(f'month_names.{day.month}')} {day.year if self._is_far(day) else ''}")

    def ends(self, first: date, last: date) -> dict[str, str]:
        return {"first": self.dated(first, last), "last": self.dated(last, first)}

    def day(self, day: date) -> str:
        if named := _NAMED_DAYS.get((self.calendar.today - day).days):
            return self.say(f"spoken.{named}")
        return self.say("spoken.on_day", weekday=self.say(f"day_names.{day.weekday()}"), date=self.dated(day))

    def at(self, at: Micros) -> str:
        return self.say("spoken.at", day=self.day(self.calendar.day_of(at)), time=self.clock(at))

    def moments(self, moments: Sequence[Micros]) -> str:
        """Each day is named once."""
        by_day = groupby(moments, key=self.calendar.day_of)
        clocks = ((day, self.wording.listing(list(map(self.clock, each)))) for day, each in by_day)
        return self.wording.listing(
            [self.say("spoken.at", day=self.day(day), time=time) for day, time in clocks]
        )

    def point(self, at: Micros, other_end: date | None = None) -> str:
        """A moment, to follow "since" or "until"."""
        day = self.calendar.day_of(at)
        named = _NAMED_DAYS.get((self.calendar.today - day).days)
        return self.say(
            "spoken.point", day=self.day(day) if named else self.dated(day, other_end), time=self.clock(at)
        )

    def period(self, period: Period | None, when: Spans | None = None) -> str:
        """`when` is the time that it came to. Only the engine knows that of an event or a trip."""
        period = period or Period()
        when = when or spans_of(period, self.calendar)
        if when.is_moment:
            return self.at(when.start)
        is_looked_up = period.event or period.trip
        is_open = not (period.relative or period.start or is_looked_up)
        if len(when.spans) == 1 and not (period.except_ or (is_open and not period.end)):
            days, cuts = self.span(*when.spans[0]), ""
        else:
            first, last = (when.start, when.end) if is_looked_up else when.bounds
            days = self.span(self.calendar.at(self.calendar.day_of(first)) if is_open else first, last)
            cuts = self.recurring(period)
        away = self.say("spoken.on_trips") if period.trip and when.spans[1:] else ""
        left_out = [self._left_out(times) for times in period.except_]
        but = self.say("spoken.except", times=self.wording.listing(left_out)) if left_out else ""
        return tidy(f"{days} {cuts} {away} {but}")

    def recurring(self, times: Times) -> str:
        """Its weekdays and hours."""
        days, weekdays, hours = tuple(sorted(map(WEEKDAYS.index, set(times.weekdays)))), "", ""
        if named := _NAMED_WEEKDAYS.get(days):
            weekdays = self.say(named)
        elif days:
            names = [self.say(f"weekdays.{day}") for day in days]
            weekdays = self.say("habit.on_days", days=self.wording.listing(names))
        if times.hours:
            after, before = map(self.clock_time, times.hours)
            hours = self.say("habit.between", after=after, before=before)
        return tidy(f"{weekdays} {hours}")

    def span(self, start: Micros, end: Micros) -> str:
        calendar = self.calendar
        day, next_day = calendar.day_of(start), calendar.day_of(end)
        is_midnight = start == calendar.at(day)
        if is_midnight and end >= calendar.now and calendar.today == day:
            return self.day(day)
        if end > calendar.now:
            return self.say("spoken.since", start=self.dated(day) if is_midnight else self.point(start))
        if (start, end) == calendar.whole_day(day):
            return self.day(day)
        if next_day == day:
            hours = self.say("habit.between", after=self.clock(start), before=self.clock(end))
            return f"{self.day(day)} {hours}"
        if is_midnight and end == calendar.at(next_day):
            if day.day == 1 and next_day == months_before(day, -1):
                return self.say("spoken.in_month", month=self.month(day))
            return self.say("spoken.days", **self.ends(day, next_day - timedelta(1)))
        return self.say("spoken.points", first=self.point(start, next_day), last=self.point(end, day))

    def length(self, seconds: float) -> str:
        """In its two largest units."""
        units = _UNITS if seconds >= 3 * DAY_SECONDS else _UNITS[1:]
        position = next((i for i, (_, size) in enumerate(units) if seconds >= size), len(units) - 1)
        shown = units[position : position + (1 if _NO_SECONDS <= seconds < HOUR_SECONDS - 30 else 2)]
        rest, parts = round(seconds / shown[-1][1]) * shown[-1][1], []
        for name, size in shown:
            count, rest = divmod(rest, size)
            if count or len(shown) == 1:
                parts.append(self.say(f"lengths.{name}", count=count))
        return self.wording.listing(parts)

    def _slots(self, values: dict[str, object]) -> dict[str, object]:
        """`of_name` is the name after "of", where its article may take another form."""
        article, space, rest = str(values.get("name", "")).partition(" ")
        of_name = f"{self.wording.first('articles_after_of', article) or article}{space}{rest}"
        return {"o_clock": self._o_clock, "of_name": of_name, **values}

    def _left_out(self, times: Times) -> str:
        if not (times.relative or times.start or times.end):
            return self.recurring(times)
        return self.period(Period(**{name: getattr(times, name) for name in Times.__struct_fields__}))

    def _is_far(self, day: date) -> bool:
        return abs(self.calendar.today - day).days > _DAYS_WITHOUT_A_YEAR


def tidy(text: str) -> str:
    text = " ".join(text.split())
    for sign in ".,:?":
        text = text.replace(f" {sign}", sign)
    return text
