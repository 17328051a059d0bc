"""Which entities tell where one person is, or what they do."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from copilot_core.home.model import Description, Entity
from copilot_core.home.private_states import applies, facts_of
from copilot_core.language.words import fold, slug, words

# A phone may be tracked by its app, the router and Bluetooth. A router has more trackers, and no owner.
_MOST_TRACKERS_OF_A_PHONE = 3


class PersonLink(NamedTuple):
    entity: Entity
    person: Entity
    # If not, it only reveals something about them: it is hidden from others, but not forgotten with them.
    is_theirs: bool


def carried(home: Description) -> Iterator[PersonLink]:
    """People's trackers, and what is on their phones."""
    people = [entity for entity in home.entities if entity.domain == "person"]
    by_account = {person.user_id: person for person in people if person.user_id}
    by_tracker = {key: person for person in people for key in person.trackers}

    def carrier(entity: Entity) -> Entity | None:
        return by_tracker.get(entity.entity_id) or by_account.get(entity.user_id or "")

    trackers: dict[str, list[Entity | None]] = defaultdict(list)
    for entity in home.entities:
        if entity.domain == "device_tracker" and entity.device_id:
            trackers[entity.device_id].append(carrier(entity))
    # The tracker has the last word, as a child's app is often signed in with a parent's account.
    phones = {d.device_id: by_account[d.user_id] for d in home.devices if d.user_id in by_account} | {
        device_id: owners.pop()
        for device_id, carriers in trackers.items()
        if len(owners := set(filter(None, carriers))) == 1 and len(carriers) <= _MOST_TRACKERS_OF_A_PHONE
    }
    vehicles = {e.device_id for e in home.entities if e.device_id in phones and _is("vehicle", e)}
    for entity in home.entities:
        if entity.domain != "person" and (person := carrier(entity)):
            yield PersonLink(entity, person, True)
        elif (person := phones.get(entity.device_id or "")) and _is("carried", entity):
            yield PersonLink(entity, person, entity.device_id not in vehicles)


def named_after(home: Description) -> Iterator[PersonLink]:
    """What bears a person's name, and could tell where they are."""
    accounts = {user.user_id: user.name for user in home.users}
    people: dict[str, set[Entity]] = defaultdict(set)
    for person in home.entities:
        if person.domain == "person":
            for spelling in _spellings(person, accounts):
                people[spelling].add(person)
    if not people:
        return
    # Longest first, so that a full name tells two of one first name apart.
    pattern = re.compile(rf"\b({'|'.join(sorted(people, key=len, reverse=True))})(\s?s)?(?=\b|i?phone|handy)")
    products = {d.device_id: f"{d.manufacturer or ''} {d.model or ''}" for d in home.devices}
    for entity in home.entities:
        facts = facts_of(entity)
        names = pattern.findall(fold(facts["name"]))
        if not names or entity.domain == "person" or applies("impersonal", **facts):
            continue
        product = words(products.get(entity.device_id or "", ""))
        strengths: dict[Entity, int] = defaultdict(int)
        for name in (entity.entity_id.partition(".")[2], entity.name, *entity.aliases):
            for found in pattern.finditer(fold(slug(name).replace("_", " "))):
                if found[1] not in product and not any(full.startswith(f"{found[1]} ") for full, _ in names):
                    for person in people[found[1]]:
                        strengths[person] = max(strengths[person], _strength(found, facts))
        yield from (
            PersonLink(entity, person, strength > 1) for person, strength in strengths.items() if strength > 0
        )


def _strength(found: re.Match[str], facts: Mapping[str, str]) -> int:
    before, after = found.string[: found.start()].strip(), found.string[found.end() :].strip()
    facts = {**facts, "person": found[1], "before": before, "after": after}
    return (2 if applies("own", **facts) else applies("telltale", **facts)) - applies("doubt", **facts)


def _is(section: str, entity: Entity) -> bool:
    return applies(section, domain=entity.domain)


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
