"""How the demo describes a device and its entities."""

from collections.abc import Mapping
from dataclasses import dataclass, field

type Attributes = Mapping[str, str | float]


@dataclass(frozen=True)
class EntitySpec:
    entity_id: str
    # Without one, it is called as its device is.
    name: str | None = None
    device_class: str | None = None
    unit: str | None = None
    # The state and the attributes of a home that has no past.
    state: str = "off"
    attributes: Attributes = field(default_factory=dict)
    state_class: str | None = None
    options: tuple[str, ...] = ()
    is_diagnostic: bool = False


class Device:
    def __init__(
        self, name: str, area: str | None, manufacturer: str, model: str, *entities: EntitySpec
    ) -> None:
        self.name = name
        self.area = area
        self.manufacturer = manufacturer
        self.model = model
        self.entities = entities


def measurement(
    entity_id: str,
    name: str | None,
    device_class: str | None,
    unit: str,
    state: str = "0",
    *,
    is_diagnostic: bool = False,
) -> EntitySpec:
    return EntitySpec(
        entity_id, name, device_class, unit, state, state_class="measurement", is_diagnostic=is_diagnostic
    )


def temperature(entity_id: str, name: str | None = "Temperature", state: str = "20") -> EntitySpec:
    return measurement(entity_id, name, "temperature", "°C", state)


def power(entity_id: str, name: str = "Power") -> EntitySpec:
    return measurement(entity_id, name, "power", "W")


def energy(entity_id: str, name: str = "Energy") -> EntitySpec:
    return EntitySpec(entity_id, name, "energy", "kWh", "0", state_class="total_increasing")


def battery(entity_id: str) -> EntitySpec:
    return measurement(entity_id, "Battery", "battery", "%", "100", is_diagnostic=True)


def firmware(entity_id: str, installed: str) -> EntitySpec:
    versions = {"installed_version": installed, "latest_version": installed}
    return EntitySpec(entity_id, "Firmware", "firmware", attributes=versions)
