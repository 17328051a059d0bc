"""Reads words such as "back" and "left" as names where they stand for one of several things."""

from collections.abc import Sequence
from dataclasses import replace

from copilot_core.ask.understanding.words import Word, at
from copilot_core.language.lexicon import lexicon
from copilot_core.language.tokens import concept_keys


def is_conjunction(word: Word) -> bool:
    return word.has("than", "or") or word.tags.get("link") == "and"


def with_qualifiers(words: Sequence[Word]) -> list[Word]:
    return [
        replace(word, tags={}) if word.has("maybe_name") and _is_an_alternative(words, position) else word
        for position, word in enumerate(words)
        # The "one" of "the back one" is no number.
        if not (word.text == "one" and _is_a_qualifier(at(words, position - 1)))
    ]


def _is_an_alternative(words: Sequence[Word], position: int) -> bool:
    """As in "front or back" and "than the left one"; but not in "Kim left and the front door opened"."""
    before, following = at(words, position - 1), at(words, position + 1)
    if before.has("entity", "pronoun", "us", "me", "they", "people"):
        return False
    is_after_another = is_conjunction(at(words, position - 1 - before.has("article")))
    if before.has("article") and (is_after_another or is_conjunction(following)):
        return not words[position].has("reading") or following.text == "one"
    others = [at(words, position - 2)] * is_after_another
    others += [at(words, position + 2)] * is_conjunction(following)
    return any(other.has("maybe_name") or (not other.tags and _names_a_part(other)) for other in others)


def _is_a_qualifier(word: Word) -> bool:
    return not lexicon().qualifiers.isdisjoint(concept_keys(word.text, "things"))


def _names_a_part(word: Word) -> bool:
    return bool(concept_keys(word.text, "things", "places"))
