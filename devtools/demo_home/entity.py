"""What the demo's entities share: each is one state string, and some have a few attributes."""

from collections.abc import Callable, Coroutine
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EntityCategory
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.entity_platform import AddEntitiesCallback

from .layout import DEVICES, DOMAIN
from .specs import Attributes, Device, EntitySpec

# Its data are the state and the attributes that each entity begins with.
type DemoEntry = ConfigEntry[dict[str, tuple[str, Attributes]]]


class DemoEntity(Entity):
    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, device: Device, spec: EntitySpec, state: str, attributes: Attributes) -> None:
        self.entity_id = self._attr_unique_id = spec.entity_id
        self.spec = spec
        self.details = dict(spec.attributes)
        self.take(state, attributes)
        self._attr_name = spec.name
        self._attr_device_class = spec.device_class
        if spec.is_diagnostic:
            self._attr_entity_category = EntityCategory.DIAGNOSTIC
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, device.name)},
            name=device.name,
            manufacturer=device.manufacturer,
            model=device.model,
            suggested_area=device.area,
        )

    async def async_added_to_hass(self) -> None:
        self.async_on_remove(
            async_dispatcher_connect(self.hass, f"{DOMAIN} {self.spec.entity_id}", self._report)
        )

    @property
    def available(self) -> bool:
        return self.reported != "unavailable"

    @property
    def known(self) -> str | None:
        """The reported state, if it has a value."""
        return None if self.reported in ("unavailable", "unknown") else self.reported

    def take(self, state: str, attributes: Attributes) -> None:
        self.reported = state
        self.details.update(attributes)

    @callback
    def become(self, state: str, attributes: Attributes | None = None) -> None:
        self.take(state, attributes or {})
        self.async_write_ha_state()

    @callback
    def _report(self, state: str, attributes: Attributes) -> None:
        self.async_set_context(Context())  # Otherwise it would pass for the answer to a recent command.
        self.become(state, attributes)


class DemoToggle(DemoEntity):
    @property
    def is_on(self) -> bool:
        return self.reported == "on"

    async def async_turn_on(self, **kwargs: Any) -> None:
        self.become("on")

    async def async_turn_off(self, **kwargs: Any) -> None:
        self.become("off")


def platform(domain: str, entity_class: type[DemoEntity]) -> Callable[..., Coroutine[Any, Any, None]]:
    """Return the `async_setup_entry` that adds the entities of a domain."""

    async def async_setup_entry(
        hass: HomeAssistant, entry: DemoEntry, async_add_entities: AddEntitiesCallback
    ) -> None:
        async_add_entities(
            entity_class(device, spec, *entry.runtime_data.get(spec.entity_id, (spec.state, {})))
            for device in DEVICES
            for spec in device.entities
            if spec.entity_id.startswith(f"{domain}.")
        )

    return async_setup_entry
