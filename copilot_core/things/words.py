"""Finds the language packs' words for things in names and states, in all languages at once."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from copilot_core.language.wording import LANGUAGES, read_data
from copilot_core.language.words import words

_LONGEST_PHRASE = 4
_SHORTEST_IN_COMPOUND = 5
_LONGEST_COMPOUND = 48
_COMPOUNDING = frozenset({"de"})
_CAMEL_HUMP = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z]{2})")


class NameWord(NamedTuple):
    """A word or a phrase, folded, and the keys under which it or its parts are listed."""

    text: str
    keys: tuple[str, ...] = ()


class WordList:
    def __init__(self, sections: Iterable[tuple[str, Mapping[str, str]]]) -> None:
        self._whole: dict[str, list[str]] = defaultdict(list)
        # By where in a compound they may stand: anywhere, at its beginning, at its end.
        self._inner, self._first, self._last = (defaultdict[str, list[str]](list) for _ in range(3))
        for language, section in sections:
            for key, entries in section.items():
                for entry in map(str.strip, entries.split(",")):
                    self._add(key, entry, language in _COMPOUNDING)
        self.read = lru_cache(8192)(self._read)
        self._in_compound = lru_cache(8192)(self._find_in_compound)

    def _add(self, key: str, entry: str, is_compounding: bool) -> None:
        text = "".join(words(entry))
        tables = [self._whole]
        if is_compounding and len(text) >= _SHORTEST_IN_COMPOUND:
            tables.append(self._inner)
        elif "*" in entry:
            tables.append(self._last if entry.startswith("*") else self._first)
        for table in tables:
            if key not in table[text]:
                table[text].append(key)

    def _read(self, name: str) -> tuple[NameWord, ...]:
        parts, found, position = words(_CAMEL_HUMP.sub(" ", name)), [], 0
        while position < len(parts):
            for length in range(min(_LONGEST_PHRASE, len(parts) - position), 0, -1):
                if keys := self._as_whole("".join(phrase := parts[position : position + length])):
                    break
            found.append(NameWord(" ".join(phrase), tuple(keys) or self._in_compound(parts[position])))
            position += length
        return tuple(found)

    def _as_whole(self, text: str) -> list[str]:
        singular = text[:-1] if len(text) > 3 and text[-1] == "s" else ""
        return self._whole.get(text) or self._whole.get(singular) or []

    def _find_in_compound(self, word: str) -> tuple[str, ...]:
        if len(stem := word.rstrip("0123456789")) > 3 and stem != word and (keys := self._as_whole(stem)):
            return tuple(keys)
        found: list[str] = []
        start = 0
        while start < len(word) <= _LONGEST_COMPOUND:
            for end in range(len(word), start + 2, -1):
                part = word[start:end]
                edges = (self._first if start == 0 else {}, self._last if end == len(word) else {})
                if listed := self._inner.get(part) or edges[0].get(part) or edges[1].get(part):
                    found += listed
                    start = end - 1
                    break
            start += 1
        return tuple(found)


@cache
def _word_list(*sections: str) -> WordList:
    return WordList((code, read_data(code)[section]) for code in LANGUAGES for section in sections)


@cache
def _products() -> WordList:
    return WordList([("", read_data("products")["products"])])


def name_words(name: str) -> tuple[NameWord, ...]:
    return _word_list("thing_kinds", "thing_terms").read(name)


def product_words(name: str) -> tuple[NameWord, ...]:
    return _products().read(name)


def state_words(state: str) -> list[str]:
    return keys_of(_word_list("thing_states").read(state))


def keys_of(found: Iterable[NameWord]) -> list[str]:
    return [key for word in found for key in word.keys]


def kind_name(kind: str, language: str) -> str:
    name: str = read_data(language)["thing_kinds"][kind]
    return name.partition(",")[0]
