"""The home's description, and how the sidecar follows changes to it."""

from unittest.mock import patch

from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import label_registry as lr

from custom_components.home_copilot.feed.references import references
from tests.integration.harness import (
    LIGHT,
    MOTION,
    add_device,
    add_entity,
    add_hall_with_a_habit,
    broken_automation,
    hall_habit,
    remove,
    rename,
    set_up_component,
    until,
)


async def test_the_registries_are_described(hass, copilot, hass_admin_user):
    floor = fr.async_get(hass).async_create("Ground floor", level=0, aliases={"Downstairs"})
    area = ar.async_get(hass).async_create("Hall", floor_id=floor.floor_id)
    label = lr.async_get(hass).async_create("Cosy")
    plug = add_device(hass, "Plug", area_id=area.id, manufacturer="Maker", labels={label.label_id})
    modes = {"supported_color_modes": ["color_temp", "hs"]}
    entry = add_entity(hass, LIGHT, "on", {**modes, "friendly_name": "{{ Hall }} <b>"}, device_id=plug.id)
    add_entity(
        hass, "sensor.power", "3", {"unit_of_measurement": "W", "device_class": "power"}, device_id=plug.id
    )
    add_entity(hass, "cover.blinds", "open", {"supported_features": 7})
    er.async_get(hass).async_get_or_create("light", "test", "off", disabled_by=er.RegistryEntryDisabler.USER)
    hass.states.async_set("device_tracker.phone", "home")
    person = {"user_id": hass_admin_user.id, "device_trackers": ["device_tracker.phone"]}
    hass.states.async_set("person.robin", "home", person)

    await copilot.set_up()

    assert not copilot.repairs
    assert copilot.described(LIGHT) == {
        "entity_id": LIGHT,
        "registry_id": entry.id,
        "name": "{{ Hall }} <b>",
        "aliases": ["Plug"],
        "area_id": "hall",
        "device_id": plug.id,
        "capabilities": ["dimmable", "color_temp", "color", "power_metering"],
    }
    assert copilot.described("cover.blinds")["capabilities"] == ["position"]
    assert copilot.described("device_tracker.phone")["user_id"] == hass_admin_user.id
    assert len(copilot.home["entities"]) == 5
    assert copilot.home["floors"] == [
        {"floor_id": "ground_floor", "name": "Ground floor", "level": 0, "aliases": ["Downstairs"]}
    ]
    assert copilot.home["devices"] == [
        {"device_id": plug.id, "name": "Plug", "area_id": "hall", "manufacturer": "Maker", "labels": ["cosy"]}
    ]


async def test_a_burst_of_registry_changes_is_sent_once_and_unasked(hass, copilot):
    device = add_device(hass, "Lamp")
    add_entity(hass, LIGHT, device_id=device.id)
    await copilot.set_up()
    copilot.sent.clear()

    for name in ("Attic", "Cellar", "Garage"):
        dr.async_get(hass).async_update_device(device.id, area_id=ar.async_get(hass).async_create(name).id)
    await until(lambda: copilot.sent)
    await copilot.settle()
    dr.async_get(hass).async_update_device(device.id, sw_version="2")
    await copilot.settle()

    assert [route for route, _ in copilot.sent].count("home") == 1
    assert copilot.described(LIGHT)["area_id"] == "garage"


async def test_history_and_habits_follow_renames(hass, copilot):
    await add_hall_with_a_habit(hass)
    await copilot.set_up()
    history, habit = copilot.stored.states(LIGHT), hall_habit(await copilot.habits())

    rename(hass, LIGHT, "light.ceiling")
    ar.async_get(hass).async_update("hall", name="Vestibule")
    await copilot.call("learn")

    assert hall_habit(await copilot.habits("light.ceiling"), "light.ceiling")["id"] == habit["id"]
    assert copilot.stored.states("light.ceiling") == history
    assert await copilot.found("vestibule") == {"light.ceiling", MOTION}


