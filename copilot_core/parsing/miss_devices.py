"""Finds the devices that a clause of a miss names. Words that fit nothing are left out."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from copilot_core.automations.wiring import BY_LEVEL
from copilot_core.home.model import AUTOMATION_DOMAINS, PERSONAL_DOMAINS, domain_of
from copilot_core.parsing.cues import Piece, subject_words
from copilot_core.parsing.mention import Mention
from copilot_core.parsing.miss_clauses import MissClause, says_a_kind
from copilot_core.parsing.question import Doubt, Setting
from copilot_core.parsing.subjects import loosely, meant_by, sort_of
from copilot_core.parsing.words import Word

_A_SORT_OF_LIGHT = re.compile(r"(\w{4,}?)(?:lights?|lamps?|licht|lichter|lampen?)")


class Named(NamedTuple):
    """All that the words may mean, and whether they mean several at once."""

    entity_ids: list[str]
    is_set: bool = False


def devices_in(clause: MissClause, like: MissClause | None, is_automated: Callable[[str], bool]) -> Named:
    """`like` tells of what kind "the one on the terrace" is."""
    setting = clause.setting
    for words in map(subject_words, _readings(clause, like)):
        loose, is_plain = loosely(words, setting), not sort_of(words, setting).strange
        alike = [
            key for key in (loose.entity_ids if loose else ()) if domain_of(key) not in AUTOMATION_DOMAINS
        ]
        try:
            meant = meant_by(Mention(words, "states"), setting)
            keys, is_set = list(meant.entity_ids), meant.is_set or len(meant.entity_ids) > 1
        except Doubt as doubt:
            keys = [key for option in doubt.options for key in option.meant.entity_ids]
            keys, is_set = keys and keys + alike, bool(loose and loose.is_set)
        if not keys and clause.marks.of_a_room and is_plain:
            keys = alike
        if not (keys := [key for key in keys if domain_of(key) not in PERSONAL_DOMAINS]):
            continue
        # A washer is told by its power and switched by its plug.
        things = filter(None, map(setting.names.things.of_entity, keys))
        of_things = [key for thing in things for key in thing.entity_ids]
        # Of several thermostats, "the heating" is not only the main one.
        if any(domain_of(key) in BY_LEVEL for key in keys) and set(keys) < set(alike):
            keys, is_set = [key for key in alike if domain_of(key) in BY_LEVEL], True
        keys = _of_that_sort(words, keys, setting) or keys
        for wider in (keys, of_things, alike if is_plain else []):
            if any(map(is_automated, wider)):
                return Named(list(dict.fromkeys(wider)), is_set or bool(clause.marks.wants))
        return Named(keys, is_set)
    return Named([])


def _readings(clause: MissClause, like: MissClause | None) -> Iterator[Sequence[Piece]]:
    """The whole clause, and then fewer and fewer of its names. A place is never left out."""
    if like:
        yield [*(piece for piece in like.names[0] if says_a_kind([piece])), *clause.pieces]
    yield clause.pieces
    places = list(filter(clause.is_a_place, clause.names))
    things = sorted((run for run in clause.names if run not in places), key=lambda run: not says_a_kind(run))
    for count in range(len(things), 0, -1):
        pieces = (piece for run in (*things[:count], *places[:1]) for piece in run)
        yield sorted(pieces, key=lambda piece: piece.place)


def _of_that_sort(words: Sequence[Word], keys: Sequence[str], setting: Setting) -> list[str]:
    """Floodlights are lights, and those called "floods" more than the others."""
    sorts = [match[1] for word in words if (match := _A_SORT_OF_LIGHT.fullmatch(word.shown.lower()))]
    entities = setting.readers.home.entities
    return [key for key in keys if any(sort in entities[key].label.lower() for sort in sorts)]
