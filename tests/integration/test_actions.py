"""The actions, their errors, and who may call them."""

import json

import pytest
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized

from custom_components.home_copilot.actions import ACTIONS
from tests.integration.harness import (
    DOMAIN,
    LIGHT,
    MOTION,
    add_device,
    add_entity,
    add_hall_with_a_habit,
    flip,
    hall_habit,
    limit_reading,
    remove,
    set_up_component,
)

RULE = {"A": f"{MOTION}:on", "B": f"{LIGHT}:on", "dt_sec": 30, "nA": 50, "nAB": 45, "confidence": 0.9}
READING = {"query", "related_patterns", "list_suggestions", "get_mood", "mood_entities"}
READING |= {"ask", "list_findings", "check_documents", "list_things", "history"}
CHANGING_CALLS = {
    "replay_automation": {"entity_id": "automation.hall"},
    "learn": {},
    "update_suggestion": {"suggestion_id": "x", "status": "dismissed"},
    "set_mood": {"mood": "relax"},
    "remember": {"text": "I like it cosy"},
    "set_thing": {"thing_id": LIGHT, "name": "Lantern"},
    "set_zone": {"name": "Downstairs"},
    "import_patterns": {"path": "rules.json"},
    "merge_entity": {"old_entity_id": "light.old", "new_entity_id": LIGHT},
    "forget": {"everything": True},
    "dismiss_finding": {"finding_id": "x"},
    "add_document": {"path": "manual.md"},
    "remove_document": {"document": "manual.md"},
}


async def test_queries_answer_from_the_recorded_history(hass, copilot):
    await add_hall_with_a_habit(hass)
    await copilot.set_up()

    in_words = await copilot.call("query", text="What happens when I enter the hall?", include_evidence=True)
    causal = await copilot.call("query", query_type="causal", entity_id=MOTION)
    structural = await copilot.call("query", query_type="structural", entity_id=LIGHT, max_hops=1)

    assert hall_habit(in_words["results"])["confidence"] > 0.9
    assert in_words["sources"]
    assert in_words["evidence"][0]["hits"] > 100
    assert hall_habit(causal["results"])
    assert ("area", "hall") in [(result["type"], result["id"]) for result in structural["results"]]
    assert (await copilot.call("learn"))["habits"] >= 1


async def test_a_query_knows_what_was_switched_a_moment_ago(hass, copilot):
    add_entity(hass, LIGHT, area="Hall")
    await copilot.set_up()
    flip(hass, LIGHT, 1)

    reply = await copilot.call("query", text="hall light", query_type="semantic", min_confidence=0)

    assert next(result["state"] for result in reply["results"] if result.get("entity_id") == LIGHT) == "on"


async def test_an_unknown_name_is_answered_with_the_nearest(hass, copilot):
    add_entity(hass, LIGHT, area="Hall")
    await copilot.set_up()
    await copilot.call("set_zone", name="Downstairs", areas="hall")

    for action, fields, nearest in (
        ("related_patterns", {"entity_id": "light.hal"}, LIGHT),
        ("query", {"zone_id": "downstars"}, "downstairs"),
        ("query", {"mood": "relaxx"}, "relax"),
        ("set_zone", {"name": "Up", "areas": ["hal"]}, "hall"),
    ):
        with pytest.raises(ServiceValidationError, match=f"(?i){nearest}\\b"):
            await copilot.call(action, **fields)


async def test_a_zone_is_made_queried_and_removed(hass, copilot):
    await copilot.set_up()
    add_entity(hass, LIGHT, area="Hall")
    add_entity(hass, "light.attic", area="Attic")

    zone = await copilot.call("set_zone", name="Downstairs", areas=["hall"])
    reply = await copilot.call("query", query_type="structural", zone_id=zone["zone_id"])
    assert {result["entity_id"] for result in reply["results"] if "entity_id" in result} == {LIGHT}

    await copilot.call("set_zone", name="Downstairs")
    with pytest.raises(ServiceValidationError):
        await copilot.call("query", query_type="structural", zone_id=zone["zone_id"])


async def test_patterns_are_imported_from_allowed_folders_only(hass, copilot, tmp_path):
    add_entity(hass, MOTION)
    add_entity(hass, LIGHT)
    await copilot.set_up()
    allowed = tmp_path / "media"
    allowed.mkdir()
    hass.config.allowlist_external_dirs = {str(allowed)}
    for folder in (tmp_path, allowed):
        (folder / "Küchen rules.json").write_text(json.dumps({"version": 1, "rules": [RULE]}))
    (allowed / "link.json").symlink_to(tmp_path / "Küchen rules.json")
    (allowed / "history.csv").write_text(
        f"entity_id,state,last_changed\n{LIGHT},on,2026-01-01T10:00:00.000Z\n"
    )

    for path, problem in (
        (tmp_path / "Küchen rules.json", "path_not_allowed"),
        (allowed / ".." / "Küchen rules.json", "path_not_allowed"),
        (allowed / "link.json", "path_not_allowed"),
        (allowed / "missing.json", "file_not_found"),
        (allowed, "file_not_found"),
        (allowed / "history.csv", "rejected"),
    ):
        with pytest.raises(ServiceValidationError) as raised:
            await copilot.call("import_patterns", path=str(path))
        assert raised.value.translation_key == problem, path

    reply = await copilot.call("import_patterns", path=str(allowed / "Küchen rules.json"))
    assert [(file["file"], file["stored"]) for file in reply["files"]] == [("Küchen rules.json", 1)]
    assert hall_habit(await copilot.all_habits())["status"] == "unconfirmed"


