"""The actions and entities for documents and for the check-up."""

import pytest
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CoreState
from homeassistant.exceptions import ServiceValidationError

from tests.integration.harness import LIGHT, add_device, add_entity, set_up_component, until

INVOICE = (
    "# Invoice\n\nThe warranty is valid until 14 March 2099.\n\nError E24 means that the drain is blocked."
)
FINDINGS, NEWS = "sensor.home_copilot_findings", "event.home_copilot_news"


async def test_a_document_is_added_asked_checked_and_removed(hass, copilot, tmp_path, hass_admin_user):
    device = add_device(hass, "Dishwasher")
    add_entity(hass, "switch.dishwasher", device_id=device.id)
    await copilot.set_up()
    media = tmp_path / "media"
    media.mkdir()
    hass.config.allowlist_external_dirs = {str(media)}
    invoice, broken, outside = media / "Spüler (Rechnung).md", media / "broken.pdf", tmp_path / "outside.md"
    for path in (invoice, broken, outside):
        path.write_text(INVOICE)

    added = await copilot.call("add_document", hass_admin_user, path=str(invoice), device_id=device.id)
    assert (added["status"], added["document"]["file"]) == ("added", invoice.name)
    assert (added["document"]["tied_to"], added["document"]["added_by"]) == ("Dishwasher", hass_admin_user.id)
    assert (await copilot.call("add_document", path=str(invoice), device_id=device.id))[
        "status"
    ] == "unchanged"
    for path, message in (
        (broken, "broken.pdf"),
        (outside, "outside the allowed folders"),
        (media / ".." / outside.name, "outside the allowed folders"),
        (media / "missing.md", "no file"),
    ):
        with pytest.raises(ServiceValidationError, match=message):
            await copilot.call("add_document", path=str(path))

    answer = await copilot.call("ask", question="What does E24 mean on the dishwasher?")
    assert "drain is blocked" in answer["answer"]
    checked = await copilot.call("check_documents", checklist="warranty", device_id=device.id)
    assert "14 March 2099" in [criterion["value"] for criterion in checked["criteria"]]

    removed = await copilot.call("remove_document", document=invoice.name)
    assert [document["file"] for document in removed["removed"]] == [invoice.name]
    with pytest.raises(ServiceValidationError, match="Rechnung"):
        await copilot.call("remove_document", document=invoice.name)


async def test_a_finding_is_counted_announced_listed_and_dismissed(hass, copilot):
    add_entity(hass, LIGHT, area="Hall")
    await copilot.set_up()
    assert hass.states.get(FINDINGS).state == "0"

    triggers = [{"trigger": "state", "entity_id": "binary_sensor.gone"}]
    actions = [{"action": "light.turn_on", "target": {"entity_id": LIGHT}}]
    await set_up_component(
        hass, "automation", [{"id": "1", "alias": "Night light", "triggers": triggers, "actions": actions}]
    )
    await until(lambda: hass.states.is_state(FINDINGS, "1"))
    await until(lambda: hass.states.get(NEWS).attributes["event_type"] == "finding")

    [finding] = (await copilot.call("list_findings"))["findings"]
    assert (finding["kind"], finding["entity_id"]) == ("broken", "automation.night_light")
    assert hass.states.get(NEWS).attributes["id"] == finding["id"]

    await copilot.call("dismiss_finding", finding_id=finding["id"])
    await until(lambda: hass.states.is_state(FINDINGS, "0"))
    assert (await copilot.call("list_findings", status="dismissed"))["total"] == 1
    await copilot.call("dismiss_finding", finding_id=finding["id"], undo=True)
    await until(lambda: hass.states.is_state(FINDINGS, "1"))


async def test_news_from_before_a_start_waits_until_automations_listen(hass, copilot, sidecar):
    broken = {"entity_id": "automation.dusk", "reads": [{"entity_id": "binary_sensor.gone", "via": "entity"}]}
    sidecar.api("home", {"time_zone": "UTC", "entities": [broken]}, method="PUT")
    hass.set_state(CoreState.starting)

    await copilot.load()
    await until(lambda: (status := copilot.entry.runtime_data.coordinator.data) and status.news)
    assert hass.states.is_state(NEWS, "unknown")

    hass.set_state(CoreState.running)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
    assert hass.states.get(NEWS).attributes["event_type"] == "finding"
