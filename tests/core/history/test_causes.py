import re
import sqlite3
from contextlib import closing

import pytest

from copilot_core.copilot import Copilot, Scope
from devtools.stored import Stored
from tests.core.sample_home import (
    AUTOMATION,
    LIGHT,
    MOTION,
    PORCH,
    START,
    change,
    description,
    entity,
    recent_changes,
)

THERMOSTAT, SCRIPT = "climate.office", "script.evening"
T = START + 1000
RUN = {"id": "run"}


@pytest.fixture
def home(empty):
    extra = [entity(THERMOSTAT, "Thermostat"), entity(SCRIPT, "Evening")]
    empty.set_home(description(entities=description()["entities"] + extra))
    empty.add_events({"changes": [change(key, "off", START) for key in (LIGHT, PORCH, THERMOSTAT)]})
    return empty


def run(trigger_kind="sun", **details):
    return {
        "kind": "automation",
        "entity_id": AUTOMATION,
        "at": T,
        "context": RUN,
        "trigger_kind": trigger_kind,
        **details,
    }


def call(service, entity_id, at=T, context=RUN, **details):
    return {"service": service, "entity_ids": [entity_id], "at": at, "context": context, **details}


def causes(copilot, entity_id, **batch):
    copilot.add_events(batch)
    return [found["cause"] for found in recent_changes(copilot, entity_id)]


def kinds(copilot, entity_id, **batch):
    return [(cause["kind"], cause["probable"]) for cause in causes(copilot, entity_id, **batch)]


def test_a_user_and_a_wall_switch(home):
    changes = [change(LIGHT, "on", T, "alex"), change(LIGHT, "off", T + 99)]
    assert causes(home, LIGHT, changes=changes) == [
        {"kind": "user", "probable": False, "user_id": "alex"},
        {"kind": "device", "probable": False},
    ]


def test_a_sunset_automation_is_credited_though_it_has_no_parent_or_user(home):
    assert causes(home, PORCH, runs=[run()], changes=[change(PORCH, "on", T + 0.1, context=RUN)]) == [
        {"kind": "automation", "probable": False, "entity_id": AUTOMATION, "trigger_kind": "sun"}
    ]


def test_an_automation_names_its_trigger_and_the_script_it_called(home):
    runs = [
        run("state", trigger_entity_id=MOTION),
        {"kind": "script", "entity_id": SCRIPT, "at": T + 0.01, "context": RUN},
    ]
    (cause,) = causes(home, PORCH, runs=runs, changes=[change(PORCH, "on", T + 600, context=RUN)])
    assert (cause["entity_id"], cause["via_entity_id"], cause["trigger_entity_id"]) == (
        AUTOMATION,
        SCRIPT,
        MOTION,
    )


def test_a_thermostat_that_reports_late_was_probably_the_automation(home):
    calls = [call("climate.set_hvac_mode", THERMOSTAT, state="heat")]
    (cause,) = causes(
        home, THERMOSTAT, runs=[run()], calls=calls, changes=[change(THERMOSTAT, "heat", T + 22)]
    )
    assert (cause["kind"], cause["entity_id"], cause["probable"]) == ("automation", AUTOMATION, True)


@pytest.mark.parametrize(("state", "delay"), [("cool", 22), ("heat", 300)])
def test_another_state_or_a_much_later_one_was_not_the_call(home, state, delay):
    calls = [call("climate.set_hvac_mode", THERMOSTAT, state="heat")]
    assert kinds(
        home, THERMOSTAT, runs=[run()], calls=calls, changes=[change(THERMOSTAT, state, T + delay)]
    ) == [("device", False)]


def test_a_call_explains_one_change_only(home):
    changes = [
        change(LIGHT, "on", T + 0.1, context=RUN),
        change(LIGHT, "off", T + 2, context=RUN),
        change(LIGHT, "on", T + 4, context=RUN),
        change(LIGHT, "off", T + 15),
        change(LIGHT, "on", T + 20),
    ]
    assert kinds(home, LIGHT, runs=[run()], calls=[call("light.turn_on", LIGHT)], changes=changes) == [
        ("automation", False), ("device", True), ("device", True), ("device", False), ("device", False),
    ]  # fmt: skip


