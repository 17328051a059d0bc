"""Writes out what people shorten with a dash: "Mo-Fr", "May 1 - May 15", "Haus- und Terrassentür"."""

import re

from copilot_core.language.lexicon import lexicon
from copilot_core.language.tokens import concept_keys
from copilot_core.language.vocabulary import vocabulary
from copilot_core.language.wording import read_data
from copilot_core.language.words import fold, words

_OPEN_COMPOUND = re.compile(r"(?<=[^\W\d])-(?= (?:und|oder) (?:d[a-z]{2} )?(?P<whole>\w{1,40})\b)")
_DASH = re.compile(r"(?<=[\w.]) ?[-\u2013] ?(?=\w)")
_BETWEEN_DAYS = r"\.?(?: ?[-\u2013] ?| (?:to|through|thru|until|and|bis|und) )"
_ENDS_OF_A_RANGE = ("weekday", "month", "calendar_week", "quarter", "day")
_OF_A_CLOCK = frozenset({"clock", "o_clock", "half_day"})
# As in "May 1, 2025 - June 3".
_LONGEST_END = 3


def written_out(text: str, language: str) -> str:
    return _with_ranges(_with_whole_weekdays(_with_shared_endings(text), language), language)


def _with_shared_endings(text: str) -> str:
    """In "Haus- und Terrassentür" the first is a door too."""

    def completed(match: re.Match[str]) -> str:
        whole = match["whole"]
        cuts = ((whole[:cut], whole[cut:]) for cut in range(1, len(whole)))
        endings = (cut[1] for cut in cuts if all(lexicon().entry_for(fold(part)) for part in cut))
        return next((ending for ending in endings if concept_keys(ending, "kinds")), "-")

    return _OPEN_COMPOUND.sub(completed, text)


def _with_whole_weekdays(text: str, language: str) -> str:
    whole = read_data("questions")["short_days"][language]
    day = rf"\b(?:{'|'.join(whole)})\b"
    places = re.compile(rf"{day}{_BETWEEN_DAYS}{day}\.?|{day}\.?,?(?= \d\d?\.\d)", re.IGNORECASE)
    short = re.compile(rf"({day})\.?,?", re.IGNORECASE)
    return places.sub(lambda place: short.sub(lambda each: whole[fold(each[1])], place[0]), text)


def _with_ranges(text: str, language: str) -> str:
    """A dash between two times of one kind becomes an arrow, which reads as "to"."""
    known = vocabulary(language)

    def marked(dash: re.Match[str]) -> str:
        leading = words(text[: dash.start()])[-_LONGEST_END:]
        before = [known.get(word, {}) for word in leading]
        following = "".join(words(text[dash.end() :])[:1])
        after = known.get(following, {})
        is_of_days = any(tag in after and tag in each for tag in _ENDS_OF_A_RANGE for each in before)
        is_from_a_clock = any(_OF_A_CLOCK & each.keys() for each in before[-1:])
        is_from_a_number = any(word[0].isdigit() for word in leading[-1:])
        is_of_hours = (is_from_a_clock and following[:1].isdigit()) or (
            "clock" in after and (is_from_a_clock or is_from_a_number)
        )
        return " → " if is_of_days or is_of_hours else dash[0]

    return _DASH.sub(marked, text)
