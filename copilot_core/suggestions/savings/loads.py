"""A standby load overnight, and a machine that runs when electricity is dear."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from copilot_core.arrays import in_seconds
from copilot_core.habits.clock import format_time
from copilot_core.habits.model import Action, TimeCondition, TimeTrigger
from copilot_core.habits.rules.model import AutomationRule, Notice
from copilot_core.habits.rules.running import at_rest, starting
from copilot_core.language.wording import Wording
from copilot_core.suggestions.proposal import Proven
from copilot_core.suggestions.savings.survey import Survey, total_of
from copilot_core.things.energy import EnergyFigures, costs_of_runs
from copilot_core.things.runs.reader import RunReader
from copilot_core.times import DAY, DAY_SECONDS, HOUR, HOUR_SECONDS, Micros, Span, common, from_seconds

# These lose nothing with their power. A computer may be asleep, and a plain plug may feed anything.
_IDLERS = ("tv", "tv_box", "speaker", "printer", "coffee_machine", "microwave")
_SLOT_SECONDS = 1800
_SLOTS, _DEAD_OF_NIGHT = DAY_SECONDS // _SLOT_SECONDS, 7
# The cut keeps so many slots clear of any use that was seen, and lasts at least so many.
_MARGIN_SLOTS, _FEWEST_SLOTS = 2, 8
# People get up and go to bed at other hours on days that we have not seen.
_EARLIEST_CUT, _LATEST_RETURN = -2, 12
_LEAST_STANDBY_WATTS = 4
_TRIPS_PER_KWH = 5
# By kind, the hours at which it may be started. Nobody is told to leave a dryer running overnight.
_FLEXIBLE = {"washer": range(7, 22), "dryer": range(7, 21), "dishwasher": range(24), "car_charger": range(24)}
_FEWEST_RUNS = 4
_LEAST_CHEAPER_SHARE = 0.15


def standby(survey: Survey) -> Iterator[Proven]:
    clock = survey.recording.clock
    for thing in survey.things.of_kind(*_IDLERS):
        relays, idle = thing.sources("switch"), at_rest(survey.readers, thing)
        if len(relays) != 1 or not thing.sources("power") or not idle:
            continue
        used = np.zeros(_SLOTS, np.bool_)
        for start, end in in_seconds(survey.spans_on(thing, "running")).reshape(-1, 2):
            moments = np.append(np.arange(start, end, _SLOT_SECONDS), end)
            used[(clock.time_of_day(moments) // _SLOT_SECONDS).astype(np.intp)] = True
        # One that was never seen in use may well be something that is always at work.
        if not used.any() or not (free := _free_night(used)):
            continue
        off, on = (slot * _SLOT_SECONDS for slot in free)
        cuts = clock.daily(off, survey.start - DAY_SECONDS, survey.recording.end)
        nights = [(from_seconds(at), from_seconds(at + on - off)) for at in cuts.tolist()]
        saving, meters = survey.measured("standby", common(nights, survey.spans_on(thing, "switch")), [thing])
        if saving.unit != "kWh" or 1000 * (saving.amount or 0) < _LEAST_STANDBY_WATTS * max(
            saving.hours, 100
        ):
            continue
        relay = relays[0].entity_id
        rules = (
            AutomationRule((TimeTrigger(format_time(off)),), (Action(relay, "off"),), idle),
            AutomationRule((TimeTrigger(format_time(on)),), (Action(relay, "on"),)),
        )
        yield survey.proven(saving, [relay, *meters], rules, (saving.amount or 0) * _TRIPS_PER_KWH)


def dear_hours(survey: Survey) -> Iterator[Proven]:
    readers, clock = survey.readers, survey.recording.clock
    for thing in survey.things.of_kind(*_FLEXIBLE):
        # The cheaper time must be over too.
        runs = readers[RunReader].runs(thing, (survey.period[0], survey.period[1] - DAY - 6 * HOUR))
        whole = [(r.start, r.end, r.energy_kwh) for r in runs if r.end and r.is_complete and r.energy_kwh]
        if len(whole) < _FEWEST_RUNS or not (start := starting(readers, thing)):
            continue
        costs = costs_of_runs(readers, thing, whole)
        if total_of(costs) is None:
            continue
        paid, begun = np.array([each.value for each in costs]), in_seconds([run[0] for run in whole])
        moved = {hour: _costs_from(survey, whole, hour) for hour in _FLEXIBLE[thing.kind]}
        if not (priced := {hour: each for hour, each in moved.items() if not np.isnan(each).any()}):
            continue
        best = min(priced, key=lambda hour: priced[hour].sum())
        hours = (clock.time_of_day(begun) // HOUR_SECONDS).astype(np.intp)
        first, count = _dearest_hours(
            np.bincount(hours, paid - (1 + _LEAST_CHEAPER_SHARE) * priced[best], 24), best
        )
        is_dear = (hours - first) % 24 < count
        cost, cheaper = float(paid[is_dear].sum()), float(priced[best][is_dear].sum())
        if is_dear.sum() < _FEWEST_RUNS or cheaper > (1 - _LEAST_CHEAPER_SHARE) * cost:
            continue
        dear = [run for run, chosen in zip(whole, is_dear, strict=True) if chosen]
        saving, meters = survey.measured("dear_hours", [run[:2] for run in dear], [thing])
        saving = replace(
            saving,
            amount=round(sum(run[2] for run in dear), 3),
            unit="kWh",
            cost=round(cost, 3),
            currency=costs[0].unit,
            cheaper_cost=round(cheaper, 3),
            cheaper_from=format_time(best * HOUR_SECONDS),
        )
        message = Wording(readers.home.language).say("suggestion.cheaper_notice", time=saving.cheaper_from)
        within = TimeCondition(format_time(first * HOUR_SECONDS), format_time((first + count) * HOUR_SECONDS))
        rule = replace(start, conditions=(within,), notice=Notice(message))
        # It only reminds people, who then have to act.
        trips = (saving.amount or 0) * (1 - cheaper / cost) * _TRIPS_PER_KWH / 2
        yield survey.proven(saving, [thing.sources("running")[0].entity_id, *meters], [rule], trips)


def _free_night(used: np.ndarray) -> tuple[int, int] | None:
    """The slots at which to cut the power and to bring it back. The first may be negative."""
    first = last = _DEAD_OF_NIGHT
    while first > _EARLIEST_CUT - _MARGIN_SLOTS and not used[first - 1]:
        first -= 1
    while last < _LATEST_RETURN + _MARGIN_SLOTS and not used[last]:
        last += 1
    first, last = first + _MARGIN_SLOTS, last - _MARGIN_SLOTS
    return (first, last) if last - first >= _FEWEST_SLOTS else None


def _costs_from(survey: Survey, runs: list[tuple[Micros, Micros, float]], hour: int) -> np.ndarray:
    """What each run's energy cost at the prices from that hour's next coming."""
    starts = survey.recording.clock.daily(
        hour * HOUR_SECONDS, survey.start - DAY_SECONDS, survey.recording.end
    )
    later = starts[starts.searchsorted(in_seconds([run[0] for run in runs]))].tolist()
    spans: list[Span] = [
        (from_seconds(at), from_seconds(at) + b - a) for at, (a, b, _) in zip(later, runs, strict=True)
    ]
    prices = EnergyFigures(survey.readers, [[span] for span in spans]).price()
    return np.array(
        [np.nan if p.value is None else p.value * run[2] for p, run in zip(prices, runs, strict=True)]
    )


def _dearest_hours(losses: np.ndarray, cheapest: int) -> tuple[int, int]:
    """The first and the number of the hours in a row that lose most, the fewest of equally bad ones."""
    turned = np.roll(losses, -cheapest - 1)[:-1]
    ranges = ((first, count) for count in range(1, 24) for first in range(24 - count))
    first, count = max(ranges, key=lambda each: round(turned[each[0] : sum(each)].sum(), 9))
    return (first + cheapest + 1) % 24, count
