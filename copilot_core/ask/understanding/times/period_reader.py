"""Makes one period of the mentions that belong together."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from copilot_core.ask.understanding.times.cursor import Clock, Fields, TimeMention, UnclearTimeError
from copilot_core.ask.understanding.times.dates import LENGTHS, Days, days_of, has_date, unit_around
from copilot_core.ask.understanding.times.hours import (
    HOURS_FIELDS,
    MIDNIGHT,
    NOON,
    PARTS,
    in_order,
    minutes_of,
    window_of,
)
from copilot_core.ask.understanding.times.period import Calendar, Period, Window, each_day
from copilot_core.ask.understanding.times.seasons import season_of
from copilot_core.times import DAY, EPOCH, HOUR, MINUTE, Micros, from_datetime, merged, to_datetime

_FIXED_LENGTHS = {"minute": MINUTE, "hour": HOUR, "day": DAY, "week": 7 * DAY, "fortnight": 14 * DAY}


class PeriodReader:
    def __init__(self, calendar: Calendar, reference: date | None = None) -> None:
        self._calendar, self._today = calendar, calendar.today
        # The day that "the week before" counts back from.
        self._reference = reference or calendar.today

    def period(self, mentions: Sequence[TimeMention]) -> Period:
        context: dict[str, Any] = {}
        opening: Fields | None = None
        closing: Fields | None = None
        links = [mention.link for mention in mentions]
        if len(mentions) > 1 and not links[0] and set(links[1:]) == {"and"}:
            return self._union(mentions)
        for mention, following in zip(mentions, [*links[1:], None], strict=True):
            link, fields = mention.link, mention.fields
            is_range = following == "to" or (link == "between" and following == "and")
            if link in ("since", "after") or is_range:
                if opening:
                    raise UnclearTimeError
                opening = {**fields, "is_after": link == "after"}
            elif link in ("to", "before") or (link == "and" and opening):
                if closing:
                    raise UnclearTimeError
                closing = {**fields, "is_before": link == "before"}
            elif has_date(context) and has_date(fields):
                raise UnclearTimeError
            else:
                context |= fields
        if opening is None and closing is None:
            return self._single(context)
        return self._range(dict(opening or {}), dict(closing or {}), context, until_now="since" in links)

    def _union(self, mentions: Sequence[TimeMention]) -> Period:
        shared = {name: value for name, value in mentions[-1].fields.items() if name in ("month", "year")}
        if all("weekday" in mention.fields for mention in mentions):
            # "Monday and Tuesday last week"
            weeks = [each.fields["counted"] for each in mentions if "counted" in each.fields]
            shared |= {"counted": weeks[0]} if len(weeks) == 1 else {}
        periods = [self._single({**shared, **mention.fields}) for mention in mentions]
        if any(period.is_moment for period in periods):
            raise UnclearTimeError
        return Period(tuple(merged(span for period in periods for span in period.spans)))

    def _single(self, fields: Fields) -> Period:
        calendar, now = self._calendar, self._calendar.now
        if (instant := self._instant(fields)) is not None:
            return Period.at(instant)
        if "bare" in fields:
            raise UnclearTimeError
        if "same_time" in fields:
            local = to_datetime(now, calendar.zone)
            fields = {**fields, "clock": Clock(local.hour * 60 + local.minute, local.hour // 12 * 12)}
            if (days := self._days(fields)) and days.unit == "week":
                fields = {**fields, "weekday": local.weekday()}
        if "clock" in fields:
            return self._moment(fields)
        window = window_of(fields)
        if "rolling" in fields and not window and "weekdays" not in fields:
            return Period(((self._rolled_back(fields), now + 1),))
        days = self._days(fields)
        if days and window and calendar.at(days.first, window[0]) > now and days.first == self._today:
            # Said before it has begun, "heute Nacht" is the night that is over.
            is_night = window[1] > MIDNIGHT
            days = unit_around(self._today - timedelta(1), "day") if is_night else days
        return self._windows(days, window, fields)

    def _moment(self, fields: Fields) -> Period:
        calendar, days = self._calendar, self._days(fields)
        if days and days.first != days.last:
            raise UnclearTimeError
        minutes, day = minutes_of(fields), days.first if days else self._today
        is_open = not days or (day == self._today and minutes >= MIDNIGHT)
        while is_open and calendar.at(day, minutes) > calendar.now:
            day -= timedelta(1)
        moment, clock = calendar.at(day, minutes), fields["clock"]
        is_doubtful = clock.half_day is None and "part" not in fields and 60 <= minutes < NOON
        later = (calendar.at(day - timedelta(back), minutes + NOON) for back in range(2 if is_open else 1))
        other = next((at for at in later if at <= calendar.now), None) if is_doubtful else None
        return Period(
            ((moment, moment + 1),),
            True,
            window=(minutes % MIDNIGHT,) * 2,
            other_moment=other,
            is_undated=not days,
        )

    def _range(
        self, opening: dict[str, Any], closing: dict[str, Any], context: Fields, *, until_now: bool
    ) -> Period:
        _complete(opening, closing)
        ends = [end for end in (opening, closing) if end]
        dated = [end for end in ends if has_date(end)]
        if all("clock" in end for end in ends) and len(dated) < 2 and not (until_now and not closing):
            if dated and has_date(context):
                context = {**context, **dated[0]}
            shared = {name: value for end in dated for name, value in end.items() if name not in HOURS_FIELDS}
            return self._hours(opening, closing, {**shared, **context})
        if context.get("part") == "night" and "loose" not in context and opening and closing:
            return self._single({**opening, **context})
        if (
            opening
            and closing.keys() & {"loose", "recurring"}
            and "clock" not in closing
            and "part" not in opening
        ):
            # "From Monday to Friday at night" is about each of those nights.
            context = {**context, "part": closing.pop("part")}
        daily = {name: context[name] for name in ("part", "weekdays") if name in context}
        for end in ends:
            end |= {n: v for n, v in context.items() if n not in end and (n not in daily or "clock" in end)}
        calendar = self._calendar
        start = self._edge(opening, int(opening["is_after"])) if opening else calendar.since
        first = calendar.day_of(start)
        stop = self._edge(closing, int(not closing["is_before"]), first) if closing else calendar.now + 1
        if opening and closing and stop <= start:
            raise UnclearTimeError
        period = Period(((start, max(stop, start + 1)),))
        last = calendar.day_of(period.end - 1)
        if start == calendar.at(first) and (not closing or stop == calendar.at(last, MIDNIGHT)):
            return self._windows(Days(first, last, None), window_of(daily), daily)
        return period

    def _hours(self, opening: Fields, closing: Fields, context: Fields) -> Period:
        """The same hours of one or more days."""
        part = {name: context[name] for name in ("part", "loose") if name in context}
        start = minutes_of({**part, **opening}) if opening else 0
        stop = minutes_of({**part, **closing}) if closing else MIDNIGHT
        if opening and opening["clock"].minutes == MIDNIGHT and not part:
            start = 0
        if opening and closing:
            start, stop = in_order(start, stop, opening, closing)
        days = self._days(context)
        if days and days.first == self._today and start >= MIDNIGHT:
            days = unit_around(self._today - timedelta(1), "day")
        return self._windows(days, (start, stop), context)

    def _windows(self, days: Days | None, window: Window | None, fields: Fields) -> Period:
        calendar, weekdays = self._calendar, fields.get("weekdays", ())
        if not days and (weekdays or "recurring" in fields):
            days = Days(calendar.day_of(calendar.since), self._today, None)
        elif not days:
            if not window:
                raise UnclearTimeError
            day = self._today
            while calendar.at(day, window[0]) >= calendar.now:
                day -= timedelta(1)
            days = unit_around(day, "day")
        start, stop = window or (0, MIDNIGHT)
        if window or weekdays:
            each = (
                day for day in each_day(days.first, days.last) if not weekdays or day.weekday() in weekdays
            )
            spans = merged((calendar.at(day, start), calendar.at(day, stop)) for day in each)
        else:
            spans = [(calendar.at(days.first), calendar.at(days.last, stop))]
        if not spans:
            raise UnclearTimeError
        period = Period(tuple(spans), days=(days.first, days.last), window=window, weekdays=weekdays)
        return replace(period, unit=days.unit) if not window else period

    def _days(self, fields: Fields, not_before: date | None = None) -> Days | None:
        if "rolling" in fields:
            return Days(self._calendar.day_of(self._rolled_back(fields)), self._today, None)
        if unit := fields.get("preceding"):
            return unit_around(self._reference - LENGTHS[unit], unit)
        if "season" in fields:
            return season_of(fields, self._calendar)
        days = days_of(fields, self._today, not_before)
        return unit_around(days.first - timedelta(1), "day") if days and "eve" in fields else days

    def _edge(self, fields: Fields, side: int, not_before: date | None = None) -> Micros:
        """The start (0) or the end (1) of what a mention names."""
        if "rolling" in fields:
            return self._rolled_back(fields)
        if days := None if self._instant(fields) is not None else self._days(fields, not_before):
            hours = [hour * 60 for hour in PARTS.get(fields.get("part", ""), (0, 24))]
            # Until or since "Mittag" is 12:00, and no end of lunchtime.
            hours = [NOON, NOON] if fields.get("part") == "noon" else hours
            minutes = minutes_of(fields) if "clock" in fields else hours[side]
            return self._calendar.at(days.last if side else days.first, minutes)
        period = self._single(fields)
        return period.end if side and not period.is_moment else period.start

    def _instant(self, fields: Fields) -> Micros | None:
        unit, steps = fields.get("counted", (None, 0))
        return (
            self._calendar.now + round(steps * _FIXED_LENGTHS[unit]) if unit in ("minute", "hour") else None
        )

    def _rolled_back(self, fields: Fields) -> Micros:
        (unit, count), calendar = fields["rolling"], self._calendar
        if unit in _FIXED_LENGTHS:
            return max(calendar.now - Micros(count * _FIXED_LENGTHS[unit]), EPOCH)
        if unit == "weekend" or count != int(count):
            raise UnclearTimeError
        return from_datetime(to_datetime(calendar.now, calendar.zone) - LENGTHS[unit] * int(count))


def _complete(opening: dict[str, Any], closing: dict[str, Any]) -> None:
    """Each end of a range says what the other leaves out: "from 3 to 9 May", "Monday to Friday last week"."""
    for end, other in ((opening, closing), (closing, opening)):
        if "bare" in end:
            name = next((name for name in ("clock", "day_of_month", "week") if name in other), "clock")
            number = end.pop("bare")
            end[name] = Clock(number * 60) if name == "clock" else number
    if "clock" in closing and "clock" not in opening and not has_date(closing):
        # "Yesterday morning until 9"
        closing |= {name: value for name, value in opening.items() if name not in closing}
    for end, other in ((opening, closing), (closing, opening)):
        shared = (
            ("month", "year")
            if "day_of_month" in end
            else ("year",)
            if end.keys() & {"month", "week"}
            else ()
        )
        if "weekday" in end and "weekday" in other:
            shared = ("counted",)
        end |= {name: other[name] for name in shared if name in other and name not in end}
