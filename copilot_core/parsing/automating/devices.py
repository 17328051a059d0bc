"""Looks up the devices that an order names, and what it does to each."""

from collections.abc import Sequence
from dataclasses import replace

from copilot_core.figures.result import Member
from copilot_core.habits.levels import SET_BY_VALUE, VALUE
from copilot_core.habits.model import Action
from copilot_core.habits.operated import is_operated
from copilot_core.history.reader import HistoryReader
from copilot_core.home.model import domain_of
from copilot_core.language.tokens import concept_keys
from copilot_core.parsing.automating.deeds import Deed
from copilot_core.parsing.automating.marks import Marked, pieces_in, without, words_of
from copilot_core.parsing.automating.owners import own_room
from copilot_core.parsing.automating.reading import WishReading
from copilot_core.parsing.cues import subject_words
from copilot_core.parsing.mention import Mention
from copilot_core.parsing.question import Doubt, Setting
from copilot_core.parsing.subjects import loosely, sort_of
from copilot_core.parsing.words import shown
from copilot_core.things.reader import ThingReader
from copilot_core.units import converted

_SWITCHED = {"on": "on", "start": "on", "off": "off", "stop": "off"}
_STATES: dict[str, dict[str, str]] = {
    **dict.fromkeys(("switch", "fan", "input_boolean", "humidifier", "light"), _SWITCHED),
    "cover": {"open": "open", "up": "open", "close": "closed", "down": "closed"},
    "media_player": {"on": "on", "off": "off", "start": "playing", "stop": "paused", "pause": "paused"},
    "vacuum": {
        "on": "cleaning",
        "start": "cleaning",
        **dict.fromkeys(("off", "stop", "dock", "down"), "docked"),
    },
    "lawn_mower": {"on": "mowing", "start": "mowing"},
    **{domain: {"off": "off", "stop": "off", "close": "off"} for domain in ("climate", "water_heater")},
}
# The setting that a level means, and what a percent is of it.
_SETTINGS = {
    "light": ("brightness", 2.55),
    "cover": ("current_position", 1),
    "fan": ("percentage", 1),
    "humidifier": ("humidity", 1),
    "media_player": ("volume_level", 0.01),
}
_HEATED = ("climate", "water_heater")
_MODES = ("heat", "auto", "heat_cool", "cool")
_SORTS_OF_LAMP = ("led", "spot", "spotlight", "downlight", "pendant", "strahler")
_GUARDED = ("lock", "alarm_control_panel", "siren", "valve")
_OPPOSITES = {"on": "off", "off": "on", "open": "closed", "closed": "open", "playing": "paused"}
# In degrees Celsius: beyond these it is a slip, or a time that was taken for a level.
_SET_POINTS = {"climate": (4, 35), "water_heater": (20, 90)}


def names_something(deed: Deed, setting: Setting) -> bool:
    glance = sort_of(words_of(deed.names), setting)
    return glance.names_something or bool(glance.strange)


def devices_of(deed: Deed, reading: WishReading, near: str | None) -> list[str]:
    """`near` is the room of what sets it off, in which "the light" is."""
    if deed.verb == "guard":
        raise Doubt("safety")
    room = reading.setting.readers.home.areas.get(reading.area_id or near or "")
    mention, is_all = _mention(deed.names, reading)
    mention = replace(mention, takes_many=mention.takes_many or deed.is_of_two)
    is_in_degrees = deed.level and deed.level.unit != "%"
    if is_in_degrees and sort_of(mention.words, reading.setting).is_only_place:
        # "Set the study to 20"
        mention = replace(mention, quantity="temperature")
    meant = reading.meant(deed.place, replace(mention, near=room))
    subject = meant.subject
    if sort_of(mention.words, reading.setting).is_only_place and not is_in_degrees:
        raise Doubt("which_device")
    keys = controls_of(reading.members(meant, mention), deed, reading)
    entities = reading.setting.readers.home.entities
    here = [key for key in keys if room and entities[key].area_id == room.area_id]
    is_general = (meant.is_set or subject.thing in ("heating", "cooling")) and not meant.place and not is_all
    if reading.area_id or deed.is_in_same_room or (is_general and here and deed.place not in reading.chosen):
        keys = here if room else keys
    keys = _as_called(keys, deed, reading)
    is_mine = any(piece.cue.personal for piece in pieces_in(deed.names, reading.setting)) and not meant.place
    if is_mine and not is_all and len({entities[key].area_id for key in keys}) > 1 and meant.is_set:
        own = own_room(reading.setting)
        if not (keys := [key for key in keys if own and entities[key].area_id == own.area_id]):
            raise Doubt("which_device")
    if deed.is_of_two and len(keys) != 2 and len(keys := [k for k in keys if domain_of(k) == "light"]) != 2:
        raise Doubt("which_device")
    for name in deed.spared:
        if (spared := _spared(name, deed, reading)).isdisjoint(keys):
            raise Doubt("unclear", (shown(words_of(name)),))
        keys = [key for key in keys if key not in spared]
    if not keys:
        raise Doubt("cannot_operate", (shown(words_of(deed.names)),))
    return keys


