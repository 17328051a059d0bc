"""Which meters have a price, and what Home Assistant calls the cost sensors that it makes for them."""

from typing import Final

IMPORTS: Final = ("sensor.electricity_meter_import_tariff_1", "sensor.electricity_meter_import_tariff_2")
EXPORTS: Final = ("sensor.electricity_meter_export_tariff_1", "sensor.electricity_meter_export_tariff_2")
GAS: Final = "sensor.gas_meter_gas"
PRICE: Final = "sensor.electricity_price"
# In EUR, for a kWh and for a m³.
EXPORT_PRICE: Final = 0.07
GAS_PRICE: Final = 1.32
COST_SENSORS: Final = {
    **{meter: f"{meter}_cost" for meter in (*IMPORTS, GAS)},
    **{meter: f"{meter}_compensation" for meter in EXPORTS},
}
BATTERY_KWH: Final = 5.0
