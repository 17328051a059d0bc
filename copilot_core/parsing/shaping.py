"""Shapes a query by what a question asks: its groups, which are kept, their order, and what it gives."""

from dataclasses import replace
from typing import Any

from msgspec import structs

from copilot_core.figures.query import HAIR, Across, Bounds, Grouping, HistoryQuery, listed
from copilot_core.parsing.limits import plain
from copilot_core.parsing.measures import Asked, measure_of, only_asks_when
from copilot_core.parsing.question import Doubt
from copilot_core.parsing.resolving import negated

SOME, NONE = Bounds(above=0), Bounds(below=HAIR)
# A day on which something was off, in percent of its time.
_ALL_THE_TIME = Bounds(above=99.999)
_ACROSS: dict[str | None, Across] = {"highest": "maximum", "lowest": "minimum", "median": "median"}
_MOST_RANKED = 5


def query_of(asked: Asked) -> HistoryQuery:
    """Without its period, conditions and comparison."""
    cue, subject = asked.cue, asked.meant.subject
    query = HistoryQuery(
        of=subject, measure=measure_of(asked), unit=cue.unit if not asked.is_of_states else None
    )
    if query.measure == "state" and subject.by:
        # "Did I shut the garage?" asks whether it is shut.
        query = _with(query, of=structs.replace(subject, by=None))
    # "How long were Kim and Max out?"
    are_both = (
        asked.meant.is_of_people
        and cue.link == "and"
        and query.measure == "duration"
        and not (cue.compares or asked.picks)
    )
    if (cue.together or are_both) and listed(subject.thing) + listed(subject.entity):
        is_whether = query.measure == "count" and not cue.measure
        query = _with(
            query,
            of=structs.replace(subject, every=True),
            measure="duration" if is_whether else query.measure,
        )
    if cue.asks == "until" or (cue.negated and query.measure in ("state", "since", "duration", "share")):
        is_of_groups = (
            cue.negated and query.measure != "state" and (asked.picks or cue.grouped) and not cue.measure
        )
        query = query if is_of_groups else _with(query, of=negated(subject))
    if (cue.group, cue.grouped) == ("stretch", "rate") and asked.is_of_states and not asked.picks:
        # "At a time" only says that single stretches are meant.
        is_usual = not (cue.extreme or cue.typical or asked.bounds)
        cue = structs.replace(cue, ever=True, typical="usual" if is_usual else cue.typical)
        return _of_states(query, replace(asked, cue=cue))
    if cue.group and cue.group not in ("thing", "room") and not only_asks_when(asked):
        return _by_time(query, asked, cue.group)
    if asked.is_of_a_doer:
        return _with(
            query,
            measure="count",
            group_by="cause",
            order=asked.direction or "highest",
            limit=1 if asked.direction else None,
        )
    if asked.picks or cue.group:
        return _by_member(query, asked) if not only_asks_when(asked) else query
    return _of_states(query, asked) if asked.is_of_states else _of_numbers(query, asked)


def _by_time(query: HistoryQuery, asked: Asked, group: Grouping) -> HistoryQuery:
    cue, query = asked.cue, _with(query, group_by=group)
    if cue.grouped == "best" and cue.order and cue.adjective and group == "day":
        # "Which day did it open earliest?" ranks the times of day.
        return _with(query, order="lowest" if cue.order == "first" else "highest", limit=1, give="time")
    if cue.grouped in ("best", "listed") and asked.direction:
        limit = cue.top or (1 if cue.grouped == "best" else _MOST_RANKED)
        give = "name" if group in ("hour", "weekday") else "time"
        return _with(query, order=asked.direction, limit=limit, give=None if cue.asks == "how_much" else give)
    if cue.grouped in ("best", "listed", "counted") or (cue.grouped == "every" and asked.is_yes_or_no):
        if group in ("hour", "weekday") and cue.typical and asked.is_of_states:
            return _with(query, measure="count", order="highest", limit=1, give="name")
        return _counted(query, asked)
    if query.measure in ("first", "last", "usual_time"):
        return (
            query
            if cue.grouped != "rate" and not cue.typical
            else _with(query, measure="usual_time", group_by=None)
        )
    is_level = query.measure in ("minimum", "maximum", "mean", "median", "change")
    if (cue.grouped == "each" and not (cue.typical or cue.extreme)) or is_level:
        return query
    return _with(query, across=_ACROSS.get(cue.extreme or cue.typical, "mean"))


def _by_member(query: HistoryQuery, asked: Asked) -> HistoryQuery:
    cue = asked.cue
    grouped = _with(query, group_by="room" if cue.group == "room" or cue.asks == "where" else "thing")
    if asked.direction:
        limit = cue.top or (_MOST_RANKED if cue.plural or cue.repeatedly else 1)
        keep = Bounds(above=1) if cue.repeatedly and not cue.extreme else None
        return _with(grouped, order=asked.direction, limit=limit, keep=keep)
    if query.measure in ("first", "last"):
        return _with(grouped, order="earliest" if query.measure == "first" else "latest", limit=1)
    if query.measure == "state" and asked.is_of_states and not asked.bounds:
        # Also of a set with one member, the value is how many are so.
        is_counted = cue.grouped == "listed" or (asked.meant.says_state and not asked.meant.entity_ids[1:])
        return _with(grouped, keep=SOME, across="count") if is_counted else query
    is_listed = cue.grouped == "each" or not asked.is_of_states or cue.measure
    if is_listed and not asked.bounds and not (cue.negated and not cue.measure):
        return _with(
            grouped, order="lowest" if query.of.aspect == "battery_days" else "highest", limit=cue.top
        )
    return _counted(grouped, asked)


