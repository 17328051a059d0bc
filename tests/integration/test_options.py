"""The options, and that they take effect."""

import json

import pytest
from homeassistant.config_entries import ConfigEntryDisabler

from custom_components.home_copilot import issues
from custom_components.home_copilot.saved import async_get_saved
from tests.integration.harness import LIGHT, add_device, add_entity, flip, rename, until

OLLAMA = {"llm_provider": "ollama", "llm_url": "http://127.0.0.1:9", "llm_model": "small"}


async def submit(hass, form, **sections):
    filled = {"privacy": {}, "accounts": {}, "storage": {}, "language_model": {}}
    filled["embedding"] = {"embedding_provider": "none"}
    return await hass.config_entries.options.async_configure(form["flow_id"], filled | sections)


async def open_options(copilot):
    return await copilot.hass.config_entries.options.async_init(copilot.entry.entry_id)


def stored_keep_days(copilot):
    [(settings,)] = copilot.stored.rows("SELECT value FROM facts WHERE name = 'settings'")
    return json.loads(settings)["keep_days"]


async def test_options_reach_the_sidecar_and_exclusions_stay_at_home(hass, copilot, hass_admin_user):
    await copilot.set_up(excluded_domains=["lock"])
    add_entity(hass, "lock.nursery_door")
    await submit(
        hass,
        await open_options(copilot),
        privacy={"excluded_domains": ["lock"], "excluded_patterns": ["*.nursery_*"]},
        accounts={"program_users": [hass_admin_user.id]},
        storage={"learn_days": 30.0, "keep_days": 60.0},
        embedding={"embedding_provider": "none", "embedding_api_key": "left-over"},
        language_model={**OLLAMA, "llm_api_key": "left-over", "enable_llm_thinking": True},
    )
    await copilot.settle()

    [(settings,)] = copilot.stored.rows("SELECT value FROM facts WHERE name = 'settings'")
    stored = json.loads(settings)
    assert (stored["learn_days"], stored["keep_days"], stored["max_size_mb"]) == (30, 60, 1024)
    assert stored["program_users"] == [hass_admin_user.id]
    model = {"provider": "ollama", "url": OLLAMA["llm_url"], "model": "small", "enable_llm_thinking": True}
    assert stored["language_model"] == {**model, "api_key": None}
    assert "nursery" not in copilot.everything_sent
    assert "left-over" not in copilot.everything_sent


async def test_history_is_kept_for_good_unless_a_time_is_given(hass, copilot):
    await copilot.set_up(keep_days=60)
    await submit(hass, await open_options(copilot), storage={"learn_days": 400.0})
    await copilot.settle()
    assert stored_keep_days(copilot) is None

    await submit(hass, await open_options(copilot), storage={"keep_days": 400.0})
    await copilot.settle()
    assert stored_keep_days(copilot) == 400


@pytest.mark.parametrize(("before", "after"), [(400, None), (401, 401)])
async def test_the_time_that_the_first_release_filled_in_is_dropped(
    hass, hass_storage, copilot, before, after
):
    saved = {"options_of_removed_entry": {"keep_days": before}}
    hass_storage["home_copilot"] = {"version": 1, "minor_version": 1, "data": saved}

    await copilot.set_up(keep_days=before)

    assert copilot.entry.options.get("keep_days") == stored_keep_days(copilot) == after
    assert (await async_get_saved(hass)).options_of_removed_entry.get("keep_days") == after


async def test_a_notice_shows_its_message_as_plain_text(hass, copilot):
    await copilot.set_up()

    issues.async_show_notices(hass, {"size_cap": "From *Oven* ![x](http://a) <b>, _y_ and sensor.a_b."})

    assert copilot.repairs["size_cap"].translation_placeholders["message"] == (
        r"From \*Oven\* !\[x\](http\://a) \<b\>, \_y\_ and sensor.a_b."
    )


