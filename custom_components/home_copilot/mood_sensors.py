"""A mood sensor for the home, and one for each zone while it exists."""

from typing import Final

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity, SensorEntityDescription
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import slugify

from .const import DOMAIN
from .coordinator import CopilotCoordinator
from .entity import CopilotEntity

MOODS: Final = ["relax", "focus", "active", "sleep", "away"]
_ZONE_PREFIX: Final = "mood_"


@callback
def async_add_mood_sensors(
    hass: HomeAssistant, coordinator: CopilotCoordinator, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    entry, registry = coordinator.config_entry, er.async_get(hass)
    prefix = f"{entry.entry_id}_{_ZONE_PREFIX}"
    added: dict[str, ZoneMoodSensor] = {}

    async def replace(old: ZoneMoodSensor, new: ZoneMoodSensor) -> None:
        # An entity's name is settled when it is added. Its id and what the user changed stay in the registry.
        await old.async_remove()
        async_add_entities([new])

    @callback
    def follow_zones() -> None:
        # A sidecar that has not heard of the home knows no zones, though they still exist.
        if (status := coordinator.data) is None or not status.has_home:
            return
        zones = status.zone_moods
        for known in er.async_entries_for_config_entry(registry, entry.entry_id):
            if known.unique_id.startswith(prefix) and known.unique_id.removeprefix(prefix) not in zones:
                registry.async_remove(known.entity_id)
        for key in added.keys() - zones.keys():
            del added[key]
        for key, zone in zones.items():
            if (old := added.get(key)) is None:
                added[key] = ZoneMoodSensor(coordinator, key, zone.name)
                async_add_entities([added[key]])
            elif old.translation_placeholders["zone"] != zone.name and old.hass:
                added[key] = ZoneMoodSensor(coordinator, key, zone.name)
                entry.async_create_task(hass, replace(old, added[key]))

    async_add_entities([MoodSensor(coordinator, Platform.SENSOR, _description("mood"))])
    entry.async_on_unload(coordinator.async_add_listener(follow_zones))


def _description(key: str) -> SensorEntityDescription:
    return SensorEntityDescription(key=key, device_class=SensorDeviceClass.ENUM, options=MOODS)


class MoodSensor(CopilotEntity, SensorEntity):
    """It has no attributes, as each change of one would be a row in the recorder."""

    @property
    def native_value(self) -> str | None:
        return mood if (mood := self._mood()) in MOODS else None

    def _mood(self) -> str | None:
        return self.coordinator.data.home_mood if self.coordinator.data else None


class ZoneMoodSensor(MoodSensor):
    def __init__(self, coordinator: CopilotCoordinator, zone_id: str, name: str) -> None:
        super().__init__(coordinator, Platform.SENSOR, _description(f"{_ZONE_PREFIX}{zone_id}"))
        self._zone_id = zone_id
        self.entity_id = f"{Platform.SENSOR}.{DOMAIN}_{_ZONE_PREFIX}{slugify(zone_id)}"
        self._attr_translation_key = "zone_mood"
        self._attr_translation_placeholders = {"zone": name}

    def _mood(self) -> str | None:
        zone = self.coordinator.data.zone_moods.get(self._zone_id) if self.coordinator.data else None
        return zone.mood if zone else None
