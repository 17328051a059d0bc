"""Cuts what is said of a miss into clauses, and marks the words that make it one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from msgspec import Struct, structs

from copilot_core.language.tokens import concept_keys, tokens
from copilot_core.parsing.contexts import names_in
from copilot_core.parsing.cues import Piece, pieces_of, subject_words
from copilot_core.parsing.neighbours import without_times
from copilot_core.parsing.phrases import phrases
from copilot_core.parsing.question import Setting
from copilot_core.parsing.subjects import Glance, loosely, sort_of
from copilot_core.parsing.times import TimeWords
from copilot_core.parsing.words import Word, shown


class Marks(Struct, frozen=True, forbid_unknown_fields=True):
    """What the phrases of `misses.yaml` mean."""

    why: bool = False
    no: bool = False
    past: bool = False
    # "No light" wants it on.
    absent: bool = False
    # The word for the device that would have helped: against the dark, a light.
    wants: str | None = None
    # That holds only where it is said of a room.
    of_a_room: bool = False
    # "Where is my …", which tells of a miss if it is a message, or was a light.
    sought: bool = False
    # "Not working", which leaves open what it should have done.
    broken: bool = False
    # "Stayed off" tells the opposite of what was expected.
    stays: bool = False
    # It is only said to have been so.
    only_was: bool = False
    expected: bool = False
    # Its time is not that of the miss: "it worked on Monday".
    usually: bool = False
    house: bool = False
    # "The one" of a kind that another clause names.
    another: bool = False
    # It fails time and again.
    often: bool = False
    automation: bool = False
    notice: bool = False
    # It begins another clause.
    joint: bool = False
    # It counts only as in "stopped closing".
    before_a_verb: bool = False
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
        return (
            self.marks.no
            or self.marks.broken
            or self.marks.stays
            or self.marks.expected
            or bool(self.marks.wants)
        )

    @cached_property
    def glance(self) -> Glance:
        return sort_of(subject_words(self.pieces), self.setting)

    @property
    def says_state(self) -> bool:
        return self.glance.says_state

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @cached_property
    def names(self) -> list[tuple[Piece, ...]]:
        """Without those of people, and of whoever only tells of it: "Kim says the light stayed off"."""
        start = max((n + 1 for n, piece in enumerate(self.pieces) if piece.cue.reports), default=0)
        runs = filter(None, names_in(self.pieces[start:], self.setting))
        meant = ((run, loosely(subject_words(run), self.setting)) for run in runs)
        return [run for run, each in meant if run[1:] or not (each and each.is_of_people)]

    @property
    def says_what_would_help(self) -> bool:
        """A dark doorstep needs a light and a cold room its heating, but cold coffee is another matter."""
        if any(map(says_a_kind, self.names)):
            return True
        return self.marks.of_a_room and (
            bool(self.glance.strange) or not all(map(self.is_a_place, self.names))
        )

    def is_a_place(self, run: Sequence[Piece]) -> bool:
        """Also one that this home does not have."""
        words = subject_words(run)
        is_called_one = all(token.keys_in("places") for token in tokens(shown(words)))
        return is_called_one or sort_of(words, self.setting).is_only_place

    @property
    def is_of_a_strange_place(self) -> bool:
        """The light above the aquarium is not just any light, though we know of no aquarium."""
        after = [piece for piece in self.pieces if self.names and piece.place > self.names[0][-1].place]
        links = list(takewhile(lambda piece: piece.cue.preposition or piece.cue.article, after))
        is_attached = any(p.cue.preposition for p in links) and any(p.cue.article for p in links)
        following = after[len(links) : len(links) + 1]
        is_named = any(piece in run for run in self.names for piece in following)
        return is_attached and not is_named and any(p.words[0] in self.glance.strange for p in following)


def says_a_kind(run: Sequence[Piece]) -> bool:
    return bool(concept_keys(shown(subject_words(run)), "kinds"))


def miss_clauses(parts: Sequence[Sequence[Piece]], setting: Setting) -> list[MissClause]:
    runs = (
        run for part in parts for run in _marked([word for piece in part for word in piece.words], setting)
    )
    clauses = []
    for found, words in runs:
        # "Where was the hall light?", with nothing after it, does not ask for its room.
        is_a_light = found.past and "light" in concept_keys(shown(words[-1:]), "kinds")
        is_missed = found.sought and (found.notice or is_a_light)
        marks = structs.replace(found, why=True, no=True, absent=True) if is_missed else found
        times, pieces = without_times(pieces_of(words, setting.language, setting.names), setting)
        clause = MissClause(setting, marks, times, tuple(pieces), tuple(words))
        if marks.wants and not clause.says_what_would_help:
            wanted = Word(marks.wants, marks.wants, place=max((word.place for word in words), default=0) + 2)
            pieces += pieces_of([wanted], setting.language, setting.names)
            clause = replace(clause, pieces=tuple(pieces), words=(*words, wanted))
        clauses.append(clause)
    return clauses


def _marked(words: Sequence[Word], setting: Setting) -> Iterator[tuple[Marks, list[Word]]]:
    known, marks, kept, position = phrases(Marks, "misses", setting.language), Marks(), list[Word](), 0
    while position < len(words):
        length, found = known.at(words, position)
        following = next(iter(words[position + length :]), None)
        if found and found.before_a_verb and not (following and following.text.endswith("ing")):
            length, found = 0, None
        if found and found.joint and position and following and following.form == "word":
            yield marks, kept
            marks, kept = Marks(), []
        if found:
            marks = structs.replace(
                marks, **{name: value for name, value in structs.asdict(found).items() if value}
            )
        if not found or found.kept:
            kept += words[position : position + (length or 1)]
        position += length or 1
    yield marks, kept
