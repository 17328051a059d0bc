"""Sorts entities into gadgets: by device, by channel, and by name where there is no device."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from copilot_core.home.model import AUTOMATION_DOMAINS, PERSONAL_DOMAINS, Home
from copilot_core.things.kinds import Keys, kinds
from copilot_core.things.recognition.clues import Clue, Gadget, is_place, read_name
from copilot_core.things.recognition.places import AreaFinder
from copilot_core.things.recognition.telling import kinds_named, tell_kind
from copilot_core.things.words import NameWord

# These only report on something. Any other entity heads what it belongs to, and so do these classes.
_REPORTING = frozenset(
    {"sensor", "binary_sensor", "update", "button", "number", "select", "input_boolean", "input_select"}
)
_HEAD_CLASSES = frozenset(
    {"motion", "occupancy", "presence", "door", "window", "opening", "moisture", "smoke"}
)
_CHANNEL_DOMAINS = frozenset({"climate", "cover", "light", "water_heater"})
_METERS = frozenset({"power", "energy", "gas", "water"})
_NO_NAMES = frozenset({"house", "outdoors", "inside", "room"})


def gadgets_of(
    home: Home, seen: Mapping[str, Keys], listed: Mapping[str, str], places: AreaFinder
) -> list[Gadget]:
    """`listed` has the Energy dashboard's devices: their meters, and the names that it gives them."""
    by_owner: dict[str, Gadget] = {}
    for entity_id, entity in sorted(home.entities.items()):
        if entity.domain in AUTOMATION_DOMAINS or entity_id in home.parts or entity.members:
            continue
        device = home.devices.get(entity.device_id or "")
        if (owner := device.device_id if device else entity_id) not in by_owner:
            name = device.name if device and device.name else entity.label
            by_owner[owner] = Gadget(name, device, words=read_name(name))
        Clue(entity, by_owner[owner], seen.get(entity_id, frozenset()))
    for gadget in by_owner.values():
        places.place(gadget)
    found: list[Gadget] = []
    for gadget in _joined_by_name(by_owner.values()):
        tell_kind(gadget, _listed_name(gadget, listed))
        if channels := _channels(gadget, listed):
            for each in (gadget, *channels):
                places.place(each)
                tell_kind(each, _listed_name(each, listed))
        elif gadget.kind.carries:
            _name_after_entity(gadget, listed)
        found += (each for each in (gadget, *channels) if each.clues)
    return found


def _listed_name(gadget: Gadget, listed: Mapping[str, str]) -> str:
    return next((listed[clue.entity_id] for clue in gadget.clues if listed.get(clue.entity_id)), "")


def _joined_by_name(gadgets: Iterable[Gadget]) -> list[Gadget]:
    by_stem: dict[object, list[Gadget]] = defaultdict(list)
    for gadget in gadgets:
        said = [word for word in gadget.words if word.text in gadget.stem and word not in gadget.area_words]
        is_telling = any(not is_place(word.text) and _NO_NAMES.isdisjoint(word.keys) for word in said)
        by_stem[gadget.stem if is_telling else gadget].append(gadget)
    found = []
    for namesakes in by_stem.values():
        kept: list[Gadget] = []
        for gadget in sorted(namesakes, key=lambda each: (not _has_head(each), not each.device)):
            hosts = [host for host in kept if _can_take(host, gadget)]
            if len(hosts := [host for host in hosts if _has(host, "switch")] or hosts) == 1:
                hosts[0].take(gadget.clues)
            else:
                kept.append(gadget)
        found += kept
    return found


def _can_take(host: Gadget, other: Gadget) -> bool:
    def measured(gadget: Gadget) -> set[str]:
        return {
            clue.entity_class for clue in gadget.clues if clue.domain == "sensor" and clue.entity.device_id
        }

    are_apart = host.area_id and other.area_id and host.area_id != other.area_id
    is_another_device = other.device and other.name.casefold() != host.name.casefold()
    if is_another_device or any(clue.domain in PERSONAL_DOMAINS for clue in host.clues if not host.device):
        return False
    # A lamp and a thermometer that are called alike are both named after their place.
    if (_has(host, "light") or _has(host, "device_tracker")) and any(
        clue.entity_class in ("temperature", "humidity") for clue in other.clues
    ):
        return False
    return not (are_apart or _has_head(other) or (measured(host) & measured(other)) - {""})


