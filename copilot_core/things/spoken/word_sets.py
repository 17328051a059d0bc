"""The lists that single words of a name are looked up in, in all languages at once."""

from functools import cache, lru_cache

from copilot_core.language.lexicon import entries_in
from copilot_core.language.wording import LANGUAGES, read_data
from copilot_core.language.words import words


@lru_cache(8192)
def folded(text: str) -> str:
    return " ".join(words(text))


@cache
def listed(section: str, *keys: str) -> frozenset[str]:
    """The entries under those keys, or under all."""
    sections = [read_data(language)[section] for language in LANGUAGES]
    return frozenset(
        entry for each in sections for key in keys or each for entry in entries_in(each.get(key, ""))
    )


@cache
def from_makers(section: str) -> frozenset[str]:
    return frozenset(entries_in(read_data("makers")[section]))


@cache
def places() -> frozenset[str]:
    """The words of rooms' and floors' names, and those that say where in a room."""
    entries = (entry for language in LANGUAGES for entry in read_data(language)["lexicon"]["places"].values())
    names = (name for entry in entries for name in entries_in(entry))
    return frozenset(word for name in names for word in name.split() if word.isalpha()) | listed(
        "name_words", "positions"
    )


@cache
def _common(language: str) -> frozenset[str]:
    pack = read_data(language)
    own = pack["name_words"]
    lists = [
        text for section in ("thing_kinds", "thing_terms", "measured") for text in pack[section].values()
    ]
    lists += [text for key, text in own.items() if key not in ("proper", "acronyms")]
    sections = ("kinds", "places", "things", "moods", "times")
    lists += [entry for section in sections for entry in pack["lexicon"][section].values()]
    found = {word for text in lists for word in words(text)}
    return frozenset(found - set(words(own.get("proper", ""))))


def is_common(word: str, *languages: str) -> bool:
    """Whether it is an ordinary word of one of those languages or of any, as against somebody's name."""
    known, parts = [_common(language) for language in languages or LANGUAGES], folded(word).split()

    def is_known(part: str) -> bool:
        return any(part in each or (len(part) > 3 and part.removesuffix("s") in each) for each in known)

    return bool(parts) and all(map(is_known, parts))