async def test_a_replaced_device_inherits_history_and_habits(hass, copilot):
    await add_hall_with_a_habit(hass)
    await copilot.set_up()
    history, habit = copilot.stored.states(LIGHT), hall_habit(await copilot.habits())
    remove(hass, LIGHT)
    add_entity(hass, "light.successor", area="Hall")

    await copilot.call("merge_entity", old_entity_id=LIGHT, new_entity_id="light.successor")

    assert copilot.stored.states("light.successor") == history
    assert hall_habit(await copilot.habits("light.successor"), "light.successor")["id"] == habit["id"]


async def test_a_forgotten_room_stays_forgotten(hass, copilot):
    await add_hall_with_a_habit(hass)
    add_entity(hass, "light.attic", area="Attic")
    await copilot.set_up()
    kept = flip(hass, "light.attic", 2)

    erased = await copilot.call("forget", area_id="hall")
    flip(hass, LIGHT, 2)
    await hass.config_entries.async_reload(copilot.entry.entry_id)
    await copilot.settle()

    assert erased["entities"] == 2
    assert erased["habits"] >= 1
    assert not copilot.stored.mentions("hall_motion")
    assert not copilot.stored.mentions(LIGHT)
    assert await copilot.all_habits() == []
    assert copilot.stored.states("light.attic") == kept


async def test_keep_learning_erases_the_past_and_lifts_a_block(hass, copilot):
    device = add_device(hass, "Ceiling lamp")
    add_entity(hass, LIGHT, device_id=device.id)
    await copilot.set_up()
    flip(hass, LIGHT, 2)
    await copilot.call("forget", device_id=device.id)
    flip(hass, LIGHT, 2)

    await copilot.call("forget", device_id=[device.id], keep_learning=True)
    since = flip(hass, LIGHT, 3)
    await copilot.settle()

    assert copilot.stored.states(LIGHT) == since
    assert LIGHT in await copilot.found("hall")


async def test_after_forgetting_everything_the_home_is_described_again(hass, copilot):
    add_entity(hass, LIGHT)
    await copilot.set_up()
    flip(hass, LIGHT, 2)
    for unclear in ({}, {"entity_id": []}, {"entity_id": LIGHT, "everything": True}):
        with pytest.raises(ServiceValidationError, match="either"):
            await copilot.call("forget", **unclear)

    await copilot.call("forget", everything=True)
    since = flip(hass, LIGHT, 1)
    await copilot.settle()

    assert copilot.stored.states(LIGHT) == since
    assert LIGHT in await copilot.found("hall")


async def test_only_admins_change_anything(copilot, hass_read_only_user):
    await copilot.set_up()
    copilot.sent.clear()
    assert set(CHANGING_CALLS) == {action.name for action in ACTIONS} - READING

    for action, fields in CHANGING_CALLS.items():
        with pytest.raises(Unauthorized):
            await copilot.call(action, hass_read_only_user, **fields)

    assert copilot.sent == []


async def test_reads_keep_to_the_callers_scope(hass, copilot, hass_admin_user, hass_read_only_user):
    await add_hall_with_a_habit(hass)
    hass.states.async_set("person.robin", "home", {"user_id": hass_admin_user.id})
    await copilot.set_up()
    assert "person.robin" in await copilot.found("robin", hass_admin_user)
    assert "person.robin" not in await copilot.found("robin", hass_read_only_user)
    assert hall_habit(await copilot.habits(LIGHT, hass_read_only_user))

    limit_reading(hass_read_only_user, LIGHT)

    assert await copilot.found("hall", hass_read_only_user) == {LIGHT}
    assert not hall_habit(await copilot.habits(LIGHT, hass_read_only_user))


async def test_actions_say_when_there_is_nobody_to_ask(hass, copilot, sidecar):
    await set_up_component(hass, DOMAIN, {})
    with pytest.raises(ServiceValidationError, match="not set up"):
        await copilot.call("query", text="hall")

    await copilot.set_up()
    await copilot.kill_sidecar()
    with pytest.raises(HomeAssistantError, match=f"{sidecar.url} does not answer"):
        await copilot.call("query", text="hall")
