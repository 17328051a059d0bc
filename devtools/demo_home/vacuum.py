"""The robot vacuum."""

from typing import Any

from homeassistant.components.vacuum import StateVacuumEntity
from homeassistant.components.vacuum.const import VacuumActivity, VacuumEntityFeature

from .entity import DemoEntity, platform


class DemoVacuum(DemoEntity, StateVacuumEntity):
    _attr_supported_features = (
        VacuumEntityFeature.STATE | VacuumEntityFeature.START | VacuumEntityFeature.RETURN_HOME
    )

    @property
    def activity(self) -> VacuumActivity | None:
        return VacuumActivity(self.known) if self.known else None

    async def async_start(self) -> None:
        self.become("cleaning")

    async def async_return_to_base(self, **kwargs: Any) -> None:
        self.become("docked")


async_setup_entry = platform("vacuum", DemoVacuum)
