"""Why an automation did not act: from what was noted as it happened, and for earlier days from a replay."""

import asyncio
import re

import pytest
import yaml
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er

from custom_components.home_copilot.replay.replayer import Replayer
from tests.integration.harness import add_entity, limit_reading, set_up_component

AUTOMATIONS = yaml.safe_load("""
- alias: Porch light on
  triggers: {trigger: time, at: "16:30"}
  conditions: {condition: state, entity_id: input_boolean.guest_mode, state: "off"}
  actions: {action: light.turn_on, entity_id: light.porch}
- alias: Porch light off
  triggers: {trigger: time, at: "23:00"}
  actions: {action: light.turn_off, entity_id: light.porch}
- alias: Hall on motion
  triggers: {trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}
  conditions: {condition: numeric_state, entity_id: sensor.hall_lux, below: 30}
  actions: {action: light.turn_on, entity_id: light.hall}
- alias: Garage on motion
  triggers: {trigger: state, entity_id: binary_sensor.garage_motion, to: "on"}
  actions: {action: light.turn_on, entity_id: light.garage}
- alias: Air the bathroom
  triggers: {trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}
  actions: {action: fan.turn_on, entity_id: fan.bathroom}
- alias: Morning blinds
  triggers: {trigger: time, at: "07:00"}
  actions: {action: cover.open_cover, entity_id: cover.bedroom_blinds}
- alias: Coffee
  triggers: {trigger: time, at: "06:30"}
  actions: {action: switch.turn_on, entity_id: switch.coffee_machine}
- alias: Lock up at night
  triggers: {trigger: time, at: "22:30"}
  actions: {action: lock.lock, entity_id: lock.front_door}
- alias: Arm when empty
  triggers: {trigger: numeric_state, entity_id: zone.home, below: 1}
  actions: {action: alarm_control_panel.alarm_arm_away, entity_id: alarm_control_panel.house}
- alias: Freezer door warning
  triggers: {trigger: state, entity_id: binary_sensor.freezer_door, to: "on", for: 600}
  actions: {action: notify.phone, data: {message: Shut it}}
- alias: Doorbell chime
  triggers: {trigger: state, entity_id: binary_sensor.doorbell, to: "on"}
  actions: [{action: notify.phone, data: {message: Ding}}, {delay: 600}]
- alias: Study lamp
  triggers: [{trigger: state, entity_id: switch.study_pc, to: "on", id: "on"}, {trigger: time, at: "01:00"}]
  actions:
    choose:
      conditions: [{condition: trigger, id: "on"}, {condition: state, entity_id: person.alex, state: home}]
      sequence: {action: light.turn_on, entity_id: light.study}
    default: {action: light.turn_off, entity_id: light.study}
- alias: Vacuum
  triggers: {trigger: time, at: "10:00"}
  conditions: {condition: time, after: "11:00"}
  actions: {action: vacuum.start, entity_id: vacuum.robot}
- alias: Towel rail
  triggers: {trigger: time, at: "06:00"}
  actions: {action: switch.turn_on, entity_id: switch.towel_rail}
""")
YESTERDAY = 2
# The question, the reason, and what the answer says.
QUESTIONS = [
    ("Why didn't the porch light come on yesterday?", "condition", "at 16:30, but .* guest mode was on"),
    ("Why didn't the porch light automation run yesterday?", "condition", "guest mode was on"),
    ("porch light didn't come on yesterday evening", "condition", "guest mode"),
    (
        "We came back to a dark porch yesterday, the porch light never came on. Any idea why?",
        "condition",
        "guest",
    ),
    ("Warum ist das Porch light gestern Abend nicht angegangen?", "condition", "Guest mode.? war an"),
    (
        "Why did the hall light stay off yesterday around 3 pm?",
        "condition",
        "120 lx, which is not below 30 lx",
    ),
    ("Wieso ging gestern um 15 Uhr das Licht im Flur nicht an?", "condition", "120 lx"),
    (
        "Why is the garage light not working?",
        "trigger_unavailable",
        "garage motion.* has been unavailable since",
    ),
    ("Das Garagenlicht funktioniert nicht mehr, woran liegt das?", "trigger_unavailable", "nicht verfügbar"),
    (
        "how come the bathroom fan never kicked in when I showered yesterday",
        "not_triggered",
        "above 75 %.* only reached 72",
    ),
    (
        "The bedroom blinds should have opened yesterday morning. What happened?",
        "switched_off",
        "switched off",
    ),
    ("Warum sind die Rollos im Schlafzimmer gestern nicht hochgefahren?", "switched_off", "ausgeschaltet"),
    (
        "Why was there no coffee yesterday morning?",
        "device_unavailable",
        "ran yesterday at 06:30, but .* unavailable",
    ),
    ("Why wasn't the front door locked yesterday?", "not_followed", "did not follow and stayed unlocked"),
    ("Why didn't the alarm arm when we all left yesterday?", "not_triggered", "Kim was shown as at home"),
    (
        "Why didn't I get a warning about the freezer door yesterday?",
        "not_triggered",
        "10 minutes.* only 7 minutes",
    ),
    ("Warum kam gestern keine Benachrichtigung wegen dem Gefrierschrank?", "not_triggered", "7 Minuten"),
    (
        "Why was there no notification when the doorbell rang yesterday at 14:05?",
        "already_running",
        "since yesterday, 14:00",
    ),
    ("Why didn't the study light turn on yesterday?", "condition", "Alex was (away|not at home)"),
    ("Why didn't the robot vacuum run yesterday?", "condition", "only runs after 11:00"),
    (
        "Why didn't the towel rail come on yesterday?",
        None,
        "It did happen. .* 06:00. That was the automation .Towel rail",
    ),
    ("Why didn't the Towel rail automation run yesterday?", "ran", "did run yesterday at 06:00"),
    ("Why didn't the kettle turn on yesterday?", None, "no automation that controls the kettle"),
]
DECLINED = [
    "Why didn't the aquarium light come on yesterday?",
    "Why didn't the pool pump automation run?",
    "Why doesn't the coffee machine grind?",
    "Why didn't I get a warning about the smoke alarm?",
]


