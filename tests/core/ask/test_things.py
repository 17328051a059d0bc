"""Questions that mean a thing are answered from it, and not from a relay, a mode or one meter."""

from datetime import UTC, datetime

import pytest

from copilot_core.copilot import Copilot, Scope
from tests.core.things.homes import HOUR, PLUG, THERMOMETER, binary, described, device, part, record, sensor

START = datetime(2026, 3, 2, tzinfo=UTC).timestamp()
NOW = "2026-03-03T12:00:00+00:00"
METERS = {"import": ("grid", 10), "export": ("grid", 2), "solar": ("solar", 5)}


def heats(action):
    return {"hvac_action": action, "current_temperature": 20, "temperature": 21}


@pytest.fixture(scope="module")
def copilot(tmp_path_factory):
    rows = {
        "switch.dryer": [(0, "on")],
        "sensor.dryer_power": [
            (0, 0.3),
            (9, 2000),
            (9.5, 1900),
            (10, 0.3),
            (15, 2000),
            (16, 1800),
            (17, 0.3),
        ],
        "sensor.dryer_energy": [(0, 0), (10, 2), (17, 6)],
        "binary_sensor.dryer_leak_wet": [(0, "off")],
        "climate.den_thermostat": [
            (0, "heat", heats("idle")),
            (6, "heat", heats("heating")),
            (8, "heat", heats("idle")),
        ],
        "climate.hall_thermostat": [
            (0, "heat", heats("idle")),
            (7, "heat", heats("heating")),
            (9, "heat", heats("idle")),
        ],
        "sensor.freezer_temperature": [(0, -18)],
        "sensor.a1_temperature": [(0, 17)],
        "sensor.b2_temperature": [(0, 21)],
        **{f"sensor.mains_{role}": [(0, 100), (12, 100 + used)] for role, (_, used) in METERS.items()},
    }
    home = described(
        device("Dryer", *PLUG),
        device("Dryer leak", binary("Wet", "moisture")),
        device("Den thermostat", part("climate"), area="Den"),
        device("Hall thermostat", part("climate"), area="Hall"),
        device("Freezer", *THERMOMETER, area="Hall"),
        device("A1", *THERMOMETER, area="Hall"),
        device("B2", *THERMOMETER, area="Den"),
        device("Mains", *(sensor(role, "energy", state_class="total_increasing") for role in METERS)),
        energy=[
            {"kind": kind, "meters": [{"role": role, "entity_id": f"sensor.mains_{role}"}]}
            for role, (kind, _) in METERS.items()
        ],
    )
    changes = [
        {"entity_id": key, "at": START + hours * HOUR, "state": str(state), "attributes": dict(*more)}
        for key, each in rows.items()
        for hours, state, *more in each
    ]
    with Copilot(tmp_path_factory.mktemp("things")) as opened:
        opened.set_home(home)
        opened.add_events({"changes": changes, "coverage": [[START, START + 37 * HOUR]]})
        yield opened


@pytest.mark.parametrize(
    ("question", "value", "said"),
    [
        ("Is the dryer running?", "off", "No. The dryer is not running."),
        ("Ist der Trockner fertig?", "off", "Ja."),
        ("How often did the dryer run yesterday?", 2, "started 2 times"),
        ("When did the dryer finish?", "2026-03-02T17:00:00+00:00", "last finished"),
        ("How long did the heating run yesterday?", 3 * HOUR, "The heating was running"),
        ("Wie lange lief gestern die Heizung?", 3 * HOUR, "in Betrieb"),
        ("How long was the hall thermostat heating yesterday?", 2 * HOUR, "hall thermostat"),
        ("Is the dryer plug on?", "on", "The dryer's plug is on."),
        ("Is the heating on in the hall?", "off", "No. The hall thermostat is not heating (set to 21°"),
        ("Are the dryer and the heating running?", 0, "No"),
        ("How warm is it in the hall?", 17, "hall temperature"),
        ("What is running?", 0, "No"),
        ("Which room is the coldest?", 17, "hall temperature"),
        ("How much electricity did we use yesterday?", 13, "The house used 13 kWh"),
        ("Which device used the most energy yesterday?", 6, "dryer"),
    ],
)
def test_the_answer_is_the_things(copilot, question, value, said):
    answer = copilot.ask(question, now=NOW)

    assert (answer["status"], answer["value"]) == ("answered", value)
    assert said in answer["answer"]


@pytest.mark.parametrize(
    ("question", "exposed"),
    [
        ("Is the dryer running?", "switch.dryer"),
        ("How much electricity did we use yesterday?", "sensor.mains_import"),
    ],
)
def test_a_relay_or_one_meter_does_not_stand_in_for_what_is_hidden(copilot, question, exposed):
    answer = copilot.ask(question, now=NOW, scope=Scope(entity_ids=frozenset({exposed})))

    assert (answer["status"], answer["value"]) == ("no_data", None)


def test_of_two_washers_it_asks_which_and_answers_for_that(empty):
    state, plug = "sensor.washer_operation_state", device("Washer plug", *PLUG, area="Cellar")
    empty.set_home(described(plug, device("Washer", sensor("Operation state", "enum"), area="Bath")))
    record(
        empty,
        1,
        sensor__washer_operation_state=[(0, "ready"), (23.5, "run")],
        sensor__washer_plug_power=[(0, 0)],
    )

    asked = empty.ask("Is the washer running?")
    answer = empty.ask("the bath one", conversation_id=asked["conversation_id"])

    assert asked["answer"] == "Which one do you mean: the bath washer or the cellar washer?"
    assert (answer["value"], answer["about"]) == ("on", [state])