async def test_each_mistake_is_named_and_the_form_recovers(hass, copilot):
    await copilot.set_up()
    form = await open_options(copilot)
    server = {"embedding_provider": "ollama", "embedding_model": "m"}
    for sections, error in (
        ({"storage": {"learn_days": 100, "keep_days": 50}}, "keep_shorter_than_learn"),
        ({"privacy": {"excluded_domains": ["lock, person"]}}, "invalid_domain"),
        ({"privacy": {"excluded_domains": ["light.bedroom"]}}, "invalid_domain"),
        ({"privacy": {"excluded_patterns": ["bedroom"]}}, "invalid_pattern"),
        ({"privacy": {"excluded_patterns": ["light.a, light.b"]}}, "invalid_pattern"),
        ({"embedding": server}, "embedding_server_incomplete"),
        ({"embedding": {**server, "embedding_url": "nas:11434"}}, "embedding_invalid_url"),
        ({"language_model": {**OLLAMA, "llm_model": " "}}, "llm_server_incomplete"),
        ({"language_model": {**OLLAMA, "llm_url": "nas:11434"}}, "llm_invalid_url"),
    ):
        form = await submit(hass, form, **sections)
        assert form["errors"] == {"base": error}

    assert (await submit(hass, form))["type"] == "create_entry"
    await copilot.settle()


async def test_a_deleted_account_can_stay_ignored(hass, copilot):
    await copilot.set_up(ignored_users=["gone"])

    await submit(hass, await open_options(copilot), accounts={"ignored_users": ["gone"]})
    await copilot.settle()

    assert copilot.entry.options["ignored_users"] == ["gone"]


async def test_lifting_an_exclusion_brings_back_what_was_held_back(hass, copilot):
    add_entity(hass, LIGHT)
    await copilot.set_up(excluded_domains=["light"])
    states = flip(hass, LIGHT, 4)
    await copilot.settle()
    assert copilot.stored.states(LIGHT) == []

    await submit(hass, await open_options(copilot))
    await copilot.settle()

    assert copilot.stored.states(LIGHT) == states


async def test_a_missing_model_is_a_repair_until_the_options_change(hass, copilot, tmp_path):
    await copilot.set_up(embedding_provider="local", embedding_folder=str(tmp_path / "no-model"))

    repair = await until(lambda: copilot.repairs.get("embedding_unavailable"))
    assert "no-model" in repair.translation_placeholders["message"]
    await until(
        lambda: "no-model" in hass.states.get("sensor.home_copilot_status").attributes.get("reason", "")
    )

    await submit(hass, await open_options(copilot))
    await until(lambda: not copilot.repairs)


def picked_in(form):
    fields = form["data_schema"].schema["privacy"].schema.schema
    return next(field for field in fields if field == "excluded_entities").description["suggested_value"]


@pytest.mark.parametrize("is_running", [True, False])
@pytest.mark.parametrize(
    "options",
    [{"excluded_entities": [LIGHT]}, {"excluded_patterns": [LIGHT]}, {"excluded_patterns": ["*.hal*"]}],
)
async def test_an_exclusion_follows_renames_until_it_is_lifted(hass, copilot, options, is_running):
    add_entity(hass, LIGHT)
    await copilot.set_up()
    states = flip(hass, LIGHT, 2)
    await submit(hass, await open_options(copilot), privacy=options)
    await copilot.settle()
    copilot.sent.clear()

    if not is_running:
        await hass.config_entries.async_set_disabled_by(copilot.entry.entry_id, ConfigEntryDisabler.USER)
    rename(hass, LIGHT, "light.entrance")
    rename(hass, "light.entrance", "light.foyer")
    await hass.config_entries.async_set_disabled_by(copilot.entry.entry_id, None)
    states += flip(hass, "light.foyer", 2)
    await copilot.settle()

    assert "foyer" not in copilot.everything_sent
    assert await copilot.found("hall foyer") == set()
    form = await open_options(copilot)
    assert picked_in(form) == ["light.foyer"]
    await submit(hass, form)
    await copilot.settle()
    assert copilot.stored.states("light.foyer")[:2] == states[:2]


async def test_devices_and_areas_can_be_picked(hass, copilot):
    device = add_device(hass, "Secret device")
    add_entity(hass, "light.secret_on_device", device_id=device.id)
    area_id = add_entity(hass, "light.secret_in_area", area="Secret room").area_id

    await copilot.set_up(excluded_devices=[device.id], excluded_areas=[area_id])

    assert "secret" not in copilot.everything_sent.lower()


async def test_a_pattern_that_matches_nothing_is_named_and_may_be_kept(hass, copilot):
    add_entity(hass, LIGHT)
    await copilot.set_up()
    privacy = {"excluded_domains": ["lights"], "excluded_patterns": ["light.h*", "light.hal"]}

    form = await submit(hass, await open_options(copilot), privacy=privacy)
    assert form["errors"] == {"base": "matches_nothing"}
    assert form["description_placeholders"] == {"unmatched": "lights, light.hal"}

    assert (await submit(hass, form, privacy=privacy))["type"] == "create_entry"
    await copilot.settle()
