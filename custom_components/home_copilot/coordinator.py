"""Keeps the connection to the sidecar, and hands its status to whoever listens."""

from contextlib import aclosing
from time import monotonic
from typing import Final

from homeassistant.config_entries import SOURCE_REAUTH, ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.update_coordinator import DataUpdateCoordinator

from . import issues
from .client import (
    Handlers,
    IntegrationTooOldError,
    SidecarClient,
    SidecarError,
    SidecarTooOldError,
    UnauthorizedError,
)
from .const import DOMAIN, LOGGER
from .models import Info, Status
from .retry import Backoff

# Long enough for an update or a cold backup of the add-on to pass unremarked.
OUTAGE_NOTICE_SECONDS: Final = 600


class CopilotCoordinator(DataUpdateCoordinator[Status | None]):
    """`data` is the pushed status, and None while there is no connection."""

    config_entry: ConfigEntry

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, client: SidecarClient) -> None:
        super().__init__(hass, LOGGER, config_entry=entry, name=DOMAIN)
        self.client = client
        self.data = None
        self.info: Info | None = None
        self.backfill_percent: int | None = None
        self._down_since: float | None = None

    async def async_run(self, handlers: Handlers) -> None:
        """Connect, and connect again, until cancelled."""
        backoff = Backoff()
        while True:
            try:
                self.info = await self.client.handshake()
                async with aclosing(self.client.statuses(handlers)) as statuses:
                    async for status in statuses:
                        if self.data is None:
                            backoff.reset()
                            self._connected(self.info)
                        issues.async_show_notices(self.hass, status.notices)
                        self.async_set_updated_data(status)
            except SidecarError as err:
                self._disconnected(err)
            await backoff.wait()

    @callback
    def async_set_backfill_percent(self, percent: int | None) -> None:
        if percent != self.backfill_percent:
            self.backfill_percent = percent
            self.async_update_listeners()

    async def _async_update_data(self) -> Status | None:
        # `homeassistant.update_entity` lands here; what was pushed is already the newest.
        return self.data

    def _connected(self, info: Info) -> None:
        if self._down_since is not None:
            LOGGER.info("The sidecar at %s is back", self.client.url)
            self._down_since = None
        issues.async_clear(self.hass, issues.CONNECTION)
        for flow in list(self.config_entry.async_get_active_flows(self.hass, {SOURCE_REAUTH})):
            self.hass.config_entries.flow.async_abort(flow["flow_id"])
        devices = dr.async_get(self.hass)
        for device in dr.async_entries_for_config_entry(devices, self.config_entry.entry_id):
            devices.async_update_device(device.id, sw_version=info.version)

    def _disconnected(self, err: SidecarError) -> None:
        if self._down_since is None:
            LOGGER.info("No connection to the sidecar at %s (%s: %s)", self.client.url, err.code, err)
            self._down_since = monotonic()
        if self.data is not None:
            self.async_set_updated_data(None)
        if isinstance(err, UnauthorizedError):
            issues.async_clear(self.hass, issues.CONNECTION)
            self.config_entry.async_start_reauth(self.hass)
        elif isinstance(err, SidecarTooOldError | IntegrationTooOldError):
            issues.async_raise(self.hass, issues.CONNECTION, err.code, version=str(err))
        elif repair := issues.FAILED_STARTS.get(err.sidecar_code or ""):
            issues.async_raise(self.hass, issues.CONNECTION, repair, message=str(err))
        elif monotonic() - self._down_since >= OUTAGE_NOTICE_SECONDS:
            issues.async_raise(self.hass, issues.CONNECTION, "unreachable", url=self.client.url)
