"""Splits a question into the thing asked about, a condition, and a thing that it is compared with."""

from collections.abc import Sequence
from dataclasses import replace

from copilot_core.ask.understanding.mention import MEASURE_TAGS, Mention, read_mention
from copilot_core.ask.understanding.names import Names
from copilot_core.ask.understanding.words import Word
from copilot_core.rag.reading import place_in

_PRESENCE = frozenset({"home", "away"})
_NOBODY_HOME = Mention({"people": "none"}, state="home")
# Said without "was", these are moments and no stretches of time: "when Kim left".
_EVENTS = frozenset({*_PRESENCE, "open", "closed", "locked", "unlocked", "triggered", "went_off", "stopped"})


def take_condition(words: list[Word]) -> tuple[list[Word], Mention | None]:
    if any(word.has("absence") for word in words) and read_mention(words).parts:
        return [word for word in words if not word.has("absence")], _NOBODY_HOME
    for position, word in enumerate(words):
        if not word.has("while", "joins"):
            continue
        clause, after = _clause(words[position + 1 :])
        rest, condition = [*words[:position], *after], read_mention(clause)
        if not _can_be_limited(read_mention(rest), word):
            continue
        states = {condition.state, *condition.weak_states} - {None}
        is_of_people = condition.is_of_the_household and states <= _PRESENCE
        is_plain = word.has("while") or condition.says_state or condition.has("past")
        if is_of_people or (condition.names_something and is_plain):
            is_event = word.has("when", "than") and states & _EVENTS and not condition.has("copula")
            return rest, replace(condition, tags={**condition.tags, "event": ""}) if is_event else condition
    return words, None


def sides(words: Sequence[Word], names: Names) -> tuple[Mention, Mention | None]:
    """Two things that are set side by side each say what the other leaves out."""
    for position, word in enumerate(words):
        if not (word.has("than", "or") or word.tags.get("link") == "and"):
            continue
        first, second = both = read_mention(words[:position]), read_mention(words[position + 1 :])
        if all(side.parts or side.entity_ids for side in both) and not _is_only_where(first, second):
            places = [token for side in both for token in place_in(side.tokens, names.view)[1]]
            tags = {**second.tags, **first.tags, **word.tags, "listed": ""}
            return replace(first.completed_by(second, places), tags=tags), second.completed_by(first, places)
    return read_mention(words), None


def _can_be_limited(main: Mention, joint: Word) -> bool:
    if main.names_something or main.has("things"):
        return True
    return joint.has("while") and main.has("which", "what", "continues") and not main.has("effect")


def _clause(words: list[Word]) -> tuple[list[Word], list[Word]]:
    """A condition, and what of the question comes after it."""
    for end in range(1, len(words)):
        so_far, rest = read_mention(words[:end]), words[end:]
        is_whole = so_far.says_state and (so_far.names_something or so_far.has("us", "me"))
        states = (word.has("state") and (word is rest[-1] or not word.has("weak")) for word in rest)
        if is_whole and (any(states) or any(word.has(*MEASURE_TAGS, "which") for word in rest)):
            # In German the clause's verb comes last.
            end += rest[0].has("copula")
            return words[:end], words[end:]
    return words, []


def _is_only_where(first: Mention, second: Mention) -> bool:
    """Whether the second only says where the first is."""
    is_a_place = bool(second.parts) and all(part.is_place for part in second.parts)
    return is_a_place and bool(first.kinds) and not any(part.is_place for part in first.parts)
