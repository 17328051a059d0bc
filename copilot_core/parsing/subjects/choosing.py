"""Settles which of the series are meant: one, all of them, or whichever the asker picks."""

from collections import Counter
from collections.abc import Callable, Sequence

from msgspec import structs

from copilot_core.figures.periods import spans_of
from copilot_core.figures.query import MOST_MEMBERS, Subject, one_or_many
from copilot_core.habits.reader import HabitReader
from copilot_core.history.reader import HistoryReader
from copilot_core.home.model import AUTOMATION_DOMAINS, Area, Zone
from copilot_core.parsing.items import OUTDOORS, VAGUE_KINDS, Item, name_tokens
from copilot_core.parsing.mention import Mention
from copilot_core.parsing.question import Doubt, Meant, Option, Setting
from copilot_core.parsing.subjects.matching import Match, keys_of, preferring
from copilot_core.parsing.subjects.said import Said
from copilot_core.parsing.subjects.series import Series
from copilot_core.parsing.subjects.wish import Wish
from copilot_core.things.kinds import kinds
from copilot_core.things.names import SpokenNames

_MOST_OPTIONS, _MOST_LOOKED_UP = 10, 40
# Without a thing or an entity, these stand for all devices that have them.
_OF_ALL_DEVICES = (
    "online",
    "battery",
    "battery_low",
    "battery_days",
    "battery_change",
    "update",
    "energy",
    "power",
)
_SWITCHED = frozenset({"light", "switch", "fan", "media_player", "climate", "humidifier", "water_heater"})
_SWITCHED |= {"vacuum", "lawn_mower", "input_boolean", "siren", "valve"}
_OPENINGS = frozenset({"door", "window", "gate", "contact"})


def closest(found: Sequence[Series], match: Match, said: Said, mention: Mention) -> list[Series]:
    """Those that a person would take the words for."""
    setting, spoken = match.setting, {word.text for word in said.words}
    stems = {part.token.stem for part in match.parts if part.words}
    extras = {term for word in said.words for token in name_tokens(word.text) for term in token.terms}
    extras -= match.terms
    mine = own_terms(setting) if said.sense.owner == "me" else set()
    near = [mention.like.place] if mention.like else []
    tests: list[Callable[[Item], object]] = [
        lambda item: said.is_quoted and not item.thing and any(name <= spoken for name in item.wordings),
        lambda item: item.domain not in AUTOMATION_DOMAINS,
        # "The light" is not the group that is called Lights.
        lambda item: (
            not (item.entity and item.entity.members) or any(name <= spoken for name in item.wordings)
        ),
        lambda item: (
            not match.naming
            and item.thing
            and item.thing.kind in ("room", "outdoors")
            and _is_its_room(item, match)
        ),
        lambda item: not match.is_only_place and item.wordings[0] <= spoken and _has_stems(item, stems),
        lambda item: not match.is_only_place and _has_stems(item, stems),
        lambda item: not (item.entity and item.entity.is_background) or item.thing,
        lambda item: item.thing and item.thing.kind in match.kinds - VAGUE_KINDS - {"thermostat"},
        lambda item: (
            item.kinds & match.kinds - VAGUE_KINDS - {"heating"}
            and (match.naming or not match.kinds & {"temperature", "humidity"})
        ),
        lambda item: mine & item.terms,
        lambda item: (
            (match.naming or match.kinds)
            and match.leaves_nothing_unsaid(item)
            and not _is_outdoors(item, match)
        ),
        lambda item: any(extras.intersection(token.terms) for name in item.names for token in name),
        lambda item: any(name <= spoken for name in item.wordings),
        # What we call the landing light is not the hall light, although a landing is a hall.
        lambda item: stems <= {token.stem for name in item.names for token in name} and match.has_place,
        lambda item: not match.naming and item.thing and item.thing.kind in ("room", "outdoors"),
        # "The garage" opens by its garage door.
        lambda item: item.entity and (item.entity.device_class or "").partition("_")[0] in stems,
        # The CO2 is the reading, and not the sensor that puts it into words.
        lambda item: item.entity and item.entity.device_class in match.kinds and item.domain == "sensor",
        lambda item: any(isinstance(place, Area) and place.area_id == item.area_id for place in near),
        lambda item: setting.area_id and item.area_id == setting.area_id,
    ]
    found = preferring(found, lambda each: not each.is_makeshift)
    found = preferring(found, lambda each: each.says_state)
    for test in tests:
        found = preferring(found, lambda each: test(each.item))  # noqa: B023 - it is called at once
    return (
        preferring(found, lambda each: _is_alive(each, mention, setting))
        if len(found) <= _MOST_LOOKED_UP
        else found
    )