def add_home(home):
    def on(*changes):
        return {(YESTERDAY, when): state for when, state in changes}

    def ran(name, when):
        return home.ran((YESTERDAY, when), f"automation.{name}")

    for entity_id, name, first, changes, more in (
        ("input_boolean.guest_mode", "Guest mode", "off", on(("12:00", "on")), {}),
        ("light.porch", "Porch light", "off", {}, {}),
        ("light.hall", "Hall light", "off", {}, {}),
        ("light.garage", "Garage light", "off", {}, {}),
        ("light.study", "Study light", "off", {}, {}),
        (
            "switch.study_pc",
            "Study PC",
            "off",
            {(1, "19:00"): "on", (1, "21:00"): "off", **on(("09:20", "on"))},
            {},
        ),
        ("binary_sensor.hall_motion", "Hall motion", "off", on(("15:05", "on"), ("15:06", "off")), {}),
        ("sensor.hall_lux", "Hall illuminance", "120", {}, {"unit_of_measurement": "lx"}),
        (
            "binary_sensor.garage_motion",
            "Garage motion",
            "off",
            {"10:00": "unavailable"},
            {"device_class": "motion"},
        ),
        (
            "sensor.bathroom_humidity",
            "Bathroom humidity",
            "55",
            on(("07:10", "72"), ("08:00", "56")),
            {"unit_of_measurement": "%"},
        ),
        ("fan.bathroom", "Bathroom fan", "off", {}, {}),
        ("cover.bedroom_blinds", "Bedroom blinds", "closed", {}, {}),
        (
            "switch.coffee_machine",
            "Coffee machine",
            "off",
            on(("05:00", "unavailable"), ("09:00", "off")),
            {},
        ),
        ("switch.kettle", "Kettle", "off", {}, {}),
        ("lock.front_door", "Front door", "unlocked", {}, {}),
        ("alarm_control_panel.house", "Alarm", "disarmed", {}, {}),
        ("person.alex", "Alex", "home", on(("08:00", "not_home"), ("17:00", "home")), {}),
        ("person.kim", "Kim", "home", {}, {}),
        (
            "binary_sensor.freezer_door",
            "Freezer door",
            "off",
            on(("18:00", "on"), ("18:07", "off")),
            {"device_class": "door"},
        ),
        (
            "binary_sensor.doorbell",
            "Doorbell",
            "off",
            on(("14:00", "on"), ("14:01", "off"), ("14:05", "on"), ("14:06", "off")),
            {},
        ),
        ("vacuum.robot", "Robot vacuum", "docked", {}, {}),
        (
            "switch.towel_rail",
            "Towel rail",
            "off",
            on(("06:00:01", ("on", {}, ran("towel_rail", "06:00")))),
            {},
        ),
    ):
        home.states(entity_id, first, changes, friendly_name=name, **more)
    for name, when in (
        ("coffee", "06:30"),
        ("lock_up_at_night", "22:30"),
        ("porch_light_off", "23:00"),
        ("doorbell_chime", "14:00"),
        ("study_lamp", "09:20"),
        ("study_lamp", "01:00"),
    ):
        ran(name, when)
    add_states_of(home, AUTOMATIONS)
    home.states("automation.morning_blinds", "unknown", {(1, "20:00"): "off", (YESTERDAY, "12:00"): "on"})


