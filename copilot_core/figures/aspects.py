"""What kind of series an entity or a thing's aspect is, and what it is read from."""

from functools import cache

from copilot_core.figures.query import Subject
from copilot_core.figures.result import Member, SeriesKind
from copilot_core.figures.states import RUN_DOMAINS, TEXT_DOMAINS, is_text_in_use, literals
from copilot_core.history.reader import HistoryReader
from copilot_core.history.states import NUMERIC_DOMAINS, PRESS_DOMAINS
from copilot_core.home.model import Entity, domain_of
from copilot_core.home.privacy import ACTIVITIES
from copilot_core.home.reader import Readers
from copilot_core.things import aspects
from copilot_core.things.energy import EnergyFigures, Utility
from copilot_core.things.energy.flows import common_unit
from copilot_core.things.kinds import kinds
from copilot_core.things.model import Source, Thing
from copilot_core.things.reader import ThingReader
from copilot_core.units import base_of

UTILITIES: dict[str, Utility] = {"electricity": "electricity", "gas": "gas", "water": "water"}
# Of the electricity, with their units. They have only a mean.
RATIOS = {"base_load": "W", "self_sufficiency": "%", "solar_share": "%", "solar_self_use": "%"}
_METERS = ("energy", "gas", "water", "use", "import", "export", "solar", "charge", "discharge", "untracked")
_OF_BATTERIES: dict[str, SeriesKind] = {
    "battery_low": "states",
    "battery_days": "readings",
    "battery_change": "presses",
}
# What is meant where no aspect is given.
_OBVIOUS = ("running", "home", "door", "ring", "temperature", "occupied", "switch", "level")
_MAIN_DOMAINS = ("lock", "cover", "alarm_control_panel")
_ATTRIBUTE_UNITS = {"color_temp_kelvin": "K"} | dict.fromkeys(ACTIVITIES)


@cache
def aspect_names() -> frozenset[str]:
    listed = (aspect for kind in kinds().values() for aspect in kind.aspects)
    return frozenset({*listed, *_METERS, *RATIOS, *_OF_BATTERIES})


def unit_of(readers: Readers, source: Source) -> str | None:
    if source.attribute in _ATTRIBUTE_UNITS:
        return _ATTRIBUTE_UNITS[source.attribute]
    return (
        "%" if source.attribute and "temp" not in source.attribute else aspects.unit_of(readers.home, source)
    )


def is_power(readers: Readers, member: Member) -> bool:
    if member.kind != "readings" or member.aspect in RATIOS:
        return False
    is_by_class = not member.thing and readers.home.entities[member.key].device_class == "power"
    return is_by_class or base_of(member.unit) == "W" or (member.aspect or "").endswith("power")


def has_runs(member: Member) -> bool:
    thing = member.thing
    return bool(thing and thing.sources("running") and kinds()[thing.kind].runs)


def entity_member(readers: Readers, entity_id: str, subject: Subject) -> Member:
    entity, source = readers.home.entity(entity_id), Source(entity_id, "", subject.attribute)
    member = _stored(readers, (source,))
    if entity.domain in RUN_DOMAINS and subject.is_ is None and not subject.changes:
        return member._replace(kind="presses", sources=())
    is_meter = member.kind == "readings" and not subject.attribute and _is_meter(readers, entity)
    return member._replace(kind="meter") if is_meter else member


def thing_member(readers: Readers, thing: Thing, subject: Subject) -> Member | None:
    """None if it has no such aspect."""
    if not (aspect := subject.aspect or _obvious_aspect(thing)):
        entities = sorted(map(readers.home.entity, thing.entity_ids), key=_rank)
        return entity_member(readers, entities[0].entity_id, subject) if entities else None
    if thing.kind == "household" and aspect == "home" and readers.home.hides_people:
        return Member(thing.thing_id, "states", (), thing, aspect)
    if thing.kind in UTILITIES and (member := _of_utility(readers, thing, aspect)):
        return member
    sources = thing.sources("battery" if aspect in _OF_BATTERIES else aspect)
    if aspect == "energy" and not sources and aspect not in thing.lacks:
        sources = thing.sources("power")
    if not sources or (aspect in ("battery", "battery_days") and sources[0].phases):
        return None
    derived = Member(thing.thing_id, "states", tuple(each.entity_id for each in sources), thing, aspect)
    if aspect in _OF_BATTERIES:
        return derived._replace(kind=_OF_BATTERIES[aspect], unit="d" if aspect == "battery_days" else None)
    if aspect in _METERS:
        unit = unit_of(readers, sources[0])
        if aspect == "energy" and not thing.sources(aspect):
            return derived._replace(kind="meter", unit="kWh")
        return derived._replace(kind="meter", unit="kWh" if base_of(unit) == "kWh" else unit, sources=sources)
    # Any other state, such as a vacuum's error, is that of the entity behind it.
    is_literal = not {"on", "off"}.issuperset(literals(subject)) and len(sources) == 1
    if aspects.is_on_or_off(thing, aspect) and not is_literal:
        return derived
    return _stored(readers, sources)._replace(key=thing.thing_id, thing=thing, aspect=aspect)


