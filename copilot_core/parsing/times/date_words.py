"""Finds dates, named days, and stretches that are counted back."""

import re

from msgspec import structs

from copilot_core.language.wording import read_data
from copilot_core.parsing.times.place import TimeFound, TimePlace, days
from copilot_core.parsing.times.said import SENSELESS, DaysSaid, HoursSaid, TimeSaid, Units
from copilot_core.parsing.times.vocabulary import TimeUnit

_DAY_AND_MONTH = re.compile(r"(0?[1-9]|[12]\d|3[01])\.(0?[1-9]|1[0-2])")
_DAYS_IN = {"day": 1, "week": 7, "half": 15}
_SIDES = {"earlier": -1, "before": -1, "later": 1, "after": 1}
_ALWAYS = "24/7"


def written_date_at(here: TimePlace) -> TimeFound:
    word = here[0].word
    is_dotted = _DAY_AND_MONTH.fullmatch(word.text) and not (here.has_unit(0) or here.is_marked_as_clock(0))
    is_led = here.is_led or here.means(-1).role == "article" or here.means(-1).is_short
    if word.is_name or word.text == _ALWAYS or not (word.form == "date" or (is_dotted and is_led)):
        return None
    numbers = [int(digits) for digits in re.findall(r"\d+", word.text)]
    day, month, *years = reversed(numbers) if "-" in word.text else numbers
    if "/" in word.text and read_data(here.language)["slashed_dates"] == "either":
        # A number above 12 tells the order, in this date or in another: "5/1 to 5/15".
        others = (term.word.text.split("/") for term in here.terms if "/" in term.word.text)
        pairs = [(day, month), *((int(each[0]), int(each[1])) for each in others)]
        first, second = next((pair for pair in pairs if max(pair) > 12), (0, 0))
        if not first and day != month:
            return 1, SENSELESS
        day, month = (day, month) if first > second else (month, day)
    return days(1, day=day, month=month, year=years[0] + 2000 * (years[0] < 100) if years else None)


def part_of_month_at(here: TimePlace) -> TimeFound:
    """The last three days of May, the first Sunday in May, die zweite Maiwoche."""
    place = -1 if here.means().step == 1 else here.is_ordinal(0) and here[0].whole(1, 5)
    count = here[1].whole(2, 28)
    month = here.means(1 + bool(count)).month
    size = 1 + bool(count) + bool(month)
    means = here.means(size)
    is_weekly = not count and (means.weekday is not None or means.unit == "weekend")
    name = "half" if means.role == "half" else "week" if is_weekly else means.unit
    length = _DAYS_IN.get(name or "", 0) * (count or 1)
    after = size + 1
    while here.means(after).role in ("of", "in", "preposition", "article"):
        after += 1
    # "Last week on May 3rd" names a day.
    is_named = here.means(after).month and not here[after + 1].whole(1, 31)
    is_joined = after > size + 1 or means.role == "week_of"
    is_of_a_month = (
        month or is_named or (is_joined and "month" in (here.means(after + n).unit for n in (0, 1)))
    )
    if not (place and length and is_of_a_month):
        return None
    if length == 1 and not here.is_led:
        # "What was the last day in May that it ran?"
        return size + 1, SENSELESS
    if means.role == "half" and place != 1:
        return days(size + 1, of_month=(length, None), month=month)
    cut = (-length, None) if place < 0 else ((place - 1) * length, place * length)
    return days(size + (not is_weekly), of_month=cut, month=month)


