"""Units that measure the same thing."""

# By the unit that the others are put into, how many of it each is.
_FACTORS = {
    "kWh": {"mWh": 1e-6, "Wh": 1e-3, "MWh": 1e3, "GWh": 1e6}
    | {"J": 1 / 3.6e6, "kJ": 1 / 3600, "MJ": 1 / 3.6, "GJ": 1000 / 3.6}
    | {"kcal": 4.184 / 3600, "Mcal": 4.184 / 3.6, "Gcal": 4184 / 3.6},
    "W": {"mW": 1e-3, "kW": 1e3, "MW": 1e6, "BTU/h": 0.29307107},
    "L": {"mL": 1e-3, "m³": 1e3, "gal": 3.785411784, "fl. oz.": 0.0295735295625}
    | {"ft³": 28.316846592, "CCF": 2831.6846592, "MCF": 28316.846592},
    "L/min": {"L/s": 60, "L/h": 1 / 60, "m³/h": 1000 / 60, "gal/min": 3.785411784, "ft³/min": 28.316846592},
    "°C": {"°F": 5 / 9},
    "hPa": {"Pa": 0.01, "kPa": 10, "mbar": 1, "cbar": 10, "bar": 1e3}
    | {"mmHg": 1.33322387415, "inHg": 33.86388640341, "psi": 68.94757293168},
    "m/s": {"km/h": 1 / 3.6, "mph": 0.44704, "kn": 1852 / 3600, "ft/s": 0.3048},
    "m": {"mm": 1e-3, "cm": 0.01, "km": 1e3, "in": 0.0254, "ft": 0.3048, "yd": 0.9144, "mi": 1609.344},
    "kg": {"mg": 1e-6, "g": 1e-3, "oz": 0.028349523125, "lb": 0.45359237, "st": 6.35029318},
    "s": {"ms": 1e-3, "min": 60, "h": 3600, "d": 86_400},
    "V": {"mV": 1e-3, "kV": 1e3},
    "A": {"mA": 1e-3},
    "ppm": {"ppb": 1e-3},
    "MB": {"B": 1e-6, "kB": 1e-3, "GB": 1e3, "TB": 1e6}
    | {"KiB": 2**10 / 1e6, "MiB": 2**20 / 1e6, "GiB": 2**30 / 1e6, "TiB": 2**40 / 1e6},
    "Mbit/s": {"bit/s": 1e-6, "kbit/s": 1e-3, "Gbit/s": 1e3}
    | {"B/s": 8e-6, "kB/s": 8e-3, "MB/s": 8, "KiB/s": 2**13 / 1e6, "MiB/s": 2**23 / 1e6},
}
_BASES = {
    unit: (base, factor) for base, units in _FACTORS.items() for unit, factor in {base: 1, **units}.items()
}
_OFFSETS = {"°F": -160 / 9}


def base_of(unit: str | None) -> str | None:
    return _BASES[unit][0] if unit in _BASES else unit


def are_at_odds(unit: str | None, other: str | None) -> bool:
    """Whether the two are known to measure different things. One that we do not know may be a typo."""
    return unit in _BASES and other in _BASES and base_of(unit) != base_of(other)


def conversion(unit: str | None, wanted: str | None) -> tuple[float, float]:
    """The factor and the offset. They change nothing where the units cannot be converted."""
    if unit == wanted or not unit or not wanted or base_of(unit) != base_of(wanted):
        return 1.0, 0.0
    divisor = _BASES[wanted][1]
    return _BASES[unit][1] / divisor, (_OFFSETS.get(unit, 0) - _OFFSETS.get(wanted, 0)) / divisor


def converted(value: float, unit: str | None, wanted: str | None) -> float:
    factor, offset = conversion(unit, wanted)
    return value if (factor, offset) == (1, 0) else round(value * factor + offset, 9)
