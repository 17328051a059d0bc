"""What the demo's entities share: each is one state string."""

from collections.abc import Callable, Coroutine
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.entity_platform import AddEntitiesCallback

from .layout import DOMAIN, THINGS, Thing


class DemoEntity(Entity):
    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, thing: Thing, reported: str) -> None:
        device = thing.part_of or thing.name
        self.entity_id = self._attr_unique_id = thing.entity_id
        self.thing = thing
        self.reported = reported
        self._attr_name = thing.name if thing.part_of else None
        self._attr_device_class = thing.device_class
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, device)}, name=device, manufacturer="Demo", suggested_area=thing.area
        )

    async def async_added_to_hass(self) -> None:
        self.async_on_remove(
            async_dispatcher_connect(self.hass, f"{DOMAIN} {self.thing.entity_id}", self._report)
        )

    @property
    def available(self) -> bool:
        return self.reported != "unavailable"

    @callback
    def become(self, state: str) -> None:
        self.reported = state
        self.async_write_ha_state()

    @callback
    def _report(self, state: str) -> None:
        self.async_set_context(Context())  # Otherwise it would pass for the answer to a recent command.
        self.become(state)


class DemoToggle(DemoEntity):
    @property
    def is_on(self) -> bool:
        return self.reported == "on"

    async def async_turn_on(self, **kwargs: Any) -> None:
        self.become("on")

    async def async_turn_off(self, **kwargs: Any) -> None:
        self.become("off")


def platform(domain: str, entity_class: type[DemoEntity]) -> Callable[..., Coroutine[Any, Any, None]]:
    """Return the `async_setup_entry` that adds the things of a domain."""

    async def async_setup_entry(
        hass: HomeAssistant, entry: ConfigEntry[dict[str, str]], async_add_entities: AddEntitiesCallback
    ) -> None:
        things = [thing for thing in THINGS if thing.entity_id.startswith(f"{domain}.")]
        async_add_entities(
            entity_class(thing, entry.runtime_data.get(thing.entity_id, thing.state)) for thing in things
        )

    return async_setup_entry
