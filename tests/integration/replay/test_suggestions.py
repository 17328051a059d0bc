"""A suggestion's proof holds the runs that Home Assistant's engine finds for its YAML."""

from collections import defaultdict
from datetime import datetime, timedelta
from random import Random

import pytest

from tests.integration.harness import LIGHT, MOTION, set_up_component

DAYS = 30
TV, LAMP, LUX, DESK = "media_player.tv", "light.lamp", "sensor.lux", "light.desk"
BATH, BLIND, BUTTON, FAN = "light.bath", "cover.blind", "event.button", "fan.study"
ALEX, HEATER, SHOWER, EXTRACTOR = "person.alex", "switch.heater", "binary_sensor.shower", "switch.extractor"
ATTRIBUTES = {
    MOTION: {"device_class": "motion"},
    LUX: {"device_class": "illuminance", "unit_of_measurement": "lx"},
    # It reports its position, and can only open and close.
    BLIND: {"supported_features": 3},
}


def live(home, random):
    """Habits of many forms, kept most of the time, among devices that drop out."""
    changes = defaultdict(dict)

    def note(entity_id, moment, seconds, state):
        changes[entity_id][later := moment + timedelta(seconds=seconds)] = state
        return later

    def around(day, text, minutes):
        return home.moment((day, text)) + timedelta(minutes=random.gauss(0, minutes))

    def usually():
        return random.random() < 0.93

    for day in range(3 - DAYS, 3):
        for hour in range(7, 22, 2):
            seen = note(MOTION, around(day, f"{hour:02}:30", 25), 0, "on")
            left = note(MOTION, seen, random.uniform(40, 400), "off")
            if usually():
                note(LIGHT, seen, random.uniform(3, 9), "on")
                note(LIGHT, left, random.uniform(185, 215), "off")
            if not usually():
                note(MOTION, left, 300, "unavailable")
                note(MOTION, left, 400, "on")
                note(MOTION, left, 420, "off")
        woke = note(TV, around(day, "20:00", 50), 0, "unavailable")
        note(TV, woke, 8, "on")
        note(TV, woke, random.uniform(3000, 7000), "off")
        if usually():
            note(LAMP, woke, random.uniform(14, 30), "on")
            note(LAMP, woke, random.uniform(7100, 12_000), "off")
        # It gets light between the start of the habit's window and its time.
        note(LUX, around(day, "06:50", 1), 0, "15" if day % 3 else "200")
        note(LUX, around(day, "17:00", 30), 0, "40")
        if day % 3:
            note(DESK, note(DESK, around(day, "07:01", 3), 0, "on"), random.uniform(2000, 9000), "off")
        for text in ("06:30", "13:00", "21:00"):
            note(BATH, note(BATH, around(day, text, 40), 0, "on"), random.uniform(840, 1140), "off")
            stopped = note(
                SHOWER, note(SHOWER, around(day, text, 60), 0, "on"), random.uniform(200, 900), "off"
            )
            if usually():
                aired = note(EXTRACTOR, stopped, random.uniform(200, 280), "on")
                note(EXTRACTOR, aired, random.uniform(600, 5000), "off")
            pressed = around(day, text, 70)
            kind = random.choice(("single", "double", "double"))
            note(BUTTON, pressed, 0, (pressed.isoformat(), {"event_type": kind}))
            if kind == "double":
                note(FAN, note(FAN, pressed, random.uniform(4, 9), "on"), random.uniform(300, 3000), "off")
        note(BLIND, around(day, "08:00", 4), 0, ("open", {"current_position": 60}))
        note(BLIND, around(day, "19:00", 90), 0, ("closed", {"current_position": 0}))
        gone = note(ALEX, around(day, "10:00", 60), 0, "not_home")
        note(ALEX, note(ALEX, gone, 1500, "Work"), random.uniform(3000, 9000), "home")
        note(HEATER, gone, -random.uniform(3000, 9000), "on")
        note(HEATER, gone, random.uniform(10, 40), "off")
    home.first = (2 - DAYS, "00:00")
    firsts = {LUX: "0", BLIND: "closed", BUTTON: "unknown", ALEX: "home"}
    for entity_id, found in changes.items():
        home.states(entity_id, firsts.get(entity_id, "off"), found, **ATTRIBUTES.get(entity_id, {}))


def seconds(entries):
    return [datetime.fromisoformat(entry["at"]).timestamp() for entry in entries]


@pytest.mark.parametrize("seed", [1, 2])
async def test_the_quick_replay_and_the_engine_give_the_same_runs(hass, home, hass_read_only_user, seed):
    live(home, Random(seed))
    await home.record()
    await home.copilot.call("learn")
    offered = (await home.copilot.call("list_suggestions"))["suggestions"]

    for suggestion in offered:
        proof = suggestion["replay"]
        result = await home.replay(suggestion["automation_yaml"], start=proof["start"], end=proof["end"])
        assert seconds(result["runs"]) == pytest.approx(seconds(proof["examples"]), rel=0, abs=1.1), (
            suggestion["title"]
        )
        assert (len(result["runs"]), result["not_replayed"]) == (proof["runs"], [])

    by_action = {(each["action"]["entity_id"], each["action"]["state"]): each for each in offered}
    assert by_action.keys() >= {
        (LIGHT, "on"),
        (FAN, "on"),
        (EXTRACTOR, "on"),
        (HEATER, "off"),
    }
    assert len(by_action[LIGHT, "on"]["habit_ids"]) == 2
    # The TV comes on from `unavailable`, and the motion sensor only drops out.
    assert by_action[LAMP, "on"]["automation"]["triggers"][0]["not_from"] == ["unknown"]
    assert "unavailable" in by_action[LIGHT, "on"]["automation"]["triggers"][0]["not_from"]
    # People stay for 14 to 19 minutes, so a timer would often leave them in the dark.
    assert (BATH, "off") not in by_action
    assert [step["action"] for step in by_action[BLIND, "open"]["automation"]["actions"]] == [
        "cover.open_cover"
    ]

    edited = {**by_action[FAN, "on"]["automation"], "alias": "My fan", "mode": "restart"}
    await set_up_component(hass, "automation", [edited])
    await home.copilot.settle()
    for user, expected in ((None, edited), (hass_read_only_user, {"id": edited["id"], "alias": "My fan"})):
        (created,) = (await home.copilot.call("list_suggestions", user, status="accepted"))["suggestions"]
        assert (created["title"], created["automation"]) == ("My fan", expected)
