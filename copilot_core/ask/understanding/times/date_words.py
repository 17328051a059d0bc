"""Finds dates, and stretches that are counted back."""

import re

from copilot_core.ask.understanding.times.cursor import Cursor, Found, UnclearTimeError

_DAY_AND_MONTH = re.compile(r"(0?[1-9]|[12]\d|3[01])\.(0?[1-9]|1[0-2])")
_YEARS = range(1990, 2101)
_STEPS = {"this": 0, "earlier": -1, "rolling": -1, "twice_earlier": -2}


class DateFinder(Cursor):
    def find(self) -> Found:
        return self._written_date() or self._date() or self._season() or self._stretch() or self._unit()

    def _written_date(self) -> Found:
        tags = self.word().tags
        if "iso_date" in tags:
            year, month, day = map(int, tags["iso_date"].split("-"))
            return 1, {"day_of_month": day, "month": month, "year": year}
        if "quarter" in tags:
            return 1, {"month": 3 * int(tags["quarter"]) - 2, "whole_quarter": True}
        if "date" in tags:
            month, day = map(int, tags["date"].split("-"))
            return 1, {"day_of_month": day, "month": month}
        written = tags.get("dotted_date") or tags.get("slashed_date")
        if not written and _DAY_AND_MONTH.fullmatch(tags.get("digits", "")) and not self.is_clock_marked():
            written = tags["digits"]
        if not written:
            return None
        day, month, *years = map(int, re.findall(r"\d+", written))
        if "slashed_date" in tags and self.language == "en":
            month, day = (month, day) if self._is_day_first(written) else (day, month)
        dated = {"year": years[0] + 2000 * (years[0] < 100)} if years else {}
        return 1, {"day_of_month": day, "month": month, **dated}

    def _is_day_first(self, written: str) -> bool:
        """A number above 12 tells, in this date or in the question's other one: "5/1 to 5/15"."""
        for each in (
            written,
            *(word.tags["slashed_date"] for word in self.words if word.has("slashed_date")),
        ):
            first, second, *_ = map(int, each.split("/"))
            if max(first, second) > 12 or (first == second and each == written):
                return first > second
        raise UnclearTimeError(written)

    def _date(self) -> Found:
        word, before = self.word(), self.word(-1)
        day = self.whole_number(0, range(1, 32))
        gap = 1 + (self.word(1).text == "of")
        if day and self.word(gap).has("month"):
            return gap + 1, {"day_of_month": day, "month": int(self.word(gap).tags["month"])}
        if word.has("month"):
            gap = 1 + self.word(1).has("article")
            day = self.whole_number(gap, range(1, 32))
            if day and self.word(gap).has("digits", "ordinal") and not self.ends_a_number(gap):
                return gap + 1, {"day_of_month": day, "month": int(word.tags["month"])}
            is_a_verb = word.has("doubtful_month") and self.word(1).has("after_a_modal")
            if not is_a_verb or before.has("preposition", "link", "than"):
                return 1, {"month": int(word.tags["month"])}
        is_written_ordinal = word.has("ordinal") and word.text[0].isdigit() and not before.has("at")
        is_led = before.has("article", "preposition", "link", "weekday") or self.word(1).has("link")
        if day and is_written_ordinal and is_led and not self.ends_a_number(0):
            return 1, {"day_of_month": day}
        follows_date = before.has(
            "month", "season", "quarter", "date", "preposition", "link", "than", "unit", "ordinal", "digits"
        )
        if follows_date and (year := self.whole_number(0, _YEARS)):
            return 1, {"year": year}
        is_week_number = (
            word.tags.get("unit") == "week"
            and self.word(1).has("digits")
            and not (self.word(1).has("ordinal") or self.word(2).has("month", "count", "link"))
            and not self.ends_a_number(1)
        )
        if (word.has("calendar_week") or is_week_number) and (week := self.whole_number(1, range(1, 54))):
            return 2, {"week": week}
        return None

    def _season(self) -> Found:
        """There is none in "did it fall?" or "did it spring open?"."""
        is_led = self.word(-1).has("preposition", "link", "than", "or", "article", *_STEPS)
        if self.word().has("season") and (is_led or self.whole_number(1, _YEARS)):
            return 1, {"season": int(self.word().tags["season"])}
        return None

    def _stretch(self) -> Found:
        """The last 7 days, 3 days ago, since 2 hours."""
        word = self.word()
        leads = int(word.has("earlier", "rolling", "ago_ahead"))
        amount, unit = self.word(leads), self.word(leads + 1).tags.get("unit")
        if not unit or not amount.has("number", "one"):
            return None
        count = float(amount.tags.get("number", 1))
        if word.has("ago_ahead") or self.word(leads + 2).has("ago"):
            return 3, {"counted": (unit, -count)}
        if leads or self.link == "since":
            return leads + 2, {"rolling": (unit, count)}
        return None

    def _unit(self) -> Found:
        """This week, last Monday, last January, the weekend before last."""
        word, following = self.word(), self.word(1)
        step = next((step for name, step in _STEPS.items() if word.has(name)), None)
        unit = following.tags.get("unit")
        if step is not None:
            if unit in ("minute", "hour", "fortnight") or (
                unit and unit != "weekend" and word.has("rolling")
            ):
                return 2, {"rolling": (unit, 1)}
            if unit:
                return 2, {"counted": (unit, step)}
            if following.has("weekday", "month", "season"):
                return 1, {"step": step}
            if self.link in ("than", "or") and following.has("edge", "one", "filler") and self.mentions:
                # "More this week than last?"
                return 1, {"counted": (self.mentions[-1].fields.get("counted", ("",))[0], step)}
            if following.has("part"):
                return 1, {"counted": ("day", step)}
        if (unit := word.tags.get("unit")) and word.has("start_of", "this"):
            return 1, {"counted": (unit, 0)}
        if unit == "month" and (
            following.has("month") or (following.text == "of" and self.word(2).has("month"))
        ):
            return 1 + (following.text == "of"), {}
        if unit and following.has("before_last"):
            return 2, {"counted": (unit, -2)}
        if unit == "weekend":
            return 1, {"weekend": True}
        if (
            unit in ("week", "month", "quarter", "year")
            and self.word(-1).has("article")
            and not self.word(-1).has("one")
        ):
            if self._asks_for_a_rate():
                raise UnclearTimeError(f"{self.word(-1).shown} {word.shown}")
            return 1, {"counted": (unit, 0)}
        if word.has("start_of") and self.link in ("since", "from"):
            unit = following.tags.get("unit")
            return (2, {"counted": (unit, 0)}) if unit else (1, {})
        return None

    def _asks_for_a_rate(self) -> bool:
        """In "wie oft läuft sie in der Woche?" it is any week, and in the past tense this one."""
        tags = {tag for word in self.words for tag in word.tags}
        is_general = "mean" in tags or ("ongoing" in tags and "past" not in tags)
        is_an_amount = not tags.isdisjoint(("count", "duration", "how_much"))
        return self.language == "de" and is_general and is_an_amount
