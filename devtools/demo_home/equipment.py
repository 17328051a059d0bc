"""The demo home's appliances, heating, meters and network."""

from typing import Final

from .specs import Attributes, Device, EntitySpec, battery, energy, firmware, measurement, power, temperature


def _metering_plug(slug: str) -> tuple[EntitySpec, ...]:
    """Its relay stays on, so only the power tells what the appliance does."""
    relay = EntitySpec(f"switch.{slug}", device_class="outlet", state="on")
    return relay, power(f"sensor.{slug}_power"), energy(f"sensor.{slug}_energy")


def _thermostat(entity_id: str) -> EntitySpec:
    attributes: Attributes = {"hvac_action": "idle", "current_temperature": 20.0, "temperature": 19.0}
    return EntitySpec(entity_id, state="heat", attributes=attributes)


APPLIANCES: Final = (
    Device(
        "Washing machine",
        "Utility room",
        "Shelly",
        "Plus Plug S",
        *_metering_plug("washing_machine"),
        firmware("update.washing_machine_firmware", "1.6.2"),
    ),
    Device(
        "Washing machine leak",
        "Utility room",
        "Aqara",
        "Water leak sensor",
        EntitySpec("binary_sensor.washing_machine_leak", device_class="moisture"),
        battery("sensor.washing_machine_leak_battery"),
    ),
    Device("Tumble dryer", "Utility room", "Shelly", "Plus Plug S", *_metering_plug("tumble_dryer")),
    Device("Freezer", "Kitchen", "Innr", "SP 240", *_metering_plug("freezer")),
    Device(
        "Freezer probe",
        "Kitchen",
        "OWON",
        "THS317-ET",
        temperature("sensor.freezer_probe_temperature", state="-19"),
    ),
    Device(
        "Dishwasher",
        "Kitchen",
        "Bosch",
        "SMV6ZCX49E",
        EntitySpec("switch.dishwasher"),
        EntitySpec(
            "sensor.dishwasher_operation_state",
            "Operation state",
            "enum",
            state="inactive",
            options=("inactive", "ready", "delayedstart", "run", "pause", "finished", "error"),
        ),
        EntitySpec("binary_sensor.dishwasher_door", "Door", "door"),
    ),
    # Nobody has named it. A second washing machine is behind it.
    Device("TS011F", "Garage", "_TZ3000_okaz9tjs", "TS011F", *_metering_plug("ts011f")),
    Device("TV corner", "Living room", "Innr", "SP 240", *_metering_plug("tv_corner")),
    Device(
        "Streaming box",
        "Living room",
        "NVIDIA",
        "SHIELD Android TV",
        EntitySpec("media_player.streaming_box"),
    ),
    Device(
        "Roborock S7",
        "Living room",
        "Roborock",
        "roborock.vacuum.a15",
        EntitySpec("vacuum.roborock_s7", state="docked"),
        battery("sensor.roborock_s7_battery"),
    ),
    Device(
        "Car charger",
        "Garage",
        "Easee",
        "Charge Lite",
        EntitySpec(
            "sensor.car_charger_status",
            "Status",
            "enum",
            state="disconnected",
            options=("disconnected", "awaiting_start", "charging", "completed"),
        ),
        measurement("sensor.car_charger_power", "Power", "power", "kW"),
        energy("sensor.car_charger_energy", "Lifetime energy"),
    ),
)
HEATING: Final = (
    Device("Living room thermostat", "Living room", "tado", "RU02", _thermostat("climate.living_room")),
    Device("Bathroom radiator", "Bathroom", "tado", "VA02", _thermostat("climate.bathroom_radiator")),
    Device(
        "TRVZB", "Office", "SONOFF", "TRVZB", _thermostat("climate.trvzb"), battery("sensor.trvzb_battery")
    ),
    Device(
        "Boiler",
        "Utility room",
        "Remeha",
        "Calenta Ace 28c",
        EntitySpec("binary_sensor.boiler_flame", "Flame", "heat"),
        temperature("sensor.boiler_flow_temperature", "Flow temperature", "28"),
    ),
    Device(
        "Forecast Home",
        None,
        "Met.no",
        "Forecast",
        EntitySpec("weather.forecast_home", state="cloudy", attributes={"temperature": 10, "humidity": 80}),
    ),
)
METERS: Final = (
    Device(
        "Electricity meter",
        None,
        "Landis+Gyr",
        "E360",
        energy("sensor.electricity_meter_import_tariff_1", "Import tariff 1"),
        energy("sensor.electricity_meter_import_tariff_2", "Import tariff 2"),
        energy("sensor.electricity_meter_export_tariff_1", "Export tariff 1"),
        energy("sensor.electricity_meter_export_tariff_2", "Export tariff 2"),
        power("sensor.electricity_meter_power"),
    ),
    Device(
        "Electricity price",
        None,
        "Nord Pool",
        "NL",
        measurement("sensor.electricity_price", None, None, "EUR/kWh", "0.25"),
    ),
    Device(
        "SE4000H",
        "Garage",
        "SolarEdge",
        "SE4000H",
        energy("sensor.se4000h_lifetime_energy", "Lifetime energy"),
        power("sensor.se4000h_ac_power", "AC power"),
    ),
    Device(
        "Home battery",
        "Garage",
        "Sessy",
        "5 kWh",
        energy("sensor.home_battery_charged", "Charged"),
        energy("sensor.home_battery_discharged", "Discharged"),
        power("sensor.home_battery_power"),
        measurement("sensor.home_battery_state_of_charge", "State of charge", "battery", "%", "10"),
    ),
    Device("Laundry circuit", "Utility room", "Shelly", "Pro EM-50", energy("sensor.laundry_circuit_energy")),
    Device(
        "Gas meter",
        None,
        "Flonidan",
        "Uniflo G4S",
        EntitySpec("sensor.gas_meter_gas", "Gas", "gas", "m³", "0", state_class="total_increasing"),
    ),
    Device(
        "Watermeter",
        None,
        "HomeWizard",
        "HWE-WTR",
        EntitySpec("sensor.watermeter_total", "Total water usage", "water", "m³", "0", state_class="total"),
    ),
)
NETWORK: Final = (
    Device(
        "FRITZ!Box 7590",
        "Office",
        "AVM",
        "FRITZ!Box 7590",
        EntitySpec(
            "binary_sensor.fritz_box_7590_internet",
            "Internet",
            "connectivity",
            state="on",
            is_diagnostic=True,
        ),
        firmware("update.fritz_box_7590_firmware", "8.02"),
    ),
    Device(
        "System Monitor",
        "Office",
        "Raspberry Pi",
        "Raspberry Pi 4 Model B",
        temperature("sensor.system_monitor_processor_temperature", "Processor temperature", "52"),
    ),
)
