"""The Energy dashboard's preferences, in the sidecar's terms."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Final, NamedTuple

from homeassistant.components.energy.data import EnergyManager, async_get_manager
from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.singleton import singleton
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.signal_type import SignalType
from homeassistant.util.unit_system import METRIC_SYSTEM

from ..const import DOMAIN
from ..models import Json, filled

ENERGY_CHANGED: Final[SignalType[()]] = SignalType(f"{DOMAIN}_energy_changed")
_KEY: Final[HassKey[EnergyDashboard]] = HassKey(f"{DOMAIN}_energy")

# Gives the entity id for a statistic id, or None if it must not be told.
type Resolve = Callable[[str | None], str | None]


class _Flow(NamedTuple):
    role: str
    meter_key: str
    counterpart: str | None = None
    cost_key: str = ""
    price_suffix: str = ""


_IMPORT: Final = _Flow("import", "stat_energy_from", cost_key="stat_cost")
_FLOWS: Final = {
    "grid": (_IMPORT, _Flow("export", "stat_energy_to", None, "stat_compensation", "_export")),
    "gas": (_IMPORT,),
    "water": (_IMPORT,),
    "solar": (_Flow("solar", "stat_energy_from"),),
    "home": (_Flow("use", "stat_energy_to"),),
    "battery": (
        _Flow("charge", "stat_energy_to"),
        _Flow("charge", "stat_energy_from_grid", "grid"),
        _Flow("charge", "stat_energy_from_solar", "solar"),
        _Flow("discharge", "stat_energy_from"),
        _Flow("discharge", "stat_energy_to_home", "home"),
        _Flow("discharge", "stat_energy_to_grid", "grid"),
    ),
}
_DEVICE_LISTS: Final = {
    "device_consumption": "electricity",
    "device_consumption_gas": "gas",
    "device_consumption_water": "water",
}


class EnergyDashboard:
    def __init__(self, hass: HomeAssistant, manager: EnergyManager) -> None:
        self._hass, self._manager = hass, manager

    def describe(self, resolve: Resolve) -> list[Json]:
        preferences: Mapping[str, Any] = self._manager.data or {}
        sources = [s for s in preferences.get("energy_sources", ()) if s["type"] in _FLOWS]
        described = [self._source(source, resolve) for source in sources]
        for key, utility in _DEVICE_LISTS.items():
            described += _devices(preferences.get(key, []), utility, resolve)
        return described

    def statistic_ids(self) -> set[str]:
        """All that the description would name."""
        named: set[str] = set()

        def note(statistic_id: str | None) -> str | None:
            if statistic_id:
                named.add(statistic_id)
            return statistic_id

        self.describe(note)
        return named

    def device_classes(self) -> dict[str, str]:
        """By statistic id, where a unit alone would not tell."""
        classes = {}
        for source in self.describe(lambda statistic_id: statistic_id):
            for meter in source.get("meters", ()):
                if source["utility"] != "electricity":
                    classes[meter["entity_id"]] = source["utility"]
                if "cost_entity_id" in meter:
                    classes[meter["cost_entity_id"]] = "monetary"
        return classes

    def priced_by(self, entity_id: str) -> list[str]:
        """For a cost sensor that Home Assistant made: the meter that it follows, and is named after."""
        return [meter for meter, cost in self._cost_sensors.items() if cost == entity_id]

    @property
    def _cost_sensors(self) -> Mapping[str, str]:
        sensors: Mapping[str, str] = self._hass.data.get("energy", {}).get("cost_sensors", {})
        return sensors

    def _source(self, source: Mapping[str, Any], resolve: Resolve) -> Json:
        kind = source["type"]
        is_piped = kind in ("gas", "water")
        meters = [self._meter(source, flow, resolve) for flow in _FLOWS[kind] if source.get(flow.meter_key)]
        return filled(
            kind="grid" if is_piped else kind,
            utility=kind if is_piped else "electricity",
            name=source.get("name") if all("entity_id" in meter for meter in meters) else None,
            meters=meters,
            power_entity_id=resolve(source.get("stat_rate")),
            level_entity_id=resolve(source.get("stat_soc")),
            capacity=source.get("capacity"),
            capacity_entity_id=resolve(source.get("entity_capacity")),
        )

    def _meter(self, source: Mapping[str, Any], flow: _Flow, resolve: Resolve) -> Json:
        """One that must not be told of keeps its place, so that no sum passes for complete without it."""
        statistic_id = source[flow.meter_key]
        meter = filled(role=flow.role, counterpart=flow.counterpart, entity_id=resolve(statistic_id))
        if not (flow.cost_key and "entity_id" in meter):
            return meter
        prices = filled(
            price=source.get(f"number_energy_price{flow.price_suffix}"),
            price_entity_id=resolve(source.get(f"entity_energy_price{flow.price_suffix}")),
        )
        water = "m³" if self._hass.config.units is METRIC_SYSTEM else "gal"
        return meter | filled(
            cost_entity_id=resolve(source.get(flow.cost_key) or self._cost_sensors.get(statistic_id)),
            price_per={"grid": "kWh", "water": water}.get(source["type"]) if prices else None,
            **prices,
        )


def _devices(devices: list[Json], utility: str, resolve: Resolve) -> Iterator[Json]:
    parents = {device["stat_consumption"]: device.get("included_in_stat") for device in devices}
    for device in devices:
        if entity_id := resolve(device["stat_consumption"]):
            parent, unvisited = device.get("included_in_stat"), dict(parents)
            while parent and not resolve(parent):
                parent = unvisited.pop(parent, None)
            yield filled(
                kind="device",
                utility=utility,
                name=device.get("name"),
                meters=[{"role": "use", "entity_id": entity_id}],
                power_entity_id=resolve(device.get("stat_rate")),
                included_in=resolve(parent),
            )


@singleton(_KEY, async_=True)
async def async_get_dashboard(hass: HomeAssistant) -> EnergyDashboard:
    """The manager never lets a listener go, so it gets one for good, which passes the word on."""

    async def changed() -> None:
        async_dispatcher_send(hass, ENERGY_CHANGED)

    manager = await async_get_manager(hass)
    manager.async_listen_updates(changed)
    return EnergyDashboard(hass, manager)
