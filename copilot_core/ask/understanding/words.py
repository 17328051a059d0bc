"""Cuts a question into words and phrases, each with the tags that the vocabulary gives it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from copilot_core.ask.understanding.shorthand import written_out
from copilot_core.ask.understanding.spelling import Speller, is_compound
from copilot_core.home.model import AUTOMATION_DOMAINS, domain_of
from copilot_core.language.lexicon import lexicon, stems
from copilot_core.language.tokens import concept_keys
from copilot_core.language.vocabulary import Tags, vocabulary
from copilot_core.language.wording import LANGUAGES
from copilot_core.language.words import fold
from copilot_core.parsing.names import Names

_PIECE = re.compile(
    r"""(?P<entity>\b[a-z_]+\.[a-z0-9_]+\b)
    | (?P<iso_date>\d{4}-\d\d-\d\d)(?:T(?=\d))?
    | (?P<time>\d{1,2}:\d\d(?::\d\d)?)
    | (?P<dotted_date>\d{1,2}\.\d{1,2}\.(?:\d{4}|\d\d(?![:\d]))?)
    | (?P<slashed_date>\d{1,2}/\d{1,2}(?:/\d{4}|/\d\d)?)
    | (?P<ordinal>\d{1,2})(?:st|nd|rd|th|s?te[nr]?)\b
    | (?P<number>(?:(?<![\w.])-)?\d+(?:[.,]\d+)*)(?P<dot>\.(?=\s*\S))?
    | (?P<dash>→|(?:(?<=[\d.m])\s?[-\u2013]\s?|\s[-\u2013]\s)(?=\d))
    | (?P<sign>[%°])
    | (?P<pause>[,;:?!()\u2013\u2014]|\s-\s|(?<=\w\w)\.(?=\s))
    | (?P<word>[^\W\d_][^\W_]*)""",
    re.VERBOSE | re.IGNORECASE,
)
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}([.,]\d{3})+")
_SIGNS = {"%": {"measure_unit": ""}, "°": {"measure_unit": "", "kind": "temperature"}}
_LONGEST_PHRASE = 7
_LONG_NAME = 4


@dataclass(frozen=True)
class Word:
    text: str
    shown: str
    tags: Tags = field(default_factory=dict)
    # A misspelt word in it, and what that was taken for.
    corrected: tuple[str, str] | None = None
    # Which of the question's clauses it is in.
    clause: int = 0

    def has(self, *names: str) -> bool:
        return any(name in self.tags for name in names)


NO_WORD = Word("", "", {"edge": ""})


def at(words: Sequence[Word], position: int) -> Word:
    return words[position] if 0 <= position < len(words) else NO_WORD


def language_of(text: str, fallback: str) -> str:
    said = [piece.text for piece in _pieces(text, set())]
    phrases = [*said, *map(" ".join, pairwise(said))]
    known = {language: sum(p in vocabulary(language) for p in phrases) for language in LANGUAGES}
    # A terse question may have no words but compounds: "Tiefstwert Büro".
    joined = {language: sum(is_compound(word, language) for word in said) for language in LANGUAGES}
    return max(LANGUAGES, key=lambda language: (known[language], joined[language], language == fallback))


def read_words(text: str, language: str, names: Names) -> list[Word]:
    speller = Speller(language, names)
    pieces = list(_pieces(written_out(text, language), names.entity_ids))
    in_phrases = {word.text for word in _phrases(pieces, language, names) if " " in word.text}
    spared = {part for phrase in in_phrases for part in phrase.split()}
    spelt: list[Word] = []
    for piece in pieces:
        if piece.tags or piece.text in spared:
            spelt.append(piece)
        else:
            parts, is_corrected = speller.read(piece.text, at(spelt, len(spelt) - 1).text)
            corrected = (piece.shown, "".join(parts)) if is_corrected else None
            spelt += [Word(part, piece.shown, corrected=corrected) for part in parts]
    return list(_phrases(spelt, language, names))


def _pieces(text: str, entity_ids: set[str]) -> Iterator[Word]:
    for match in _PIECE.finditer(text):
        kind, shown = "number" if match["number"] else match.lastgroup or "", match[0]
        if kind == "entity" and shown.lower() not in entity_ids:
            yield from _pieces(shown.replace(".", " "), entity_ids)
        elif kind == "number":
            tags = {"number": _plain_number(match[kind]), "digits": match[kind]}
            yield Word(match[kind], shown, tags | ({"ordinal": match[kind]} if match["dot"] else {}))
        elif kind == "word":
            yield Word(fold(shown), shown)
        elif kind in ("dash", "sign"):
            yield Word(shown, shown, _SIGNS.get(shown, {"link": "to", "filler": ""}))
        else:
            yield Word(fold(shown), shown, {kind: match[kind].lower()})


def _plain_number(digits: str) -> str:
    if _THOUSANDS.fullmatch(digits):
        return re.sub("[.,]", "", digits)
    whole, *decimals = re.split("[.,]", digits)
    return ".".join([whole, *decimals[:1]])


def _phrases(pieces: Sequence[Word], language: str, names: Names) -> Iterator[Word]:
    """The longest phrase wins, and none may take the first words of a name."""

    def runs_from(start: int) -> list[Sequence[Word]]:
        return [pieces[start:end] for end in range(min(start + _LONGEST_PHRASE, len(pieces)), start + 1, -1)]

    named = [
        next((run for run in runs_from(i) if _is_name(run, language, names)), ()) for i in range(len(pieces))
    ]
    inside_a_name = {start + offset for start, run in enumerate(named) for offset in range(1, len(run))}
    known, position = vocabulary(language), 0
    while position < len(pieces):
        fitting = (run for run in runs_from(position) if _text(run) in known)
        phrase = next((run for run in fitting if position + len(run) not in inside_a_name), ())
        if run := max(named[position], phrase, key=len):
            shown = " ".join(dict.fromkeys(piece.shown for piece in run))
            corrected = next((piece.corrected for piece in run if piece.corrected), None)
            yield Word(_text(run), shown, {} if run is named[position] else known[_text(run)], corrected)
        else:
            yield _single(pieces, position, language, names)
        position += len(run) or 1


def _text(run: Sequence[Word]) -> str:
    return " ".join(piece.text for piece in run)


def _is_name(run: Sequence[Word], language: str, names: Names) -> bool:
    """Whether several words name one thing, as in "night light" or "first floor"."""
    if called := names.called(_text(run)):
        # Automations have names such as "Lights off", which must not swallow a question's words.
        if all(domain_of(key) in AUTOMATION_DOMAINS for key in called):
            return len(run) >= _LONG_NAME
        return run[-1].text not in vocabulary(language)
    if lexicon().phrase_starts.isdisjoint(stems(run[0].text)):
        return False
    entry = lexicon().entry_for_phrase([piece.text for piece in run])
    concepts = lexicon().named.get(entry or "", ())
    return any(concept.section in ("kinds", "places", "things") for concept in concepts)


def _is_of_a_reading(piece: Word, language: str) -> bool:
    tags = vocabulary(language).get(piece.text, {})
    return bool(
        concept_keys(piece.text, "kinds", "places") or tags.keys() & {"kind", "consumption", "reading"}
    )


def _single(pieces: Sequence[Word], position: int, language: str, names: Names) -> Word:
    piece = pieces[position]
    if piece.tags:
        return piece
    tags = vocabulary(language).get(piece.text)
    if piece.corrected and tags and (tags.keys() == {"filler"} or "means" in tags):
        # Mended into a filler or into a verb that names a thing, a strange word would go unnoticed.
        return Word(fold(piece.shown), piece.shown)
    people = [key for key in names.called(piece.text) if domain_of(key) == "person"]
    # Max lives here, but "max temperature" is not about him.
    if len(people) == 1 and not (tags and _is_of_a_reading(at(pieces, position + 1), language)):
        return replace(piece, tags={"entity": people[0]})
    if tags and {"unsupported", "money", "season"} & tags.keys() and names.has_word(piece.text):
        return piece
    if tags is None and not (
        names.has_word(piece.text) or lexicon().entry_for(piece.text) in lexicon().named
    ):
        tags = next(filter(None, (vocabulary(other).get(piece.text) for other in LANGUAGES)), None)
    return replace(piece, tags=tags or {})
