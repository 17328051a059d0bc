"""What one clause says: which words name a thing, in which state, and what else is asked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from copilot_core.ask.understanding.words import Word, at
from copilot_core.language.lexicon import lexicon
from copilot_core.language.tokens import Token, concept_keys
from copilot_core.language.vocabulary import Tags
from copilot_core.language.words import words as split_words
from copilot_core.parsing.names import name_tokens

MEASURE_TAGS = frozenset(
    {"count", "duration", "when", "since_when", "first", "last", "min", "max", "mean", "why", "who", "habit"}
    | {"most", "least", "more", "less", "which_day", "rate", "if_past", "reached", "throughout", "days"}
    | {"trend"}
)
_READING_KINDS = frozenset({"energy", "power", "water", "temperature", "humidity", "battery"})
_OF_ANY_DEVICE = ("on", "running", "open", "unlocked")
# It stopped in "stopped playing", and played in "started playing".
_PRECEDENCE = {"stopped": -2, "playing": -1}
_WAYS = {"open": "up", "closed": "down"}
_COVER_KINDS = frozenset({"cover", "blind", "curtain", "awning"})


class NamePart(NamedTuple):
    token: Token
    shown: str
    # Whether it stands where a name or a place would, so that it cannot be mere chatter.
    qualifies: bool = True

    @property
    def is_place(self) -> bool:
        named = self.token.concepts or self.token.hints
        return any(concept.section == "places" for concept in named)

    @property
    def is_of_a_reading(self) -> bool:
        return not _READING_KINDS.isdisjoint(self.token.keys_in("kinds"))

    @property
    def is_qualifier(self) -> bool:
        return not lexicon().qualifiers.isdisjoint(self.token.keys_in("things"))

    @property
    def is_of_a_home(self) -> bool:
        return any(concept.section in ("kinds", "places", "things") for concept in self.token.concepts)


@dataclass(frozen=True)
class Mention:
    tags: Tags = field(default_factory=dict)
    parts: tuple[NamePart, ...] = ()
    # Words with another job, which still tell two names apart: "switch" in "the hall switch".
    extras: tuple[Token, ...] = ()
    # Named by id, or chosen when we asked back.
    entity_ids: tuple[str, ...] = ()
    # The state that was said, and small words that may be one: "on", "out", "zu".
    state: str | None = None
    weak_states: tuple[str, ...] = ()
    is_plural: bool = False

    def has(self, *names: str) -> bool:
        return any(name in self.tags for name in names)

    @property
    def kinds(self) -> set[str]:
        said = {kind for part in self.parts for kind in part.token.keys_in("kinds")}
        return said | ({self.tags["kind"]} if "kind" in self.tags else set())

    @property
    def names_something(self) -> bool:
        return bool(self.parts or self.entity_ids or self.has("kind", "people"))

    @property
    def says_state(self) -> bool:
        return bool(self.state or self.weak_states or self.has("above", "below"))

    @property
    def tokens(self) -> list[Token]:
        return [part.token for part in self.parts]

    @property
    def without_measure(self) -> Self:
        return replace(self, tags={name: value for name, value in self.tags.items() if name == "kind"})

    @property
    def without_state(self) -> Self:
        return replace(self, state=None, weak_states=())

    @property
    def is_of_the_household(self) -> bool:
        """Whether it is about who is at home: "is anyone home?", "while we were out"."""
        if (
            self.entity_ids
            or self.has("kind")
            or any("person" not in p.token.keys_in("kinds") for p in self.parts)
        ):
            return False
        is_of_presence = not {"home", "away"}.isdisjoint({self.state, *self.weak_states})
        is_of_people = bool(self.parts) or self.has("people", "who", "us", "me", "every")
        return (is_of_people and is_of_presence) or self.tags.get("people") == "none"

    @property
    def asks_for_a_consumer(self) -> bool:
        """Of meters: "what used the most?", as against "what was the highest use?"."""
        is_of_a_figure = self.has("copula") and self.has("min", "max", "rate") and not self.has("things")
        picks = self.has("which", "where") or (self.has("what") and not is_of_a_figure)
        return picks and self.has("most", "least", "max", "min") and not self.has("which_day")

    @property
    def is_of_a_reading(self) -> bool:
        return not self.kinds.isdisjoint({*_READING_KINDS, "carbon_dioxide", "pressure", "illuminance"})

    @property
    def direction(self) -> str | None:
        """Of a reading's change: `up`, `down`, or empty for either."""
        if self.tags.get("trend"):
            return self.tags["trend"]
        if (
            self.has("more", "less")
            and self.has("reached")
            and self.has("kind")
            and not self.has("which", "where")
        ):
            # "How much warmer did it get?"
            return "up" if self.has("more") else "down"
        # "Did it go up?"
        ways = (_WAYS[word] for word in self.weak_states if word in _WAYS and self.has("departs"))
        return next(ways, self.tags.get("trend"))

    @property
    def asks_for_a_level(self) -> bool:
        """Of meters: what one shows, as against what was used."""
        return self.has("meter_level") or "meter" in concept_keys(self.shown, "things")

    @property
    def shown(self) -> str:
        return " ".join(dict.fromkeys(part.shown for part in self.parts))

    def completed_by(self, other: Self, places: Sequence[Token]) -> Self:
        """With what it leaves out taken from another: "and in the kitchen?", "and how long?"."""

        def is_place(part: NamePart) -> bool:
            return part.is_place or part.token in places

        tags = {n: v for n, v in other.tags.items() if not (n in MEASURE_TAGS and self.has(*MEASURE_TAGS))}
        only_says_which = all(is_place(part) or part.is_qualifier for part in self.parts)
        if not self.names_something:
            mine = replace(other, tags=tags)
        elif self.parts and only_says_which and not self.has("kind") and not self.entity_ids:
            things = [part for part in other.parts if part.token.keys_in("kinds") and not is_place(part)]
            mine = replace(other, parts=(*self.parts, *things), entity_ids=(), tags=tags)
        else:
            outdated = ("people", "above", "below", *(["kind", "in_unit"] if self.kinds else []))
            tags = {n: v for n, v in tags.items() if n not in outdated}
            # "And the freezer?" asks for the same reading.
            measured = [part for part in other.parts if not self.kinds and part.is_of_a_reading]
            place = tuple(part.token for part in other.parts if is_place(part))
            # Another kind of thing has other states.
            same = other if self.kinds <= other.kinds else Mention()
            mine = replace(
                self,
                parts=(*self.parts, *measured),
                extras=self.extras + place,
                state=same.state,
                weak_states=same.weak_states,
            )
        if self.state or self.weak_states:
            mine = replace(mine, state=self.state, weak_states=self.weak_states)
        return replace(mine, tags={**tags, **self.tags})


