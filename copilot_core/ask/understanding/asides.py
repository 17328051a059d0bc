"""Tells a question from the remarks around it: "I have a headache, how high is the CO2?"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from copilot_core.ask.understanding.clauses import is_joint
from copilot_core.ask.understanding.mention import read_mention
from copilot_core.ask.understanding.words import NO_WORD, Word, at
from copilot_core.parsing.names import Names

_MEASURING = (
    "count",
    "duration",
    "when",
    "since_when",
    "mean",
    "how_much",
    "how_many",
    "which",
    "list",
    "why",
)
_ASKING = (
    "what",
    "who",
    "where",
    "min",
    "max",
    "most",
    "least",
    "kind",
    "consumption",
    "checkup",
    "document",
)
# A clause that opens with one of these limits the question, whatever else is in it.
_BINDING = ("preposition", "while", "joins", "than", "at", "precedes")
_SHORTEST_LEAD = 3


@dataclass(frozen=True)
class Remarks:
    words: tuple[Word, ...]
    # Those that name something which the question does not take up, as they were typed.
    passed_over: tuple[str, ...]


def take_asides(words: Sequence[Word], names: Names) -> tuple[list[Word], Remarks]:
    """The question's own words, with the thing that only a remark names; and the remarks."""
    clauses = [
        part
        for is_pause, run in groupby(words, lambda w: w.has("pause"))
        if not is_pause
        for part in _cut(list(run), names)
    ]
    main = max(reversed(clauses), key=lambda clause: _weight(clause, names), default=[])
    asides = [
        clause
        for position, clause in enumerate(clauses)
        if clause is not main
        and not _corrects(clauses[: position + 1], main)
        and _is_aside(clause, main, names)
    ]
    kept = (clause for clause in clauses if not any(clause is aside for aside in asides))
    own = [replace(word, clause=number) for number, clause in enumerate(kept) for word in clause]
    remarked = [word for aside in asides for word in aside]
    borrowed = _named_in(remarked, own, names)
    asked = read_mention(own)
    if not asked.says_state and not asked.has("kind"):
        borrowed += _state_in([aside for aside in asides if any(word in borrowed for word in aside)])
    lost = (aside for aside in asides if any(not word.tags and word not in borrowed for word in aside))
    shown = tuple(" ".join(dict.fromkeys(word.shown for word in aside)) for aside in lost)
    return [*borrowed, *own], Remarks(tuple(remarked), shown)


def _cut(clause: list[Word], names: Names) -> Iterator[list[Word]]:
    """Speech has no commas: a remark ends where the question word or its verb begins."""
    for position in range(_SHORTEST_LEAD, len(clause) - 1):
        rest = clause[position + 1 :]
        is_chatter = _count_strange(rest, names) or (rest[0].has("asks") and at(rest, 1).has("pronoun", "me"))
        if clause[position].has("or") and is_chatter and not _names_a_thing(rest, names):
            # "Is it running, or did it stop?"
            yield from (
                *_cut(clause[:position], names),
                [replace(clause[position], tags={"remark": ""}), *rest],
            )
            return
    for position in range(_SHORTEST_LEAD, len(clause)):
        word, lead = clause[position], clause[:position]
        is_inverted = word.has("asks") and not word.has("while") and at(clause, position + 1).has("article")
        if any(each.has(*_MEASURING, *_ASKING) for each in lead) or lead[0].has("asks", *_BINDING):
            break
        is_remark = any(each.has("me", "us") for each in lead) or _count_strange(lead, names) > 1
        if is_remark and (
            (word.has(*_MEASURING) and not word.has("list")) or word.has("what") or is_inverted
        ):
            yield from (lead, clause[position:])
            return
    yield clause


def _weight(clause: Sequence[Word], names: Names) -> tuple[bool, bool, bool, int]:
    known = sum(not word.tags and not _count_strange([word], names) for word in clause)
    is_measuring = any(word.has(*_MEASURING) for word in clause) or clause[0].has("what", "who", "where")
    is_of_it = at(clause, 1).has("pronoun") and any(word.has("state") for word in clause[2:])
    return (
        not _is_subordinate(clause),
        is_measuring,
        any(word.has(*_ASKING) for word in clause) or (clause[0].has("asks") and bool(known or is_of_it)),
        known,
    )


