"""Finds an event that stands for a time: "since the door was opened", "at sunset"."""

from collections.abc import Sequence
from dataclasses import replace

from copilot_core.ask.understanding.clauses import Clause, cut_clause, is_joint
from copilot_core.ask.understanding.mention import Mention, read_mention
from copilot_core.ask.understanding.words import Word, at

_SIDES = ("since", "after", "before")
# Said without "was", these are moments and no stretches of time: "when Kim left".
_CHANGES = frozenset(
    {"on", "off", "home", "away", "open", "closed", "locked", "unlocked", "triggered", "went_off", "stopped"}
)
# These are not answered from the record.
_TIMELESS = ("habit", "document", "mood", "liking", "checkup")


def take_anchor(words: list[Word]) -> tuple[list[Word], Clause | None]:
    """The clause's mention has the tag `side`: `at`, `since`, `after` or `before`."""
    for position in range(len(words)):
        if not (side := _side(words, position)):
            continue
        rest, clause = cut_clause(words, position)
        event, main = clause.mention, read_mention(rest)
        names_an_event = event.is_of_the_household or (
            event.names_something and (event.says_state or "motion" in event.kinds)
        )
        if (joint := words[position]).has("occasion"):
            # "The last time" joins two things only where the first is not asked for its time.
            names_an_event = names_an_event and main.has("asks") and not main.has("when")
            event = replace(event, tags={**event.tags, **joint.tags, "change": ""})
        if names_an_event and _asks_the_record(main, words) and (side != "at" or _is_a_change(event)):
            return rest, clause._replace(mention=replace(event, tags={**event.tags, "side": side}))
    return words, None


def _side(words: Sequence[Word], position: int) -> str | None:
    word = words[position]
    if (link := word.tags.get("link")) in _SIDES:
        # "How long after" and "just before" are about the time between two events.
        return None if at(words, position - 1).has("duration", "unit", "nearly") else link
    if word.has("occasion") or (word.has("at", "joins") and at(words, position + 1).has("of_the_sun")):
        return "at"
    return "at" if word.has("when", "than") and is_joint(words, position) else None


def _is_a_change(event: Mention) -> bool:
    if event.has("change", "did", "first", "last", "of_the_sun"):
        return True
    return not event.has("copula") and (
        event.state in _CHANGES or not _CHANGES.isdisjoint(set(event.weak_states) - {"on"})
    )


def _asks_the_record(main: Mention, words: Sequence[Word]) -> bool:
    is_past = any(word.has("past") for word in words)
    if main.has(*_TIMELESS) or (main.has("effect", "precedes", "agency", "why") and not is_past):
        return False
    return main.names_something or main.has("things", "happened", "continues") or main.is_of_the_household
