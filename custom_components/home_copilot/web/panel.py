"""Loads the cards on every page, and puts the panel in the sidebar."""

import hashlib
from functools import partial
from pathlib import Path
from typing import Final

from homeassistant.components import frontend, panel_custom
from homeassistant.components.http.server import StaticPathConfig
from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN, LOGGER, NAME
from ..runtime import CopilotConfigEntry

BUNDLE: Final = Path(__file__).parents[1] / "frontend" / "home-copilot.js"
PANEL_PATH: Final = "home-copilot"
_BUNDLE_URL: Final[HassKey[str]] = HassKey(f"{DOMAIN}_bundle_url")


async def async_serve_bundle(hass: HomeAssistant) -> None:
    """This outlasts the entry, so that a card on a dashboard can say that Home CoPilot is disabled."""
    if frontend.DOMAIN not in hass.config.components:
        return
    try:
        content = await hass.async_add_executor_job(BUNDLE.read_bytes)
    except OSError as err:
        LOGGER.error("The cards and the panel are missing. Install the integration again: %s", err)
        return
    path = f"/{DOMAIN}/{BUNDLE.name}"
    await hass.http.async_register_static_paths([StaticPathConfig(path, str(BUNDLE))])
    # Browsers keep the file for a month, so each build needs an address of its own.
    hass.data[_BUNDLE_URL] = url = f"{path}?v={hashlib.sha256(content).hexdigest()[:12]}"
    frontend.add_extra_js_url(hass, url)


async def async_add_panel(hass: HomeAssistant, entry: CopilotConfigEntry) -> None:
    if (url := hass.data.get(_BUNDLE_URL)) is None:
        return
    if frontend.async_panel_exists(hass, PANEL_PATH):
        LOGGER.warning("The panel is left out, as a dashboard already has the address /%s", PANEL_PATH)
        return
    await panel_custom.async_register_panel(
        hass, PANEL_PATH, "home-copilot-panel", NAME, "mdi:brain", module_url=url
    )
    entry.async_on_unload(partial(frontend.async_remove_panel, hass, PANEL_PATH))
