"""Sets up Home Assistant's Energy dashboard."""

from typing import Any, Final, cast

from homeassistant.components.energy.data import EnergyPreferencesUpdate, async_get_manager
from homeassistant.core import HomeAssistant

from .tariffs import BATTERY_KWH, EXPORT_PRICE, EXPORTS, GAS, GAS_PRICE, IMPORTS, PRICE

CIRCUIT: Final = "sensor.laundry_circuit_energy"
_UNPRICED: Final = {"stat_cost": None, "entity_energy_price": None, "number_energy_price": None}


def _grid(tariff: int) -> dict[str, Any]:
    return {
        "type": "grid",
        "stat_energy_from": IMPORTS[tariff],
        "stat_energy_to": EXPORTS[tariff],
        **_UNPRICED,
        "entity_energy_price": PRICE,
        "stat_compensation": None,
        "entity_energy_price_export": None,
        "number_energy_price_export": EXPORT_PRICE,
        "cost_adjustment_day": 0,
    }


def _device(slug: str) -> dict[str, str]:
    return {"stat_consumption": f"sensor.{slug}_energy", "stat_rate": f"sensor.{slug}_power"}


# The plug that nobody has named was never added.
PREFERENCES: Final = {
    "energy_sources": [
        _grid(0) | {"stat_rate": "sensor.electricity_meter_power"},
        _grid(1),
        {
            "type": "solar",
            "stat_energy_from": "sensor.se4000h_lifetime_energy",
            "stat_rate": "sensor.se4000h_ac_power",
            "config_entry_solar_forecast": None,
        },
        {
            "type": "battery",
            "stat_energy_from": "sensor.home_battery_discharged",
            "stat_energy_to": "sensor.home_battery_charged",
            "stat_rate": "sensor.home_battery_power",
            "stat_soc": "sensor.home_battery_state_of_charge",
            "capacity": BATTERY_KWH,
        },
        {"type": "gas", "stat_energy_from": GAS, **_UNPRICED, "number_energy_price": GAS_PRICE},
        {"type": "water", "stat_energy_from": "sensor.watermeter_total", **_UNPRICED},
    ],
    "device_consumption": [
        {"stat_consumption": CIRCUIT},
        *(_device(slug) | {"included_in_stat": CIRCUIT} for slug in ("washing_machine", "tumble_dryer")),
        *map(_device, ("freezer", "tv_corner", "car_charger")),
    ],
}


async def async_set_up_dashboard(hass: HomeAssistant) -> None:
    manager = await async_get_manager(hass)
    await manager.async_update(cast(EnergyPreferencesUpdate, PREFERENCES))
