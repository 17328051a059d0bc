"""Listing and correcting things, as an automation does."""

import pytest
from homeassistant.exceptions import ServiceValidationError, Unauthorized

from tests.integration.harness import LIGHT, add_entity, limit_reading

POWER = "sensor.corner_power"


async def test_an_admin_corrects_a_thing_and_others_see_their_part_of_it(hass, copilot, hass_read_only_user):
    add_entity(hass, LIGHT, area="Hall")
    add_entity(hass, POWER, area="Hall")
    hass.states.async_set(POWER, "7", {"device_class": "power", "unit_of_measurement": "W"})
    await copilot.set_up()
    limit_reading(hass_read_only_user, LIGHT)

    with pytest.raises(Unauthorized):
        await copilot.call("set_thing", hass_read_only_user, thing_id=LIGHT, name="Mine")
    with pytest.raises(ServiceValidationError, match="measures something else"):
        await copilot.call("set_thing", thing_id=LIGHT, sources={"power": LIGHT})
    saved = await copilot.call("set_thing", thing_id=LIGHT, name="Lantern", sources={"power": POWER})

    async def values(*user):
        (lamp,) = (await copilot.call("list_things", *user, category="lights"))["things"]
        assert (lamp["id"], lamp["name"], lamp["corrected"]) == (saved["id"], "Lantern", True)
        return {aspect["aspect"]: aspect["text"] for aspect in lamp["aspects"]}

    assert (await values())["power"] == "7 W"
    assert "power" not in await values(hass_read_only_user)
