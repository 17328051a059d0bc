"""Keeps a mood sensor from flickering."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass

from copilot_core.moods.base import UNKNOWN

_CONFIRM_SECONDS = 120
_DWELL_SECONDS = 900


@dataclass
class DebouncedMood:
    mood: str
    since: float
    _contender: tuple[str, float] | None = None

    def observe(self, mood: str, now: float) -> None:
        """A new mood takes over once it has lasted two minutes, and the old one a quarter of an hour."""
        if mood == self.mood:
            self._contender = None
            return
        if not self._contender or self._contender[0] != mood:
            self._contender = (mood, now)
        # Nobody should have to wait for the house to notice that they are up, or back.
        may_leave = self.mood in (UNKNOWN, "away", "sleep") or now - self.since >= _DWELL_SECONDS
        if may_leave and now - self._contender[1] >= _CONFIRM_SECONDS:
            self.mood, self.since, self._contender = mood, now, None


class DebouncedMoods:
    """By zone id, with None for the home."""

    def __init__(self) -> None:
        self._moods: dict[str | None, DebouncedMood] = {}
        self._changing = threading.Lock()

    def of(self, zone_id: str | None) -> str:
        return found.mood if (found := self._moods.get(zone_id)) else UNKNOWN

    def set(self, zone_id: str | None, mood: str, now: float) -> None:
        with self._changing:
            self._moods[zone_id] = DebouncedMood(mood, now)

    def observe(self, estimates: Mapping[str | None, str], now: float) -> None:
        with self._changing:
            self._moods = {
                key: self._moods.get(key) or DebouncedMood(mood, now) for key, mood in estimates.items()
            }
            for key, mood in estimates.items():
                self._moods[key].observe(mood, now)
