"""Fills in what a follow-up leaves open from what was meant before."""

from collections.abc import Sequence
from dataclasses import replace

from copilot_core.figures.query import Bounds, listed
from copilot_core.home.model import domain_of
from copilot_core.parsing.items import VAGUE_KINDS, Item
from copilot_core.parsing.question import Doubt, Meant, Setting
from copilot_core.parsing.subjects.entities import LEVELS
from copilot_core.parsing.subjects.matching import NameMatch
from copilot_core.parsing.subjects.parts import NamePart, implied, of_aspect, parts_of
from copilot_core.parsing.subjects.senses import Sense, StateWord
from copilot_core.parsing.subjects.series import MeantSeries
from copilot_core.parsing.subjects.supply import SUPPLIES, supply_keys
from copilot_core.parsing.subjects.wish import Wish
from copilot_core.parsing.words import cut

_READINGS = {"level": "battery", "battery_low": "battery", "solar_power": "power", "grid_power": "power"}
_READINGS |= {key: key for key in ("temperature", "humidity", "power", "battery", "update")}
_ASPECTS = ("set_point", "price", "battery_days", "battery_change")
_NAMES_A_THING = ("door", "switch", "heating", "cooling")
# The state at rest and that in use.
_SIDES: dict[str, tuple[StateWord, StateWord]] = {
    "lock": ("locked", "unlocked"),
    "online": ("offline", "online"),
    "occupied": ("empty", "occupied"),
    "battery_low": ("low", "low"),
    **dict.fromkeys(("door", "window", "cover", "gate"), ("closed", "open")),
}
_BY_LITERAL: dict[object, StateWord] = {"playing": "playing", "error": "stuck", "docked": "docked"}


def is_unchanged(like: Meant, match: NameMatch, wish: Wish) -> bool:
    subject = like.subject
    is_tested = like.kind == "presses" or subject.changes or (subject.above, subject.below) != (None, None)
    has_its_need = wish.need in ("any", like.kind) or (wish.need == "states" and is_tested)
    return bool(has_its_need) and not match.parts and wish.is_bare and subject != type(subject)()


def of_the_same(like: Meant, match: NameMatch, wish: Wish) -> list[MeantSeries]:
    """Where the words name nothing but an aspect or a state: "is it open?", "and the humidity?"."""
    setting, items = match.setting, _items(like, match.setting)
    names_a_thing = (
        match.naming or match.places or any(p.words and p.aspect in _NAMES_A_THING for p in match.parts)
    )
    if names_a_thing or not items or items[0].key in SUPPLIES:
        return []
    asked = _with_its_state(wish, like, items)
    same = [] if match.parts or wish.state else [NameMatch(_measured(like, setting), setting)]
    for each in (*same, match):
        found = [series for item in items if (series := each.series_of(item, asked))]
        if found and (each is match or not found[0].is_makeshift):
            return found
    # The front door is locked by the lock that is called after it.
    if (
        wish.state
        and len(items) == 1
        and (found := NameMatch([*parts_of(cut(items[0].spoken))], setting).series(wish))
    ):
        return found[:1] if len(found) == 1 else []
    if wish.consumes or wish.need == "meter":
        raise Doubt("no_meter")
    if not match.parts:
        raise Doubt("cannot_tell", (items[0].spoken,))
    return []


def of_another(like: Meant, match: NameMatch, wish: Wish) -> tuple[NameMatch, Wish]:
    """For "and in the kitchen?" and "than the dryer"."""
    setting, items = match.setting, _items(like, match.setting)
    if not match.parts and items and items[0].key in SUPPLIES:
        aspect = [] if like.subject.aspect in ("use", "power") else [of_aspect(like.subject.aspect or "use")]
        return NameMatch([implied(items[0].key), *aspect], setting), wish
    has_its_own = match.aspect not in (None, *_NAMES_A_THING) or any(
        item.entity and item.entity.device_class in match.kinds - {"door"} and item.domain == "sensor"
        for item in match.items
    )
    is_of_states = wish.need == "states" and not (like.says_state or wish.bounds)
    asked = [] if wish.state or has_its_own or is_of_states else _measured(like, setting)
    if match.parts and all(map(supply_keys, match.parts)):
        asked = [part for part in _measured(like, setting) if part.aspect in ("price", "power")]
        return NameMatch((*match.parts, *asked), setting), replace(
            wish, need="meter"
        ) if like.kind == "meter" else wish
    says_only_which = match.parts and not match.aspects and all(part.is_qualifier for part in match.naming)
    if says_only_which and not (asked and like.kind == "readings") and not _is_all_devices(like):
        asked += _kind(like, items)
    return NameMatch((*match.parts, *asked), setting), wish if has_its_own else _with_its_state(
        wish, like, items
    )