def _of_utility(readers: Readers, thing: Thing, aspect: str) -> Member | None:
    utility, is_electric = UTILITIES[thing.kind], thing.kind == "electricity"
    aspect = "use" if aspect in ("energy", thing.kind) else aspect
    flows = [each for each in _METERS if thing.sources(each)]
    meters = tuple(source.entity_id for flow in flows for source in thing.sources(flow))
    member = Member(thing.thing_id, "readings", meters, thing, aspect)
    if aspect in flows or (flows and aspect in ("use", "untracked")):
        own = tuple(source.entity_id for source in thing.sources(aspect)) or meters
        unit = common_unit(utility, [readers.home.entities[key].unit for key in own])
        return member._replace(kind="meter", entity_ids=own, unit=unit)
    if aspect == "price" and len(thing.sources(aspect)) != 1:
        prices = tuple(source.entity_id for source in thing.sources(aspect))
        (price,) = EnergyFigures(readers, [[]], utility).price()
        return member._replace(entity_ids=prices or meters, unit=price.unit) if prices or meters else None
    if is_electric and aspect == "power":
        powers = tuple(EnergyFigures(readers, []).power.entity_ids)
        sources = (Source(powers[0], ""),) if len(powers) == 1 else ()
        return (
            member._replace(entity_ids=powers or meters, unit="W", sources=sources)
            if powers or meters
            else None
        )
    return member._replace(unit=RATIOS[aspect]) if is_electric and aspect in RATIOS and meters else None


def _stored(readers: Readers, sources: tuple[Source, ...]) -> Member:
    key, attribute = sources[0].entity_id, sources[0].attribute
    entity, history = readers.home.entities[key], readers[HistoryReader]
    entity_ids = tuple(source.entity_id for source in sources)
    member = Member(key, "states", entity_ids, None, attribute, unit_of(readers, sources[0]), sources)
    if attribute in ACTIVITIES:
        return member._replace(has_use=attribute != "app_name")
    is_declared = entity.unit or entity.state_class
    if attribute or (entity.domain in NUMERIC_DOMAINS and (is_declared or history.is_numeric(key))):
        return member._replace(kind="readings")
    if entity.domain in PRESS_DOMAINS:
        return member._replace(kind="presses")
    return member._replace(
        has_use=entity.domain not in TEXT_DOMAINS or any(map(is_text_in_use, history.states(key)))
    )


def _is_meter(readers: Readers, entity: Entity) -> bool:
    if entity.state_class or entity.domain != "sensor":
        return entity.state_class in ("total", "total_increasing")
    if entity.device_class in ("energy", "gas", "water") or base_of(entity.unit) == "kWh":
        return True
    things = readers[ThingReader].things
    owners = filter(None, [things.of_entity(entity.entity_id), *map(things.get, UTILITIES)])
    return any(s.entity_id == entity.entity_id for t in owners for each in _METERS for s in t.sources(each))


def _obvious_aspect(thing: Thing) -> str | None:
    if thing.kind in UTILITIES:
        return "use"
    if thing.kind == "household":
        return "home"
    if kinds()[thing.kind].group == "device" and any(domain_of(k) in _MAIN_DOMAINS for k in thing.entity_ids):
        return None
    if thing.kind == "internet":
        return "online"
    return next(filter(thing.sources, _OBVIOUS), None)


def _rank(entity: Entity) -> tuple[bool, ...]:
    is_minor = entity.is_background or entity.device_class in ("battery", "connectivity", "tamper")
    return entity.domain not in _MAIN_DOMAINS, is_minor, entity.domain in NUMERIC_DOMAINS
