"""Which entities tell where one person is, or what they do."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from copilot_core.home.model import Description, Entity
from copilot_core.home.private_states import applies, facts_of
from copilot_core.language.words import fold, slug

# A phone may be tracked by its app, the router and Bluetooth. A router has more trackers, and no owner.
_MOST_TRACKERS_OF_A_PHONE = 3


def carried(home: Description) -> Iterator[tuple[Entity, Entity]]:
    """Pairs of an entity and the person whose tracker it is, or on whose phone."""
    people = [entity for entity in home.entities if entity.domain == "person"]
    by_account = {person.user_id: person for person in people if person.user_id}
    by_tracker = {key: person for person in people for key in person.trackers}

    def carrier(entity: Entity) -> Entity | None:
        return by_tracker.get(entity.entity_id) or by_account.get(entity.user_id or "")

    trackers: dict[str, list[Entity | None]] = defaultdict(list)
    for entity in home.entities:
        if entity.domain == "device_tracker" and entity.device_id:
            trackers[entity.device_id].append(carrier(entity))
    phones = {
        device_id: owners.pop()
        for device_id, carriers in trackers.items()
        if len(owners := set(filter(None, carriers))) == 1 and len(carriers) <= _MOST_TRACKERS_OF_A_PHONE
    }
    phones |= {d.device_id: by_account[d.user_id] for d in home.devices if d.user_id in by_account}
    for entity in home.entities:
        if entity.domain != "person" and (person := carrier(entity) or phones.get(entity.device_id or "")):
            yield entity, person


def named_after(home: Description) -> Iterator[tuple[Entity, Entity]]:
    """Pairs of an entity that could tell where someone is, and a person whose name it bears."""
    accounts = {user.user_id: user.name for user in home.users}
    people: dict[str, set[Entity]] = defaultdict(set)
    for person in home.entities:
        if person.domain == "person":
            for spelling in _spellings(person, accounts):
                people[spelling].add(person)
    if not people:
        return
    # Longest first, so that a full name tells two of one first name apart.
    pattern = re.compile(rf"\b({'|'.join(sorted(people, key=len, reverse=True))})s?\b")
    for entity in home.entities:
        facts = facts_of(entity)
        if (found := pattern.findall(fold(facts["name"]))) and applies("personal", **facts):
            full = [name for name in found if not any(other.startswith(f"{name} ") for other in found)]
            for person in {person for name in full for person in people[name]}:
                yield entity, person


def _spellings(person: Entity, accounts: Mapping[str, str]) -> Collection[str]:
    """Full and first names. A last name alone may be a whole family's, or "Winter"."""
    names = (person.name, person.entity_id.partition(".")[2], accounts.get(person.user_id or "", ""))
    spellings = set()
    for name in filter(None, (*names, *person.aliases)):
        parts = slug(name).split("_")
        if not applies("not_a_name", name=" ".join(parts)):
            first = next((part for part in parts if not applies("title", name=part)), parts[-1])
            spellings |= {fold(first), fold(" ".join(parts))}
    return [spelling for spelling in spellings if len(spelling) > 1 and not spelling.isdigit()]