def add_states_of(home, configs):
    """The recorder has seen them on already, so it takes a change to show that they existed earlier."""
    for config in configs:
        home.states(
            f"automation.{config['alias'].lower().replace(' ', '_')}", "unknown", {(-2, "00:01"): "on"}
        )


@pytest.fixture
async def automations(hass):
    async def set_up(configs):
        await set_up_component(hass, "automation", [{"id": each["alias"], **each} for each in configs])

    yield set_up
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)


async def ask(home, question, user=None, **fields):
    return await home.copilot.call("ask", user, question=question, **fields)


async def test_earlier_days_are_replayed(hass, home, automations, hass_read_only_user):
    add_home(home)
    await automations(AUTOMATIONS)
    await home.record()

    failures = []
    for question, reason, said in QUESTIONS:
        answer = await ask(home, question)
        found = next((result["reason"] for result in answer["results"]), None)
        if (answer["status"], found) != ("answered", reason) or not re.search(said, answer["answer"], re.I):
            failures.append((question, found, answer["answer"]))
    for question in DECLINED:
        if (answer := await ask(home, question))["status"] == "answered":
            failures.append((question, answer["answer"]))
    assert not failures

    first = await ask(home, "Why didn't the light come on yesterday?")
    assert first["status"] == "clarify"
    talk = {"conversation_id": first["conversation_id"]}
    assert "guest mode" in (await ask(home, "porch light", **talk))["answer"].lower()
    assert "no run is recorded" in (await ask(home, "and the day before yesterday?", **talk))["answer"]
    assert (await ask(home, "Did the bathroom fan run yesterday?", **talk))["answer"].startswith("No")
    assert "only reached 72" in (await ask(home, "Why not?", **talk))["answer"]

    limit_reading(hass_read_only_user, "light.porch", "automation.porch_light_on")
    limited = await ask(home, QUESTIONS[0][0], hass_read_only_user)
    assert "a condition stopped it" in limited["answer"]
    assert "guest" not in str(limited).lower()


async def test_how_a_run_ends_is_noted_as_it_happens(hass, home, automations, monkeypatch):
    door, mode = "binary_sensor.shed_door", "input_boolean.holiday"
    for entity_id in (door, mode, "light.shed", "fan.shed", "switch.shed_heater", "switch.shed_radio"):
        add_entity(
            hass,
            entity_id,
            attributes={"friendly_name": entity_id.partition(".")[2].replace("_", " ").capitalize()},
        )
    opened = {"trigger": "state", "entity_id": door, "to": "on"}
    on_holiday = {"condition": "state", "entity_id": mode, "state": "on"}

    def refuse(_call):
        raise HomeAssistantError("http://secret.example/token")

    def order(entity_id):
        return {"action": f"{entity_id.partition('.')[0]}.turn_on", "target": {"entity_id": entity_id}}

    hass.services.async_register("fan", "turn_on", refuse)
    hass.services.async_register("switch", "turn_on", lambda _call: None)
    await automations(
        [
            {"alias": "One", "triggers": opened, "conditions": on_holiday, "actions": order("light.shed")},
            {"alias": "Two", "triggers": opened, "actions": order("fan.shed")},
            {
                "alias": "Three",
                "triggers": opened,
                "actions": {"if": on_holiday, "then": order("switch.shed_heater")},
            },
            {"alias": "Four", "triggers": opened, "actions": [{"delay": 600}, order("switch.shed_radio")]},
        ]
    )
    await home.copilot.set_up()
    monkeypatch.setattr(Replayer, "async_run", None)
    # Home Assistant keeps only five traces.
    for state in ("on", "off") * 4:
        hass.states.async_set(door, state, context=Context())
        await asyncio.sleep(0.02)
        await home.copilot.entry.runtime_data.feeder.async_catch_up()

    async def reasons(name):
        answer = await ask(home, f"Why didn't the shed {name} come on?")
        return {result["reason"] for result in answer["results"]}, answer["answer"]

    for name, expected, said in (
        ("light", {"condition"}, "4 times, last today .* holiday was off"),
        ("fan", {"error"}, "ended in an error at its step for the shed fan"),
        ("heater", {"condition"}, "holiday was off"),
        ("radio", {"already_running", "waiting"}, "still waiting"),
    ):
        found, text = await reasons(name)
        assert (found, bool(re.search(said, text, re.I))) == (expected, True), text
    assert "secret" not in home.copilot.everything_sent

    er.async_get(hass).async_update_entity(mode, name="Away mode")
    await home.copilot.call("forget", entity_id=mode)
    monkeypatch.undo()
    assert "holiday" not in (await reasons("light"))[1].lower()


