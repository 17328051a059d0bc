"""The words that shape a question, as against those that name its time or its subject."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from msgspec import Struct, structs

from copilot_core.figures.query import Grouping
from copilot_core.language.tokens import concept_keys
from copilot_core.parsing.mention import Quantity
from copilot_core.parsing.names import Names
from copilot_core.parsing.phrases import phrases
from copilot_core.parsing.question import Doubt, Topic
from copilot_core.parsing.subjects.senses import Sense
from copilot_core.parsing.words import Word, at, shown

Asks = Literal[
    "what", "which", "who", "where", "why", "when", "since", "until", "ago", "how_much", "how_many", "list"
]
# "Per day", "for each day", "every day", "which day", "which days" and "how many days".
Grouped = Literal["rate", "each", "every", "best", "listed", "counted"]
Joint = Literal["while", "when", "with", "at", "since", "after", "before", "between", "than"]


class Wishes(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a question asks for. Each wish must show in its query, or the question is asked back."""

    asks: Asks | None = None
    topic: Topic | None = None
    measure: Literal["count", "duration", "share", "cost", "state"] | None = None
    typical: Literal["mean", "median", "usual"] | None = None
    extreme: Literal["highest", "lowest"] | None = None
    # The extreme that is meant if the question is about a stretch of time: "how cold did it get?".
    leaning: Literal["highest", "lowest"] | None = None
    more: Literal["more", "less"] | None = None
    order: Literal["first", "last"] | None = None
    trend: Literal["up", "down", "any"] | None = None
    group: Grouping | None = None
    grouped: Grouped | None = None
    quantity: Quantity | None = None
    unit: str | None = None
    top: int | None = None
    compares: bool = False
    than_usual: bool = False
    throughout: bool = False
    negated: bool = False
    repeatedly: bool = False
    together: bool = False
    at_the_end: bool = False
    future: bool = False
    # It matters, and we cannot say how.
    unsupported: bool = False


class Cue(Wishes, frozen=True, kw_only=True):
    """Beside wishes, what a word tells of the sentence that it stands in."""

    # Such a word goes on to the subject, also if it has wishes.
    harmless: bool = False
    names: bool = False
    joint: Joint | None = None
    link: Literal["and", "or"] | None = None
    # "To" in "how long was it from … to …".
    ends_a_gap: bool = False
    # A verb that can open a question, and which kind of verb.
    opens: bool = False
    copula: bool = False
    did: bool = False
    does: bool = False
    past: bool = False
    ongoing: bool = False
    plural: bool = False
    whether: bool = False
    # "What" in "what was on?", and the German word for "than" that also means "when".
    may_pick: bool = False
    may_be_when: bool = False
    # The German "what" and "who" are also "anything" and "anybody".
    may_be_any: bool = False
    now: bool = False
    ever: bool = False
    total: bool = False
    reached: bool = False
    # Before a time, it asks about all of that.
    whole: bool = False
    # Of a comparative or superlative that says a quantity: "coldest".
    adjective: bool = False
    of_set: Literal["any", "all"] | None = None
    article: bool = False
    preposition: bool = False
    pronoun: bool = False
    personal: bool = False
    # Another person: "she", "his".
    owner: bool = False
    # Sunset and the like, which can stand for a time.
    event: bool = False
    # For habits: what follows, and what leads to it.
    effect: bool = False
    agency: bool = False
    how_to: bool = False
    # A verb such as "switched", which asks for a cause after "what"; and one such as "takes".
    acts: bool = False
    takes: bool = False
    defines: bool = False
    reports: bool = False
    # "Right?" after a statement.
    tag: bool = False
    # What a meter does, as against what it counts.
    shows: bool = False
    there: bool = False
    # An extreme of a moment.
    peak: bool = False
    # "Did I leave it on?" asks how it is now.
    leaves: bool = False
    # A word for any of several, after "the coldest": "room", "device".
    member: Literal["room", "thing"] | None = None
    # One run of an appliance: "a load".
    run: bool = False
    # A verb of an order, or a word that ends one.
    orders: Literal["first", "last"] | None = None
    courtesy: Literal["thanks", "greeting", "other"] | None = None
    reply: Literal["yes", "no"] | None = None
    continues: bool = False
    amends: bool = False
    remarks: bool = False
    onward: bool = False
    again: bool = False
    then: bool = False
    # It is of a length of time: "for 3 hours", "dark".
    lasting: bool = False
    # In a limit such as "at least 3 times".
    limit: Literal["above", "below", "at_least", "at_most"] | None = None
    # It may stand before an exact value: "set to 21".
    exactly: bool = False
    limit_unit: str | None = None
    count: float | None = None

    @property
    def is_wish(self) -> bool:
        return any(getattr(self, name) for name in Wishes.__struct_fields__)


