"""Keeps a mood sensor from flickering."""

from dataclasses import dataclass

from copilot_core.moods.base import UNKNOWN

_CONFIRM_SECONDS = 120
_DWELL_SECONDS = 900


@dataclass
class SteadyMood:
    mood: str
    since: float
    _contender: tuple[str, float] | None = None

    def see(self, mood: str, now: float) -> None:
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