def own_terms(setting: Setting) -> set[str]:
    """Of the asker's name."""
    user_id = setting.readers.home.scope.user_id
    own = (
        item for item in setting.names.people if user_id and item.entity and item.entity.user_id == user_id
    )
    return {token.stem for item in own for token in item.names[0][:1]}


def _has_stems(item: Item, stems: set[str]) -> bool:
    return any({token.stem for token in name} == stems for name in item.names)


def _is_its_room(item: Item, match: Match) -> bool:
    return item.area_id == match.place.area_id if isinstance(match.place, Area) else match.has_place


def _is_outdoors(item: Item, match: Match) -> bool:
    return bool(item.thing and item.thing.kind == "outdoors") and not match.has_place and not match.naming


def _is_alive(series: Series, mention: Mention, setting: Setting) -> bool:
    history, key = setting.readers[HistoryReader], series.entity_ids[0]
    if series.kind == "presses" or series.subject.aspect == "online" or series.subject.is_ == "unavailable":
        return True
    spans = spans_of(mention.period, setting.calendar).spans if mention.period else []
    lost = history.lost_at(key)
    return bool(history.recorded(key)) and (lost is None or (bool(spans) and lost > spans[0][0]))


def as_a_set(
    found: Sequence[Series], match: Match, said: Said, wish: Wish, *, is_by_room: bool
) -> list[Series]:
    """What people would count: no settings, and a lamp once."""
    found = preferring(found, lambda each: not each.is_makeshift)
    found = preferring(found, lambda each: each.says_state)
    found = preferring(found, lambda each: each.item.domain not in AUTOMATION_DOMAINS)
    found = preferring(
        found, lambda each: each.item.thing or not each.item.entity or not each.item.entity.is_background
    )
    if match.kinds & {"heating", "cooling"}:
        found = preferring(found, lambda each: each.item.domain == "climate" and each.item.thing)
    if not match.naming:
        found = natural(found, match, wish)
        if not match.has_place or said.sense.indoors or is_by_room:
            rooms = [each for each in found if each.item.thing and each.item.thing.kind == "room"]
            found = preferring(
                rooms or found, lambda each: not (rooms or is_by_room) or _is_indoors(each.item, match)
            )
    if said.sense.appliances:
        found = preferring(found, lambda each: _group(each.item) in ("appliance", "machine"))
    # A device's health is the thing's, and its battery is no thing of its own.
    aspects = Counter(each.subject.aspect for each in found if each.subject.aspect)
    if aspects and (aspect := aspects.most_common(1)[0][0]) in (*_OF_ALL_DEVICES, "temperature", "humidity"):
        own = [each for each in found if each.subject.aspect == aspect]
        rooms = [each for each in own if each.item.thing and each.item.thing.kind == "room"]
        is_of_devices = aspect in _OF_ALL_DEVICES
        found = (
            preferring(own, lambda each: each.item.thing and each.item.thing.parts)
            if is_of_devices
            else rooms or found
        )
    return each_once(found, match.setting)


def natural(found: Sequence[Series], match: Match, wish: Wish) -> list[Series]:
    """Where no thing is named: a window is not "on", and the sun is not "open"."""
    words = {wish.state} if wish.state else {each.state for each in wish.maybe}
    if match.aspects or wish.consumes or wish.need == "meter":
        return list(found)
    if words & {"open", "closed"}:
        found = [
            each
            for each in found
            if each.item.kinds & {"cover", *_OPENINGS} and _group(each.item) != "appliance"
        ]
        return preferring(found, lambda each: each.item.kinds & _OPENINGS)
    if words & {"on", "off", "running", "stopped", "used", "went_off"}:
        found = [
            e
            for e in found
            if (e.item.domain in _SWITCHED or e.subject.aspect in ("running", "occupied")) and e.says_state
        ]
        found = preferring(found, lambda each: each.item.thing is None or each.item.thing.parts)
        if words & {"running", "stopped"}:
            return preferring(
                found,
                lambda each: (
                    each.item.domain != "light"
                    and "lamp" not in each.item.kinds
                    and _group(each.item) != "plug"
                ),
            )
        return preferring(found, lambda each: each.item.domain != "input_boolean")
    if not wish.state:
        found = preferring(
            found, lambda each: each.kind in ("states", "presses") and each.subject.changes != "any"
        )
    return preferring(found, lambda each: each.item.domain not in ("sun", "weather", "update"))


def _group(item: Item) -> str | None:
    return kinds()[item.thing.kind].group if item.thing else None


def _is_indoors(item: Item, match: Match) -> bool:
    area = match.setting.readers.home.areas.get(item.area_id or "")
    return area is not None and not any(
        OUTDOORS.intersection(t.keys_in("places")) for t in name_tokens(area.name)
    )


