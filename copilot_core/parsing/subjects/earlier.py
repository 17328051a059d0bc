"""Fills in what a follow-up leaves open from what was meant before."""

from collections.abc import Sequence
from dataclasses import replace

from copilot_core.figures.query import Bounds, listed
from copilot_core.home.model import domain_of
from copilot_core.parsing.items import VAGUE_KINDS, Item
from copilot_core.parsing.question import Meant, Setting
from copilot_core.parsing.subjects.entities import LEVELS
from copilot_core.parsing.subjects.parts import Part, implied, of_aspect
from copilot_core.parsing.subjects.senses import Sense, StateWord
from copilot_core.parsing.subjects.wish import Wish

_READINGS = {"use": "energy", "level": "battery", "battery_low": "battery", "solar_power": "power"}
_READINGS |= {key: key for key in ("temperature", "humidity", "energy", "power", "battery", "update")}
_ASPECTS = ("set_point", "price", "battery_days", "battery_change", "heating", "cooling")
# The state at rest and that in use.
_SIDES: dict[str, tuple[StateWord, StateWord]] = {
    "lock": ("locked", "unlocked"),
    "person": ("away", "home"),
    "online": ("offline", "online"),
    "occupied": ("empty", "occupied"),
    "battery_low": ("low", "low"),
    **dict.fromkeys(("door", "window", "cover", "gate"), ("closed", "open")),
}


def items_of(like: Meant, setting: Setting) -> list[Item]:
    """The things where it was about things or their main entities."""
    names, subject = setting.names, like.subject
    if subject.thing and not subject.entity:
        return [names.items[key] for key in listed(subject.thing) if key in names.items]
    found = []
    for key in like.entity_ids:
        thing = names.things.of_entity(key)
        is_its_thing = thing and (
            subject.aspect or getattr(names.items[thing.thing_id].entity, "entity_id", "") == key
        )
        found.append(names.items[thing.thing_id if thing and is_its_thing else key])
    return list(dict.fromkeys(found))


def measured(like: Meant, setting: Setting) -> list[Part]:
    """What was asked of it, unless that was its main state: "and the freezer?" asks for the same reading."""
    subject = like.subject
    if subject.aspect in _READINGS:
        is_electric = subject.thing not in ("gas", "water")
        return [implied(_READINGS[subject.aspect or ""] if is_electric else str(subject.thing))]
    if subject.aspect in _ASPECTS:
        return [of_aspect(subject.aspect or "")]
    if subject.attribute:
        domain = domain_of(like.entity_ids[0])
        return [
            of_aspect(aspect) for aspect, each in LEVELS.items() if each.get(domain) == subject.attribute
        ][:1]
    if like.kind in ("readings", "meter") and like.entity_ids:
        return [
            implied(kind) for kind in sorted(setting.names.items[like.entity_ids[0]].kinds - VAGUE_KINDS)[:1]
        ]
    return []


def kind_of(like: Meant, setting: Setting) -> list[Part]:
    """For "and in the kitchen?"."""
    items = items_of(like, setting)
    if not items or like.subject.aspect in ("occupied", "online", "battery_low", "update"):
        return []
    shared = frozenset.intersection(*(item.kinds for item in items))
    own = [item.thing.kind for item in items[:1] if item.thing and item.thing.kind in shared - VAGUE_KINDS]
    plain = sorted(shared & {"light", "motion", "heating"})
    return [implied(kind) for kind in [*plain, *own, *sorted(shared - VAGUE_KINDS), *sorted(shared)][:1]]


def with_its_state(wish: Wish, like: Meant, items: Sequence[Item]) -> Wish:
    """The state is only tried, as another kind of thing has other states."""
    subject = like.subject
    if wish.state or wish.maybe or wish.changes or wish.bounds or wish.consumes:
        return wish
    wish = replace(wish, says_change=wish.says_change or like.says_change)
    if subject.above is not None or subject.below is not None:
        bounds = Bounds(above=subject.above, below=subject.below, unit=subject.unit)
        return replace(wish, bounds=bounds if wish.need in ("states", "any") else None)
    if subject.changes or like.kind == "meter":
        return replace(wish, changes=subject.changes, consumes=like.kind == "meter" and wish.need != "states")
    if not isinstance(subject.is_, bool):
        literal = {"playing": "playing", "error": "stuck", "docked": "docked", "triggered": "triggered"}
        return replace(wish, state=literal.get(str(subject.is_)))  # type: ignore[arg-type]
    sorts = [subject.aspect or "", *(kind for item in items[:1] for kind in sorted(item.kinds, reverse=True))]
    sides = next(
        filter(None, map(_SIDES.get, sorts)), ("stopped", "running") if subject.aspect else ("off", "on")
    )
    if subject.aspect in ("online", "occupied", "battery_low") or "lock" in sorts:
        return replace(wish, state=sides[subject.is_])
    return replace(wish, maybe=(Sense(state=sides[subject.is_]),)) if like.says_state else wish