def _spared(name: Sequence[Marked], deed: Deed, reading: WishReading) -> set[str]:
    mention, _ = _mention(name, reading)
    setting = reading.setting
    about = loosely(mention.words, setting) if sort_of(mention.words, setting).is_only_place else None
    if about and about.place:
        return set(setting.readers.home.entity_ids_of(about.place))
    return set(controls_of(reading.members(reading.meant(name[0].place, mention), mention), deed, reading))


def _as_called(keys: list[str], deed: Deed, reading: WishReading) -> list[str]:
    """ "The spots" are lamps, but not all lamps where some are called that."""
    items = reading.setting.names.items
    for word in words_of(without(deed.names, "generic")):
        if not concept_keys(word.text, "kinds") or not keys[1:]:
            continue
        # "The LEDs" are also the WLED.
        stem = word.text.removesuffix("s")
        names = {key: [each for wording in items[key].wordings for each in wording] for key in keys}
        called = [key for key in keys if any(each.removesuffix("s").endswith(stem) for each in names[key])]
        if not called and stem in _SORTS_OF_LAMP:
            raise Doubt("unknown_thing", (word.shown,))
        keys = called or keys
    return keys


def controls_of(found: Sequence[Member], deed: Deed, reading: WishReading) -> list[str]:
    """The entities that take the order: for a room's temperature, its thermostats."""
    if deed.verb == "guard":
        raise Doubt("safety")
    readers, keys = reading.setting.readers, list[str]()
    things = readers[ThingReader].things
    for member in found:
        thing = member.thing or things.of_entity(member.key)
        if not member.thing and (is_operated(member.key) or domain_of(member.key) in SET_BY_VALUE):
            keys.append(member.key)
        elif thing and (
            thing.kind in ("heating", "cooling") or (thing.kind, member.aspect) == ("room", "temperature")
        ):
            aspect = "cooling" if thing.kind == "cooling" else "heating"
            zones = (
                t for t in things if t.parts and t.sources(aspect) and thing.area_id in (None, t.area_id)
            )
            keys += [key for zone in zones for key in zone.entity_ids if domain_of(key) == "climate"]
        elif thing:
            heated = [key for key in thing.entity_ids if domain_of(key) in _HEATED]
            sources = [each.entity_id for aspect in ("running", "switch") for each in thing.sources(aspect)]
            guarded = [key for key in thing.entity_ids if domain_of(key) in (*_GUARDED, "cover")]
            own = [
                *filter(is_operated, sources),
                *(k for k in thing.entity_ids if domain_of(k) == "media_player"),
            ]
            if deed.verb in ("pause", "start"):
                own = [key for key in own if "playing" in readers[HistoryReader].states(key)] or own
            keys += [*heated, *reading.best_named(own, words_of(deed.names)), *guarded][:1]
    if any(domain_of(key) in _GUARDED for key in keys):
        raise Doubt("safety")
    return list(dict.fromkeys(keys))


def actions_for(entity_ids: Sequence[str], deed: Deed, reading: WishReading) -> list[Action]:
    """Among lamps that are lit at some level, one on a plug just comes on."""
    is_lit = deed.verb in (None, "on") and any(domain_of(key) == "light" for key in entity_ids)
    plain = replace(deed, verb="on", level=None, looks=())
    return [
        _action(key, plain if is_lit and domain_of(key) == "switch" else deed, reading) for key in entity_ids
    ]


