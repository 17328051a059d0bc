"""Faults of real meters and probes, and real events that look like them."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from copilot_core.history.judging import Trace, judge
from copilot_core.history.rules import plausibility_of
from copilot_core.home.model import Entity
from tests.core.sample_home import START, change, entity

METER = {"device_class": "energy", "unit": "kWh", "state_class": "total_increasing"}
NET = {**METER, "state_class": "total"}
PROBE = {"device_class": "temperature", "unit": "°C", "state_class": "measurement"}
POWER = {"device_class": "power", "unit": "W", "state_class": "measurement"}
HOUR = 3600


def judged(kind, values, step=600, entity_id="sensor.it"):
    """What was used, and the readings that were not believed. `step` is seconds, or lists the hours."""
    hours = step if isinstance(step, list) else np.arange(len(values)) * step / HOUR
    times = np.rint(np.multiply(hours, HOUR * 1e6)).astype(np.int64)
    rule = plausibility_of(Entity(entity_id, **kind))
    verdicts = judge(rule, Trace.bare(times, np.array(values, float)))
    doubted = verdicts.is_faulty | verdicts.is_leap
    return round(verdicts.used.sum(), 6), [
        value for value, is_so in zip(values, doubted, strict=True) if is_so
    ]


def rising(start, count, step=0.1):
    return [round(start + number * step, 6) for number in range(count)]


@pytest.mark.parametrize("kind", [METER, NET, {}], ids=["rising", "net", "no class"])
@pytest.mark.parametrize("fault", [[0], [429_496_729.5], [-1], [-32_768], [0, 0], [1e9, 1e9 + 0.1]])
def test_a_lifetime_meter_that_leaps_away_and_back(kind, fault):
    assert judged(kind, [*rising(5000, 20), *fault, *rising(5002, 21)]) == (4, fault)


@pytest.mark.parametrize("level", [6, 90, 9000])
@pytest.mark.parametrize("share", [0.67, 0.33])
@pytest.mark.parametrize("lasting", [1, 100])
def test_a_meter_that_loses_a_phase(level, share, lasting):
    whole = rising(level, 40 + lasting, 0.01)
    lost = [value * share for value in whole[20:-20]]
    assert judged(METER, [*whole[:20], *lost, *whole[-20:]], 60) == (round(whole[-1] - level, 6), lost)


def test_a_phase_that_stays_lost_adds_no_whole_meter():
    assert judged(METER, [*rising(9000, 21), *rising(6000, 21)]) == (4, [6000])


def test_an_inverter_that_reads_0_all_night():
    days = [[*rising(7000 + 2 * day, 21), 0] for day in range(4)]
    assert judged(METER, [value for day in days for value in day][:-1], HOUR) == (8, [0, 0, 0])


@pytest.mark.parametrize("counted_before", [0, 1, 10])
def test_a_daily_meter_that_shows_the_day_before_again(counted_before):
    today = rising(0, 41)
    used, doubted = judged(METER, [*today, *today[: counted_before + 1], 4, *today[counted_before:]])
    assert (used, len(doubted)) == (8, 1)


def daily(days=4):
    """By the hour, to 11.5."""
    return rising(0, 24, 0.5) * days


def hourly_with(values, hour, faults):
    """The faults come within that hour, six minutes apart."""
    hours = [
        *range(hour + 1),
        *(hour + n / 10 for n in range(1, len(faults) + 1)),
        *range(hour + 1, len(values)),
    ]
    return [*values[: hour + 1], *faults, *values[hour + 1 :]], hours


@pytest.mark.parametrize("hour", [24, 25, 36, 46])
@pytest.mark.parametrize("faults", [[0], [-1], [65.535], [4.2e8]])
def test_a_fault_at_any_hour_of_a_daily_meter(hour, faults):
    assert judged(METER, *hourly_with(daily(), hour, faults))[0] == 46


def test_an_inverter_that_wakes_with_the_total_of_the_day_before():
    day = [0] * 7 + rising(2, 9, 2) + [18] * 8
    assert judged(METER, *hourly_with(day * 3, 30, [18, 0]))[0] == 54


@pytest.mark.parametrize("steps", [3, 5, 8])
def test_a_rebound_every_night_on_a_meter_with_few_readings(steps):
    day = [*((3 + 2 * n, 0.7 * n) for n in range(1, steps + 1)), (24, 0), (24.2, 0.7 * steps), (24.9, 0)]
    rows = [(0, 0), *((24 * number + hour, value) for number in range(3) for hour, value in day), (78, 0.7)]
    hours, values = zip(*rows, strict=True)
    assert judged(METER, list(values), list(hours))[0] == pytest.approx(0.7 * (3 * steps + 1))


def test_a_morning_that_passes_the_day_before_in_one_step_is_real():
    days = [[0, 1, 2, 2.5], [0, 1, 2, 3], [0, 3.2, 4, 5], [0, 1, 2, 3]]
    assert judged(METER, [value for day in days for value in day], 6 * HOUR) == (13.5, [])


@pytest.mark.parametrize("level", [30, 5000])
def test_a_meter_that_reads_0_at_every_other_poll(level):
    assert judged(METER, [each for value in rising(level, 21) for each in (value, 0)][:-1]) == (2, [0] * 20)


def test_a_meter_that_counts_from_nothing_until_it_has_its_total_again():
    assert judged(METER, [*rising(100, 21), *rising(0, 3), *rising(102.4, 17)]) == (4, [0, 0.1, 0.2])


@pytest.mark.parametrize("fault", [216, 427.67])
def test_a_total_that_only_rises_is_judged_like_any_meter(fault):
    assert judged(NET, [*rising(320, 20), fault, *rising(322, 21)]) == (4, [fault])


def test_a_real_reset_before_an_overflow_stays_one():
    assert judged(METER, [*rising(0, 41), *rising(0, 20), 6e8, *rising(2, 21)]) == (8, [6e8])


@pytest.mark.parametrize(
    ("values", "step", "used"),
    [
        ([*rising(0, 41), *rising(0, 41), *rising(0, 11)], 600, 9),
        ([0, 4, 0, 4.1, 0, 3.9, 0, 4], 12 * HOUR, 16),
        ([0, 10, 0, 10, 0, 10], 1800, 30),
        ([*rising(5000, 21), *rising(0.1, 20)], 600, 4),
        ([*rising(0, 30, 0.001), 1.2, 1.201, 0, *rising(0.001, 9, 0.001), 1.21, 1.211], HOUR, 2.412),
        ([*rising(300, 30, 0.001), *rising(300.4, 30, 0.37)], 120, 11.13),
        ([100, 100.2, 100.1, 100.3, 100.25, 100.5], 600, 0.5),
        ([*rising(100, 21), 130, 130.1], 600, 30.1),
    ],
    ids=["daily", "once a day", "sessions", "replaced", "dishwasher", "charger", "jitter", "catching up"],
)
def test_real_resets_and_bursts_count(values, step, used):
    assert judged(METER, values, step) == (used, [])


def test_a_used_meter_in_place_of_the_old_one_adds_nothing():
    assert judged(METER, [*rising(100, 21), *rising(52_000, 21)]) == (4, [52_000])


def test_a_net_meter_may_fall():
    assert judged(NET, [*rising(3, 50, -0.1), -4.9, -1.9, -1.8]) == (-4.8, [])


@pytest.mark.parametrize("kind", [PROBE, {}], ids=["class", "name"])
@pytest.mark.parametrize(
    ("fault", "step"), [(85, HOUR), (-127, HOUR), (0, HOUR), (655.35, HOUR), (-45, HOUR), (47.3, 60)]
)
def test_a_probe_that_is_far_off_once(kind, fault, step):
    values = [*rising(19, 10), fault, *rising(20, 10)]
    assert judged(kind, values, step, "sensor.loft_temperature")[1] == [fault]


def test_an_error_value_may_be_repeated():
    assert judged(PROBE, [20, 20.1, 85, 85, 20.2])[1] == [85, 85]


def test_85_degrees_is_known_in_fahrenheit_and_as_the_newest_reading():
    assert judged({**PROBE, "unit": "°F"}, [66, 66.2, 66.4, 185])[1] == [185]


@pytest.mark.parametrize(
    ("kind", "values", "step"),
    [
        (POWER, [0, 0.3, 0, 2200, 0, 0.3, 21_000, 0], 60),
        ({}, [0, 0.3, 0, 2200, 0, 85, 0, 3, 2100, 0, 2100, 2], 60),
        (PROBE, [20, 20.1, 20, 45, 70, 85, 90, 85, 60, 40, 22], 600),
        (PROBE, [20, 20.1, 20, 96, 21, 20.5], HOUR),
        (PROBE, [20, 20.1, 20, 55, 41, 32, 26], 60),
        (PROBE, [45, 48, 44, 47, 72, 46, 49, 45], 30),
        (PROBE, [4, 2, 1, 0, 1, 3], HOUR),
    ],
    ids=["kettle", "kettle, no class", "sauna", "kettle's probe", "hot pipe", "processor", "frost"],
)
def test_real_peaks_survive(kind, values, step):
    assert judged(kind, values, step)[1] == []


@settings(max_examples=150)
@given(st.integers(0, 10**6), st.sampled_from([60, 900, HOUR]), st.booleans())
def test_faults_strewn_over_a_meter_change_nothing_that_it_counted(seed, step, is_daily):
    chance = np.random.default_rng(seed)
    amounts = (chance.uniform(0.2, 1, 600) * step / HOUR).round(3)
    days = amounts.reshape(-1, 100).cumsum(axis=1)
    values = np.insert(days, 0, 0, axis=1).ravel() if is_daily else 8000 + np.append(0, amounts.cumsum())
    places = np.arange(50, 600, 101) + chance.integers(-40, 30, 6)
    faults = chance.choice([0, -1, 4.2e8], 6)

    used, doubted = judged(METER, np.insert(values, places, faults).tolist(), step)

    assert (used, doubted) == (pytest.approx(amounts.sum()), faults.tolist())


def answer(copilot, kind, changes, question, now="2026-03-03T12:00"):
    copilot.set_home({"time_zone": "Europe/Berlin", "entities": [entity("sensor.it", "Workshop", **kind)]})
    sent = [change("sensor.it", str(state), START + hours * HOUR, **more) for hours, state, more in changes]
    copilot.add_events({"changes": sent, "coverage": [[START, START + 36 * HOUR]]})
    return copilot.ask(question, now=now)


def test_an_answer_says_that_it_left_a_reading_out_and_the_reading_is_kept(empty, stored):
    changes = [(n, 0 if n == 9 else 900 + n, {}) for n in range(30)]
    english = answer(empty, METER, changes, "How much energy did the workshop use yesterday?")
    german = empty.ask("Wie viel Energie hat Workshop gestern verbraucht?", now="2026-03-03T12:00")

    assert (english["value"], stored("sensor.it")[9][1]) == (23, 0)
    assert "One implausible reading was left out." in english["answer"]
    assert "unplausibler Messwert" in german["answer"]


def test_a_spike_passes_no_limit(empty):
    changes = [(n, 85 if n == 9 else 20 + n / 10, {}) for n in range(30)]
    reply = answer(empty, PROBE, changes, "How often was the workshop temperature above 30 yesterday?")
    assert (reply["value"], "left out" in reply["answer"]) == (0, True)


@pytest.mark.parametrize(
    ("kind", "old_unit", "in_old_unit", "question", "value"),
    [
        (METER, "Wh", lambda v: v * 1000, "How much energy did the workshop use yesterday?", 23),
        (PROBE, "°F", lambda v: v * 1.8 + 32, "What was the lowest workshop temperature yesterday?", 10),
    ],
)
def test_a_unit_that_changes_is_converted(empty, kind, old_unit, in_old_unit, question, value):
    changes = [(n, in_old_unit(10 + n), {"unit": old_unit}) for n in range(12)]
    changes += [(n, 10 + n, {"unit": kind["unit"]}) for n in range(12, 30)]
    reply = answer(empty, kind, changes, question)
    assert (reply["value"], "left out" in reply["answer"]) == (value, False)


def test_readings_of_another_kind_of_unit_are_left_out(empty):
    changes = [(n, 5000, {"unit": "W"}) for n in range(2)] + [(n, n, {"unit": "kWh"}) for n in range(2, 30)]
    reply = answer(empty, METER, changes, "How much energy did the workshop use yesterday?")
    assert (reply["value"], "2 implausible readings" in reply["answer"]) == (21, True)


@pytest.mark.parametrize("tells_of_resets", [True, False])
def test_a_daily_net_meter_that_runs_below_zero(empty, tells_of_resets):
    def reading(hours):
        told = {"unit": "kWh", "last_reset": START + hours // 12 * 12 * HOUR} if tells_of_resets else {}
        return hours, -(hours % 12), told

    question = "How much energy did the workshop use yesterday?"
    assert answer(empty, NET, list(map(reading, range(30))), question)["value"] == -22


def test_a_total_without_last_reset_never_resets(empty):
    changes = [(n, value, {"unit": "kWh"}) for n, value in enumerate([5, 5.1, 5.2, 0.2, 0.3])]
    assert answer(empty, NET, changes, "How much energy did the workshop use yesterday?")["value"] == -4.7


@pytest.mark.parametrize("first_reading", [15, 200])
def test_the_step_from_a_meter_to_the_one_that_took_over_is_no_use(empty, first_reading):
    answer(empty, METER, [(n, first_reading + n - 12, {}) for n in range(12, 30)], "Hello")
    old = [change("sensor.old", str(100 + n), START + n * HOUR) for n in range(12)]
    empty.add_events({"changes": old})

    empty.merge_entity("sensor.old", "sensor.it")

    assert empty.ask("How much energy did the workshop use yesterday?", now="2026-03-03T12:00")["value"] == 22
