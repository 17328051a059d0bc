"""A language's phrases, each with its typed meaning.

They stand in the language's folder, in sections whose names begin with `phrases_`. A key gives fields of the
meaning, as in `measure=duration unit=h`, where a bare field is true. A phrase may have several keys.
In a phrase, (a|b) stands for either, and ~ for any German adjective ending.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from typing import TYPE_CHECKING, Generic, TypeVar

import msgspec

from copilot_core.language.wording import read_data
from copilot_core.language.words import fold

if TYPE_CHECKING:
    from copilot_core.parsing.words import Word

Meaning = TypeVar("Meaning")

_ADJECTIVE_ENDINGS = "(|e|en|er|es|em)"
_CHOICE = re.compile(r"\(([^)]*)\)")
_WORD = re.compile(r"[^\W_]+|[%°€$£]")
_LONGEST = 8


class Phrases(Generic[Meaning]):
    def __init__(self, meanings: Mapping[str, Meaning]) -> None:
        self.meanings = meanings

    def at(self, words: Sequence["Word"], start: int) -> tuple[int, Meaning | None]:
        """The longest phrase that begins there, and its number of words. None takes a word of a name."""
        text = ""
        best: tuple[int, Meaning | None] = (0, None)
        for length, word in enumerate(words[start : start + _LONGEST], 1):
            is_apart = length > 1 and (word.follows_a_pause or word.place != words[start].place + length - 1)
            if word.is_name or is_apart:
                break
            text = f"{text} {word.text}" if text else word.text
            if text in self.meanings:
                best = length, self.meanings[text]
        return best


@cache
def phrases(kind: type[Meaning], section: str, language: str) -> Phrases[Meaning]:
    """`kind` is a struct that refuses unknown fields."""
    fields: dict[str, dict[str, str]] = {}
    for key, listed in read_data(language)[f"phrases_{section}"].items():
        given = {name: value or "true" for name, _, value in (each.partition("=") for each in key.split())}
        for phrase in listed.split(","):
            for spelling in spellings(phrase):
                fields.setdefault(spelling, {}).update(given)
    typed = cache(lambda given: msgspec.convert(dict(given), kind, strict=False))
    return Phrases({spelling: typed(tuple(given.items())) for spelling, given in fields.items()})


@cache
def known_phrases(language: str) -> frozenset[str]:
    """Those of questions. The words of a wish must not change how a question's are spelt or parted."""
    named = ((name, each) for name, each in read_data(language).items() if name != "phrases_wishes")
    sections = (each for name, each in named if name.startswith("phrases_"))
    listed = (phrase for section in sections for text in section.values() for phrase in text.split(","))
    return frozenset(spelling for phrase in listed for spelling in spellings(phrase))


def spellings(phrase: str) -> Iterator[str]:
    parts = _CHOICE.split(phrase.replace("~", _ADJECTIVE_ENDINGS))
    for chosen in product(*(part.split("|") for part in parts)):
        yield " ".join(_WORD.findall(fold("".join(chosen))))
