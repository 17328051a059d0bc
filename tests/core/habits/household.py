"""Small seeded homes for tests of the miner. Days count from the household's first one."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

import numpy as np

from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.model import Habit
from copilot_core.habits.observations import Actor, NumericTrack, Observations, StateTrack
from copilot_core.history.states import PRESS_DOMAINS
from copilot_core.home.model import Entity, Home, domain_of
from copilot_core.things.household import witness_role
from copilot_core.things.model import Things

MOTION, LAMP = "binary_sensor.porch_motion", "light.porch"
NO_THINGS = Things(Home(ZoneInfo("UTC"), "en", {}, {}), {})
USERS = ("ada", "ben")
A_MONDAY = date(2025, 5, 5)


@dataclass(frozen=True)
class Change:
    at: float
    state: str
    actor: Actor = Actor.HAND
    user: str | None = None
    settings: dict[str, float] = field(default_factory=dict)


class Household:
    def __init__(
        self, days: int = 28, seed: int = 0, zone: str = "Europe/Vienna", first: date = A_MONDAY
    ) -> None:
        self.days, self.zone, self.first = range(days), zone, first
        self.random = random.Random(seed)
        self.changes: dict[str, list[Change]] = defaultdict(list)
        self.details: dict[str, dict[str, Any]] = defaultdict(dict, {MOTION: {"device_class": "motion"}})
        self.numbers: dict[str, NumericTrack] = {}

    def at(self, day: int, hour: float = 0) -> float:
        midnight = datetime.combine(self.first + timedelta(day), time(), ZoneInfo(self.zone))
        return (midnight + timedelta(hours=hour)).timestamp()

    def local(self, at: float) -> datetime:
        return datetime.fromtimestamp(at, ZoneInfo(self.zone))

    def moments(self, per_day: int, days: Iterable[int] | None = None) -> list[float]:
        """Waking moments, at least half an hour apart."""
        return [
            self.at(day, hour + self.random.uniform(0, 0.5))
            for day in (self.days if days is None else days)
            for hour in sorted(self.random.sample(range(6, 23), per_day))
        ]

    def daily(self, hour: float, days: Iterable[int] | None = None, spread: float = 150) -> list[float]:
        return [
            self.at(d, hour) + self.random.uniform(-spread, spread)
            for d in (self.days if days is None else days)
        ]

    def after(
        self, causes: Iterable[float], low: float = 3, high: float = 12, share: float = 1
    ) -> list[float]:
        return [at + self.random.uniform(low, high) for at in causes if self.random.random() < share]

    def set(self, entity_id: str, at: float, state: str, **cause: Any) -> None:
        self.changes[entity_id].append(Change(at, state, **cause))

    def use(
        self,
        entity_id: str,
        starts: Iterable[float],
        seconds: float | None = None,
        states: tuple[str, str] = ("on", "off"),
        **cause: Any,
    ) -> None:
        """Switch on at each start, and off again after a time that is no habit unless it is given."""
        if entity_id not in self.changes:
            self.set(entity_id, self.at(-1), states[1])
        for at in starts:
            self.set(entity_id, at, states[0], **cause)
            length = seconds or min(20 + self.random.expovariate(1 / 400), 1500)
            self.set(entity_id, at + length, states[1], **cause)

    def link(
        self,
        days: Iterable[int] | None = None,
        per_day: int = 4,
        share: float = 1,
        when: Callable[[float], bool] = lambda at: True,
        **cause: Any,
    ) -> None:
        """Motion on the porch, after which its lamp is switched on."""
        causes = self.moments(per_day, days)
        self.use(MOTION, causes)
        self.use(LAMP, self.after(filter(when, causes), share=share), **cause)

    def bustle(self, days: Sequence[int] | None = None, devices: int = 4) -> None:
        """Devices that share the waking hours and nothing else."""
        for number in range(devices):
            self.use(f"switch.socket_{number}", self.moments(3, days))

    def copy(self, entity_id: str, name: str, lag: float = 0.1, **details: Any) -> None:
        self.changes[name] = [Change(c.at + lag, c.state, c.actor, c.user) for c in self.changes[entity_id]]
        self.details[name] = details

    def observe(
        self, since: int = 0, until: int | None = None, gaps: Sequence[tuple[float, float]] = ()
    ) -> Observations:
        start, end = self.at(since), self.at(len(self.days) if until is None else until)
        edges = [start, *(edge for gap in gaps for edge in gap), end]
        tracks = {entity_id: self._track(entity_id, start, end) for entity_id in self.changes}
        return Observations(
            self.zone, start, end, np.array(edges).reshape(-1, 2), tracks, self.numbers, USERS
        )

    def _track(self, entity_id: str, start: float, end: float) -> StateTrack:
        rows: list[Change] = []
        for change in sorted(self.changes[entity_id], key=lambda change: change.at):
            repeats = rows and rows[-1].state == change.state and domain_of(entity_id) not in PRESS_DOMAINS
            if change.at <= end and not repeats:
                rows = [change] if change.at < start else [*rows, change]
        states = tuple(sorted({row.state for row in rows}))
        entity = Entity(entity_id, device_class=self.details[entity_id].get("device_class"))
        return StateTrack(
            entity_id=entity_id,
            states=states,
            times=np.array([row.at for row in rows], np.float64),
            codes=np.array([states.index(row.state) for row in rows], np.int32),
            changed=np.arange(len(rows)) > 0,
            actors=np.array([row.actor for row in rows], np.int8),
            users=np.array([USERS.index(row.user) if row.user else -1 for row in rows], np.int16),
            settings={
                name: np.array([row.settings.get(name, np.nan) for row in rows], np.float32)
                for name in {name for row in rows for name in row.settings}
            },
            role="tracks" if domain_of(entity_id) == "person" else witness_role(NO_THINGS, entity),
            **self.details[entity_id],
        )


def habits_of(learned: Knowledge, entity_id: str = LAMP, state: str = "on") -> list[Habit]:
    return [h for h in learned.habits if (h.action.entity_id, h.action.state) == (entity_id, state)]


def the_habit(learned: Knowledge, entity_id: str = LAMP, state: str = "on") -> Habit:
    (habit,) = habits_of(learned, entity_id, state)
    return habit
