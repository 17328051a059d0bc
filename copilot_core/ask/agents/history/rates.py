"""How much there is in a day, a week or a month, on average."""

from calendar import monthrange
from dataclasses import replace
from statistics import harmonic_mean

from copilot_core.ask.agents.history.totals import Measured, measured
from copilot_core.ask.agents.history.window import Window
from copilot_core.ask.agents.task import Report, Task, no_data
from copilot_core.ask.understanding.times.period import each_day
from copilot_core.times import DAY, length

# A rate is not worked out from much less time than it is for.
_LEAST_SHARE = {"day": 0.999, "week": 0.8, "month": 0.8}


def rate(task: Task) -> Report:
    plan = task.plan
    window, unit = Window(task, plan.period), plan.question.subject.tags.get("rate", "day")
    if not (found := measured(task, plan.target, window)):
        return window.nothing_known(plan.target)
    units = _known_days(found) / _days_in(unit, found)
    if units < _LEAST_SHARE[unit]:
        if unit == "day":
            return found.report(found.text)
        return no_data(f"{task.say('declined.too_short')} {found.text}")
    value = found.figure.value / units
    text = f"{task.say(f'compared.per_{unit}', amount=found.amount(value))} {found.text}"
    return replace(found.report(text, **{f"per_{unit}": round(value, 3)}), value=round(value, 3))


def _known_days(found: Measured) -> float:
    """Each counts by its share of data, so that a gap or an unfinished day does not thin the mean."""
    window, period = found.window, found.window.period
    if period.days and period.end <= found.task.past.now and not period.weekdays:
        return window.known_share(found.figure) * len(list(each_day(*period.days)))
    day_length = DAY * (period.window[1] - period.window[0]) // 1440 if period.window else DAY
    return (length(window.asked) - window.missing(found.figure)) / day_length


def _days_in(unit: str, found: Measured) -> float:
    """Of the days that were asked about: a week has five workdays."""
    if unit == "day":
        return 1
    in_a_week = len(found.window.period.weekdays) or 7
    if unit == "week":
        return in_a_week
    day_of, (start, end) = found.task.phrasing.calendar.day_of, found.window.extent
    months = [monthrange(day.year, day.month)[1] for day in each_day(day_of(start), day_of(end - 1))]
    return harmonic_mean(months) * in_a_week / 7
