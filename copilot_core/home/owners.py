"""Which entities tell where one person is, or what they do."""

from collections import Counter
from collections.abc import Collection

from copilot_core.home.model import PERSONAL_DOMAINS, Entity
from copilot_core.language.wording import LANGUAGES, read_data
from copilot_core.language.words import words

_TELLING_DOMAINS = frozenset({"binary_sensor", "sensor", "input_boolean", "input_select"})
_HARMLESS_CLASSES = frozenset({"battery", "battery_charging"})


def find_owners(entities: Collection[Entity]) -> dict[str, str | None]:
    """By entity id, the owner's account; None for an owner who has none."""
    owners = {e.entity_id: e.user_id for e in entities if e.domain in PERSONAL_DOMAINS or e.user_id}
    carried = _carried_devices(entities)
    people = [(_spellings(e), e.user_id) for e in entities if e.domain == "person"]
    presence, fillers = _listed("presence_words"), _listed("presence_fillers")
    for entity in entities:
        if entity.entity_id in owners or entity.domain not in _TELLING_DOMAINS:
            continue
        if (carrier := carried.get(entity.device_id or "")) and entity.device_class not in _HARMLESS_CLASSES:
            owners[entity.entity_id] = carrier
        elif people:
            # Any further word, as in "Robin's room presence", makes it a sensor of something else.
            named = set(words(entity.label))
            rest = named - presence - fillers
            if rest and (named & presence or entity.device_class == "presence"):
                accounts = [user_id for spellings, user_id in people if rest <= spellings]
                if accounts:
                    owners[entity.entity_id] = accounts[0] if len(accounts) == 1 else None
    return owners


def _carried_devices(entities: Collection[Entity]) -> dict[str, str]:
    """A phone's steps and network tell as much as its tracker. A router has many trackers, and no owner."""
    trackers = [e for e in entities if e.domain == "device_tracker"]
    counts = Counter(e.device_id for e in trackers)
    return {
        e.device_id: e.user_id for e in trackers if e.device_id and e.user_id and counts[e.device_id] == 1
    }


def _spellings(person: Entity) -> set[str]:
    names = words(" ".join((person.label, *person.aliases)))
    return {*names, *(f"{name}s" for name in names)}


def _listed(key: str) -> set[str]:
    return {word for language in LANGUAGES for word in words(read_data(language)["general"][key])}
