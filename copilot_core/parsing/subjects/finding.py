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
from copilot_core.parsing.subjects.literals import by_literal
from copilot_core.parsing.subjects.matching import Match
from copilot_core.parsing.subjects.parts import Part, implied, typed
from copilot_core.parsing.subjects.said import Said
from copilot_core.parsing.subjects.series import Series, alike
from copilot_core.parsing.subjects.sets import as_a_set, each_once, meant_of, natural
from copilot_core.parsing.subjects.supply import of_supplies
from copilot_core.parsing.subjects.wish import Wish, completed
from copilot_core.parsing.words import shown

# What is detected is meant wherever it is, unless its sensor is named.
_DETECTED = frozenset({"motion", "moisture", "smoke", "leak_sensor"})
_STOREYS = frozenset({"upstairs", "downstairs"})


class Finder:
    def __init__(
        self, said: Said, wish: Wish, mention: Mention, setting: Setting, finish: Callable[[Meant], Meant]
    ) -> None:
        """`finish` is also applied to what is offered when we ask back."""
        self._finish = finish
        self._said, self._wish, self._mention, self._setting = said, wish, mention, setting
        # What a set was found by, and the one that was taken although others fitted too.
        self._among: Match | None = None
        self._place: Zone | Area | None = None
        self._assumed: str | None = None

    def meant(self) -> Meant:
        said, like = self._said, self._mention.like
        names = [completed(name, said, self._mention) for name in _with_shared_words(said.names) or [()]]
        matches = [Match(name, self._setting) for name in names]
        is_plain = not (said.entity_ids or said.sense.devices or said.sense.negates or said.sense.of_set)
        if like and is_plain and earlier.is_unchanged(like, matches[0], self._wish):
            return self._finish(like)
        found = list({each.key: each for match in matches for each in self._chosen(match)}.values())
        if matches[1:]:
            self._among = self._place = None
            if len(alike(found)) < len(found):
                raise Doubt("one_at_a_time")
        return replace(self._made(alike(found)), assumed=self._assumed)

    def _made(self, found: Sequence[Series]) -> Meant:
        sense, wish, mention, first = self._said.sense, self._wish, self._mention, found[0]
        if first.is_makeshift and wish.need == "states" and first.kind == "readings":
            raise self._which_limit(first)
        if first.is_makeshift and wish.need == "meter" and first.kind != "meter" and not first.says_state:
            raise Doubt("no_meter")
        meant = meant_of(found, self._setting, self._among)
        subject, is_none = meant.subject, "none" in (sense.of_set, sense.people)
        are_both = sense.joins == "and" and mention.is_condition and bool(self._said.names[1:])
        every = sense.of_set == "all" or is_none or are_both or (sense.negates and mention.is_condition)
        every &= bool(found[1:]) and not mention.takes_many and first.kind != "meter"
        if is_denied := sense.negates != is_none:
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
            is_set=meant.is_set or (bool(found[1:]) and not self._said.names[1:]),
        )
        return self._finish(meant)

    def _chosen(self, match: Match) -> list[Series]:
        said, wish, mention, setting = self._said, self._wish, self._mention, self._setting
        if items := [setting.names.items[key] for key in said.entity_ids] or self._quoted():
            return self._of_items(items, match if said.entity_ids else Match((), setting))
        if (
            (said.sense.people in ("any", "none") or mention.asks_who)
            and match.places
            and match.is_only_place
            and wish.is_of_presence
        ):
            # Somebody is in a room when its sensors say so.
            match, wish = Match((*match.parts, implied("room")), setting), Wish(wish.need, "occupied")
        if (like := mention.like) and not said.sense.devices:
            if same := earlier.of_the_same(like, match, wish):
                self._place = like.place
                return same
            match, wish = earlier.of_another(like, match, wish)
            self._wish = wish
        elif said.sense.refers and not match.naming and not match.places and wish.consumes:
            raise Doubt("which_device")
        if supplies := of_supplies(match.parts, wish, mention, setting):
            return self._one_of(supplies)
        gauges = [
            implied(verb.sense.gauge) for verb in said.verbs if verb.sense.gauge and wish.need == "meter"
        ]
        if gauges and (measured := Match(gauges, setting).series(Wish("meter"))):
            return self._one_of(closest(measured, match, said, mention))
        if not match.parts and not (self._is_open and wish.need != "readings"):
            raise Doubt("no_meter" if wish.need == "meter" or wish.consumes else "which_device")
        match, found = self._found(match, wish)
        self._place = match.place
        if self._means_several(match, found):
            chosen = as_a_set(found, match, said.sense, wish)
            is_asked_for = (
                self._is_open
                or any(part.is_plural for part in match.parts)
                or (not said.sense.weak and said.sense.of_set)
            )
            self._among = (
                match
                if chosen[1:] or is_asked_for or match.is_only_place or match.aspect == "energy"
                else None
            )
        else:
            found = natural(found, wish) if match.is_only_place else found
            chosen = self._one_of(each_once(closest(found, match, said, mention), setting))
            rivals = [each for each in found if chosen and each.item.sort == chosen[0].item.sort]
            if rivals[1:] and not match.names_whole(chosen[0].item) and chosen[0].item.sort != "room":
                self._assumed = chosen[0].item.spoken
        if not chosen:
            raise self._nothing_like(match, wish)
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
        ]
        is_whole = (
            all(word.is_name for part in self._said.parts for word in part.words) and not self._said.aspects
        )
        return found if len(found) == 1 and is_whole and not self._mention.quantity else []

    def _one_of(self, found: list[Series]) -> list[Series]:
        if found[1:]:
            raise which(found, self._made, self._mention, self._setting)
        return found

    def _found(self, match: Match, wish: Wish) -> tuple[Match, list[Series]]:
        # What people call the gas meter may be named Gas, and the kettle plug Kettle.
        plain = Match([part for part in match.parts if not (part.is_neutral and part.words)], self._setting)
        is_shorter = len(plain.parts) < len(match.parts) and (not plain.is_only_place or self._is_open)
        for each in (match, plain)[: 1 + is_shorter]:
            if found := self._series(each, wish):
                return each, found
        spoken = [word.text for word in self._said.words]
        if literal := by_literal(match, spoken, says_state=bool(wish.state or wish.maybe)):
            return literal
        raise self._nothing_like(match, wish)

    def _series(self, match: Match, wish: Wish) -> list[Series]:
        found = match.series(wish)
        if match.naming:
            return found
        if match.aspect in ("energy", "power") and not (self._is_open or match.places or match.aspects[1:]):
            # One appliance's meter does not stand for the home.
            return [
                each
                for each in found
                if each.item.group != "appliance" and match.leaves_nothing_unsaid(each.item)
            ]
        room = self._setting.names.things.room(match.place.area_id) if isinstance(match.place, Area) else None
        return [] if room and room.is_corrected and match.aspect in room.lacks else found

    def _means_several(self, match: Match, found: Sequence[Series]) -> bool:
        said, sense, like = self._said, self._said.sense, self._mention.like
        spoken = {word.text for word in said.words}
        is_one_name = any(each.item.names[0][1:] and each.item.wordings[0] <= spoken for each in found)
        is_plural = any(part.is_plural for part in match.parts)
        # "What mode is the thermostat in?" picks no thermostat.
        things = (part for part in match.parts if part in match.naming or part.aspect in ("door", "heating"))
        is_definite = sense.owner or any(
            w.place in said.definite_places for part in things for w in part.words
        )
        if (self._is_open and (is_plural or not is_definite)) or (sense.of_set and not sense.weak):
            return True
        # Some plurals look like the singular.
        is_plural |= bool(
            sense.plural and not sense.people and not said.names[1:] and match.kinds & {"window", "blind"}
        )
        if is_one_name and match.naming and (sense.article or not sense.plural):
            return False
        is_wide = isinstance(match.place, Zone) or any(part.places & _STOREYS for part in match.places)
        if (
            is_plural
            or sense.of_set
            or (like and like.is_set)
            or (is_wide and not (sense.article or sense.owner))
        ):
            return True
        if match.naming and not any(part.words for part in match.naming) and found[0].kind == "states":
            # Only a verb tells what is meant: "when did we air?".
            return not like
        if match.kinds & _DETECTED:
            return all(part.kinds and part.kinds <= _DETECTED for part in match.naming)
        if match.naming and "room" not in match.kinds:
            return False
        is_of_use = self._wish.consumes or self._wish.need == "meter" or match.aspect in ("energy", "power")
        is_of_zones = match.aspect in ("heating", "cooling") and not self._wish.changes
        return bool(
            is_wide or (sense.indoors and not match.places) or (match.places and (is_of_zones or is_of_use))
        )

    def _of_items(self, items: Sequence[Item], match: Match) -> list[Series]:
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

    def _nothing_like(self, match: Match, wish: Wish) -> Doubt:
        verbs = (
            verb for verb in self._said.verbs if verb.sense.implies and not all(p.words for p in match.naming)
        )
        words = {word for part in match.parts for word in part.words}.union(*(verb.words for verb in verbs))
        name = (shown(sorted(words, key=lambda word: word.place)),) if words else ()
        if missing := match.missing:
            strange = [part for part in missing if not part.is_of_a_home]
            is_a_name = any(word.place in self._said.name_places for part in strange for word in part.words)
            if len(missing) < len(match.naming) + len(match.aspects) and strange == missing and not is_a_name:
                return Doubt("unclear", typed(missing))
            return Doubt("unknown_name" if strange else "unknown_thing", name)
        if wish.state in ("home", "away") and not match.kinds:
            return Doubt("unknown_name", name)
        if wish.need == "meter" or wish.consumes:
            return Doubt("no_meter")
        # It is there, but does not tell that.
        named = [] if match.is_only_place else match.series(Wish())
        named = named or (
            Match([*match.naming, *match.places], self._setting).series(Wish()) if match.naming else []
        )
        if len(named := closest(named, match, self._said, self._mention)) != 1:
            return Doubt("unknown_thing", name)
        needs_a_limit = wish.state in ("low", "high", "on", "running") and named[0].kind == "readings"
        return self._which_limit(named[0]) if needs_a_limit else Doubt("cannot_tell", (named[0].item.spoken,))

    def _which_limit(self, series: Series) -> Doubt:
        """It names the reading, and not the room."""
        return Doubt("which_limit", (self._setting.names.items[series.entity_ids[0]].spoken,))


def _with_shared_words(names: Sequence[tuple[Part, ...]]) -> list[tuple[Part, ...]]:
    """In "the front or back door" both are doors, but in "the kettle or the light" only one is a light."""

    def says_which(part: Part) -> bool:
        is_of_a_place = part.places or "room" in part.token.keys_in("things")
        return not part.kinds - {"outdoors"} and bool(
            is_of_a_place or part.is_qualifier or not part.is_of_a_home
        )

    whole = next((name for name in names if not all(map(says_which, name))), ())
    shared = [part for part in whole if not says_which(part)]
    # In "which door, front or back?" the first only says what the others are.
    is_a_heading = (
        len(shared) == len(whole) and len(names) > 2 and all(all(map(says_which, n)) for n in names[1:])
    )
    return [(*name, *shared) if all(map(says_which, name)) else name for name in names[is_a_heading:]]