NO_CUE, CHATTER = Cue(), Cue(harmless=True)
# Where two words disagree, the first counts, except that these give way.
_WEAK = {
    "asks": ("list", "what", "how_much"),
    "typical": ("usual",),
    "grouped": ("rate",),
    "measure": ("state",),
}
_EXCLUSIVE = ("measure", "extreme", "order", "group", "more", "typical")


class Piece(NamedTuple):
    """A phrase with its cue, or a single word without one."""

    words: tuple[Word, ...]
    cue: Cue = NO_CUE

    @property
    def place(self) -> int:
        return self.words[0].place

    @property
    def is_content(self) -> bool:
        """Whether it says something of the subject."""
        return self.cue.names or not (self.cue.harmless or self.cue.is_wish)


def pieces_of(words: Sequence[Word], language: str, names: Names) -> list[Piece]:
    return list(_pieces(words, language, names))


def word_by_word(piece: Piece, language: str, names: Names) -> list[Piece]:
    return [each for word in piece.words for each in _pieces([word], language, names)]


def merged(pieces: Iterable[Piece]) -> Cue:
    """What they say together. Two wishes that exclude each other are doubted."""
    fields: dict[str, object] = {}
    for piece in pieces:
        for name, value in structs.asdict(piece.cue).items():
            before = fields.get(name)
            if not before or before in _WEAK.get(name, ()):
                fields[name] = value or before or value
            elif value and value != before and name in _EXCLUSIVE and value not in _WEAK.get(name, ()):
                raise Doubt("one_at_a_time", (shown(piece.words),))
    return Cue(**fields)  # type: ignore[arg-type]


def subject_words(pieces: Sequence[Piece]) -> tuple[Word, ...]:
    # In "how long does it take", nothing is consumed.
    is_timed = any(piece.cue.measure == "duration" for piece in pieces)
    # A phrase such as "I don't know" goes whole, or its "not" would count.
    kept = (p for p in pieces if p.is_content or not (p.cue.is_wish or p.words[1:] or p.cue.courtesy))
    return tuple(
        word if piece.is_content else replace(word, is_harmless=True)
        for piece in kept
        if not (is_timed and piece.cue.takes)
        for word in piece.words
    )


def _pieces(words: Sequence[Word], language: str, names: Names) -> Iterator[Piece]:
    cues, senses = phrases(Cue, "asking", language), phrases(Sense, "subjects", language)
    position = foreign_until = 0
    while position < len(words):
        length, cue = cues.at(words, position)
        other, _ = senses.at(words, position)
        if other > length:
            foreign_until = max(foreign_until, position + other)
        # A longer phrase of the subject, such as "dropped out", keeps its words.
        if cue and position + length <= foreign_until and (cue.is_wish or cue.joint or cue.link):
            cue = Cue(past=cue.past, harmless=cue.harmless)
        if cue and length == 1 and _is_a_name(words, position, cue, names):
            cue = None
        length = length if cue else 1
        yield Piece(tuple(words[position : position + length]), cue or NO_CUE)
        position += length


def _is_a_name(words: Sequence[Word], position: int, cue: Cue, names: Names) -> bool:
    word = words[position]
    # Mended into chatter or another topic, a strange word would go unnoticed.
    if word.is_mended and (cue == CHATTER or cue.topic):
        return True
    # Max lives here, but "max temperature" is not about him.
    following = at(words, position + 1)
    is_of_a_reading = following.place == word.place + 1 and concept_keys(following.text, "kinds", "places")
    return not is_of_a_reading and any(names.items[key].domain == "person" for key in names.called(word.text))
