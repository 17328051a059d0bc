"""What a loaded entry holds."""

from dataclasses import dataclass

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ServiceValidationError

from .client import Handlers, SidecarClient
from .const import DOMAIN
from .coordinator import CopilotCoordinator
from .created import show_as_it_stands
from .feed import Feeder
from .models import Json
from .replay.for_sidecar import SidecarReplays
from .replay.replayer import Replayer
from .routes import ROUTES
from .triggers import triggers_of


@dataclass(frozen=True, slots=True)
class CopilotRuntime:
    client: SidecarClient
    coordinator: CopilotCoordinator
    feeder: Feeder
    replayer: Replayer

    async def async_send(self, route: str, body: Json) -> Json:
        reply = await self.client.request("POST", route, body, ROUTES[route].seconds)
        if route in ("forget", "let_in"):
            await self.feeder.async_follow_forgetting()
        elif route in ("list_suggestions", "update_suggestion"):
            is_admin = ROUTES[route].is_for_admins or body["scope"]["admin"]
            for suggestion in reply.get("suggestions") or [reply.get("suggestion")]:
                show_as_it_stands(self.coordinator.hass, suggestion, is_admin)
        return reply

    @property
    def handlers(self) -> Handlers:
        """All that the sidecar may ask of us. None of it may operate a device."""
        replays = SidecarReplays(self.coordinator.hass, self.feeder.privacy, self.replayer)
        return {
            "send_waiting": self._async_send_waiting,
            "triggers": self._async_triggers,
            "replay": replays.async_endings,
            "what_if": replays.async_variants,
        }

    async def _async_send_waiting(self, _fields: Json) -> Json:
        await self.feeder.async_catch_up()
        return {}

    async def _async_triggers(self, fields: Json) -> Json:
        return triggers_of(self.coordinator.hass, self.feeder.privacy, fields["entity_ids"])


type CopilotConfigEntry = ConfigEntry[CopilotRuntime]


class NotLoadedError(ServiceValidationError):
    def __init__(self) -> None:
        super().__init__(translation_domain=DOMAIN, translation_key="not_loaded")


def loaded_runtime(hass: HomeAssistant) -> CopilotRuntime:
    entries: list[CopilotConfigEntry] = hass.config_entries.async_loaded_entries(DOMAIN)
    if not entries:
        raise NotLoadedError
    return entries[0].runtime_data