def _is_all_devices(like: Meant) -> bool:
    return like.is_set and like.subject.aspect in ("energy", "online", "battery_low", "update")


def _items(like: Meant, setting: Setting) -> list[Item]:
    """The things, where it was about them or their main entities."""
    names, subject = setting.names, like.subject
    if subject.thing and not subject.entity:
        return [names.items[key] for key in listed(subject.thing) if key in names.items]
    if subject.kind == "room":
        rooms = [names.items[room.thing_id] for room in names.things.of_kind("room")]
        return [
            i
            for i in rooms
            if i.thing and any(s.entity_id in like.entity_ids for s in i.thing.sources(subject.aspect or ""))
        ]
    owned = ((names.items[key], names.owner_of(key)) for key in like.entity_ids)
    return list(
        {
            (owner if owner and (subject.aspect or owner.entity == item.entity) else item): 0
            for item, owner in owned
        }
    )


def _measured(like: Meant, setting: Setting) -> list[NamePart]:
    """What was asked of it, unless that was its main state: "and the freezer?" asks for the same reading."""
    subject = like.subject
    if subject.aspect in _READINGS:
        return [implied(_READINGS[subject.aspect or ""])]
    if subject.aspect in _ASPECTS:
        return [of_aspect(subject.aspect or "")]
    if subject.attribute:
        domain = domain_of(like.entity_ids[0])
        return [
            of_aspect(aspect) for aspect, each in LEVELS.items() if each.get(domain) == subject.attribute
        ][:1]
    if like.kind == "readings" and like.entity_ids:
        return [
            implied(kind) for kind in sorted(setting.names.items[like.entity_ids[0]].kinds - VAGUE_KINDS)[:1]
        ]
    return []


def _kind(like: Meant, items: Sequence[Item]) -> list[NamePart]:
    if not items:
        return []
    if like.subject.aspect in ("heating", "cooling"):
        return [implied(like.subject.aspect or "")]
    shared = frozenset.intersection(*(item.kinds for item in items))
    own = [item.sort for item in items[:1] if item.sort and item.sort in shared - VAGUE_KINDS]
    found = [
        *sorted(shared & {"light", "motion", "window"}),
        *own,
        *sorted(shared - VAGUE_KINDS),
        *sorted(shared),
    ]
    return [implied(kind) for kind in found[:1]]


def _with_its_state(wish: Wish, like: Meant, items: Sequence[Item]) -> Wish:
    """Most states are only tried, as another kind of thing has other states."""
    subject = like.subject
    if not wish.is_bare:
        return wish
    if (subject.above, subject.below) != (None, None) and wish.need in ("states", "any"):
        return replace(wish, bounds=Bounds(above=subject.above, below=subject.below, unit=subject.unit))
    if subject.changes or like.kind == "meter":
        return replace(wish, changes=subject.changes, consumes=like.kind == "meter" and wish.need != "states")
    if not isinstance(subject.is_, bool):
        literal = listed(subject.is_ or ())
        return replace(
            wish, state=_BY_LITERAL.get(subject.is_), literal=literal, says_change=like.says_change
        )
    sorts = [subject.aspect or "", *(kind for item in items[:1] for kind in sorted(item.kinds, reverse=True))]
    state = next(
        filter(None, map(_SIDES.get, sorts)), ("stopped", "running") if subject.aspect else ("off", "on")
    )
    wish = replace(wish, says_change=like.says_change)
    if subject.aspect in ("online", "occupied", "battery_low") or "lock" in sorts:
        return replace(wish, state=state[subject.is_])
    return replace(wish, maybe=(Sense(state=state[subject.is_]),)) if like.says_state else wish
