"""Sensors that are on or off."""

from homeassistant.components.binary_sensor import BinarySensorEntity

from .entity import DemoEntity, platform


class DemoBinarySensor(DemoEntity, BinarySensorEntity):
    @property
    def is_on(self) -> bool:
        return self.reported == "on"


async_setup_entry = platform("binary_sensor", DemoBinarySensor)
