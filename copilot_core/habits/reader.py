"""What was learned, as one asker may see it."""

from functools import cached_property

from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.store import HabitStore
from copilot_core.home.reader import Reader
from copilot_core.home.store import HomeStore


class HabitReader(Reader):
    @cached_property
    def knowledge(self) -> Knowledge:
        whole = self._stores[HabitStore].knowledge
        is_current = self._visible.whole is self._stores[HomeStore].home
        return (
            whole if is_current and self.home.scope.sees_everything else whole.limited_to(self._visible.sees)
        )

    @property
    def last_learned(self) -> float | None:
        return self._stores[HabitStore].last_learned.get()
