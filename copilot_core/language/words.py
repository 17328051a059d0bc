"""Spelling-neutral forms of words."""

import re
import unicodedata
from functools import lru_cache

_WORD = re.compile(r"[^\W_]+")
# A guest is no gust.
_SPELT_UMLAUT = re.compile(r"(?<=[aou])e(?!(?<=gue)st)")
_NEGATIVE = re.compile(r"(?<![^\s(])[-\u2212](\d+)\b")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


@lru_cache(maxsize=1024)
def _base_letters(character: str) -> str:
    decomposed = unicodedata.normalize("NFKD", character)
    return "".join(part for part in decomposed if not unicodedata.combining(part))


def _unaccented(text: str) -> str:
    return _NOT_ASCII.sub(lambda match: _base_letters(match[0]), text.casefold())


def fold(text: str) -> str:
    """Make Küche, Kueche and KUCHE the same."""
    return _SPELT_UMLAUT.sub("", text.lower() if text.isascii() else _unaccented(text))


def words(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def signed_words(text: str) -> list[str]:
    """Floor -1 is not floor 1, so the sign stays with its number, in letters."""
    return words(_NEGATIVE.sub(r"\1minus", text))


def slug(name: str) -> str:
    """An id from a name, much as Home Assistant makes them."""
    return "_".join(_WORD.findall(_unaccented(name))) or name.encode().hex()
