"""Units that measure the same thing."""

# The unit that others are put into, with the factor and the offset that do it.
_BASES = {
    "Wh": ("kWh", 0.001, 0.0),
    "MWh": ("kWh", 1000.0, 0.0),
    "kW": ("W", 1000.0, 0.0),
    "m³": ("L", 1000.0, 0.0),
    "gal": ("L", 3.785411784, 0.0),
    "ft³": ("L", 28.316846592, 0.0),
    "CCF": ("L", 2831.6846592, 0.0),
    "°F": ("°C", 5 / 9, -160 / 9),
}


def base_of(unit: str | None) -> str | None:
    return _BASES[unit][0] if unit in _BASES else unit


def converted(value: float, unit: str | None, wanted: str | None) -> float:
    """Unchanged where either unit is not known, or the two measure different things."""
    if unit == wanted or not unit or not wanted or base_of(unit) != base_of(wanted):
        return value
    (_, factor, offset), (_, divisor, shift) = (_BASES.get(each, (each, 1.0, 0.0)) for each in (unit, wanted))
    return round((value * factor + offset - shift) / divisor, 9)
