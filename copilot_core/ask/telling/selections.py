"""The groups that are so: which lights are on, or on how many days it ran."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from copilot_core.ask.agents.task import MOST_RESULTS, Report
from copilot_core.ask.phrasing import is_a_person, sentence
from copilot_core.ask.telling.labels import (
    MOST_NAMED,
    adverb,
    results_of,
    title,
)
from copilot_core.ask.telling.teller import Teller, is_of_all, is_of_none
from copilot_core.ask.telling.verdicts import on_groups, verdict_of
from copilot_core.figures.errors import CannotTellError
from copilot_core.figures.query import Subject
from copilot_core.figures.result import Group
from copilot_core.figures.states import can_last

_MOST_DAYS = 14


def selection(teller: Teller) -> Report:
    query, found = teller.query, teller.found
    chosen, others, count = list(found.groups), list(found.dropped), found.kept
    if not query.keep and any(each.figure.holds is not None for each in chosen):
        others = [each for each in chosen if not each.figure.holds]
        chosen = [each for each in chosen if each.figure.holds]
        count = len(chosen)
    are_rooms = all(member.thing and member.thing.kind == "room" for member in found.members)
    is_of_things = query.group_by == "thing" or (query.group_by == "room" and (are_rooms or not count))
    said = _of_things(teller, chosen, count) if is_of_things else _of_others(teller, count)
    said += teller.meanwhile
    is_nearly_all = not is_of_things and count > _MOST_DAYS and len(others) < MOST_NAMED
    if verdict_of(teller) == "all" or is_nearly_all:
        if chosen and others:
            names = [(title if is_of_things else adverb)(teller, each) for each in others]
            said = teller.say("grouped.but", said=said, names=teller.phrasing.some(names))
    elif is_of_things and count > 1:
        names = [_named(teller, each) for each in chosen[:MOST_NAMED]]
        said = teller.say("grouped.named", said=said, names=teller.phrasing.some(names, count))
    elif not is_of_things and chosen and (query.group_by == "room" or (others and count <= _MOST_DAYS)):
        said = teller.say("grouped.named", said=said, names=_in_a_row(teller, chosen, count))
    verdict, text = on_groups(teller, count, others, found.unknown), sentence(said)
    if query.group_by not in ("thing", "room"):
        facts = {
            "value": found.value,
            "unit": found.unit,
            f"{query.group_by}s": [each.key for each in chosen],
        }
        return teller.report(
            verdict, text, results=teller.results(found.members, text, found.overall, **facts)
        )
    report = teller.report(verdict, text, results=results_of(teller, chosen[:MOST_RESULTS]))
    return replace(
        report,
        left_out=max(count - len(report.results), 0),
        confidence=round(report.confidence * found.judged / max(found.judged + found.unknown, 1), 3),
    )


def _in_a_row(teller: Teller, chosen: Sequence[Group], count: int) -> str:
    phrasing, grouping = teller.phrasing, teller.query.group_by
    if grouping == "day" and count > MOST_NAMED:
        days = (phrasing.calendar.day_of(each.span[0]) for each in chosen if each.span)
        return phrasing.wording.listing(list(map(phrasing.dated, days)))
    names = [title(teller, each) for each in chosen]
    # These have commas of their own.
    is_dated = grouping in ("day", "stretch") and count <= MOST_NAMED
    return "; ".join(names) if is_dated else phrasing.some(names, count)


def _of_others(teller: Teller, count: int) -> str:
    grouping = teller.query.group_by
    total = teller.say(f"groups.{grouping}", count=teller.found.judged)
    template = teller.phrasing.wording.first("some_groups", grouping, "other")
    share = teller.phrasing.filled(template, count=count, groups=total)
    return _claim(teller, f"{share} {teller.period}", "", ())


def _of_things(teller: Teller, chosen: Sequence[Group], count: int) -> str:
    query, members, phrasing = teller.query, teller.found.members, teller.phrasing
    if count == 1 and (member := chosen[0].member):
        if query.measure != "state" and chosen[0].figure.value:
            return teller.said(chosen[0].figure, [member])
        return _with_reading(
            teller, _claim(teller, teller.period, phrasing.member(member), chosen), chosen[0]
        )
    if not count and is_of_none(query.keep, query.measure) and query.measure != "state":
        return teller.claim("", members, teller.period, phrasing.of_named("each", members))
    is_nobody = not count and all(map(is_a_person, members))
    name = teller.say("spoken.none_person") if is_nobody else phrasing.counted(query.of, members, count)
    if not count and (query.of.thing or query.of.entity) and not is_nobody:
        name = phrasing.of_named("none", members)
    return _claim(teller, teller.period, name, chosen)


def _claim(teller: Teller, period: str, name: str, examples: Sequence[Group]) -> str:
    """What holds of the groups that are kept."""
    query, keep = teller.query, teller.query.keep
    members = [each.member for each in examples[:1] if each.member] or teller.found.members
    never = is_of_none(keep, query.measure)
    if query.measure == "state" and can_last(members[0], query.of):
        state = teller.phrasing.being(query.of, members[0])
        return teller.claim(teller.say("spoken.not", state=state) if never else state, members, period, name)
    if is_of_all(keep, query.measure):
        return teller.claim("", members, f"{teller.say('spoken.throughout')} {period}", name)
    if never and query.measure in ("count", "duration", "share"):
        return teller.claim(None, members, period, name or teller.phrasing.subject(query.of, members))
    return teller.claim(teller.limited(keep) if keep else "", members, period, name)


def _named(teller: Teller, group: Group) -> str:
    return _with_reading(teller, title(teller, group), group)


def _with_reading(teller: Teller, said: str, group: Group) -> str:
    """Where that is what was tested, or a limit on the figure."""
    member, keep, amount = group.member, teller.query.keep, ""
    if teller.query.measure != "state":
        amount = teller.shown(group.figure) if keep and group.figure.value and teller.limited(keep) else ""
    elif member and member.aspect == "battery_low":
        # A battery that only warns has no level.
        with suppress(CannotTellError):
            level = teller.further(of=Subject(thing=member.key, aspect="battery"))
            amount = level.shown(level.found.figure) * (level.found.value is not None)
    elif member and member.kind != "states":
        amount = teller.shown(group.figure)
    return teller.say("grouped.with", name=said, amount=amount) if amount else said
