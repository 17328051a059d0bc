"""Names that are fit to be spoken."""

from copilot_core.things.model import Thing, Things
from copilot_core.things.words import kind_name


class SpokenNames:
    def __init__(self, things: Things, language: str) -> None:
        self._things, self._language = things, language

    def thing(self, thing: Thing) -> str:
        """As it stands alone, in a list or a title."""
        name = thing.name or (thing.parts[0].name if thing.parts else kind_name(thing.kind, self._language))
        return name[0].upper() + name[1:]
