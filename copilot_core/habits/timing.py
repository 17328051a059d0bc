"""At which times of the day and week something happens."""

from collections.abc import Sequence

from copilot_core.habits.model import Habit, TimeCondition, WeekdayCondition
from copilot_core.home.day_parts import DAY_PARTS, WEEK_HOURS, counts_by_time

_LEAST_SHARE_OF_A_DAY_PART = 0.25
# Half of what two days in seven would get by chance.
_LEAST_SHARE_OF_DAYS = 0.15


def shares_by_time(week_hours: Sequence[int]) -> dict[str, float]:
    """The times that hold a good share of the counts, with that share."""
    total = sum(week_hours)
    return {
        time: count / total
        for time, count in counts_by_time(week_hours).items()
        if count
        and count / total >= (_LEAST_SHARE_OF_A_DAY_PART if time in DAY_PARTS else _LEAST_SHARE_OF_DAYS)
    }


def share_around(habit: Habit, hour: int) -> float:
    """The share of the habit's hits in that hour; those of the hour before count half."""
    hours = habit.evidence.week_hours
    return (sum(hours[hour::24]) + sum(hours[(hour - 1) % 24 :: 24]) / 2) / max(1, sum(hours))


def happens_at(habit: Habit, times: Sequence[str]) -> bool:
    return not times or usual_times(habit).keys() >= set(times)


def usual_times(habit: Habit) -> dict[str, float]:
    """By the habit's hits; for an imported rule that has none yet, by its conditions."""
    if any(habit.evidence.week_hours):
        return shares_by_time(habit.evidence.week_hours)
    hours, days = set(range(24)), set(range(7))
    for condition in habit.conditions:
        if isinstance(condition, TimeCondition):
            after, before = int(condition.after[:2]), int(condition.before[:2])
            hours = {(after + step) % 24 for step in range((before - after) % 24 or 1)}
        elif isinstance(condition, WeekdayCondition):
            days = set(condition.weekdays)
    shares = shares_by_time([hour % 24 in hours and hour // 24 in days for hour in range(WEEK_HOURS)])
    return {
        time: s for time, s in shares.items() if (len(hours) < 24 if time in DAY_PARTS else len(days) < 7)
    }
