"""Finds clock times."""

import re

from copilot_core.ask.understanding.times.cursor import Clock, Cursor, Found, UnclearTimeError

_HOUR_AND_MINUTES = re.compile(r"([01]?\d|2[0-4])[.:]([0-5]\d)(?::[0-5]\d)?")


class ClockFinder(Cursor):
    def find(self) -> Found:
        word = self.word()
        if word.has("clock"):
            return 1, {"clock": Clock(int(word.tags["clock"]), 12 * (word.tags["clock"] == "720"))}
        size, minutes = 1, None
        written = _HOUR_AND_MINUTES.fullmatch(word.tags.get("time") or word.tags.get("digits", ""))
        if word.has("minutes") and (hour := self._hour(1)):
            size, minutes = 2, hour * 60 + int(word.tags["minutes"])
        elif (shift := self._minutes_around()) and (hour := self._hour(shift[0])):
            size, minutes = shift[0] + 1, hour * 60 + shift[1]
        elif written and (word.has("time") or self.is_clock_marked()):
            minutes = int(written[1]) * 60 + int(written[2])
        elif word.has("time"):
            raise UnclearTimeError(word.shown)
        elif (
            word.has("number")
            and self.is_clock_marked()
            and (hour := self.whole_number(0, range(25))) is not None
        ):
            minutes = hour * 60
        elif word.has("one") and self.word(1).has("o_clock"):
            minutes = 60
        if minutes is None:
            return None
        size += self.word(size).has("o_clock")
        if (
            not minutes % 60
            and self.word(size).has("number")
            and not self.word(size + 1).has("month", "unit")
        ):
            # "8 Uhr 30", "seven thirty"
            minutes, size = minutes + (self.whole_number(size, range(60)) or 0), size + 1
        half_day = self.word(size).tags.get("half_day")
        return size + bool(half_day), {"clock": Clock(minutes, int(half_day) if half_day else None)}

    def _hour(self, offset: int) -> int | None:
        return int(self.word(offset).tags.get("clock", 0)) // 60 or self.whole_number(offset, range(1, 25))

    def _minutes_around(self) -> tuple[int, int] | None:
        """The words and the minutes of "ten past", "five minutes to" or "fünf vor halb"."""
        minutes = self.whole_number(0, range(5, 30)) if self.word().has("number") else None
        size = 1 + (self.word(1).tags.get("unit") == "minute")
        side = self.word(size).tags.get("side")
        # "From ten to four" is a range.
        if (
            not minutes
            or minutes % 5
            or not side
            or (self.word(size).text == "to" and not self.word(-1).has("at"))
        ):
            return None
        half = self.word(size + 1).tags.get("minutes")
        return size + 1 + bool(half), minutes * int(side) + int(half or 0)
