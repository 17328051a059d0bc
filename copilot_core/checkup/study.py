"""The costly part of a check-up: what the history shows. It is done seldom, and kept in memory."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from copilot_core.checkup.conflicts import find_conflicts
from copilot_core.checkup.dormant import find_dormant
from copilot_core.checkup.lapses import find_lapses
from copilot_core.checkup.model import Conflict, Dormant, Lapse, Undone
from copilot_core.checkup.moves import automated_devices
from copilot_core.checkup.period import Period
from copilot_core.checkup.undone import find_undone
from copilot_core.history.reports import Reports
from copilot_core.history.store import EventStore
from copilot_core.home.model import Home
from copilot_core.home.settings import Settings
from copilot_core.home.store import HomeStore
from copilot_core.progress import Progress
from copilot_core.storage.database import Storage, read_only


@dataclass(frozen=True)
class Study:
    # Microseconds.
    until: int
    lapses: tuple[Lapse, ...]
    findings: tuple[Undone | Conflict | Dormant, ...]


@dataclass(frozen=True)
class Brief:
    """What to study."""

    home: Home
    settings: Settings
    # The entities whose states we expect to be told.
    watched: Collection[int]
    until: int


def study(storage: Storage, brief: Brief, progress: Progress) -> Study:
    events = EventStore(storage, HomeStore(storage))
    period = Period(events, Reports(storage), brief.home, brief.settings, brief.until, progress)
    devices = automated_devices(period)
    return Study(
        brief.until,
        tuple(find_lapses(period, brief.watched)),
        (*find_undone(period, devices), *find_conflicts(period, devices), *find_dormant(period)),
    )


def study_folder(folder: Path, brief: Brief, progress: Progress) -> Study:
    with read_only(folder) as storage:
        return study(storage, brief, progress)