def test_an_automation_that_switches_on_and_later_off_caused_both(home):
    calls = [call("light.turn_on", LIGHT), call("light.turn_off", LIGHT, T + 120)]
    changes = [change(LIGHT, "on", T + 0.1, context=RUN), change(LIGHT, "off", T + 120.1, context=RUN)]
    assert kinds(home, LIGHT, runs=[run()], calls=calls, changes=changes) == [("automation", False)] * 2


def story(home, entity_id, told):
    """Each line is seconds and a state, or a call of the automation. `!` lends a state the call's context."""
    batch = {"runs": [run()], "calls": [], "changes": []}
    first, *lines = told.split(", ")
    first, *settings = first.split()
    attributes = dict(each.split("=") for each in settings)
    home.add_events({"changes": [change(entity_id, first, START + 1, initial=True, attributes=attributes)]})
    for line in lines:
        seconds, word, *numbers = line.split()
        pairs = (each.split("=") for each in numbers)
        at, numbers = T + float(seconds), {n: text if text.isalpha() else float(text) for n, text in pairs}
        if "." in word:
            batch["calls"].append(call(word, entity_id, at, levels=numbers))
        else:
            details = {"context": RUN} if word.endswith("!") else {}
            batch["changes"].append(change(entity_id, word.rstrip("!"), at, attributes=numbers, **details))
    return batch


