"""The named times of the day and week."""

from collections.abc import Sequence
from typing import Literal, get_args

_STARTS = {"morning": 5, "day": 10, "evening": 17, "night": 23}
DAY_PARTS = tuple(_STARTS)
TimeName = Literal["morning", "day", "evening", "night", "weekday", "weekend"]
TIMES: tuple[str, ...] = get_args(TimeName)
WEEK_HOURS = 7 * 24


def day_part(hour: int) -> str:
    return next((part for part, start in reversed(_STARTS.items()) if hour >= start), "night")


def hours_of(first: str, last: str | None = None) -> tuple[str, str]:
    """By the clock, from the start of one part of the day to the end of it or of a later one."""
    following = DAY_PARTS[(DAY_PARTS.index(last or first) + 1) % len(DAY_PARTS)]
    return f"{_STARTS[first]:02}:00", f"{_STARTS[following]:02}:00"


def times_of(week_hour: int) -> tuple[str, str]:
    """The two times that an hour of the week, counted from Monday 00:00, falls into."""
    return day_part(week_hour % 24), "weekday" if week_hour < 5 * 24 else "weekend"


def counts_by_time(week_hours: Sequence[int]) -> dict[str, int]:
    counts = dict.fromkeys(TIMES, 0)
    for week_hour, count in enumerate(week_hours):
        for time in times_of(week_hour) if count else ():
            counts[time] += count
    return counts
