"""Tells the language of a question, and makes words of it that can be looked up."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

from copilot_core.home.model import AUTOMATION_DOMAINS, domain_of
from copilot_core.language.lexicon import entries_in, lexicon, stems
from copilot_core.language.tokens import concept_keys
from copilot_core.language.wording import LANGUAGES, read_data
from copilot_core.language.words import fold
from copilot_core.parsing.names import Names
from copilot_core.parsing.phrases import known_phrases
from copilot_core.parsing.spelling import Speller, is_compound
from copilot_core.parsing.words import Word, at, cut, with_numbers

_OPEN_COMPOUND = re.compile(r"(?<=[^\W\d])-(?= (?:und|oder) (?:d[a-z]{2} )?(?P<whole>\w{1,40})\b)")
_LONGEST_NAME = 7
# Automations have names such as "Lights off", which must not swallow a question's words.
_LONG_TITLE = 4
_LAST_LATIN_LETTER = "\u024f"


def language_of(text: str, otherwise: str) -> str | None:
    """None for one that we lack. The home's names may be in any, so only the words around them count."""
    said = [word.text for word in cut(text) if word.form == "word" and not word.is_name]
    runs = [*said, *map(" ".join, pairwise(said))]
    known = {language: sum(run in known_phrases(language) for run in runs) for language in LANGUAGES}
    # A terse question may have no words but compounds: "Tiefstwert Büro".
    joined = {language: sum(is_compound(word, language) for word in said) for language in LANGUAGES}
    best = max(LANGUAGES, key=lambda language: (known[language], joined[language], language == otherwise))
    foreign = max(sum(word in listed for word in said) for listed in _foreign_words())
    in_other_letters = sum(max(word, default="") > _LAST_LATIN_LETTER for word in said)
    return None if foreign > max(known[best], 1) or in_other_letters > known[best] else best


def read_words(text: str, language: str, names: Names) -> list[Word]:
    speller, spelt = Speller(language, names), list[Word]()
    for word in cut(_with_shared_endings(text), names.entity_ids):
        if word.form != "word" or word.is_name:
            spelt.append(word)
            continue
        parts, is_mended = speller.read(word.text, at(spelt, len(spelt) - 1).text)
        spelt += [
            replace(word, text=part, lead="" if number else word.lead, is_mended=is_mended)
            for number, part in enumerate(parts)
        ]
    words = with_numbers(spelt, language)
    named = {word.place for start in range(len(words)) for word in _name_at(words, start, language, names)}
    return [replace(word, is_name=True) if word.place in named else word for word in words]


def _name_at(words: Sequence[Word], start: int, language: str, names: Names) -> Sequence[Word]:
    """Several words that name one thing, as "night light" and "first floor" do."""
    runs = (words[start:end] for end in range(min(start + _LONGEST_NAME, len(words)), start + 1, -1))
    return next((run for run in runs if _is_name([word.text for word in run], language, names)), ())


def _is_name(run: list[str], language: str, names: Names) -> bool:
    if called := names.called(" ".join(run)):
        if all(domain_of(key) in AUTOMATION_DOMAINS for key in called):
            return len(run) >= _LONG_TITLE
        # In "gas used today" the last word is the question's, though a sensor is called that.
        return run[-1] not in known_phrases(language) or bool(
            concept_keys(run[-1], "kinds", "places", "things")
        )
    if lexicon().phrase_starts.isdisjoint(stems(run[0])):
        return False
    concepts = lexicon().named.get(lexicon().entry_for_phrase(run) or "", ())
    return any(concept.section in ("kinds", "places", "things") for concept in concepts)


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
