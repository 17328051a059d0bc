"""Finds clock times, parts of the day, and numbers that their place makes a time."""

import re

from msgspec import structs

from copilot_core.language.tokens import concept_keys
from copilot_core.language.wording import LANGUAGES
from copilot_core.parsing.times.hours import minute_of
from copilot_core.parsing.times.place import TimeFound, TimePlace, days
from copilot_core.parsing.times.said import SENSELESS, ClockSaid, DaysSaid, HoursSaid, TimeSaid, Units
from copilot_core.parsing.times.vocabulary import NO_MEANING, PartOfDay, TimeMeaning, terms_of
from copilot_core.parsing.words import cut, with_numbers

_WRITTEN = re.compile(r"([01]?\d|2[0-4])[.:]([0-5]\d)(?::[0-5]\d)?")
# By the lexicon's concepts, which also know that dinner is in the evening.
_PARTS: dict[str, PartOfDay] = {"night": "night", "evening": "evening", "day": "daytime"}
_SIDES = {"after": 1, "starting": 1, "before": -1, "to": -1}


def take_hour(text: str) -> tuple[str, int | None]:
    """A text in any language without its first clock time, and the hour of that."""
    pieces, named = cut(text), concept_keys(text, "times")
    part = next((part for key, part in _PARTS.items() if key in named), None)
    by_language = {language: terms_of(with_numbers(pieces, language), language) for language in LANGUAGES}
    # The "am" of "um 7 am Abend" is not English.
    for language in sorted(LANGUAGES, key=lambda code: sum(t.means is NO_MEANING for t in by_language[code])):
        terms = by_language[language]
        for position, term in enumerate(terms):
            here = TimePlace(terms, position, language, has_readings=False)
            found = (term.word.form in ("digits", "clock") or term.means.minutes) and clock_at(here)
            if found and (clock := found[1].hours.clock):
                start = position - (here.means(-1).role == "at")
                rest = (
                    word for each in (*terms[:start], *terms[position + found[0] :]) for word in each.words
                )
                minute = minute_of(HoursSaid(clock=clock, named=TimeMeaning(part=part)))
                return "".join(word.lead + word.shown for word in rest), minute // 60 % 24
    return text, None


