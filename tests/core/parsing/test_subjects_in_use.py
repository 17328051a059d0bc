"""What is meant, where that depends on how a home is used and on what its people are called."""

from functools import partial

import pytest

from copilot_core.copilot import Copilot
from copilot_core.parsing.nicknames import is_short_for
from copilot_core.parsing.reading import language_of
from copilot_core.parsing.understanding import understand
from copilot_core.services.things import study_behaviour
from tests.core.parsing import messy_home
from tests.core.things.homes import PLUG, THERMOMETER, binary, described, device, helper, part, record, sensor

_METER = {"state_class": "total_increasing"}
_HOME = described(
    device("Study AC", part("climate"), *PLUG[1:], area="Study"),
    device("Breezy", part("climate"), *PLUG[1:], area="Bedroom"),
    device("Coffee machine", *PLUG, area="Kitchen"),
    device("Iron", *PLUG, area="Kitchen"),
    device("Fridge", *PLUG, area="Kitchen"),
    device("Computer Seb", *PLUG, area="Study"),
    device(
        "Boiler",
        binary("Flame"),
        binary("Hot water active", "running"),
        binary("Fault", "problem"),
        sensor("Pressure", "pressure", unit="bar"),
    ),
    device("Heat pump", binary("Compressor", "running")),
    device("Sensor", *THERMOMETER, area="Shed"),
    device("Shed light", part("light"), area="Shed"),
    device("Bedroom window", binary("", "window"), area="Bedroom"),
    device(
        "Garden gate", binary("Contact", "door"), sensor("Linkquality", unit="lqi", category="diagnostic")
    ),
    device("ESP", binary("Klingel")),
    device("Rain gauge", sensor("Total", "precipitation", unit="mm", **_METER)),
    device(
        "Smart meter", sensor("Import", "energy", **_METER), sensor("Export", "energy", **_METER), PLUG[1]
    ),
    device("Solar inverter", sensor("Production", "energy", **_METER), PLUG[1]),
    helper("alarm_control_panel", "Alarm"),
    helper("weather", "Home"),
    *(helper("person", name, user_id=name.lower()) for name in ("Nora", "Sebastian", "Gabriela")),
    users=[{"user_id": "nora", "name": "Nora"}],
)
_COOLING = {"temperature": 22, "current_temperature": 25}
_STATES = {
    "climate": [
        (hour, "cool" if hour % 2 else "off", {**_COOLING, "hvac_action": "cooling" if hour % 2 else "off"})
        for hour in range(1, 9)
    ],
    "switch.coffee_machine": [(hour, "on" if hour % 2 else "off") for hour in range(1, 9)],
    "binary_sensor.boiler_fault": [(1, "off"), (2, "on"), (3, "off")],
    "switch": [(1, "on")],
    "sensor": [(1, 20)],
    "person": [(1, "home")],
    "weather": [(1, "rainy")],
    "alarm_control_panel": [(1, "disarmed")],
}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    with Copilot(tmp_path_factory.mktemp("used")) as copilot:
        copilot.set_home(_HOME)
        keys = (each["entity_id"] for each in _HOME["entities"])
        rows = {key: _STATES.get(key, _STATES.get(key.partition(".")[0], [(1, "off")])) for key in keys}
        record(copilot, 2, **{key.replace(".", "__"): each for key, each in rows.items()})
        study_behaviour(copilot.backend.services)
        yield copilot


@pytest.fixture
def check(home):
    def check(expected):
        about = partial(messy_home.about, home)
        assert {text: about(text) for text in expected} == expected

    return check


def test_switched_on_is_the_switch_or_mode_where_that_is_really_switched(check):
    check(
        {
            "Wie lange war die Kaffeemaschine gestern eingeschaltet?": "switch.coffee_machine is=True",
            "Did I leave the coffee machine on?": "switch.coffee_machine is=True",
            "How often did the coffee machine run yesterday?": "Coffee machine running is=True",
            "When was the iron switched on?": "Iron running is=True",
            "How long was the bedroom aircon switched on yesterday?": "climate.breezy is=True",
            "How long was the bedroom aircon cooling yesterday?": "Breezy cooling is=True",
            "When was the aircon switched on?": "which: [Breezy] [Study AC]",
            "When did the temp on the study AC get changed?": "Study AC set_point changes=any",
            "How long was the fridge without power yesterday?": "switch.fridge is=False",
        }
    )


