"""Puts the words of a follow-up, or of a reply, in the place of those of the question before."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import get_args

from msgspec import structs

from copilot_core.figures.query import Period
from copilot_core.language.tokens import concept_keys
from copilot_core.parsing.clauses import Clause
from copilot_core.parsing.cues import Cue, Piece, merged
from copilot_core.parsing.mention import Quantity
from copilot_core.parsing.question import Meant, Option, Question, Setting
from copilot_core.parsing.remarks import glance_at
from copilot_core.parsing.sentence import Sentence
from copilot_core.parsing.settling import figure_of
from copilot_core.parsing.words import shown
from copilot_core.times import to_iso

_FEW_WORDS = 4


@dataclass(frozen=True)
class Turn:
    question: Question
    # None where it asked nothing that a follow-up could change.
    sentence: Sentence | None = None
    # What "it" and "them" mean now.
    about: Meant | None = None
    # Whether we have asked back, about which clause, and what would do as a reply.
    is_pending: bool = False
    doubted: Clause | None = None
    offers: tuple[Option | tuple[str, Question], ...] = ()


def follow_up(said: Sentence, last: Turn, setting: Setting, *, must: bool = False) -> Sentence | None:
    """The last question with these words in place of its own. None if they make a question by themselves."""
    main, cue, earlier = said.main, said.main.cue, last.sentence
    glance = glance_at(main.pieces, setting)
    names = glance.names_something or bool(glance.strange)
    wishes = any(piece.cue.is_wish and not _only_qualifies(piece.cue) for piece in main.pieces)
    is_fragment = not (wishes or cue.opens)
    telling = [piece for piece in main.pieces if not piece.cue.courtesy]
    if not (wishes or cue.opens) and any(piece.cue.orders for piece in (*telling[:1], *telling[-1:])):
        # "Close it" is an order.
        return None
    if cue.then and cue.past and names and not said.times and earlier:
        return replace(said, earlier=_then(last, setting) or earlier.earlier)
    if (
        cue.topic
        or cue.effect
        or (names and not (is_fragment and (cue.continues or last.is_pending or must)))
    ):
        # "And was the door open then?" keeps only the time.
        return replace(said, earlier=earlier.earlier) if earlier and cue.onward and not said.times else None
    if not names and not cue.pronoun and not (cue.continues or is_fragment or len(main.pieces) <= _FEW_WORDS):
        return None
    if last.is_pending and earlier and is_fragment and not said.times and not said.clauses[1:]:
        return _narrowed(earlier, last.doubted or earlier.main, main, setting)
    if not (earlier and (is_fragment or not cue.pronoun or cue.continues or not cue.opens or cue.past)):
        return (
            replace(said, clauses=(replace(main, like=last.about), *said.clauses[1:])) if last.about else None
        )
    if not (
        names
        or wishes
        or said.times
        or said.clauses[1:]
        or glance.says_state
        or main.limits
        or cue.now
        or cue.quantity
    ):
        return None
    return _edited(earlier, said, last, is_fragment=is_fragment)


def _then(last: Turn, setting: Setting) -> tuple[Period, ...]:
    """The moment that the last answer told of, for "was the alarm on then?"."""
    query = last.question.query
    if query and query.measure == "count" and not query.group_by:
        query = structs.replace(query, measure="last")
    at = figure_of(query, setting).at if query else None
    return (Period(at=to_iso(at, setting.calendar.zone)),) if at else ()


def _only_qualifies(cue: Cue) -> bool:
    """As in "and in kWh?" or "and the first time?", which keep the rest of what was asked."""
    return not (cue.asks or cue.measure or cue.topic or cue.extreme or cue.group or cue.more or cue.typical)


def _narrowed(earlier: Sentence, clause: Clause, reply: Clause, setting: Setting) -> Sentence:
    """A reply such as "in the kitchen", "above 23" or "the first" adds to the words that we asked about."""
    if reply.cue.order and (event := next((c for c in earlier.clauses[1:] if c.joint != "than"), None)):
        clause = event
    strange = set(glance_at(clause.pieces, setting).strange)
    is_replaced = bool(reply.limits or glance_at(reply.pieces, setting).says_state)
    kept = [piece for piece in clause.pieces if strange.isdisjoint(piece.words)]
    if is_replaced:
        kept = [p for p in kept if not p.is_content or glance_at([p], setting).names_something]
    pieces = (*_placed_after(reply.pieces, kept), *kept)
    return earlier.with_clause(clause, replace(clause, pieces=pieces, limits=reply.limits or clause.limits))


def _edited(earlier: Sentence, said: Sentence, last: Turn, *, is_fragment: bool) -> Sentence:
    old, new, cue = earlier.main, said.main, said.main.cue
    own = merged(new.pieces)
    # After "how warm is it?", "and the humidity?" asks for nothing warm.
    names_a_quantity = concept_keys(shown(new.words), "kinds").intersection(get_args(Quantity))
    kept = [
        piece._replace(cue=structs.replace(piece.cue, names=False)) if last.about else piece
        for piece in old.pieces
        if (
            is_fragment
            and not (piece.is_content and not piece.cue.is_wish)
            and not _is_overridden(piece.cue, own)
            and not (piece.cue.quantity and names_a_quantity)
        )
        or (piece.is_content and not last.about)
    ]
    told = last.question.query
    is_of_that_time = cue.pronoun and (cue.measure in ("duration", "cost") or cue.asks == "how_much")
    if (
        told
        and told.measure in ("first", "last")
        and is_of_that_time
        and not (said.times or cue.order or cue.ongoing)
    ):
        # After "when did it last run?", "how long did it take?" is about that run.
        kept.append(Piece(new.pieces[0].words, Cue(order="first" if told.measure == "first" else "last")))
    limits = new.limits or (old.limits if is_fragment else ())
    main = Clause((*kept, *_placed_after(new.pieces, old.pieces)), limits, like=last.about or old.like)
    joints = {clause.joint for clause in said.clauses[1:]}
    is_timed_anew = bool(said.times) or cue.now or cue.ever
    others = [
        clause
        for clause in earlier.clauses[1:]
        if not (joints & _family(clause))
        and not (clause.joint == "since" and is_timed_anew)
        and not (clause.joint == "than" and not is_fragment)
    ]
    is_timeless = cue.now or cue.ever or "since" in joints or (cue.order == "last" and not is_fragment)
    return Sentence(
        (main, *others, *said.clauses[1:]),
        said.times or earlier.times,
        () if is_timeless else earlier.earlier,
        earlier.is_yes_or_no if is_fragment else said.is_yes_or_no,
        earlier.asks_for_a_gap and is_fragment,
    )


def _is_overridden(old: Cue, new: Cue) -> bool:
    return any(getattr(old, name) and getattr(new, name) for name in ("order", "unit", "quantity")) or (
        new.now and (old.past or bool(old.measure))
    )


def _family(clause: Clause) -> set[str | None]:
    families = ({"while", "when", "with"}, {"since", "after", "before", "at", "when"})
    return {clause.joint}.union(*(family for family in families if clause.joint in family))


def _placed_after(pieces: Sequence[Piece], others: Sequence[Piece]) -> list[Piece]:
    """So that words of two turns never count as neighbours."""
    shift = max((word.place for piece in others for word in piece.words), default=0) + 2
    return [p._replace(words=tuple(replace(w, place=w.place + shift) for w in p.words)) for p in pieces]
