"""The bundle and the sidebar entry. tests/e2e shows them in a browser."""

import hashlib

import pytest
from homeassistant.components import frontend

from custom_components.home_copilot.web import panel
from tests.integration.harness import CONNECTED, set_up_component


@pytest.fixture(autouse=True)
async def home_assistants_frontend(hass, environment, tmp_path):
    """Pointed at a folder, the component runs without its package of pages."""
    await set_up_component(hass, "frontend", {"development_repo": str(tmp_path)})


def sidebar_entry(hass):
    return hass.data[frontend.DATA_PANELS].get(panel.PANEL_PATH)


def scripts_on_every_page(hass):
    return set(hass.data[frontend.DATA_EXTRA_MODULE_URL].urls)


async def test_the_panel_goes_with_the_entry_and_the_cards_stay(hass, copilot, hass_client):
    await copilot.set_up()

    [url] = scripts_on_every_page(hass)
    config, client = sidebar_entry(hass).config, await hass_client()
    assert config["cards_url"] == url
    for address, bundle in ((url, panel.BUNDLE), (config["_panel_custom"]["module_url"], panel.PANEL_BUNDLE)):
        served = await (await client.get(address)).read()
        assert served == bundle.read_bytes()
        assert address.endswith(f"?v={hashlib.sha256(served).hexdigest()[:12]}")
    assert not sidebar_entry(hass).require_admin

    await hass.config_entries.async_unload(copilot.entry.entry_id)
    assert (sidebar_entry(hass), scripts_on_every_page(hass)) == (None, {url})


async def test_a_dashboard_at_the_panels_address_is_left_alone(hass, copilot, caplog):
    frontend.async_register_built_in_panel(hass, "lovelace", frontend_url_path=panel.PANEL_PATH)

    await copilot.set_up()
    await hass.config_entries.async_unload(copilot.entry.entry_id)

    assert sidebar_entry(hass).component_name == "lovelace"
    assert "a dashboard already has the address /home-copilot" in caplog.text


async def test_without_the_bundle_the_rest_works(hass, copilot, monkeypatch, tmp_path, caplog):
    monkeypatch.setattr(panel, "BUNDLE", tmp_path / "missing.js")

    await copilot.set_up()

    assert hass.states.is_state(CONNECTED, "on")
    assert (sidebar_entry(hass), scripts_on_every_page(hass)) == (None, set())
    assert "Install the integration again" in caplog.text
