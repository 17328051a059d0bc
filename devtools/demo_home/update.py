"""Firmware updates."""

from typing import Any

from homeassistant.components.update import UpdateEntity
from homeassistant.components.update.const import UpdateEntityFeature

from .entity import DemoEntity, platform


class DemoUpdate(DemoEntity, UpdateEntity):
    _attr_supported_features = UpdateEntityFeature.INSTALL

    @property
    def installed_version(self) -> str | None:
        return self.known and str(self.details["installed_version"])

    @property
    def latest_version(self) -> str | None:
        """Home Assistant takes the state from the versions, so they must follow a reported state."""
        if self.reported != "on":
            return self.installed_version
        latest = str(self.details["latest_version"])
        return f"{latest}.1" if latest == self.installed_version else latest

    async def async_install(self, version: str | None, backup: bool, **kwargs: Any) -> None:
        self.become("off", {"installed_version": str(self.latest_version)})


async_setup_entry = platform("update", DemoUpdate)
