"""Concepts, and the words in either language that name them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from copilot_core.language.wording import LANGUAGES, read_data
from copilot_core.language.words import words

_SECTIONS = ("kinds", "places", "things", "moods", "times", "cues")
_ENDINGS = ("", "s", "e", "n", "es", "en", "er", "em", "ern")
_SHORTEST_STEM = 3


@dataclass(frozen=True)
class Concept:
    section: str
    key: str

    @property
    def term(self) -> str:
        """Its spelling in the full-text index, which no word has."""
        return f"0{self.section[:2]}{self.key.replace('_', '')}"

    def name(self, language: str) -> str:
        return _listed(read_data(language)["lexicon"][self.section][self.key])[0]


class Lexicon:
    """Entries are folded words; those of a phrase are joined by spaces."""

    def __init__(self) -> None:
        packs, concepts = [read_data(language)["lexicon"] for language in LANGUAGES], read_data("concepts")

        def in_any(name: str) -> frozenset[str]:
            return frozenset(entry for pack in packs for entry in entries_in(pack[name]))

        self.named: dict[str, list[Concept]] = defaultdict(list)
        self.hinted: dict[str, list[Concept]] = defaultdict(list)
        for concept in (Concept(section, key) for section in _SECTIONS for key in packs[0][section]):
            for name in {name for pack in packs for name in entries_in(pack[concept.section][concept.key])}:
                self.named[name].append(concept)
            for hint in {hint for pack in packs for hint in entries_in(pack["hints"].get(concept.key, ""))}:
                self.hinted[hint].append(concept)
        self._described: dict[str, list[Concept]] = defaultdict(list)
        for key, described in concepts["kinds"].items():
            for kind in _listed(described):
                self._described[kind].append(Concept("kinds", key))
        self.paraphrases = {
            words(word)[0]: words(parts) for pack in packs for word, parts in pack["paraphrases"].items()
        }
        self.fillers, self.articles = in_any("fillers"), in_any("articles")
        self.polarity = {word: key for key in ("start", "end") for word in in_any(key)}
        self.doubtful_polarity = in_any("doubtful")
        self.qualifiers = frozenset(_listed(concepts["qualifiers"]))
        self.of_a_child, self.stores = in_any("of_a_child"), in_any("stores")
        self.listing, self.negations = in_any("listing"), in_any("negations")
        self._entries = {*self.named, *self.hinted, *self.paraphrases}
        self._by_stem = {
            entry[:-2]: entry for entry in self.hinted if entry.endswith("en") and len(entry) > 5
        }
        self.phrase_starts = frozenset(
            stem for e in self._entries if " " in e for stem in stems(e.split()[0])
        )
        self._phrases = {_phrase_key(entry.split()): entry for entry in self._entries if " " in entry}

    def entry_for(self, word: str) -> str | None:
        """The entry of which a word is a form."""
        forms = list(stems(word))
        if entry := next((form for form in forms if form in self._entries), None):
            return entry
        # German verbs are listed in the infinitive, and asked in the imperative or third person.
        return self._by_stem.get(word) or self._by_stem.get(word.removesuffix("e").removesuffix("t"))

    def entry_for_phrase(self, parts: list[str]) -> str | None:
        return self._phrases.get(_phrase_key(parts))

    def kinds_of(self, domain: str, device_class: str | None) -> list[Concept]:
        """What an entity is, the most specific first."""
        keys = (f"{domain}.{device_class}", f"*.{device_class}", domain)
        return [concept for key in keys for concept in self._described.get(key, ())]


@cache
def lexicon() -> Lexicon:
    return Lexicon()


def stems(word: str) -> Iterator[str]:
    """The word, then what is left of it without each ending that it may have."""
    for ending in _ENDINGS:
        if not ending or (word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM):
            yield word.removesuffix(ending)


def _phrase_key(parts: list[str]) -> str:
    return " ".join(min(stems(part), key=len) for part in parts)


def _listed(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def entries_in(text: str) -> list[str]:
    """The items of a comma-separated word list, as they are looked up."""
    return [" ".join(words(item)) for item in _listed(text)]
