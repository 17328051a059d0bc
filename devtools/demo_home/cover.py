"""Blinds."""

from typing import Any

from homeassistant.components.cover import CoverEntity
from homeassistant.components.cover.const import CoverEntityFeature

from .entity import DemoEntity, platform


class DemoCover(DemoEntity, CoverEntity):
    _attr_supported_features = CoverEntityFeature.OPEN | CoverEntityFeature.CLOSE

    @property
    def is_closed(self) -> bool:
        return self.reported == "closed"

    async def async_open_cover(self, **kwargs: Any) -> None:
        self.become("open")

    async def async_close_cover(self, **kwargs: Any) -> None:
        self.become("closed")


async_setup_entry = platform("cover", DemoCover)
