"""The lexicon's kinds that an entity is of."""

from copilot_core.home.model import Entity
from copilot_core.language.lexicon import Concept, lexicon


def kinds_of(entity: Entity) -> list[Concept]:
    return lexicon().kinds_of(entity.domain, entity.device_class)