def _counted(query: HistoryQuery, asked: Asked) -> HistoryQuery:
    """The groups in which it happened, or was so."""
    cue = asked.cue
    if asked.bounds or cue.negated:
        if asked.bounds and cue.negated:
            raise Doubt("one_at_a_time")
        return _with(query, keep=plain(asked.bounds) if asked.bounds else NONE, across="count")
    if not asked.is_of_states and asked.meant.kind != "meter":
        raise Doubt("which_measure")
    # Most things are off or closed for a part of every day, so that counts only for a whole one.
    if query.measure == "duration" and (
        cue.throughout or not (asked.meant.is_in_use or asked.meant.is_of_people)
    ):
        return _with(query, measure="share", keep=_ALL_THE_TIME, across="count")
    return _with(query, keep=SOME, across="count")


def _of_states(query: HistoryQuery, asked: Asked) -> HistoryQuery:
    cue, measure, bounds = asked.cue, query.measure, asked.bounds
    if measure in ("last", "first") and cue.adjective and cue.may_pick and not asked.is_within_a_day:
        # "What is the latest that she came home?"
        return _with(query, group_by="day", order="lowest" if measure == "first" else "highest", limit=1)
    if measure in ("since", "last", "first"):
        return _with(query, give={"since": "time", "ago": "age"}.get(cue.asks or ""))
    is_ongoing = (cue.ongoing or cue.now) and not (asked.is_over_time or cue.total or cue.did)
    if bounds and bounds.unit == "s" and (cue.measure == "count" or cue.asks or cue.ever or cue.order):
        stretches = _with(query, measure="duration", group_by="stretch", keep=plain(bounds))
        if cue.asks == "when" or cue.order:
            return _with(
                stretches, order="earliest" if cue.order == "first" else "latest", limit=1, give="time"
            )
        return _with(stretches, across="count")
    if cue.extreme and ((cue.asks == "when" and cue.measure != "duration") or measure == "count"):
        return _at_its_peak(query, asked)
    if measure == "duration" and (cue.extreme or cue.order):
        give = "time" if cue.asks == "when" else None
        if cue.extreme == "highest":
            return _with(query, measure="longest", give=give)
        order = cue.extreme or ("earliest" if cue.order == "first" else "latest")
        return _with(query, group_by="stretch", order=order, limit=1, give=give)
    if measure == "duration" and (cue.typical or (cue.does and not asked.is_over_time)):
        is_mean = cue.typical == "mean"
        return _with(query, group_by="stretch", across="mean") if is_mean else _with(query, measure="usual")
    if measure == "count" and cue.typical:
        return _with(query, group_by="day", across=_ACROSS.get(cue.typical, "mean"))
    return _with(query, measure="since") if measure == "duration" and is_ongoing else query


def _of_numbers(query: HistoryQuery, asked: Asked) -> HistoryQuery:
    cue = asked.cue
    if asked.meant.kind != "meter" or query.measure == "state":
        if cue.asks == "when" and cue.extreme and (cue.typical or (cue.ongoing and not asked.is_over_time)):
            return _with(query, measure="mean", group_by="hour", order=cue.extreme, limit=1, give="name")
        if query.measure == "change" and not asked.is_over_time:
            raise Doubt("which_period")
        return _with(
            query,
            give="time" if cue.asks == "when" and cue.extreme else "fall" if cue.trend == "down" else None,
        )
    if cue.order:
        return _with(
            query, group_by="stretch", order="earliest" if cue.order == "first" else "latest", limit=1
        )
    if cue.run and (cue.extreme or cue.typical or cue.count == 1 or not asked.is_over_time):
        return _with(query, group_by="stretch", across=_ACROSS.get(cue.extreme or cue.typical, "mean"))
    if cue.extreme:
        return _at_its_peak(query, asked)
    if cue.typical or (cue.does and not asked.is_over_time and not cue.now):
        return _with(query, group_by="day", across=_ACROSS.get(cue.typical, "mean"))
    is_of_now = cue.now or asked.has_period or not (cue.past or cue.did or cue.total or cue.measure)
    if not asked.is_over_time and is_of_now:
        if cue.shows and query.measure == "amount":
            return _with(query, measure="state")
        raise Doubt("which_period")
    return query


def _at_its_peak(query: HistoryQuery, asked: Asked) -> HistoryQuery:
    """The day with the most, or within a day or as a rule the hour."""
    cue = asked.cue
    is_by_hour = asked.is_within_a_day or (
        cue.asks == "when" and bool(cue.typical or cue.does or not cue.past)
    )
    give = ("name" if is_by_hour else "time") if cue.asks == "when" else None
    return _with(query, group_by="hour" if is_by_hour else "day", order=cue.extreme, limit=1, give=give)


def _with(query: HistoryQuery, **fields: Any) -> HistoryQuery:
    return structs.replace(query, **fields)
