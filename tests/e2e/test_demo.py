"""The demo shows what it promises."""

BY_HAND = {
    ("binary_sensor.hallway_motion", "on", "light.hallway", "on"),
    ("binary_sensor.hallway_motion", "off", "light.hallway", "off"),
    ("media_player.tv", "on", "light.floor_lamp", "on"),
    ("light.floor_lamp", "on", "light.living_room_ceiling", "off"),
    ("sensor.bathroom_humidity", None, "switch.bathroom_fan", "on"),
    (None, None, "switch.coffee_machine", "on"),
    (None, None, "cover.living_room_blinds", "closed"),
}


def link(habit):
    trigger, action = habit["trigger"], habit["action"]
    return trigger.get("entity_id"), trigger.get("state"), action.get("entity_id"), action.get("state")


def accept_a_suggestion(ha, sidecar):
    motion, _, light, _ = wanted = ("binary_sensor.kitchen_motion", "on", "light.kitchen", "on")

    def suggested(status):
        return {link(s): s for s in ha.ask("home_copilot.list_suggestions", status=status)["suggestions"]}

    assert "light.porch" not in {device for _, _, device, _ in suggested("open")}
    automation = suggested("open")[wanted]["automation"]
    ha.api(f"config/automation/config/{automation['id']}", automation)
    created = ha.wait_for("the automation", lambda: suggested("accepted").get(wanted))["automation_entity_id"]

    for entity_id, state in (
        ("sensor.hallway_illuminance", "3"),
        (light, "off"),
        (motion, "off"),
        (motion, "on"),
    ):
        ha.call("demo_home.report", entity_id=entity_id, state=state)
    sidecar.wait_for("the automation's run", lambda: sidecar.stored.changes(light)[-1].actor == created)
    assert ha.state(light) == "on"

    ha.call("home_copilot.learn")
    assert [habit["status"] for habit in sidecar.api("habits")["habits"] if link(habit) == wanted] == [
        "automated"
    ]
    assert wanted not in suggested("open")


def test_the_demos_habits_are_found_asked_for_and_automated(demo):
    ha, sidecar = demo

    habits = sidecar.api("habits")["habits"]
    assert {link(habit) for habit in habits if habit["status"] == "active"} >= BY_HAND
    assert {habit["status"] for habit in habits if link(habit)[2] == "light.porch"} == {"automated"}
    ha.wait_for("the sensor", lambda: ha.state("sensor.home_copilot_habits") not in ("0", "unavailable"))

    findings = ha.ask("home_copilot.list_findings")["findings"]
    assert {each["kind"] for each in findings} >= {"broken", "conflict", "silent", "undone", "dormant"}

    answer = ha.ask("home_copilot.query", text="What happens when I enter the kitchen?")
    assert link(answer["results"][0]) == ("binary_sensor.kitchen_motion", "on", "light.kitchen", "on")

    accept_a_suggestion(ha, sidecar)

    for action, entity_id, state in (
        ("media_player.turn_on", "media_player.tv", "on"),
        ("switch.turn_on", "switch.coffee_machine", "on"),
        ("cover.close_cover", "cover.living_room_blinds", "closed"),
    ):
        ha.call(action, entity_id=entity_id)
        assert ha.state(entity_id) == state
