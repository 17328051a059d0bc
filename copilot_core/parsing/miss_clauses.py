"""Cuts what is said of a miss into clauses, and marks the words that make it one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct, structs

from copilot_core.parsing.cues import Piece, pieces_of, subject_words
from copilot_core.parsing.neighbours import without_times
from copilot_core.parsing.phrases import phrases
from copilot_core.parsing.question import Setting
from copilot_core.parsing.subjects import Glance, sort_of
from copilot_core.parsing.times import TimeWords
from copilot_core.parsing.words import Word


class Marks(Struct, frozen=True, forbid_unknown_fields=True):
    """What the phrases of `misses.yaml` mean."""

    why: bool = False
    no: bool = False
    past: bool = False
    # "Not working", which leaves open what it should have done.
    broken: bool = False
    # "Stayed off" tells the opposite of what was expected.
    stays: bool = False
    expected: bool = False
    # Its time is not that of the miss: "it worked on Monday".
    usually: bool = False
    automation: bool = False
    notice: bool = False
    # It begins another clause.
    joint: bool = False
    # The word also tells a state or a name.
    kept: bool = False


@dataclass(frozen=True)
class MissClause:
    setting: Setting
    marks: Marks
    times: TimeWords
    # Without its times, and without the words that were only marks.
    pieces: tuple[Piece, ...]
    # All but those marks, also the times: they may be part of an automation's name.
    words: tuple[Word, ...]

    @property
    def tells_of_a_miss(self) -> bool:
        return self.marks.no or self.marks.broken or self.marks.stays or self.marks.expected

    @cached_property
    def glance(self) -> Glance:
        return sort_of(subject_words(self.pieces), self.setting)


def miss_clauses(parts: Sequence[Sequence[Piece]], setting: Setting) -> list[MissClause]:
    runs = (
        run for part in parts for run in _marked([word for piece in part for word in piece.words], setting)
    )
    clauses = []
    for marks, words in runs:
        times, pieces = without_times(pieces_of(words, setting.language, setting.names), setting)
        clauses.append(MissClause(setting, marks, times, tuple(pieces), tuple(words)))
    return clauses


def _marked(words: Sequence[Word], setting: Setting) -> Iterator[tuple[Marks, list[Word]]]:
    known, marks, kept, position = phrases(Marks, "misses", setting.language), Marks(), list[Word](), 0
    while position < len(words):
        length, found = known.at(words, position)
        if (
            found
            and found.joint
            and position
            and position + length < len(words)
            and words[position + length].form == "word"
        ):
            yield marks, kept
            marks, kept = Marks(), []
        if found:
            marks = structs.replace(
                marks, **{name: True for name, is_so in structs.asdict(found).items() if is_so}
            )
        if not found or found.kept:
            kept += words[position : position + (length or 1)]
        position += length or 1
    yield marks, kept
