"""Which of the series make the set that people mean, and the subject that names them."""

from collections.abc import Callable, Sequence

from msgspec import structs

from copilot_core.figures.members import doubles_among, members
from copilot_core.figures.query import MOST_MEMBERS, Subject, one_or_many
from copilot_core.home.model import AUTOMATION_DOMAINS, Area, Zone, domain_of
from copilot_core.parsing.items import OUTDOORS, Item
from copilot_core.parsing.mention import Mention
from copilot_core.parsing.question import Doubt, Meant, Setting
from copilot_core.parsing.subjects.matching import NameMatch, preferring
from copilot_core.parsing.subjects.said import ClauseSaid
from copilot_core.parsing.subjects.senses import Sense
from copilot_core.parsing.subjects.series import MeantSeries
from copilot_core.parsing.subjects.wish import Wish

# Without a thing or an entity, these stand for all devices that have them.
_OF_DEVICES = (
    "online",
    "battery",
    "battery_low",
    "battery_days",
    "battery_change",
    "update",
    "energy",
    "power",
)
_SWITCHED = {
    "light",
    "switch",
    "fan",
    "media_player",
    "climate",
    "humidifier",
    "water_heater",
    "input_boolean",
}
_WORKING = frozenset({"fan", "media_player", "vacuum", "lawn_mower", "humidifier", "valve"})
_OPENINGS = frozenset({"door", "window", "gate", "contact"})
# What is detected is meant wherever it is, unless its sensor is named.
_DETECTED = frozenset({"motion", "moisture", "smoke"})
_STOREYS = frozenset({"upstairs", "downstairs"})
_MACHINES = ("appliance", "machine", "climate")


def means_several(
    found: Sequence[MeantSeries], match: NameMatch, said: ClauseSaid, wish: Wish, mention: Mention
) -> bool:
    sense, like, spoken = said.sense, mention.like, {word.text for word in said.words}
    # "What mode is the thermostat in?" picks no thermostat.
    things = (part for part in match.parts if part in match.naming or part.aspect in ("door", "heating"))
    is_definite = sense.owner or any(word.place in said.definite_places for p in things for word in p.words)
    is_open = mention.takes_many or mention.is_by_room or sense.devices
    if not match.naming and not sense.devices and match.aspect in ("temperature", "humidity"):
        # "The coldest that the shed has been" ranks no sensors.
        is_definite = is_definite or (isinstance(match.place, Area) and not mention.is_by_room)
    if (is_open and (match.is_plural or not is_definite)) or (sense.of_set and not sense.weak):
        return True
    is_one_name = any(each.item.names[0][1:] and each.item.wordings[0] <= spoken for each in found)
    if is_one_name and (match.naming or match.aspects[1:]) and (sense.article or not sense.plural):
        return False
    # Some plurals look like the singular.
    has_a_plural_verb = (
        sense.plural and not (sense.people or said.names[1:]) and match.kinds & {"window", "blind"}
    )
    is_wide = isinstance(match.place, Zone) or any(part.places & _STOREYS for part in match.places)
    # "Ist im Bad noch Licht an?"
    is_any_light = "light" in match.kinds and match.places and sense.preposition and wish.need == "any"
    is_bare = (is_wide and not (sense.article or sense.owner)) or (is_any_light and not is_definite)
    if match.is_plural or has_a_plural_verb or is_bare or sense.of_set or (like and like.is_set):
        return True
    if match.naming and not any(part.words for part in match.naming) and found[0].kind == "states":
        # Only a verb tells what is meant: "when did we air?".
        return not like and "weather" not in match.kinds
    if match.naming:
        return bool(match.kinds & _DETECTED) and not match.kinds & {"sensor", "motion_sensor", "smoke_alarm"}
    is_of_use = wish.consumes or wish.need == "meter" or match.aspect in ("energy", "power")
    is_of_zones = match.aspect in ("heating", "cooling") and not wish.changes
    return bool(is_wide or (is_of_zones or is_of_use if match.places else sense.indoors))


def as_a_set(found: Sequence[MeantSeries], match: NameMatch, sense: Sense, wish: Wish) -> list[MeantSeries]:
    """What people would count: no settings, and a lamp once."""
    found = natural(found, wish) if match.is_only_place else found
    found = preferring(found, lambda each: not each.is_makeshift)
    found = preferring(found, lambda each: each.says_state)
    tests: list[Callable[[Item], object]] = [
        lambda item: item.domain not in AUTOMATION_DOMAINS,
        lambda item: item.thing or not (item.entity and item.entity.is_background),
        lambda item: match.aspect in ("heating", "cooling") and item.domain == "climate",
        lambda item: not match.naming and item.sort == "room" and not _is_outside(item),
        lambda item: sense.indoors and not _is_outside(item),
        lambda item: sense.appliances and item.group in _MACHINES,
        lambda item: "sensor" in match.kinds and item.group == "device",
        lambda item: item.group != "single",
        lambda item: not (item.is_for_pets and match.kinds & {"door", "lock"}),
    ]
    for test in tests:
        found = preferring(found, lambda each: test(each.item))  # noqa: B023 - it is called at once
    # A device's health is the thing's, and its battery is no thing of its own.
    return each_once(preferring(found, lambda each: each.subject.aspect in _OF_DEVICES), match.setting)


