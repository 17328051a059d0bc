"""Splits a question into the thing asked about, a condition, and a thing that it is compared with."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from copilot_core.ask.understanding.alternatives import is_conjunction, with_qualifiers
from copilot_core.ask.understanding.mention import MEASURE_TAGS, Mention, read_mention
from copilot_core.ask.understanding.words import Word, at
from copilot_core.parsing.names import Names
from copilot_core.rag.interpreting import place_in

_PRESENCE = frozenset({"home", "away"})


class Clause(NamedTuple):
    mention: Mention
    words: Sequence[Word] = ()


_NOBODY_HOME = Clause(Mention({"people": "none"}, state="home"))


def take_condition(words: list[Word]) -> tuple[list[Word], Clause | None]:
    if any(word.has("absence") for word in words) and read_mention(words).parts:
        return [word for word in words if not word.has("absence")], _NOBODY_HOME
    for position, word in enumerate(words):
        if not is_joint(words, position):
            continue
        rest, clause = cut_clause(words, position)
        if not _can_be_limited(read_mention(rest), word):
            continue
        condition = clause.mention
        states = {condition.state, *condition.weak_states} - {None}
        is_of_people = condition.is_of_the_household and states <= _PRESENCE
        is_plain = word.has("while") or condition.says_state or condition.has("past")
        if is_of_people or (condition.names_something and is_plain):
            return rest, clause
    return words, None


def is_joint(words: Sequence[Word], position: int) -> bool:
    """The "when" of "when it was on" joins a clause, and that of "when was it on" asks."""
    word = words[position]
    return word.has("while", "joins") and not (word.has("when") and at(words, position + 1).has("asks"))


def cut_clause(words: list[Word], joint: int) -> tuple[list[Word], Clause]:
    """The words around the clause that follows a joining word, and that clause."""
    following = words[joint + 1 :]
    end = _end_of_clause(following)
    return [*words[:joint], *following[end:]], Clause(read_mention(following[:end]), following[:end])


def sides(words: Sequence[Word], names: Names) -> tuple[Mention, Mention | None]:
    """Two things that are set side by side each say what the other leaves out."""
    words = with_qualifiers(words)
    for position, word in enumerate(words):
        if not is_conjunction(word):
            continue
        first, second = both = read_mention(words[:position]), read_mention(words[position + 1 :])
        if all(side.parts or side.entity_ids for side in both) and not _is_only_where(first, second):
            places = [token for side in both for token in place_in(side.tokens, names.home)[1]]
            tags = {**second.tags, **first.tags, **word.tags, "listed": ""}
            return replace(first.completed_by(second, places), tags=tags), second.completed_by(first, places)
    return read_mention(words), None


def _can_be_limited(main: Mention, joint: Word) -> bool:
    if main.names_something or main.has("things"):
        return True
    return joint.has("while") and main.has("which", "what", "continues") and not main.has("effect")


def _end_of_clause(words: list[Word]) -> int:
    for end in range(1, len(words)):
        so_far, rest = read_mention(words[:end]), words[end:]
        if not (so_far.says_state and (so_far.names_something or so_far.has("us", "me"))):
            continue
        if rest[0].clause != words[end - 1].clause or words[end - 1].has("of_the_sun"):
            return end
        states = (word.has("state") and (word is rest[-1] or not word.has("weak")) for word in rest)
        if any(states) or any(word.has(*MEASURE_TAGS, "which") for word in rest):
            # In German the clause's verb comes last.
            return end + rest[0].has("copula")
    return len(words)


def _is_only_where(first: Mention, second: Mention) -> bool:
    """Whether the second only says where the first is."""
    is_a_place = bool(second.parts) and all(part.is_place for part in second.parts)
    return is_a_place and bool(first.kinds) and not any(p.is_place or p.is_qualifier for p in first.parts)
