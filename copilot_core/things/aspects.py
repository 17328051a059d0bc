"""Reads a thing's aspects: when it was on, its figures, and how it is now."""

from collections.abc import Sequence
from itertools import pairwise

from copilot_core.history.reader import HistoryReader
from copilot_core.history.readings import Readings
from copilot_core.history.states import State, has_value
from copilot_core.history.timeline import Mark, Timeline
from copilot_core.home.model import Home
from copilot_core.home.reader import Readers
from copilot_core.things.kinds import phase_of
from copilot_core.things.model import Source, Thing
from copilot_core.things.runs.reader import RunReader
from copilot_core.things.runs.series import is_followed
from copilot_core.times import EPOCH, Micros, Span, common, holds, merged, without
from copilot_core.units import converted

_BY_POWER = frozenset({"running", "heating", "cooling"})
_PERCENTAGES = frozenset({"current_humidity", "current_position"})


def is_on_or_off(thing: Thing, aspect: str) -> bool:
    """Such an aspect has a `timeline`. Any other has numbers, or an entity's own states."""
    return aspect in _BY_POWER or any(source.phases for source in thing.sources(aspect))


def timeline(readers: Readers, thing: Thing, aspect: str, period: Span) -> Timeline:
    """Its states are `on` and `off`. It is on when any source is, and off when all are known to be."""
    if aspect == "running" and is_followed(thing):
        return readers[RunReader].timeline(thing, period)
    lines = [_source_timeline(readers, thing, source, period) for source in thing.sources(aspect)]
    if len(lines) == 1:
        return lines[0]
    on = merged(span for line in lines for span in line.spans_in(is_on))
    known = merged(span for line in lines for span in line.known)
    for line, source in zip(lines, thing.sources(aspect), strict=True):
        # A zone that was added later says nothing of the time before, and hides nothing of it either.
        recorded = readers[HistoryReader].recorded(source.entity_id)
        known = without(known, without([recorded], line.known) if recorded else [])
    begun = {mark.at: mark for line in lines for mark in line.changes()}
    return timeline_of(on, merged([*known, *on]), period, begun)


def timeline_of(
    on: Sequence[Span], known: Sequence[Span], period: Span, changes: dict[Micros, Mark]
) -> Timeline:
    """On within `on`, and off in the rest of `known`. Only what is among `changes` was seen to happen."""
    spans = sorted([*((span, "on") for span in on), *((span, "off") for span in without(known, on))])
    marks: list[Mark] = []
    for ((start, end), state), ((following, _), _) in pairwise([*spans, ((period[1], period[1]), "")]):
        change = changes.get(start)
        if change and not marks:
            marks.append(Mark(EPOCH, "off" if state == "on" else "on"))
        marks.append(Mark(start, state, not change, change.cause if change else None))
        if end < following:
            marks.append(Mark(end, "unknown"))
    return Timeline(marks, period, common(known, [period]))


def is_on(state: State) -> bool:
    return state == "on"


def readings(readers: Readers, source: Source, period: Span) -> Readings:
    """In `unit_of` the source."""
    return readers[HistoryReader].readings(source.entity_id, period, source.attribute)


def unit_of(home: Home, source: Source) -> str | None:
    if not source.attribute:
        return home.entities[source.entity_id].unit
    if "temp" in source.attribute:
        return home.temperature_unit
    return "%" if source.attribute in _PERCENTAGES else None


def current(readers: Readers, thing: Thing, aspect: str) -> State | None:
    """`on` or `off`, a number in the unit of its first source, or a state. None where it is not known."""
    if not (sources := thing.sources(aspect)):
        return None
    history, now = readers[HistoryReader], readers.now
    # The last state of an old export, or from before a long outage, is not the present one.
    if not any(holds(history.listening(source.entity_id), now) for source in sources):
        return None
    if is_on_or_off(thing, aspect):
        line = timeline(readers, thing, aspect, (now, now + 1))
        return "on" if line.spans_in(is_on) else "off" if line.known else None
    values = [history.current_value(source.entity_id, source.attribute) for source in sources]
    numbers = [
        converted(value, unit_of(readers.home, source), unit_of(readers.home, sources[0]))
        for source, value in zip(sources, values, strict=True)
        if isinstance(value, float)
    ]
    if len(numbers) == len(sources):
        return sum(numbers) if aspect not in ("price", "level") else numbers[0] if len(numbers) == 1 else None
    return values[0] if len(values) == 1 and values[0] is not None and has_value(values[0]) else None


def _source_timeline(readers: Readers, thing: Thing, source: Source, period: Span) -> Timeline:
    if not source.phases:
        return readers[RunReader].power_timeline(thing, source, period)
    history = readers[HistoryReader]
    listening = common(history.listening(source.entity_id), [period])
    marks: list[Mark] = []
    for mark in history.marks(source.entity_id, period, attribute=source.attribute):
        phase: str | None = phase_of(source.phases, mark.state)
        if phase == "paused":
            phase = str(marks[-1].state) if marks else "off"
        if not marks or marks[-1].state != (phase or "unknown"):
            marks.append(mark._replace(state=phase or "unknown"))
    return Timeline(marks, period, listening)
