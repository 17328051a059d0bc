"""Words whose meaning depends on what stands beside them."""

from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from itertools import pairwise

from msgspec import structs

from copilot_core.language.tokens import concept_keys
from copilot_core.parsing.cues import (
    CHATTER,
    Cue,
    Piece,
    pieces_of,
)
from copilot_core.parsing.question import Setting
from copilot_core.parsing.subjects.senses import senses
from copilot_core.parsing.times import TimeWords, take_times

_NO_PIECE = Piece(())
_TOPS = range(2, 11)


def without_times(pieces: Sequence[Piece], setting: Setting) -> tuple[TimeWords, list[Piece]]:
    """Phrases such as "how many hours" are no times."""
    # "A week" asks for a rate, unless it begins a time: "a week ago".
    timed = {
        word.place for word in take_times([w for p in pieces for w in p.words], setting.language)[0].words
    }
    wishes = (piece for piece in pieces if piece.words[1:] and (piece.cue.is_wish or piece.cue.continues))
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


def by_their_neighbours(pieces: Sequence[Piece], times: TimeWords) -> Iterator[Piece]:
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
            cue.link == "and" and piece is first_piece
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
