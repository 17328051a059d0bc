"""Finds the series that a subject names."""

from collections.abc import Callable, Collection, Iterator, Sequence

from copilot_core.errors import InvalidRequestError, UnknownNameError
from copilot_core.figures.aspects import aspect_names, entity_member, thing_member
from copilot_core.figures.errors import CannotTellError
from copilot_core.figures.query import Subject, listed
from copilot_core.figures.result import Member
from copilot_core.figures.states import state_name
from copilot_core.habits.reader import HabitReader
from copilot_core.home.model import Home
from copilot_core.home.privacy import KEPT_ATTRIBUTES
from copilot_core.home.reader import Readers
from copilot_core.things.energy import EnergyFigures
from copilot_core.things.kinds import health_aspects, kinds
from copilot_core.things.model import Thing
from copilot_core.things.reader import ThingReader

__all__ = ["area_of", "is_set", "members", "state_name"]

MOST_IN_A_SET = 5000


def members(readers: Readers, subject: Subject) -> tuple[Member, ...]:
    """Those that are named come first. A set that nothing fits is empty."""
    _check("aspect", subject.aspect or (), aspect_names())
    _check("attribute", subject.attribute or (), KEPT_ATTRIBUTES)
    _check("kind", subject.kind, kinds())
    found = [_of_thing(readers, key, subject) for key in listed(subject.thing)]
    found += [entity_member(readers, key, subject) for key in listed(subject.entity)]
    if subject.kind or subject.domain or not found:
        is_there = _place_test(readers.home, subject)
        found += [each for each in _set(readers, subject, is_there) if each]
    if len(found) > MOST_IN_A_SET:
        raise InvalidRequestError(f"of: the set has more than {MOST_IN_A_SET} members. Narrow it.")
    return _each_once(readers, found) if len(found) > 1 else tuple(found)


def is_set(subject: Subject) -> bool:
    """Also if it has only one member here."""
    return bool(subject.kind or subject.domain) or len(listed(subject.thing) + listed(subject.entity)) != 1


def area_of(home: Home, member: Member) -> str | None:
    area_id = member.thing.area_id if member.thing else home.entities[member.key].area_id
    return area_id if area_id in home.areas else None


def _check(field: str, names: str | tuple[str, ...], known: Collection[str]) -> None:
    for name in listed(names):
        if name not in known:
            raise UnknownNameError(field, name, known)


def _of_thing(readers: Readers, key: str, subject: Subject) -> Member:
    things = readers[ThingReader].things
    is_single = key in kinds() and kinds()[key].group == "single"
    if not (thing := things.get(key) or (Thing(key, key, "home") if is_single else None)):
        raise UnknownNameError("thing", key, (each.thing_id for each in things))
    if not (member := thing_member(readers, thing, subject)):
        raise CannotTellError("aspect", key, f"has nothing that tells its {subject.aspect or 'state'}")
    return member


def _set(
    readers: Readers, subject: Subject, is_there: Callable[[str | None, Sequence[str]], bool]
) -> Iterator[Member | None]:
    domains, wanted = listed(subject.domain), listed(subject.kind)
    if wanted or (subject.aspect and not domains):
        things = readers[ThingReader].things
        chosen = things.of_kind(*wanted) if wanted else [thing for thing in things if thing.parts]
        under: dict[str | None, list[Thing]] = {}
        if subject.aspect in ("energy", "power"):
            devices = EnergyFigures(readers, []).devices
            chosen = chosen if wanted else devices.things
            for thing in devices.things:
                under.setdefault(devices.within(thing), []).append(thing)
        for thing in chosen:
            if is_there(thing.area_id, thing.entity_ids) and (one := thing_member(readers, thing, subject)):
                yield one._replace(without=tuple(under.get(thing.thing_id, ())))
        if not domains:
            return
    is_open = not domains
    if is_open and subject == Subject():
        raise InvalidRequestError("of: give a thing, an entity, a kind, a domain, an aspect or a place.")
    entities = [
        entity
        for key, entity in readers.home.entities.items()
        if (is_open or entity.domain in domains) and is_there(entity.area_id, [key])
    ]
    for entity in [each for each in entities if not each.is_background] or entities:
        member = entity_member(readers, entity.entity_id, subject)
        # What happens in a place is no sensor's next reading.
        yield None if is_open and member.kind in ("readings", "meter") and not subject.attribute else member


def _place_test(home: Home, subject: Subject) -> Callable[[str | None, Sequence[str]], bool]:
    """Of an area and some entities. Any one of the places will do, and any one of the labels."""
    _check("area", subject.area, home.areas)
    _check("floor", subject.floor, [key for key, zone in home.zones.items() if zone.kind == "floor"])
    _check("zone", subject.zone, home.zones)
    _check("label", subject.label, home.labels)
    zones, labels = listed(subject.floor) + listed(subject.zone), set(listed(subject.label))
    areas = {*listed(subject.area), *(area_id for key in zones for area_id in home.zones[key].area_ids)}

    def is_there(area_id: str | None, entity_ids: Sequence[str]) -> bool:
        if (subject.area or zones) and area_id not in areas:
            return False
        entities = [home.entities[key] for key in entity_ids if labels]
        devices = (home.devices.get(entity.device_id or "") for entity in entities)
        borne = (each.labels for each in (home.areas.get(area_id or ""), *entities, *devices) if each)
        return not labels or any(map(labels.intersection, borne))

    return is_there


def _each_once(readers: Readers, found: Sequence[Member]) -> tuple[Member, ...]:
    """Without groups and mirrors of the others, so that a lamp counts once."""
    unique = list({member.key: member for member in found}.values())
    plain = [m for m in unique if len(m.entity_ids) == 1 and m.aspect not in health_aspects()]
    keys = {member.entity_ids[0]: member.key for member in reversed(plain)}
    left_out = {keys[key] for key in doubles_among(readers, set(keys))}
    return tuple(member for member in unique if member.key not in left_out) or tuple(unique)


def doubles_among(readers: Readers, entity_ids: set[str]) -> set[str]:
    """The groups and mirrors of the others. Blinds in several rooms are several, though they move as one."""
    entities = readers.home.entities
    doubles = {key for key in entity_ids if not entity_ids.isdisjoint(entities[key].members)}
    for group in readers[HabitReader].knowledge.mirrors if len(entity_ids) > 1 else ():
        places: set[str | None] = set()
        for key in (key for key in group if key in entity_ids and key not in doubles):
            area_id = entities[key].area_id
            if places and (not area_id or not places.isdisjoint((None, area_id))):
                doubles.add(key)
            else:
                places.add(area_id)
    return doubles
