"""The history query. Its shape is public: docs/history-query.md explains it with examples."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from copilot_core.inputs import EntityId, Limit, Name, Number

Measure = Literal[
    # At one moment: the period's `at`, else its end, else now.
    "state",
    # Of a state: how often it began, for how many seconds it held, and that in percent of the known time.
    # A meter's share is of the house's use, and that of the export is of the solar production.
    "count",
    "duration",
    "share",
    # When it first and last began, for how long it has held now, and at what time of day it mostly begins.
    "first",
    "last",
    "since",
    "usual_time",
    # The longest and the median stretch of it, and the median time from it to the query's `until`.
    "longest",
    "usual",
    "between",
    # Of a meter, or of a power that is added up.
    "amount",
    "cost",
    # Of a reading. Mean and median are weighted by time, and `change` is the end less the start.
    "minimum",
    "maximum",
    "mean",
    "median",
    "change",
]
# `hour` is that of the day. A `stretch` is one run, or one time in which the state held.
Grouping = Literal["hour", "weekday", "day", "week", "month", "year", "thing", "room", "cause", "stretch"]
Order = Literal["highest", "lowest", "earliest", "latest"]
Across = Literal["count", "sum", "mean", "median", "minimum", "maximum"]
# In place of the figure: its time, the seconds since then, the name of its group, how far it fell, or how far
# the two sides of a comparison are apart.
Give = Literal["time", "age", "name", "fall", "difference"]
Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]

# A limit that is moved by this includes its own value.
HAIR = 1e-6
MOST_MEMBERS, MOST_CONDITIONS = 500, 10
Names = Name | Annotated[tuple[Name, ...], Meta(max_length=MOST_MEMBERS)]
EntityIds = EntityId | Annotated[tuple[EntityId, ...], Meta(max_length=MOST_MEMBERS)]
Clock = Annotated[
    str, Meta(pattern=r"^(([01]\d|2[0-3]):[0-5]\d|24:00)\Z", description="a time such as 07:30")
]


class QueryPart(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Subject(QueryPart, frozen=True, kw_only=True):
    """Some series, and which of their states or changes are meant."""

    # Those that are named, and then all things of a kind or all entities of a domain. Places narrow that set.
    thing: Names = ()
    entity: EntityIds = ()
    kind: Names = ()
    domain: Names = ()
    area: Names = ()
    floor: Names = ()
    zone: Names = ()
    label: Names = ()
    # Of things, and of entities.
    aspect: Name | None = None
    attribute: Name | None = None

    # True is the state in use (on, open, unlocked, home, running), and false that at rest.
    # With none of these four, a state is meant as in use, and a reading by each of its changes.
    is_: bool | Names | None = field(default=None, name="is")
    above: Number | None = None
    below: Number | None = None
    # Any change of state or level, or one in that direction.
    changes: Literal["any", "up", "down"] | None = None
    # Of the limits, if it is not the series' own.
    unit: Name | None = None
    # Of the whole set: none of it is so, or with `every`, not all of it.
    not_: bool = field(default=False, name="not")
    # All of the set must be so at once, and not just one of it.
    every: bool = False
    # Only changes made by `hand`, by any `automation`, or by the person, automation or script with this id.
    by: Name | None = None


class Condition(Subject, frozen=True, kw_only=True):
    """It holds while its own subject is so, or one of the others."""

    or_: Annotated[tuple[Subject, ...], Meta(max_length=MOST_CONDITIONS)] = field(default=(), name="or")


class Marker(Subject, frozen=True, kw_only=True):
    """The change that gives a time. It is looked for in the rest of the period."""

    # `since` goes on until now, and `after` and `before` stay within the period, or else within its day.
    side: Literal["at", "since", "after", "before"] = "since"
    # Without it, the last for `since` and where there is no period. Else there must be just one.
    which: Literal["first", "last"] | None = None


class Times(QueryPart, frozen=True, kw_only=True):
    """Times that the calendar alone gives. `figures/periods.py` lists the relative names."""

    relative: Name | None = None
    # Each a date, a date with a time, or a relative name. The day or the week that `end` names is included.
    start: Name | None = None
    end: Name | None = None
    # Of each of those days. An end that is not after the start lies in the next day.
    hours: tuple[Clock, Clock] | None = None
    weekdays: Annotated[tuple[Weekday, ...], Meta(max_length=7)] = ()


class Period(Times, frozen=True, kw_only=True):
    """Without days, it is the whole record."""

    # One moment: a time of the one day that is named, or a date with a time.
    at: Name | None = None
    except_: Annotated[tuple[Times, ...], Meta(max_length=MOST_CONDITIONS)] = field(default=(), name="except")
    event: Marker | None = None
    # When the whole household was away for a day or so.
    trip: Literal["last", "all"] | None = None


Conditions = Annotated[tuple[Condition, ...], Meta(max_length=MOST_CONDITIONS)]


class Bounds(QueryPart, frozen=True, kw_only=True):
    """Of a figure. Neither limit is included."""

    above: Number | None = None
    below: Number | None = None
    unit: Name | None = None


class Comparison(QueryPart, frozen=True, kw_only=True):
    """What the other side has in place of the query's own."""

    of: Subject | None = None
    period: Period | None = None
    while_: Conditions | None = field(default=None, name="while")


class HistoryQuery(QueryPart, frozen=True, kw_only=True):
    of: Subject
    measure: Measure
    # For `between`: the later change.
    until: Subject | None = None
    period: Period | None = None
    # All must hold.
    while_: Conditions = field(default=(), name="while")
    group_by: Grouping | None = None
    # Only groups with such a figure. Where a state is tested, its figure is 1 or 0.
    keep: Bounds | None = None
    # With an order, the value is that of the first group.
    order: Order | None = None
    limit: Limit | None = None
    # One figure of the groups that are kept, which is then the value.
    across: Across | None = None
    compare: Comparison | None = None
    # That of the value, where the series' own converts to it.
    unit: Name | None = None
    give: Give | None = None


def listed(names: str | tuple[str, ...]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else names


def one_or_many(names: Iterable[str]) -> str | tuple[str, ...]:
    """As a query is written: one name stands without a list."""
    unique = tuple(dict.fromkeys(names))
    return unique[0] if len(unique) == 1 else unique