def _action(entity_id: str, deed: Deed, reading: WishReading) -> Action:
    if not deed.looks:
        return _plain_action(entity_id, deed, reading)
    if domain_of(entity_id) != "light" or deed.verb not in (None, "on", "dim"):
        raise Doubt("cannot_operate", (reading.setting.names.items[entity_id].spoken,))
    lit = _plain_action(entity_id, replace(deed, verb="on"), reading)
    return Action(entity_id, "on", {**(lit.data or {}), **dict(deed.looks)})


def _plain_action(entity_id: str, deed: Deed, reading: WishReading) -> Action:
    readers, domain, verb = reading.setting.readers, domain_of(entity_id), deed.verb
    name = reading.setting.names.items[entity_id].spoken
    mode = next(iter(_modes(entity_id, reading)), "heat")
    if not (level := deed.level):
        state = (
            mode
            if domain == "climate" and verb in ("on", "start")
            else _STATES.get(domain, {}).get(verb or "")
        )
        if not state:
            is_by_level = verb in ("up", "down", "dim", None) and domain in (*_SETTINGS, *_HEATED)
            raise Doubt("which_level" if is_by_level else "cannot_operate", (name,))
        return Action(entity_id, state)
    if level.is_a_step:
        raise Doubt("which_level", (name,))
    if verb in ("off", "stop", "pause"):
        raise Doubt("unclear")
    if domain in _HEATED and level.unit != "%":
        own = readers.home.temperature_unit
        degrees = converted(level.value, level.unit, own) if level.unit in ("°C", "°F") else level.value
        low, high = _SET_POINTS[domain]
        if not low <= converted(degrees, own, "°C") <= high:
            raise Doubt("which_level", (name,))
        data = {"temperature": round(2 * degrees) / 2 if degrees != level.value else degrees}
        return Action(
            entity_id, mode, data, None if verb in ("on", "start") and domain == "climate" else "temperature"
        )
    if domain in SET_BY_VALUE:
        return Action(entity_id, str(level.value), {VALUE: level.value}, VALUE)
    if domain not in _SETTINGS or level.unit not in (None, "%") or not 0 <= level.value <= 100:
        raise Doubt("cannot_operate", (name,))
    setting, factor = _SETTINGS[domain]
    if domain == "cover" and verb in ("close", "down") and level.value == 100:
        return Action(entity_id, "closed")
    data = {setting: round(level.value * factor, 2 if factor < 1 else 0)}
    is_adjusted = verb in ("dim", "down", "up") or (not verb and domain == "media_player")
    state = (
        "open" if domain == "cover" else "playing" if verb == "start" and domain == "media_player" else "on"
    )
    return Action(entity_id, state, data, setting if is_adjusted and domain != "cover" else None)


def undone(actions: Sequence[Action], reading: WishReading) -> tuple[Action, ...]:
    """What takes them back. A level that was there before is not known, nor which of several modes."""

    def state_before(action: Action) -> str:
        if action.state == "off" and domain_of(action.entity_id) in _HEATED:
            modes = _modes(action.entity_id, reading)
            state = modes[0] if len(modes) == 1 else None
        else:
            state = "off" if action.state in _MODES else _OPPOSITES.get(action.state)
        if action.adjusts or not state:
            raise Doubt("which_way_back")
        return state

    if not actions:
        raise Doubt("which_way_back")
    return tuple(Action(each.entity_id, state_before(each)) for each in actions)


def _modes(entity_id: str, reading: WishReading) -> list[str]:
    """Those that a thermostat has been seen in."""
    seen = reading.setting.readers[HistoryReader].states(entity_id)
    return [each for each in _MODES if each in seen]


def _mention(run: Sequence[Marked], reading: WishReading) -> tuple[Mention, bool]:
    """And whether it says "all"."""
    setting = reading.setting
    pieces = pieces_in(run, setting)
    if odd := [p for p in pieces if not p.is_content and p.cue.is_wish and not p.cue.quantity]:
        raise Doubt("unclear", (shown(odd[0].words),))
    is_all = any(piece.cue.of_set == "all" for piece in pieces)
    return Mention(
        subject_words(pieces), is_condition=True, takes_many=is_all or bool(reading.area_id)
    ), is_all
