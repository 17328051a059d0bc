"""Finds the devices that are one thing: a washer and its plug, a TV and its box."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from copilot_core.language.tokens import concept_keys
from copilot_core.language.words import words
from copilot_core.things.recognition.clues import Gadget, is_place

# A thing has only one of each of these, so two devices that both have one are two things.
_OWN_DOMAINS = frozenset(
    {"climate", "vacuum", "lawn_mower", "water_heater", "humidifier", "fan", "device_tracker"}
)
_OWN_CLASSES = frozenset({"power", "enum", "tv"})


def joined(pieces: Sequence[list[Gadget]], apart: Collection[Gadget]) -> list[list[Gadget]]:
    """The one that tells most of a thing leads it. Where a piece would suit several, it joins none."""
    groups: list[list[Gadget]] = []
    hosts: dict[str, list[list[Gadget]]] = {}
    for piece in sorted(pieces, key=lambda each: _precedence(each[0])):
        lead = piece[0]
        may_join = lead.kind.joins and lead not in apart
        suited = hosts.get(lead.kind.joins or "", []) if may_join else []
        suited = [group for group in suited if all(_suits(gadget, group) for gadget in piece)]
        suited = [group for group in suited if lead.stem == group[0].stem] or suited
        suited = [group for group in suited if lead.area_id and lead.area_id == group[0].area_id] or suited
        if len(suited) == 1:
            suited[0].extend(piece)
        else:
            groups.append(list(piece))
            if may_join:
                hosts.setdefault(lead.kind.key, []).append(groups[-1])
    return groups


def _precedence(gadget: Gadget) -> tuple[object, ...]:
    had = _singular(gadget)
    return gadget.kind.joins != gadget.kind.key, not gadget.device, not had - {"power"}, not had, gadget.name


def _suits(gadget: Gadget, group: Sequence[Gadget]) -> bool:
    lead = group[0]
    if gadget.kind.joins != gadget.kind.key:
        # A box could be at any TV, unless it is in the same room.
        return bool(gadget.area_id) and gadget.area_id == lead.area_id
    if gadget.kind.group == "supply":
        # Helpers repeat what a meter or an inverter measures. Another device is another meter.
        return not gadget.device
    return not _is_another_sort(gadget, lead) and not any(_are_two(gadget, other) for other in group)


def _is_another_sort(gadget: Gadget, lead: Gadget) -> bool:
    """A pizza oven is not the oven, although the venison freezer's probe may be called "Freezer"."""
    known = " ".join(
        [lead.name, _made_as(lead), _made_as(gadget), *(word.text for word in gadget.area_words)]
    )
    return any(
        gadget.kind.key in word.keys
        and not (before.keys or is_place(before.text))
        and before.text.isalpha()
        and before.text not in words(known)
        for before, word in pairwise(gadget.words)
    )


def _made_as(gadget: Gadget) -> str:
    return f"{gadget.device.manufacturer or ''} {gadget.device.model or ''}" if gadget.device else ""


def _are_two(first: Gadget, second: Gadget) -> bool:
    if first.area_id and second.area_id:
        are_apart = first.area_id != second.area_id
    else:
        are_players = all(any(c.domain == "media_player" for c in each.clues) for each in (first, second))
        are_apart = _differ(_marks(first), _marks(second)) or (are_players and first.stem != second.stem)
    # "Dryer" and "Dryer plug" are one, even if both measure its power.
    are_namesakes = first.stem == second.stem and first.name != second.name
    have_the_same = bool(_singular(first) & _singular(second)) and not are_namesakes
    are_apart |= first.kind.is_varied and first.stem != second.stem
    return are_apart or have_the_same or _differ(_numbers(first), _numbers(second))


def _singular(gadget: Gadget) -> set[str]:
    own = [clue for clue in gadget.clues if not clue.entity.category]
    return {clue.domain for clue in own} & _OWN_DOMAINS | {clue.entity_class for clue in own} & _OWN_CLASSES


def _marks(gadget: Gadget) -> set[str]:
    """What in its name tells it from another of its kind: a room, a person, "old"."""
    unknown = {word.text for word in gadget.words if not word.keys and word.text.isalpha()}
    return concept_keys(gadget.name, "places") or unknown.difference(words(_made_as(gadget)))


def _differ(first: set[str], second: set[str]) -> bool:
    return bool(first and second and first.isdisjoint(second))


def _numbers(gadget: Gadget) -> set[str]:
    return {word.text for word in gadget.words[-1:] if word.text.isdigit() and len(word.text) == 1}
