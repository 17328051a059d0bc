import pytest

from copilot_core.copilot import Copilot, Scope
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