# By the automation (A) or the device (D), in small letters where that is only probable; or unknown (?).
STORIES = [
    ("alarm_control_panel", "disarmed, 0 .alarm_arm_away, .1 arming!, 120 armed_away, 900 disarmed", "AAD"),
    ("alarm_control_panel", "disarmed, 0 .alarm_arm_night, 8 pending, 68 armed_night", "aa"),
    ("alarm_control_panel", "disarmed, 0 .alarm_arm_home, 90 armed_home", "a"),
    ("alarm_control_panel", "disarmed, 0 .alarm_arm_away, .1 arming!, 3 disarmed!, 9 arming", "AdD"),
    ("alarm_control_panel", "disarmed, 0 .alarm_arm_away, .1 arming!, 20 disarmed", "AD"),
    ("alarm_control_panel", "armed_away, 0 .alarm_trigger, .1 pending!, 30 triggered, 150 armed_away", "AAD"),
    ("light", "on, 0 .turn_on brightness=0, .1 off!", "A"),
    ("light", "on, 0 .turn_on brightness_pct=0.1, 20 off", "a"),
    ("light", "off, 0 .turn_on brightness_pct=1, .1 on!, 2 off!", "Ad"),
    ("light", "on, 0 .turn_on brightness_step_pct=-20, .1 off!", "A"),
    ("light", "on, 0 .turn_on brightness_step_pct=-20, .1 on! brightness=9, 30 off", "AD"),
    ("light", "on, 0 .turn_on brightness=80, 2 off!", "d"),
    ("light", "on, 0 .turn_off transition=300, 100 on brightness=99, 302 off, 320 on", "aaD"),
    ("light", "off, 0 .turn_on, .1 on! brightness=255, 20 on brightness=30", "AD"),
    ("light", "off, 0 .turn_on, .1 .turn_off, .2 .turn_on, 1 on!, 2 off!, 3 on!, 4 off!", "AAAd"),
    ("light", "off, 0 homeassistant.toggle, .01 .toggle, .1 on!, 2 off!", "Ad"),
    ("light", "off, 0 .toggle, 1 .toggle, 1.5 on!, 2 off!", "AA"),
    ("light", "off, 0 hue.activate_scene, 9 on", "?"),
    ("light", "off, 0 homeassistant.update_entity, 9 on", "D"),
    ("light", "off, 0 zwave_js.refresh_value, 9 on", "D"),
    ("fan", "on, 0 .set_percentage percentage=0, 12 off", "a"),
    ("fan", "off, 0 .set_percentage percentage=40, 12 on", "a"),
    ("lawn_mower", "docked, 0 .start_mowing, 240 mowing, 500 returning, 900 docked", "aDD"),
    ("lawn_mower", "mowing, 0 .dock, 100 returning, 1500 docked", "aa"),
    ("vacuum", "cleaning, 0 .return_to_base, .1 returning!, 400 docked, 420 cleaning", "AAD"),
    ("cover", "closed, 0 .open_cover, .1 opening!, 70 open, 80 closing, 150 closed", "AADD"),
    ("cover", "open, 0 .close_cover, 70 closed", "a"),
    ("cover", "open, 0 .close_cover, .1 closing!, 30 unavailable, 70 closed", "AA"),
    ("cover", "open, 0 .close_cover, .1 closing!, 20 opening, 40 open", "ADD"),
    ("cover", "open, 0 .close_cover, .1 closing!, 4000 closed", "AD"),
    ("cover", "open, 0 .close_cover, 200 closing, 230 closed", "DD"),
    ("cover", "closed, 0 opening, 20 .open_cover, 22 open!", "DD"),
    ("cover", "open, 0 .set_cover_position position=30, .1 closing!, 50 open", "AA"),
    ("cover", "open, 0 .set_cover_position position=30, 200 closed", "D"),
    (
        "cover",
        "closed, 0 .open_cover, 2 open! current_position=10, 20 open current_position=50, "
        "40 open current_position=100, 50 open current_position=80",
        "AAAD",
    ),
    ("valve", "open, 0 .close_valve, 9 closing, 130 closed", "aa"),
    ("lock", "locked, 0 .open, .1 unlocking!, 6 unlocked, 7 opening, 9 open", "AAaa"),
    ("lock", "unlocked, 0 .lock, .1 locking!, 12 jammed", "AA"),
    ("lock", "unlocked, 0 .lock, .1 locked!, 3 unlocked!", "Ad"),
    ("media_player", "off, 0 .play_media, 6 idle, 9 buffering, 80 playing, 90 paused", "aaaD"),
    ("media_player", "playing, 0 .volume_set, 9 paused", "D"),
    ("climate", "heat, 0 .set_temperature, 22 heat temperature=21, 40 heat temperature=19", "aD"),
    ("climate", "heat temperature=19, 0 .set_temperature, 150 heat temperature=21", "a"),
    ("climate", "heat temperature=19, 0 .set_temperature, 200 heat temperature=21", "D"),
    ("climate", "heat temperature=19, 0 .set_fan_mode, 2 heat! temperature=21", "d"),
    ("climate", "off, 0 .set_hvac_mode, 1 off! current_temperature=18, 30 heat current_temperature=18", "Da"),
    (
        "climate",
        "heat temperature=19, 0 .set_temperature, 1 heat! temperature=19 current_temperature=18, "
        "9 heat temperature=19 current_temperature=17, 40 heat temperature=21 current_temperature=17",
        "DDa",
    ),
    (
        "climate",
        "heat temperature=19, 0 .set_temperature, .1 heat! temperature=21 hvac_action=idle, "
        "1 heat! temperature=21 hvac_action=heating",
        "AD",
    ),
    ("humidifier", "on humidity=40, 0 .set_humidity, 1 on! humidity=40 action=idle, 9 on humidity=50", "Da"),
    ("media_player", "idle, 0 .play_media, 1 buffering!, 3 buffering! app_name=Radio, 90 playing", "ADA"),
    ("media_player", "on app_name=Radio, 0 .volume_set, 1 on!, 9 on volume_level=0.2", "Da"),
    ("light", "on brightness=200, 0 .turn_on brightness=50, 20 on brightness=51", "a"),
    ("light", "on brightness=200, 0 .turn_on brightness=50, 9 on brightness=255, 20 on brightness=50", "Da"),
    ("light", "on brightness=200, 0 .turn_on brightness=50, 1 on! brightness=50, 3 on! brightness=99", "Ad"),
    ("light", "off, 0 .turn_on brightness_pct=20, .1 on! brightness=255, 20 on brightness=51", "Aa"),
    ("light", "off, 0 .turn_on brightness=50, .1 on! brightness=255, 20 on brightness=150", "AD"),
    ("water_heater", "eco, 0 .turn_off, 100 off", "a"),
    ("number", "3, 0 .set_value, 15 7, 30 8", "aD"),
    ("select", "low, 0 .select_next, 15 high", "a"),
    ("update", "on, 0 .install, 900 off", "a"),
]


