"""The sidecar's counts and condition."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Final

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity, SensorEntityDescription
from homeassistant.const import EntityCategory, Platform
from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.event import async_call_later

from .entity import CopilotEntity
from .models import Status
from .mood_sensors import async_add_mood_sensors
from .runtime import CopilotConfigEntry

PARALLEL_UPDATES = 0
STATES: Final = ["ready", "backfilling", "learning", "indexing", "full_text_only"]

type Value = str | int | datetime | None


@dataclass(frozen=True, kw_only=True)
class CopilotSensorDescription(SensorEntityDescription):
    """None has a state class: statistics would add 312 recorder rows a day for each."""

    # Both get the status and the backfill's percentage.
    value_fn: Callable[[Status, int | None], Value]
    attributes_fn: Callable[[Status, int | None], dict[str, Any]] = lambda _status, _percent: {}
    # Seconds to hold back a step from the shown value to a new one, to spare the recorder.
    hold_fn: Callable[[Any, Any], float] = lambda _shown, _new: 0


def _hold_small_steps(shown: int, new: int) -> float:
    return 3600 if shown < new < shown * 1.25 else 0


def _state(status: Status, backfill_percent: int | None) -> str | None:
    if backfill_percent is not None:
        return "backfilling"
    return status.state if status.state in STATES else None


def _state_details(status: Status, backfill_percent: int | None) -> dict[str, Any]:
    details = {"progress": backfill_percent, "reason": status.embedding_reason}
    return {name: value for name, value in details.items() if value is not None}


SENSORS: Final = (
    CopilotSensorDescription(key="habits", value_fn=lambda status, _: status.habits),
    CopilotSensorDescription(key="suggestions", value_fn=lambda status, _: status.suggestions),
    CopilotSensorDescription(key="findings", value_fn=lambda status, _: status.findings),
    CopilotSensorDescription(
        key="status",
        device_class=SensorDeviceClass.ENUM,
        options=STATES,
        entity_category=EntityCategory.DIAGNOSTIC,
        value_fn=_state,
        attributes_fn=_state_details,
        # Vectors are refreshed for a moment every few minutes.
        hold_fn=lambda shown, new: 30 if (shown, new) == ("ready", "indexing") else 0,
    ),
    CopilotSensorDescription(
        key="events",
        entity_category=EntityCategory.DIAGNOSTIC,
        value_fn=lambda status, _: status.events,
        hold_fn=_hold_small_steps,
    ),
    CopilotSensorDescription(
        key="graph_nodes",
        entity_category=EntityCategory.DIAGNOSTIC,
        value_fn=lambda status, _: status.graph_nodes,
    ),
    CopilotSensorDescription(
        key="vectors",
        entity_category=EntityCategory.DIAGNOSTIC,
        value_fn=lambda status, _: status.vectors,
        hold_fn=_hold_small_steps,
    ),
    CopilotSensorDescription(
        key="last_learned",
        device_class=SensorDeviceClass.TIMESTAMP,
        entity_category=EntityCategory.DIAGNOSTIC,
        value_fn=lambda status, _: status.last_learned,
    ),
)


async def async_setup_entry(
    hass: HomeAssistant, entry: CopilotConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    coordinator = entry.runtime_data.coordinator
    async_add_entities(CopilotSensor(coordinator, Platform.SENSOR, description) for description in SENSORS)
    async_add_mood_sensors(hass, coordinator, async_add_entities)


class CopilotSensor(CopilotEntity, SensorEntity):
    entity_description: CopilotSensorDescription
    _cancel_hold: CALLBACK_TYPE | None = None
    _shown_phase: object = None

    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.async_on_remove(self._end_hold)
        self._take_values()

    async def async_update(self) -> None:
        """`homeassistant.update_entity` shows a value that is being held back."""
        self._take_values()

    @callback
    def _handle_coordinator_update(self) -> None:
        shown, new = self._attr_native_value, self._value()
        is_routine = shown is not None and new is not None and self._phase() == self._shown_phase
        if not (is_routine and (seconds := self.entity_description.hold_fn(shown, new))):
            self._show()
        elif self._cancel_hold is None:
            self._cancel_hold = async_call_later(
                self.hass, seconds, HassJob(self._show, cancel_on_shutdown=True)
            )

    @callback
    def _show(self, _now: datetime | None = None) -> None:
        self._take_values()
        self.async_write_ha_state()

    def _take_values(self) -> None:
        self._end_hold()
        self._shown_phase = self._phase()
        self._attr_native_value = self._value()
        if (status := self.coordinator.data) is not None:
            percent = self.coordinator.backfill_percent
            self._attr_extra_state_attributes = self.entity_description.attributes_fn(status, percent)

    def _value(self) -> Value:
        status = self.coordinator.data
        return (
            None
            if status is None
            else self.entity_description.value_fn(status, self.coordinator.backfill_percent)
        )

    def _phase(self) -> object:
        """Differs after a step of the backfill or after learning, when people look at the counts."""
        status = self.coordinator.data
        return self.coordinator.backfill_percent, status and (status.last_learned, status.embedding_state)

    @callback
    def _end_hold(self) -> None:
        if self._cancel_hold is not None:
            self._cancel_hold()
            self._cancel_hold = None
