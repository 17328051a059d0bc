"""What a group is called, and which series it stands for."""

from collections.abc import Sequence

from copilot_core.ask.phrasing import Phrasing
from copilot_core.figures.members import area_of
from copilot_core.figures.result import Found, Group, Member


def title(found: Found, group: Group, phrasing: Phrasing) -> str:
    """As it stands in a list within a sentence."""
    grouping, key = found.query.group_by, group.key
    if group.member and grouping == "thing":
        return phrasing.owner(group.member)
    if isinstance(key, int) and grouping == "hour":
        return phrasing.say("grouped.hour", **_ends(key, phrasing))
    if grouping == "weekday":
        return phrasing.say(f"day_names.{key}")
    if grouping == "cause":
        return phrasing.by(str(key))
    if not group.span:
        return phrasing.home.areas[str(key)].name
    day = phrasing.calendar.day_of(group.span[0])
    if grouping == "day":
        weekday = phrasing.say(f"day_names.{day.weekday()}")
        return phrasing.say("grouped.weekday_date", weekday=weekday, date=phrasing.dated(day))
    if grouping == "week":
        return phrasing.say("grouped.week", date=phrasing.dated(day))
    if grouping == "stretch":
        return phrasing.point(group.span[0])
    return phrasing.month(day) if grouping == "month" else str(day.year)


def adverb(found: Found, group: Group, phrasing: Phrasing) -> str:
    """As it stands in the place of a period."""
    grouping, key = found.query.group_by, group.key
    if isinstance(key, int) and grouping == "hour":
        return phrasing.say("habit.between", **_ends(key, phrasing))
    if grouping == "weekday":
        return phrasing.say("habit.on_days", days=phrasing.say(f"weekdays.{key}"))
    if grouping == "room":
        return phrasing.say("spoken.in_place", place=phrasing.quoted([title(found, group, phrasing)]))
    if group.span and grouping == "day":
        return phrasing.day(phrasing.calendar.day_of(group.span[0]))
    return phrasing.span(*group.span) if group.span else title(found, group, phrasing)


def members_in(found: Found, group: Group, phrasing: Phrasing) -> Sequence[Member]:
    if group.member:
        return [group.member]
    if found.query.group_by != "room":
        return found.members
    return [each for each in found.members if area_of(phrasing.home, each) == group.key] or found.members


def _ends(hour: int, phrasing: Phrasing) -> dict[str, str]:
    return {"after": phrasing.clock_at(60 * hour), "before": phrasing.clock_at(60 * hour + 60)}