@pytest.mark.parametrize("in_one_batch", [True, False])
def test_what_each_kind_of_device_does_after_a_command(home, folder, in_one_batch):
    found = []
    for number, (domain, told, _) in enumerate(STORIES):
        entity_id = f"{domain}.thing_{number}"
        batch = story(home, entity_id, re.sub(r" \.(?=[a-z])", f" {domain}.", told))
        for changes in [batch["changes"]] if in_one_batch else [[each] for each in batch["changes"]]:
            home.add_events({**batch, "changes": changes})
        found.append((domain, told, letters(folder, entity_id)))
    assert found == STORIES


def letters(folder, entity_id):
    causes = [
        (each.cause.replace("unknown", "?")[0], each.probable) for each in Stored(folder).changes(entity_id)
    ]
    return "".join(letter if probable else letter.upper() for letter, probable in causes)


def test_settled_states_of_an_earlier_release_get_their_cause(home, folder):
    told = "closed, 0 cover.open_cover, .1 opening!, 30 opening current_position=50, 70 open, 80 closed"
    home.add_events(story(home, "cover.gate", told))
    home.close()
    with closing(sqlite3.connect(folder / "home-copilot.db")) as db, db:
        by_device = "SELECT id FROM causes WHERE kind = 'device'"
        db.execute(f"UPDATE changes SET cause = ({by_device}) WHERE at > ?", [(T + 5) * 1e6])
        db.execute("DELETE FROM _sqlite_migrations WHERE name = 'credit_settled_states'")
    with Copilot(folder):
        assert letters(folder, "cover.gate") == "AAAD"


def test_a_script_that_has_ended_is_not_named_for_what_its_caller_does_next(home):
    runs = [run(), {"kind": "script", "entity_id": SCRIPT, "at": T + 1, "context": RUN}]
    states = ((SCRIPT, "on", 1.1), (PORCH, "on", 2), (SCRIPT, "off", 3), (PORCH, "off", 9))
    changes = [change(key, state, T + after, context=RUN) for key, state, after in states]
    found = causes(home, PORCH, runs=runs, changes=changes)
    assert [cause.get("via_entity_id") for cause in found] == [SCRIPT, None]


@pytest.mark.parametrize(
    ("started", "said"),
    [(0.1, "It runs when the {} sensor detects motion"), (3, "It probably runs when the {} sensor detects")],
)
def test_a_run_without_a_parent_was_set_off_by_the_last_change_before_it(home, started, said):
    moves = [change(MOTION, state, T + after) for state, after in (("off", -99), ("on", 0), ("off", 3.5))]
    runs = [run("state", trigger_entity_id=MOTION, at=T + started)]
    changes = [*moves, change(PORCH, "on", T + 4, context=RUN)]
    home.add_events({"runs": runs, "changes": changes, "coverage": [[START, T + 99]]})
    assert said.format("kitchen motion") in home.ask(f"Why did {PORCH} turn on?")["answer"]


def test_a_call_that_names_nobody_is_not_taken_for_a_wall_switch(home):
    changes = [change(LIGHT, "on", T + 0.1, context=RUN)]
    assert kinds(home, LIGHT, calls=[call("light.turn_on", LIGHT)], changes=changes) == [("unknown", False)]


def test_a_run_from_before_a_restart_still_explains_its_change(home, folder):
    home.add_events({"runs": [run()]})
    home.close()
    with Copilot(folder) as restarted:
        assert kinds(restarted, PORCH, changes=[change(PORCH, "on", T + 60, context=RUN)]) == [
            ("automation", False)
        ]


def test_who_did_it_is_for_that_person_and_admins(home):
    home.add_events({"changes": [change(LIGHT, "on", T, "alex")]})
    assert recent_changes(home, LIGHT, scope=Scope("alex"))[0]["cause"]["user_id"] == "alex"
    assert recent_changes(home, LIGHT, scope=Scope("robin"))[0]["cause"] == {
        "kind": "user",
        "probable": False,
    }
