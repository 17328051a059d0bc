"""Sets up a Home Assistant with the real one's settings and registries, and with no integration."""

from collections.abc import Callable
from typing import Any

from homeassistant import config_entries, loader
from homeassistant.components.sun.entity import Sun
from homeassistant.core import CoreState, HomeAssistant
from homeassistant.helpers import (
    area_registry,
    category_registry,
    condition,
    device_registry,
    entity,
    entity_registry,
    floor_registry,
    frame,
    issue_registry,
    label_registry,
    restore_state,
    template,
    translation,
    trigger,
)
from homeassistant.helpers import event as event_helper
from homeassistant.helpers.storage import Store
from homeassistant.util.unit_system import get_unit_system

from .host import Json
from .states import PastStates

_REGISTRIES = (
    floor_registry,
    label_registry,
    category_registry,
    area_registry,
    device_registry,
    entity_registry,
)


async def async_set_up(hass: HomeAssistant, job: Json) -> None:
    _keep_stores_in_memory(job["stores"])
    # Home Assistant spreads time triggers over half a second by chance, and two replays should agree.
    vars(event_helper)["randint"] = min
    core = job["core"]
    await hass.config.async_set_time_zone(core.pop("time_zone"))
    hass.config.units = get_unit_system(core.pop("unit_system"))
    vars(hass.config).update(core, skip_pip=True, safe_mode=True)
    loader.async_setup(hass)
    for helper in (entity, frame, template, translation, device_registry):
        helper.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, {})
    await hass.config_entries.async_initialize()
    for registry in (*_REGISTRIES, issue_registry, restore_state):
        await registry.async_load(hass)
    entity.entity_sources(hass).update({key: {"domain": domain} for key, domain in job["sources"].items()})
    await template.async_load_custom_templates(hass)
    # Its errors are worded there.
    hass.config.components.add("homeassistant")
    await translation.async_get_translations(hass, "en", "exceptions")
    await condition.async_setup(hass)
    await trigger.async_setup(hass)
    hass.set_state(CoreState.running)


def start_sun(hass: HomeAssistant, states: PastStates) -> None:
    """Its height and its times are not recorded, but can be worked out."""
    sun: Any = Sun(hass)

    def show() -> None:
        states.async_set(sun.entity_id, sun.state, {**sun.extra_state_attributes, "friendly_name": "Sun"})

    states.live.add(sun.entity_id)
    sun.async_write_ha_state = show
    sun.update_location(initial=True)


def _keep_stores_in_memory(stores: Json) -> None:
    async def load(store: Store[Any]) -> Any:
        return stores.get(store.key)

    async def save(_store: Store[Any], _data: Any) -> None:
        pass

    def save_later(_store: Store[Any], _make: Callable[[], Any], _delay: float = 0) -> None:
        pass

    for name, method in (("async_load", load), ("async_save", save), ("async_delay_save", save_later)):
        setattr(Store, name, method)
