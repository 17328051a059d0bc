"""Readings, meters, and states out of a list."""

from homeassistant.components.sensor import SensorEntity
from homeassistant.components.sensor.const import SensorStateClass

from .entity import DemoEntity, platform


class DemoSensor(DemoEntity, SensorEntity):
    @property
    def native_value(self) -> str | None:
        return self.known

    @property
    def native_unit_of_measurement(self) -> str | None:
        return self.spec.unit

    @property
    def state_class(self) -> SensorStateClass | None:
        return SensorStateClass(self.spec.state_class) if self.spec.state_class else None

    @property
    def options(self) -> list[str] | None:
        return list(self.spec.options) or None


async_setup_entry = platform("sensor", DemoSensor)
