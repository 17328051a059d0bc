import time

import pytest

from copilot_core.errors import InvalidRequestError
from copilot_core.history.reader import HistoryReader
from copilot_core.home.privacy import digest
from copilot_core.home.scope import ADMIN
from tests.core.sample_home import change, entity
from tests.core.stored import figures_of, thin

HOUR, DAY = 3600, 86_400
GAS, ROOM = "sensor.gas", "sensor.room_temperature"
UNITS = {GAS: "m³", ROOM: "°C"}
HOME = {
    "time_zone": "Europe/Berlin",
    "entities": [
        entity(ROOM, "Temperature", unit=UNITS[ROOM], state_class="measurement"),
        entity(GAS, "Gas", unit=UNITS[GAS], state_class="total_increasing"),
        entity("light.hall", "Hall"),
    ],
}
TODAY = time.time() // DAY * DAY
THEN = TODAY - 100 * DAY


@pytest.fixture
def home(empty):
    empty.set_home(HOME)
    return empty


@pytest.fixture
def hourly(folder):
    def read(*columns, of=GAS):
        figures = figures_of(folder, of)
        return [((each["at"] / 1e6 - THEN) / HOUR, *each[list(columns)].tolist()) for each in figures]

    return read


def hour(number):
    return THEN + number * HOUR


def page(entity_id, figures, synced=(0, 24)):
    hours = [{"at": hour(number), **values} for number, values in figures.items()]
    return {"entity_id": entity_id, "unit": UNITS[entity_id], "hours": hours, "synced": [*map(hour, synced)]}


def gas_page(hours=range(24)):
    """One cubic metre an hour, so that the meter shows 101 at the end of hour 0."""
    return page(GAS, {number: {"used": 1, "last": 101 + number} for number in hours})


def history_of(copilot):
    return copilot.backend.services.readers(ADMIN)[HistoryReader]


def summary(copilot, first, last, entity_id=GAS):
    span = (round(hour(first) * 1e6), round(hour(last) * 1e6))
    return history_of(copilot).readings(entity_id, span).summary([span])


def covered(copilot, entity_id):
    spans = history_of(copilot).coverage_of(entity_id)
    return [tuple((at / 1e6 - THEN) / HOUR for at in span) for span in spans]


def test_sensors_with_statistics_want_the_whole_hours_that_we_did_not_listen_to(home):
    home.add_events({"coverage": [[hour(0.5), hour(9.5)], [hour(10.2), hour(20)], [hour(23), time.time()]]})

    wanted = home.wanted_statistics()["wanted"]

    assert list(wanted) == [GAS, ROOM]
    [(oldest, first_end), gap] = wanted[GAS]
    assert oldest == pytest.approx(time.time() - 3650 * DAY, abs=2 * HOUR)
    assert (first_end, gap) == (hour(0), [hour(20), hour(23)])


def test_a_page_is_wanted_once_and_sending_it_again_changes_nothing(home, hourly):
    assert home.add_statistics(gas_page(range(5)))["stored"] == 5
    rows = hourly("used", "last")

    again = home.add_statistics(gas_page(range(5)))

    assert (again["stored"], again["repeated"], hourly("used", "last")) == (0, 5, rows)
    before, after = home.wanted_statistics()["wanted"][GAS]
    assert (before[1], after[0]) == (hour(0), hour(24))


def test_nothing_holds_across_a_gap(home):
    readings = {0: (2, 12), 1: (0, 12), 2: (0, 12), 3: (1, 13), 4: (0, 13), 8: (5, 18)}
    home.add_statistics(page(GAS, {n: {"used": used, "last": last} for n, (used, last) in readings.items()}))

    assert (summary(home, 0, 8).used, summary(home, 5, 8), summary(home, 8, 9).used) == (3, None, 5)
    assert covered(home, GAS) == [(0, 5), (8, 9)]
    assert covered(home, ROOM) == []


