"""Dimmable lights."""

from typing import Any

from homeassistant.components.light import LightEntity
from homeassistant.components.light.const import ColorMode

from .entity import DemoToggle, platform


class DemoLight(DemoToggle, LightEntity):
    _attr_brightness = 200
    _attr_color_mode = ColorMode.BRIGHTNESS
    _attr_supported_color_modes = {ColorMode.BRIGHTNESS}  # noqa: RUF012

    async def async_turn_on(self, **kwargs: Any) -> None:
        self._attr_brightness = kwargs.get("brightness", self._attr_brightness)
        self.become("on")


async_setup_entry = platform("light", DemoLight)
