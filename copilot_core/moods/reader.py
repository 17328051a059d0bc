"""What users told us, as one asker may see it."""

from copilot_core.home.reader import Reader
from copilot_core.moods.feedback import Feedback
from copilot_core.moods.store import MoodStore
from copilot_core.times import HOUR_SECONDS, SECOND

_CORRECTION_HOLDS_SECONDS = HOUR_SECONDS


class MoodReader(Reader):
    @property
    def preferences(self) -> list[Feedback]:
        return [
            feedback
            for feedback in self._stores[MoodStore].preferences
            if self._visible.sees((), feedback.user_id) and all(map(self._visible.sees_ref, feedback.refs))
        ]

    def corrected_mood(self, place_id: str | None) -> str | None:
        """The one that somebody has lately set for that place. Who it was stays hidden."""
        now, corrections = self.now / SECOND, reversed(self._stores[MoodStore].corrections)
        fresh = (each for each in corrections if 0 <= now - each.at < _CORRECTION_HOLDS_SECONDS)
        return next((each.mood for each in fresh if each.zone_id == place_id), None)
