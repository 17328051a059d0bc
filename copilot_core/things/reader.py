"""The things, as one asker may see them: an aspect only if all that it is made from."""

from functools import cached_property

from copilot_core.home.reader import Reader
from copilot_core.things.model import Things
from copilot_core.things.store import ThingStore


class ThingReader(Reader):
    @cached_property
    def things(self) -> Things:
        return self._stores[ThingStore].limited_to(self.home)
