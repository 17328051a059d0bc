"""Checks that another wording of an answer says the same."""

import re
from functools import cache

from copilot_core.language.tokens import tokens
from copilot_core.language.wording import read_data
from copilot_core.language.words import signed_words
from copilot_core.parsing.names import Names
from copilot_core.parsing.phrases import spellings
from copilot_core.parsing.reading import language_of
from copilot_core.parsing.words import number_words

_FIGURE = re.compile(r"\d+(?:[.,:]\d+)*(?: ?(?:°[CF]?|%|[kM]?Wh?\b|m³|L\b|ppm|lx))?")
_QUOTED = re.compile("[“„](.+?)[”“]")
_MOST_GROWTH = 80
_LONGEST_NAME = 12


def is_faithful(text: str, ours: str, names: Names) -> bool:
    """The same figures in the same order, the same facts, all of our names, and no further thing or place."""
    language = names.home.language
    if len(text) > 2 * len(ours) + _MOST_GROWTH or language_of(text, language) != language:
        return False
    if _FIGURE.findall(text) != _FIGURE.findall(ours) or _facts(text, language) != _facts(ours, language):
        return False
    named = _names_in(ours, names)
    # With several things, a fact could be put to the wrong one without any word being new.
    if len(named) > 1 and _facts_and_names(text, names) != _facts_and_names(ours, names):
        return False
    said = f" {' '.join(signed_words(text))} "
    if not all(f" {name} " in said for name in named):
        return False
    known = {term for token in tokens(ours) for term in token.terms}
    added = [token for token in tokens(text) if known.isdisjoint(token.terms)]
    return not any(
        names.fitting(token)
        or any(concept.section in ("kinds", "places", "things") for concept in token.concepts)
        for token in added
    )


def _names_in(ours: str, names: Names) -> set[str]:
    """Those in quotation marks, and the longest that the home has."""
    found = {" ".join(signed_words(name)) for name in _QUOTED.findall(ours)}
    rest = signed_words(_QUOTED.sub(" ", ours))
    while rest:
        lengths = range(min(_LONGEST_NAME, len(rest)), 0, -1)
        if length := next((n for n in lengths if names.called(" ".join(rest[:n]))), 0):
            found.add(" ".join(rest[:length]))
        del rest[: length or 1]
    return found


def _facts(text: str, language: str) -> set[str]:
    return set(filter(None, map(_fact_words(language).get, signed_words(text))))


def _facts_and_names(text: str, names: Names) -> list[str]:
    facts = _fact_words(names.home.language)
    return [word for word in signed_words(text) if word in facts or names.called(word)]


@cache
def _fact_words(language: str) -> dict[str, str]:
    """The fact that each word carries."""
    data = read_data(language)
    names = [*data["day_names"].values(), *data["month_names"].values()]
    listed = {**{name: name for name in names}, **data["facts"]}
    facts = {
        word: fact for fact, words in listed.items() for each in words.split(",") for word in spellings(each)
    }
    return {word: str(value) for word, (value, _) in number_words(language).items()} | facts