def _is_subordinate(clause: Sequence[Word]) -> bool:
    """As in "when the door opened"; but "if the door is open" and "when last opened" may be the question."""
    first = clause[0]
    if first.has("asks") or (first.has("when") and at(clause, 1).has("first", "last")):
        return False
    return is_joint(clause, 0) and not first.has("preposition")


def _is_a_statement(clause: Sequence[Word]) -> bool:
    """Its verb does not come first, and nothing in it asks."""
    asks = clause[0].has("asks", "kind") or any(
        word.has(*_MEASURING, *_ASKING) and not word.has("kind") for word in clause
    )
    return not asks and any(word.has("asks") for word in clause) and read_mention(clause).names_something


def _corrects(so_far: Sequence[Sequence[Word]], main: Sequence[Word]) -> bool:
    """Whether the last clause amends the question: "…, I mean last week"."""
    first = next((word for word in so_far[-1] if not word.has("filler", "courtesy")), NO_WORD)
    return first.has("amends") and any(clause is main for clause in so_far)


def _is_aside(clause: Sequence[Word], main: Sequence[Word], names: Names) -> bool:
    first = clause[0]
    if first.has("because") and not any(word.has("state") for word in clause) and not _has_time(clause):
        return True
    opens_a_limit = first.has(*_BINDING, "unsupported") or first.tags.get("link", "and") != "and"
    if (opens_a_limit and not first.has("asks", "remark")) or any(
        w.has("unsupported", "while") and not w.has("asks") for w in clause[1:]
    ):
        return False
    is_personal = first.has("people") or any(
        w.has("me", "us", "they") and not w.has("article") for w in clause
    )
    is_of_another_thing = _names_a_thing(main, names) and any(word.has("asks", "past") for word in clause)
    # Among other words, a mended one may well have been right.
    is_strange = _count_strange(clause, names) > 0 or (
        any(w.corrected for w in clause) and _names_a_thing(main, names)
    )
    stands_apart = _is_a_statement(clause) and any(word.has("asks") for word in main)
    return (
        first.has("remark")
        or is_personal
        or is_strange
        or stands_apart
        or (is_of_another_thing and not _has_time(clause))
    )


def _has_time(words: Sequence[Word]) -> bool:
    return any(word.has("day", "weekday", "month", "unit", "number", "time", "part") for word in words)


def _names_a_thing(words: Sequence[Word], names: Names) -> bool:
    mention = read_mention(words)
    return bool(mention.entity_ids) or any(
        part.is_of_a_home or names.fitting(part.token) for part in mention.parts
    )


def _count_strange(words: Sequence[Word], names: Names) -> int:
    parts = read_mention([word for word in words if not word.has("number", "ordinal")]).parts
    return sum(not part.is_of_a_home and not names.fitting(part.token) for part in parts)


def _named_in(remarked: Sequence[Word], own: Sequence[Word], names: Names) -> list[Word]:
    """For "that hall light is odd, how often did it come on?"."""
    mention = read_mention(own)
    if (_names_a_thing(own, names) and not mention.has("possessive")) or mention.has("people", "things"):
        return []

    def is_a_name(word: Word) -> bool:
        parts = read_mention([word]).parts
        is_thing = all(
            names.fitting(part.token) or (part.is_of_a_home and not mention.has("kind")) for part in parts
        )
        return word.has("entity") or bool(not word.tags and parts and is_thing)

    # A strange word just before a name belongs to it: "the aquarium light".
    return [
        word
        for position, word in enumerate(remarked)
        if is_a_name(word)
        or (not word.tags and not at(remarked, position + 1).tags and is_a_name(remarked[position + 1]))
    ]


def _state_in(asides: Sequence[Sequence[Word]]) -> list[Word]:
    """For "the hall light came on, why?". Before a name, "on" or "auf" is no state."""
    return [
        word
        for aside in asides
        for word, following in pairwise([*aside, NO_WORD])
        if word.has("state") and not (word.has("weak") and (following.has("article") or not following.tags))
    ]
