"""Where words mean a thing: whether an appliance or the heating runs, and what the house as a whole uses."""

from collections.abc import Sequence
from dataclasses import replace

from copilot_core.ask.understanding.mention import Mention, NamePart
from copilot_core.ask.understanding.states import Sought
from copilot_core.home.model import domain_of
from copilot_core.parsing.names import Names
from copilot_core.things.kinds import kinds
from copilot_core.things.model import Thing, Things
from copilot_core.things.words import keys_of, name_words

# Any other kind of entity is a part of the thing, such as its door or its plug.
_WHOLE_KINDS = frozenset({"climate", "tv", "water_heater", "humidifier"})
_WORKING = frozenset({"running", "stopped", "heating", "cooling"})
_FLOWS = {"import": "import", "grid": "import", "export": "export", "solar": "solar", "production": "solar"}
_ELECTRIC = frozenset({"electricity", "energy", "power", "house", "use", "total"})


def about_running(mention: Mention, things: Things, names: Names, *, is_of_a_moment: bool) -> Mention:
    """It then names one of the thing's entities, which stands in for it, and has the tag `thing`."""
    if mention.has("above", "below", "literal") or mention.kinds - _WHOLE_KINDS:
        return mention
    word = _word(mention)
    if word in (None, "on") and any("heating" in _keys(part) for part in mention.parts):
        word = "heating"
    # These stay in the mention, so that the answer says that it passed over them.
    strange = tuple(part for part in mention.parts if not (names.fitting(part.token) or _keys(part)))
    known = [part for part in mention.parts if part not in strange]
    meant = _chosen(mention, things, word) if mention.entity_ids else _named(known, things, names)
    meant = [thing for thing in meant if _is_asked_of(thing, word)]
    if not meant or mention.has("list", "every", "which", "any") or (meant[1:] and mention.is_plural):
        # "What is running?" leaves each entity to its own thing.
        return replace(mention, tags={**mention.tags, "thing": ""}) if word == "running" else mention
    aspects = [word if word and thing.sources(word) else "running" for thing in meant]
    stand_ins = [_stand_in(thing, aspect) for thing, aspect in zip(meant, aspects, strict=True)]
    if meant[1:]:
        return replace(mention, entity_ids=tuple(stand_ins), tags={**mention.tags, "one_of_things": ""})
    (thing,), (aspect,), (stand_in,) = meant, aspects, stand_ins
    if is_of_a_moment and thing.parts and domain_of(stand_in) == "climate" and mention.state in _WORKING:
        # That is told with the thermostat's mode and set point.
        return mention
    tags = {**mention.tags, "thing": thing.thing_id, "aspect": aspect}
    return replace(mention, parts=strange, entity_ids=(stand_in,), tags=tags, is_plural=False)


def sought_running(mention: Mention, things: Things, entity_id: str) -> Sought | None:
    if not (thing := things.get(mention.tags["thing"])):
        thing = things.of_entity(entity_id)
        is_its_switch = domain_of(entity_id) in ("switch", "climate")
        if not (thing and is_its_switch and _is_asked_of(thing, "running")):
            return None
    is_start = (_word(mention) not in ("off", "stopped", "went_off")) != mention.has("until")
    state = "on" if is_start else "off"
    # A thermostat that is not running is not off.
    kind = kinds()[thing.kind]
    is_on_or_off = not (kind.runs or kind.group == "climate") and not (
        is_start and _word(mention) not in ("on", "off")
    )
    name = state if is_on_or_off else "running" if is_start else "finished" if kind.runs else "idle"
    aspect = mention.tags.get("aspect", "running")
    return Sought(name, lambda each: each == state, (), _word(mention) is not None, thing, aspect)


