"""Worked examples. The record begins on Monday, 2 June 2025, and times are hours since then."""

from itertools import accumulate

import pytest

from copilot_core.errors import InvalidRequestError, UnknownNameError
from copilot_core.figures.charts import chart_of
from copilot_core.figures.engine import run
from copilot_core.figures.errors import CannotTellError, MarkerError, MixedUnitsError
from copilot_core.figures.query import HistoryQuery, Subject
from tests.core.things.homes import PLUG, THERMOMETER, binary, device, helper, part, sensor

LAMP, HALL, DOOR = "light.lamp", "light.hall", "binary_sensor.door"
HOUR = 3600


def switched(*spans):
    return [(0, "off"), *(row for start, end in spans for row in ((start, "on"), (end, "off")))]


def counter(amounts, step=24):
    return [(max(n * step - step / 2, 0), total) for n, total in enumerate(accumulate(amounts, initial=100))]


def figures(found):
    return {group.key: group.figure.value for group in found.groups}


@pytest.fixture
def home(small):
    small.describe(
        helper("light", "Lamp", area="Den"),
        helper("light", "Hall", area="Hall"),
        helper("light", "All", members=[LAMP, HALL]),
        helper("binary_sensor", "Door", "door"),
        helper("cover", "Gate", "garage"),
        helper("sensor", "Meter", "energy", state_class="total_increasing"),
        helper("sensor", "Draw", "power"),
        device("Den", *THERMOMETER, area="Den"),
        device("Hall", part("climate"), area="Hall"),
        temperature_unit="°C",
    )
    return small


def test_outages_found_states_and_states_on_the_way_are_no_changes(home):
    home.record(
        10,
        light__lamp=[
            (0, "off"),
            (1, "on"),
            (2, "unavailable"),
            (3, "on"),
            (5, "off"),
            (7, "on", {"initial": True}),
        ],
        cover__gate=[
            (0, "closed"),
            (1, "opening"),
            (1.1, "closed"),
            (2, "opening"),
            (2.1, "open"),
            (3, "closed"),
        ],
    )

    assert [home.ask(each, "count").value for each in (LAMP, "cover.gate")] == [1, 1]
    assert figures(home.ask(LAMP, "duration", group_by="stretch")) == {
        "2025-06-02T01:00:00+00:00": 3 * HOUR,
        "2025-06-02T07:00:00+00:00": pytest.approx(3 * HOUR),
    }
    assert home.ask("cover.gate", "usual").value == HOUR
    assert home.ask({"entity": LAMP, "is": "unavailable"}, "count").value == 1
    since = home.ask(LAMP, "since")
    assert (since.value, since.figure.holds) == (None, True)


def test_a_group_counts_once_and_not_means_none_of_a_set(home):
    home.record(10, light__lamp=switched((1, 3)), light__hall=switched((2, 5)), light__all=switched((1, 5)))
    lights = {"domain": "light"}

    assert home.ask(lights, "count").value == 2
    hours = [
        home.ask(lights | more, "duration", unit="h").value for more in ({}, {"every": True}, {"not": True})
    ]
    assert hours == [4, 1, 6]
    assert figures(home.ask(lights, "duration", group_by="room")) == {"den": 2 * HOUR, "hall": 3 * HOUR}
    state = home.ask(lights, "state", {"at": "04:00"})
    assert (state.value, state.figure.holds, figures(state)) == (1, True, {LAMP: "off", HALL: "on"})
    assert home.ask(lights | {"area": "den"}, "state").value == 0


@pytest.mark.parametrize("period", [{"relative": "last_week"}, {"start": "2025-07-01", "end": "2025-07-02"}])
@pytest.mark.parametrize(("of", "measure"), [(LAMP, "count"), (LAMP, "state"), ("sensor.meter", "amount")])
@pytest.mark.parametrize("more", [{}, {"group_by": "day", "across": "count"}])
def test_time_without_data_gives_no_value(home, period, of, measure, more):
    home.record(30, light__lamp=switched((1, 2)), sensor__meter=counter([1]))

    assert home.ask(of, measure, period, **more).value is None


