"""Takes compounds apart and mends typos, so that the parts can be looked up."""

import re
from functools import cache
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from copilot_core.language.lexicon import entries_in, lexicon
from copilot_core.language.wording import read_data
from copilot_core.parsing.items import is_a_thing, name_tokens, names_of_things
from copilot_core.parsing.names import Names
from copilot_core.parsing.phrases import known_phrases
from copilot_core.parsing.words import number_words

_SHORTEST_PART = 3
_LONGEST_WORD = 40
# In a shorter word, another letter mostly makes another word.
_SHORTEST_MISSPELT = 5
_SHORTEST_TWICE_MISSPELT = 10
_KEY_ROWS = ("qwertyuiop", "qwertzuiop", "asdfghjkl", "zxcvbnm", "yxcvbnm")
# Letters that are typed for each other: neighbours on a keyboard, vowels, and those that sound alike.
_MISTAKEN = [
    *({a, b} for row in _KEY_ROWS for a, b in pairwise(row)),
    *map(set, ("aeiouy", "cksz", "dt", "bp", "gk", "fvw")),
]


class Speller:
    def __init__(self, language: str, names: Names) -> None:
        self._language, self._names, self._phrases = language, names, known_phrases(language)

    def read(self, word: str, before: str, typed: str) -> tuple[list[str], bool]:
        """The word's parts, and whether a typo was mended for them."""
        if word in known_words(self._language) or len(word) > _LONGEST_WORD or is_a_thing(word):
            return [word], False
        parts = self._parts(word)
        # "Stromverbrauch" asks for a consumption, also where a sensor is called that.
        asks_more = parts and any(part in _always_apart(self._language) for part in parts)
        is_whole = self._names.has_word(word) or lexicon().entry_for(word)
        has_a_phrase = parts and not is_whole and any(part in self._phrases for part in parts[1:])
        if self._is_name(word) and not (asks_more or has_a_phrase):
            return [word], False
        if parts:
            return parts, False
        # A slip may look like an umlaut that is spelt out, and lose a letter for it.
        if mended := self._mended(word, before) or (typed != word and self._mended(typed)):
            return [mended], True
        for head, tail in _cuts(word):
            if len(tail) >= _SHORTEST_MISSPELT and self._is_part(head) and (mended := self._mended(tail)):
                return [head, mended], True
            if self._is_part(tail) and (mended := self._mended(head)):
                return [mended, tail], True
        return [word], False

    def _is_name(self, word: str) -> bool:
        names = self._names
        if names.has_word(word) or word in lexicon().fillers:
            return True
        if names.has_word(short := word.removesuffix("s")) and names.nicknamed(short):
            return True
        return all(token.concepts or token.hints or names.fitting(token) for token in name_tokens(word))

    def _is_part(self, part: str) -> bool:
        if part in _never_parts(self._language):
            return False
        return part in self._phrases or (part not in lexicon().fillers and self._is_name(part))

    def _parts(self, word: str) -> list[str] | None:
        for head, tail in _cuts(word):
            for stem in (head, head.removesuffix("s")):
                if self._is_part(stem) and (rest := [tail] if self._is_part(tail) else self._parts(tail)):
                    return [stem, *rest]
        return None

    def _mended(self, word: str, before: str = "") -> str | None:
        if len(word) < _SHORTEST_MISSPELT - 2:
            return None
        most = 1 + (len(word) >= _SHORTEST_TWICE_MISSPELT)
        # Of words that are equally near, the home's own come first.
        choices = [*self._names.words, *_mendable(self._language)]
        near = process.extract(word, choices, scorer=OSA.distance, score_cutoff=most, limit=None)
        # Two slips make another word of most verbs, so only a name may have them.
        fitting = (
            choice for choice, slips, _ in near if slips == 1 or choice not in known_words(self._language)
        )
        slips = [choice for choice in fitting if _is_slip(word, choice)]
        in_a_phrase = [choice for choice in slips if f"{before} {choice}" in self._phrases]
        return next(iter(in_a_phrase + slips), None)


@cache
def known_words(language: str) -> frozenset[str]:
    listed = (*known_phrases(language), *number_words(language))
    return frozenset(word for phrase in listed for word in phrase.split())


def is_compound(word: str, language: str) -> bool:
    """Whether it joins one of the language's question words to another, or to the name of a thing."""
    known = known_phrases(language)
    if word in known or len(word) > _LONGEST_WORD or lexicon().entry_for(word):
        return False
    return any(
        any(part in known and len(part) > _SHORTEST_PART for part in cut)
        and all(part in known or lexicon().entry_for(part) for part in cut)
        for cut in _cuts(word)
    )


def _is_slip(word: str, meant: str) -> bool:
    if sorted(word) == sorted(meant):
        return True
    changed = [{a, b} for a, b in zip(word, meant, strict=False) if a != b]
    if len(word) == len(meant) and len(changed) == 1 and not any(changed[0] <= keys for keys in _MISTAKEN):
        return False
    is_doubled = re.sub(r"(.)\1", r"\1", word) == re.sub(r"(.)\1", r"\1", meant)
    return word[0] == meant[0] and (
        is_doubled or len(meant) >= _SHORTEST_MISSPELT + (len(word) == len(meant))
    )


def _cuts(word: str) -> list[tuple[str, str]]:
    return [(word[:cut], word[cut:]) for cut in range(len(word) - _SHORTEST_PART, _SHORTEST_PART - 1, -1)]


@cache
def _never_parts(language: str) -> frozenset[str]:
    return frozenset(entries_in(read_data(language)["compounds"]["never_parts"]))


@cache
def _always_apart(language: str) -> frozenset[str]:
    return frozenset(entries_in(read_data(language)["compounds"]["always_apart"]))


@cache
def _mendable(language: str) -> list[str]:
    named = [f"{entry}{ending}" for ending in ("", "s", "n") for entry in lexicon().named if " " not in entry]
    things = sorted(
        name for name in names_of_things() if " " not in name and len(name) > _SHORTEST_MISSPELT + 2
    )
    return [*named, *sorted(known_words(language)), *things]
