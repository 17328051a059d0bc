"""Finds a time in one word: a named day or part of one, or a number that its place makes a time."""

from typing import Any

from copilot_core.ask.understanding.times.cursor import Cursor, Found, UnclearTimeError


class WordFinder(Cursor):
    def find(self) -> Found:
        return self._named() or self._bare_number()

    def _named(self) -> Found:
        word, before = self.word(), self.word(-1)
        tags, fields = word.tags, dict[str, Any]()
        if word.has("maybe_name") and before.has("article") and not self.word(1).tags:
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
                name: True for name in ("loose", "eve", "recurring", "overnight") if name in tags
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
        number = self.whole_number(0, range(32))
        if number and not self.word().has("number"):
            if self.word(1).has("half"):
                raise UnclearTimeError(f"{self.word().shown} {self.word(1).shown}")
            return self._bare_ordinal(number)
        if number is None or self.word().has("article") or self.word(1).has("measure_unit", "unit", "count"):
            return None
        opens = self.word(1).tags.get("link") == "to" and self.word(2).has("number", "time", "clock")
        closes = self.link in ("to", "and") and self.mentions
        is_led = self.word(-1).tags.get("link") in ("since", "between", "from", "after", "before", "to")
        return (1, {"bare": number}) if opens or closes or is_led else None

    def _bare_ordinal(self, day: int) -> Found:
        """As in "from the first to the seventh", "on the third"; but not "on the first floor"."""
        following, before = self.word(1), self.word(-1 - self.word(-1).has("article"))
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
            if is_ranged or (is_dated and not self.word().has("first")) or self.link == "since"
            else None
        )