def test_an_unfinished_or_unknown_day_is_not_the_lowest_and_thins_no_mean(home):
    spans = [(1, 5), (25, 28), (49, 50), (73, 74)]
    home.record(84, heard=[(0, 54), (72, 84)], light__lamp=switched(*spans))

    lowest = home.ask(LAMP, "duration", "this_week", group_by="day", order="lowest", limit=1, give="time")

    assert (lowest.value, lowest.unknown) == ("2025-06-03T00:00:00+00:00", 2)
    assert home.ask(LAMP, "duration", group_by="day", across="mean").value == round(9 * HOUR / 2.75)
    assert home.ask(LAMP, "duration", group_by="day", across="median").value == 3.5 * HOUR
    assert home.ask(LAMP, "duration", group_by="week", across="mean").value is None


def test_a_meter_makes_up_for_a_gap_in_its_mean_a_day(home):
    home.record(96, heard=[(0, 24), (48, 96)], sensor__meter=[(0, 100), (12, 102), (60, 106), (84, 108)])

    assert home.ask("sensor.meter", "amount", group_by="day", across="mean").value == 2
    assert home.ask("sensor.meter", "amount", group_by="day", across="median", unit="Wh").value == 2000


def test_a_weekday_that_comes_twice_is_not_favoured_and_ties_are_kept(home):
    home.record(8 * 24, light__lamp=switched((1, 3), (25, 28), (49, 52), (169, 171)))

    best = home.ask(LAMP, "duration", group_by="weekday", order="highest", limit=1, give="name")

    assert (best.value, figures(best)) == ("tuesday", {1: 3 * HOUR, 2: 3 * HOUR})


def test_a_comparison_is_like_for_like(home):
    home.record(36, light__lamp=switched((1, 2), (20, 23), (25, 27)))

    found = home.ask(LAMP, "duration", "today", compare={"period": {"relative": "yesterday"}})

    assert (found.value, found.contrast.other.value) == (2 * HOUR, 4 * HOUR)
    assert (found.contrast.basis, found.contrast.values) == ("same_part", (2 * HOUR, HOUR))
    days = home.ask(LAMP, "count", "yesterday", compare={"period": {"relative": "this_month"}})
    assert (days.contrast.basis, days.contrast.values) == ("per_day", pytest.approx((2, 2)))


def test_a_marker_gives_the_time_and_must_be_one(home):
    home.record(
        30, binary_sensor__door=switched((2, 3), (8, 9)), light__lamp=switched((1, 4), (5, 6), (26, 27))
    )
    after = {"entity": DOOR, "side": "after"}

    assert home.ask(LAMP, "count", {"event": {"entity": DOOR}}).value == 1
    assert home.ask(LAMP, "count", {"relative": "yesterday", "event": after | {"which": "first"}}).value == 1
    assert home.ask(LAMP, "state", {"event": after | {"side": "at", "which": "first"}}).value == "on"
    for day, count in (("yesterday", 2), ("today", 0)):
        with pytest.raises(MarkerError) as raised:
            home.ask(LAMP, "count", {"relative": day, "event": after})
        assert raised.value.count == count
    around = home.ask(LAMP, "count", {"relative": "yesterday", "at": "05:30"})
    assert (around.value, around.when.end - around.when.start) == (1, 2 * HOUR * 10**6)


def test_between_pairs_each_later_change_with_the_latest_before_it(home):
    home.record(
        20,
        binary_sensor__door=switched((1, 1.1), (2, 2.1), (10, 10.1)),
        light__lamp=switched((3, 4), (5, 6), (13, 14)),
    )

    found = home.ask(DOOR, "between", until={"entity": LAMP})

    assert (found.value, found.figure.cases) == (2 * HOUR, 2)


