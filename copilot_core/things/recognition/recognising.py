"""From a home's description, its behaviour and the user's corrections to its things."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from copilot_core.home.model import Area, Home
from copilot_core.things.kinds import Keys, Kind, kinds
from copilot_core.things.model import AREA, DASHBOARD, Correction, Part, Source, Thing, Things, room_id
from copilot_core.things.recognition.clues import Clue, Gadget
from copilot_core.things.recognition.grouping import gadgets_of
from copilot_core.things.recognition.identity import FormerIds, give_ids, number_of
from copilot_core.things.recognition.joining import joined
from copilot_core.things.recognition.places import AreaFinder
from copilot_core.things.recognition.sources import find_aspects, source_as_given
from copilot_core.things.recognition.supply import UTILITIES, supply
from copilot_core.things.recognition.telling import plain_kind
from copilot_core.things.words import keys_of

_METERED = {"electricity": "energy", "gas": "gas", "water": "water"}
_NONE = Correction()


class Recognition:
    """`seen` is by entity, and `corrections` by the id of a thing or a part."""

    def __init__(
        self,
        home: Home,
        seen: Mapping[str, Keys],
        corrections: Mapping[str, Correction],
        former_ids: FormerIds,
    ) -> None:
        self._home, self._corrections, self._places = home, corrections, AreaFinder(home)
        rows = [row for row in home.energy if row.kind == "device"]
        self._listed = {meter.entity_id: row for row in rows for meter in row.meters if meter.entity_id}
        gadgets = gadgets_of(home, seen, {key: row.name for key, row in self._listed.items()}, self._places)
        give_ids(gadgets, home.refs, former_ids)
        self.clues = {clue.entity_id: clue for gadget in gadgets for clue in gadget.clues}
        devices = [thing for group in self._groups(gadgets) if (thing := self._device(group))]
        wholes = [self._corrected(thing) for thing in self._wholes(devices)]
        kept = [thing for thing in wholes if thing.aspects or thing.area_id or thing.is_corrected]
        self.things = Things(home, {thing.thing_id: thing for thing in (*kept, *devices)})

    def _said_of(self, gadget: Gadget) -> Correction:
        return self._corrections.get(gadget.part_id, _NONE)

    def _groups(self, gadgets: Sequence[Gadget]) -> list[list[Gadget]]:
        apart = {gadget for gadget in gadgets if self._said_of(gadget).is_apart}
        groups = joined([[gadget] for gadget in gadgets], apart)
        if retold := {g for g in gadgets if (said := self._said_of(g)).is_dismissed or said.kind in kinds()}:
            # What was said of a thing's first part holds for those of which nothing was said.
            pieces = [[lead, *(part for part in rest if part not in retold)] for lead, *rest in groups]
            pieces += [[part] for _, *rest in groups for part in rest if part in retold]
            for piece in (piece for piece in pieces if piece[0] in retold):
                kind = kinds().get(self._said_of(piece[0]).kind or "") or plain_kind(piece)
                for gadget in piece:
                    gadget.kind, gadget.ground, gadget.guess = kind, "user", None
            groups = joined(pieces, apart)
        self._take_in_sources(groups, apart | retold)
        return [group for group in groups if group]

    def _take_in_sources(self, groups: Sequence[list[Gadget]], kept_apart: Collection[Gadget]) -> None:
        """The plug or the probe that the user has chosen as a source belongs to the thing from then on."""
        alone = {group[0]: group for group in groups if len(group) == 1 and group[0] not in kept_apart}
        for group in groups:
            chosen = [key for part in group for keys in self._said_of(part).sources.values() for key in keys]
            for other in [self.clues[key].gadget for key in chosen if key in self.clues]:
                may_be_a_part = other.kind.carries or other.kind is group[0].kind
                if may_be_a_part and other.kind.group != "supply" and other not in group and alone.get(other):
                    other.kind = group[0].kind
                    group.append(alone[other].pop())

    def _device(self, group: Sequence[Gadget]) -> Thing | None:
        lead, clues = group[0], [clue for gadget in group for clue in gadget.clues]
        rows = {
            clue.entity_id: self._listed[clue.entity_id] for clue in clues if clue.entity_id in self._listed
        }
        if not (rows or lead.device or lead.ground == "user" or _stands_for_something(lead)):
            return None
        aspects, listed = find_aspects(lead.kind, clues), defaultdict[str, tuple[Source, ...]](tuple)
        for entity_id, row in rows.items():
            listed[_METERED[row.utility]] += (Source(entity_id, DASHBOARD, within=row.included_in),)
            if row.power_entity_id and row.utility == "electricity":
                listed["power"] += (Source(row.power_entity_id, DASHBOARD),)
        thing = Thing(
            min((gadget.part_id for gadget in group), key=number_of),
            lead.kind.key,
            lead.ground,
            _running_by(aspects, listed.get("power")) | listed,
            tuple(_as_part(gadget) for gadget in group),
            next((gadget.area_id for gadget in group if gadget.area_id in self._home.areas), None),
            name=next((row.name for row in rows.values() if row.name), None),
            guess=lead.guess,
        )
        return self._corrected(thing)

    def _wholes(self, devices: Sequence[Thing]) -> Iterator[Thing]:
        clues = [clue for clue in self.clues.values() if not self._said_of(clue.gadget).is_dismissed]
        by_area: dict[str | None, list[Clue]] = defaultdict(list)
        for clue in clues:
            by_area[clue.entity.area_id or clue.gadget.area_id].append(clue)
        for area in self._places.rooms:
            aspects = find_aspects(kinds()["room"], by_area[area.area_id]) | _own_sensors([area])
            area_id = area.area_id if area.area_id in self._home.areas else None
            yield Thing(
                room_id(area.area_id), "room", "area" if area_id else "name", aspects, (), area_id, area.name
            )
        for key, kind in kinds().items():
            if key in UTILITIES:
                yield supply(key, self._home, clues, devices)
            elif kind.gathers:
                yield Thing(key, key, "home", self._gathered(kind.gathers, devices))
            elif kind.group == "single":
                gardens = filter(
                    self._places.is_outdoors, self._home.areas.values() if key == "outdoors" else ()
                )
                yield Thing(key, key, "home", find_aspects(kind, clues) | _own_sensors(gardens))

    def _gathered(self, aspect: str, devices: Sequence[Thing]) -> dict[str, tuple[Source, ...]]:
        sources = list(dict.fromkeys(source for thing in devices for source in thing.sources(aspect)))
        sources = [each for each in sources if "silent" not in self.clues[each.entity_id].seen] or sources
        # A heat pump's power does not tell heating from cooling or hot water.
        sources = [each for each in sources if each.phases] or sources
        return {"running": tuple(sources)} if sources else {}

    def _as_sources(self, kind: Kind, aspect: str, entity_ids: Sequence[str]) -> tuple[Source, ...]:
        """None at all if one of them is gone: the rest would pass for the whole."""
        found = [source_as_given(kind, aspect, self.clues[key]) for key in entity_ids if key in self.clues]
        sources = tuple(filter(None, found))
        return sources if len(sources) == len(entity_ids) else ()

    def _corrected(self, thing: Thing) -> Thing:
        keys = [part.part_id for part in thing.parts] or [thing.thing_id]
        for said in filter(None, map(self._corrections.get, reversed(keys))):
            kind = kinds()[thing.kind]
            chosen = {aspect: keys for aspect, keys in said.sources.items() if aspect in kind.aspects}
            given = {aspect: self._as_sources(kind, aspect, keys) for aspect, keys in chosen.items()}
            aspects = _running_by(thing.aspects, given.get("power")) | given
            thing = replace(
                thing,
                aspects={aspect: sources for aspect, sources in aspects.items() if sources},
                name=said.name or thing.name,
                lacks=thing.lacks - given.keys() | {key for key in given if chosen[key] and not given[key]},
                is_corrected=True,
                is_named_by_user=thing.is_named_by_user or bool(said.name),
                is_dismissed=said.is_dismissed,
            )
        return thing


def _stands_for_something(helper: Gadget) -> bool:
    """Without a device, "Guest mode" is no thing, and "Electricity daily" or "Dew point" only a figure."""
    if helper.kind.key == "plug":
        is_counter = all("period" in clue.keys or "tariff" in clue.keys for clue in helper.clues)
        is_named = any(not word.keys or "plug" in word.keys for word in helper.words)
        return (is_named and not is_counter) or any(clue.domain == "switch" for clue in helper.clues)
    is_worked_out = not {"not_measured", "average", "processor"}.isdisjoint(keys_of(helper.words))
    is_some_meter = helper.kind.key == "electricity_meter" and helper.ground == "entity"
    return not (helper.kind.key == "device" or is_worked_out or is_some_meter)


def _as_part(gadget: Gadget) -> Part:
    entity_ids = tuple(clue.entity_id for clue in gadget.clues)
    return Part(gadget.part_id, gadget.name, entity_ids, gadget.device.device_id if gadget.device else None)


def _running_by(
    aspects: Mapping[str, tuple[Source, ...]], power: tuple[Source, ...] | None
) -> dict[str, tuple[Source, ...]]:
    """What runs by its power does so by the power that the user or the dashboard names."""
    by_power = [
        key for key in ("running", "heating", "cooling") if key in aspects and not aspects[key][0].phases
    ]
    return {**aspects, **({} if power is None else dict.fromkeys(by_power, power))}


def _own_sensors(areas: Iterable[Area]) -> dict[str, tuple[Source, ...]]:
    return {
        aspect: (Source(entity_id, AREA),)
        for area in areas
        for aspect, entity_id in (
            ("temperature", area.temperature_entity_id),
            ("humidity", area.humidity_entity_id),
        )
        if entity_id
    }
