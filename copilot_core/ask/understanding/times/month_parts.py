"""Finds a part of a month: "the last three days of May", "die zweite Maiwoche"."""

from copilot_core.ask.understanding.times.cursor import Cursor, Found

_DAYS_IN = {"day": 1, "week": 7, "half": 15}


class MonthPartFinder(Cursor):
    """It gives `days_of_month`, a slice of the month's days."""

    def find(self) -> Found:
        word = self.word()
        place = -1 if word.has("earlier", "rolling", "last") else self.whole_number(0, range(1, 6))
        if not place or (place > 0 and not word.has("ordinal")):
            return None
        count = self.whole_number(1, range(2, 29))
        size = 1 + bool(count)
        month = self.word(size).tags.get("month")
        size += bool(month)
        tags = self.word(size).tags
        unit = "week" if "week_of" in tags else "half" if "half" in tags else tags.get("unit", "")
        if unit not in _DAYS_IN or not (month or self._is_month_next(size)):
            return None
        days = _DAYS_IN[unit] * (count or 1)
        if days == 1 and not self.word(-1 - self.word(-1).has("article")).has("preposition", "link"):
            # "What was the last day in May that it ran?"
            return None
        if unit == "half" and place != 1:
            part = slice(days, None)
        else:
            part = slice(-days, None) if place < 0 else slice((place - 1) * days, place * days)
        return size + 1, {"days_of_month": part} | ({"month": int(month)} if month else {})

    def _is_month_next(self, unit_offset: int) -> bool:
        offset = unit_offset + 1
        is_joined = self.word(unit_offset).has("week_of")
        while self.word(offset).has("preposition", "article") and not self.word(offset).has("link"):
            is_joined, offset = True, offset + 1
        word, following = self.word(offset), self.word(offset + 1)
        if word.has("month"):
            # "Last week on May 3rd" names a day.
            return not following.has("digits", "ordinal") or len(following.text) == 4
        return is_joined and "month" in (word.tags.get("unit"), following.tags.get("unit"))