def natural(found: Sequence[MeantSeries], wish: Wish) -> list[MeantSeries]:
    """Where no thing is named: a window is not "on", and the sun is not "open"."""
    words = {wish.state} if wish.state else {each.state for each in wish.maybe}
    if wish.consumes or wish.need == "meter":
        return list(found)
    if wish.need == "readings" and (own := [e for e in found if e.item.sort in ("room", "outdoors")]):
        return own
    if words & {"open", "closed"}:
        found = [e for e in found if e.item.kinds & {"cover", *_OPENINGS} and e.item.group not in _MACHINES]
        return preferring(found, lambda each: each.item.kinds & _OPENINGS)
    if words & {"on", "off", "running", "stopped", "used", "went_off"}:
        domains = _WORKING if words & {"running", "stopped"} else _WORKING | _SWITCHED
        is_working = {"running", "occupied"}.__contains__
        found = [
            e
            for e in found
            if e.item.domain in domains or (is_working(e.subject.aspect) and e.item.group != "plug")
        ]
        return preferring(found, lambda each: each.item.domain != "input_boolean")
    found = [each for each in found if wish.state or wish == Wish() or each.kind in ("states", "presses")]
    return [
        each for each in found if each.item.domain not in ("sun", "weather") and each.item.group != "single"
    ]


def _is_outside(item: Item) -> bool:
    return any(OUTDOORS.intersection(token.keys_in("places")) for token in item.names[0])


def each_once(found: Sequence[MeantSeries], setting: Setting) -> list[MeantSeries]:
    """Without groups and mirrors of the others."""
    doubles = doubles_among(setting.readers, {each.key for each in found if each.subject.entity})
    return [each for each in found if each.key not in doubles] or list(found)


def meant_of(found: Sequence[MeantSeries], setting: Setting, among: NameMatch | None = None) -> Meant:
    """They must be alike. `among` is what they were found by, if they are a set."""
    things = one_or_many(each.key for each in found[:MOST_MEMBERS] if each.subject.thing)
    entities = one_or_many(each.key for each in found[:MOST_MEMBERS] if each.subject.entity)
    aspect = next((each.subject.aspect for each in found if each.subject.aspect), None)
    subject = structs.replace(found[0].subject, thing=things, entity=entities, aspect=aspect)
    if among and (short := _shortened(subject, found, among)):
        subject = short
    elif found[MOST_MEMBERS:]:
        raise Doubt("which_device")
    return Meant(
        subject,
        found[0].kind,
        tuple(dict.fromkeys(key for each in found for key in each.entity_ids)),
        None if found[1:] else setting.readers.home.areas.get(found[0].item.area_id or ""),
        says_state=any(each.says_state for each in found),
        is_in_use=subject.is_ not in (False, "docked") and not subject.not_,
        has_runs=all(each.has_runs for each in found),
        is_set=among is not None,
    )


def _shortened(subject: Subject, found: Sequence[MeantSeries], match: NameMatch) -> Subject | None:
    """By kind or domain and place, where that gives the very same set."""
    bare, place = structs.replace(subject, thing=(), entity=()), match.place
    if isinstance(place, Area | Zone):
        where = {"area": place.area_id} if isinstance(place, Area) else {"zone": place.zone_id}
        is_floor = isinstance(place, Zone) and place.kind == "floor"
        bare = structs.replace(bare, **({"floor": where["zone"]} if is_floor else where))
    is_narrowed = match.naming or match.kinds & {"switch", "outlet"} or (match.places and not place)
    if subject.aspect in _OF_DEVICES and not is_narrowed:
        return bare
    sorts = {each.item.sort if each.subject.thing else domain_of(each.key) for each in found}
    if found[MOST_MEMBERS:] and (len(sorts) > 1 or subject.thing):
        # They are too many to list, so their kinds stand for them.
        return structs.replace(
            bare, kind=one_or_many(sorted(filter(None, (each.item.sort for each in found))))
        )
    if len(sorts) > 1 or (subject.thing and subject.entity) or not found[1:]:
        return None
    short = structs.replace(bare, **{"kind" if subject.thing else "domain": sorts.pop()})
    is_same = {member.key for member in members(match.setting.readers, short)} == {each.key for each in found}
    return short if is_same else None
