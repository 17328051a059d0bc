"""Cuts a text into words, numbers, clock times and dates."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from typing import Literal

from copilot_core.language.wording import LANGUAGES, read_data
from copilot_core.language.words import fold
from copilot_core.parsing.phrases import spellings

_PIECE = re.compile(
    r"""(?P<entity>\b[a-z_]+\.[a-z0-9_]+\b)
    | (?P<date>\d{4}-\d\d-\d\d(?=T\d|\b) | \d{1,2}\.\d{1,2}\.(?:\d{4}|\d\d(?![:\d]))?
        | \d{1,2}/\d{1,2}(?:/\d{4}|/\d\d)?)(?:T(?=\d))?
    | (?P<clock>\d{1,2}:\d\d(?::\d\d)?)
    | (?P<ordinal>\d{1,2})(?:st|nd|rd|th|s?te[nr]?)\b
    | (?P<word>0x\w+|[^\W\d_][^\W_]*)
    | (?P<digits>(?:(?<![\w.])(?<!\d\s)[-\u2212])?\d+(?:[.,]\d+)*)
    | (?P<sign>[%°€$£])""",
    re.VERBOSE | re.IGNORECASE,
)
_PAUSE = re.compile(r"[,;:?!()\u2014…]|\s[-\u2013]\s|\.\s")
_UNTIL_A_QUESTION_MARK = re.compile(r"(?:[^.?!:]|[.:](?=\d)|(?<=\d)\.)*\?")
_WITHIN_WORDS = ("'", "\u2019", "-")
_QUOTED = re.compile('["“„«»]([^"“”„«»]+)["”“«»]')
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}([.,]\d{3})+")

Form = Literal["word", "digits", "clock", "date", "sign", "entity"]


@dataclass(frozen=True)
class Word:
    # Folded, and as it was typed. Each part of a compound shows the whole.
    text: str
    shown: str
    form: Form = "word"
    # Its place in the text. Words with neighbouring places stand side by side.
    place: int = 0
    # The spaces and signs between it and the word before.
    lead: str = ""
    # Also of "seven" and "seventh".
    number: float | None = None
    is_ordinal: bool = False
    # Whether its sentence ends with a question mark.
    is_asked: bool = False
    # Whether a typo was mended for it.
    is_mended: bool = False
    # It is quoted, or part of a whole name such as "night light", and so has no other meaning.
    is_name: bool = False
    is_quoted: bool = False
    # It changes nothing in a question, unless it names something.
    is_harmless: bool = False

    @property
    def follows_a_pause(self) -> bool:
        return bool(_PAUSE.search(self.lead))


NO_WORD = Word("", "", place=-2)


def at(words: Sequence[Word], position: int) -> Word:
    return words[position] if 0 <= position < len(words) else NO_WORD


def shown(words: Sequence[Word]) -> str:
    text = ""
    for before, word in pairwise([NO_WORD, *words]):
        is_next = before.place + 1 == word.place
        if not (is_next and not word.lead and before.shown == word.shown):
            text += (word.lead if is_next and word.lead in _WITHIN_WORDS else " ") + word.shown
    return text.strip()


def cut(text: str, entity_ids: Container[str] = ()) -> list[Word]:
    """In any language. Only the given entity ids stay whole."""
    return [replace(word, place=place) for place, word in enumerate(_pieces(text, entity_ids))]


def with_numbers(words: Sequence[Word], language: str) -> list[Word]:
    """Numbers in words get their values, and "twenty five" becomes one word."""
    numbers, joined = number_words(language), list[Word]()
    for word in words:
        before = at(joined, len(joined) - 1)
        if (both := f"{before.text} {word.text}") in numbers and not word.follows_a_pause:
            word = replace(joined.pop(), text=both, shown=f"{before.shown} {word.shown}")
        number, is_ordinal = numbers.get(word.text, (word.number, word.is_ordinal))
        joined.append(replace(word, place=len(joined), number=number, is_ordinal=is_ordinal))
    return joined


@cache
def number_words(language: str) -> dict[str, tuple[float, bool]]:
    """The value of each, and whether it is an ordinal."""
    data = read_data(language)["numbers"]
    small, tens, ordinals = (data[name].split(", ") for name in ("small", "tens", "ordinals"))
    values = [*enumerate(small, 1), *((float(value), word) for value, word in data["other"].items())]
    for count, ten in enumerate(tens, 2):
        values.append((10 * count, ten))
        values += [
            (10 * count + n, data["joined"].format(ten=ten, unit=u)) for n, u in enumerate(small[:9], 1)
        ]
    counted = {each: (float(value), False) for value, word in values for each in spellings(word)}
    return {
        each: (float(n), True) for n, word in enumerate(ordinals, 1) for each in spellings(word)
    } | counted


@cache
def counting_words() -> dict[str, int]:
    """Whole numbers in the words of any language."""
    known = (each for language in LANGUAGES for each in number_words(language).items())
    return {word: int(value) for word, (value, is_ordinal) in known if value % 1 == 0 and not is_ordinal}


def _pieces(text: str, entity_ids: Container[str]) -> Iterator[Word]:
    quoted, end = [match.span(1) for match in _QUOTED.finditer(text)], 0
    for match in _PIECE.finditer(text):
        kind, typed = match.lastgroup or "", match[0]
        is_name = any(start <= match.start() < stop for start, stop in quoted)
        word, end = (
            Word(fold(typed), typed, lead=text[end : match.start()], is_name=is_name, is_quoted=is_name),
            match.end(),
        )
        word = replace(word, is_asked=bool(_UNTIL_A_QUESTION_MARK.match(text, end)))
        if kind == "entity" and typed.lower() not in entity_ids:
            first, *rest = _pieces(typed.replace(".", " ").replace("_", " "), ())
            yield from (replace(first, lead=word.lead), *rest)
        elif kind in ("digits", "ordinal"):
            number = _number(match[kind])
            yield replace(word, text=match[kind], form="digits", number=number, is_ordinal=kind == "ordinal")
        elif kind in ("entity", "date", "clock", "sign"):
            yield replace(word, text=match[kind].lower(), form=kind)  # type: ignore[arg-type]
        else:
            yield word


def _number(digits: str) -> float:
    digits = digits.replace("\u2212", "-")
    if _THOUSANDS.fullmatch(digits):
        return float(re.sub("[.,]", "", digits))
    whole, *decimals = re.split("[.,]", digits)
    return float(".".join([whole, *decimals[:1]]))