def test_the_usual_time_lies_across_midnight_and_two_a_day_have_none(home):
    nights = [
        (24 * day + hour, 24 * day + hour + 0.1) for day, hour in enumerate([23.5, 24.25, 23.75, 24.5, 24.1])
    ]
    twice = [(24 * day + hour, 24 * day + hour + 1) for day in range(5) for hour in (7, 19)]
    home.record(130, light__lamp=switched(*nights), light__hall=switched(*twice))

    assert [home.ask(each, "usual_time").value for each in (LAMP, HALL)] == ["00:06", None]
    assert home.ask(HALL, "first", group_by="day", across="mean").value == "07:00"


def test_readings_are_weighted_by_time_and_converted(home):
    home.record(4, sensor__den_temperature=[(0, 20), (3, 24)], sensor__draw=[(0, 500), (2, 1500)])
    warmth = "sensor.den_temperature"

    assert [home.ask(warmth, each).value for each in ("mean", "median", "change")] == [21, 20, 4]
    assert [home.ask(warmth, each, unit="°F").value for each in ("maximum", "change")] == [75.2, 7.2]
    assert home.ask(warmth, "maximum", give="time").value == "2025-06-02T03:00:00+00:00"
    assert home.ask({"entity": warmth, "above": 70, "unit": "°F"}, "share").value == 25
    energy = home.ask("sensor.draw", "amount")
    assert (energy.value, energy.unit, energy.figure.is_estimate) == (4, "kWh", True)
    with pytest.raises(MixedUnitsError):
        home.ask({"entity": [warmth, "sensor.draw"]}, "mean")


def test_levels_and_a_room_that_has_only_a_thermostat(home):
    def heat(measured, wanted):
        return "heat", {"attributes": {"current_temperature": measured, "temperature": wanted}}

    home.record(
        4,
        climate__hall=[(0, *heat(18, 19)), (1, *heat(18, 21)), (2, *heat(22, 21)), (3, *heat(22, 17))],
        sensor__den_temperature=[(0, 21)],
        light__lamp=[(0, "on", {"attributes": {"brightness": 51}})],
    )
    rooms = {"kind": "room", "aspect": "temperature"}

    assert figures(home.ask(rooms, "mean", group_by="room")) == {"den": 21, "hall": pytest.approx(20)}
    assert home.ask(rooms, "state", order="highest", give="name", group_by="room").value == "Hall"
    counts = [
        home.ask({"entity": "climate.hall", "changes": way}, "count").value for way in ("any", "up", "down")
    ]
    assert counts == [2, 1, 1]
    bright = home.ask({"entity": LAMP, "attribute": "brightness"}, "state")
    assert (bright.value, bright.unit) == (20, "%")


def test_a_run_counts_whole_on_the_day_on_which_it_began(small):
    small.describe(
        device("Dishwasher", binary("Running", "running"), *PLUG[1:]),
        helper("sensor", "Grid", "energy"),
        currency="EUR",
        energy=[{"kind": "grid", "meters": [{"role": "import", "entity_id": "sensor.grid", "price": 0.5}]}],
    )
    small.record(
        40,
        binary_sensor__dishwasher_running=switched((10, 11), (23, 26)),
        sensor__dishwasher_energy=[(0, 10), (10.5, 11), (23.5, 12), (25, 13)],
        sensor__grid=counter([1] * 40, 1),
    )
    washer = small.thing("sensor.dishwasher_energy")

    assert [
        small.ask(washer, each, "yesterday").value / HOUR for each in ("duration", "longest", "usual")
    ] == [2, 3, 2]
    last = small.ask(washer, "cost", group_by="stretch", order="latest", limit=1)
    assert (last.value, last.unit) == (1, "EUR")
    assert (
        small.ask(
            washer, "duration", group_by="stretch", keep={"above": 2, "unit": "h"}, across="count"
        ).value
        == 1
    )


def test_consumers_are_ranked_without_their_sub_meters(small):
    def row(name, **more):
        return {"kind": "device", "meters": [{"role": "use", "entity_id": f"sensor.{name}_energy"}], **more}

    small.describe(
        *(device(name, *PLUG) for name in ("Rack", "Server")),
        energy=[row("rack"), row("server", included_in="sensor.rack_energy")],
    )
    small.record(
        24,
        sensor__rack_energy=counter([5]),
        sensor__server_energy=counter([3]),
        sensor__rack_power=[(0, 200)],
        sensor__server_power=[(0, 120)],
    )

    ranked = small.ask({"aspect": "energy"}, "amount", group_by="thing", order="highest")

    assert ([*figures(ranked).values()], ranked.overall.value) == ([3, 2], 5)
    assert small.ask(small.thing("sensor.rack_energy"), "amount").value == 5
    assert [small.ask({"aspect": "power"}, each).value for each in ("state", "mean", "maximum")] == [200] * 3


