"""What people call a room or a thing in life, where the home has it under another name."""

from collections.abc import Iterator, Sequence

from copilot_core.home.model import AUTOMATION_DOMAINS, Area
from copilot_core.language.lexicon import Concept, lexicon
from copilot_core.language.tokens import Token, concept_keys, tokens
from copilot_core.parsing.items import Item, id_term
from copilot_core.parsing.subjects.matching import NameMatch
from copilot_core.parsing.subjects.parts import NamePart, implied
from copilot_core.parsing.subjects.said import ClauseSaid
from copilot_core.parsing.subjects.wish import Wish

_SLEPT_IN = frozenset({"bedroom", "nursery"})
_OWN_ROOMS = _SLEPT_IN | {"office"}
_WAYS_IN = frozenset({"hall", "entrance", "porch"})
_OBVIOUS = {"main": {"bedroom", "bathroom"}, "front": _WAYS_IN, "water": {"tank"}}
_OBVIOUS |= {pet: {"pet_door"} for pet in ("cat", "dog")}
_ROOMS_OF = {"child": "nursery", "bed": "bedroom"}
_ROOM = Token("room", (Concept("things", "room"),))


def other_names(match: NameMatch, said: ClauseSaid, wish: Wish) -> Iterator[NameMatch]:
    """To be tried when the words as they stand fit nothing."""
    rooms = (_of_a_bedroom(match), _of_an_owner(match, said), _by_what_is_there(match))
    for parts in (_of_a_lock(match, wish), *rooms, _of_hot_water(match), _without_the_obvious(match)):
        if parts:
            yield NameMatch(parts, match.setting)


def _of_a_lock(match: NameMatch, wish: Wish) -> Sequence[NamePart]:
    """A door's lock is the one in its room. A home's only lock is the front door's."""
    if not ("lock" in match.kinds or wish.state in ("locked", "unlocked")) or "door" not in match.kinds:
        return ()
    names = match.setting.names
    asked = [part for part in match.aspects if part.aspect != "door"]
    own = [part for part in match.parts if part not in asked and "lock" not in part.kinds]
    locks = [names.items[thing.thing_id] for thing in names.things.of_kind("lock")]
    locks = [lock for lock in locks if not _says_which(lock)]
    doors = [item for item in NameMatch(own, match.setting).items if item.sort == "door"]
    is_front = [part.token.keys_in("things") for part in own if part.aspect != "door"] == [["front"]]
    if len(doors) == 1 and (area_id := doors[0].area_id):
        beside = [lock for lock in locks if lock.area_id == area_id]
        is_alone = sum(door.area_id == area_id for door in names.things.of_kind("door")) == 1
        if len(beside) == 1 and (is_alone or is_front):
            return (_just(beside[0]), *asked)
    if is_front and len(locks) == 1:
        area = names.home.areas.get(locks[0].area_id or "")
        if not area or concept_keys(area.name, "places") & _WAYS_IN:
            return (_just(locks[0]), *asked)
    return ()


def _says_which(lock: Item) -> bool:
    """As "Shed lock" and "Cat flap" do."""
    named = (token for token in lock.names[0] if not _WAYS_IN.intersection(token.keys_in("places")))
    others = lexicon().qualifiers - {"front", "main"} | {"pet_door", "cabinet", "car", "mailbox"}
    return any(token.keys_in("places") or others.intersection(token.keys_in("things")) for token in named)


def _just(item: Item) -> NamePart:
    return NamePart(Token(id_term(item.key)))


def _of_a_bedroom(match: NameMatch) -> Sequence[NamePart]:
    """Kim's bedroom is "Kim's room", and the spare bedroom the "Spare room"."""
    rest = [part for part in match.parts if not part.places & _SLEPT_IN]
    if len(rest) == len(match.parts):
        return ()
    place = (
        NameMatch([*rest, NamePart(_ROOM, match.places[0].words)], match.setting).place
        if match.places
        else None
    )
    if not isinstance(place, Area) or concept_keys(place.name, "places") - {"guest"}:
        return ()
    named = {term for token in tokens(place.name) for term in token.terms}
    return [*_parts_of(place, match.places[0]), *(part for part in rest if named.isdisjoint(part.terms))]


def _of_an_owner(match: NameMatch, said: ClauseSaid) -> Sequence[NamePart]:
    """A room is Kim's if all that bears her name is in it, and it is one that people have to themselves."""
    names = match.setting.names
    for part in match.naming:
        if part.is_of_a_home or not part.words or part.words[0].place in said.definite_places:
            continue
        bearing = (names.items[key] for key in match.fitting(part))
        inside = {
            item.area_id
            for item in bearing
            if item.domain not in AUTOMATION_DOMAINS and any(part.token in name for name in item.names)
        }
        areas = [names.home.areas[key] for key in inside if key]
        if len(areas) == 1 and concept_keys(areas[0].name, "places") & _OWN_ROOMS:
            return [*_parts_of(areas[0], part), *(each for each in match.parts if each is not part)]
    return ()


def _parts_of(area: Area, said_as: NamePart) -> list[NamePart]:
    return [NamePart(token, said_as.words) for token in tokens(area.name)]


def _of_hot_water(match: NameMatch) -> Sequence[NamePart]:
    """Only that which is heated has a temperature worth asking for: "how warm is the water in the tank?"."""
    if match.aspect != "temperature" or "water" not in match.kinds or match.place:
        return ()
    others = [part for part in (*match.naming, *match.places) if "water" not in part.kinds]
    is_a_store = all(
        "tank" in part.token.keys_in("things") or part.token.stem in lexicon().stores for part in others
    )
    return (implied("water_heater"), *match.aspects) if is_a_store else ()


def _by_what_is_there(match: NameMatch) -> Sequence[NamePart]:
    """The kids' light is in their room, and the TV that is watched in bed in the bedroom."""
    for part in () if match.places else match.naming:
        rest = [each for each in match.parts if each is not part]
        room = next(filter(None, map(_ROOMS_OF.get, part.token.keys_in("things"))), None)
        if room and any(each.words for each in rest):
            return (*rest, NamePart(Token(room, (Concept("places", room),))))
    return ()


def _without_the_obvious(match: NameMatch) -> Sequence[NamePart]:
    """The only bedroom is the main one, and what is in a cistern is water."""
    concepts = {concept.key for part in match.parts for concept in part.token.concepts}
    obvious = {word for word, beside in _OBVIOUS.items() if concepts & beside}
    rest = [part for part in match.parts if obvious.isdisjoint(each.key for each in part.token.concepts)]
    return rest if len(rest) < len(match.parts) else ()
