"""Applies the privacy rules. The integration has filtered what it sends, but a file comes as it is."""

import re
import tomllib
from functools import lru_cache
from importlib.resources import files

from copilot_core.home.model import Entity
from copilot_core.language.words import slug

_RULES = {
    section: [[(fact, re.compile(text, re.I | re.X)) for fact, text in rule.items()] for rule in rules]
    for section, rules in tomllib.loads(
        (files(__package__) / "privacy_rules.toml").read_text("utf-8")
    ).items()
}
_NUMBER = re.compile(r"[-+]?\d*\.?\d+(e[-+]?\d+)?", re.IGNORECASE)


def applies(section: str, **facts: str) -> bool:
    return any(all(found.search(facts.get(fact, "")) for fact, found in rule) for rule in _RULES[section])


@lru_cache(maxsize=8192)
def facts_of(entity: Entity) -> dict[str, str]:
    names = " ".join((entity.entity_id.partition(".")[2], entity.name, *entity.aliases))
    return {
        "domain": entity.domain,
        "name": slug(names).replace("_", " "),
        "device_class": entity.device_class or "",
        "unit": entity.unit or "",
    }


def is_secret(entity: Entity) -> bool:
    return applies("secret", **facts_of(entity))


@lru_cache(maxsize=4096)
def looks_private(state: str, text: str = "fixed", name: str = "") -> bool:
    return not _NUMBER.fullmatch(state) and applies("private_state", state=state, text=text, name=name)


class StateFilter:
    """Says what may be stored of one entity's states."""

    def __init__(self, entity: Entity, *, is_personal: bool = False) -> None:
        facts = facts_of(entity)
        self._name, self._is_secret = facts["name"], is_secret(entity)
        self._is_telling = applies("telling", **facts)
        has_free_text = entity.domain == "sensor" and entity.device_class != "enum"
        self._text = "fixed" if not has_free_text else "personal" if is_personal else "free"

    @property
    def admits_all(self) -> bool:
        return not (self._is_secret or self._is_telling)

    def admits(self, state: str) -> bool:
        # A file may lack the unit that would show "Wi-Fi plug power" to be a measurement.
        return not self._is_secret and (not self._is_telling or bool(_NUMBER.fullmatch(state)))

    def withholds(self, state: str) -> bool:
        return looks_private(state, self._text, self._name)


@lru_cache(maxsize=8192)
def state_filter(entity: Entity, *, is_personal: bool = False) -> StateFilter:
    """Every batch asks again for each of its entities."""
    return StateFilter(entity, is_personal=is_personal)
