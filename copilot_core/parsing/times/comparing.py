"""Reads the two periods of a comparison."""

from msgspec.structs import replace

from copilot_core.figures.periods import spans_of
from copilot_core.figures.query import Period
from copilot_core.parsing.times.days import counted_name
from copilot_core.parsing.times.placing import TimePlacer
from copilot_core.parsing.times.ranges import period_of
from copilot_core.parsing.times.said import DaysSaid, SenselessTimeError, TimeSaid, Units
from copilot_core.parsing.times.vocabulary import TimeUnit

Side = list[TimeSaid]


def sides_of(times: Side, compares: bool) -> tuple[Side, Side]:
    """Either may be empty."""
    cuts = [place for place, each in enumerate(times) if each.joint in ("than", "or")]
    if not cuts and compares and len(times) == 2:
        # "The difference between today and yesterday" is no range.
        one, other = times
        is_pair = one.link in (None, "between", "from") and other.link in (None, "and", "to")
        if is_pair and one.clashes(other) and (one.days or not other.link):
            times, cuts = [one.but(link=None), other.but(link=None)], [1]
    if len(cuts) > 1:
        raise SenselessTimeError
    first, second = (times[: cuts[0]], times[cuts[0] :]) if cuts else (times, [])
    return (_sharing(first, second), _sharing(second, first)) if first and second else (first, second)


def both(first: Side, second: Side, placer: TimePlacer) -> list[Period]:
    one, days, given = period_of(first, placer), second[0].days, first[0].days.given()
    beside = TimePlacer(placer.calendar, one, placer.with_evening)
    unit = beside.days.anchor.unit if beside.days.anchor else None
    is_yearly = given & {"month", "season", "feast"}
    if days.given() == {"step"} and (is_yearly or "weekday" in given):
        # "This winter than last"
        days = first[0].days | days
    elif days.given() == {"step"} and unit:
        days = DaysSaid(counted=Units(unit, days.step or 0))
    elif days == DaysSaid(counted=Units("year", 1)) and (is_yearly or unit in ("month", "quarter")):
        # "In March than last year" is about March of both.
        days = days.but(same="day")
    is_bound = days.shift or days.same or not any(each.hours for each in second)
    alone = TimePlacer(placer.calendar, None, placer.with_evening)
    other = period_of([second[0].but(days=days), *second[1:]], beside if is_bound else alone)
    if _is_same(one, other, placer) and (days.step or (days.counted and days.counted.number)):
        # On a Monday, "this weekend" is over and "last weekend" the one before it.
        other = _before("year" if is_yearly else "week", beside)
    if _is_same(one, other, placer):
        raise SenselessTimeError
    return [one, other]


def with_the_present(times: Side, placer: TimePlacer, earlier: Period | None) -> list[Period]:
    """In "more than last week?" the other is this week, or the period that was spoken of."""
    if not times:
        raise SenselessTimeError
    days, calendar = times[0].days, placer.calendar
    if days.same and days.counted and days.counted.unit in ("month", "year") and not earlier:
        return both([TimeSaid(days=DaysSaid(counted=Units("month", 0)))], times, placer)
    period = period_of(times, placer)
    if earlier and not _is_same(earlier, period, placer):
        return [earlier, period]
    if period.at:
        return [Period(at="now"), period]
    beside = TimePlacer(calendar, period)
    if days.rolling and not times[0].joint:
        return [
            period,
            beside.single(TimeSaid(days=DaysSaid(shift=Units(days.rolling.unit, -days.rolling.number)))),
        ]
    if days.rolling or not beside.days.anchor or not (unit := beside.days.anchor.unit):
        raise SenselessTimeError
    present = replace(period, relative=counted_name(unit, 0), start=None, end=None)
    if not _is_same(present, period, placer) and spans_of(present, calendar).start <= calendar.now:
        return [present, period]
    if times[0].joint:
        raise SenselessTimeError
    # "Did we use more this week?"
    return [period, _before(unit, beside)]


def _before(unit: TimeUnit, placer: TimePlacer) -> Period:
    return placer.single(TimeSaid(days=DaysSaid(shift=Units(unit, -1))))


def _is_same(one: Period, other: Period, placer: TimePlacer) -> bool:
    return one.trip == other.trip and spans_of(one, placer.calendar) == spans_of(other, placer.calendar)


def _sharing(side: Side, other: Side) -> Side:
    """What is said once holds for both: "in the morning or in the evening yesterday"."""
    own, others = side[-1], other[-1]
    if own.days.weekend and others.weekdays:
        own = own.but(days=own.days.but(weekend=None), weekdays=frozenset((5, 6)))
    if not any(each.days for each in side):
        own = own.but(days=others.days.but(weekend=None) if own.weekdays else others.days)
    elif own.days.given() == {"weekday"} and others.days.weekday is not None:
        own = own.but(days=own.days.but(counted=others.days.counted))
    if len(side) == len(other) == 1 and not own.hours and not own.weekdays and others.joint == "or":
        own = own.but(hours=others.hours)
    return [*side[:-1], own]