def date_at(here: TimePlace) -> TimeFound:
    means, day = here.means(), here[0].whole(1, 31)
    gap = 1 + (here.means(1).role == "of")
    if day and here.means(gap).month and (here.is_ordinal(0) or not (here.is_thing(-1) or gap > 1)):
        return days(gap + 1, day=day, month=here.means(gap).month)
    if day and here.is_ordinal(0):
        if here.means(1).unit == "quarter" and day <= 4:
            return days(2, quarter=day)
        if (feast := here.means(1)).stride:
            offset = feast.offset + (day - 1) * feast.stride
            return days(2, feast=structs.replace(feast, offset=offset, days=1))
    if means.month:
        gap = 1 + (here.means(1).role == "article")
        is_a_count = here.has_unit(gap) or here.is_marked_as_clock(gap)
        is_written = here[gap].word.form == "digits" or here[gap].word.is_ordinal
        if (day := here[gap].whole(1, 31)) and is_written and not is_a_count:
            return days(gap + 1, day=day, month=means.month)
    is_week = means.role == "week_number" or (
        means.unit == "week"
        and here[1].word.form == "digits"
        and not (here.is_ordinal(1) or here.has_unit(1))
    )
    if is_week and (week := here[1].whole(1, 53)) and not (here.means(2).month or here.is_marked_as_clock(1)):
        return days(2, week=week)
    is_likely = here.is_joined or here.leader.role in ("in", "preposition") or here.means(-1).unit == "year"
    year = here[0].whole(1990, 2100) if is_likely else here[0].whole(2015, 2039)
    if year and here[0].word.text.isdecimal() and not here.has_unit(0) and here.means(-1).role != "limit":
        return days(1, year=year)
    return None


def named_day_at(here: TimePlace) -> TimeFound:
    means = here.means()
    if not _is_meant(here):
        return None
    is_each = here.means(-1).role == "every" or here.means(-1).count == 1
    weekdays = means.weekdays or is_each * ("56" if means.unit == "weekend" else "")
    if weekdays or (is_each and means.weekday is not None):
        return 1, TimeSaid(weekdays=frozenset(map(int, weekdays or str(means.weekday))))
    if means.role == "lately":
        return days(1, rolling=Units("day", 7))
    if means.trip and here.ends_at(1) and here.means(-1).role == "filler":
        # "Wann waren wir im Urlaub?" asks for the trip itself.
        return None
    said = DaysSaid(
        back=means.back,
        same=means.same,
        weekday=means.weekday,
        month=means.month,
        quarter=means.quarter,
        season=means.season,
        feast=means if means.feast else None,
        trip=means.trip,
    )
    if said and here.means(1).role == "before_last":
        return 2, TimeSaid(days=said.but(step=2))
    return (1, TimeSaid(days=said)) if said else None


def _is_meant(here: TimePlace, offset: int = 0) -> bool:
    """There is no time in "did it fall?", "is Jan home?", "the sun" or "the Christmas tree"."""
    means, following = here.means(offset), here[offset + 1]
    is_compound = following.word.shown == here[offset].word.shown
    if (means.may_name or is_compound) and here.is_thing(offset + 1) and not here.ends_at(offset + 1):
        return False
    if offset or not (means.is_doubtful or means.is_short):
        return True
    is_ranged = following.means.link in ("to", "until", "and") or following.follows_a_dash
    other = here.means(2 - following.follows_a_dash)
    if means.weekday is not None:
        is_second = here.is_joined and (here.link or here[0].follows_a_dash)
        is_dated = following.word.form == "date" or _DAY_AND_MONTH.fullmatch(following.word.text)
        return bool(is_second or is_dated or (is_ranged and other.weekday is not None))
    if here.is_led or following.whole(1990, 2100) or (is_ranged and other.month):
        return True
    if means.is_short:
        return False
    is_last = here.ends_at(1) and here.means(-1).role != "filler"
    return bool(here.leader.role == "of" or here.means(-1).role == "whole" or (means.month and is_last))


def stretch_at(here: TimePlace) -> TimeFound:
    """The last 7 days, 3 days ago, seit 2 Stunden, two days before."""
    means = here.means()
    leads = int(means.step == 1 or means.role == "ago")
    count, named = here[leads].number, here.means(leads + 1)
    unit = named.unit or ("day" if named.part else None)
    if count is None or not unit or here.is_ordinal(leads):
        return None
    if count < 0 or (count > 9999 and (leads or here.means(2).role == "ago")):
        return leads + 2, SENSELESS
    hours, units = HoursSaid(named=named if named.part else None), Units(unit, count)
    if means.role == "ago" or (not leads and here.means(2).role == "ago"):
        said = DaysSaid(back=int(count)) if unit == "day" and count == int(count) else DaysSaid(counted=units)
        return 3, TimeSaid(days=said, hours=hours)
    if means.shift and here.joint:
        return days(3, shift=Units(unit, -count))
    if leads or here.link == "since":
        return leads + 2, TimeSaid(days=DaysSaid(rolling=units), hours=hours)
    return None if named.part else _shifted(here, 2, units)


