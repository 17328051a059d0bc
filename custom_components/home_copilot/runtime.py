"""What a loaded entry holds."""

from dataclasses import dataclass

from homeassistant.config_entries import ConfigEntry

from .client import SidecarClient
from .coordinator import CopilotCoordinator
from .feed import Feeder


@dataclass(frozen=True, slots=True)
class CopilotRuntime:
    client: SidecarClient
    coordinator: CopilotCoordinator
    feeder: Feeder


type CopilotConfigEntry = ConfigEntry[CopilotRuntime]
