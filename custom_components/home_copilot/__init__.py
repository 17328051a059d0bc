"""Home CoPilot: feeds the sidecar with what happens in the home, and presents what it learns."""

from homeassistant.const import CONF_TOKEN, CONF_URL, Platform
from homeassistant.core import HassJob, HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.typing import ConfigType

from . import issues
from .client import SidecarClient
from .const import DOMAIN
from .coordinator import CopilotCoordinator
from .feed import Feeder, async_get_dashboard
from .replay.replayer import Replayer
from .runtime import CopilotConfigEntry, CopilotRuntime
from .saved import async_get_saved, without_prefilled_retention
from .services import async_setup_services
from .web import async_add_panel, async_publish_status, async_setup_web

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = (Platform.BINARY_SENSOR, Platform.BUTTON, Platform.CONVERSATION, Platform.EVENT, Platform.SENSOR)


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    async_setup_services(hass)
    await async_setup_web(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: CopilotConfigEntry) -> bool:
    """Load without waiting for the sidecar: changes must be queued while it is down, too."""
    client = SidecarClient(async_get_clientsession(hass), entry.data[CONF_URL], entry.data[CONF_TOKEN])
    coordinator = CopilotCoordinator(hass, entry, client)
    feeder = Feeder(hass, coordinator, await async_get_saved(hass), await async_get_dashboard(hass))
    replayer = Replayer(hass, client, feeder)
    entry.async_on_unload(replayer.async_stop)
    entry.runtime_data = CopilotRuntime(client, coordinator, feeder, replayer)
    feeder.async_start()
    async_publish_status(hass, entry)
    await async_add_panel(hass, entry)
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    connection = coordinator.async_run(entry.runtime_data.handlers)
    entry.async_create_background_task(hass, connection, f"{DOMAIN} connection")
    entry.async_on_unload(hass.async_add_shutdown_job(HassJob(feeder.async_finish)))
    return True


async def async_migrate_entry(hass: HomeAssistant, entry: CopilotConfigEntry) -> bool:
    if entry.minor_version == 1:
        options = without_prefilled_retention(entry.options)
        hass.config_entries.async_update_entry(entry, options=options, minor_version=2)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: CopilotConfigEntry) -> bool:
    await entry.runtime_data.feeder.async_finish()
    if entry.disabled_by:  # Not at a reload, which would bring back the notices that the user has ignored.
        issues.async_clear_all(hass)
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: CopilotConfigEntry) -> None:
    """People remove an integration to repair it, so nothing is erased, and the next entry takes over."""
    issues.async_clear_all(hass)
    if CONF_URL in entry.data:  # An ignored discovery has no options.
        await (await async_get_saved(hass)).async_keep_options(entry.options)
