"""Spelling-neutral forms of words."""

import re
import unicodedata

_WORD = re.compile(r"[^\W_]+")
_SPELT_UMLAUT = re.compile(r"(?<=[aou])e")


def _unaccented(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return "".join(char for char in decomposed if not unicodedata.combining(char))


def fold(text: str) -> str:
    """Make Küche, Kueche and KUCHE the same."""
    return _SPELT_UMLAUT.sub("", text.lower() if text.isascii() else _unaccented(text))


def words(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def slug(name: str) -> str:
    """An id from a name, much as Home Assistant makes them."""
    return "_".join(_WORD.findall(_unaccented(name))) or name.encode().hex()
