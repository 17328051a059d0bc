"""Takes a question apart into its wishes, its times and its clauses. Nothing is looked up in the past yet."""

from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from msgspec import structs

from copilot_core.figures.query import Period
from copilot_core.parsing.clauses import Clause, clauses_of
from copilot_core.parsing.contexts import candidates, remarked_period
from copilot_core.parsing.cues import (
    CHATTER,
    Piece,
    word_by_word,
)
from copilot_core.parsing.limits import FigureLimit, take_limits
from copilot_core.parsing.neighbours import by_their_neighbours, without_times
from copilot_core.parsing.question import Setting
from copilot_core.parsing.remarks import Utterance
from copilot_core.parsing.times import TimeWords
from copilot_core.parsing.words import shown


@dataclass(frozen=True)
class Sentence:
    # The main clause comes first.
    clauses: tuple[Clause, ...]
    times: TimeWords
    # The period of the question before, or of a remark. It holds unless the times say otherwise.
    earlier: tuple[Period, ...] = ()
    is_yes_or_no: bool = False
    # As in "how long after …".
    asks_for_a_gap: bool = False
    # What was said around it, without the times, and those of the words that may complete it.
    remarks: tuple[tuple[Piece, ...], ...] = ()
    contexts: tuple[tuple[Piece, ...], ...] = ()

    @property
    def main(self) -> Clause:
        return self.clauses[0]

    @property
    def passed_over(self) -> tuple[str, ...]:
        """The remarks that say something which the question does not take up."""
        lost = (
            remark
            for remark in self.remarks
            if any(p.is_content and not p.cue.personal and p not in self.main.pieces for p in remark)
        )
        return tuple(shown([word for piece in remark for word in piece.words]) for remark in lost)

    def with_clause(self, old: Clause, new: Clause) -> "Sentence":
        return replace(self, clauses=tuple(new if each is old else each for each in self.clauses))


def sentence_of(said: Utterance, setting: Setting) -> Sentence:
    limits, runs, times = list[FigureLimit](), list[list[Piece]](), TimeWords()
    for part in said.parts:
        own, rest = take_limits(part)
        found, rest = without_times(rest, setting)
        values, rest = take_limits(rest, exact=True)
        limits, times = limits + own + values, times + found
        # With no number after it, "more than" compares.
        apart = (
            word_by_word(p, setting.language, setting.names)
            if p.cue.limit and not (p.cue.extreme or p.cue.leaning)
            else [p]
            for p in rest
        )
        runs.append([piece for each in apart for piece in each])
    clauses = clauses_of(runs, limits, setting)
    main = replace(clauses[0], pieces=tuple(by_their_neighbours(clauses[0].pieces, times)))
    pieces = [piece for run in runs for piece in run]
    telling = (
        piece for piece in pieces if piece.cue != CHATTER and not (piece.cue.copula or piece.cue.pronoun)
    )
    asks_for_a_gap = any(clause.joint == "between" for clause in clauses) or any(
        first.cue.measure == "duration" and second.cue.joint in ("after", "before")
        for first, second in pairwise(telling)
    )
    is_yes_or_no = _is_yes_or_no(main)
    if is_yes_or_no and (first := next((p for p in main.pieces if p.cue.opens), None)) and first.cue.negated:
        # "Wasn't the light on?" asks the same as "was the light on?".
        plain = first._replace(cue=structs.replace(first.cue, negated=False, harmless=True))
        main = replace(main, pieces=tuple(plain if piece is first else piece for piece in main.pieces))
    remarks = [without_times(remark, setting) for remark in said.remarks]
    return Sentence(
        (main, *clauses[1:]),
        times,
        remarked_period([found for found, _ in remarks], main.cue, times, setting),
        is_yes_or_no,
        asks_for_a_gap,
        tuple(tuple(rest) for _, rest in remarks),
        tuple(candidates([rest for _, rest in remarks], main.pieces, setting)),
    )


def _is_yes_or_no(main: Clause) -> bool:
    cues = [piece.cue for piece in main.pieces]
    opening = takewhile(lambda cue: not (cue.opens or cue.whether), cues)
    # "On which days" is a question word too.
    if any(cue.grouped in ("listed", "counted") for cue in cues) or (cues and cues[0].grouped == "best"):
        return False
    is_a_choice = any(cue.link == "or" for cue in cues) and main.cue.of_set != "any"
    if is_a_choice or any(cue.measure and not cue.more for cue in opening):
        return False
    return all(not cue.asks or (cue.asks == "list" and main.cue.whether) for cue in cues)