def each_once(found: Sequence[Series], setting: Setting) -> list[Series]:
    """Without groups and mirrors of the others."""
    if not found[1:]:
        return list(found)
    entities, plain = setting.readers.home.entities, [each.key for each in found if each.subject.entity]
    among = set(plain)
    doubles = {key for key in plain if among.intersection(entities[key].members)}
    for group in setting.readers[HabitReader].knowledge.mirrors:
        doubles.update([key for key in group if key in among and key not in doubles][1:])
    return [each for each in found if each.key not in doubles] or list(found)


def alike(found: Sequence[Series]) -> list[Series]:
    """The most that one subject can hold."""
    aspects = Counter(each.subject.aspect for each in found if each.subject.aspect)
    found = [
        each
        for each in found
        if not each.subject.aspect or each.subject.aspect == aspects.most_common(1)[0][0]
    ]
    test = Counter((each.test, each.kind == "meter") for each in found).most_common(1)[0][0]
    return [each for each in found if (each.test, each.kind == "meter") == test]


def meant_of(found: Sequence[Series], place: Zone | Area | None, setting: Setting, *, is_set: bool) -> Meant:
    """They must be alike."""
    things = one_or_many(each.key for each in found[:MOST_MEMBERS] if each.subject.thing)
    entities = one_or_many(each.key for each in found[:MOST_MEMBERS] if each.subject.entity)
    aspect = next((each.subject.aspect for each in found if each.subject.aspect), None)
    subject = structs.replace(found[0].subject, thing=things, entity=entities, aspect=aspect)
    if is_set and (short := _shortened(subject, found, place, setting)):
        subject = short
    elif found[MOST_MEMBERS:]:
        raise Doubt("which_device")
    area = setting.readers.home.areas.get(found[0].item.area_id or "") if not found[1:] else None
    return Meant(
        subject,
        found[0].kind,
        keys_of(found),
        place or area,
        says_state=any(each.says_state for each in found),
        is_in_use=subject.is_ is not False and not subject.not_ and subject.is_ != "docked",
        has_runs=all(each.has_runs for each in found),
        is_set=is_set,
    )


def _shortened(
    subject: Subject, found: Sequence[Series], place: Zone | Area | None, setting: Setting
) -> Subject | None:
    """By kind or domain and place, where that gives the very same set. It then also holds for what is added."""
    from copilot_core.figures.members import members

    bare = structs.replace(subject, thing=(), entity=())
    if isinstance(place, Area):
        bare = structs.replace(bare, area=place.area_id)
    elif place:
        bare = structs.replace(bare, **{"floor" if place.kind == "floor" else "zone": place.zone_id})
    if subject.thing and subject.entity:
        return None
    sorts = {
        each.item.thing.kind if subject.thing and each.item.thing else each.key.partition(".")[0]
        for each in found
    }
    tries = [bare] if subject.aspect in _OF_ALL_DEVICES else []
    tries += (
        [structs.replace(bare, **{"kind" if subject.thing else "domain": min(sorts)})]
        if len(sorts) == 1
        else []
    )
    keys = {each.key for each in found}
    return next(
        (each for each in tries if {member.key for member in members(setting.readers, each)} == keys), None
    )


def which(
    found: Sequence[Series], made: Callable[[Sequence[Series]], Meant], mention: Mention, setting: Setting
) -> Doubt:
    """The one that changed last in the period comes first."""
    history, spoken = setting.readers[HistoryReader], SpokenNames(setting.names.things, setting.language)
    spans = spans_of(mention.period, setting.calendar).spans if mention.period else []

    def changed(series: Series) -> int:
        key = series.entity_ids[0]
        if series.kind not in ("states", "presses"):
            return 0
        if spans and spans[0][0] < setting.readers.now:
            period = (spans[0][0], min(spans[-1][1], setting.readers.now))
            return max((mark.at for mark in history.timeline(key, period).changes()), default=0)
        return max((row.at for row in history.last_changes(key, 1)), default=0)

    ordered = sorted(found, key=lambda each: each.item.spoken.casefold())
    if len(found) <= _MOST_LOOKED_UP:
        ordered.sort(key=changed, reverse=True)
    items = [each.item for each in ordered[:_MOST_OPTIONS]]
    plain = [item.key for item in items if not item.thing]
    labels = spoken.choices(plain)
    in_sentence = dict(zip(plain, spoken.entities_in_sentence(plain), strict=True))
    options = [
        Option(
            labels.get(item.key, item.spoken),
            spoken.thing_in_sentence(item.thing) if item.thing else in_sentence[item.key],
            made([each]),
        )
        for item, each in zip(items, ordered, strict=False)
    ]
    if (
        all(each.kind in ("states", "presses") for each in found)
        and len(alike(found)) == len(found) <= MOST_MEMBERS
    ):
        options.append(Option("", "", made(ordered)))
    return Doubt("which", options=tuple(options), count=len(found))
