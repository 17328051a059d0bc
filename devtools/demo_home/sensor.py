"""Numeric readings."""

from homeassistant.components.sensor import SensorEntity

from .entity import DemoEntity, platform


class DemoSensor(DemoEntity, SensorEntity):
    @property
    def native_value(self) -> str:
        return self.reported

    @property
    def native_unit_of_measurement(self) -> str | None:
        return self.thing.unit


async_setup_entry = platform("sensor", DemoSensor)
