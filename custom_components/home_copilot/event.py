"""The news, and appliances that have finished."""

from abc import abstractmethod

from homeassistant.components.event import EventEntity, EventEntityDescription
from homeassistant.const import Platform
from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.restore_state import RestoreStateData
from homeassistant.helpers.start import async_at_started

from .entity import CopilotEntity
from .models import Status
from .runtime import CopilotConfigEntry

PARALLEL_UPDATES = 0
NEWS = EventEntityDescription(key="news", event_types=["suggestion", "trial_finished", "finding"])
RUN = EventEntityDescription(key="run", event_types=["finished"])


async def async_setup_entry(
    hass: HomeAssistant, entry: CopilotConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    coordinator = entry.runtime_data.coordinator
    async_add_entities(
        [CopilotNews(coordinator, Platform.EVENT, NEWS), CopilotRuns(coordinator, Platform.EVENT, RUN)]
    )


class CopilotEvent(CopilotEntity, EventEntity):
    """Tells each numbered item once, also one that came up while Home Assistant was down."""

    _told = 0

    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self._told = self.state_attributes.get("number", 0)
        self.async_on_remove(async_at_started(self.hass, self._tell))

    @callback
    def _handle_coordinator_update(self) -> None:
        # Becoming available is written first, so that an automation can tell it from news.
        self.async_write_ha_state()
        self._tell(self.hass)

    @callback
    def _tell(self, hass: HomeAssistant) -> None:
        # No automation listens before Home Assistant has started.
        if (status := self.coordinator.data) is not None and hass.state is CoreState.running:
            self._tell_new(status)

    @abstractmethod
    def _tell_new(self, status: Status) -> None: ...


class CopilotNews(CopilotEvent):
    def _tell_new(self, status: Status) -> None:
        # An emptied or restored sidecar counts on from an earlier number.
        self._told = min(self._told, max((item.number for item in status.news), default=0))
        for item in status.news:
            if item.number > self._told and item.type in self.event_types:
                self._told = item.number
                self._trigger_event(item.type, {"number": item.number, "id": item.id, "title": item.title})
                self.async_write_ha_state()


class CopilotRuns(CopilotEvent):
    def _tell_new(self, status: Status) -> None:
        if not (new := [run for run in status.finished_runs if run["number"] > self._told]):
            return
        for run in new:
            self._told = run["number"]
            self._trigger_event("finished", run)
            self.async_write_ha_state()
        # States are otherwise saved every 15 minutes, so that a crash would have these told again.
        self.hass.async_create_task(RestoreStateData.async_save_persistent_states(self.hass))
