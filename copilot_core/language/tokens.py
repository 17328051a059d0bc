"""Breaks a name or question into tokens that mean the same in English and German."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import dropwhile, takewhile

from copilot_core.language.lexicon import Concept, lexicon, stems
from copilot_core.language.words import signed_words, words

_LONGEST_PHRASE = 3
_SHORTEST_PART = 3
# An unknown part of a compound must be longer than a known one, or "carpet" would hold a car.
_SHORTEST_UNKNOWN_PART = 4
_LONGEST_COMPOUND = 40


@dataclass(frozen=True)
class Token:
    stem: str
    concepts: tuple[Concept, ...] = ()
    hints: tuple[Concept, ...] = ()

    @cached_property
    def terms(self) -> tuple[str, ...]:
        return (self.stem, *(concept.term for concept in self.concepts))

    def keys_in(self, section: str) -> list[str]:
        return [concept.key for concept in self.concepts if concept.section == section]


@lru_cache(maxsize=4096)
def tokens(text: str) -> tuple[Token, ...]:
    """The tokens of a text, without filler words."""
    return tuple(_tokens(signed_words(text)))


def concept_keys(text: str, *sections: str) -> set[str]:
    return {key for token in tokens(text) for section in sections for key in token.keys_in(section)}


def polarity_of(text: str) -> str | None:
    """Whether the text is about something starting or ending: "turns off on weekdays" is about an end."""
    known, parts = lexicon(), words(text)
    found = None
    for position, word in enumerate(parts):
        if word in known.doubtful_polarity:
            following = list(dropwhile(known.articles.__contains__, parts[position + 1 :]))
            is_preposition = following and following[0] not in known.fillers
            if (
                is_preposition
                and concept_keys(" ".join(following[:2]), "times", "places")
                and not _is_thing(following)
            ):
                continue
            found = known.polarity[word] if word != "ein" or not is_preposition else found
        elif word in known.polarity:
            found = known.polarity[word]
    return found


def _is_thing(parts: list[str]) -> bool:
    return bool(concept_keys(" ".join(takewhile(lambda part: part not in lexicon().fillers, parts)), "kinds"))


def says(text: str, name: str) -> bool:
    """Whether every part of the name is in the text, in either language."""
    said = {term for token in tokens(text) for term in token.terms}
    return bool(tokens(name)) and all(not said.isdisjoint(token.terms) for token in tokens(name))


def is_generic(name: str) -> bool:
    """Whether a name, such as "Light", only says what kind of thing it is."""
    return all(token.keys_in("kinds") for token in tokens(name))


def is_negated(text: str) -> bool:
    return not lexicon().negations.isdisjoint(words(text))


def _tokens(parts: list[str]) -> Iterator[Token]:
    known, position = lexicon(), 0
    while position < len(parts):
        length, phrase = _phrase_at(parts, position)
        word = parts[position]
        position += length
        if phrase:
            yield _known(phrase)
        elif word not in known.fillers:
            for part in _split(word) or [word]:
                if (entry := known.entry_for(part)) in known.paraphrases:
                    yield from _tokens(known.paraphrases[entry])
                else:
                    yield _known(entry) if entry else Token(_stem(part))


def _phrase_at(parts: list[str], position: int) -> tuple[int, str | None]:
    if not lexicon().phrase_starts.isdisjoint(stems(parts[position])):
        for length in range(min(_LONGEST_PHRASE, len(parts) - position), 1, -1):
            if entry := lexicon().entry_for_phrase(parts[position : position + length]):
                return length, entry
    return 1, None


@cache
def _known(entry: str) -> Token:
    known = lexicon()
    return Token(
        entry.replace(" ", ""), tuple(known.named.get(entry, ())), tuple(known.hinted.get(entry, ()))
    )


def _stem(word: str) -> str:
    return min((stem for stem in stems(word) if len(stem) >= _SHORTEST_UNKNOWN_PART), key=len, default=word)


@lru_cache(maxsize=8192)
def _split(word: str) -> list[str] | None:
    """A compound's parts, if at least one of them is known."""
    is_known = lexicon().entry_for
    if is_known(word):
        return [word]
    if len(word) > _LONGEST_COMPOUND:
        return None
    cuts = [(word[:cut], word[cut:]) for cut in range(len(word) - _SHORTEST_PART, _SHORTEST_PART - 1, -1)]
    for head, tail in cuts:
        if is_known(head) and (rest := _split(tail)) and is_known(rest[0]):
            return [head, *rest]
    long_cuts = [cut for cut in cuts if min(map(len, cut)) >= _SHORTEST_UNKNOWN_PART]
    for head, tail in reversed(long_cuts):
        if is_known(tail):
            return [*(_split(head) or [head]), tail]
    return next(([head, tail] for head, tail in reversed(long_cuts) if is_known(head)), None)