def test_the_last_reading_of_a_measurement_is_known_only_if_it_never_moved(home, hourly):
    moving, steady = {"minimum": 18, "maximum": 21, "mean": 19}, {"minimum": 20, "maximum": 20, "mean": 20}
    home.add_statistics(page(ROOM, {0: moving, 1: steady, 2: moving, 3: {}}))

    assert hourly("mean", "ends_known", of=ROOM) == [(0, 19, 0), (1, 20, 1), (2, 19, 0)]
    assert covered(home, ROOM) == [(0, 3)]


def test_what_was_corrected_or_deleted_in_home_assistant_is_so_here(home):
    home.add_statistics(gas_page(range(5)))
    corrected = gas_page(range(4))
    corrected["hours"][1]["used"] = 3

    receipt = home.add_statistics(corrected)

    assert (receipt["stored"], receipt["repeated"]) == (1, 3)
    assert (summary(home, 0, 24).used, covered(home, GAS)) == (6, [(0, 4)])


def test_the_highest_of_hourly_means_is_called_an_estimate(home):
    home.add_statistics(page(ROOM, {n: {"mean": 19 + n % 2} for n in range(24)}))
    day = time.strftime("%Y-%m-%d", time.gmtime(THEN))

    highest, mean = (home.ask(f"What was the {each} temperature on {day}?") for each in ("highest", "mean"))

    assert (highest["value"], "estimate" in highest["answer"], "estimate" in mean["answer"]) == (
        20,
        True,
        False,
    )


def test_another_unit_of_the_same_kind_is_converted(home):
    home.add_statistics(gas_page(range(5)) | {"unit": "L"})
    assert summary(home, 0, 5).used == pytest.approx(0.005)


@pytest.mark.parametrize("level", [10, 40_000])
def test_an_hour_in_which_home_assistant_counted_the_whole_meter_again_is_corrected(home, level):
    hours = {n: {"used": 0.25 + level * (n == 2), "last": level + n / 4} for n in range(5)}
    hours[2]["used"] = hours[2]["last"]
    home.add_statistics(page(GAS, hours))

    assert (summary(home, 0, 5).used, summary(home, 0, 5).left_out) == (1.25, 1)


@pytest.mark.parametrize(("used", "last"), [(7, 0), (1.1, 1.1)])
def test_a_session_that_begins_and_ends_within_an_hour_counts(home, used, last):
    home.add_statistics(page(GAS, {n: {"used": used * (n == 2), "last": last} for n in range(5)}))
    assert (summary(home, 0, 5).used, summary(home, 0, 5).left_out) == (used, 0)


def test_a_set_retention_holds_for_statistics_too(home):
    home.add_statistics(gas_page())
    home.add_events({"changes": [change("light.hall", "on", TODAY - 60)]})

    home.set_settings({"learn_days": 30, "keep_days": 30})
    home.import_files([])

    assert summary(home, 0, 24) is None


def test_a_probe_that_read_85_degrees_in_an_hour_sets_no_record(home):
    hours = {n: {"minimum": 19, "maximum": 85 if n == 1 else 21, "mean": 20} for n in range(3)}
    home.add_statistics(page(ROOM, hours))

    assert (summary(home, 0, 3, ROOM).maximum, summary(home, 0, 3, ROOM).left_out) == (21, 1)


@pytest.mark.parametrize("readings_come_first", [True, False])
def test_raw_readings_win_whichever_comes_first(home, hourly, stored, readings_come_first):
    readings = {"changes": [change(GAS, "102.5", hour(2.5)), change(GAS, "103", hour(2.9))]}
    steps = [lambda: home.add_events(readings), lambda: home.add_statistics(gas_page(range(5)))]
    for step in steps if readings_come_first else reversed(steps):
        step()

    assert [state for _, state in stored(GAS)] == [102.5, 103]
    assert hourly("used") == [(0, 1), (1, 1), (3, 1), (4, 1)]
    assert covered(home, GAS) == [(0, 2), (3, 5)]


