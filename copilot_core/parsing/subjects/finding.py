"""From the words of a clause to what they mean, for all that is not about who is at home."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from msgspec import structs

from copilot_core.home.model import Area, Zone
from copilot_core.language.words import signed_words
from copilot_core.parsing.items import Item
from copilot_core.parsing.mention import Mention
from copilot_core.parsing.question import Doubt, Meant, Setting
from copilot_core.parsing.subjects import earlier
from copilot_core.parsing.subjects.closest import closest, which
from copilot_core.parsing.subjects.doubts import nothing_like, which_limit
from copilot_core.parsing.subjects.literals import by_literal
from copilot_core.parsing.subjects.matching import NameMatch
from copilot_core.parsing.subjects.other_names import other_names
from copilot_core.parsing.subjects.parts import NamePart, implied, typed, with_shared_words
from copilot_core.parsing.subjects.rain import by_a_gauge
from copilot_core.parsing.subjects.said import ClauseSaid
from copilot_core.parsing.subjects.senses import senses
from copilot_core.parsing.subjects.series import MeantSeries, alike
from copilot_core.parsing.subjects.sets import as_a_set, each_once, means_several, meant_of, natural
from copilot_core.parsing.subjects.supply import as_one_flow, of_supplies
from copilot_core.parsing.subjects.wish import Wish, completed
from copilot_core.parsing.words import shown

_DISTANCES = ("km", "mi")


class Finder:
    def __init__(
        self,
        said: ClauseSaid,
        wish: Wish,
        mention: Mention,
        setting: Setting,
        finish: Callable[[Meant], Meant],
    ) -> None:
        """`finish` is also applied to what is offered when we ask back."""
        self._finish = finish
        self._said, self._wish, self._mention, self._setting = said, wish, mention, setting
        # What a set was found by, and the one that was taken although others fitted too.
        self._among: NameMatch | None = None
        self._place: Zone | Area | None = None
        self._assumed: str | None = None

    def meant(self) -> Meant:
        said, like = self._said, self._mention.like
        names = [completed(name, said, self._mention) for name in with_shared_words(said.names) or [()]]
        matches = [NameMatch(name, self._setting) for name in names]
        is_plain = not (said.entity_ids or said.sense.devices or said.sense.negates or said.sense.of_set)
        if like and is_plain and earlier.is_unchanged(like, matches[0], self._wish):
            return self._finish(like)
        found = [each for match in matches for each in self._chosen(match)]
        found = list({each.key: each for each in as_one_flow(found, self._wish, self._setting)}.values())
        if matches[1:]:
            self._among = self._place = None
            if len(alike(found)) < len(found):
                raise Doubt("one_at_a_time")
        meant = replace(self._made(alike(found)), assumed=self._assumed)
        if self._among and not self._among.aspects and self._wish == Wish():
            # What is there at all need not fit into one subject.
            own = ([each.item.entity.entity_id] if each.item.entity else each.entity_ids for each in found)
            return replace(meant, entity_ids=tuple(dict.fromkeys(key for keys in own for key in keys)))
        return meant

    def _made(self, found: Sequence[MeantSeries]) -> Meant:
        sense, wish, mention, first = self._said.sense, self._wish, self._mention, found[0]
        if first.is_makeshift and wish.need == "states" and first.kind == "readings":
            raise which_limit(first, self._setting)
        # What is in a tank is told in litres, though it is no meter.
        is_told = first.says_state or (
            wish.unit and not mention.period and first.kind == "readings" and not wish.consumes
        )
        if first.is_makeshift and wish.need == "meter" and first.kind != "meter" and not is_told:
            raise Doubt("no_meter")
        meant = meant_of(found, self._setting, self._among)
        subject, is_none = meant.subject, "none" in (sense.of_set, sense.people)
        are_both = sense.joins == "and" and mention.is_condition and bool(self._said.names[1:])
        every = sense.of_set == "all" or is_none or are_both or (sense.negates and mention.is_condition)
        every &= bool(found[1:]) and not mention.takes_many and first.kind != "meter"
        if is_denied := sense.negates != is_none:
            if first.kind == "meter" or (wish.says_change and mention.period and not mention.is_condition):
                # That no window was opened does not mean that one was closed.
                raise Doubt("unclear", (shown(self._said.words),))
            opposite = (
                {"is_": not subject.is_} if isinstance(subject.is_, bool) else {"not_": not subject.not_}
            )
            subject = structs.replace(subject, **opposite)
        moves = (each.change for each in wish.maybe if each.state not in ("away", "home"))
        meant = replace(
            meant,
            subject=structs.replace(subject, every=every and (meant.says_state or subject.is_ is not None)),
            place=self._place or meant.place,
            says_change=wish.says_change or (meant.says_state and any(moves)),
            is_in_use=meant.is_in_use != is_denied,
            # "Did I leave the oven on?" asks how it is, and not for its last run.
            has_runs=meant.has_runs and not (wish.is_left and mention.asks_whether and not mention.period),
            is_set=meant.is_set or (bool(found[1:]) and not self._said.names[1:]),
        )
        return self._finish(meant)

    def _chosen(self, match: NameMatch) -> list[MeantSeries]:
        said, wish, mention, setting = self._said, self._wish, self._mention, self._setting
        if items := [setting.names.items[key] for key in said.entity_ids] or self._quoted():
            return self._of_items(items, match if said.entity_ids else NameMatch((), setting))
        if in_a_room := _occupancy(match, said, wish, mention):
            match, wish = in_a_room
        is_tested = wish.state or wish.changes or wish.bounds or wish.consumes
        if match.is_only_place and match.place and not is_tested and _is_of_a_level(said, mention, setting):
            # "What is the lowest that it got in the shed?"
            match = NameMatch((*match.parts, implied("temperature")), setting)
        if (like := mention.like) and not said.sense.devices:
            if same := earlier.of_the_same(like, match, wish):
                self._place = like.place
                return same
            match, wish = earlier.of_another(like, match, wish)
            self._wish = wish
        elif said.sense.refers and not match.naming and not match.places and wish.consumes:
            raise Doubt("which_device")
        is_a_level = said.sense.is_level and match.kinds & {"water", "gas"}
        if not is_a_level and (supplies := of_supplies(_as_a_supply(match), wish, mention, setting)):
            return self._one_of(supplies)
        if mention.unit in _DISTANCES:
            # Whatever the verb is, only a distance is meant.
            self._wish = wish = Wish(wish.need, unit=wish.unit)
            match = match if match.naming else NameMatch([implied("car")], setting)
        if wish.need == "meter" and (measured := by_a_gauge(match, Wish("meter"), said)):
            return self._one_of(closest(measured, match, said, mention))
        if not match.parts and not (self._is_open and wish.need != "readings"):
            raise Doubt("no_meter" if wish.need == "meter" or wish.consumes else "which_device")
        match, found = self._found(match, wish)
        if wish.need == "any" and not mention.period:
            # An odometer is asked for what it shows.
            found = [e._replace(kind="readings") if _is_an_odometer(e) else e for e in found]
        self._place = match.place
        if means_several(found, match, said, wish, mention):
            chosen = as_a_set(found, match, said.sense, wish)
            # "A cycle" and "motion" are no set where only one thing fits.
            is_asked_for = self._is_open or (said.sense.of_set and not said.sense.weak) or match.is_plural
            is_a_set = chosen[1:] or is_asked_for or match.is_only_place or match.aspect == "energy"
            self._among = match if is_a_set else None
        else:
            chosen = self._one(natural(found, wish) if match.is_only_place else found, match)
        if not chosen:
            raise nothing_like(match, said, wish, mention)
        return chosen

    def _one(self, found: list[MeantSeries], match: NameMatch) -> list[MeantSeries]:
        said = self._said
        chosen = self._one_of(each_once(closest(found, match, said, self._mention), self._setting))
        for each in chosen:
            has_rivals = sum(other.item.sort == each.item.sort for other in found) > 1
            if has_rivals and not match.names_whole(each.item) and each.item.sort != "room":
                self._assumed = each.item.spoken
            ends_in_on = any(v.sense.state in ("on", "off") and said.words[-1] in v.words for v in said.verbs)
            is_a_number = each.kind in ("readings", "meter") and not (each.says_state or self._wish.consumes)
            if ends_in_on and is_a_number and self._wish.need == "any" and match.aspect in (None, "heating"):
                # A thermometer that is called Heating does not tell whether that is on.
                raise Doubt("cannot_tell", (each.item.spoken,))
        return chosen

    @property
    def _is_open(self) -> bool:
        return self._mention.takes_many or self._mention.is_by_room or self._said.sense.devices

    def _quoted(self) -> list[Item]:
        """The entity that is called just that."""
        names, text = self._setting.names, shown([word for word in self._said.words if word.is_name])
        called = names.called(" ".join(signed_words(text))) if self._said.is_quoted else set()
        found = [
            names.items[key]
            for key in called
            if text.casefold() in map(str.casefold, names.items[key].written)
            and names.items[key].sort != "room"
        ]
        is_whole = (
            all(word.is_name for part in self._said.parts for word in part.words) and not self._said.aspects
        )
        return found if len(found) == 1 and is_whole and not self._mention.quantity else []

    def _one_of(self, found: list[MeantSeries]) -> list[MeantSeries]:
        if found[1:]:
            raise which(found, self._made, self._mention, self._setting)
        return found

    def _found(self, match: NameMatch, wish: Wish) -> tuple[NameMatch, list[MeantSeries]]:
        # What people call the gas meter may be named Gas, and the kettle plug Kettle.
        plain = NameMatch(
            [part for part in match.parts if not (part.is_neutral and part.words)], self._setting
        )
        is_shorter = len(plain.parts) < len(match.parts) and (not plain.is_only_place or self._is_open)
        for each in (match, plain)[: 1 + is_shorter]:
            if found := self._series(each, wish):
                return each, found
        for each in other_names(match, self._said, wish):
            if found := self._series(each, wish):
                return each, found
        if self._mention.quantity == "battery" and match.naming:
            # A tank is full too.
            units, tank = (
                self._setting.readers.home.entities,
                NameMatch((*match.naming, *match.places), self._setting),
            )
            if found := [
                e
                for e in tank.series(Wish("readings"))
                if units[e.entity_ids[0]].unit == "%" and not e.item.kinds & {"humidity"}
            ]:
                return tank, found
        # A gauge tells of rain if nothing else does.
        if found := by_a_gauge(match, wish, self._said):
            return match, found
        spoken = [word.text for word in self._said.words]
        if literal := by_literal(match, spoken, wish):
            return literal
        raise nothing_like(match, self._said, wish, self._mention)

    def _series(self, match: NameMatch, wish: Wish) -> list[MeantSeries]:
        found = match.series(wish)
        if match.naming:
            return found
        if match.aspect in ("energy", "power") and not (self._is_open or match.places or match.aspects[1:]):
            # One appliance's meter does not stand for the home, but a supplier's statistics do.
            entities = self._setting.readers.home.entities
            return [
                each
                for each in found
                if (each.item.group != "appliance" and match.leaves_nothing_unsaid(each.item))
                or (each.item.group in (None, "plug", "device") and entities[each.entity_ids[0]].statistic_id)
            ]
        room = self._setting.names.things.room(match.place.area_id) if isinstance(match.place, Area) else None
        return [] if room and room.is_corrected and match.aspect in room.lacks else found

    def _of_items(self, items: Sequence[Item], match: NameMatch) -> list[MeantSeries]:
        if unused := [
            p for p in (*match.naming, *match.places) if all(i.key not in match.fitting(p) for i in items)
        ]:
            raise Doubt("unclear", typed(unused))
        found = []
        for item in items:
            owner = self._setting.names.owner_of(item.key)
            # A plug that "runs" stands for its appliance.
            is_of_it = owner and (
                match.aspects or self._wish.consumes or self._wish.state in ("running", "stopped")
            )
            tries = (
                match.series_of(each, self._wish)
                for each in ([owner] if owner and is_of_it and item.domain != "sensor" else []) + [item]
            )
            if not (series := next(filter(None, tries), None)):
                raise Doubt("cannot_tell", (item.spoken,))
            found.append(series)
        return found


def _is_of_a_level(said: ClauseSaid, mention: Mention, setting: Setting) -> bool:
    if mention.like and mention.like.kind == "readings":
        return False
    last = senses(setting.language).meanings.get(said.words[-1].text) if said.words else None
    is_open = mention.takes_many or mention.is_by_room
    return (mention.need == "readings" and said.sense.refers) or bool(
        last and last.level_if_last and not is_open
    )


def _is_an_odometer(series: MeantSeries) -> bool:
    entity = series.item.entity
    return series.kind == "meter" and bool(entity and entity.unit in _DISTANCES)


def _as_a_supply(match: NameMatch) -> Sequence[NamePart]:
    """The panels on the roof are all the solar there is, unless there are others."""
    if match.aspect != "solar" or not (panels := match.setting.names.things.of_kind("solar")):
        return match.parts
    keys = {thing.thing_id for thing in panels}
    return [part for part in match.parts if part.aspect or not keys <= match.fitting(part)]


def _occupancy(
    match: NameMatch, said: ClauseSaid, wish: Wish, mention: Mention
) -> tuple[NameMatch, Wish] | None:
    """Somebody is in a room when its sensors say so."""
    is_of_people = said.sense.people in ("any", "none") or (mention.asks_who and match.places)
    has_a_thing = match.aspects or said.sense.devices or not all(part.is_neutral for part in match.naming)
    if not is_of_people or not wish.is_of_presence or (mention.like and not match.parts):
        return None
    if has_a_thing:
        # "Did the camera see anyone?"
        watching = NameMatch((*match.parts, implied("motion")), match.setting)
        return (watching, wish) if wish.is_bare and watching.series(wish) else None
    wish, rooms = Wish(wish.need, "occupied"), NameMatch((*match.places, implied("room")), match.setting)
    is_told = match.places and rooms.series(wish)
    return rooms if is_told else NameMatch((*match.places, implied("motion")), match.setting), wish
