"""The small picture beside an answer about time."""

from itertools import pairwise

from copilot_core.ask.agents.history.gauges import Gauge, StateGauge
from copilot_core.ask.agents.history.window import Window
from copilot_core.ask.agents.task import Task
from copilot_core.ask.understanding.intent import Measure
from copilot_core.ask.understanding.times.period import each_day
from copilot_core.json_object import Json
from copilot_core.times import DAY, HOUR, SECOND, Micros, Span, common

_MOST_POINTS = 62
_LINE_POINTS = 48


def chart_of(task: Task, window: Window, gauge: Gauge, measure: Measure) -> Json:
    (start, end), iso = window.extent, task.phrasing.iso
    frame = {"unit": gauge.unit, "start": iso(start), "end": iso(end)}
    if isinstance(gauge, StateGauge) and measure == "duration" and end - start <= 2 * DAY:
        spans = common(gauge.track.spans, window.spans)
        if len(spans) <= _MOST_POINTS:
            return {"kind": "spans", **frame, "points": [[iso(a), round((b - a) / SECOND)] for a, b in spans]}
    is_line = measure in ("minimum", "maximum", "mean")
    if is_line or end - start <= 2 * DAY:
        step = -((start - end) // _LINE_POINTS) if is_line else HOUR
        buckets = list(pairwise([*map(Micros, range(start, end, step)), end]))
    else:
        buckets = _days(task, window.extent)
    figures = ((bucket[0], gauge.figure(window.within(bucket))) for bucket in buckets)
    points = [[iso(at), round(figure.value, 3)] for at, figure in figures if figure]
    return {"kind": "line" if is_line else "bars", **frame, "points": points}


def _days(task: Task, extent: Span) -> list[Span]:
    """One a bar, or as many as keep the bars few."""
    calendar = task.phrasing.calendar
    days = list(each_day(calendar.day_of(extent[0]), calendar.day_of(extent[1] - 1)))
    starts = map(calendar.at, days[:: -(len(days) // -_MOST_POINTS)])
    return list(pairwise([*starts, extent[1]]))