def read_mention(words: Sequence[Word]) -> Mention:
    naming = [_is_naming(words, position) for position in range(len(words))]
    tags: dict[str, str] = {}
    states: list[tuple[bool, str]] = []
    for position, word in enumerate(words):
        if naming[position]:
            continue
        tags = {**word.tags, **tags}
        if word.has("what") and word.text != "was" and naming[position + 1 : position + 2] == [True]:
            # "What light", as against "what is the light"
            tags["which"] = ""
        if _is_the_best_day(words, position):
            tags["which_day"] = ""
        if word.has("state") and not _is_small_word(words, position, naming):
            states.append((word.has("weak"), word.tags["state"]))
    parts = tuple(_parts(words, naming))
    # Where nothing else names the thing, a verb may: "did it ring?", "which switch?".
    implying = [word for word in words if word.has("means")]
    parts = tuple(
        p for p in parts if not any(w.tags.get("instead_of") in p.token.keys_in("kinds") for w in implying)
    )
    if implying and "kind" not in tags and all(part.is_place for part in parts):
        meant = name_tokens(implying[-1].tags["means"].replace("_", " "))
        parts += tuple(
            NamePart(token, implying[-1].shown) for token in meant if not _is_a_verb(implying[-1], tags)
        )
    if "anything" in tags and not parts and any(state in _OF_ANY_DEVICE for _, state in states):
        tags["things"] = ""
    if "departs" in tags and tags.keys() >= {"when", "entity"} and not parts and not states:
        # "Wann ist Kim los?", as against "was war los?"
        states.append((False, "away"))
    if any(set(part.token.keys_in("kinds")) - {"person"} for part in parts):
        # "The lamps in this home", "we left the window open"
        states = [(is_weak, state) for is_weak, state in states if state not in ("home", "away")]
    parts += tuple(
        NamePart(token, word.shown)
        for word in words
        if word.has("adds")
        for token in name_tokens(word.tags["adds"])
    )
    if "reading" in tags and any("meter" in part.token.keys_in("things") for part in parts):
        tags["meter_level"] = ""
    if any(
        word.tags.get("link") == "and" and at(words, i - 1).has("state") and at(words, i + 1).has("state")
        for i, word in enumerate(words)
    ):
        tags["two_states"] = ""
    said = [state for is_weak, state in states if not is_weak]
    is_either = "or" in tags and len({state for _, state in states}) > 1
    return Mention(
        tags,
        parts,
        tuple(found[0] for word in words if word.tags and len(found := name_tokens(word.text)) == 1),
        tuple(dict.fromkeys(word.tags["entity"] for word in words if word.has("entity"))),
        "changed" if is_either else min(said, key=lambda state: _PRECEDENCE.get(state, 0), default=None),
        tuple(state for is_weak, state in states if is_weak),
        "plural" in tags
        or any(is_plural(word.text) for word, is_name in zip(words, naming, strict=True) if is_name),
    )


