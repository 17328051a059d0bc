"""Builds a home of meters, powers and prices, and asks for its figures."""

from datetime import UTC, datetime
from itertools import accumulate

from copilot_core.home.reader import Readers
from copilot_core.home.scope import ADMIN, Scope
from copilot_core.things.energy import EnergyFigures
from copilot_core.things.reader import ThingReader
from copilot_core.times import from_seconds

# Two days before the clocks go forward in Europe.
START = datetime(2026, 3, 27, tzinfo=UTC).timestamp()
_CLASSES = {"W": "power", "kW": "power", "kWh": "energy", "Wh": "energy", "MWh": "energy", "EUR": "monetary"}


def at(hours):
    return from_seconds(START + hours * 3600)


def meter(role, name, **details):
    return {"role": role, "entity_id": f"sensor.{name}", **details}


def row(kind, *meters, **details):
    return {"kind": kind, "meters": list(meters), **details}


def device(name, **details):
    return row("device", meter("use", name), **details)


def values(amounts):
    return [amount.value for amount in amounts]


class MeteredHome:
    """Times are hours since `START`."""

    def __init__(self, copilot):
        self.copilot, self.entities, self.changes, self.devices = copilot, {}, [], {}

    def sensor(self, name, unit, states=(), device=None, **details):
        if device:
            self.devices[device] = {"device_id": device, "name": device}
        self.entities[f"sensor.{name}"] = {
            "entity_id": f"sensor.{name}",
            "name": name.replace("_", " ").capitalize(),
            "unit": unit,
            "device_id": device,
            "device_class": _CLASSES.get(unit),
            "state_class": "measurement",
            **details,
        }
        self.changes += [
            {"entity_id": f"sensor.{name}", "state": str(state), "at": START + hours * 3600}
            for hours, state in states
        ]

    def counter(self, name, amounts, unit="kWh", since=0, **details):
        """It counts each hour's amount in the middle of that hour."""
        readings = list(accumulate(amounts, initial=1000))
        states = [(max(since + n - 0.5, since), round(reading, 6)) for n, reading in enumerate(readings)]
        self.sensor(name, unit, states, **{"state_class": "total_increasing", **details})

    def load(self, hours, *energy, heard=None, zone="Europe/Berlin"):
        self.hours = hours
        described = {"entities": list(self.entities.values()), "devices": list(self.devices.values())}
        self.copilot.set_home({"time_zone": zone, "currency": "EUR", "energy": list(energy), **described})
        coverage = [[START + each * 3600 for each in span] for span in heard or [(0, hours)]]
        changes = sorted(self.changes, key=lambda change: change["at"])
        for first in range(0, len(changes) or 1, 5000):
            self.copilot.add_events({"changes": changes[first : first + 5000], "coverage": coverage})

    def readers(self, hidden=()):
        seen = frozenset(self.entities) - {f"sensor.{name}" for name in hidden}
        scope = Scope(admin=True, entity_ids=seen) if hidden else ADMIN
        return Readers(self.copilot.backend.services.stores, scope, now=at(self.hours))

    def figures(self, *spans, utility="electricity", hidden=()):
        groups = [[(at(start), at(end))] for start, end in spans or [(0, self.hours)]]
        return EnergyFigures(self.readers(hidden), groups, utility)

    def thing(self, name):
        return self.readers()[ThingReader].things.of_entity(f"sensor.{name}")
