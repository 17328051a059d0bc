"""Tells the main clause of a question from its conditions, its events and what it is compared with."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from msgspec import structs

from copilot_core.parsing.cues import (
    Cue,
    Joint,
    Piece,
    merged,
    subject_words,
)
from copilot_core.parsing.limits import FigureLimit
from copilot_core.parsing.question import Meant, Setting
from copilot_core.parsing.remarks import glance_at
from copilot_core.parsing.words import Word


@dataclass(frozen=True)
class Clause:
    pieces: tuple[Piece, ...] = ()
    limits: tuple[FigureLimit, ...] = ()
    # None for the main clause.
    joint: Joint | None = None
    # Whether it is joined to the clause before by "or".
    is_alternative: bool = False
    # What it is said in place of, and what the asker chose when we asked back.
    like: Meant | None = None
    chosen: Meant | None = None

    @property
    def cue(self) -> Cue:
        return merged([*self.pieces, *(limit.piece for limit in self.limits)])

    @property
    def words(self) -> tuple[Word, ...]:
        return subject_words(self.pieces)


def clauses_of(runs: Sequence[list[Piece]], limits: Sequence[FigureLimit], setting: Setting) -> list[Clause]:
    main, others = list[Piece](), list[list[Piece]]()
    for run in runs:
        current = main
        for position, piece in enumerate(run):
            rest = run[position + 1 :]
            elsewhere = [*main, *(p for later in runs if later is not run for p in later)]
            is_tested = any(limit.piece.place < piece.place for limit in limits)
            if _opens_a_clause(piece, rest, elsewhere, setting, is_tested=is_tested):
                others.append(current := [])
            elif current is not main and _resumes(piece, current, rest, main, setting):
                current = main
            current.append(piece)
    clauses = [Clause(tuple(_without_joints(main)))]
    for joint, *rest in others:
        if joint.cue.may_be_when and not any(piece.cue.more or piece.cue.compares for piece in main):
            joint = Piece(joint.words, Cue(joint="when"))
        clauses += _coordinated(joint, rest, limits, setting)
    # A limit belongs to the clause of the word before it.
    owners = {piece.place: number for number, clause in enumerate(clauses) for piece in clause.pieces}
    for limit in limits:
        number = owners[max(before)] if (before := [p for p in owners if p < limit.piece.place]) else 0
        clauses[number] = replace(clauses[number], limits=(*clauses[number].limits, limit))
    return clauses


def _opens_a_clause(
    piece: Piece, rest: Sequence[Piece], elsewhere: Sequence[Piece], setting: Setting, *, is_tested: bool
) -> bool:
    cue = piece.cue
    if not cue.joint or not any(each.is_content or each.cue.pronoun for each in rest):
        return False
    if cue.whether and not any(each.is_content or each.cue.is_wish for each in elsewhere):
        return False
    if cue.order and not any(each.is_content or each.cue.quantity for each in elsewhere):
        # "When was the last time it rained?"
        return False
    if cue.joint == "at":
        return any(each.cue.event for each in rest[:2])
    if cue.joint == "between":
        is_whole = any(
            each.cue.ends_a_gap or (each.cue.link == "and" and not cue.preposition) for each in rest
        )
        is_bare = not glance_at(elsewhere, setting).names_something
        return is_whole and is_bare and any(each.cue.measure == "duration" for each in elsewhere)
    if cue.asks == "when":
        # It asks, unless something else does: "how warm was it when …", but "tell me when …".
        is_asked = any(
            each.cue.measure or each.cue.quantity or each.cue.asks not in (None, "list") for each in elsewhere
        )
        says_state = is_tested or glance_at(elsewhere, setting).says_state
        is_asked |= any(each.cue.opens for each in elsewhere) and says_state
        return is_asked and not rest[0].cue.opens
    if cue.joint == "with" or cue.preposition:
        glance = glance_at(rest, setting)
        return rest[0].cue.event or (
            glance.says_state and glance.names_something and glance_at(elsewhere, setting).names_something
        )
    return True


def _resumes(
    piece: Piece, clause: Sequence[Piece], rest: Sequence[Piece], main: Sequence[Piece], setting: Setting
) -> bool:
    """Whether the main clause goes on here, as with "did" in "while we were out did the door open"."""
    cue = piece.cue
    if cue.asks or cue.measure in ("count", "duration", "cost"):
        return True
    if clause[-1].cue.event:
        return not cue.link
    is_whole = glance_at(clause, setting).says_state and not any(each.cue.link for each in clause[-4:])
    if not (cue.opens and is_whole and rest):
        return False
    # The name must follow this very verb, and not a later one: "… the lock was locked was the door opened".
    following = list(takewhile(lambda each: not (each.cue.opens or each.cue.link), rest))
    glance = glance_at(following, setting)
    is_named = glance.names_something and (bool(following[1:]) or not glance.says_state)
    return is_named and not glance_at(main, setting).names_something


def _without_joints(pieces: Sequence[Piece]) -> list[Piece]:
    """In the main clause a joint is only a preposition or a question word, or else it was not understood."""
    return [
        piece._replace(cue=structs.replace(piece.cue, unsupported=True))
        if piece.cue.joint in ("while", "since") and not piece.cue.harmless
        else piece
        for piece in pieces
    ]


def _coordinated(
    joint: Piece, pieces: list[Piece], limits: Sequence[FigureLimit], setting: Setting
) -> list[Clause]:
    """Of "while A was home and B was away" there are two, and of "while A and B were home" one."""
    kind = joint.cue.joint
    if joint.cue.order:
        pieces = [Piece(joint.words, Cue(order=joint.cue.order)), *pieces]
    clauses, start, is_alternative = list[Clause](), 0, False
    for position, piece in enumerate(pieces):
        left, right = pieces[start:position], pieces[position + 1 :]
        is_link = piece.cue.link or (piece.cue.ends_a_gap and kind == "between" and not clauses)
        if not (is_link and left and right) or kind == "than":
            continue
        has_limit = any(left[0].place < limit.piece.place < piece.place for limit in limits)
        if kind == "between" or (
            (has_limit or glance_at(left, setting).says_state) and glance_at(right, setting).names_something
        ):
            clauses.append(Clause(tuple(left), joint=kind, is_alternative=is_alternative))
            start, is_alternative = position + 1, piece.cue.link == "or"
    return [*clauses, Clause(tuple(pieces[start:]), joint=kind, is_alternative=is_alternative)]
