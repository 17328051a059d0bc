"""Checks that another wording of an answer says the same."""

import re

from copilot_core.ask.understanding.words import language_of, read_words
from copilot_core.language.tokens import tokens
from copilot_core.language.words import signed_words
from copilot_core.parsing.names import Names

_FIGURE = re.compile(r"\d+(?:[.,:]\d+)*(?: ?(?:°[CF]?|%|[kM]?Wh?\b|m³|L\b|ppm|lx))?")
_QUOTED = re.compile("[“„](.+?)[”“]")
_MOST_GROWTH = 80
_LONGEST_NAME = 12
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