LESS_USUAL = yaml.safe_load("""
- alias: Lock up
  triggers: {trigger: time, at: "22:30"}
  actions: {action: lock.lock, entity_id: lock.back_door}
- alias: Wake up
  triggers: {trigger: time, at: input_datetime.wake_time}
  conditions: {condition: state, entity_id: media_player.radio, attribute: source, state: FM}
  actions: {action: light.turn_on, entity_id: light.bedside}
- alias: Shutters up
  triggers: {trigger: time, at: "07:00"}
  actions:
    - {action: cover.open_cover, entity_id: cover.kitchen_shutter}
    - if: {condition: state, entity_id: person.alex, state: not_home}
      then: {action: cover.open_cover, entity_id: cover.terrace_shutter}
- alias: Dryer done
  triggers: {trigger: numeric_state, entity_id: sensor.dryer_power, below: 5, for: 180}
  actions: {action: notify.phone, data: {message: Done}}
- alias: Window open
  triggers: {trigger: state, entity_id: binary_sensor.window, to: "on"}
  actions: {action: climate.set_hvac_mode, entity_id: climate.study, data: {hvac_mode: "off"}}
- alias: Warm up
  triggers: {trigger: time, at: "06:00"}
  conditions: {condition: state, entity_id: binary_sensor.window, state: "on"}
  actions: {action: climate.set_temperature, entity_id: climate.study, data: {temperature: 21}}
""")


async def test_less_usual_reasons(hass, home, automations):
    def on(*changes):
        return {(YESTERDAY, when): state for when, state in changes}

    opened = ("open", {}, home.ran((YESTERDAY, "07:00"), "automation.shutters_up"))
    for day in (0, 1, YESTERDAY):
        home.ran((day, "22:30"), "automation.lock_up")
    home.states("lock.back_door", "unlocked", on(("22:30:01", "locking"), ("22:30:05", "jammed")))
    home.states(
        "input_datetime.wake_time",
        "06:45:00",
        {(1, "05:00"): "18:45:00", (1, "21:00"): "06:45:00"},
        has_time=True,
        has_date=False,
    )
    home.states("media_player.radio", "on", source="Spotify")
    home.states("light.bedside", "off", friendly_name="Bedside lamp")
    home.states("cover.kitchen_shutter", "closed", on(("07:00:01", opened)))
    home.states("cover.terrace_shutter", "closed")
    home.states("person.alex", "Work")
    home.states("sensor.dryer_power", "0", on(("09:00", "900"), ("11:00", "40")), unit_of_measurement="W")
    home.states("binary_sensor.window", "off", device_class="window")
    home.states("climate.study", "heat", temperature=17)
    add_states_of(home, LESS_USUAL)
    just_written = {
        "alias": "Night light",
        "triggers": {"trigger": "time", "at": "21:00"},
        "conditions": "{{ false }}",
        "actions": [],
    }
    await automations([*LESS_USUAL, just_written])
    await home.record()

    for question, said in (
        ("I don't think the house locked itself yesterday. Why not?", "was then jammed"),
        ("Why didn't the bedside lamp come on yesterday morning?", "at 06:45, .*source.* was “Spotify”"),
        ("Why didn't the bedside lamp come on the day before yesterday at 7 am?", "was set to 18:45"),
        (
            "Why didn't the shutters open yesterday?",
            "leave out .*terrace.*Alex was in a zone other than home",
        ),
        ("The kitchen shutter went up yesterday but not the one on the terrace. Why?", "in a zone other"),
        ("Why didn't the Night light automation run yesterday?", "no record of the automation"),
        ("The back door wasn't locked. Did Lock up not run yesterday?", "jammed"),
        ("I overslept yesterday morning. Where was the bedside lamp?", "Spotify"),
        ("Nobody told me the dryer was done yesterday. Why?", "only fell to 40 W"),
        (
            "It was freezing yesterday morning, why didn't the heating come on?",
            "^The automation “Warm up”[^“]*closed",
        ),
        ("Why didn't the heating in the conservatory come on yesterday?", "found none that fits"),
    ):
        answer = (await ask(home, question))["answer"]
        assert re.search(said, answer, re.I), (question, answer)
