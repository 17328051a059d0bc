"""What one thing did in a period."""

from msgspec import Struct

from copilot_core.errors import InvalidRequestError
from copilot_core.history.reader import HistoryReader
from copilot_core.home.reader import Readers
from copilot_core.inputs import Moment, Name
from copilot_core.language.wording import Locale
from copilot_core.overview.things.amounts import ShownAmount, ShownConsumer, amounts_of
from copilot_core.overview.things.figures import AspectRange, ThingCurve, TimeOn, curve_of, range_of, time_on
from copilot_core.overview.things.health import ThingHealth, health_of
from copilot_core.overview.things.presenting import ShownThing, ThingPresenter
from copilot_core.overview.things.runs import ShownRun, runs_of
from copilot_core.things.aspects import is_on, timeline
from copilot_core.things.finding import find_thing
from copilot_core.things.kinds import kinds
from copilot_core.things.model import Thing
from copilot_core.times import DAY, SECOND, Span, from_datetime, merged, to_iso, union, without

_USUAL_DAYS, _MOST_DAYS = 7, 366
# Of the period: gaps that are shorter could not be drawn.
_FINEST_SHARE = 1000
_DRAWN = ("power", "temperature", "grid_power", "level")
_RANGED = ("temperature", "humidity", "set_point", "level")
_TIMED = ("running", "heating", "cooling", "charging", "occupied", "door", "home")


class AskThingDetails(Locale):
    # Or one of its entities, or its name.
    thing_id: Name
    start: Moment | None = None
    end: Moment | None = None


class ThingDetails(Struct):
    thing: ShownThing
    start: str
    end: str
    # The latest 500 that touch the period, newest first. Null for what has no runs.
    runs: list[ShownRun] | None
    run_count: int | None
    curve: ThingCurve | None
    # When the first of `times` was on, and when that is not known, in seconds from the start.
    spans: list[tuple[int, int]]
    unknown: list[tuple[int, int]]
    times: list[TimeOn]
    zones: list[TimeOn]
    ranges: list[AspectRange]
    amounts: dict[str, ShownAmount]
    consumers: list[ShownConsumer]
    health: ThingHealth


def thing_details(readers: Readers, wanted: AskThingDetails) -> ThingDetails:
    """A thing, and what it did in a period.

    The period has at most 366 days, and ends now at the latest. By default it is the last 7 days of the
    history. A time without an offset is in the home's time zone. What is not known is null.
    """
    presenter, zone = ThingPresenter(readers, wanted), readers.home.time_zone
    thing, period = find_thing(presenter.things, wanted.thing_id), _period(readers, wanted)

    def named(aspects: tuple[str, ...]) -> list[tuple[str, str]]:
        return [(each, presenter.aspect_name(thing.kind, each)) for each in aspects if thing.sources(each)]

    timed = [aspect for aspect in _TIMED if thing.sources(aspect)]
    line = timeline(readers, thing, timed[0], period) if timed else None
    runs, run_count = runs_of(readers, thing, period)
    amounts, consumers = amounts_of(readers, presenter, thing, period)
    return ThingDetails(
        thing=presenter.thing(thing),
        start=to_iso(period[0], zone),
        end=to_iso(period[1], zone),
        runs=runs,
        run_count=run_count,
        curve=next(
            (curve_of(readers, thing, *each, period) for each in named(_DRAWN) if _adds_up(thing, each[0])),
            None,
        ),
        spans=_drawn(line.spans_in(is_on), period) if line else [],
        unknown=_drawn(without([period], merged(line.known)), period) if line else [],
        times=[
            time_on(readers, thing, key, key, presenter.aspect_name("time", key), period) for key in timed
        ],
        amounts=amounts,
        consumers=consumers,
        health=health_of(readers, thing, period),
        zones=_zones(readers, presenter, thing, period),
        ranges=[
            range_of(readers, thing, *each, period) for each in named(_RANGED) if _adds_up(thing, each[0])
        ],
    )


def _period(readers: Readers, wanted: AskThingDetails) -> Span:
    zone, heard = readers.home.time_zone, readers[HistoryReader].coverage
    start, end = (from_datetime(each, zone) if each else None for each in (wanted.start, wanted.end))
    # An imported history has ended long ago.
    last = heard[-1][1] if heard and not start and readers.now - heard[-1][1] > DAY else readers.now
    end = min(end or last, readers.now)
    start = start or end - _USUAL_DAYS * DAY
    if start >= end:
        raise InvalidRequestError("start: must lie before the end, and in the past")
    if (end - start) // DAY > _MOST_DAYS:
        raise InvalidRequestError(f"start: a period has at most {_MOST_DAYS} days")
    return start, end


def _adds_up(thing: Thing, aspect: str) -> bool:
    """Powers do, and two temperatures do not."""
    return len(thing.sources(aspect)) == 1 or aspect.endswith("power")


def _drawn(spans: list[Span], period: Span) -> list[tuple[int, int]]:
    start, end = period
    joined = union(spans, (end - start) // _FINEST_SHARE)
    seconds = ((round((first - start) / SECOND), round((last - start) / SECOND)) for first, last in joined)
    return [(first, last) for first, last in seconds if first < last]


def _zones(readers: Readers, presenter: ThingPresenter, thing: Thing, period: Span) -> list[TimeOn]:
    if not (aspect := kinds()[thing.kind].gathers):
        return []
    counted = set(thing.sources("running"))
    zones = [
        time_on(readers, each, aspect, each.thing_id, presenter.name(each), period)
        for each in presenter.things
        if counted.intersection(each.sources(aspect))
    ]
    return sorted(zones, key=lambda zone: (-(zone.seconds or 0), zone.name))
