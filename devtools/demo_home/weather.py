"""The weather service."""

from homeassistant.components.weather import WeatherEntity
from homeassistant.const import UnitOfTemperature

from .entity import DemoEntity, platform


class DemoWeather(DemoEntity, WeatherEntity):
    _attr_native_temperature_unit = UnitOfTemperature.CELSIUS

    @property
    def condition(self) -> str | None:
        return self.known

    @property
    def native_temperature(self) -> float:
        return float(self.details["temperature"])

    @property
    def humidity(self) -> float:
        return float(self.details["humidity"])


async_setup_entry = platform("weather", DemoWeather)
