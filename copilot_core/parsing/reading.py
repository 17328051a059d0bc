"""Tells the language of a question, and makes words of it that can be looked up."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import cache
from itertools import pairwise

from copilot_core.language.lexicon import entries_in, lexicon
from copilot_core.language.tokens import concept_keys
from copilot_core.language.wording import LANGUAGES, read_data
from copilot_core.language.words import fold
from copilot_core.parsing.names import Names
from copilot_core.parsing.phrases import known_phrases
from copilot_core.parsing.spelling import Speller, is_compound
from copilot_core.parsing.subjects.senses import senses
from copilot_core.parsing.subjects.whole_names import name_at
from copilot_core.parsing.words import Word, at, cut, with_numbers

_OPEN_COMPOUND = re.compile(r"(?<=[^\W\d])-(?= (?:und|oder) (?:d[a-z]{2} )?(?P<whole>\w{1,40})\b)")
_LAST_LATIN_LETTER = "\u024f"


def language_of(text: str, otherwise: str) -> str | None:
    """None for one that we lack. The home's names may be in any, so only the words around them count."""
    said = [word.text for word in cut(text) if word.form == "word" and not word.is_name]
    runs = [*said, *map(" ".join, pairwise(said))]
    known = {language: sum(run in known_phrases(language) for run in runs) for language in LANGUAGES}
    # No other language ends a question as "is Kim in?" does.
    for language in LANGUAGES:
        last = senses(language).meanings.get("".join(said[-1:]))
        known[language] += bool(last and last.if_last)
    # A terse question may have no words but compounds: "Tiefstwert Büro".
    joined = {language: sum(is_compound(word, language) for word in said) for language in LANGUAGES}
    named = {language: len(_naming_words(language).intersection(said)) for language in LANGUAGES}
    best = max(LANGUAGES, key=lambda code: (known[code], joined[code], named[code] > 1, code == otherwise))
    foreign = max(sum(word in listed for word in said) for listed in _foreign_words())
    in_other_letters = sum(max(word, default="") > _LAST_LATIN_LETTER for word in said)
    return None if foreign > max(known[best], 1) or in_other_letters > known[best] else best


def read_words(text: str, language: str, names: Names, wish_words: Collection[str] = ()) -> list[Word]:
    """The words of a wish stay as they are, also where they make up the name of an automation."""
    speller, spelt = Speller(language, names), list[Word]()
    for word in cut(_with_shared_endings(text), names.entity_ids):
        if word.form != "word" or word.is_name or word.text in wish_words:
            spelt.append(word)
            continue
        parts, is_mended = speller.read(word.text, at(spelt, len(spelt) - 1).text, word.shown.lower())
        spelt += [
            replace(word, text=part, lead="" if number else word.lead, is_mended=is_mended)
            for number, part in enumerate(parts)
        ]
    words = with_numbers(spelt, language)
    named = {
        word.place
        for start in range(len(words))
        for word in name_at(words, start, language, names, titles=not wish_words)
    }
    return [replace(word, is_name=True) if word.place in named else word for word in words]


def _with_shared_endings(text: str) -> str:
    """In "Haus- und Terrassentür" the first is a door too."""

    def completed(match: re.Match[str]) -> str:
        whole = match["whole"]
        cuts = ((whole[:place], whole[place:]) for place in range(1, len(whole)))
        endings = (parts[1] for parts in cuts if all(lexicon().entry_for(fold(part)) for part in parts))
        return next((ending for ending in endings if concept_keys(ending, "kinds")), "-")

    return _OPEN_COMPOUND.sub(completed, text)


@cache
def _foreign_words() -> list[frozenset[str]]:
    return [frozenset(entries_in(listed)) for listed in read_data("foreign")["foreign"].values()]


@cache
def _naming_words(language: str) -> frozenset[str]:
    concepts = {concept for named in lexicon().named.values() for concept in named}
    return frozenset(fold(concept.name(language)) for concept in concepts)
