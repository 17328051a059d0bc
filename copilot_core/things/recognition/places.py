"""Where a device is: its area, or else the room that its name gives."""

import re
from collections import Counter
from functools import cached_property

from copilot_core.home.model import Area, Home
from copilot_core.language.lexicon import lexicon
from copilot_core.language.tokens import concept_keys
from copilot_core.language.words import slug
from copilot_core.things.recognition.clues import Gadget, is_place, plain_words, read_name
from copilot_core.things.words import keys_of

_WORD = re.compile(r"[^\W_]+(?:['\u2019]s)?")
_INDOORS = frozenset({"unheated", "room", "sauna"})


class AreaFinder:
    def __init__(self, home: Home) -> None:
        self._home = home
        # Rooms that Home Assistant has no area for.
        self.named: dict[str, Area] = {}

    @property
    def rooms(self) -> list[Area]:
        return [
            area for area in (*self._home.areas.values(), *self.named.values()) if not self.is_outdoors(area)
        ]

    def is_outdoors(self, area: Area) -> bool:
        floor = self._home.zones.get(area.floor_id or "")
        keys = set(keys_of(read_name(f"{floor.name if floor else ''} {area.name}")))
        return "outdoors" in keys and keys.isdisjoint(_INDOORS)

    def place(self, gadget: Gadget) -> None:
        areas = Counter(
            clue.entity.area_id for clue in gadget.clues if clue.entity.area_id in self._home.areas
        )
        area = self._home.areas[areas.most_common(1)[0][0] or ""] if areas else self._named_in(gadget)
        gadget.area_id = area.area_id if area else None
        gadget.area_words = read_name(area.name) if area else ()
        if area and self.is_outdoors(area):
            gadget.area_words += read_name("outdoors")

    @cached_property
    def _names(self) -> list[tuple[frozenset[str], Area]]:
        names = ((name, area) for area in self._home.areas.values() for name in (area.name, *area.aliases))
        return [(plain_words(name), area) for name, area in names if plain_words(name)]

    def _named_in(self, gadget: Gadget) -> Area | None:
        # A phone or a car goes wherever its owner does.
        if any(clue.domain in ("person", "device_tracker") for clue in gadget.clues):
            return None
        said = plain_words(gadget.name)
        fitting = [(len(name), area) for name, area in self._names if name <= said]
        if longest := {area for length, area in fitting if length == max(each[0] for each in fitting)}:
            return longest.pop() if len(longest) == 1 else None
        if not (name := _room_in(gadget.name)):
            return None
        places = concept_keys(name, "places")
        if alike := [a for a in self._home.areas.values() if concept_keys(a.name, "places") & places]:
            is_that = len(alike) == 1 and concept_keys(alike[0].name, "places") == places
            return alike[0] if is_that and all(map(is_place, name.lower().split())) else None
        return self.named.setdefault(slug(name), Area(slug(name), name[0].upper() + name[1:]))


def _room_in(name: str) -> str:
    """With the word before it, or a number after it, which tell one bedroom from another."""
    parts = _WORD.findall(name)
    rooms = [number for number, part in enumerate(parts) if _is_a_room(part.lower())]
    if not rooms or not concept_keys(" ".join(parts[rooms[0] : rooms[-1] + 1]), "places") - {"inside"}:
        return ""
    first, last = rooms[0], rooms[-1]
    if first and (before := parts[first - 1]).replace("'", "").isalpha():
        is_qualifier = not lexicon().qualifiers.isdisjoint(concept_keys(before, "things"))
        first -= is_qualifier or not keys_of(read_name(before))
    last += last + 1 < len(parts) and parts[last + 1].isdigit() and len(parts[last + 1]) == 1
    return " ".join(parts[first : last + 1])


def _is_a_room(word: str) -> bool:
    # A compound such as Badlüfter names a room, and is none.
    return is_place(word) and all(key in _INDOORS for key in keys_of(read_name(word)))
