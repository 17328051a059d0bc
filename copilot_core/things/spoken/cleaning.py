"""Takes out of a name what nobody says: addresses, serial and model numbers, makers and doubled words."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from copilot_core.things.spoken.word_sets import folded, from_makers, is_common, listed, places
from copilot_core.things.words import keys_of, name_words, product_words

Words = tuple[str, ...]

_LONGEST_PHRASE = 3
_ADDRESS = re.compile(
    r"(?i)\b(?:[0-9a-f]{2}[:-]){3,7}[0-9a-f]{2}\b|\b(?:\d{1,3}[._]){3}\d{1,3}\b(?<!\b\d\.\d\.\d\.\d)"
)
_JOINTS = re.compile(r"[-./!_]")
# "Lamp12", "2nd", "230V" and "24h" are somebody's own words.
_NUMBERED = re.compile(r"[^\W\d_][^\W\d_A-Z]{3,}\d{1,2}|\d{1,4}(st|nd|rd|th|h|min|d|k?[WV]h?p?|mm|cm|m|L|er)")
_LAST_DIGITS = re.compile(r"\d.*")
_SHORTEST_CODE, _SHORTEST_SERIAL = 4, 5
_SIGNS = "-\u2013|:,()[]"


class Cleaned(NamedTuple):
    words: Words
    # The makers that were taken out, as they were written.
    maker: str = ""
    # Whether anything was taken out that the factory put in.
    is_from_factory: bool = False


@lru_cache(8192)
def cleaned(name: str, manufacturer: str = "") -> Cleaned:
    plain = _ADDRESS.sub(" ", name)
    pieces = [piece for word in plain.split() for piece in _apart(word)]
    makers = _makers(manufacturer)
    kept: list[str] = []
    named: list[str] = []
    position, is_in_model = 0, False
    while position < len(pieces):
        word, length = pieces[position], _maker_at(pieces, position, makers)
        if length:
            named += [_LAST_DIGITS.sub("", each) or each for each in pieces[position : position + length]]
        is_of_a_product = word.isdigit() and kept and keys_of(product_words(kept[-1]))
        is_in_model = bool(length or not word or _is_code(word)) or bool(
            (is_in_model or is_of_a_product) and _is_of_a_model(word)
        )
        if not is_in_model:
            kept.append(word)
        position += length or 1
    is_from_factory = len(kept) < len(pieces) or plain != name
    if is_from_factory:
        kept = [word.strip("()[]") for word in kept if word.strip(_SIGNS)]
    while named and kept[1:] and folded(kept[-1]) in from_makers("model_words"):
        kept.pop()
    if named and all(folded(word) in listed("name_words", "determiners") for word in kept):
        # Some makers call each device "My" and their own name.
        kept = []
    if named and kept and not any(map(_says_something, kept)):
        # "Hue Go" is no "Go".
        return Cleaned(undoubled([word for word in pieces if word and not _is_code(word)]))
    return Cleaned(undoubled(kept), " ".join(named), is_from_factory)


def undoubled(said: Sequence[str]) -> Words:
    """ "Back Door Door" has one door. "Bam Bam" stays."""
    kept: list[str] = []
    for word in said:
        kept.append(word)
        for length in range(1, len(kept) // 2 + 1):
            last, before = (list(map(folded, run)) for run in (kept[-length:], kept[-2 * length : -length]))
            if last == before and all(last) and (length > 1 or _is_a_noun(word)):
                del kept[-length:]
                break
    return tuple(kept)


def without(said: Sequence[str], phrases: Collection[str]) -> Words:
    """Only whole words go, so that a compound stays as it is."""
    kept, position = [], 0
    while position < len(said):
        if not (length := phrase_at(said, position, phrases)):
            kept.append(said[position])
        position += length or 1
    return tuple(kept)


def phrase_at(said: Sequence[str], position: int, phrases: Collection[str]) -> int:
    """How many words the longest of the phrases has that begins there."""
    lengths = range(min(_LONGEST_PHRASE, len(said) - position), 0, -1)
    return next((n for n in lengths if folded(" ".join(said[position : position + n])) in phrases), 0)


def _apart(word: str) -> list[str]:
    """A hyphen or a dot stays, unless it ties words to a code or a maker. A piece of a code is left empty."""
    parts, makers = [part for part in _JOINTS.split(word) if part], from_makers("makers")
    if len(parts) < 2 or folded(word) in from_makers("not_codes") or folded(word) in makers:
        return [word]
    is_model = parts[0].isupper() and len(parts[0]) > 2 and parts[1][0].isdigit() and not is_common(parts[0])
    if is_model or any(_is_code(part) or folded(part) in makers for part in parts):
        return [part if folded(part) in makers or _is_a_word(part) else "" for part in parts]
    return [piece for piece in word.split("_") if piece]


def _is_a_word(part: str) -> bool:
    return part.isalpha() and (is_common(part) or not part.isupper())


@lru_cache(64)
def _makers(manufacturer: str) -> frozenset[str]:
    """A device's own counts too, unless it is part of what people say, as in "Apple TV" and "Ring light"."""
    name = folded(manufacturer)
    is_said = not name or is_common(name) or name in from_makers("said_makers")
    return from_makers("makers") if is_said else from_makers("makers") | {name}


def _maker_at(pieces: Sequence[str], position: int, makers: Collection[str]) -> int:
    word = pieces[position]
    is_glued = any(map(str.isdigit, word)) and folded(_LAST_DIGITS.sub("", word)) in makers
    return (word and phrase_at(pieces, position, makers)) or int(is_glued and _is_code(word))


def _is_code(word: str) -> bool:
    word = word.strip(_SIGNS + "#")
    if not (word.isalnum() and word.isascii() and (digits := sum(map(str.isdigit, word)))):
        return False
    if word.isdigit():
        return digits >= _SHORTEST_SERIAL
    if _NUMBERED.fullmatch(word) or folded(word) in from_makers("not_codes"):
        return False
    changes = len(re.findall(r"\d+|\D+", word))
    return len(word) >= _SHORTEST_CODE and (digits > 1 or changes > 2)


def _is_of_a_model(word: str) -> bool:
    """A small number after a maker counts the devices, and any other names the model."""
    if word.isdigit():
        return len(word) > 2
    is_short_code = any(map(str.isdigit, word)) and folded(word) not in listed("name_words", "acronyms")
    return is_short_code or folded(word) in from_makers("model_words")


def _is_a_noun(word: str) -> bool:
    return is_common(word) or bool(keys_of(name_words(word)))


def _says_something(word: str) -> bool:
    """It names a kind, a place or what is measured; or it is a possessive, or a number."""
    key = folded(word)
    return bool(keys_of(name_words(word))) or key in places() or key.endswith(" s") or key.isdigit()
