"""What a group is called, which series it stands for, and its results."""

from collections.abc import Sequence

from copilot_core.ask.phrasing import Phrasing, sentence
from copilot_core.ask.telling.states import state_results
from copilot_core.ask.telling.teller import Teller
from copilot_core.figures.members import area_of
from copilot_core.figures.result import Group, Member
from copilot_core.json_object import Json

MOST_LISTED, MOST_NAMED = 12, 7


def title(teller: Teller, group: Group) -> str:
    """As it stands in a list within a sentence."""
    phrasing, grouping, key = teller.phrasing, teller.query.group_by, group.key
    if group.member and grouping in ("thing", None):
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


def adverb(teller: Teller, group: Group) -> str:
    """As it stands in the place of a period."""
    phrasing, grouping, key = teller.phrasing, teller.query.group_by, group.key
    if isinstance(key, int) and grouping == "hour":
        return phrasing.say("habit.between", **_ends(key, phrasing))
    if grouping == "weekday":
        return phrasing.say("habit.on_days", days=phrasing.say(f"weekdays.{key}"))
    if grouping == "room":
        return phrasing.say("spoken.in_place", place=phrasing.quoted([title(teller, group)]))
    if group.span and grouping == "day":
        return phrasing.day(phrasing.calendar.day_of(group.span[0]))
    return phrasing.span(*group.span) if group.span else title(teller, group)


def members_in(teller: Teller, group: Group) -> Sequence[Member]:
    if group.member:
        return [group.member]
    members = teller.found.members
    if teller.query.group_by != "room":
        return members
    return [each for each in members if area_of(teller.readers.home, each) == group.key]


def with_figure(teller: Teller, group: Group) -> str:
    name = title(teller, group)
    return teller.say("grouped.with", name=name, amount=teller.shown(group.figure, group.member))


def results_of(teller: Teller, groups: Sequence[Group]) -> list[Json]:
    """One a thing."""
    results = []
    for group in groups:
        for member in members_in(teller, group):
            if teller.query.measure == "state" and group.member:
                results += state_results(teller, member, group.figure)
            else:
                text = sentence(teller.said(group.figure, members_in(teller, group)))
                results += teller.results([member], text, group.figure)[:1]
    return results


def row_name(teller: Teller, group: Group) -> str:
    """As it stands alone."""
    spoken, member = teller.phrasing.spoken, group.member
    if member and teller.query.group_by == "thing":
        return spoken.thing(member.thing) if member.thing else spoken.entity(member.key)
    return title(teller, group)


def _ends(hour: int, phrasing: Phrasing) -> dict[str, str]:
    return {"after": phrasing.clock_at(60 * hour), "before": phrasing.clock_at(60 * hour + 60)}
