"""An entity's name, kind and state, in the asker's language or else the home's."""

from dataclasses import replace

from copilot_core.home.model import Entity
from copilot_core.language.wording import Wording
from copilot_core.things.model import Thing, Things
from copilot_core.things.names import SpokenNames


class Naming:
    def __init__(self, things: Things, language: str | None = None) -> None:
        home, self.things = things.home, things
        self.home = replace(home, language=language) if language and language != home.language else home
        self.wording, self.spoken = Wording(self.home.language), SpokenNames(things, self.home.language)

    def name(self, entity_id: str) -> str:
        """The name as it stands in a sentence."""
        return self.spoken.entities_in_sentence([entity_id])[0]

    def thing_name(self, thing: Thing) -> str:
        return self.spoken.thing_in_sentence(thing)

    def user(self, user_id: str) -> str:
        user = self.home.users.get(user_id)
        return user.name if user and user.name else self.wording.say("general.someone")

    def state(self, entity_id: str, state: str | float) -> str:
        entity = self.home.entities[entity_id]
        if isinstance(state, str):
            return self.phrase("states", entity, state) or state
        return f"{self.wording.number(state)} {entity.unit or ''}".strip()

    def phrase(self, section: str, entity: Entity, state: str) -> str | None:
        keys = (f"{entity.device_class}.{state}", f"{entity.domain}.{state}", state)
        phrase: str | None = self.wording.first(section, *keys)
        return phrase