async def test_a_removed_entity_is_gone_from_search_and_habits(hass, copilot):
    await add_hall_with_a_habit(hass)
    await copilot.set_up()
    assert MOTION in await copilot.found("hall motion")

    remove(hass, MOTION)

    assert MOTION not in await copilot.found("hall motion")
    assert not hall_habit(await copilot.habits())


async def test_an_entity_is_found_by_its_own_name_and_its_alias(hass, copilot):
    add_entity(hass, "light.x1", attributes={"friendly_name": "Stehlampe"}, original_name="Stehlampe")
    er.async_get(hass).async_update_entity("light.x1", aliases=[er.COMPUTED_NAME, "Leselampe"])

    await copilot.set_up()

    assert await copilot.found("Leselampe") == await copilot.found("Stehlampe") == {"light.x1"}


async def test_automations_scripts_and_scenes_are_linked_and_follow_a_reload(hass, copilot):
    add_entity(hass, MOTION)
    add_entity(hass, LIGHT, area="Hall")
    turn_on = {"action": "light.turn_on", "target": {"area_id": "hall"}}
    notify = {"action": "notify.phone", "data": {"message": "The key is under the mat"}}
    automation = {"id": "1", "alias": "Welcome", "triggers": [{"trigger": "state", "entity_id": MOTION}]}
    await set_up_component(hass, "automation", [{**automation, "actions": [notify]}])
    await set_up_component(hass, "script", {"bright": {"sequence": [turn_on]}})
    await set_up_component(hass, "scene", [{"name": "Dark", "entities": {LIGHT: "off"}}])
    await copilot.set_up()
    assert copilot.described("automation.welcome")["reads"] == [{"entity_id": MOTION, "via": "entity"}]
    assert copilot.described("script.bright")["controls"] == [
        {"entity_id": LIGHT, "via": "area", "actions": ["turn_on"]}
    ]
    assert copilot.described("scene.dark")["controls"] == [{"entity_id": LIGHT, "via": "entity"}]
    assert "under the mat" not in copilot.everything_sent

    edited = {"automation": [{**automation, "actions": [turn_on]}]}
    with patch("homeassistant.config.load_yaml_config_file", return_value=edited):
        await hass.services.async_call("automation", "reload", blocking=True)
    reply = await copilot.call("query", query_type="structural", entity_id=LIGHT, max_hops=1)

    related = {result["entity_id"] for result in reply["results"] if "entity_id" in result}
    assert related == {"automation.welcome", "script.bright", "scene.dark"}


async def test_what_a_step_orders_is_told_by_its_verb(hass):
    def verbs(action, **data):
        step = {"action": action, "entity_id": "climate.study", "data": data}
        return [each.action for each in references(hass, step) if each.role == "controls"]

    assert verbs("climate.set_temperature", temperature=20) == ["set_temperature"]
    assert verbs("climate.set_hvac_mode", hvac_mode="off") == ["turn_off"]
    assert verbs("climate.set_hvac_mode", hvac_mode="heat") == ["turn_on"]
    assert verbs("climate.set_hvac_mode", hvac_mode="{{ mode }}") == ["set_hvac_mode"]


