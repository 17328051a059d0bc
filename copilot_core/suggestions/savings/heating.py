"""Heating with a window open, and with nobody at home."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from copilot_core.arrays import SpanArray
from copilot_core.habits.clock import format_time
from copilot_core.habits.model import Action, StateCondition, StateTrigger, TimeCondition
from copilot_core.habits.observations import Times
from copilot_core.habits.rules.model import NO_STATE, AutomationRule, HouseholdTrigger
from copilot_core.habits.rules.runs import runs_of
from copilot_core.home.model import domain_of
from copilot_core.suggestions.proposal import Proven, Saving
from copilot_core.suggestions.savings.survey import Survey
from copilot_core.things.household import witness_role
from copilot_core.things.model import Thing
from copilot_core.times import HOUR_SECONDS, MINUTE_SECONDS, Span, common, from_seconds, merged

_AIRING_SECONDS = 3 * MINUTE_SECONDS
_GONE_SECONDS = 30 * MINUTE_SECONDS
_LEAST_HOURS_AT_A_WINDOW, _LEAST_HOURS_WHEN_EMPTY = 1, 4
# What an hour of heating in vain is worth, in trips to the switch.
_TRIPS_AT_A_WINDOW, _TRIPS_WHEN_EMPTY = 6, 2
_SAMPLE_SECONDS = 15 * MINUTE_SECONDS
# A set point must have held for this share of the time to count as the household's own low one.
_LEAST_HELD_SHARE = 0.1
_LEAST_SETBACK = 1.5
# Guests and children have no tracker. An absence with so many signs of life an hour was none.
_SIGNS_OF_SOMEBODY, _MOST_MISTAKEN_SHARE = 5, 0.1


class _Radiator(NamedTuple):
    thing: Thing
    entity_id: str
    heating: list[Span]


def heating_at_open_windows(survey: Survey) -> Iterator[Proven]:
    for thing, entity_id, heating in _radiators(survey):
        windows = [w for w in survey.things.of_kind("window") if w.area_id and w.area_id == thing.area_id]
        contacts = [source.entity_id for window in windows for source in window.sources("door")]
        wait = from_seconds(_AIRING_SECONDS)
        airing = [
            (a + wait, b) for window in windows for a, b in survey.spans_on(window, "door") if b > a + wait
        ]
        modes = set(survey.recording.log(entity_id).states.tolist()) - {"off", *NO_STATE}
        # With several modes in use, it is not known which to go back to.
        if not (spans := common(merged(airing), heating)) or len(modes) != 1:
            continue
        saving, meters = survey.measured("window_open", spans, [thing])
        if saving.hours < _LEAST_HOURS_AT_A_WINDOW:
            continue
        # Two rules, as a wait for the window would be lost in a restart and leave the room cold.
        opened = tuple(StateTrigger(key, "on", _AIRING_SECONDS) for key in contacts)
        closed = tuple(StateTrigger(key, "off") for key in contacts)
        all_shut = tuple(StateCondition(key, "off") for key in contacts) if contacts[1:] else ()
        rules = (
            AutomationRule(opened, (Action(entity_id, "off"),)),
            AutomationRule(closed, (Action(entity_id, modes.pop()),), all_shut),
        )
        yield survey.proven(saving, [entity_id, *meters], rules, saving.hours * _TRIPS_AT_A_WINDOW)


def heating_an_empty_house(survey: Survey) -> Iterator[Proven]:
    recording, people = survey.recording, survey.recording.people_at_home
    leaving = HouseholdTrigger(at_home=False, for_seconds=_GONE_SECONDS)
    left = np.array([run.at for run in runs_of([AutomationRule((leaving,))], recording, survey.start)])
    returns = np.append(people.times[people.values > 0], recording.end)
    absences = SpanArray.of(np.column_stack((left, returns[returns[:-1].searchsorted(left)])))
    if not absences.pairs or _is_often_mistaken(survey, absences):
        return
    moments = np.arange(survey.start, recording.end, _SAMPLE_SECONDS, dtype=np.float64)
    moments = moments[people.at(moments) > 0]
    lowering, restoring, wasted, things = [], [], list[Span](), list[Thing]()
    for thing, entity_id, heating in _radiators(survey):
        levels = recording.numbers(entity_id, "temperature")
        if not (usual := _usual_levels(survey, levels.at(moments), moments)):
            continue
        (low, warm, hours), mode = usual, recording.log(entity_id).states[-1]
        lower = Action(entity_id, str(mode), {"temperature": low}, "temperature")
        # The setback holds until the set point next changes, or somebody is back.
        turns = recording.turns(lower)
        held = [(a, min(b, float(turns[turns.searchsorted(a, "right")]))) for a, b in absences.pairs]
        held = [(a, b) for a, b in held if levels.at(np.array([a]))[0] >= low + _LEAST_SETBACK]
        if spans := common([(from_seconds(a), from_seconds(b)) for a, b in held], heating):
            lowering.append(lower)
            restoring.append((Action(entity_id, str(mode), {"temperature": warm}, "temperature"), hours))
            wasted, things = merged([*wasted, *spans]), [*things, thing]
    if not wasted or (measured := _measured(survey, wasted, things))[0].hours < _LEAST_HOURS_WHEN_EMPTY:
        return
    arrival = (HouseholdTrigger(at_home=True),)
    # Whoever comes home at night finds the heating as it always is then.
    hours = Counter(hours for _, hours in restoring).most_common(1)[0][0]
    rules = [
        AutomationRule((leaving,), tuple(lowering)),
        AutomationRule(arrival, tuple(action for action, _ in restoring), (hours,)),
    ]
    saving, meters = measured
    persons = [each.entity_id for each in survey.readers.home.personal_entities if each.domain == "person"]
    yield survey.proven(
        saving, [lowering[0].entity_id, *meters, *persons], rules, saving.hours * _TRIPS_WHEN_EMPTY
    )


def _radiators(survey: Survey) -> Iterator[_Radiator]:
    for thing in survey.things:
        sources = thing.sources("heating") if thing.parts else ()
        if controls := [key for key in thing.entity_ids if sources and domain_of(key) == "climate"]:
            yield _Radiator(thing, controls[0], survey.spans_on(thing, "heating"))


def _measured(survey: Survey, spans: Sequence[Span], things: Sequence[Thing]) -> tuple[Saving, list[str]]:
    saving, meters = survey.measured("house_empty", spans, things)
    return (saving, meters) if meters else survey.with_gas(saving, spans)


def _usual_levels(survey: Survey, levels: Times, moments: Times) -> tuple[float, float, TimeCondition] | None:
    """The household's own low and warm set points while at home, and the hours of the warm one."""
    values, counts = np.unique(levels[~np.isnan(levels)], return_counts=True)
    usual = counts >= _LEAST_HELD_SHARE * len(levels)
    if not usual.any() or not (is_warm := usual & (values >= values[usual][0] + _LEAST_SETBACK)).any():
        return None
    low, warm = float(values[usual][0]), float(values[is_warm][counts[is_warm].argmax()])
    slots = (survey.recording.clock.time_of_day(moments) // (HOUR_SECONDS / 2)).astype(np.intp)
    by_day = np.flatnonzero(np.bincount(slots, levels > low, 48) > np.bincount(slots, minlength=48) * 2 / 3)
    # A room that is warmed only on some days, such as a study, is best left to whoever uses it.
    if not len(by_day) or len(by_day) < 0.75 * (by_day[-1] + 1 - by_day[0]):
        return None
    after, before = (format_time(slot * HOUR_SECONDS / 2) for slot in (by_day[0], by_day[-1] + 1))
    return low, warm, TimeCondition(after, before)


def _is_often_mistaken(survey: Survey, absences: SpanArray) -> bool:
    entities = survey.readers.home.entities.values()
    logs = (survey.recording.log(e.entity_id) for e in entities if witness_role(survey.things, e) == "senses")
    signs = np.sort(np.concatenate([np.empty(0), *(log.turns[:-1] for log in logs)]))
    # Whoever comes home is often seen at the door before their phone is.
    counts = signs.searchsorted(absences.ends - 10 * MINUTE_SECONDS) - signs.searchsorted(absences.starts)
    hours = np.maximum((absences.ends - absences.starts) / HOUR_SECONDS, 1)
    return bool(np.mean(counts >= _SIGNS_OF_SOMEBODY * hours) > _MOST_MISTAKEN_SHARE)
