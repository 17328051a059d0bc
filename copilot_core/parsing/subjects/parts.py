"""The parts of a name, as they were said."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from copilot_core.language.lexicon import Concept, lexicon
from copilot_core.language.tokens import Token
from copilot_core.language.words import fold
from copilot_core.parsing.items import Item, is_a_thing, is_neutral, kind_term, kinds_called, name_tokens
from copilot_core.parsing.words import Word, shown

# The kinds that may also ask for an aspect of another thing: "the dryer's plug".
_ASPECTS = {
    **{kind: kind for kind in ("temperature", "humidity", "power", "energy", "battery", "update")},
    **{kind: kind for kind in ("door", "switch", "heating", "cooling")},
    "outlet": "switch",
    "connectivity": "online",
    "illuminance": "brightness",
    "sound": "volume",
}
_AMOUNTS = frozenset({"electricity", "energy", "power", "gas", "water"})
_LONGEST = 3
_LIKE_NO_OTHER = frozenset({"air_conditioner", "heat_pump"})


@dataclass(frozen=True)
class NamePart:
    token: Token
    # None for one that a verb or a measure implies.
    words: tuple[Word, ...] = ()
    kinds: frozenset[str] = frozenset()
    aspect: str | None = None
    # The people who are called so.
    people: tuple[Item, ...] = ()

    @cached_property
    def tokens(self) -> tuple[Token, ...]:
        """Its own, or for a kind with a name of several words, theirs."""
        own = name_tokens(" ".join(word.text for word in self.words))
        return own if own and self.token not in own else (self.token,)

    @cached_property
    def terms(self) -> frozenset[str]:
        terms = {*self.token.terms, *map(kind_term, self.kinds)}
        # No radiator stands in for the air conditioner.
        return frozenset(terms - {kind_term("climate")} if self.kinds & _LIKE_NO_OTHER else terms)

    @cached_property
    def places(self) -> frozenset[str]:
        named = self.token.concepts or self.token.hints
        return frozenset(concept.key for concept in named if concept.section == "places")

    @property
    def is_qualifier(self) -> bool:
        return not lexicon().qualifiers.isdisjoint(self.token.keys_in("things"))

    @property
    def is_neutral(self) -> bool:
        return is_neutral(self.token) and not self.is_qualifier

    @property
    def is_of_a_home(self) -> bool:
        sections = (concept.section for concept in self.token.concepts)
        is_known = self.kinds or self.aspect or any(is_a_thing(word.text) for word in self.words)
        return bool(is_known) or not {"kinds", "places", "things"}.isdisjoint(sections)

    @property
    def is_plural(self) -> bool:
        last, known = self.words[-1].text if self.words else "", lexicon()
        return (
            bool(self.kinds or self.places & {"nursery", "bedroom", "bathroom"})
            and last not in known.named
            and known.entry_for(last) in known.named
        )


def typed(parts: Sequence[NamePart]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(shown(part.words) for part in parts if part.words))


def implied(kind: str) -> NamePart:
    return NamePart(Token(kind, (Concept("kinds", kind),)), (), frozenset({kind}), _ASPECTS.get(kind))


def of_aspect(aspect: str, words: tuple[Word, ...] = ()) -> NamePart:
    tokens = name_tokens(words[0].text) if len(words) == 1 else ()
    return NamePart(tokens[0] if tokens else Token(aspect), words, aspect=aspect)


def parts_of(run: Sequence[Word]) -> Iterator[NamePart]:
    """Of words that stand side by side."""
    start, run = 0, _with_whole_codes(run)
    while start < len(run):
        for length in range(min(_LONGEST, len(run) - start), 0, -1):
            words = tuple(run[start : start + length])
            texts = [word.text for word in words]
            called = kinds_called("".join(texts).replace(" ", ""))
            if called or length == 1 or lexicon().entry_for_phrase(texts):
                break
        start += length
        found = name_tokens(" ".join(texts)) if words[0].form != "entity" else ()
        if not (found or called or words[0].is_name or words[0].form == "entity"):
            found = (Token(texts[0]),)
        if called and (found[1:] or not found):
            # A heat pump is no pump. The kind is its term, and the home's own word for it the other.
            own = name_tokens(texts[-1])[-1:] if called & {"door", "window"} else ()
            yield NamePart(own[0] if own else Token("".join(texts)), words, called)
            continue
        for token in found:
            kinds = frozenset(token.keys_in("kinds")) | (called or kinds_called(token.stem))
            kinds -= {"climate"} if kinds & _LIKE_NO_OTHER else set()
            yield NamePart(token, words, kinds, next(filter(None, map(_ASPECTS.get, sorted(kinds))), None))


def _with_whole_codes(run: Sequence[Word]) -> list[Word]:
    """A serial number such as "9A0B" was cut after its first digits."""
    joined: list[Word] = []
    for word in run:
        if joined and joined[-1].form == "digits" and not word.lead:
            typed = (first := joined.pop()).shown + word.shown
            word = replace(first, text=fold(typed), shown=typed, form="word")
        joined.append(word)
    return joined


def with_shared_words(names: Sequence[tuple[NamePart, ...]]) -> list[tuple[NamePart, ...]]:
    """In "the front or back door" both are doors, but in "the kettle or the light" only one is a light."""

    def says_which(part: NamePart) -> bool:
        is_of_a_place = part.places or "room" in part.token.keys_in("things")
        return not part.kinds - {"outdoors"} and bool(
            is_of_a_place or part.is_qualifier or not part.is_of_a_home
        )

    is_of_energy = [all(part.kinds & _AMOUNTS for part in name) for name in names]
    if len(names) > 2 and is_of_energy[0] and not any(is_of_energy[1:]):
        # "Which uses more energy, the washer or the dryer?"
        return [(*name, *names[0]) for name in with_shared_words(names[1:])]
    whole = next((name for name in names if not all(map(says_which, name))), ())
    shared = [part for part in whole if not says_which(part)]
    # In "which door, front or back?" the first only says what the others are.
    is_a_heading = (
        len(shared) == len(whole) and len(names) > 2 and all(all(map(says_which, n)) for n in names[1:])
    )
    return [(*name, *shared) if all(map(says_which, name)) else name for name in names[is_a_heading:]]
