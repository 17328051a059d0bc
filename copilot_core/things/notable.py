"""Which things say more than their entities do, and which entity stands for a thing."""

from collections.abc import Mapping
from itertools import chain
from weakref import WeakKeyDictionary

from copilot_core.home.model import domain_of
from copilot_core.things.kinds import health_aspects, kinds
from copilot_core.things.model import DASHBOARD, Source, Thing, Things

# By the aspect of a thing's own meter: what it draws on.
SUPPLIED_BY = {"energy": "electricity", "power": "electricity", "gas": "gas", "water": "water"}
_REPORTING = frozenset({"sensor", "binary_sensor"})
_found: WeakKeyDictionary[Things, Mapping[str, Thing]] = WeakKeyDictionary()


def notable_things(things: Things) -> Mapping[str, Thing]:
    """By id, those that have a node and a passage. A plain lamp or sensor would only repeat its entity."""
    if (found := _found.get(things)) is None:
        notable = {thing.thing_id: thing for thing in things if _is_notable(thing)}
        # A home without a meter of its own still has things that use electricity.
        for utility in sorted({each for thing in notable.values() for each in utilities_of(thing)}):
            if not (utility in things.all and things.all[utility].is_dismissed):
                notable.setdefault(utility, things.get(utility) or Thing(utility, utility, "home"))
        found = _found[things] = notable
    return found


def notable_thing_of(things: Things, entity_id: str) -> Thing | None:
    thing = things.of_entity(entity_id)
    return thing and notable_things(things).get(thing.thing_id)


def utilities_of(thing: Thing) -> set[str]:
    """Those whose use by this thing is measured. A meter or a solar system uses none."""
    if not thing.parts or (kinds()[thing.kind].group == "supply" and not _is_on_the_dashboard(thing)):
        return set()
    return {utility for aspect, utility in SUPPLIED_BY.items() if thing.sources(aspect)}


def own_aspects(thing: Thing) -> dict[str, tuple[Source, ...]]:
    """Without the connection, battery and updates that any device has."""
    health = health_aspects() if thing.parts else frozenset()
    return {aspect: sources for aspect, sources in thing.aspects.items() if aspect not in health}


def main_entity(thing: Thing) -> str | None:
    """The one that people operate, or else the one that tells most. A room or a whole system has none."""
    if not thing.parts:
        return None
    sources = (*thing.sources("running"), *thing.sources("switch"))
    if operated := next((s.entity_id for s in sources if domain_of(s.entity_id) not in _REPORTING), None):
        return operated
    own = thing.entity_ids
    telling = (source.entity_id for source in chain(sources, *own_aspects(thing).values()))
    return next((key for key in telling if key in own), own[0])


def only_reports(thing: Thing) -> bool:
    """Whether it runs, but has nothing to be switched by."""
    return bool(thing.sources("running")) and domain_of(main_entity(thing) or "") in _REPORTING


def _is_notable(thing: Thing) -> bool:
    if not thing.parts:
        return bool(thing.aspects) or thing.is_corrected
    # A person has a node already, and who they are is not for everyone.
    if thing.kind == "person":
        return False
    if thing.is_corrected or thing.name or len(thing.parts) > 1 or utilities_of(thing) or only_reports(thing):
        return True
    is_a_machine = kinds()[thing.kind].group not in ("device", "plug")
    return is_a_machine and (len(thing.entity_ids) > 1 or thing.ground == "product")


def _is_on_the_dashboard(thing: Thing) -> bool:
    return any(source.rule == DASHBOARD for aspect in SUPPLIED_BY for source in thing.sources(aspect))
