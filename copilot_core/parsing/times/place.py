"""A place in a text at which a time may begin."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from copilot_core.language.tokens import concept_keys
from copilot_core.parsing.times.said import DaysSaid, TimeSaid
from copilot_core.parsing.times.vocabulary import Joint, Link, TimeMeaning, TimeTerm

# How many terms were read, and what they say.
TimeFound = tuple[int, TimeSaid] | None

_NO_TERM = TimeTerm()
# "The night temperature" is that of the night, while "the night lamp" is a lamp.
_MEASURED = {"temperature", "humidity", "energy", "power", "gas", "water"}


def days(size: int, **said: Any) -> TimeFound:
    return size, TimeSaid(days=DaysSaid(**said))


@dataclass(frozen=True)
class TimePlace:
    terms: Sequence[TimeTerm]
    position: int
    language: str
    # What leads up to here, the time before, and whether only those small words stand between the two.
    joint: Joint | None = None
    link: Link | None = None
    last: TimeSaid | None = None
    is_joined: bool = False
    # Whether the text may speak of readings, as in "was it at 21?".
    has_readings: bool = True

    def __getitem__(self, offset: int) -> TimeTerm:
        position = self.position + offset
        return self.terms[position] if 0 <= position < len(self.terms) else _NO_TERM

    def means(self, offset: int = 0) -> TimeMeaning:
        return self[offset].means

    @property
    def leader(self) -> TimeMeaning:
        """The word before, or before the article."""
        return self.means(-1 - (self.means(-1).role == "article"))

    @property
    def is_led(self) -> bool:
        """By a word that a time is likely to follow."""
        is_linked = self.link not in (None, "from") or self.joint
        return bool(is_linked or self.is_joined or self.leader.role in ("preposition", "in", "on"))

    def is_ordinal(self, offset: int) -> bool:
        has_a_dot = self[offset].word.form == "digits" and self[offset + 1].word.lead.startswith(".")
        return self[offset].word.is_ordinal or has_a_dot or self.means(offset - 1).leads_a_day

    def ends_at(self, offset: int) -> bool:
        return self[offset] is _NO_TERM or self[offset].word.follows_a_pause

    def is_thing(self, offset: int) -> bool:
        term = self[offset]
        named = concept_keys(term.word.text, "kinds", "things", "places") - _MEASURED
        return bool(term.word.is_name or term.means.role == "noun" or (named and term.means == TimeMeaning()))

    def has_unit(self, offset: int) -> bool:
        """Whether the number there, or the range that it opens, is of degrees, hours or the like."""
        following = self[offset + 1]
        if following.follows_a_dash and following.number is not None:
            return self.has_unit(offset + 1)
        if following.means.link in ("to", "until", "and") or following.means.role == "into":
            return self[offset + 2].number is not None and self.has_unit(offset + 2)
        is_unit = following.means.unit and following.means.role in (None, "week_number", "o_clock")
        return bool(
            (is_unit and following.means.shift is None) or following.means.role == "measure"
        ) and not self.ends_at(offset + 1)

    def is_marked_as_clock(self, offset: int) -> bool:
        mark = self.means(offset + 1)
        # "3 h" is a length, unless it follows "at".
        is_o_clock = mark.role == "o_clock" and (not mark.unit or self.means(offset - 1).role == "at")
        return is_o_clock or mark.half_day is not None
