"""A sidecar that comes back from a backup, or on another machine."""

import shutil

import pytest
from homeassistant.helpers import entity_registry as er

from custom_components.home_copilot.saved import async_get_saved
from tests.integration.harness import (
    LIGHT,
    MOTION,
    Browser,
    add_device,
    add_entity,
    exclusion_label,
    flip,
    rename,
    until,
)


async def test_an_older_sidecar_is_brought_up_to_date(hass, copilot, sidecar, tmp_path):
    add_entity(hass, LIGHT)
    add_entity(hass, MOTION)
    await copilot.set_up()
    states = flip(hass, LIGHT, 3)
    await copilot.settle()
    assert MOTION in await copilot.found("hall motion")
    await hass.async_add_executor_job(sidecar.stop)
    backup = shutil.copytree(sidecar.data, tmp_path / "backup")

    states += flip(hass, LIGHT, 2)
    await copilot.start_sidecar()
    states += flip(hass, LIGHT, 4)
    porch = add_entity(hass, "light.porch").entity_id
    porch_states = flip(hass, porch, 2)
    er.async_get(hass).async_update_entity(MOTION, labels=exclusion_label(hass))
    await copilot.settle()
    assert copilot.stored.states(LIGHT) == states

    await copilot.kill_sidecar()
    shutil.rmtree(sidecar.data)
    shutil.copytree(backup, sidecar.data)
    assert copilot.stored.states(LIGHT) == states[:3]
    states += flip(hass, LIGHT, 1)
    await copilot.start_sidecar()
    await copilot.settle()

    assert copilot.stored.states(LIGHT) == states
    assert copilot.stored.states(porch) == porch_states
    assert len(copilot.stored.coverage()) == 1
    assert MOTION not in await copilot.found("hall motion")


@pytest.mark.parametrize("comeback", ["restored", "reinstalled"])
async def test_what_was_forgotten_stays_so(hass, copilot, sidecar, tmp_path, comeback):
    for entity_id in (LIGHT, MOTION, "switch.secret"):
        add_entity(hass, entity_id)
    await copilot.set_up()
    states = flip(hass, MOTION, 2)
    flip(hass, LIGHT, 3)
    flip(hass, "switch.secret", 2)
    await copilot.settle()
    await hass.async_add_executor_job(sidecar.stop)
    backup = shutil.copytree(sidecar.data, tmp_path / "backup")
    await copilot.start_sidecar()
    await copilot.settle()
    await copilot.call("forget", entity_id=LIGHT, keep_learning=True)
    # Past Home Assistant, which must hear of it all the same.
    await hass.async_add_executor_job(sidecar.api, "forget", {"entity_ids": ["switch.secret"]})
    saved = await async_get_saved(hass)
    await until(lambda: any(tombstone["blocked"] for tombstone in saved.forgotten["tombstones"]))

    await copilot.kill_sidecar()
    for path in sidecar.data.glob("home-copilot.db*"):
        path.unlink()
    if comeback == "restored":
        shutil.copytree(backup, sidecar.data, dirs_exist_ok=True)
    await copilot.start_sidecar()
    await copilot.settle()

    assert not copilot.stored.mentions("switch.secret")
    assert copilot.stored.states(LIGHT) == []
    assert copilot.stored.states(MOTION) == states
    assert "secret" not in str(saved.forgotten)


@pytest.mark.parametrize("what", [{"area_id": "hall", "keep_learning": True}, {"everything": True}])
async def test_present_states_are_known_right_after_forgetting(hass, copilot, what):
    add_entity(hass, LIGHT, area="Hall")
    await copilot.set_up()
    flip(hass, LIGHT, 2)

    await copilot.call("forget", **what)

    assert (await copilot.call("ask", question="How many lights are off?"))["value"] == 1


async def test_what_is_kept_out_is_listed_and_can_be_let_in_again(hass, copilot, hass_ws_client):
    kettle = add_device(hass, "Kettle")
    add_entity(hass, "switch.kettle", device_id=kettle.id)
    add_entity(hass, LIGHT)
    await copilot.set_up()
    flip(hass, LIGHT, 2)
    await copilot.call("forget", device_id=kettle.id, entity_id=LIGHT)
    rename(hass, LIGHT, "light.foyer")
    browser = Browser(await hass_ws_client(hass))

    forgotten = (await browser.result("list_forgotten"))["forgotten"]
    assert [(each["kind"], each["name"]) for each in forgotten] == [
        ("devices", "Kettle"),
        ("entities", "foyer"),
    ]
    for each in forgotten:
        await browser.result("let_in", digest=each["digest"])
    states = flip(hass, "light.foyer", 1)
    await copilot.settle()

    assert (await browser.result("list_forgotten"))["forgotten"] == []
    assert await copilot.found("kettle foyer") == {"switch.kettle", "light.foyer"}
    assert copilot.stored.states("light.foyer") == states
