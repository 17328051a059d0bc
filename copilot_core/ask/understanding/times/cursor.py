"""A place among a question's words at which a time may begin."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from copilot_core.ask.understanding.words import Word, at

Fields = Mapping[str, Any]
# How many words were read, and what they say.
Found = tuple[int, dict[str, Any]] | None


class UnclearTimeError(Exception):
    """The words name no time, or more than one."""


class Clock(NamedTuple):
    minutes: int
    # 0 or 12 where a.m. or p.m. was said.
    half_day: int | None = None


@dataclass
class TimeMention:
    """One time, such as "on Monday at 3", and the word that leads into it: since, to, than and so on."""

    link: str | None = None
    fields: dict[str, Any] = field(default_factory=dict)


@dataclass
class Cursor:
    words: Sequence[Word]
    position: int
    language: str
    link: str | None
    mentions: Sequence[TimeMention]

    def word(self, offset: int = 0) -> Word:
        return at(self.words, self.position + offset)

    def whole_number(self, offset: int, within: range) -> int | None:
        tags = self.word(offset).tags
        digits = tags.get("number") or tags.get("ordinal") or ""
        return int(digits) if digits.isdecimal() and len(digits) < 5 and int(digits) in within else None

    def is_clock_marked(self) -> bool:
        if self.word(1).has("o_clock", "half_day"):
            return True
        return self.word(-1).has("at") and not self.word(1).has("unit", "measure_unit", "count")

    def ends_a_number(self, offset: int) -> bool:
        return self.word(offset + 1).has("o_clock", "half_day", "measure_unit", "unit")
