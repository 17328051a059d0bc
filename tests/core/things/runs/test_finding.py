"""Runs in a power trace."""

import pytest

from copilot_core.things.runs.resemblance import resembles
from tests.core.things.runs.machines import (
    MINUTE,
    UNKNOWN,
    creases,
    dishes,
    dry,
    found,
    levels,
    minutes,
    rest,
    seconds,
    wash,
)

NIGHT = rest(600)


def assert_found(kind, *parts, every=None, slack=1, **options):
    """The parts are rest and a run in turn."""
    wanted, passed = [], 0
    for place, part in enumerate(parts):
        if place % 2:
            wanted.append(pytest.approx((passed, passed + seconds(part) / MINUTE), abs=slack))
        passed += seconds(part) / MINUTE
    assert minutes(found(kind, [step for part in parts for step in part], every, **options)) == wanted


@pytest.mark.parametrize(("every", "slack"), [(None, 1), (1, 1), (10, 1), (61, 3), (293, 10)])
@pytest.mark.parametrize(
    ("kind", "programme"),
    [("washer", wash()), ("washer", wash(soak=22)), ("dryer", dry()), ("dishwasher", dishes(drying=0))],
)
def test_a_single_run_however_the_plug_reports(kind, programme, every, slack):
    assert_found(kind, rest(60), programme, rest(120), every=every, slack=slack)


def test_its_energy_is_what_it_drew():
    (run,) = found("dryer", [*NIGHT, *dry(), *NIGHT])
    assert run.energy_kwh == pytest.approx(sum(s * w for s, w in dry()) / 3.6e6)


def test_drying_in_silence_is_no_end():
    assert_found("dishwasher", NIGHT, dishes(), rest(15), dishes(drying=60), NIGHT)


@pytest.mark.parametrize("every", [40, 90, 600])
def test_turning_against_creases_is_neither_a_run_nor_a_part_of_one(every):
    assert_found("dryer", NIGHT, dry(), [*creases(120, every), *rest(4)], dry(5), NIGHT, slack=1.5)


def test_a_washers_short_loosening_is_its_last_step_and_long_turning_is_not():
    assert_found("washer", NIGHT, [*wash(), *creases(12)], NIGHT)
    assert_found("washer", NIGHT, wash(), [*creases(60), *NIGHT], slack=2)


def test_loads_a_few_minutes_apart_are_each_a_run():
    assert_found("washer", NIGHT, wash(1), rest(5, 3), wash(2, soak=15), rest(8), wash(3), NIGHT)


def test_a_cold_wash_after_the_machine_was_off_is_a_run_of_its_own():
    assert_found("washer", NIGHT, wash(1), rest(10), wash(2, heating=0), NIGHT)


@pytest.mark.parametrize("standby", [rest(240, 6), rest(240, 13), [(5, 300), *rest(20), (30, 40), *rest(20)]])
def test_a_display_a_delayed_start_and_a_blip_are_no_run(standby):
    assert found("washer", [*NIGHT, *standby, *NIGHT]) == []
    assert_found("washer", [*NIGHT, *standby], wash(), [*standby, *NIGHT])


@pytest.mark.parametrize("unit", ["kW", None])
def test_kilowatts_with_and_without_a_unit(unit):
    parts = [[(length, watts / 1000) for length, watts in part] for part in (NIGHT, wash(), NIGHT)]
    assert_found("washer", *parts, unit=unit)


def test_a_drop_out_does_not_end_a_run_and_an_unseen_edge_is_marked():
    first, second = wash()[:40], wash()[40:]
    (bridged,) = found("washer", [*NIGHT, *first, *rest(20, UNKNOWN), *second, *NIGHT])
    assert bridged[2:] == (None, True, True)
    cut = found("washer", [*NIGHT, *first, *rest(300, UNKNOWN), *second, *NIGHT])
    assert [run[3:] for run in cut] == [(True, False), (False, True)]


@pytest.mark.parametrize(
    ("kind", "so_far", "is_running"),
    [
        ("washer", wash()[:14], True),
        ("washer", [*wash()[:78], *rest(20, 3.6)], True),
        ("washer", [*wash(soak=22), *rest(5, 3.6)], False),
        ("dishwasher", [*dishes(drying=0), *rest(30, 2)], True),
        ("dishwasher", [*dishes(), *rest(6)], False),
        ("dryer", [*dry(), *creases(6)], False),
    ],
)
def test_whether_it_goes_on_follows_from_its_earlier_runs(kind, so_far, is_running):
    earlier = {"washer": wash(soak=22), "dishwasher": dishes(), "dryer": dry()}[kind]
    runs = found(kind, [*NIGHT, *earlier, *NIGHT, *so_far])
    assert [run.end is None for run in runs] == [False, is_running]


@pytest.mark.parametrize(
    ("kind", "idle", "work"),
    [
        ("tv", [*rest(300, 0.5), *rest(30, 17), *rest(300, 0.5)], [*rest(50, 70), *rest(40, 130)]),
        ("tv", rest(600, 28), rest(90, 120)),
        ("computer", rest(600, 3), [*rest(60, 35), *rest(120, 320), *rest(30, 35)]),
        ("kettle", rest(6), rest(2, 2200)),
        ("coffee_machine", rest(200, 2), [(40, 1300), (30, 20), (25, 1250)]),
        ("oven", rest(600, 3), [(600, 2600), *[(300, 45), (70, 2600)] * 8]),
        ("car_charger", rest(600, 5), [*rest(90, 11_000), *rest(10, 5), *rest(30, 4100)]),
        ("pump", rest(3, 0), [(20, 700)]),
        ("fridge", [*rest(15, 1), (30, 15), *rest(15, 1)], [(2, 900), *rest(14, 75)]),
    ],
)
def test_other_kinds(kind, idle, work):
    assert_found(kind, idle, work, idle, work, [*idle, *rest(20, idle[0][1])], slack=0.01)


@pytest.mark.parametrize("watts", [9, 65])
def test_a_constant_load_has_no_runs(watts):
    assert found("plug", [(600, watts), (5, 2.5 * watts), (600, 1.2 * watts)] * 100) == []


@pytest.mark.parametrize(
    ("kind", "steps"),
    [
        ("washer", [*NIGHT, *wash()] * 3),
        ("dishwasher", [*NIGHT, *dishes(drying=0)] * 3),
        ("dryer", [*NIGHT, *dry()] * 3),
        ("fridge", [*rest(30, 1), *rest(14, 75)] * 40),
        ("kettle", [*rest(200), *rest(3, 2100)] * 8),
        ("car_charger", [*NIGHT, *rest(180, 7200)] * 3),
        (None, [*NIGHT, *wash()]),
        (None, [*NIGHT, *wash(), *NIGHT, *dry()] * 3),
        (None, [*NIGHT, *rest(120, 2000)] * 5),
        (None, [*NIGHT, (600, 2600), *[(300, 45), (70, 2600)] * 8] * 3),
        (None, [*rest(20, 8), *rest(40, 50)] * 40),
        (None, [*rest(200), *rest(3, 1200)] * 8),
    ],
)
def test_what_a_trace_resembles(kind, steps):
    assert resembles(levels([*steps, *rest(30)])) == kind
