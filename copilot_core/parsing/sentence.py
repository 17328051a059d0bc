"""Takes a question apart into its wishes, its times and its clauses. Nothing is looked up in the past yet."""

from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from msgspec import structs

from copilot_core.figures.query import Period
from copilot_core.language.tokens import concept_keys
from copilot_core.parsing.contexts import candidates, remarked_period
from copilot_core.parsing.cues import (
    CHATTER,
    Cue,
    Joint,
    Piece,
    merged,
    pieces_of,
    subject_words,
    word_by_word,
)
from copilot_core.parsing.limits import FigureLimit, take_limits
from copilot_core.parsing.question import Meant, Setting
from copilot_core.parsing.remarks import Utterance, glance_at
from copilot_core.parsing.subjects.senses import senses
from copilot_core.parsing.times import TimeWords, take_times
from copilot_core.parsing.words import Word, shown

_NO_PIECE = Piece(())
_TOPS = range(2, 11)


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
        found, rest = _without_times(rest, setting)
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
    clauses = _clauses(runs, limits, setting)
    main = replace(clauses[0], pieces=tuple(_by_their_neighbours(clauses[0].pieces, times)))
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
    remarks = [_without_times(remark, setting) for remark in said.remarks]
    return Sentence(
        (main, *clauses[1:]),
        times,
        remarked_period([found for found, _ in remarks], main.cue, times, setting),
        is_yes_or_no,
        asks_for_a_gap,
        tuple(tuple(rest) for _, rest in remarks),
        tuple(candidates([rest for _, rest in remarks], main.pieces, setting)),
    )


def _by_their_neighbours(pieces: Sequence[Piece], times: TimeWords) -> Iterator[Piece]:
    """Words whose meaning depends on what stands beside them."""
    day_parts = {word.place for word in times.words if concept_keys(word.text, "times")}
    is_timed = any(piece.cue.measure == "duration" for piece in pieces)
    is_ranked = any(piece.cue.extreme for piece in pieces)
    first_piece = next((piece for piece in pieces if not piece.cue.courtesy), _NO_PIECE)
    for before, piece, after in zip([_NO_PIECE, *pieces], pieces, [*pieces[1:], _NO_PIECE], strict=False):
        cue = piece.cue
        if cue.asks in ("which", "how_many") and piece.words[-1].place + 1 in day_parts:
            # "Which night", "how many mornings"
            cue = Cue(group="day", grouped="best" if cue.asks == "which" else "counted")
        elif before.cue.extreme and cue.member and not any(each.cue.asks == "which" for each in pieces):
            # "The coldest room"
            cue = structs.replace(cue, group=cue.member, grouped="best", names=cue.member == "thing")
        elif is_ranked and before.cue.article and piece.words[0].number in _TOPS and after.is_content:
            cue = Cue(top=int(piece.words[0].number or 0))
        elif (before.cue.of_set == "all" and piece.words[0].number) or (
            cue.link == "and" and not before.words
        ):
            # "All four of us", "but was it open?"
            cue = Cue(courtesy="other", harmless=True, continues=cue.continues)
        elif cue.may_be_any and first_piece.cue.opens and not first_piece.cue.asks:
            cue = (
                Cue(of_set="any") if cue.asks == "who" else Cue(harmless=True, of_set="any", courtesy="other")
            )
        elif cue.may_pick and after.cue.acts:
            cue = Cue(asks="why")
        elif cue.takes and cue.order and is_timed and not after.is_content and not before.cue.run:
            # "How long did it last?"
            cue = (
                CHATTER
                if any(each.cue.did or each.cue.does for each in pieces) and not before.cue.article
                else cue
            )
        yield piece._replace(cue=cue)


def _without_times(pieces: Sequence[Piece], setting: Setting) -> tuple[TimeWords, list[Piece]]:
    """Phrases such as "how many hours" are no times."""
    # "A week" asks for a rate, unless it begins a time: "a week ago".
    timed = {
        word.place for word in take_times([w for p in pieces for w in p.words], setting.language)[0].words
    }
    wishes = (piece for piece in pieces if piece.words[1:] and piece.cue.is_wish)
    kept = [p for p in wishes if not timed.issuperset(range(p.words[0].place, p.words[-1].place + 2))]
    kept += _no_times(pieces, timed, setting.language)
    free = [word for piece in pieces if piece not in kept for word in piece.words]
    times, rest = take_times(free, setting.language)
    if not times:
        return times, list(pieces)
    whole = [piece for piece in pieces if piece in kept or all(word in rest for word in piece.words)]
    broken = [word for word in rest if not any(word in piece.words for piece in whole)]
    left = sorted([*whole, *pieces_of(broken, setting.language, setting.names)], key=lambda p: p.place)
    if any(piece.cue.measure or piece.cue.asks in ("how_many", "how_much", "when") for piece in left):
        return times, left
    # "All night" and "the whole week" ask whether it held throughout.
    starts = {word.place - 1 for word in times.words}
    is_whole = (piece.cue.whole and piece.words[-1].place in starts for piece in left)
    return times, [
        Piece(piece.words, Cue(throughout=True)) if lasts else piece
        for piece, lasts in zip(left, is_whole, strict=True)
    ]


def _no_times(pieces: Sequence[Piece], timed: AbstractSet[int], language: str) -> Iterator[Piece]:
    """What a time would take: the "on" of "kick on Tuesday", and "als" where nothing is compared."""
    is_compared = any(
        piece.cue.more or (piece.cue.compares and not piece.cue.may_be_when) for piece in pieces
    )
    for before, piece in pairwise([_NO_PIECE, *pieces]):
        both = (*before.words[-1:], *piece.words)
        is_of_a_verb = (
            piece.cue.preposition and both[0].place not in timed and senses(language).at(both, 0)[0] == 2
        )
        is_of_a_verb = is_of_a_verb and not senses(language).at(both[:1], 0)[0]
        if is_of_a_verb or (piece.cue.may_be_when and not is_compared):
            yield piece


def _clauses(runs: Sequence[list[Piece]], limits: Sequence[FigureLimit], setting: Setting) -> list[Clause]:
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
