"""Checks that another wording of an answer says the same."""

import re

from copilot_core.ask.understanding.names import Names
from copilot_core.ask.understanding.words import language_of, read_words
from copilot_core.language.tokens import tokens
from copilot_core.language.words import words

_FIGURE = re.compile(r"\d+(?:[.,:]\d+)*(?: ?(?:°[CF]?|%|[kM]?Wh?\b|m³|L\b|ppm|lx))?")
_QUOTED = re.compile("[“„](.+?)[”“]")
_MOST_GROWTH = 80
# A word with one of these tags carries a fact.
_FACTS = (
    "negation",
    "no",
    "yes",
    "state",
    "number",
    "day",
    "weekday",
    "month",
    "unit",
    "min",
    "max",
    "mean",
    "more",
    "less",
)


def is_faithful(text: str, ours: str, names: Names) -> bool:
    """The same figures in the same order, the same facts, all of our names, and no further thing or place."""
    language = names.home.language
    if len(text) > 2 * len(ours) + _MOST_GROWTH or language_of(text, language) != language:
        return False
    if _FIGURE.findall(text) != _FIGURE.findall(ours) or _facts(text, names) != _facts(ours, names):
        return False
    # With several things, a fact could be put to the wrong one without any word being new.
    if len(set(_QUOTED.findall(ours))) > 1 and _facts_and_names(text, names) != _facts_and_names(ours, names):
        return False
    said = f" {' '.join(words(text))} "
    if not all(f" {' '.join(words(name))} " in said for name in _QUOTED.findall(ours)):
        return False
    known = {term for token in tokens(ours) for term in token.terms}
    added = [token for token in tokens(text) if known.isdisjoint(token.terms)]
    return not any(
        names.fitting(token)
        or any(concept.section in ("kinds", "places", "things") for concept in token.concepts)
        for token in added
    )


def _facts(text: str, names: Names) -> set[tuple[str, str]]:
    said = read_words(text, names.home.language, names)
    return {
        (tag, word.tags[tag])
        for word in said
        for tag in _FACTS
        if word.has(tag) and not (tag == "state" and word.has("weak") and word.tags[tag] == "on")
    }


def _facts_and_names(text: str, names: Names) -> list[str]:
    said = read_words(text, names.home.language, names)
    return [word.text for word in said if word.has(*_FACTS, "entity") or names.called(word.text)]
