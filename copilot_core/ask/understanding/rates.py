"""Tells the rate in "how often a week" from the times in "a week ago" and "im Monat Mai"."""

from collections.abc import Sequence
from dataclasses import replace

from copilot_core.ask.understanding.words import Word, at


def with_rates(words: Sequence[Word]) -> list[Word]:
    rated: list[Word] = []
    for position, word in enumerate(words):
        unit, following = word.tags.get("unit"), at(words, position + 1)
        is_shifted = following.has("ago", "ago_ahead") or following.tags.get("link") in ("before", "after")
        is_a_time = is_shifted or following.has("month", "digits") or at(words, position - 2).has("link")
        if unit in ("day", "week", "month") and at(words, position - 1).has("may_mean_per") and not is_a_time:
            rated[-1] = replace(word, shown=f"{rated[-1].shown} {word.shown}", tags={"rate": unit})
        else:
            rated.append(word)
    return rated
