"""Suggestions, news and moods, as a user meets them."""

import json
from dataclasses import replace

from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import floor_registry as fr
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.home_copilot.models import NewsItem
from tests.integration.harness import add_entity, add_hall_with_a_habit, hall_habit, set_up_component, until

NEWS, COUNT = "event.home_copilot_news", "sensor.home_copilot_suggestions"
UPSTAIRS = "sensor.home_copilot_mood_upstairs"


async def hall_suggestion(copilot, **fields):
    return hall_habit((await copilot.call("list_suggestions", **fields))["suggestions"])


async def test_a_habit_is_announced_once_listed_and_dismissed(hass, copilot, hass_admin_user):
    await add_hall_with_a_habit(hass)
    writes = async_capture_events(hass, EVENT_STATE_CHANGED)
    await copilot.set_up()
    suggestion = await hall_suggestion(copilot)

    def times_told():
        states = [write.data["new_state"] for write in writes if write.data["entity_id"] == NEWS]
        return len(
            {s.state for s in states if s and s.attributes.get("id") == suggestion["id"]} - {"unavailable"}
        )

    await until(times_told)
    count = int(await until(lambda: hass.states.get(COUNT).state.strip("0")))
    await hass.config_entries.async_reload(copilot.entry.entry_id)
    await copilot.settle()
    assert times_told() == 1

    await copilot.call(
        "update_suggestion", hass_admin_user, suggestion_id=suggestion["id"], status="dismissed"
    )
    await until(lambda: hass.states.is_state(COUNT, str(count - 1)))
    assert await hall_suggestion(copilot, status="open") is None
    assert (await hall_suggestion(copilot, status="dismissed"))["id"] == suggestion["id"]


async def test_its_automation_is_recognised_under_any_id_and_name(hass, copilot):
    await add_hall_with_a_habit(hass)
    await copilot.set_up()
    automation = (await hall_suggestion(copilot))["automation"]

    await set_up_component(hass, "automation", [{**automation, "id": "1700000000", "alias": "Mine"}])

    suggestion = await hall_suggestion(copilot)
    assert (suggestion["status"], suggestion["automation_entity_id"]) == ("accepted", "automation.mine")
    assert hall_habit(await copilot.habits())["status"] == "automated"


async def test_500_suggestions_leave_every_entity_small(hass, copilot):
    await copilot.set_up()
    coordinator = copilot.entry.runtime_data.coordinator
    news = tuple(NewsItem(number, "suggestion", str(number), "x" * 300) for number in range(1, 501))

    coordinator.async_set_updated_data(replace(coordinator.data, suggestions=500, news=news))

    assert (hass.states.get(COUNT).state, hass.states.get(NEWS).attributes["number"]) == ("500", 500)
    assert max(len(json.dumps(dict(state.attributes))) for state in hass.states.async_all()) < 1000


async def test_each_zone_has_a_mood_that_can_be_read_and_corrected(hass, copilot):
    add_entity(hass, "light.desk", "on", area="Office")
    floor = fr.async_get(hass).async_create("Upstairs")
    ar.async_get(hass).async_update("office", floor_id=floor.floor_id)
    await copilot.set_up()
    assert (await until(lambda: hass.states.get(UPSTAIRS))).name == "Home CoPilot Mood Upstairs"
    assert (await copilot.call("get_mood", zone_id="upstairs"))["mood"] == "focus"

    await copilot.call("set_mood", mood="relax", zone_id="upstairs")
    await until(lambda: hass.states.is_state(UPSTAIRS, "relax"))
    assert [r["entity_id"] for r in (await copilot.call("mood_entities", mood="relax"))["results"]] == [
        "light.desk"
    ]

    fr.async_get(hass).async_update(floor.floor_id, name="Attic")
    await until(lambda: hass.states.get(UPSTAIRS).name == "Home CoPilot Mood Attic")
    await until(lambda: hass.states.is_state(UPSTAIRS, "relax"))

    await copilot.call("set_zone", name="Büro & Co", areas=["office"])
    await until(lambda: hass.states.get("sensor.home_copilot_mood_buro_co"))
    await copilot.call("set_zone", name="Büro & Co")
    await until(lambda: not hass.states.get("sensor.home_copilot_mood_buro_co"))


async def test_a_preference_is_its_authors_and_can_be_forgotten(
    hass, copilot, hass_admin_user, hass_read_only_user
):
    await copilot.set_up()
    note = await copilot.call("remember", hass_admin_user, text="I like it cosy in the evening")

    async def found(user):
        return [
            result["id"] for result in (await copilot.call("query", user, text="I want to relax"))["results"]
        ]

    assert (await found(hass_admin_user), await found(hass_read_only_user)) == ([note["id"]], [])
    await copilot.call("forget", preference_id=note["id"])
    assert await found(hass_admin_user) == []
