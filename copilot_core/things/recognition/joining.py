"""Finds the devices that are one thing: a washer and its plug, a TV and its box."""

from collections.abc import Collection, Sequence

from copilot_core.language.tokens import concept_keys
from copilot_core.things.recognition.clues import Gadget

# A thing has only one of each of these, so two devices that both have one are two things.
_OWN_DOMAINS = frozenset({"climate", "vacuum", "lawn_mower", "water_heater", "humidifier", "fan"})
_OWN_CLASSES = frozenset({"power", "enum", "tv"})


def joined(gadgets: Sequence[Gadget], apart: Collection[Gadget]) -> list[list[Gadget]]:
    """The one that tells most of a thing leads it. Where a device would suit several, it joins none."""
    groups: list[list[Gadget]] = []
    hosts: dict[str, list[list[Gadget]]] = {}
    for gadget in sorted(gadgets, key=_precedence):
        may_join = gadget.kind.joins and gadget not in apart
        suited = [
            group for group in hosts.get(gadget.kind.joins or "", ()) if may_join and _suits(gadget, group)
        ]
        suited = [group for group in suited if gadget.stem == group[0].stem] or suited
        suited = [
            group for group in suited if gadget.area_id and gadget.area_id == group[0].area_id
        ] or suited
        if len(suited) == 1:
            suited[0].append(gadget)
        else:
            groups.append([gadget])
            if may_join:
                hosts.setdefault(gadget.kind.key, []).append(groups[-1])
    return groups


def _precedence(gadget: Gadget) -> tuple[object, ...]:
    had = _singular(gadget)
    return gadget.kind.joins != gadget.kind.key, not had - {"power"}, not had, not gadget.device, gadget.name


def _suits(gadget: Gadget, group: Sequence[Gadget]) -> bool:
    is_accessory = gadget.kind.joins != gadget.kind.key
    for other in group:
        marks = [_marks(gadget), _marks(other)]
        are_apart = gadget.area_id and other.area_id and gadget.area_id != other.area_id
        if are_apart or (not gadget.area_id == other.area_id is not None and _differ(*marks)):
            return False
        if _numbers(gadget) and _numbers(other) and _numbers(gadget) != _numbers(other) and not is_accessory:
            return False
        is_namesake = gadget.stem == other.stem and gadget.name != other.name
        if _singular(gadget) & _singular(other) and not (is_accessory or is_namesake):
            return False
    # A box could be at any TV, unless it is in the same room.
    return not is_accessory or bool(gadget.area_id and gadget.area_id == group[0].area_id)


def _singular(gadget: Gadget) -> set[str]:
    own = [clue for clue in gadget.clues if clue.entity.device_id and not clue.entity.category]
    return {clue.domain for clue in own} & _OWN_DOMAINS | {clue.entity_class for clue in own} & _OWN_CLASSES


def _marks(gadget: Gadget) -> set[str]:
    """What in its name tells it from another of its kind: a room, a person, "old"."""
    unknown = {word.text for word in gadget.words if not word.keys and word.text.isalpha()}
    made_as = f"{gadget.device.manufacturer} {gadget.device.model}".lower() if gadget.device else ""
    return concept_keys(gadget.name, "places") or {text for text in unknown if text not in made_as}


def _differ(first: set[str], second: set[str]) -> bool:
    return bool(first and second and first.isdisjoint(second))


def _numbers(gadget: Gadget) -> set[str]:
    return {word.text for word in gadget.words[-1:] if word.text.isdigit() and len(word.text) == 1}
