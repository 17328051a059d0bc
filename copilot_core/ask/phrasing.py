"""Times, amounts, names and events, as they stand in a spoken answer."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby

from copilot_core.ask.plan import Target
from copilot_core.ask.understanding.states import Sought
from copilot_core.ask.understanding.times.period import Calendar, Period
from copilot_core.habits.describing import HabitDescriber
from copilot_core.history.states import State
from copilot_core.language.wording import Locale, capitalised
from copilot_core.things.model import Things
from copilot_core.times import DAY, DAY_SECONDS, HOUR_SECONDS, Micros, to_datetime, to_iso

_MOST_NAMES = 6
_DAYS_WITHOUT_A_YEAR = 180
_NAMED_DAYS = {0: "today", 1: "yesterday"}
_UNITS = (("days", DAY_SECONDS), ("hours", HOUR_SECONDS), ("minutes", 60), ("seconds", 1))
_NAMED_WEEKDAYS = {(0, 1, 2, 3, 4): "times.weekday", (5, 6): "times.weekend"}


class Phrasing(HabitDescriber):
    def __init__(self, things: Things, calendar: Calendar, locale: Locale) -> None:
        super().__init__(things, locale)
        self.calendar, self.locale, self.time_format = calendar, locale, locale.time_format

    def say(self, key: str, **values: object) -> str:
        """A slot may be empty, and leaves no gap then."""
        text = self.wording.say(key, o_clock=self._o_clock, **values)
        return " ".join(text.split()).replace(" .", ".").replace(" ,", ",")

    def quoted(self, texts: Sequence[str]) -> str:
        return self.wording.listing([self.say("general.name", name=text) for text in texts])

    def either(self, texts: Sequence[str]) -> str:
        return (
            self.say("spoken.either", most=", ".join(texts[:-1]), last=texts[-1]) if texts[1:] else texts[0]
        )

    def some(self, texts: Sequence[str]) -> str:
        """A list that is short enough to listen to."""
        rest = len(texts) - _MOST_NAMES
        shown = [*texts[:_MOST_NAMES], self.say("spoken.more", count=rest)] if rest > 1 else texts
        return self.wording.listing(shown)

    def names(self, entity_ids: Sequence[str]) -> str:
        return self.some(self.spoken.entities_in_sentence(entity_ids))

    def subject(self, target: Target, *, is_none: bool = False) -> str:
        """In the singular, whatever their number."""
        if target.flow:
            return self.say("spoken.house")
        if len(target.entity_ids) == 1:
            sought = target.sought.get(target.entity_ids[0])
            if sought and sought.thing:
                return self.thing_name(sought.thing)
            return self.name(target.entity_ids[0])
        amount = "each" if target.needs_all else "none" if is_none else "one"
        if target.is_everyone:
            return self.say(f"spoken.{amount}_person")
        return self.say(f"spoken.{amount}_of", names=self.names(target.entity_ids))

    def iso(self, at: Micros) -> str:
        return to_iso(at, self.home.time_zone)

    def clock(self, at: Micros) -> str:
        return self.clock_time(f"{to_datetime(at, self.home.time_zone):%H:%M}")

    def clock_at(self, minutes: int) -> str:
        return self.clock_time(f"{minutes // 60:02}:{minutes % 60:02}")

    def dated(self, day: date, other_end: date | None = None) -> str:
        """With its year if it is far off, or if the other end of its range has another."""
        is_far = any(
            abs(self.calendar.today - each).days > _DAYS_WITHOUT_A_YEAR for each in (day, other_end or day)
        )
        return self.say(
            "spoken.date",
            day=day.day,
            month=self.say(f"month_names.{day.month}"),
            year=day.year if is_far or (other_end or day).year != day.year else "",
        )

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

    def period(self, period: Period) -> str:
        if period.is_moment:
            return self.at(period.start)
        is_overnight = len(period.spans) == 1 and period.window and period.window[1] > 24 * 60
        if not period.days or is_overnight:
            return self.wording.listing([self._span(start, end) for start, end in period.spans])
        first, last = period.days
        if first == last:
            days = self.day(first)
        elif last >= self.calendar.today:
            days = self.say("spoken.since", start=self.dated(first))
        else:
            days = self.say("spoken.days", **self.ends(first, last))
        weekdays = ""
        if named := _NAMED_WEEKDAYS.get(period.weekdays):
            weekdays = self.say(named)
        elif period.weekdays:
            weekdays = self.say("habit.on_days", days=self.say(f"weekdays.{period.weekdays[0]}"))
        hours = ""
        if period.window:
            after, before = (self.clock_at(minutes % (24 * 60)) for minutes in period.window)
            hours = self.say("habit.between", after=after, before=before)
        return " ".join(filter(None, (days, weekdays, hours)))

    def length(self, seconds: float) -> str:
        """In its two largest units."""
        units = _UNITS if seconds >= 3 * DAY_SECONDS else _UNITS[1:]
        position = next((i for i, (_, size) in enumerate(units) if seconds >= size), len(units) - 1)
        shown = units[position : position + 2]
        rest, parts = round(seconds / shown[-1][1]) * shown[-1][1], []
        for name, size in shown:
            count, rest = divmod(rest, size)
            if count or len(shown) == 1:
                parts.append(self.say(f"lengths.{name}", count=count))
        return self.wording.listing(parts)

    def times(self, count: float) -> str:
        return (
            self.say("duration.times", count=1)
            if count == 1
            else self.say("spoken.times", number=self.wording.number(round(count, 1)))
        )

    def reading(self, value: float, unit: str | None) -> str:
        digits = 0 if abs(value) >= 1000 else 1 if abs(value) >= 10 else 2 if abs(value) >= 1 else 3
        return f"{self.wording.number(round(value, digits) + 0.0)} {unit or ''}".strip()

    def value(self, entity_id: str, state: State) -> str:
        if isinstance(state, str):
            return self.state(entity_id, state)
        return f"{self.wording.number(round(state, 3))} {self.home.entities[entity_id].unit or ''}".strip()

    def being(self, entity_id: str, sought: Sought) -> str:
        """To follow "was": "open", "above 25 °C"."""
        state = sought.state.removeprefix("not ")
        if sought.limits:
            limits = [self.value(entity_id, limit) for limit in sought.limits]
            said = self.say(f"spoken.{state}", limit=limits[0], upper=limits[-1])
        else:
            said = self.say("spoken.in_use") if state in ("changed", "run") else self.state(entity_id, state)
        return said if state == sought.state else self.say("spoken.not", state=said)

    def event(
        self, target: Target, period: str, *, order: str = "", times: str = "", never: bool = False
    ) -> str:
        """A sentence without its full stop: "The door was last opened today at 08:00"."""
        entity_id = target.entity_ids[0]
        entity, sought = self.home.entities[entity_id], target.sought[entity_id]
        template = self.phrase("events", entity, sought.state) or self.wording.first("events", "other")
        if target.is_everyone and target.needs_all:
            template = self.wording.first("events", f"everyone.{sought.state}", "other")
        is_none = never and target.is_any_of_several
        slots = {"order": order, "times": times, "never": self.say("spoken.never") * (never and not is_none)}
        name, state = self.subject(target, is_none=is_none), self.being(entity_id, sought)
        return " ".join(self.wording.fill(template, name=name, period=period, state=state, **slots).split())

    def meanwhile(self, condition: Target | None) -> str:
        """To end a sentence with."""
        if not condition:
            return ""
        entity_id = condition.entity_ids[0]
        sought = condition.sought[entity_id]
        if condition.is_everyone and condition.needs_all and sought.state == "not_home":
            return self.say("spoken.while_empty")
        return self.say("spoken.while", name=self.subject(condition), state=self.being(entity_id, sought))

    def _span(self, start: Micros, end: Micros) -> str:
        calendar = self.calendar
        day = calendar.day_of(start)
        if end > calendar.now:
            is_midnight = start == calendar.at(day) and day != calendar.today
            return self.say("spoken.since", start=self.dated(day) if is_midnight else self.point(start))
        if (start, end) == calendar.whole_day(day):
            return self.day(day)
        if calendar.day_of(end) == day:
            hours = self.say("habit.between", after=self.clock(start), before=self.clock(end))
            return f"{self.day(day)} {hours}"
        if (
            start == calendar.at(day)
            and end - start > DAY
            and end == calendar.at(last := calendar.day_of(end))
        ):
            return self.say("spoken.days", **self.ends(day, last - timedelta(1)))
        return self.say(
            "spoken.points", first=self.point(start, calendar.day_of(end)), last=self.point(end, day)
        )


def sentence(text: str) -> str:
    return f"{capitalised(text)}{'' if text.endswith(('.', '?')) else '.'}"
