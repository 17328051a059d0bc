"""Notices when the home's description, and with it what is excluded, may have changed."""

from collections.abc import Callable
from typing import Any, Final

from homeassistant.auth import EVENT_USER_ADDED, EVENT_USER_REMOVED, EVENT_USER_UPDATED
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE, EVENT_STATE_CHANGED
from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers.area_registry import EVENT_AREA_REGISTRY_UPDATED
from homeassistant.helpers.device_registry import EVENT_DEVICE_REGISTRY_UPDATED
from homeassistant.helpers.entity_registry import EVENT_ENTITY_REGISTRY_UPDATED
from homeassistant.helpers.floor_registry import EVENT_FLOOR_REGISTRY_UPDATED
from homeassistant.helpers.label_registry import EVENT_LABEL_REGISTRY_UPDATED

from .home import DESCRIBING_ATTRIBUTES
from .privacy import Privacy, Sharing

# Scripts announce no reload, but a changed one is removed and added again, which shows in its state.
HOME_EVENTS: Final[tuple[Any, ...]] = (
    EVENT_ENTITY_REGISTRY_UPDATED,
    EVENT_DEVICE_REGISTRY_UPDATED,
    EVENT_AREA_REGISTRY_UPDATED,
    EVENT_FLOOR_REGISTRY_UPDATED,
    EVENT_LABEL_REGISTRY_UPDATED,
    EVENT_CORE_CONFIG_UPDATE,
    EVENT_USER_ADDED,
    EVENT_USER_UPDATED,
    EVENT_USER_REMOVED,
    "automation_reloaded",
    "scene_reloaded",
)


@callback
def async_watch_home(
    hass: HomeAssistant, privacy: Privacy, on_change: Callable[[], None]
) -> list[CALLBACK_TYPE]:
    """Call this before listening for changes, so that none is judged by a stale verdict."""

    @callback
    def home_changed(_event: Event[Any]) -> None:
        privacy.async_reset()
        on_change()

    @callback
    def state_changed(event: Event[EventStateChangedData]) -> None:
        entity_id, old, new = event.data["entity_id"], event.data["old_state"], event.data["new_state"]
        if old is not None and new is not None:
            before, after = old.attributes, new.attributes
            if before is after or all(before.get(name) == after.get(name) for name in DESCRIBING_ATTRIBUTES):
                return
        privacy.async_reset(entity_id)
        if privacy.verdict(entity_id).sharing is not Sharing.IGNORED:
            on_change()

    return [
        hass.bus.async_listen(EVENT_STATE_CHANGED, state_changed),
        *(hass.bus.async_listen(event_type, home_changed) for event_type in HOME_EVENTS),
    ]