def _is_the_best_day(words: Sequence[Word], position: int) -> bool:
    """As in "what was the coldest day"; "die höchste Tagestemperatur" asks for no day."""
    day = at(words, position + 1)
    is_asked = any(word.has("what", "which", "when") for word in words[:position])
    is_a_day = day.tags.get("unit") == "day" and not day.has("filler")
    return is_asked and is_a_day and words[position].has("min", "max", "most", "least")


def _is_a_verb(word: Word, tags: Tags) -> bool:
    """Asking what we switched on is not only about switches."""
    return word.has("order") and not word.has("state") and bool({"us", "me", "people", "who"} & tags.keys())


def _is_naming(words: Sequence[Word], position: int) -> bool:
    word, following = words[position], at(words, position + 1)
    if word.has("or_place"):
        # "Oben" is a state of blinds, and otherwise upstairs.
        is_of_blinds = any(concept_keys(other.text, "kinds") & _COVER_KINDS for other in words)
        return not is_of_blinds or any(o.has("state", "exists") for o in words if o is not word)
    if word.has("maybe_name"):
        return not following.tags and at(words, position - 1).has("article", "edge", "preposition", "asks")
    if word.has("number") and not word.has("one"):
        is_an_amount = following.has("unit", "measure_unit")
        return not is_an_amount and (word.has("digits") or not at(words, position - 1).tags)
    return not word.tags


def _is_small_word(words: Sequence[Word], position: int, naming: Sequence[bool]) -> bool:
    """The "on" of "on the balcony", the "ein" of "ein Fenster", and the "left" of "left open"."""
    word, following = words[position], at(words, position + 1)
    if word.has("weak") and word.tags["state"] == "away":
        return following.tags.get("state") in (*_OF_ANY_DEVICE, "off")
    if word.has("article"):
        return any(naming[position + 1 :][:2]) or following.has("count", "state")
    return (
        word.has("preposition")
        and word.has("weak")
        and following.has("article", "which", "which_day", "days", "when", "things")
    )


def _parts(words: Sequence[Word], naming: Sequence[bool]) -> Iterator[NamePart]:
    for position, word in enumerate(words):
        if naming[position]:
            before = at(words, position - 1)
            is_led = before.has("article", "while", "joins", "ordinal") or (
                before.has("preposition") and not before.has("weak")
            )
            found = name_tokens(word.text)
            is_a_noun = position > 0 and word.shown.istitle()
            qualifies = (
                is_led or is_a_noun or len(found) > 1 or word.has("digits") or any(naming[position + 1 :][:1])
            )
            yield from (NamePart(token, word.shown, qualifies) for token in found)


def is_plural(name: str) -> bool:
    """Whether it ends in the plural of a kind of thing."""
    last, known = "".join(split_words(name)[-1:]), lexicon()
    return (
        last not in known.named and known.entry_for(last) in known.named and bool(concept_keys(last, "kinds"))
    )
