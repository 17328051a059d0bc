"""Reads times as Home Assistant writes them, and as spreadsheets write them again."""

import re
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cached_property
from typing import ClassVar
from zoneinfo import ZoneInfo

from dateutil import parser

from copilot_core.history.importers.source import DateOrder, ImportSource
from copilot_core.language.wording import LANGUAGES, read_data
from copilot_core.times import DAY_SECONDS, MILLISECOND, Micros, from_datetime, from_seconds

_NUMBER = re.compile(r"\d+([.,]\d+)?")
_CLOCK = re.compile(r"\d:\d\d")
_DAY_AND_MONTH = re.compile(r"(\d{1,2})([./-]) ?(\d{1,2})\2 ?\d{2,4}\b")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)  # noqa: DTZ001
_LONGEST_TIME = 100
_NO_YEAR = datetime(4, 1, 1)  # noqa: DTZ001
# A clock that was never set shows 1970. Such rows are left out when they are stored.
_EARLIEST_YEAR = 1969


def _month_names() -> list[tuple[str, ...]]:
    listed = [read_data(language)["phrases_times"] for language in LANGUAGES]
    return [tuple(name for each in listed for name in each[f"month={n}"].split(", ")) for n in range(1, 13)]


class _EnglishAndGerman(parser.parserinfo):
    MONTHS: ClassVar = _month_names()  # type: ignore[misc,assignment]


class TimeReader:
    """`all_times` is asked only when the order of day and month has to be told from the whole file."""

    def __init__(self, source: ImportSource, all_times: Callable[[], Iterable[str]] = tuple) -> None:
        self._source, self._all_times = source, all_times
        self._parser = parser.parser(_EnglishAndGerman())
        self._met_time_without_offset = False

    def read(self, text: str) -> tuple[Micros, Micros]:
        """The time, and how much later the clock shows it again, which is 0 but for one hour in autumn.

        Raises ValueError with a message for the user.
        """
        try:
            moment = datetime.fromisoformat(text) if text[13:14] == ":" else self._other_spelling(text)
        except _UnreadableError:
            raise
        except ValueError:
            moment = self._other_spelling(text)
        if moment.year < _EARLIEST_YEAR or moment.year > 9000:
            raise _unreadable(text)
        if moment.tzinfo:
            return from_datetime(moment), Micros(0)
        if self._source.times_in is None:
            raise _UnreadableError(
                f"the time {text[:60]!r} has no offset, so it may be UTC, as Home Assistant exports it, or "
                "local time. Say which with --times-in UTC or --times-in and your time zone."
            )
        self._met_time_without_offset = True
        zone = ZoneInfo(self._source.times_in)
        first = from_datetime(moment.replace(tzinfo=zone))
        return first, max(Micros(0), from_datetime(moment.replace(tzinfo=zone, fold=1)) - first)

    @property
    def warnings(self) -> list[str]:
        said = f"Times without an offset were read as {self._source.times_in}."
        return [said] if self._met_time_without_offset else []

    def _other_spelling(self, text: str) -> datetime:
        if _NUMBER.fullmatch(text):
            return _from_number(float(text.replace(",", ".")), text)
        if len(text) > _LONGEST_TIME or not _CLOCK.search(text):
            raise _unreadable(text)
        day_first = self._is_day_first(text)
        try:
            return self._parser.parse(text, default=_NO_YEAR, dayfirst=day_first, tzinfos=_offset)
        except (ValueError, OverflowError) as error:
            raise _unreadable(text) from error

    def _is_day_first(self, text: str) -> bool:
        if not (date := _DAY_AND_MONTH.match(text)):
            return False
        order = self._source.date_order or ("dmy" if date[2] == "." else self._order_in_file)
        if order is None and int(date[1]) != int(date[3]):
            raise _UnreadableError(
                f"in {text!r} the day or the month may come first. Say which with --date-order dmy or mdy."
            )
        if int(date[1] if order == "mdy" else date[3]) > 12:
            raise _UnreadableError(f"{text!r} is no date in the order {order}, which the file uses.")
        return order != "mdy"

    @cached_property
    def _order_in_file(self) -> DateOrder | None:
        for text in self._all_times():
            if date := _DAY_AND_MONTH.match(text):
                if int(date[1]) > 12:
                    return "dmy"
                if int(date[3]) > 12:
                    return "mdy"
        return None


class _UnreadableError(ValueError):
    pass


def _unreadable(text: str) -> ValueError:
    return _UnreadableError(f"{text[:60]!r} is not a date with a time, such as 2026-03-01T18:30:00Z.")


def _offset(name: str | None, seconds: int | None) -> tzinfo | None:
    if seconds is not None:
        return timezone(timedelta(seconds=seconds))
    if name:
        raise ValueError(f"{name} names no single time zone")
    return None


def _from_number(number: float, text: str) -> datetime:
    if 36_526 <= number < 100_000:
        since = from_seconds(number * DAY_SECONDS)
        return _SPREADSHEET_EPOCH + timedelta(milliseconds=round(since / MILLISECOND))
    for per_second in (1, 1000):
        if 9e8 <= number / per_second < 1e10:
            return datetime.fromtimestamp(number / per_second, UTC)
    raise _unreadable(text)