def clock_at(here: TimePlace) -> TimeFound:
    word, means = here[0].word, here.means()
    if means.clock is not None:
        return 1, TimeSaid(hours=HoursSaid(clock=ClockSaid(means.clock, 12 * (means.clock == 720))))
    is_after_at = here.means(-1).role == "at" and not here.has_unit(0)
    is_marked = here.is_marked_as_clock(0)
    is_linked = here.link and not here.has_unit(0) and not (here.last and here.last.days.day)
    written, half_day = _WRITTEN.fullmatch(word.text), None
    size, minutes = _minutes_around(here)
    if size and (hour := (here.means(size).clock or 0) // 60 or here[size].whole(1, 24)):
        if here.has_unit(size):
            return None
        size, minutes = size + 1, hour * 60 + minutes
    elif written and (word.form == "clock" or is_marked or is_after_at or (is_linked and written[2] > "12")):
        size, minutes = 1, int(written[1]) * 60 + int(written[2])
        half_day = 0 if word.text.startswith("0") else None
    elif word.form == "clock" or (is_marked and word.form == "digits" and here[0].whole(0, 24) is None):
        return 1, SENSELESS
    elif is_marked and here[0].number in range(25):
        size, minutes = 1, int(here[0].number or 0) * 60
    elif (hour := here[0].whole(0, 24)) is None or word.is_ordinal:
        return None
    elif _is_an_hour(here, hour):
        size, minutes = 1, hour * 60
    else:
        return None
    size += here.means(size).role == "o_clock"
    is_apart = here.ends_at(size) or here[size].follows_a_dash or here.is_ordinal(size) or here.has_unit(size)
    # The "ein" of "schalte um 8 Uhr ein" is no minute.
    more = here[size].whole(2 if here[size].word.form == "word" else 1, 59)
    if more and not (minutes % 60 or is_apart or here.means(size + 1).month):
        # "8 Uhr 30", "seven thirty"
        size, minutes = size + 1, minutes + more
    if here.means(size).half_day is not None:
        size, half_day = size + 1, here.means(size).half_day
    return size, TimeSaid(hours=HoursSaid(clock=ClockSaid(minutes, half_day)))


def _is_an_hour(here: TimePlace, hour: int) -> bool:
    """As in "seven thirty pm" and "today 3 in the morning", but not in "bedroom 3 in the morning"."""
    if here.means(-1).role == "at" and not here.has_unit(0):
        return not here.has_readings or (hour <= here.means(-1).latest and not here.is_thing(1))
    if here[0].word.form == "word" and here[1].whole(10, 59):
        return bool(here.link or here.is_marked_as_clock(1))
    return here.means(1).is_loose and here.is_joined and not here.link


def _minutes_around(here: TimePlace) -> tuple[int, int]:
    """The terms and the minutes of "half past", "ten past", "five minutes to" or "fünf vor halb"."""
    if here.means().minutes is not None:
        is_led = here.means(-1).role == "at" or bool(here.link) or not here.means().is_doubtful
        return (1, here.means().minutes or 0) if is_led else (0, 0)
    minutes, size = here[0].whole(5, 25), 1 + (here.means(1).unit == "minute")
    word = here.means(size)
    side = 1 if word.is_rolling else _SIDES.get(word.link or "")
    # "From ten to four" is a range, and the 5 of "lamp 5 after 10" is the lamp's.
    is_led = here.means(-1).role == "at" or (bool(here.link) and word.link != "to")
    if not minutes or minutes % 5 or not side or not is_led:
        return 0, 0
    half = here.means(size + 1).minutes
    return size + 1 + bool(half), minutes * side + (half or 0)


def part_at(here: TimePlace) -> TimeFound:
    means, before = here.means(), here.means(-1)
    if not means.part:
        return None
    is_anchored = here.is_joined and not (here.link or here.joint)
    is_compound = here[1].word.shown == here[0].word.shown
    if not is_anchored and (means.may_name or is_compound) and here.is_thing(1) and not here.ends_at(1):
        return None
    if means.is_doubtful and not (is_anchored or before.role in ("preposition", "article", "every", "whole")):
        return None
    said = DaysSaid(back=means.back, shift=None if means.shift is None else Units("day", means.shift))
    named = structs.replace(means, is_recurring=True) if before.role == "every" else means
    return 1, TimeSaid(days=said, hours=HoursSaid(named=named))


def number_at(here: TimePlace) -> TimeFound:
    """A number alone is a time only where it can hardly be a name's or a reading."""
    number, following = here[0].whole(0, 31), here[1]
    if number is None or here.has_unit(0) or (here.is_thing(1) and not here.ends_at(1)):
        return None
    is_dashed = following.follows_a_dash
    other = here[2 - is_dashed + (here.means(2).role == "article")]
    joins = ("to", "until", "and") if here.link == "between" or here.is_ordinal(0) else ("to", "until")
    opens = (is_dashed or following.means.link in joins or following.means.role == "into") and (
        other.number is not None or other.word.form in ("clock", "date") or other.means.clock is not None
    )
    closes = here.is_joined and (here.link in ("to", "until", "and") or here[0].follows_a_dash)
    if here[0].word.is_ordinal or (here.is_ordinal(0) and (here.is_led or opens)):
        return _ordinal(here, number, opens or closes)
    if opens and (here.link or not here.is_thing(-1)):
        rest = here[3 - is_dashed].means
        is_told = rest.role == "o_clock" or rest.half_day is not None or rest.month or rest.part
        # "Between 20 and 22" may well be degrees.
        is_plain = other.number is not None and not is_told and not other.word.is_ordinal
        if is_plain and (not (here.link or here.is_joined) or 12 < (other.number or 0) > number):
            return None
        return 1, TimeSaid(bare=number)
    # "From 10 last night"
    is_of_a_part = here.link in ("from", "between") and (following.means.part or here.means(2).part)
    is_led = is_of_a_part or here.means(-1).link in ("since", "starting", "after", "before", "until")
    return (1, TimeSaid(bare=number)) if closes or (is_led and number <= 24) else None


def _ordinal(here: TimePlace, day: int, is_ranged: bool) -> TimeFound:
    """As in "from the first to the seventh" and "on the third"; but not in "on the first floor"."""
    following = here.means(1)
    if following.role == "half":
        return 2, SENSELESS
    if following.weekday is not None or following.weekdays:
        return None
    stands_alone = here.ends_at(1) or following.role or following.link or following.joint or following.part
    has_an_article = here.means(-1).role in ("article", "preposition") or here.means(-1).link
    is_dated = here.is_led or (has_an_article and here[0].word.form == "digits")
    is_plain = here[0].word.form == "digits" or (stands_alone and has_an_article)
    return days(1, day=day) if is_ranged or (is_dated and is_plain) else None
