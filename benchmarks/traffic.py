"""A busy home, and its events as the integration sends them."""

import hashlib
import random
from collections.abc import Iterator
from typing import Any

from benchmarks.large_home import THINGS, describe

# Not the core's, because this module also runs in Home Assistant's environment.
Json = dict[str, Any]

BATCH_SIZE = 1000
_THINGS = (*THINGS[:8], ("sensor", "temperature", "temperature"), ("sensor", "power", "power"))
# With this, a fifth of the entities make half of the changes.
_READING_WEIGHT = 4
_ULID_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_USERS = 4


def _hex_id(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()[:32]


def busy_home(entity_count: int) -> Json:
    home = describe(entity_count, _THINGS)
    for entity in home["entities"]:
        entity["registry_id"] = _hex_id(entity["entity_id"])
    return home


def context_id(at: float, number: int = 0) -> str:
    """A ULID, as Home Assistant makes them: it begins with the time."""
    time = "".join(_ULID_DIGITS[int(at * 1000) >> shift & 31] for shift in range(45, -1, -5))
    return f"{time}{number:016X}"


class Traffic:
    """A third of all switching is by an automation, a third by a user, and a third at the device."""

    def __init__(self, home: Json) -> None:
        self._chance = random.Random(4)
        self._things = [
            entity
            for entity in home["entities"]
            if "area_id" in entity
            for _ in range(_READING_WEIGHT if entity["entity_id"].startswith("sensor.") else 1)
        ]
        self._rules = [entity["entity_id"] for entity in home["entities"] if "controls" in entity]
        self._users = [_hex_id(str(number)) for number in range(_USERS)]
        self._switched_on: set[str] = set()

    def batches(self, start: float, end: float, changes: int) -> Iterator[Json]:
        step = (end - start) / changes
        for first in range(0, changes, BATCH_SIZE):
            last = min(first + BATCH_SIZE, changes)
            span = [start + first * step, start + last * step]
            batch: Json = {"changes": [], "runs": [], "calls": [], "coverage": [span], "synced": span}
            for number in range(first, last):
                self._add_change(batch, start + (number + self._chance.random()) * step)
            yield batch

    def _add_change(self, batch: Json, at: float) -> None:
        chance = self._chance
        entity = chance.choice(self._things)
        entity_id, domain = entity["entity_id"], entity["entity_id"].partition(".")[0]
        context = {"id": context_id(at, chance.getrandbits(56)), "parent_id": None}
        context["user_id"] = None
        change = {"entity_id": entity_id, "registry_id": entity["registry_id"], "at": at, "context": context}
        batch["changes"].append(change)
        if domain == "sensor":
            change["state"] = f"{chance.uniform(15, 30):.1f}"
            return
        self._switched_on ^= {entity_id}
        state = change["state"] = "on" if entity_id in self._switched_on else "off"
        if domain == "light" and state == "on":
            change["attributes"] = {"brightness": chance.randrange(1, 256)}
        if domain == "binary_sensor" or (by := chance.choice(("automation", "user", "device"))) == "device":
            return
        if by == "user":
            context["user_id"] = chance.choice(self._users)
        else:
            rule = self._rules[int(entity["registry_id"], 16) % len(self._rules)]
            run = {"kind": by, "entity_id": rule, "trigger_kind": "time"}
            batch["runs"].append({**run, "at": at - 0.02, "context": context})
        call = {"service": f"{domain}.turn_{state}", "entity_ids": [entity_id]}
        batch["calls"].append({**call, "at": at - 0.01, "context": context})