@pytest.mark.parametrize("is_thinned", [False, True])
def test_what_a_meter_counted_during_a_filled_gap_is_counted_once(home, is_thinned):
    readings = [change(GAS, "100", hour(-0.5)), change(GAS, "125", hour(24.5)), change(GAS, "126", hour(30))]
    home.add_events({"changes": readings, "coverage": [[hour(-1), hour(0)], [hour(24), hour(48)]]})
    if is_thinned:
        thin(home, GAS)
    assert summary(home, 24, 25).used == 25

    home.add_statistics({**gas_page(), "synced": [hour(12), hour(24)]})
    home.add_statistics({**gas_page(), "synced": [hour(0), hour(12)]})

    assert [summary(home, *hours).used for hours in ((-1, 25), (24, 25))] == [25, 1]


def test_statistics_neither_age_other_history_nor_count_as_listening(home, sql, hourly):
    home.add_events({"changes": [change("light.hall", "on", TODAY - 60)], "coverage": [[TODAY - DAY, TODAY]]})
    days, listened = sql("SELECT * FROM active_days"), history_of(home).coverage

    home.add_statistics(gas_page())
    home.import_files([])

    assert (sql("SELECT * FROM active_days"), history_of(home).coverage) == (days, listened)
    assert len(hourly("used")) == 24


@pytest.mark.parametrize(
    "keep_out",
    [
        lambda home: home.set_home({**HOME, "entities": HOME["entities"][:1], "excluded": [digest(GAS)]}),
        lambda home: home.forget(entity_ids=[GAS]),
        lambda home: home.forget(entity_ids=[GAS], keep_learning=True),
        lambda home: (home.forget(everything=True), home.set_home(HOME)),
    ],
    ids=["excluded", "forgotten", "its past forgotten", "everything forgotten"],
)
def test_what_is_excluded_or_forgotten_stays_out(home, sql, keep_out):
    keep_out(home)

    assert GAS not in home.wanted_statistics()["wanted"]
    assert home.add_statistics(gas_page())["stored"] == 0
    assert sql("SELECT * FROM figure_blocks") == sql("SELECT * FROM spans") == []


def test_forgetting_erases_the_figures_and_a_replacement_inherits_them(home, sql):
    successor = entity("sensor.new_gas", "New gas", unit=UNITS[GAS])
    home.set_home({**HOME, "entities": [*HOME["entities"], successor]})
    home.add_statistics(gas_page())

    home.merge_entity(GAS, "sensor.new_gas")
    assert covered(home, "sensor.new_gas") == [(0, 24)]

    home.forget(entity_ids=["sensor.new_gas"])
    assert sql("SELECT * FROM figure_blocks") == sql("SELECT * FROM spans") == []


def test_no_more_is_wanted_at_half_the_size_cap(home, sql):
    home.set_settings({"max_size_mb": 50})
    assert not home.add_statistics(gas_page())["is_full"]
    sql("INSERT INTO figure_blocks VALUES (0, 0, 0, 0, zeroblob(?))", 25 * 2**20)

    assert home.add_statistics(gas_page())["is_full"]
    assert home.wanted_statistics() == {"wanted": {}}


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ({"unit": "kWh"}, "measures in m³, and these figures are in kWh"),
        ({"hours": [{"at": hour(0.5), "used": 1}]}, r"hours\[0\].at: expected the start of an hour"),
        ({"hours": [{"at": hour(0), "used": "much"}]}, r"hours\[0\].used"),
    ],
)
def test_a_mistake_is_named_and_stores_nothing(home, sql, mistake, message):
    with pytest.raises(InvalidRequestError, match=message):
        home.add_statistics(gas_page() | mistake)
    assert sql("SELECT * FROM spans") == []


@pytest.mark.parametrize("wild", [float("nan"), 1e308])
def test_a_wild_hour_is_a_gap_and_the_others_are_kept(home, hourly, wild):
    hours = [{"at": hour(0), "used": wild, "last": 5.0}, {"at": hour(1), "used": 1.0, "last": 6.0}]
    home.add_statistics(gas_page() | {"hours": hours})
    assert hourly("used") == [(1, 1)]
