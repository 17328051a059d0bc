"""What goes with something else: a person's things with the person, and our automations with their devices.

The links are stored, as digests, because what shows one may be gone by the time it matters.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import Literal, NamedTuple

from copilot_core.home.model import PERSONAL_DOMAINS, Description, Entity
from copilot_core.home.owners import carried, named_after
from copilot_core.home.privacy import digest
from copilot_core.home.private_states import applies, is_secret

_HARMLESS_CLASSES = frozenset({"battery", "battery_charging"})


# owned: it is that person's. telling: it reveals where they are. group: it has that member.
# named: it is an automation of ours, whose name holds that entity's.
BelongingKind = Literal["owned", "telling", "group", "named"]


class Belonging(NamedTuple):
    entity: str
    # What it goes with, by registry id and by entity id.
    other: str
    other_id: str
    kind: BelongingKind
    # A link that rests on the entity's name ends with that name.
    name: str | None


class Belongings:
    def __init__(self, stored: Iterable[Belonging], home: Description) -> None:
        """Those that `home` shows, and the stored ones that it does not contradict."""
        found = {(link.entity, link.other): link for link in _shown_by(home)}
        carried_now = {link.entity for link in found.values() if link.name is None}
        described = {_key(entity): entity for entity in home.entities}

        def holds(link: Belonging) -> bool:
            if link.name is None:
                return link.entity not in carried_now
            return link.entity not in described or _name(described[link.entity]) == link.name

        kept = {(link.entity, link.other): link for link in stored if holds(link)}
        self.all = sorted({**kept, **found}.values(), key=lambda link: link[:2])
        self._by_entity: dict[str, list[Belonging]] = defaultdict(list)
        for link in self.all:
            self._by_entity[link.entity].append(link)

    def of(self, entity: Entity) -> list[Belonging]:
        return self._by_entity.get(_key(entity), [])

    def going_with(
        self, digests: Collection[str], entities: Iterable[Entity], *, only_owned: bool = False
    ) -> list[Entity]:
        """Those of `entities` that go with what has one of these digests, directly or through each other."""
        going: list[Entity] = []
        gone, kinds = set(digests), ("owned",) if only_owned else ("owned", "named")
        waiting = {
            entity: {key for link in links for key in (link.other, link.other_id)}
            for entity in entities
            if (links := [link for link in self.of(entity) if link.kind in kinds])
        }
        while fresh := [entity for entity, others in waiting.items() if not gone.isdisjoint(others)]:
            for entity in fresh:
                going.append(entity)
                gone |= digests_of(entity)
                del waiting[entity]
        return going

    def owners(self, home: Description) -> dict[str, str | None]:
        """By entity id, the one account that may see it beside admins; None if there is none."""
        by_digest = _by_digest(home.entities)
        phones = {device.device_id: device.user_id for device in home.devices if device.user_id}
        owners: dict[str, str | None] = {}
        for entity in home.entities:
            links = self.of(entity)
            people = [_other(link, by_digest) for link in links if link.kind in ("owned", "telling")]
            accounts = {person.user_id if person else None for person in people}
            if not accounts:
                phone = (
                    phones.get(entity.device_id or "") if applies("carried", domain=entity.domain) else None
                )
                accounts = set(filter(None, (entity.user_id, phone)))
            if accounts and entity.device_class not in _HARMLESS_CLASSES:
                owners[entity.entity_id] = accounts.pop() if len(accounts) == 1 else None
            elif _shows_presence(entity):
                owners[entity.entity_id] = None
            members = set(map(digest, entity.members))
            has_lost_one = any(link.kind == "group" and link.other_id not in members for link in links)
            # A secret may have states from before it was recognised.
            if entity.admins_only or has_lost_one or is_secret(entity):
                owners[entity.entity_id] = None
        return owners

    def parts(self, entities: Collection[Entity]) -> dict[str, frozenset[str]]:
        """By entity id, the entities that it reveals: a group's members, or what it is named after."""
        by_digest = _by_digest(entities)
        parts = {}
        for entity in entities:
            named = (_other(link, by_digest) for link in self.of(entity) if link.kind == "named")
            if found := frozenset([*entity.members, *(other.entity_id for other in named if other)]):
                parts[entity.entity_id] = found
        return parts


def digests_of(entity: Entity) -> set[str]:
    return {_key(entity), digest(entity.entity_id)}


def _shown_by(home: Description) -> Iterator[Belonging]:
    def link(entity: Entity, other: Entity, kind: BelongingKind, *, by_name: bool = True) -> Belonging:
        return Belonging(
            _key(entity), _key(other), digest(other.entity_id), kind, _name(entity) if by_name else None
        )

    on_phones = {person_link.entity: person_link for person_link in carried(home)}
    # What one person carries is theirs, whatever it is called.
    person_links = [
        *on_phones.values(),
        *(person_link for person_link in named_after(home) if person_link.entity not in on_phones),
    ]
    for entity, person, is_theirs in person_links:
        yield link(entity, person, "owned" if is_theirs else "telling", by_name=entity not in on_phones)
    personal = {c.entity.entity_id for c in person_links if c.entity.device_class not in _HARMLESS_CLASSES}
    entities = {entity.entity_id: entity for entity in home.entities}
    for entity in home.entities:
        for member in filter(None, map(entities.get, entity.members)):
            if _shows_presence(member) or member.entity_id in personal:
                yield link(entity, member, "group")
        for used in (*entity.reads, *entity.controls) if entity.suggestion_id else ():
            yield link(entity, entities.get(used.entity_id) or Entity(used.entity_id), "named")


def _shows_presence(entity: Entity) -> bool:
    return entity.domain in PERSONAL_DOMAINS or entity.device_class == "presence"


def _by_digest(entities: Iterable[Entity]) -> dict[str, Entity]:
    return {key: entity for entity in entities for key in digests_of(entity)}


def _other(link: Belonging, by_digest: dict[str, Entity]) -> Entity | None:
    return by_digest.get(link.other) or by_digest.get(link.other_id)


def _key(entity: Entity) -> str:
    return digest(entity.registry_id or entity.entity_id)


def _name(entity: Entity) -> str:
    return digest(entity.label)