def _has_head(gadget: Gadget) -> bool:
    return any(
        (clue.domain not in _REPORTING or clue.entity_class in _HEAD_CLASSES)
        and (not clue.entity.category or clue.domain == "device_tracker")
        for clue in gadget.clues
    )


def _has(gadget: Gadget, domain: str) -> bool:
    return any(clue.domain == domain for clue in gadget.clues)


def _channels(gadget: Gadget, listed: Collection[str]) -> list[Gadget]:
    """Takes out what stands for a thing of its own: a power strip's sockets, a panel's circuits, zones."""
    if not gadget.device:
        return []
    by_stem: dict[tuple[NameWord, ...], list[Clue]] = defaultdict(list)
    for clue in gadget.clues:
        by_stem[_own_stem(clue)].append(clue)
    channels = []
    for stem, clues in by_stem.items():
        others = [clue for clue in gadget.clues if clue not in clues]
        if stem and _stands_alone(gadget, stem, clues, others, listed):
            name = min((clue.entity.label for clue in clues), key=len)
            channels.append(channel := Gadget(name, gadget.device, words=stem))
            channel.take(clues)
    gadget.clues = [clue for clue in gadget.clues if clue.gadget is gadget]
    for channel in channels:
        for clue in channel.clues:
            clue.rename(channel.words)
    return channels


def _own_stem(clue: Clue) -> tuple[NameWord, ...]:
    """What its name adds to its device's, without all that only describes a measurement."""
    stem, is_after_term = [], False
    for word in clue.own:
        is_term = bool(word.keys) and not any(key in kinds() and kinds()[key].by_name for key in word.keys)
        is_share = is_after_term and word.text.isdigit()
        is_after_term = not {"tariff", "phase"}.isdisjoint(word.keys)
        if not (is_term or is_share):
            stem.append(word)
    return tuple(stem)


def _stands_alone(
    gadget: Gadget, stem: tuple[NameWord, ...], clues: list[Clue], others: list[Clue], listed: Collection[str]
) -> bool:
    domains, other_domains = ({c.domain for c in each if not c.entity.category} for each in (clues, others))
    if domains & other_domains & _CHANNEL_DOMAINS or (
        "water_heater" in domains and gadget.kind.key != "water_heater"
    ):
        return True
    classes, other_classes = ({c.entity_class for c in each if c.has_history} for each in (clues, others))
    if not gadget.kind.carries or not classes & other_classes & {*_METERS, "temperature"}:
        return False
    is_named = any(kind.group != "supply" for kind in kinds_named(stem))
    is_socket = "switch" in domains & other_domains and bool(classes & _METERS)
    is_listed = any(clue.entity_id in listed for clue in clues) and (
        gadget.kind.group == "supply" or any(clue.entity_id in listed for clue in others)
    )
    return is_named or is_socket or is_listed


def _name_after_entity(gadget: Gadget, listed: Mapping[str, str]) -> None:
    """Many rename a plug's switch or its power, and leave the device as it came."""
    telling = ("power", "energy", "outlet", "temperature" if gadget.kind.key == "room_sensor" else "switch")
    for clue in gadget.clues if gadget.kind.group != "supply" else ():
        is_telling = clue.entity_class in telling or (clue.domain == "switch" and clue.is_main)
        if is_telling and not clue.entity.category and kinds_named(clue.own):
            before = gadget.name, gadget.words
            gadget.name, gadget.words = clue.entity.label, clue.own
            tell_kind(gadget, _listed_name(gadget, listed))
            if gadget.ground != "entity":
                return
            gadget.name, gadget.words = before
