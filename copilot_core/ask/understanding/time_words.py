"""Finds what a question says about time, and takes those words out of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from copilot_core.ask.understanding.words import Word, at

_HOUR_AND_MINUTES = re.compile(r"([01]?\d|2[0-4])[.:]([0-5]\d)(?::[0-5]\d)?")
_DAY_AND_MONTH = re.compile(r"(0?[1-9]|[12]\d|3[01])\.(0?[1-9]|1[0-2])")
_YEARS = range(1990, 2101)
_GLUE = ("article", "preposition", "at", "filler", "asks", "past", "pronoun", "weak")
# A further date of the same kind starts another mention.
_SLOTS = {"counted": "days", "rolling": "days", "preceding": "days", "week": "days", "bare": "clock"}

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


def take_times(words: Sequence[Word], language: str) -> tuple[list[TimeMention], list[Word], str]:
    """The mentions, the other words, and the words that were taken."""
    mentions: list[TimeMention] = []
    rest: list[Word] = []
    taken: list[Word] = []
    position = 0
    while position < len(words):
        lead = _lead(rest)
        link = next(filter(None, map(_link, lead)), None)
        if not (found := _Finder(words, position, language, link, mentions).find()):
            rest.append(words[position])
            position += 1
            continue
        size, fields = found
        if mentions and at(rest, len(rest) - len(lead) - 1).has("negation") and "part" in fields:
            # "Yesterday, but not in the morning"
            raise UnclearTimeError(words[position].shown)
        if "part" in fields and at(rest, len(rest) - 1).has("whole"):
            rest[-1] = Word("", rest[-1].shown, {"throughout": ""})
        # "On" and "at" go with the time that follows, and so does everything from a link on.
        gone = lead if link else _prepositions(lead, fields)
        del rest[len(rest) - len(gone) :]
        taken += [*gone, *words[position : position + size]]
        position += size
        _add(mentions, link, fields)
    return mentions, rest, " ".join(word.shown for word in taken)


def _link(word: Word) -> str | None:
    return "than" if word.has("than") else "or" if word.has("or") else word.tags.get("link")


def _lead(before: Sequence[Word]) -> list[Word]:
    """The small words that lead up to here, from the nearest link on."""
    lead: list[Word] = []
    for word in reversed(before):
        if _link(word):
            return [word, *lead]
        if not word.has(*_GLUE):
            break
        lead.insert(0, word)
    return lead


def _prepositions(lead: Sequence[Word], fields: dict[str, Any]) -> list[Word]:
    articles = [word for word in lead[-1:] if word.has("article")]
    before = at(lead, len(lead) - len(articles) - 1)
    # In "on yesterday" and "an gestern" the small word is a state.
    takes_on = before.text == "on" and fields.keys() & {"weekday", "weekdays", "day_of_month"}
    is_taken = before.has("preposition", "at") and (takes_on or not before.has("state"))
    return [before, *articles] if is_taken else articles


def _add(mentions: list[TimeMention], link: str | None, fields: dict[str, Any]) -> None:
    def slots(names: dict[str, Any]) -> set[str]:
        return {_SLOTS.get(name, name) for name in names}

    last = mentions[-1].fields if mentions else {}
    if not link and last.get("counted") == ("day", 0) and fields.get("counted", ("day",))[0] == "week":
        # "Heute vor einer Woche", and below "a week ago today"
        last["counted"] = ("day", 7 * fields["counted"][1])
    elif not link and fields.get("counted") == ("day", 0) and last.get("counted", ("day",))[0] == "week":
        last["counted"] = ("day", 7 * last["counted"][1])
    elif link or not mentions or slots(last) & slots(fields):
        mentions.append(TimeMention(link, fields))
    else:
        last.update(fields)


@dataclass
class _Finder:
    words: Sequence[Word]
    position: int
    language: str
    link: str | None
    mentions: Sequence[TimeMention]

    def find(self) -> Found:
        for finder in (
            self._opening_days,
            self._written_date,
            self._date,
            self._stretch,
            self._unit,
            self._clock,
            self._named,
        ):
            if found := finder():
                return found
        return self._bare_number()

    def _word(self, offset: int = 0) -> Word:
        return at(self.words, self.position + offset)

    def _whole_number(self, offset: int, within: range) -> int | None:
        tags = self._word(offset).tags
        digits = tags.get("number") or tags.get("ordinal") or ""
        return int(digits) if digits.isdecimal() and len(digits) < 5 and int(digits) in within else None

    def _opening_days(self) -> Found:
        """The first ten days of May, the first week in May, die erste Maiwoche."""
        count = self._whole_number(1, range(2, 29))
        rest = [self._word(offset + bool(count)) for offset in range(1, 4)]
        unit = next((word.tags["unit"] for word in rest[:2] if word.has("unit")), None)
        month = next((position for position, word in enumerate(rest) if word.has("month")), None)
        if (
            not self._word().has("first")
            or month is None
            or (unit, bool(count)) not in (("day", True), ("week", False))
        ):
            return None
        return 2 + bool(count) + max(month, 1), {
            "month": int(rest[month].tags["month"]),
            "opening_days": count or 7,
        }

    def _written_date(self) -> Found:
        tags = self._word().tags
        if "iso_date" in tags:
            year, month, day = map(int, tags["iso_date"].split("-"))
            return 1, {"day_of_month": day, "month": month, "year": year}
        if "date" in tags:
            month, day = map(int, tags["date"].split("-"))
            return 1, {"day_of_month": day, "month": month}
        written = tags.get("dotted_date") or tags.get("slashed_date")
        if not written and _DAY_AND_MONTH.fullmatch(tags.get("digits", "")) and not self._is_clock_marked():
            written = tags["digits"]
        if not written:
            return None
        day, month, *years = map(int, re.findall(r"\d+", written))
        if "slashed_date" in tags and self.language == "en":
            if day != month and max(day, month) <= 12:
                raise UnclearTimeError(written)
            month, day = sorted((day, month))
        dated = {"year": years[0] + 2000 * (years[0] < 100)} if years else {}
        return 1, {"day_of_month": day, "month": month, **dated}

    def _date(self) -> Found:
        word, before = self._word(), self._word(-1)
        day = self._whole_number(0, range(1, 32))
        gap = 1 + (self._word(1).text == "of")
        if day and self._word(gap).has("month"):
            return gap + 1, {"day_of_month": day, "month": int(self._word(gap).tags["month"])}
        if word.has("month"):
            gap = 1 + self._word(1).has("article")
            day = self._whole_number(gap, range(1, 32))
            if day and self._word(gap).has("digits", "ordinal") and not self._ends_a_number(gap):
                return gap + 1, {"day_of_month": day, "month": int(word.tags["month"])}
            if not word.has("doubtful_month") or before.has("preposition", "link", "than"):
                return 1, {"month": int(word.tags["month"])}
        is_written_ordinal = word.has("ordinal") and word.text[0].isdigit() and not before.has("at")
        is_led = before.has("article", "preposition", "link", "weekday") or self._word(1).has("link")
        if day and is_written_ordinal and is_led and not self._ends_a_number(0):
            return 1, {"day_of_month": day}
        follows_date = before.has("month", "preposition", "link", "than", "unit", "ordinal", "digits")
        if follows_date and (year := self._whole_number(0, _YEARS)):
            return 1, {"year": year}
        if word.has("calendar_week") and (week := self._whole_number(1, range(1, 54))):
            return 2, {"week": week}
        return None

    def _stretch(self) -> Found:
        """The last 7 days, 3 days ago, since 2 hours."""
        word = self._word()
        leads = int(word.has("earlier", "rolling", "ago_ahead"))
        amount, unit = self._word(leads), self._word(leads + 1).tags.get("unit")
        if not unit or not amount.has("number", "one"):
            return None
        count = float(amount.tags.get("number", 1))
        if word.has("ago_ahead") or self._word(leads + 2).has("ago"):
            return 3, {"counted": (unit, -count)}
        if leads or self.link == "since":
            return leads + 2, {"rolling": (unit, count)}
        return None

    def _unit(self) -> Found:
        """This week, last Monday, last January, the weekend before last."""
        word, following = self._word(), self._word(1)
        steps = {"this": 0, "earlier": -1, "rolling": -1, "twice_earlier": -2}
        step = next((step for name, step in steps.items() if word.has(name)), None)
        unit = following.tags.get("unit")
        if step is not None:
            if unit in ("minute", "hour", "fortnight") or (
                unit and unit != "weekend" and word.has("rolling")
            ):
                return 2, {"rolling": (unit, 1)}
            if unit:
                return 2, {"counted": (unit, step)}
            if following.has("weekday", "month"):
                return 1, {"step": step}
            if self.link in ("than", "or") and following.has("edge", "one", "filler") and self.mentions:
                # "More this week than last?"
                return 1, {"counted": (self.mentions[-1].fields.get("counted", ("",))[0], step)}
            if following.has("part"):
                return 1, {"counted": ("day", step)}
        if (unit := word.tags.get("unit")) and word.has("start_of", "this"):
            return 1, {"counted": (unit, 0)}
        if unit == "month" and (
            following.has("month") or (following.text == "of" and self._word(2).has("month"))
        ):
            return 1 + (following.text == "of"), {}
        if unit and following.has("before_last"):
            return 2, {"counted": (unit, -2)}
        if unit == "weekend":
            return 1, {"weekend": True}
        if (
            unit in ("week", "month", "year")
            and self._word(-1).has("article")
            and not self._word(-1).has("one")
        ):
            return 1, {"counted": (unit, 0)}
        if word.has("start_of") and self.link in ("since", "from"):
            unit = following.tags.get("unit")
            return (2, {"counted": (unit, 0)}) if unit else (1, {})
        return None

    def _clock(self) -> Found:
        word = self._word()
        if word.has("clock"):
            return 1, {"clock": Clock(int(word.tags["clock"]), 12 * (word.tags["clock"] == "720"))}
        size, minutes = 1, None
        written = _HOUR_AND_MINUTES.fullmatch(word.tags.get("time") or word.tags.get("digits", ""))
        if word.has("minutes") and (hour := self._hour(1)):
            size, minutes = 2, hour * 60 + int(word.tags["minutes"])
        elif (shift := self._minutes_around()) and (hour := self._hour(shift[0])):
            size, minutes = shift[0] + 1, hour * 60 + shift[1]
        elif written and (word.has("time") or self._is_clock_marked()):
            minutes = int(written[1]) * 60 + int(written[2])
        elif word.has("time"):
            raise UnclearTimeError(word.shown)
        elif (
            word.has("number")
            and self._is_clock_marked()
            and (hour := self._whole_number(0, range(25))) is not None
        ):
            minutes = hour * 60
        elif word.has("one") and self._word(1).has("o_clock"):
            minutes = 60
        if minutes is None:
            return None
        size += self._word(size).has("o_clock")
        if (
            not minutes % 60
            and self._word(size).has("number")
            and not self._word(size + 1).has("month", "unit")
        ):
            # "8 Uhr 30", "seven thirty"
            minutes, size = minutes + (self._whole_number(size, range(60)) or 0), size + 1
        half_day = self._word(size).tags.get("half_day")
        return size + bool(half_day), {"clock": Clock(minutes, int(half_day) if half_day else None)}

    def _hour(self, offset: int) -> int | None:
        return int(self._word(offset).tags.get("clock", 0)) // 60 or self._whole_number(offset, range(1, 25))

    def _minutes_around(self) -> tuple[int, int] | None:
        """The words and the minutes of "ten past", "five minutes to" or "fünf vor halb"."""
        minutes = self._whole_number(0, range(5, 30)) if self._word().has("number") else None
        size = 1 + (self._word(1).tags.get("unit") == "minute")
        side = self._word(size).tags.get("side")
        # "From ten to four" is a range.
        if (
            not minutes
            or minutes % 5
            or not side
            or (self._word(size).text == "to" and not self._word(-1).has("at"))
        ):
            return None
        half = self._word(size + 1).tags.get("minutes")
        return size + 1 + bool(half), minutes * int(side) + int(half or 0)

    def _is_clock_marked(self) -> bool:
        if self._word(1).has("o_clock", "half_day"):
            return True
        return self._word(-1).has("at") and not self._word(1).has("unit", "measure_unit", "count")

    def _ends_a_number(self, offset: int) -> bool:
        return self._word(offset + 1).has("o_clock", "half_day", "measure_unit", "unit")

    def _named(self) -> Found:
        word, before = self._word(), self._word(-1)
        tags, fields = word.tags, dict[str, Any]()
        if word.has("maybe_name") and before.has("article") and not self._word(1).tags:
            return None
        if word.has("or_tomorrow") and not before.has(
            "day", "weekday", "this", "preposition", "article", "every"
        ):
            return 1, {"counted": ("day", 1)}
        if "day" in tags:
            fields["counted"] = ("day", int(tags["day"]))
        if "part" in tags:
            # "Monday night" runs into Tuesday, while "Monday at 3 at night" is on Monday.
            fields |= {"part": tags["part"]} | {
                name: True for name in ("loose", "eve", "recurring") if name in tags
            }
        if "weekday" in tags:
            fields["weekday"] = int(tags["weekday"])
        if "weekdays" in tags:
            fields["weekdays"] = tuple(map(int, tags["weekdays"]))
        if "preceding" in tags:
            fields["preceding"] = tags["preceding"]
        if word.has("same_time"):
            fields["same_time"] = True
        if word.has("week_of"):
            fields["whole_week"] = True
        if word.has("lately"):
            fields["rolling"] = ("week", 1)
        if word.has("now") and self.link in ("to", "and", "than"):
            fields["counted"] = ("minute", 0)
        return (1, fields) if fields else None

    def _bare_number(self) -> Found:
        """The 3 of "from 3 to 5", which the other end shows to be an hour or a day."""
        number = self._whole_number(0, range(32))
        if number and not self._word().has("number"):
            return self._bare_ordinal(number)
        if (
            number is None
            or self._word().has("article")
            or self._word(1).has("measure_unit", "unit", "count")
        ):
            return None
        opens = self._word(1).tags.get("link") == "to" and self._word(2).has("number", "time", "clock")
        closes = self.link in ("to", "and") and self.mentions
        is_led = self._word(-1).tags.get("link") in ("since", "between", "from", "after", "before", "to")
        return (1, {"bare": number}) if opens or closes or is_led else None

    def _bare_ordinal(self, day: int) -> Found:
        """ "From the first to the seventh", "on the third"; but not "on the first floor"."""
        following, before = self._word(1), self._word(-1 - self._word(-1).has("article"))
        is_ranged = following.tags.get("link") in ("to", "and") or (
            self.link in ("to", "and") and self.mentions
        )
        is_dated = (
            before.has("preposition", "link")
            and bool(following.tags)
            and not following.has("unit", "weekday", "state")
        )
        return (
            (1, {"day_of_month": day})
            if is_ranged or (is_dated and not self._word().has("first")) or self.link == "since"
            else None
        )
