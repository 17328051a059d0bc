"""What all of Home CoPilot's entities share."""

from homeassistant.const import Platform
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.update_coordinator import CoordinatorEntity

from .const import DOMAIN, NAME
from .coordinator import CopilotCoordinator


def device_info(entry_id: str) -> DeviceInfo:
    return DeviceInfo(
        identifiers={(DOMAIN, entry_id)}, name=NAME, model="Sidecar", entry_type=DeviceEntryType.SERVICE
    )


class CopilotEntity(CoordinatorEntity[CopilotCoordinator]):
    """An entity of the one service device, available while the sidecar is."""

    _attr_has_entity_name = True

    def __init__(
        self, coordinator: CopilotCoordinator, platform: Platform, description: EntityDescription
    ) -> None:
        super().__init__(coordinator)
        entry_id = coordinator.config_entry.entry_id
        self.entity_description = description
        # Left to itself, Home Assistant derives the id from the translated name.
        self.entity_id = f"{platform}.{DOMAIN}_{description.key}"
        self._attr_translation_key = description.key
        self._attr_unique_id = f"{entry_id}_{description.key}"
        self._attr_device_info = device_info(entry_id)

    @property
    def available(self) -> bool:
        return self.coordinator.data is not None
