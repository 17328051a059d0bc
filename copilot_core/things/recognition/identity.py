"""Gives each part of a thing the id that it had before, through renames and replaced devices."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from copilot_core.things.recognition.clues import Gadget

ID_PREFIX = "thing_"


class FormerIds(NamedTuple):
    by_entity: Mapping[str, str]
    # The highest that was ever given. None is given twice.
    last_number: int = 0


def give_ids(gadgets: Sequence[Gadget], refs: Mapping[str, int], former: FormerIds) -> None:
    """An id is a number, as a name in it would outlive renaming and `forget`."""
    gadgets = sorted(gadgets, key=lambda gadget: min(refs[clue.entity_id] for clue in gadget.clues))
    claims = sorted(
        (-count, number_of(part_id), place, part_id)
        for place, gadget in enumerate(gadgets)
        for part_id, count in Counter(former.by_entity.get(clue.entity_id) for clue in gadget.clues).items()
        if part_id
    )
    taken: set[str] = set()
    for *_, place, part_id in claims:
        if not gadgets[place].part_id and part_id not in taken:
            taken.add(part_id)
            gadgets[place].part_id = part_id
    for number, gadget in enumerate([each for each in gadgets if not each.part_id], former.last_number + 1):
        gadget.part_id = f"{ID_PREFIX}{number}"


def number_of(part_id: str) -> int:
    return int(part_id.removeprefix(ID_PREFIX))
