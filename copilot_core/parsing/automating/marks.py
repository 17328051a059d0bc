"""What the phrases of `wishes.yaml` mean."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from msgspec import Struct

from copilot_core.parsing.cues import Piece, pieces_of
from copilot_core.parsing.phrases import Phrases, phrases
from copilot_core.parsing.question import Setting
from copilot_core.parsing.words import Word

Verb = Literal["on", "off", "open", "close", "up", "down", "dim", "start", "stop", "pause", "dock", "guard"]
Way = Literal["up", "down", "either"]
WishJoint = Literal["when", "if_only", "while", "unless", "until"]


class WishMark(Struct, frozen=True, forbid_unknown_fields=True):
    joint: WishJoint | None = None
    link: Literal["and", "or"] | None = None
    # It is a joint only before a clause, and not before a time or a length of time.
    may_be_timed: bool = False
    # It ends a clause, as a comma does.
    then: bool = False
    # What follows it only says why.
    purpose: bool = False
    # Or what comes before it does.
    therefore: bool = False
    # It also opens a question: "tell me if".
    may_ask: bool = False

    does: Verb | None = None
    # A verb that can open an order, and one that leaves to a particle what is done.
    orders: bool = False
    # It says what is done only next to such a verb, or at the end: "on", "aus".
    particle: bool = False
    # "Should", which makes a statement a wish, and "could you", which makes a question one.
    modal: bool = False
    polite: bool = False
    # "It would be nice if", after which a verb of the past tells of no past.
    wishful: bool = False
    # "Don't let", before what must not last.
    forbids: bool = False
    # "Check the door, and tell me if it…" only names what is meant.
    looks: bool = False
    both: bool = False
    likewise: bool = False
    same_days: bool = False
    filler: bool = False
    again: bool = False
    # With a time or a number, a remark that has it is part of the wish: "only", "at most".
    narrows: bool = False
    # How much or how long, but not so that an automation could follow it: "a bit", "slowly".
    vague: bool = False
    # It takes back what was done: "put it back".
    undoes: bool = False
    # It stands before a level. `percent` is a word for one: "half".
    levels: bool = False
    percent: int | None = None
    # Before a level, it makes a step of it: "by 2 degrees".
    relative: bool = False
    # A setting and its value, as in `hue:120`.
    look: str = ""
    but_for: bool = False

    tells: bool = False
    reminds: bool = False
    # A reading may follow it: "send me".
    reports: bool = False
    # Or it gives the reading that set it off.
    with_reading: bool = False
    # What follows it is the message.
    says: bool = False
    speaks: bool = False
    recipient: Literal["me", "us", "them"] | None = None
    phone: bool = False

    negates: bool = False
    # The room of the other clause: "its window", "in that room".
    same_room: bool = False
    finished: bool = False
    # It makes a limit of a bare number: "hits", "drops to".
    reaches: Way | None = None
    # It may open a condition that has no "when": "opening the door", "should it rain", "steigt sie".
    supposes: bool = False
    still: bool = False
    sun: Literal["sunrise", "sunset"] | None = None
    side: Literal["before", "after"] | None = None
    # Before or after a length of time.
    lasting: bool = False
    delays: bool = False
    # A verb of the present, one of the past, and one that is of the past unless "is" or "has" goes with it.
    present: bool = False
    past: bool = False
    participle: bool = False
    # A verb of a change to come, and a word such as "always".
    happens: bool = False
    recurs: bool = False
    # It opens a statement, as a remark does.
    speaker: bool = False
    pronoun: bool = False
    # Another person, or in German also a thing: "she".
    other: bool = False
    owns: bool = False
    mine: bool = False
    motion: bool = False
    # One day, and not every such day.
    once: bool = False
    weekdays: str = ""
    monthly: bool = False
    once_a_day: bool = False
    half_day: Literal[0, 12] | None = None
    # It names every device of a sort: "lights", but not "spots".
    generic: bool = False


NO_MARK = WishMark()


class Marked(NamedTuple):
    words: tuple[Word, ...]
    mark: WishMark = NO_MARK

    @property
    def place(self) -> int:
        return self.words[0].place

    @property
    def is_a_deed(self) -> bool:
        mark = self.mark
        return bool(mark.tells or mark.orders or mark.modal or mark.does)


def marked(words: Sequence[Word], language: str) -> list[Marked]:
    found, position = [], 0
    while position < len(words):
        length, mark = _phrases(language).at(words, position)
        found.append(Marked(tuple(words[position : position + (length or 1)]), mark or NO_MARK))
        position += length or 1
    return found


def words_of(run: Iterable[Marked]) -> list[Word]:
    return [word for each in run for word in each.words]


def pieces_in(run: Iterable[Marked], setting: Setting) -> list[Piece]:
    """As a question would have them."""
    return pieces_of(words_of(run), setting.language, setting.names)


def has(run: Iterable[Marked], *fields: str) -> bool:
    return any(getattr(each.mark, name) for each in run for name in fields)


def without(run: Iterable[Marked], *fields: str) -> list[Marked]:
    return [each for each in run if not has([each], *fields)]


@cache
def wish_words(language: str) -> frozenset[str]:
    return frozenset(word for phrase in _phrases(language).meanings for word in phrase.split())


def _phrases(language: str) -> Phrases[WishMark]:
    return phrases(WishMark, "wishes", language)
