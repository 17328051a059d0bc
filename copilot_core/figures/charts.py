"""The small picture beside a figure."""

from itertools import pairwise

from msgspec import structs

from copilot_core.figures.courses import within
from copilot_core.figures.gauges import Gauge
from copilot_core.figures.groups import CALENDAR_UNITS, buckets
from copilot_core.figures.inquiry import ADDITIVE, OF_READINGS, Inquiry
from copilot_core.figures.query import Measure
from copilot_core.figures.result import Found
from copilot_core.figures.tracks import Check, carry_on
from copilot_core.home.reader import Readers
from copilot_core.json_object import Json
from copilot_core.times import DAY, HOUR, SECOND, Micros, Span, to_iso

_MOST_POINTS, _LINE_POINTS = 62, 48
# What is drawn for a measure that has no course of its own.
_DRAWN: dict[Measure, Measure] = {
    "longest": "duration",
    "usual": "duration",
    "change": "mean",
    "median": "mean",
}


def chart_of(readers: Readers, found: Found, raise_if_cancelled: Check = carry_on) -> Json | None:
    """Its `kind`, `unit`, `start`, `end` and `points`. Of a ranking of things, it shows the first."""
    query = found.query
    by_unit = query.group_by if query.group_by in CALENDAR_UNITS else None
    measure = (
        query.measure if by_unit and query.measure != "change" else _DRAWN.get(query.measure, query.measure)
    )
    if measure == "mean" and found.members[0].kind == "meter":
        measure = "amount"
    is_drawn = measure in (*ADDITIVE, *OF_READINGS, "share", "longest", "usual")
    if not is_drawn or found.when.is_moment or found.overall.value is None:
        return None
    plain = structs.replace(query, measure=measure, group_by=None, keep=None, order=None, limit=None)
    inquiry = Inquiry(readers, structs.replace(plain, across=None, give=None), raise_if_cancelled, found.when)
    winner = found.groups[0].member if query.order and found.groups and query.group_by != "stretch" else None
    among, (start, end), zone = [winner] if winner else inquiry.members, inquiry.extent, inquiry.calendar.zone
    frame = {"start": to_iso(start, zone), "end": to_iso(end, zone)}
    is_short, is_line = end - start <= 2 * DAY and not by_unit, measure in OF_READINGS and not by_unit
    if measure == "duration" and is_short:
        spans = within(inquiry.of.course(inquiry.extent, among).spans, inquiry.while_held(inquiry.asked))
        if len(spans) <= _MOST_POINTS:
            lengths = [[to_iso(a, zone), round((b - a) / SECOND)] for a, b in spans]
            return {"kind": "spans", "unit": "s", **frame, "points": lengths}
    steps: list[tuple[Micros, Span]]
    if is_line or is_short:
        step = -((start - end) // _LINE_POINTS) if is_line else HOUR
        steps = [(span[0], span) for span in pairwise([*map(Micros, range(start, end, step)), end])]
    else:
        cut = list(
            buckets(
                inquiry.calendar,
                inquiry.extent,
                by_unit or "day",
                query.period.hours if query.period else None,
            )
        )
        # One a bar, or as many as keep the bars few.
        size = -(len(cut) // -_MOST_POINTS)
        parts = (cut[first : first + size] for first in range(0, len(cut), size))
        steps = [(part[0].span[0], (part[0].reach[0], part[-1].reach[1])) for part in parts]
    gauge = Gauge(inquiry, [within(inquiry.asked, [span]) for _, span in steps])
    points = [
        [to_iso(at, zone), round(figure.value, 3)]
        for (at, _), figure in zip(steps, gauge.figures(among), strict=True)
        if not isinstance(figure.value, str | None)
    ]
    return {"kind": "line" if is_line else "bars", "unit": gauge.unit, **frame, "points": points}
