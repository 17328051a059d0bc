"""What users told us: corrections of the mood, and preferences in their own words."""

from collections import Counter
from dataclasses import dataclass

from copilot_core.home.entity_kinds import kinds_of
from copilot_core.home.model import Home
from copilot_core.language.tokens import is_generic, says, tokens


@dataclass(frozen=True)
class Feedback:
    """A preference (`text`, and the entities it names) or a correction (`mood`, and those then in use)."""

    id: str
    at: float
    user_id: str | None
    refs: tuple[int, ...]
    mood: str | None = None
    zone_id: str | None = None
    text: str | None = None


def entities_named_in(home: Home, text: str) -> list[str]:
    """Those whose whole name is said, unless it is only part of a longer one that is."""
    kinds = Counter(kind for entity in home.entities.values() for kind in kinds_of(entity))
    names = {
        entity.entity_id: set(tokens(name))
        for entity in home.entities.values()
        for name in (*entity.aliases, entity.label)
        if not entity.category and says(text, name)
        # "The TV" is that one if there is no other, but "light" is not the one that is called Light.
        if not is_generic(name) or all(kinds[kind] <= 1 for token in tokens(name) for kind in token.concepts)
    }
    return sorted(key for key, name in names.items() if not any(name < other for other in names.values()))
