"""What the words of a time mean, and how a text falls into them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from copilot_core.language.wording import LANGUAGES
from copilot_core.language.words import fold
from copilot_core.parsing.phrases import Phrases, phrases
from copilot_core.parsing.words import NO_WORD, Word

TimeUnit = Literal["minute", "hour", "day", "week", "fortnight", "weekend", "month", "quarter", "year"]
PartOfDay = Literal[
    "small_hours", "morning", "forenoon", "noon", "afternoon", "daytime", "evening", "night", "tonight"
]
# Between the ends of one period, and between periods.
Link = Literal["since", "starting", "from", "between", "to", "until", "and", "after", "before"]
Joint = Literal["than", "or", "except", "instead"]
# times.yaml of English shows each with its words.
Role = Literal[
    "article", "preposition", "in", "on", "of", "at", "filler", "so_far", "whole", "every", "start",
    "middle", "end", "o_clock", "ago", "before_last", "earlier", "later", "half", "week_of", "week_number",

    "lately", "into", "measure", "limit", "noun", "no_time",
]  # fmt: skip


class TimeMeaning(Struct, frozen=True, forbid_unknown_fields=True):
    role: Role | None = None
    link: Link | None = None
    joint: Joint | None = None
    unit: TimeUnit | None = None
    count: float | None = None
    # Days before today; units before the present one; units after the period that was spoken of.
    back: int | None = None
    step: int | None = None
    shift: int | None = None
    is_rolling: bool = False
    same: Literal["time", "day", "period"] | None = None
    # Monday is 0.
    weekday: int | None = None
    weekdays: str = ""
    month: int | None = None
    quarter: int | None = None
    # By the month in which it begins in the north.
    season: int | None = None
    # It begins `offset` days after a date such as 12-24, `easter`, `thanksgiving`, or the fourth `advent`.
    feast: str | None = None
    offset: int = 0
    days: int = 1
    # The days from the first of its name to the second.
    stride: int = 0
    trip: Literal["last", "all"] | None = None
    part: PartOfDay | None = None
    # "Monday night at 3" is on Tuesday, while "Monday at 3 at night" is on Monday.
    is_loose: bool = False
    is_recurring: bool = False
    may_be_evening: bool = False
    clock: int | None = None
    half_day: Literal[0, 12] | None = None
    # Those of "half past", and the latest hour that a number alone can be after "at".
    minutes: int | None = None
    latest: int = 24
    # Whether a number after it is a day, as in "am 15".
    leads_a_day: bool = False
    # It is also another word: a time only where more shows it, or else unless a thing follows.
    is_doubtful: bool = False
    may_name: bool = False
    is_short: bool = False


NO_MEANING = TimeMeaning()


@dataclass(frozen=True)
class TimeTerm:
    """A phrase of the vocabulary, or any other word."""

    words: Sequence[Word] = (NO_WORD,)
    means: TimeMeaning = NO_MEANING

    @property
    def word(self) -> Word:
        return self.words[0]

    @property
    def number(self) -> float | None:
        if self.word.is_name or len(self.words) > 1:
            return self.means.count
        return self.word.number if self.means.count is None else self.means.count

    @property
    def follows_a_dash(self) -> bool:
        return self.word.lead.strip(" .") in ("-", "\u2013")

    def whole(self, lowest: int, highest: int) -> int | None:
        number = None if self.means.count else self.number
        return int(number) if number is not None and number in range(lowest, highest + 1) else None


def time_phrases(language: str) -> Phrases[TimeMeaning]:
    return phrases(TimeMeaning, "times", language)


@lru_cache(maxsize=1024)
def month_called(name: str) -> int:
    """In any language. 0 for a word that is no month's name, nor three or more letters of one."""
    start, known = fold(name), (each for code in LANGUAGES for each in time_phrases(code).meanings.items())
    months = (means.month for word, means in known if means.month and word.startswith(start))
    return next(months, 0) if len(start) > 2 else 0


def terms_of(words: Sequence[Word], language: str) -> list[TimeTerm]:
    terms, position = list[TimeTerm](), 0
    while position < len(words):
        size, means = time_phrases(language).at(words, position)
        terms.append(TimeTerm(words[position : position + (size or 1)], means or NO_MEANING))
        position += size or 1
    return terms