def about_the_house(mention: Mention, things: Things) -> Mention:
    """It then names one of the meters, and has the tag `flow`."""
    house = things.get("electricity")
    if not house or mention.entity_ids or mention.asks_for_a_consumer or mention.asks_for_a_level:
        return mention
    said = [set(_keys(part)) for part in mention.parts]
    flows = {_FLOWS[key] for keys in said for key in keys & _FLOWS.keys()}
    is_electric = bool(said) or mention.tags.get("kind") == "energy"
    if (
        not is_electric
        or mention.kinds - {"energy", "power"}
        or not all(keys & {*_ELECTRIC, *_FLOWS} for keys in said)
    ):
        return mention
    flow = next((each for each in ("export", "solar", "import") if each in flows), "use")
    # With one meter and nothing else, the answer may as well name it.
    meters = [s.entity_id for aspect in ("import", "solar", "use") for s in house.sources(aspect)]
    own = [source.entity_id for source in house.sources(flow)] if flow != "use" else meters
    if not own:
        return mention
    tags = {**mention.tags, "flow": flow} if len(own) > 1 or (flow == "use" and house.lacks) else mention.tags
    return replace(mention, parts=(), entity_ids=(own[0],), tags=tags, is_plural=False)


def _word(mention: Mention) -> str | None:
    weak = (word for word in mention.weak_states if word in ("on", "off"))
    return mention.state or mention.tags.get("mode") or next(weak, None)


def _keys(part: NamePart) -> list[str]:
    return keys_of(name_words(part.token.stem))


def _stand_in(thing: Thing, aspect: str) -> str:
    sources = [source.entity_id for source in thing.sources(aspect)]
    return [*(key for key in sources if key in thing.entity_ids or not thing.parts), *thing.entity_ids][0]


def _chosen(mention: Mention, things: Things, word: str | None) -> list[Thing]:
    thing = things.of_entity(mention.entity_ids[0])
    if not thing or mention.entity_ids[1:]:
        return []
    tells_running = mention.entity_ids[0] in (source.entity_id for source in thing.sources("running"))
    is_its_switch = domain_of(mention.entity_ids[0]) == "switch" and word in _WORKING
    return [thing] if tells_running or is_its_switch else []


def _named(parts: Sequence[NamePart], things: Things, names: Names) -> list[Thing]:
    said = [set(_keys(part)) for part in parts]
    for key, words in (("heating", {"heating"}), ("cooling", {"cooling", "air_conditioner"})):
        if (system := things.get(key)) and said and all(keys & words for keys in said):
            return [system]
    if all(part.is_place for part in parts):
        return []
    fitting = [names.fitting(part.token) for part in parts]
    found = [
        thing
        for thing in things
        if kinds()[thing.kind].group in ("machine", "appliance", "climate")
        and all(
            thing.kind in keys or not ids.isdisjoint(thing.entity_ids)
            for keys, ids in zip(said, fitting, strict=True)
        )
    ]
    # A word that only one of its sensors bears, such as "flame", names that sensor.
    called = [
        thing
        for thing in found
        if all(_calls(part, keys, thing) for part, keys in zip(parts, said, strict=True))
    ]
    return [thing for thing in called if any(thing.kind in keys for keys in said)] or called


def _calls(part: NamePart, keys: set[str], thing: Thing) -> bool:
    is_a_zone = "heating" in keys and bool(thing.sources("heating"))
    return part.is_place or is_a_zone or not keys or thing.kind in keys


def _is_asked_of(thing: Thing, word: str | None) -> bool:
    """An entity whose own states say it needs no stand-in, and a plug that is "on" may be just that."""
    sources, kind = thing.sources("running"), kinds()[thing.kind]
    if sources and all(source.phases in ("robot", "switch") for source in sources) and thing.parts:
        return False
    if kind.group == "climate":
        return word in _WORKING and bool(thing.sources(word) or (sources and word in ("running", "stopped")))
    has_long_runs = bool(kind.runs) and kind.group == "appliance"
    if not sources and "running" not in thing.lacks:
        return has_long_runs and word in _WORKING
    if has_long_runs or not thing.parts or (sources and len(thing.parts) > 1):
        return word is None or word in {*_WORKING, "on", "off", "went_off"}
    return word in _WORKING and bool(sources) and domain_of(sources[0].entity_id) != "media_player"
