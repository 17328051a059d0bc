"""The costly part of a check-up: what the history shows. It is done seldom, and kept in memory."""

from collections.abc import Iterable
from dataclasses import dataclass

from copilot_core.checkup.conflicts import find_conflicts
from copilot_core.checkup.dormant import find_dormant
from copilot_core.checkup.failures import find_failures
from copilot_core.checkup.model import Conflict, Dormant, EntityFailure, Undone
from copilot_core.checkup.moves import automated_devices
from copilot_core.checkup.period import StudyPeriod
from copilot_core.checkup.undone import find_undone
from copilot_core.home.reader import Readers


@dataclass(frozen=True)
class Study:
    until: float
    failures: tuple[EntityFailure, ...]
    findings: tuple[Undone | Conflict | Dormant, ...]


def study(watched: Iterable[int], until: float, readers: Readers) -> Study:
    """`watched` are the entities whose states we expect to be told."""
    period = StudyPeriod(readers, until)
    failures = find_failures(period, [ref for ref in watched if ref in readers.home.entity_ids_by_ref])
    devices = automated_devices(period)
    return Study(
        until,
        tuple(failures),
        (*find_undone(period, devices), *find_conflicts(period, devices), *find_dormant(period)),
    )