async def test_every_way_of_naming_an_entity_is_found(hass):
    floor = fr.async_get(hass).async_create("Ground floor")
    ar.async_get(hass).async_create("Hall", floor_id=floor.floor_id)
    label = lr.async_get(hass).async_create("Cosy")
    device = add_device(hass, "Plug")
    plug = add_entity(hass, "switch.plug", device_id=device.id)
    add_entity(hass, LIGHT, area="Hall")
    add_entity(hass, MOTION, area="Hall", original_device_class="motion")
    er.async_get(hass).async_update_entity(LIGHT, labels={label.label_id})
    by_device = {"device_id": device.id, "domain": "switch", "entity_id": plug.id, "type": "turn_on"}

    def turn_on(**fields):
        return {"action": "light.turn_on", **fields}

    def reads(*entity_ids, via="entity"):
        return {("reads", entity_id, via) for entity_id in entity_ids}

    def controls(*entity_ids, via="entity"):
        return {("controls", entity_id, via) for entity_id in entity_ids}

    for config, expected in (
        ({"trigger": "state", "entity_id": "light.gone, Light.Hall"}, reads("light.gone", LIGHT)),
        ({"platform": "time", "at": ["07:00", "input_datetime.alarm"]}, reads("input_datetime.alarm")),
        (
            {
                "condition": "numeric_state",
                "entity_id": "sensor.lux",
                "below": "input_number.dark",
                "above": "1.5",
            },
            reads("sensor.lux", "input_number.dark"),
        ),
        ({"condition": "{{ states.sensor.lux.state | float < 4.5 }}"}, reads("sensor.lux", via="template")),
        ({"if": ["{{ is_state('light.gone', 'on') }}"]}, reads("light.gone", via="template")),
        ({"wait_template": "{{ area_entities('Hall') | count }}"}, reads(LIGHT, MOTION, via="template")),
        ({"value_template": "{{ label_entities('Cosy') }}"}, reads(LIGHT, via="template")),
        ({"value_template": "{{ floor_entities('Ground floor') }}"}, reads(LIGHT, MOTION, via="template")),
        ({"value_template": "{% for light in x %}{{ light.name }}{{ states('light.a_' ~ n) }}"}, set()),
        ({"trigger": "motion.detected", "target": {"area_id": "hall"}}, reads(MOTION, via="area")),
        ({"trigger": "device", **by_device}, reads("switch.plug")),
        ({"variables": {"lamp": LIGHT}}, reads(LIGHT)),
        (by_device, controls("switch.plug")),
        (turn_on(target={"floor_id": floor.floor_id}), controls(LIGHT, via="floor")),
        (turn_on(target={"label_id": [label.label_id]}), controls(LIGHT, via="label")),
        (turn_on(target={"entity_id": "all"}), controls(LIGHT)),
        (
            {"service": "homeassistant.toggle", "data": {"device_id": device.id}},
            controls("switch.plug", via="device"),
        ),
        (
            turn_on(entity_id=f"{{{{ '{LIGHT}' if is_state('{MOTION}', 'on') }}}}"),
            controls(LIGHT, via="template") | reads(MOTION, via="template"),
        ),
        (
            {
                "choose": [
                    {"sequence": [turn_on(entity_id=LIGHT, data={"brightness": "{{ states('sensor.x') }}"})]}
                ]
            },
            controls(LIGHT) | reads("sensor.x", via="template"),
        ),
        ({"action": "{{ 'light.turn_on' if x else 'light.turn_off' }}", "entity_id": LIGHT}, controls(LIGHT)),
        ({"action": "script.bright"}, controls("script.bright")),
        ({"scene": "scene.dark"}, controls("scene.dark")),
        ({"action": "scene.apply", "data": {"entities": {LIGHT: "on"}}}, controls(LIGHT)),
        ({"action": "weather.get_forecasts", "target": {"entity_id": "weather.home"}}, reads("weather.home")),
        (turn_on(entity_id=LIGHT, enabled=False), set()),
        ({"alias": LIGHT, "description": "{{ states('sensor.x') }}"}, set()),
    ):
        assert {each[:3] for each in references(hass, config)} == expected, config


async def test_an_automation_that_was_deleted_from_its_file_is_gone(hass, copilot):
    await set_up_component(hass, "automation", [broken_automation("Dusk"), broken_automation("Dawn")])
    await copilot.set_up()

    with patch(
        "homeassistant.config.load_yaml_config_file", return_value={"automation": [broken_automation("Dawn")]}
    ):
        await hass.services.async_call("automation", "reload", blocking=True)
    await copilot.settle()

    assert er.async_get(hass).async_get("automation.dusk")
    assert await copilot.found("dusk dawn") == {"automation.dawn"}
