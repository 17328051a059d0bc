"""Amounts, names, states and events, as they stand in a spoken answer."""

import re
from collections.abc import Sequence
from math import isclose
from typing import Literal

from msgspec.structs import replace

from copilot_core.ask.time_phrasing import TimePhrasing, tidy
from copilot_core.figures.members import is_set, state_name
from copilot_core.figures.members import members as members_of
from copilot_core.figures.query import HAIR, Condition, Subject, listed
from copilot_core.figures.result import Member, Occurrence
from copilot_core.history.states import State
from copilot_core.home.model import PERSONAL_DOMAINS, domain_of
from copilot_core.home.reader import Readers
from copilot_core.language.wording import Plural, capitalised
from copilot_core.things.kinds import kinds

# A sentence, the same after a question word, and after "since" or "when".
Form = Literal["statement", "question", "clause"]

_MOST_NAMES, _MOST_IN_A_SUBJECT = 6, 3
# Of these nobody says that they run.
_ONLY_ON = frozenset({"lamp", "switch", "tv", "tv_box", "console", "computer"})
_OPENINGS = frozenset({"door", "window", "contact"})


class Phrasing(TimePhrasing):
    # A statement says "at least one light", and a question "any light".
    one_of_a_set: Literal["one", "any"] = "one"

    def quoted(self, texts: Sequence[str]) -> str:
        return self.wording.listing([self.say("general.name", name=text) for text in texts])

    def either(self, texts: Sequence[str]) -> str:
        return (
            self.say("spoken.either", most=", ".join(texts[:-1]), last=texts[-1]) if texts[1:] else texts[0]
        )

    def some(self, texts: Sequence[str], count: int = 0) -> str:
        """A list that is short enough to listen to. `count` is how many there are, if not all are given."""
        rest = max(count, len(texts)) - _MOST_NAMES
        shown = [*texts[:_MOST_NAMES], self.say("spoken.more", count=rest)] if rest > 1 else texts
        return self.wording.listing(shown)

    def names(self, entity_ids: Sequence[str]) -> str:
        return self.some(self.spoken.entities_in_sentence(entity_ids))

    def times(self, count: float) -> str:
        if (count := round(count, 1 if count >= 0.1 else 2)) == 1:
            return self.say("duration.times", count=1)
        return self.say("spoken.times", number=self.wording.number(count))

    def reading(self, value: float, unit: str | None) -> str:
        digits = 0 if abs(value) >= 1000 else 1 if abs(value) >= 10 else 2 if abs(value) >= 1 else 3
        return f"{self.wording.number(round(value, digits) + 0.0)} {unit or ''}".strip()

    def value(self, entity_id: str, state: State) -> str:
        if isinstance(state, str):
            weather = domain_of(entity_id) == "weather" and self.wording.first("beings", state)
            return weather or self.state(entity_id, state)
        return f"{self.wording.number(round(state, 3))} {self.home.entities[entity_id].unit or ''}".strip()

    def member(self, member: Member) -> str:
        """The thing, where a verb says what of it is meant, and else that aspect: "the dryer's power"."""
        thing, aspect = member.thing, member.aspect
        if aspect and (what := self.wording.first("wholes", f"{member.key}.{aspect}")):
            return str(what)
        what = self.wording.first("aspect_nouns", None if thing else f"attribute.{aspect}", aspect)
        if thing and (not what or (aspect == "door" and thing.kind in _OPENINGS)):
            return self.thing_name(thing)
        return self.spoken.aspect_in_sentence(thing or member.key, what) if what else self.name(member.key)

    def owner(self, member: Member) -> str:
        if not (thing := member.thing):
            return self.name(member.key)
        name, area = self.thing_name(thing), self.home.areas.get(thing.area_id or "")
        # A sensor's name says little, and whoever is to see to it must find it.
        if thing.kind == "room_sensor" and area and area.name.casefold() not in name.casefold():
            return self.say("spoken.placed", name=name, place=area.name)
        return name

    def subject(self, subject: Subject, members: Sequence[Member], *, is_none: bool = False) -> str:
        """Of states it is in the singular, whatever their number: "at least one light in the hall"."""
        first, amount = members[0], "none" if is_none else str(self.one_of_a_set)
        if first.key == "household":
            return self.say("spoken.home" if _is_at_rest(subject) else f"spoken.{amount}_person")
        amount = "each" if needs_all(subject) else amount
        if len(members) == 1:
            return self.say("spoken.sun") if first.key == "sun.sun" else self.member(first)
        if first.kind == "meter" or (first.kind == "readings" and not is_tested(subject)):
            return Plural(self.some(list(map(self.member, members))))
        has_no_noun = subject.kind and self.set_noun(members) == self.wording.first("set_nouns", "device")
        if subject.thing or subject.entity or (has_no_noun and not all(map(is_a_person, members))):
            return self.of_named(amount, members)
        if all(map(is_a_person, members)):
            return self.say(f"spoken.{amount}_person")
        noun, _, *gender = self.set_noun(members)
        article = self.wording.first("articles", ".".join([amount, *gender]))
        return tidy(f"{article} {noun} {self.place(subject)}")

    def of_named(self, amount: str, members: Sequence[Member]) -> str:
        """`amount` is `one`, `any`, `each` or `none`. Many are only counted, except in a question."""
        if amount == "none" and len(members) == 2:
            return self.say("spoken.neither", first=self.member(members[0]), last=self.member(members[1]))
        if all(map(is_a_person, members)):
            one = self.wording.first("pronouns", f"{amount}.m", amount)
        elif len(members) > _MOST_IN_A_SUBJECT and self.one_of_a_set == "one":
            _, nouns, *gender = self.set_noun(members)
            one = self.wording.first("pronouns", ".".join([amount, *gender]))
            return self.say("spoken.of_counted", one=one, count=len(members), nouns=nouns)
        else:
            one = self.wording.first("pronouns", amount)
        return self.say("spoken.of_named", one=one, names=self.some(list(map(self.member, members))))

    def together(self, subject: Subject, members: Sequence[Member]) -> str:
        """Of a set whose counts are added up: "the lights in the hall"."""
        is_named = subject.thing or subject.entity
        if is_named and len(members) <= _MOST_IN_A_SUBJECT:
            return Plural(self.some(list(map(self.member, members))))
        nouns, count = self.set_noun(members)[1], len(members) if is_named else ""
        return Plural(self.say("spoken.the_set", count=count, nouns=nouns, place=self.place(subject)))

    def counted(self, subject: Subject, members: Sequence[Member], count: int) -> str:
        """So many of a set: "3 lights in the hall", "no door"."""
        noun, nouns, *gender = self.set_noun(members)
        none = self.wording.first("articles", ".".join(["none", *gender]))
        said = tidy(f"{count or none} {nouns if count > 1 else noun} {self.place(subject)}")
        return Plural(said) if count > 1 else said

    def set_noun(self, members: Sequence[Member]) -> list[str]:
        """The singular, the plural and, where the language has one, the gender."""
        sorts = [self._sorts(member) for member in members]
        shared = [key for key in sorts[0] if all(key in each for each in sorts)]
        noun: list[str] = self.wording.first("set_nouns", *shared, "device")
        return noun

    def place(self, subject: Subject) -> str:
        home = self.home
        names = [home.areas[key].name for key in listed(subject.area) if key in home.areas]
        zones = (*listed(subject.floor), *listed(subject.zone))
        names += [home.zones[key].name for key in zones if key in home.zones]
        labels = [home.labels[key].name for key in listed(subject.label) if key in home.labels]
        within = self.say("spoken.in_place", place=self.quoted(names)) if names else ""
        return tidy(f"{within} {self.say('spoken.labelled', label=self.quoted(labels)) if labels else ''}")

    def being(self, subject: Subject, member: Member) -> str:
        """To follow "was": "open", "above 25 °C"."""
        subject, said = _plain(subject), []
        limits = [
            f"{self.wording.number(round(limit, 4))} {subject.unit or member.unit or ''}".strip()
            for limit in (subject.above, subject.below)
            if limit is not None
        ]
        for state in listed(subject.is_) if isinstance(subject.is_, str | tuple) else [subject.is_]:
            keys = self._keys(replace(subject, is_=state), member)
            # Among others, "pouring" needs no word of its own.
            keys = [f"among.{state}", *keys] if isinstance(subject.is_, tuple) else keys
            text = self.wording.first("beings", *keys) or self.wording.first("states", *keys)
            if len(limits) == 1 and isclose(
                abs((edge := subject.above or subject.below or 0) - round(edge, 4)), HAIR, rel_tol=0.1
            ):
                text = self.wording.first("beings", "at_most" if subject.above is None else "at_least")
            said.append(text.format(limit=limits[0], upper=limits[-1]) if limits else text or keys[-1])
        either = self.either(list(dict.fromkeys(said)))
        return self.say("spoken.not", state=either) if subject.not_ else either

    def by(self, by: str | None) -> str:
        """Who or what made a change: "by hand"."""
        if not by:
            return ""
        if by in self.home.entities:
            return self.say("by.named", name=self.name(by))
        return str(self.wording.first("by", by, "unknown"))

    def event(
        self,
        subject: Subject,
        members: Sequence[Member],
        period: str,
        *,
        order: str = "",
        times: str = "",
        never: bool = False,
        name: str = "",
        form: Form = "statement",
    ) -> str:
        """A sentence without its full stop: "The door was last opened today at 08:00"."""
        subject, first = _plain(subject), members[0]
        keys, state = self._keys(subject, first), self.being(replace(subject, not_=False), first)
        if subject.not_ or isinstance(subject.is_, tuple):
            keys = ["no_longer"] * subject.not_
        key = next((key for key in keys if self.wording.first("events", key)), "other")
        # What somebody did is told in the passive.
        forms = f"{self.wording.first('events', f'made.{key}' if subject.by else key, key)}|||".split("|")
        # The verb goes in first, so that it can agree with the name.
        template = re.sub(
            r"<(\d)>", lambda slot: forms[int(slot[1])], self.wording.first("event_forms", form)
        )
        one = self.subject(subject, members, is_none=never)
        is_none = never and not name and one != self.subject(subject, members)
        slots = {
            "name": name or one,
            "order": order and self.say(f"spoken.{order}"),
            "times": f"{times} {self.by(subject.by)}",
            "never": self.say("spoken.never") * (never and not is_none),
        }
        return self.filled(tidy(template), period=period, state=state, **slots)

    def happened(self, subject: Subject, occurrence: Occurrence, order: str = "") -> str:
        """Of several things, the one that it happened to. `order` is `first` or `last`."""
        is_of_all = is_set(subject) and needs_all(subject) and is_a_person(occurrence.member)
        name = self.say("spoken.each_person") if is_of_all else ""
        return self.event(subject, [occurrence.member], self.at(occurrence.at), order=order, name=name)

    def meanwhile(self, readers: Readers, conditions: Sequence[Condition]) -> str:
        """To end a sentence with."""
        each = [
            self.either([self._holding(one, members_of(readers, one)) for one in (condition, *condition.or_)])
            for condition in conditions
        ]
        return self.say("spoken.while", conditions=self.wording.listing(each)) if each else ""

    def _holding(self, subject: Subject, members: Sequence[Member]) -> str:
        if not members:
            return self.say("spoken.nothing_was")
        is_everyone = members[0].key == "household" or (
            needs_all(subject) and not (subject.thing or subject.entity) and all(map(is_a_person, members))
        )
        if is_everyone and _is_at_rest(subject):
            return self.say("spoken.nobody_home")
        name, state = self.subject(subject, members), self.being(subject, members[0])
        count = len(members) if needs_all(subject) and (subject.thing or subject.entity) else 1
        name = self.some(list(map(self.member, members))) if count > 1 else name
        return self.say("spoken.holding", count=count, name=name, state=f"{state} {self.by(subject.by)}")

    def _sorts(self, member: Member) -> list[str | None]:
        if member.aspect == "battery_low":
            return ["battery"]
        if member.thing:
            return ["light" if member.thing.kind == "lamp" else member.thing.kind]
        entity = self.home.entities[member.key]
        thing = self.things.of_entity(member.key)
        # A lamp may be on a switch, and a door may be a cover.
        meant = "light" if thing and thing.kind == "lamp" and entity.domain == "switch" else None
        return [entity.device_class, "door" if entity.device_class == "garage" else meant, entity.domain]

    def _keys(self, subject: Subject, member: Member) -> list[str]:
        """Under which the words for that state or change are looked for. The last is the state itself."""
        limits = [side for side in ("above", "below") if getattr(subject, side) is not None]
        if limits or subject.changes:
            return ["between" if limits[1:] else limits[0] if limits else f"changes.{subject.changes}"]
        entity = self.home.entities.get(next(iter(member.entity_ids), ""))
        sorts = [entity.device_class, entity.domain] if entity else []
        if member.kind == "presses" and not isinstance(subject.is_, str):
            return [*(f"{sort}.pressed" for sort in (member.aspect, *sorts)), "pressed"]
        if (member.kind != "states" or not member.has_use) and subject.is_ is None:
            return ["changes.any"]
        if isinstance(subject.is_, str) and (subject.is_ not in ("on", "off") or not member.aspect):
            state = subject.is_
        elif member.aspect:
            state, kind = "off" if subject.is_ in (False, "off") else "on", member.thing and member.thing.kind
            if kind in _ONLY_ON and member.aspect == "running":
                return [state]
            has_runs = kind and kinds()[kind].runs
            own = [f"{kind}.{member.aspect}", f"{member.aspect}{'.runs' if has_runs else ''}", member.aspect]
            return [*(f"{sort}.{state}" for sort in own), state]
        else:
            state = state_name(self.home, member, subject)
        return [*(f"{sort}.{state}" for sort in sorts), state]


def is_tested(subject: Subject) -> bool:
    return any(each is not None for each in (subject.is_, subject.above, subject.below, subject.changes))


def needs_all(subject: Subject) -> bool:
    """That none of a set is so means that each is not."""
    return subject.every != subject.not_


def is_a_person(member: Member) -> bool:
    return member.thing.kind == "person" if member.thing else domain_of(member.key) in PERSONAL_DOMAINS


def sentence(text: str) -> str:
    return f"{capitalised(text)}{'' if text.endswith(('.', '?')) else '.'}"


def _plain(subject: Subject) -> Subject:
    """ "Not in use" is "at rest"."""
    if subject.not_ and (isinstance(subject.is_, bool) or not is_tested(subject)):
        return replace(subject, is_=subject.is_ is False, not_=False, every=not subject.every)
    return subject


def _is_at_rest(subject: Subject) -> bool:
    return _plain(subject).is_ in (False, "off", "not_home")
