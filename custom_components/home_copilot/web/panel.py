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
PANEL_BUNDLE: Final = BUNDLE.with_name("home-copilot-panel.js")
PANEL_PATH: Final = "home-copilot"
_BUNDLE_URLS: Final[HassKey[tuple[str, str]]] = HassKey(f"{DOMAIN}_bundle_urls")


async def _async_serve(hass: HomeAssistant, bundle: Path) -> str:
    content = await hass.async_add_executor_job(bundle.read_bytes)
    path = f"/{DOMAIN}/{bundle.name}"
    await hass.http.async_register_static_paths([StaticPathConfig(path, str(bundle))])
    # Browsers keep the file for a month, so each build needs an address of its own.
    return f"{path}?v={hashlib.sha256(content).hexdigest()[:12]}"


async def async_serve_bundle(hass: HomeAssistant) -> None:
    """This outlasts the entry, so that a card on a dashboard can say that Home CoPilot is disabled."""
    if frontend.DOMAIN not in hass.config.components:
        return
    try:
        cards_url, panel_url = await _async_serve(hass, BUNDLE), await _async_serve(hass, PANEL_BUNDLE)
    except OSError as err:
        LOGGER.error("The cards and the panel are missing. Install the integration again: %s", err)
        return
    hass.data[_BUNDLE_URLS] = cards_url, panel_url
    frontend.add_extra_js_url(hass, cards_url)


async def async_add_panel(hass: HomeAssistant, entry: CopilotConfigEntry) -> None:
    if (urls := hass.data.get(_BUNDLE_URLS)) is None:
        return
    if frontend.async_panel_exists(hass, PANEL_PATH):
        LOGGER.warning("The panel is left out, as a dashboard already has the address /%s", PANEL_PATH)
        return
    cards_url, panel_url = urls
    await panel_custom.async_register_panel(
        hass,
        PANEL_PATH,
        "home-copilot-panel",
        NAME,
        "mdi:brain",
        module_url=panel_url,
        config={"cards_url": cards_url},
    )
    entry.async_on_unload(partial(frontend.async_remove_panel, hass, PANEL_PATH))
