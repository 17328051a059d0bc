"""What is known of entities and of the devices that they form, and whether a rule fits it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from copilot_core.home.model import Device, Entity
from copilot_core.language.tokens import concept_keys
from copilot_core.language.words import words
from copilot_core.things.kinds import EntityRule, Keys, Kind, kinds, rule_book
from copilot_core.things.model import Ground
from copilot_core.things.words import NameWord, keys_of, name_words
from copilot_core.units import base_of

_MONEY = re.compile(r"[A-Z]{3}|[A-Z]?[€$£¥₹¢]|[cp]|(?i:ct|cents?|[öø]re|kr|rp|zł|kč)\.?")


@dataclass(eq=False)
class Gadget:
    """A device, a channel of one, or entities that go by one name."""

    name: str
    device: Device | None
    clues: list["Clue"] = field(default_factory=list)
    # Those that may tell its kind. A channel's leave out its device's.
    words: tuple[NameWord, ...] = ()
    area_id: str | None = None
    area_words: tuple[NameWord, ...] = ()
    kind: Kind = field(default_factory=lambda: kinds()["device"])
    ground: Ground = "entity"
    guess: str | None = None
    part_id: str = ""

    def take(self, clues: Iterable["Clue"]) -> None:
        for clue in clues:
            clue.gadget = self
            self.clues.append(clue)

    def has(self, rules: Sequence[EntityRule]) -> bool:
        """Its settings say nothing of it: a motion sensor has a switch to turn it off."""
        return any(
            clue.entity.category != "config" and clue.fits(rule) for rule in rules for clue in self.clues
        )

    @property
    def stem(self) -> tuple[str, ...]:
        """Its name without what is measured."""
        measures = rule_book().measures
        return tuple(word.text for word in self.words if not (word.keys and measures.issuperset(word.keys)))


class Clue:
    """An entity, as the rules see it."""

    gadget: Gadget

    def __init__(self, entity: Entity, gadget: Gadget, seen: Keys) -> None:
        self.entity, self.entity_id, self.domain, self.seen = entity, entity.entity_id, entity.domain, seen
        gadget.take([self])
        label, prefix = entity.label, gadget.name if gadget.device else ""
        is_prefixed = bool(prefix) and label.casefold().startswith(prefix.casefold())
        is_prefixed &= not label[len(prefix) : len(prefix) + 1].isalnum()
        self.own = read_name(label[len(prefix) :] if is_prefixed else label)
        self.words = (*gadget.words, *self.own) if gadget.device else self.own
        # In a name that someone has typed, an unknown word tells which thing it is, and not what is measured.
        self.added = self.own if is_prefixed else tuple(word for word in self.own if word.keys)
        self.is_main = not (is_prefixed and self.own)
        self.keys, self.own_keys = frozenset(keys_of(self.words)), frozenset(keys_of(self.own))
        self.unit = _base_unit(entity.unit)
        self.entity_class = entity.device_class or ""
        if not self.entity_class or self.unit.startswith("/"):
            self.entity_class = next((r.gives for r in rule_book().classes if self.fits(r)), "")

    def rename(self, stem: Sequence[NameWord]) -> None:
        """It now belongs to a channel of its device, which has that name."""
        self.words, self.added = self.own, tuple(word for word in self.added if word not in stem)
        self.keys, self.is_main = self.own_keys, not self.added

    @property
    def has_history(self) -> bool:
        return self.entity.streamed or not self.entity.category

    def fits(self, rule: EntityRule) -> bool:
        if (rule.domain and self.domain not in rule.domain) or (
            rule.classes and self.entity_class not in rule.classes
        ):
            return False
        gadget = self.gadget
        of = (gadget.kind.key, gadget.kind.group)
        wanted = ((rule.named, self.keys), (rule.also, self.keys), (rule.own, self.own_keys))
        unwanted = ((rule.not_named, self.keys), (rule.not_own, self.own_keys), (rule.not_seen, self.seen))
        return (
            all(
                not keys or not keys.isdisjoint(had)
                for keys, had in (*wanted, (rule.seen, self.seen), (rule.of, of))
            )
            and all(keys.isdisjoint(had) for keys, had in (*unwanted, (rule.not_of, of)))
            and self.domain not in rule.not_domain
            and (not rule.unit or self.unit in rule.unit)
            and rule.main in (None, self.is_main)
            and rule.on_device in (None, bool(self.entity.device_id))
            and (not rule.where or not rule.where.isdisjoint(keys_of(gadget.area_words)))
            and (not rule.ends or not rule.ends.isdisjoint(self._ending()))
            and (not rule.only or not self.others(self.added, rule.only))
            and (not rule.all_words or not self.others(self.words, rule.all_words))
            and (not rule.beside or gadget.has(rule.beside))
            and not gadget.has(rule.lacks)
        )

    def _ending(self) -> Iterator[str]:
        for word in reversed(self.own):
            if not (word.keys or word.text.isdigit() or is_place(word.text)):
                return
            yield from word.keys
            if not rule_book().quantities.isdisjoint(word.keys):
                return

    def others(self, found: Iterable[NameWord], allowed: Keys = frozenset()) -> list[NameWord]:
        """The words that are neither allowed, nor say only where it is or what it belongs to."""
        allowed = allowed | {"filler", self.gadget.kind.key}
        places = {word.text for word in self.gadget.area_words}
        return [
            word
            for word in found
            if not (word.keys and (word.keys[-1] in allowed or allowed.issuperset(word.keys)))
            and not (word.text.isdigit() or word.text in places or is_place(word.text))
        ]


@lru_cache(8192)
def read_name(name: str) -> tuple[NameWord, ...]:
    """A boiler room is a room, and no boiler."""
    found = name_words(name)
    following = [*(word.text for word in found[1:]), ""]
    return tuple(
        word._replace(keys=("room",)) if word.keys and (after == "room" or _is_a_room(word)) else word
        for word, after in zip(found, following, strict=False)
    )


@lru_cache(8192)
def is_place(word: str) -> bool:
    return word == "room" or (
        bool(concept_keys(word, "places")) and "outdoors" not in keys_of(name_words(word))
    )


def _is_a_room(word: NameWord) -> bool:
    return "room" in word.keys[1:] and word.keys[-1] in ("room", "unheated")


def _base_unit(unit: str | None) -> str:
    """A price's is what it is paid for, such as /kWh."""
    money, _, amount = (unit or "").rpartition("/")
    if _MONEY.fullmatch(money.strip()) and base_of(amount.strip()) in ("kWh", "L"):
        return f"/{base_of(amount.strip())}"
    return base_of(unit) or ""


def plain_words(name: str) -> frozenset[str]:
    return frozenset(words(name)) - {"room", "s", "the"}