def test_the_health_of_devices(small):
    battery = sensor("Battery", "battery", category="diagnostic", streamed=True)
    small.describe(
        device("Back", binary("Door", "door"), battery), device("Front", binary("Door", "door"), battery)
    )
    small.record(
        10,
        binary_sensor__back_door=[(0, "off"), (1, "unavailable"), (2, "off"), (8, "unavailable")],
        binary_sensor__front_door=[(0, "off")],
        sensor__back_battery=[(0, 12), (8, "unavailable")],
        sensor__front_battery=[(0, 80)],
    )

    assert small.ask({"aspect": "online", "is": False}, "count").value == 2
    assert small.ask({"aspect": "battery_low"}, "state").value == 1
    assert small.ask({"aspect": "battery"}, "minimum").value == 12


def test_charts(home):
    home.record(80, light__lamp=switched((1, 2), (50, 53)), sensor__den_temperature=[(0, 20)])

    def chart(*asked, **more):
        drawn = chart_of(home.readers(), home.ask(*asked, **more))
        return drawn and (drawn["kind"], [value for _, value in drawn["points"]])

    assert chart(LAMP, "duration", "yesterday") == ("spans", [3 * HOUR])
    assert chart(LAMP, "count", group_by="day", order="highest", limit=1) == ("bars", [1, 0, 1, 0])
    assert chart("sensor.den_temperature", "mean", "yesterday") == ("line", [20] * 48)
    assert chart(LAMP, "state") is None


@pytest.mark.parametrize(
    ("of", "measure", "more", "error", "named"),
    [
        (DOOR, "cost", {}, CannotTellError, "measure"),
        (DOOR, "mean", {}, CannotTellError, "measure"),
        ("sensor.draw", "duration", {}, CannotTellError, "measure"),
        ({"entity": DOOR, "is": "open"}, "count", {}, CannotTellError, "on or off"),
        ({"entity": DOOR, "above": 3}, "count", {}, CannotTellError, "above"),
        ({"thing": "nothing"}, "count", {}, UnknownNameError, "thing"),
        ({"kind": "lamp", "aspect": "colour"}, "count", {}, UnknownNameError, "aspect"),
        ({"domain": "light", "floor": "attic"}, "count", {}, UnknownNameError, "floor"),
        ({}, "count", {}, InvalidRequestError, "of:"),
        (DOOR, "count", {"until": {"entity": LAMP}}, InvalidRequestError, "until"),
        (DOOR, "count", {"order": "highest"}, InvalidRequestError, "group_by"),
        (
            DOOR,
            "count",
            {"period": {"start": "0001-01-01", "hours": ["01:00", "02:00"]}},
            InvalidRequestError,
            "period",
        ),
        (DOOR, "count", {"period": {"start": "today", "end": "2025-01-01"}}, InvalidRequestError, "period"),
        ("sensor.meter", "amount", {"period": {"at": "01:00"}}, CannotTellError, "moment"),
        (
            {"domain": "light"},
            "state",
            {"period": {"relative": "past_19_years"}, "group_by": "day"},
            InvalidRequestError,
            "too many",
        ),
    ],
)
def test_nonsense_is_refused_by_its_field(home, of, measure, more, error, named):
    home.record(5, binary_sensor__door=switched((1, 2)))

    with pytest.raises(error, match=named):
        home.ask(of, measure, **more)


def test_it_stops_when_it_is_cancelled(home):
    def cancelled():
        raise TimeoutError

    with pytest.raises(TimeoutError):
        run(home.readers(), HistoryQuery(of=Subject(domain="light"), measure="count"), cancelled)
