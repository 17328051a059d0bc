"""From the words of a clause to what they mean, for all that is not about who is at home."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from copilot_core.figures.query import Subject, one_or_many
from copilot_core.history.reader import HistoryReader
from copilot_core.home.model import Area, Zone
from copilot_core.parsing.items import Item
from copilot_core.parsing.mention import Mention
from copilot_core.parsing.question import Doubt, Meant, Setting
from copilot_core.parsing.subjects import earlier
from copilot_core.parsing.subjects.choosing import (
    alike,
    as_a_set,
    closest,
    each_once,
    meant_of,
    natural,
    which,
)
from copilot_core.parsing.subjects.entities import TEXT_DOMAINS, called_states, is_numeric, literal_states
from copilot_core.parsing.subjects.matching import Match, preferring
from copilot_core.parsing.subjects.parts import Part, implied
from copilot_core.parsing.subjects.said import Said
from copilot_core.parsing.subjects.series import Series
from copilot_core.parsing.subjects.supply import of_supplies
from copilot_core.parsing.subjects.wish import Wish, completed
from copilot_core.parsing.words import shown
from copilot_core.times import DAY

# What is detected is meant wherever it is, unless its sensor is named.
_DETECTED = frozenset({"motion", "moisture", "smoke"})
_WITH_MODES = frozenset({*TEXT_DOMAINS, "event", "climate", "water_heater", "alarm_control_panel", "vacuum"})
_MOST_WITH_LITERALS, _APP_DAYS = 8, 90


class Finder:
    def __init__(self, said: Said, wish: Wish, mention: Mention, setting: Setting) -> None:
        self._said, self._wish, self._mention, self._setting = said, wish, mention, setting
        self._is_set, self._assumed = False, None
        self._place: Zone | Area | None = None
        self._assumed: str | None

    def meant(self) -> Meant:
        said, mention = self._said, self._mention
        names = [completed(name, said, mention) for name in _with_shared_words(said.names) or [()]]
        found = [each for name in names for each in self._chosen(name)]
        found = list({each.key + (each.subject.aspect or ""): each for each in found}.values())
        if names[1:]:
            self._place, self._is_set = None, False
            if len(alike(found)) < len(found):
                raise Doubt("one_at_a_time")
        return replace(self._made(alike(found)), assumed=self._assumed)

    def _made(self, found: Sequence[Series]) -> Meant:
        sense, wish, mention = self._said.sense, self._wish, self._mention
        first = found[0]
        if first.is_makeshift and wish.need == "states" and first.kind == "readings":
            raise Doubt("which_limit", (first.item.spoken,))
        if first.is_makeshift and wish.need == "meter" and first.kind != "readings" and first.kind != "meter":
            if not first.says_state:
                raise Doubt("no_meter")
        meant = meant_of(
            found,
            self._place,
            self._setting,
            is_set=self._is_set or bool(found[1:] and not self._said.names[1:]),
        )
        subject, is_none = meant.subject, sense.of_set == "none" or sense.people == "none"
        are_both = sense.joins == "and" and mention.is_condition and bool(self._said.names[1:])
        every = bool(found[1:]) and (sense.of_set == "all" or is_none or are_both) and not mention.takes_many
        is_tested = subject.is_ is not None or subject.above is not None or subject.below is not None
        if sense.negates != is_none:
            subject = structs.replace(
                subject,
                **{"is_": not subject.is_} if isinstance(subject.is_, bool) else {"not_": not subject.not_},
            )
            every |= bool(found[1:]) and mention.is_condition
        is_change = wish.says_change or (
            meant.says_state
            and any(each.change and each.state not in ("away", "home") for each in wish.maybe)
        )
        return replace(
            meant,
            subject=structs.replace(subject, every=every and is_tested),
            says_change=is_change,
            is_in_use=meant.is_in_use != (sense.negates != is_none),
        )

    def _chosen(self, name: tuple[Part, ...]) -> list[Series]:
        said, wish, mention, setting = self._said, self._wish, self._mention, self._setting
        match = Match(name, setting)
        if said.entity_ids:
            return self._of_items([setting.names.items[key] for key in said.entity_ids], match, wish)
        if said.sense.people in ("any", "none", "every") and match.has_place and match.is_only_place:
            # Somebody is in a room when its sensors say so.
            wish = wish if wish.state not in (None, "home") else replace(wish, state="occupied", maybe=())
        if (like := mention.like) and not said.sense.devices:
            if followed := self._following(like, match, wish):
                return followed
            match, wish = self._with_the_earlier(like, match, wish)
        if not said.is_quoted and (supplies := of_supplies(match.parts, wish, mention, setting)):
            return self._one_of(self._by_unit(supplies))
        if wish.state == "weather" and wish.need == "meter":
            gauges = [implied(verb.sense.gauge) for verb in said.verbs if verb.sense.gauge]
            if gauges and (measured := Match(gauges, setting).series(replace(wish, state=None))):
                return self._one_of(closest(measured, match, said, mention))
        is_open = mention.takes_many or mention.is_by_room or said.sense.devices
        if not match.parts and not is_open:
            raise Doubt("no_meter" if wish.need == "meter" or wish.consumes else "which_device")
        match, found = self._found(match, wish)
        self._place = match.place
        if self._means_several(match, found):
            self._is_set = True
            chosen = as_a_set(found, match, said, wish, is_by_room=mention.is_by_room)
        else:
            found = natural(found, match, wish) if match.is_only_place else found
            chosen = self._one_of(each_once(closest(found, match, said, mention), setting))
            rivals = (
                each
                for each in found
                if each.item.thing and chosen and each.item.kinds == chosen[0].item.kinds
            )
            if len(list(rivals)) > 1 and not match.names_whole(chosen[0].item):
                self._assumed = chosen[0].item.spoken
        if not chosen:
            raise self._nothing_like(match, wish)
        return chosen

    def _by_unit(self, supplies: list[Series]) -> list[Series]:
        """Nobody counts gas in litres."""
        return preferring(supplies, lambda each: each.key == "water" and self._mention.unit in ("L", "gal"))

    def _one_of(self, found: list[Series]) -> list[Series]:
        if found[1:]:
            raise which(found, self._made, self._mention, self._setting)
        return found

    def _found(self, match: Match, wish: Wish) -> tuple[Match, list[Series]]:
        if found := self._series(match, wish):
            return match, found
        # What people call the gas meter may be named Gas, and the kettle plug Kettle.
        needed = [part for part in match.parts if not part.is_neutral or not part.words]
        plain = Match(needed, self._setting)
        if (
            len(needed) < len(match.parts)
            and not plain.is_only_place
            and (found := self._series(plain, wish))
        ):
            return plain, found
        if literal := self._by_literal(match, wish):
            return literal
        raise self._nothing_like(match, wish)

    def _series(self, match: Match, wish: Wish) -> list[Series]:
        found = match.series(wish)
        if (
            not match.naming
            and not self._mention.takes_many
            and not match.has_place
            and not self._said.sense.devices
        ):
            # One appliance's meter does not stand for the home.
            if match.kinds & {"energy", "power"}:
                return [each for each in found if match.leaves_nothing_unsaid(each.item)]
        room = self._setting.names.things.room(match.place.area_id) if isinstance(match.place, Area) else None
        is_denied = room and room.is_corrected and any(part.aspect in room.lacks for part in match.aspects)
        return [] if is_denied and not match.naming else found

    def _means_several(self, match: Match, found: Sequence[Series]) -> bool:
        sense, mention = self._said.sense, self._mention
        spoken = {word.text for word in self._said.words}
        is_one_name = not match.is_only_place and any(
            len(each.item.names[0]) > 1 and each.item.wordings[0] <= spoken for each in found
        )
        if (
            mention.takes_many
            or mention.is_by_room
            or sense.devices
            or (sense.of_set and not (sense.weak and is_one_name))
        ):
            return not (is_one_name and mention.asks_who)
        if is_one_name and match.naming:
            return False
        if any(part.is_plural for part in match.parts) or (
            sense.plural
            and not sense.people
            and not self._said.names[1:]
            and match.kinds & {"window", "blind"}
        ):
            return True
        if match.kinds & _DETECTED:
            return all(part.kinds <= _DETECTED | {"leak_sensor"} for part in match.naming)
        is_of_use = (
            self._wish.consumes or self._wish.need == "meter" or bool(match.kinds & {"energy", "power"})
        )
        is_of_zones = (
            match.has_place
            and match.kinds & {"heating", "cooling"}
            and not self._wish.changes
            and not match.aspects[1:]
        )
        is_wide = (
            isinstance(match.place, Zone)
            or sense.indoors
            or (
                match.has_place
                and not match.place
                and len({e.item.area_id for e in found if e.item.thing and e.item.thing.kind == "room"}) > 1
                and bool(match.terms & _STOREYS)
            )
        )
        return not match.naming and bool(is_wide or is_of_zones or (is_of_use and match.has_place))

    def _of_items(self, items: Sequence[Item], match: Match, wish: Wish) -> list[Series]:
        if match.naming or match.has_place:
            unused = [
                part
                for part in match.parts
                if not part.aspect and all(i.key not in match.fitting(part) for i in items)
            ]
            if unused:
                raise Doubt("unclear", _shown(unused))
        found = [match.series_of(item, wish) for item in items]
        if not (told := [each for each in found if each]):
            raise Doubt("cannot_tell", (items[0].spoken,))
        return told

    def _following(self, like: Meant, match: Match, wish: Wish) -> list[Series] | None:
        """Where the words name nothing but an aspect: "is it open?", "and the humidity?"."""
        if match.naming or match.has_place or not (items := earlier.items_of(like, self._setting)):
            return None
        if any(part.words and part.aspect in ("door", "switch", "heating") for part in match.parts):
            return None
        is_bare = not (match.parts or wish.state or wish.maybe or wish.changes or wish.consumes)
        has_its_need = wish.need in ("any", like.kind) or (wish.need == "states" and like.kind == "presses")
        is_tested = like.subject.above is not None or like.subject.below is not None or like.subject.changes
        self._is_set, self._place = like.is_set, like.place
        if is_bare and not wish.bounds and (has_its_need or (wish.need == "states" and is_tested)):
            keys = [*(like.subject.thing if isinstance(like.subject.thing, tuple) else [like.subject.thing])]
            if len(items) == 1 and (keys or like.subject.entity):
                self._wish = replace(wish, says_change=like.says_change)
                return [
                    Series(items[0], like.subject, like.kind, like.entity_ids, like.says_state, like.has_runs)
                ]
        if items[0].key in ("electricity", "gas", "water"):
            return None
        tries = (
            [match]
            if match.parts or wish.state
            else [Match(earlier.measured(like, self._setting), self._setting), match]
        )
        asked = earlier.with_its_state(wish, like, items) if is_bare else wish
        for each in tries:
            found = [series for item in items if (series := each.series_of(item, asked))]
            if found and (not found[0].is_makeshift or each is match):
                self._wish = asked
                return found
        if not match.parts:
            raise Doubt("no_meter") if wish.consumes else Doubt("cannot_tell", (items[0].spoken,))
        self._is_set = False
        return None

    def _with_the_earlier(self, like: Meant, match: Match, wish: Wish) -> tuple[Match, Wish]:
        setting, parts = self._setting, match.parts
        is_a_reading = any(
            is_numeric(i.entity, setting) and i.kinds & match.kinds - {"sensor"}
            for i in match.items[:1]
            if i.entity
        )
        is_own = match.aspects and match.aspects[0].aspect not in ("door", "switch", "heating")
        is_a_supply = bool(match.kinds & {"gas", "water", "electricity", "solar"})
        asked = [] if wish.state or is_own else earlier.measured(like, setting)
        if is_a_supply or is_a_reading or match.kinds & {"gas", "water", "carbon_dioxide"}:
            asked = [part for part in asked if part.aspect == "price"]
        if (
            wish.need == "states"
            and like.kind in ("readings", "meter")
            and not (like.says_state or wish.bounds)
        ):
            asked = []
        only_says_which = all(part.is_qualifier for part in match.naming) and not match.aspects
        is_of_a_room = like.subject.aspect in ("temperature", "humidity", "energy") or like.kind == "readings"
        if only_says_which and parts and not (is_of_a_room and asked):
            asked = [*earlier.kind_of(like, setting), *asked]
            self._said = (
                replace(self._said, sense=structs.replace(self._said.sense, of_set="any"))
                if like.is_set
                else self._said
            )
        self._wish = (
            earlier.with_its_state(wish, like, earlier.items_of(like, setting)) if not is_own else wish
        )
        if like.kind == "meter" and not is_a_supply and not asked:
            self._wish = replace(self._wish, consumes=wish.consumes)
        return Match((*parts, *asked), setting), self._wish

    def _by_literal(self, match: Match, wish: Wish) -> tuple[Match, list[Series]] | None:
        """The last words may be a state in free text, such as "eco", or an app."""
        loose = [part for part in match.naming if not part.kinds and part.words][-2:]
        setting, spoken = self._setting, [word.text for word in self._said.words]
        tries = [[], *([part] for part in reversed(loose)), *([loose] if loose[1:] else [])]
        for needed in tries[not wish.state :]:
            rest = Match(
                [part for part in match.parts if part not in needed and part.aspect not in ("mode", "app")],
                setting,
            )
            texts = [part.words[-1].text for part in needed]
            found = self._apps(rest, spoken, texts) if needed else []
            named = (
                []
                if rest.is_only_place
                else [i for i in rest.items if not i.thing and i.domain in _WITH_MODES]
            )
            for item in named[:_MOST_WITH_LITERALS] if not found else ():
                if states := literal_states(item.key, spoken, texts, setting):
                    found.append(
                        Series(
                            item,
                            Subject(entity=item.key, is_=one_or_many(states)),
                            "states",
                            (item.key,),
                            True,
                        )
                    )
            if found:
                return rest, found
        return None

    def _apps(self, match: Match, spoken: Sequence[str], needed: Sequence[str]) -> list[Series]:
        history, now, found = self._setting.readers[HistoryReader], self._setting.readers.now, []
        for item in match.items:
            for source in item.thing.sources("app") if item.thing else ():
                marks = history.marks(
                    source.entity_id, (now - _APP_DAYS * DAY, now), attribute=source.attribute
                )
                if apps := called_states({str(mark.state) for mark in marks}, spoken, needed):
                    subject = Subject(thing=item.key, aspect="app", is_=one_or_many(apps))
                    found.append(Series(item, subject, "states", (source.entity_id,), says_state=True))
        return found

    def _nothing_like(self, match: Match, wish: Wish) -> Doubt:
        if missing := match.missing:
            is_named = len(missing) < len(match.naming) + len(match.aspects)
            strange = [part for part in missing if not part.is_of_a_home]
            is_a_name = any(word.place in self._said.name_places for part in strange for word in part.words)
            if is_named and strange == missing and not is_a_name:
                return Doubt("unclear", _shown(missing))
            return Doubt("unknown_name" if strange else "unknown_thing", self._typed(match))
        if wish.need == "meter" or wish.consumes:
            return Doubt("no_meter")
        named = [
            item
            for item in Match([p for p in match.parts if p not in match.aspects], self._setting).items
            if item.thing
        ]
        whole = [item for item in named if match.names_whole(item)] or named
        if match.naming and len(whole) == 1:
            return Doubt("cannot_tell", (whole[0].spoken,))
        plain = match.series(Wish()) if match.parts and not match.is_only_place else []
        if len(plain) == 1 or len(plain := [each for each in plain if match.names_whole(each.item)]) == 1:
            is_high = wish.state in ("low", "on", "running") and plain[0].kind == "readings"
            return Doubt("which_limit" if is_high else "cannot_tell", (plain[0].item.spoken,))
        return Doubt("unknown_thing", self._typed(match))

    def _typed(self, match: Match) -> tuple[str, ...]:
        """The name as it was typed, or else the verb that implied it."""
        words = sorted((word for part in match.parts for word in part.words), key=lambda word: word.place)
        words += [
            word
            for verb in self._said.verbs
            if verb.sense.implies
            for word in verb.words
            if not match.naming or not match.naming[-1].words
        ]
        return (shown(words),) if words else ()


_STOREYS = frozenset({"0plupstairs", "0pldownstairs"})


def _shown(parts: Sequence[Part]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(shown(part.words) for part in parts if part.words))


def _with_shared_words(names: Sequence[tuple[Part, ...]]) -> list[tuple[Part, ...]]:
    """In "the front or back door" both are doors, but the kettle is no light in "the kettle or the hall light"."""

    def says_which(part: Part) -> bool:
        return not part.kinds - {"outdoors"} and (
            bool(part.places)
            or part.is_qualifier
            or not part.is_of_a_home
            or "room" in part.token.keys_in("things")
        )

    shared = next(
        ([p for p in name if not says_which(p)] for name in names if not all(map(says_which, name))), []
    )
    return [(*name, *shared) if all(map(says_which, name)) else name for name in names]