def test_a_purpose_or_a_breakdown_is_told_by_its_own_sensor_or_not_at_all(check):
    check(
        {
            "How long did the boiler make hot water today?": "binary_sensor.boiler_hot_water_active is=True",
            "How long was the heat pump making hot water yesterday?": "unknown_thing: heat pump hot water",
            "Wie lange war die Therme gestern ausgefallen?": "binary_sensor.boiler_fault is=True",
            "Wie lange war die Wärmepumpe gestern ausgefallen?": "cannot_tell: Heat pump",
            "Wie viel bar hat die Therme?": "sensor.boiler_pressure",
        }
    )


def test_flows_of_electricity(check):
    check(
        {
            "What did the solar peak at yesterday?": "Electricity solar_power",
            "How much electricity did the flat use yesterday?": "Electricity use",
            "Are we importing right now?": "Electricity grid_power above=0",
            "Are we exporting right now?": "Electricity grid_power below=0",
            "How much electricity did we use yesterday, solar and grid together?": "Electricity use",
            "Have we fed anything back into the grid today?": "Electricity export",
            "How much feed in credit did we get yesterday?": "Electricity export",
            "Of the things we meter, what was the biggest power hog yesterday?": "energy",
            "Welches Gerät war gestern der größte Stromfresser?": "energy",
            "Was braucht mehr Strom, Kaffeemaschine oder Kühlschrank?": "Coffee machine, Fridge energy",
            "How many kWh did the two aircons use yesterday?": "Breezy, Study AC energy",
            "How many kWh did the three aircons use yesterday?": "unknown_name: three aircons",
            "Wie hoch war der Börsenstrompreis gestern?": "unknown_name: Börsenstrompreis",
            "Wie hoch war der Ökostromanteil gestern?": "unknown_name: Ökostromanteil",
        }
    )


def test_readings_and_contacts_that_are_not_named_as_such(check):
    check(
        {
            "Total rainfall yesterday?": "sensor.rain_gauge_total",
            "What was the lowest it got in the shed yesterday?": "Shed temperature",
            "How much rain did we get in the storm yesterday?": "sensor.rain_gauge_total",
            "How much rain did we get in the storm?": "unknown_name: storm",
            "What is the shed sitting at?": "Shed temperature",
            "Is the garden gate shut?": "binary_sensor.garden_gate_contact is=False",
            "Wann hat es zuletzt geläutet?": "binary_sensor.esp_klingel is=True",
            "How long did we air the bedroom yesterday?": "binary_sensor.bedroom_window is=True",
        }
    )


def test_people_by_a_short_name_or_a_pronoun(check):
    check(
        {
            "When did Gabby get home?": "person.gabriela is=True",
            "Wann ist Seb gegangen?": "person.sebastian is=False",
            "Läuft Sebs Computer?": "Computer Seb running is=True",
            "How long was Seb's computer running yesterday while he wasn't home?": (
                "Computer Seb running is=True while person.sebastian is=False"
            ),
            "When did the shed light go off on me?": "light.shed_light is=False",
        }
    )


@pytest.mark.parametrize(
    ("word", "name", "is_short"),
    [
        ("bob", "robert", True),
        ("steffi", "stefanie", True),
        ("paul", "paula", False),
        ("jo", "johanna", False),
    ],
)
def test_short_names(word, name, is_short):
    assert is_short_for(word, name) is is_short


@pytest.mark.parametrize(
    "text", ["is Nora in?", "Was the alarm set yesterday at 3?", "Did I leave the iron on?"]
)
def test_a_state_that_is_said_gets_a_yes_or_a_no(home, text):
    question = understand(text, messy_home.setting_of(home, language_of(text, "de")), None).question

    assert (question.query.measure, question.verdict) == ("state", "any")
