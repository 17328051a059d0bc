"""The words that manuals use, in English and German."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise

from copilot_core.language.lexicon import entries_in, lexicon
from copilot_core.language.wording import LANGUAGES, read_data
from copilot_core.language.words import words

_SHORTEST_STEM = 4
_LONGEST_ENDING = 6
# The share of the telling words that makes a text one language's.
_ONE_LANGUAGE = 0.75


class Vocabulary:
    """All entries are folded, as `words` gives them."""

    def __init__(self) -> None:
        stop_words = {language: set(listed("stop_words", language)) for language in LANGUAGES}
        self.stop_words = frozenset().union(*stop_words.values())
        # "die" and "was" are words of both, and tell nothing.
        shared = set.intersection(*stop_words.values())
        self._language_by_word = {word: key for key, own in stop_words.items() for word in own - shared}
        self.asking_words = frozenset(listed("asking_words"))
        self.code_words = frozenset(listed("code_words"))
        self.contents_titles = frozenset(listed("contents_titles"))
        self.negations = frozenset(listed("negations"))
        self._endings = frozenset(listed("endings"))
        self.stem = lru_cache(maxsize=8192)(self._stem)
        self._related: dict[str, list[str]] = defaultdict(list)
        for group in (*_groups("related_words").values(), *_groups("appliances").values()):
            for word in group:
                self._related[self.stem(word)] += [other for other in group if other != word]
        self._appliances = {
            self.stem(name): key for key, names in _groups("appliances").items() for name in names
        }

    def _stem(self, word: str) -> str:
        """Near enough to a stem in either language for finding a word's other forms."""
        for cut in range(max(_SHORTEST_STEM, len(word) - _LONGEST_ENDING), len(word)):
            if word[cut:] in self._endings:
                return word[:cut]
        return word.removesuffix("s") if len(word) == _SHORTEST_STEM else word

    def related(self, word: str) -> list[str]:
        """From the manuals' words, and from the names of things in the home."""
        concepts = lexicon().named.get(lexicon().entry_for(word) or "", ())
        names = (" ".join(words(concept.name(language))) for concept in concepts for language in LANGUAGES)
        others = dict.fromkeys([*self._related.get(self.stem(word), ()), *names])
        return [other for other in others if other != word]

    def appliances_in(self, text: str) -> dict[str, str]:
        """By each word that names an appliance, or is half of such a name: its kind."""
        parts = words(text)
        found = {
            word: self._appliances[self.stem(word)] for word in parts if self.stem(word) in self._appliances
        }
        for pair in pairwise(parts):
            if kind := self._appliances.get(self.stem(" ".join(pair))):
                found |= dict.fromkeys(pair, kind)
        return found

    def language_of(self, terms: Iterable[str]) -> str | None:
        counts = Counter(filter(None, map(self._language_by_word.get, terms)))
        return next((key for key, count in counts.items() if count >= _ONE_LANGUAGE * counts.total()), None)


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary()


@cache
def listed(name: str, *languages: str) -> tuple[str, ...]:
    """A list of the section `document_words`, by default in both languages."""
    return tuple(
        entry
        for key in languages or LANGUAGES
        for entry in entries_in(read_data(key)["document_words"][name])
    )


def _groups(section: str) -> dict[str, list[str]]:
    return {
        key: [entry for language in LANGUAGES for entry in entries_in(read_data(language)[section][key])]
        for key in read_data("en")[section]
    }
