"""Things and rooms by what people call them, where the home calls them something else."""

import pytest

from copilot_core.copilot import Copilot
from copilot_core.parsing.understanding import understand
from tests.core.parsing import messy_home
from tests.core.things.homes import PLUG, THERMOMETER, binary, described, device, helper, part, sensor

_COUNTS = {"state_class": "total_increasing"}
_BATTERY = sensor("Battery", "battery", category="diagnostic", streamed=True)
_STOCK = "Window/door is open"

HOME = described(
    device("Spüli", *PLUG, area="Kitchen", manufacturer="TP-Link", model="KP125"),
    device("Washer", *PLUG, area="Kitchen", manufacturer="TP-Link", model="HS110"),
    device("Dryer", *PLUG, area="Kitchen", manufacturer="Shelly"),
    device("Front Door", binary(_STOCK, "door"), area="Hall"),
    device("Yard Gate", binary(_STOCK, "opening")),
    device("Garage", part("cover", device_class="garage")),
    device("August", part("lock"), _BATTERY),
    device("Cat flap", part("lock"), area="Hall"),
    device("Cat feeder", part("switch"), area="Kitchen"),
    device("Tilda thermometer", *THERMOMETER, area="Kinderzimmer"),
    device("Fenster", binary(_STOCK, "window"), area="Kinderzimmer"),
    device("Lamp", part("light"), area="Ole's Room"),
    device("Lamp", part("light"), area="Master Bedroom"),
    device("Aqara", *THERMOMETER, area="Spare Room"),
    device("Govee", *THERMOMETER, area="Greenhouse"),
    device("North corner", *THERMOMETER, area="Hall"),
    device("Raffstore West", part("cover", device_class="blind"), area="Hall"),
    device("Rollladen", part("cover", device_class="shutter"), area="Kitchen"),
    device("Wärmepumpe", *PLUG[1:], binary("Heizstab", "running"), binary("Verdichter", "running")),
    device("Cistern", sensor("Level", unit="%"), sensor("Content", "volume_storage", unit="L")),
    device("Cistern pump", *PLUG),
    device(
        "Car",
        sensor("Odometer", "distance", unit="km", **_COUNTS),
        sensor("Range", "distance", unit="km"),
        sensor("Battery", "battery"),
    ),
    device(
        "Station",
        sensor("Rain", "precipitation", unit="mm", **_COUNTS),
        sensor("Wind speed", "wind_speed", unit="km/h"),
        sensor("Wind gust", "wind_speed", unit="km/h"),
        sensor("Humidity", "humidity"),
    ),
    device("Tariffo", sensor("Current rate", unit="EUR/kWh")),
    device("Paper Star", part("switch")),
    helper("automation", "Star on"),
    helper("automation", "Cellar mould protection"),
    helper("person", "Nora", user_id="nora"),
    users=[{"user_id": "nora", "name": "Nora"}],
)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    with Copilot(tmp_path_factory.mktemp("names")) as copilot:
        copilot.set_home(HOME)
        yield copilot


@pytest.fixture
def check(home):
    def check(expected):
        assert {text: messy_home.about(home, text) for text in expected} == expected

    return check


def test_nicknames_brands_and_slips(check):
    check(
        {
            "Is the dishwasher running?": "Spüli running is=True",
            "Is the machine running?": "which: [Dryer] [Spüli] [Washer]",
            "Is the drier running?": "Dryer running is=True",
            "Which of the Kasa plugs used the most energy today?": "Spüli, Washer energy",
            "Wie viel Strom hat die Wärmepunpe gestern gebraucht?": "Wärmepumpe energy",
            "How cold is the greenhosue?": "Greenhouse temperature",
            "Ist der Raffstore offen?": "cover.raffstore_west is=True",
            "When did the mould protection last run?": "automation.cellar_mould_protection",
            "Is the Star on?": "switch.paper_star is=True",
        }
    )


def test_doors_and_their_locks(check):
    check(
        {
            "Is the front door locked?": "lock.august is=False",
            "What is the battery of the front door lock?": "August battery",
            "Is the back door locked?": "unknown_thing: back door",
            "Is the gate open?": "binary_sensor.yard_gate_window_door_is_open is=True",
            "Are any windows open?": "binary_sensor.fenster_window_door_is_open is=True",
            "Is the door locked?": "lock.august is=False",
            "Is the pet door locked?": "lock.cat_flap is=False",
            "Is the cat in?": "unknown_thing: cat",
        }
    )


def test_rooms_by_who_sleeps_there(check):
    check(
        {
            "Ist Tildas Fenster offen?": "binary_sensor.fenster_window_door_is_open is=True",
            "Is the light on in Ole's bedroom?": "light.lamp is=True",
            "How warm is the guest bedroom?": "Spare Room temperature",
            "Is the light on in our room?": "light.lamp_2 is=True",
            "Is the kids' window open?": "binary_sensor.fenster_window_door_is_open is=True",
            "Is the Aqara window open?": "unknown_thing: Aqara window",
        }
    )


def test_a_sensor_by_its_name_and_the_unit(check):
    check(
        {
            "How long was the north corner over 70% today?": "sensor.north_corner_humidity above=70.0 unit=%",
            "Did the heating element run today?": "binary_sensor.warmepumpe_heizstab is=True",
            "How many litres are in the cistern?": "sensor.cistern_content",
            "How many km did we drive yesterday?": "sensor.car_odometer",
            "How many km does the car have?": "sensor.car_range",
            "What is the mileage?": "sensor.car_odometer",
            "What was the highest gust today?": "sensor.station_wind_gust",
            "How windy is it?": "sensor.station_wind_speed",
            "How much did it rain yesterday?": "sensor.station_rain",
            "What is the Tariffo price?": "sensor.tariffo_current_rate",
        }
    )


def test_a_room_has_one_temperature_and_ranks_no_sensors(home):
    setting = messy_home.setting_of(home)
    query = understand("What's the warmest the spare room has been today?", setting, None).question.query
    assert (query.measure, query.group_by) == ("maximum", None)