def _shifted(here: TimePlace, size: int, units: Units) -> TimeFound:
    """The week before, the day after Christmas."""
    means, following = here.means(size), here.means(size + 1)
    side = _SIDES.get(means.link or means.role or "")
    if not side or units.unit in ("minute", "hour"):
        return None
    is_dated = (
        following.feast or following.back is not None or following.weekday is not None or following.step
    )
    is_open = here.ends_at(size + 1) or following.joint or following.role in ("in", "on", "at", "preposition")
    if means.link and not (is_dated or is_open or following.part):
        # "The day before Kim left" is none that the calendar knows, and "all day before 6" no other day.
        return (size + 1, SENSELESS) if here.means(-1).role == "article" else None
    return days(size + 1, shift=Units(units.unit, side * units.number))


def stepped_at(here: TimePlace) -> TimeFound:
    """This week, last Monday, the past month."""
    means, following = here.means(), here.means(1)
    if (step := means.step) is None:
        return None
    if means.unit:
        return days(1, counted=Units(means.unit, step))
    if not here.ends_at(1) and here[1].word.place == here[0].words[-1].place + 1:
        if unit := following.unit:
            if unit in ("minute", "hour", "fortnight") or (means.is_rolling and unit != "weekend"):
                return days(2, rolling=Units(unit, 1))
            if means.shift is not None:
                return days(2, shift=Units(unit, means.shift))
            return days(2, back=step) if unit == "day" else days(2, counted=Units(unit, step))
        if following.part and not following.is_recurring:
            if following.may_name and not step and here.is_thing(2):
                return None
            return days(1, back=step) if means.shift is None else days(1, shift=Units("day", means.shift))
        if following.month or following.season or following.feast or following.weekday is not None:
            return days(1, step=step) if _is_meant(here, 1) and not following.is_short else None
    # "More this week than last?"
    is_alone = (
        here.ends_at(1) or here[1].number == 1 or here[1].word.is_harmless or following.role == "filler"
    )
    if here.joint in ("than", "or") and here.last and (is_alone or not here.is_thing(1)):
        return days(1 + (here[1].number == 1), step=step)
    return None


def unit_at(here: TimePlace) -> TimeFound:
    """The weekend, the month before last, in the month of May, since the start of the year."""
    means, following, before = here.means(), here.means(1), here.means(-1)
    unit: TimeUnit | None = means.unit or ("day" if means.part else None)
    if not unit or not _is_meant(here):
        return None
    hours = TimeSaid(hours=HoursSaid(named=means if means.part else None))
    if following.role == "before_last":
        return 2, hours | TimeSaid(
            days=DaysSaid(back=2) if unit == "day" else DaysSaid(counted=Units(unit, 2))
        )
    if before.role == "article" or means.shift is not None or following.role in ("earlier", "later"):
        # "The night before 6" and "in the morning after 8" are hours of that night or morning.
        is_an_hour = here[2].number is not None or here[2].word.form == "clock"
        if not (means.part and is_an_hour) and (found := _shifted(here, 1, Units(unit, 1))):
            return found[0], hours | found[1]
    if means.part:
        return None
    if means.role == "week_of":
        return days(1, whole_week=True)
    gap = 1 + (following.role == "of")
    if (unit == "month" and here.means(gap).month) or (unit == "year" and here[gap].whole(1990, 2100)):
        return gap, TimeSaid()
    if means.shift is not None:
        return days(1, shift=Units(unit, means.shift))
    if means.role == "start":
        return days(1, counted=Units(unit, 0)) if here.link else (1, SENSELESS)
    if unit == "weekend" and following.is_recurring and before.role == "on":
        return 1, TimeSaid(weekdays=frozenset((5, 6)))
    if unit == "weekend" and not (means.weekdays or before.role == "every"):
        return days(1, weekend=True)
    is_definite = (before.role == "article" and not before.count) or before.role in ("whole", "start")
    if unit in ("week", "month", "quarter", "year") and is_definite:
        return days(1, counted=Units(unit, 0))
    return None
