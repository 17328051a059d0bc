from datetime import UTC, datetime

import pytest

from copilot_core.home.reader import Readers
from copilot_core.home.scope import ADMIN
from copilot_core.things.reader import ThingReader
from copilot_core.times import from_seconds
from tests.core.figures.asking import found
from tests.core.things.homes import described

# A Monday.
START = datetime(2025, 6, 2, tzinfo=UTC).timestamp()


class SmallHome:
    """Times are hours since `START`."""

    def __init__(self, copilot):
        self.copilot, self.hours = copilot, 0

    def describe(self, *devices, **more):
        self.copilot.set_home(described(*devices, **more))

    def record(self, hours, heard=None, runs=(), **states):
        """Each argument is an entity id with __ for its dot, and gives (hour, state, more fields)."""
        self.hours = hours
        changes = [
            {"entity_id": key.replace("__", "."), "at": START + at * 3600, "state": str(state), **dict(*more)}
            for key, rows in states.items()
            for at, state, *more in rows
        ]
        self.copilot.add_events(
            {
                "changes": sorted(changes, key=lambda each: each["at"]),
                "runs": [{**run, "kind": "automation", "at": START + run["at"] * 3600} for run in runs],
                "coverage": [[START + each * 3600 for each in span] for span in heard or [(0, hours)]],
            }
        )

    def readers(self, scope=ADMIN):
        return Readers(
            self.copilot.backend.services.stores, scope, now=from_seconds(START + self.hours * 3600)
        )

    def thing(self, entity_id):
        return {"thing": self.readers()[ThingReader].things.of_entity(entity_id).thing_id}

    def ask(self, of, measure, period=None, scope=ADMIN, **more):
        subject = {"entity": of} if isinstance(of, str) else of
        query = {"of": subject, "measure": measure, **{name.rstrip("_"): each for name, each in more.items()}}
        period = {"relative": period} if isinstance(period, str) else period
        return found(self.readers(scope), query | {"period": period})


@pytest.fixture
def small(empty):
    return SmallHome(empty)
