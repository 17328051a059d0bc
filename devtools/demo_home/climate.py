"""Thermostats."""

from typing import Any

from homeassistant.components.climate import ClimateEntity
from homeassistant.components.climate.const import ClimateEntityFeature, HVACAction, HVACMode
from homeassistant.const import UnitOfTemperature

from .entity import DemoEntity, platform
from .specs import Attributes

# Home Assistant 2026.12 has renamed the temperatures.
PREFIX = "_attr_native_" if hasattr(ClimateEntity, "native_temperature_unit") else "_attr_"


class DemoThermostat(DemoEntity, ClimateEntity):
    _attr_hvac_modes = [HVACMode.HEAT, HVACMode.OFF]  # noqa: RUF012
    _attr_supported_features = ClimateEntityFeature.TARGET_TEMPERATURE

    def take(self, state: str, attributes: Attributes) -> None:
        super().take(state, attributes)
        setattr(self, f"{PREFIX}temperature_unit", UnitOfTemperature.CELSIUS)
        setattr(self, f"{PREFIX}current_temperature", float(self.details["current_temperature"]))
        setattr(self, f"{PREFIX}target_temperature", float(self.details["temperature"]))

    @property
    def hvac_mode(self) -> HVACMode | None:
        return HVACMode(self.known) if self.known else None

    @property
    def hvac_action(self) -> HVACAction:
        return HVACAction.OFF if self.reported == "off" else HVACAction(str(self.details["hvac_action"]))

    async def async_set_hvac_mode(self, hvac_mode: HVACMode) -> None:
        self.become(hvac_mode.value)

    async def async_set_temperature(self, **kwargs: Any) -> None:
        is_cold = float(self.details["current_temperature"]) < kwargs["temperature"]
        changed = {"temperature": kwargs["temperature"], "hvac_action": "heating" if is_cold else "idle"}
        self.become(kwargs.get("hvac_mode", self.reported), changed)


async_setup_entry = platform("climate", DemoThermostat)
