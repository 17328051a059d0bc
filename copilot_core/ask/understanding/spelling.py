"""Takes compounds apart and mends typos, so that the parts can be looked up."""

from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from copilot_core.language.lexicon import lexicon
from copilot_core.language.vocabulary import vocabulary
from copilot_core.language.wording import LANGUAGES
from copilot_core.parsing.names import Names, name_tokens

_SHORTEST_PART = 3
_LONGEST_WORD = 40
# In a shorter word, another letter mostly makes another word.
_SHORTEST_MISSPELT = 5
_SHORTEST_TWICE_MISSPELT = 10
_WEAK_PARTS = ("preposition", "article", "asks", "courtesy", "pronoun", "season")


class Speller:
    def __init__(self, language: str, names: Names) -> None:
        self._language, self._names = language, names

    def read(self, word: str, before: str) -> tuple[list[str], bool]:
        """The word's parts, and whether a typo was mended for them."""
        is_vocabulary = any(word in vocabulary(language) for language in LANGUAGES)
        if is_vocabulary or len(word) > _LONGEST_WORD:
            return [word], False
        parts = self._parts(word)
        tags = [vocabulary(self._language).get(part, {}) for part in parts or ()]
        # "Stromverbrauch" asks for a consumption, also where a sensor is called that.
        is_known = self._names.has_word(word) or lexicon().entry_for(word)
        has_a_measure = any("consumption" in each or (not is_known and each) for each in tags[1:])
        if self._is_name(word) and not has_a_measure:
            return [word], False
        if parts:
            return parts, False
        if mended := self._mended(word, before):
            return [mended], True
        for head, tail in _cuts(word):
            if self._is_part(head) and (mended := self._mended(tail)):
                return [head, mended], True
            if self._is_part(tail) and (mended := self._mended(head)):
                return [mended, tail], True
        return [word], False

    def _is_name(self, word: str) -> bool:
        names = self._names
        if names.has_word(word) or word in lexicon().fillers:
            return True
        return all(token.concepts or token.hints or names.fitting(token) for token in name_tokens(word))

    def _is_part(self, part: str) -> bool:
        if tags := vocabulary(self._language).get(part):
            return not any(name in tags for name in _WEAK_PARTS)
        return part not in lexicon().fillers and self._is_name(part)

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
        choices = [*self._names.words, *_known_words(self._language)]
        near = process.extract(word, choices, scorer=OSA.distance, score_cutoff=most, limit=None)
        slips = [choice for choice, _, _ in near if _is_slip(word, choice)]
        in_a_phrase = [choice for choice in slips if f"{before} {choice}" in vocabulary(self._language)]
        return next(iter(in_a_phrase + slips), None)


def is_compound(word: str, language: str) -> bool:
    """Whether it joins one of the language's question words to another, or to the name of a thing."""
    known = vocabulary(language)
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
    return word[0] == meant[0] and max(len(word), len(meant)) >= _SHORTEST_MISSPELT + (
        len(word) == len(meant)
    )


def _cuts(word: str) -> list[tuple[str, str]]:
    return [(word[:cut], word[cut:]) for cut in range(len(word) - _SHORTEST_PART, _SHORTEST_PART - 1, -1)]


@cache
def _known_words(language: str) -> list[str]:
    named = [f"{entry}{ending}" for ending in ("", "s", "n") for entry in lexicon().named if " " not in entry]
    return [*named, *dict.fromkeys(word for phrase in vocabulary(language) for word in phrase.split())]
