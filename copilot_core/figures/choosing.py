"""Keeps and orders groups, and takes one figure across them."""

import math
from collections.abc import Sequence
from statistics import fmean, median
from typing import NamedTuple

from copilot_core.errors import InvalidRequestError
from copilot_core.figures.groups import CALENDAR_UNITS, Measured
from copilot_core.figures.inquiry import ADDITIVE
from copilot_core.figures.query import HistoryQuery
from copilot_core.figures.result import Figure, Group
from copilot_core.units import are_at_odds, converted

# More data could only raise their figures, or only lower them.
_GROWING, _SHRINKING = (*ADDITIVE, "maximum", "longest"), ("minimum",)
# A mean a week is not worked out from much less than a week.
_LEAST_WEIGHT = 0.8


class Chosen(NamedTuple):
    # In order, and all of them.
    kept: list[Group]
    dropped: list[Group]
    unknown: int


def chosen(query: HistoryQuery, measured: Measured) -> Chosen:
    """A group that is not whole is judged only where more data would not change the verdict."""
    above, below = _limits(query, measured.unit)
    grows, shrinks = query.measure in _GROWING, query.measure in _SHRINKING
    may_rank = query.order not in ("highest", "lowest") or (grows if query.order == "highest" else shrinks)
    kept, dropped = list[Group](), list[Group]()
    for group in measured.groups:
        figure = group.figure
        if figure.value is None:
            # It is known that nothing happened.
            dropped += [group] * (figure.missing < figure.asked and group.is_whole)
            continue
        number = _number(query, figure) if query.keep else 0
        is_kept = above < number < below
        if not group.is_whole:
            is_sure_to_stay = (grows and below == math.inf) or (shrinks and above == -math.inf)
            is_sure_to_go = (grows and number >= below) or (shrinks and number <= above)
            is_sure = (not query.keep or is_sure_to_stay) and may_rank if is_kept else is_sure_to_go
            if not is_sure:
                continue
        (kept if is_kept else dropped).append(group)
    if query.order in ("highest", "lowest"):
        kept.sort(key=lambda group: _rank(query, group), reverse=query.order == "highest")
    elif query.order:
        if query.group_by in (None, "thing", "room", "cause"):
            dropped += [group for group in kept if not group.figure.at]
            kept = sorted((group for group in kept if group.figure.at), key=lambda g: int(g.figure.at or 0))
        kept = kept[::-1] if query.order == "latest" else kept
    return Chosen(kept, dropped, len(measured.groups) - len(kept) - len(dropped))


def limited(query: HistoryQuery, kept: Sequence[Group]) -> Sequence[Group]:
    """All that share the first place have it."""
    if query.limit == 1 and query.order in ("highest", "lowest"):
        return [group for group in kept if _rank(query, group) == _rank(query, kept[0])]
    return kept[: query.limit]


def across(query: HistoryQuery, measured: Measured, found: Chosen) -> tuple[float | None, Group | None]:
    """Also the group that has it, if it is that of one."""
    kept = found.kept[: query.limit]
    is_known = (
        found.kept or found.dropped or (query.group_by in ("stretch", "cause") and measured.overall.coverage)
    )
    if query.across in ("count", "sum"):
        total = len(kept) if query.across == "count" else sum(_number(query, group.figure) for group in kept)
        return total if is_known else None, None
    if query.across == "mean" and query.measure in ADDITIVE and query.group_by in CALENDAR_UNITS and kept:
        return _rate(query, measured, kept), None
    is_safe = query.measure in {"maximum": _GROWING, "minimum": _SHRINKING}.get(query.across or "", ())
    if not (kept := [group for group in kept if group.is_whole or is_safe]):
        return None, None
    numbers = [_number(query, group.figure) for group in kept]
    if query.across in ("mean", "median"):
        return (fmean if query.across == "mean" else median)(numbers), None
    value = (min if query.across == "minimum" else max)(numbers)
    return value, kept[numbers.index(value)]


def _rate(query: HistoryQuery, measured: Measured, kept: Sequence[Group]) -> float | None:
    """Each counts by its share of data, so that a gap or an unfinished day does not thin the mean."""
    weights = {group.key: weight for group, weight in zip(measured.groups, measured.weights, strict=True)}
    weight = sum(weights[group.key] for group in kept)
    total = sum(_number(query, group.figure) for group in kept)
    if query.group_by == "day":
        return total / max(weight, 1)
    return total / weight if weight >= _LEAST_WEIGHT else None


def _limits(query: HistoryQuery, unit: str | None) -> tuple[float, float]:
    if not (keep := query.keep):
        return -math.inf, math.inf
    if are_at_odds(keep.unit, unit):
        raise InvalidRequestError(f"keep.unit: the figures are in {unit}, and not in {keep.unit}.")
    above = -math.inf if keep.above is None else converted(keep.above, keep.unit, unit)
    return above, math.inf if keep.below is None else converted(keep.below, keep.unit, unit)


def _number(query: HistoryQuery, figure: Figure) -> float:
    if figure.holds is not None and query.measure == "state":
        return float(figure.holds)
    if isinstance(figure.value, str):
        raise InvalidRequestError("keep, order, across: these states are no numbers. Give `is`.")
    return round(figure.value or 0, 6)


def _rank(query: HistoryQuery, group: Group) -> float:
    value = group.figure.value
    return _number(query, group.figure) if isinstance(value, str | None) else round(value, 6)
