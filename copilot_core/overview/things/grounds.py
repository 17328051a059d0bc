"""Why a thing was taken for its kind, and an entity for a source. Each is a key of the language packs."""

from typing import Literal

from copilot_core.home.model import Entity, Home
from copilot_core.things.aspects import is_on_or_off
from copilot_core.things.kinds import kinds, rule_book
from copilot_core.things.model import AREA, DASHBOARD, USER, Ground, Source, Thing
from copilot_core.things.words import keys_of, name_words

SourceGround = Literal[
    "user", "dashboard", "area", "power", "state", "switch", "availability", "room", "name", "class", "entity"
]
_GIVEN: dict[str, SourceGround] = {USER: "user", DASHBOARD: "dashboard", AREA: "area"}


def kind_ground(home: Home, thing: Thing) -> Ground:
    entities = [home.entities[key] for key in thing.entity_ids]
    return "name" if thing.ground == "entity" and all(map(_has_only_a_name, entities)) else thing.ground


def kind_reason(home: Home, thing: Thing) -> str:
    ground = kind_ground(home, thing)
    if thing.is_dismissed:
        return "dismissed" if thing.parts else "dismissed_whole"
    if ground == "entity" and (thing.kind in ("plug", "switch", "device")):
        return "unknown" if thing.kind == "device" else "unknown_load"
    if ground in ("name", "dashboard") and not thing.parts:
        return f"{ground}_{'room' if thing.kind == 'room' else 'supply'}"
    return "gathered" if kinds()[thing.kind].gathers else ground


def guess_reason(thing: Thing) -> str:
    in_ids = (keys_of(name_words(key.partition(".")[2])) for key in thing.entity_ids)
    return "guess_by_id" if any(thing.guess in keys for keys in in_ids) else "guess_by_power"


def source_ground(home: Home, thing: Thing, aspect: str, source: Source) -> SourceGround:
    """By what its rule asks for, and not by the rule's name, so that a new rule has a reason too."""
    if is_on_or_off(thing, aspect) and not source.phases and source.rule != USER:
        return "power"
    if source.rule in _GIVEN:
        return _GIVEN[source.rule]
    if not (rule := rule_book().rules.get(source.rule)):
        return "entity"
    entity, is_on_off = home.entities[source.entity_id], is_on_or_off(thing, aspect)
    families: dict[SourceGround, object] = {
        "availability": source.phases == "available",
        "switch": aspect == "running" and entity.domain == "switch",
        "state": source.attribute
        or (entity.device_id and (not _is_a_sensor(entity) or (is_on_off and rule.own))),
        "name": rule.named or rule.own or rule.all_words or (rule.classes and _has_only_a_name(entity)),
        "room": thing.kind == "room",
        "class": rule.classes,
    }
    return next((family for family, fits in families.items() if fits), "entity")


def _is_a_sensor(entity: Entity) -> bool:
    return entity.domain in ("sensor", "binary_sensor")


def _has_only_a_name(entity: Entity) -> bool:
    return _is_a_sensor(entity) and not (entity.device_class or entity.unit)
