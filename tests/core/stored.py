"""Looks into a data folder from outside, as a worker does, and hurries its history along.

As a program it prints an entity's figures, for tests that cannot import the sidecar.
"""

import json
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

from copilot_core.history.store import EventStore
from copilot_core.history.summing import Summing
from copilot_core.history.tables import Tables
from copilot_core.home.store import HomeStore
from copilot_core.storage.database import Storage
from copilot_core.times import EPOCH, FOREVER


@contextmanager
def _opened(folder, entity_id):
    with closing(Storage(folder, None)) as storage, storage.snapshot():
        yield Tables(storage), storage.value("SELECT ref FROM entities WHERE entity_id = ?", entity_id) or 0


def rows_of(folder, entity_id):
    """As (seconds, state), wherever they are kept."""
    with _opened(folder, entity_id) as (tables, ref):
        return [(row.at / 1e6, row.state) for row in tables.raw.rows(ref, EPOCH, FOREVER)]


def count_of(folder):
    """Counted one by one, and held to the number that is kept."""
    with _opened(folder, None) as (tables, _):
        counted = tables.raw.count([ref for (ref,) in tables.storage.rows("SELECT ref FROM entities")])
        assert counted == tables.raw.total
        return counted


def figures_of(folder, entity_id):
    with _opened(folder, entity_id) as (tables, ref):
        return tables.figures.between(ref, EPOCH, FOREVER)


def thin(copilot, entity_id, most_bytes=10**9):
    """As the size cap would, but however few its readings are."""
    services = copilot.backend.services
    events, entry = services[EventStore], services[HomeStore].registry.directory.require(entity_id)
    events.raw.seal_all()
    with (
        patch.multiple("copilot_core.history.summing", _WORTH_THINNING=0, _WORTH_SAMPLING=0),
        services.storage.write(),
    ):
        Summing(events.tables, entry.ref, entry.entity).thin(most_bytes)


if __name__ == "__main__":
    figures = figures_of(Path(sys.argv[1]), sys.argv[2])
    print(json.dumps({name: figures[name].tolist() for name in figures.dtype.names}))
