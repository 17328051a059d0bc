"""Figures by hour, day, thing, room or cause: which comes first, which are so, each, or one across all."""

from collections.abc import Sequence
from dataclasses import replace

from copilot_core.ask.agents.task import Report, no_data
from copilot_core.ask.phrasing import is_a_person, sentence
from copilot_core.ask.telling.labels import adverb, members_in, title
from copilot_core.ask.telling.states import state_results
from copilot_core.ask.telling.teller import Teller, is_of_all, is_of_none
from copilot_core.ask.telling.totals import reached
from copilot_core.ask.telling.verdicts import on_figure, on_groups, verdict_of
from copilot_core.figures.query import Subject
from copilot_core.figures.result import Group
from copilot_core.figures.states import can_last
from copilot_core.json_object import Json

_RUNNERS_UP = 4
_MOST_LISTED = 12
_MOST_NAMED = 7


def grouped(teller: Teller) -> Report:
    query, found = teller.query, teller.found
    is_a_test = query.measure == "state" and can_last(found.members[0], query.of)
    if query.across and query.across != "count":
        return _across(teller)
    if query.order and not query.across and found.groups and not is_a_test:
        return _stretch(teller) if query.group_by == "stretch" else _ranking(teller)
    return _which(teller) if query.keep or is_a_test or query.across else _listing(teller)


def _across(teller: Teller) -> Report:
    query, figure = teller.query, teller.found.figure
    if not isinstance(figure.value, float | int):
        is_short = query.group_by in ("week", "month", "year") and not query.keep
        return no_data(f"{teller.say('untold.too_short') * is_short} {teller.text}".strip())
    verdict, amount = on_figure(teller, figure), teller.amount(figure.value)
    if (query.group_by, query.across, query.measure, query.keep) == ("stretch", "mean", "duration", None):
        amount = teller.say("amounts.on_average", amount=amount)
        return teller.report(
            verdict, teller.sentence(teller.claim(amount, teller.found.members, teller.period))
        )
    per, of = (
        teller.say(f"per_group.{query.group_by}"),
        teller.phrasing.wording.first("figure_of_each", query.measure),
    )
    said, kept = teller.say(f"grouped.{query.across}", amount=amount, per=per, of=of or ""), ""
    if query.keep:
        limit = teller.limited(query.keep) or teller.say("amounts.above", limit=teller.amount(0))
        kept = teller.say("grouped.kept", count=teller.found.kept, amount=limit)
    return teller.report(verdict, said, kept, teller.text if teller.found.overall.value is not None else "")


def _ranking(teller: Teller) -> Report:
    query, found, phrasing = teller.query, teller.found, teller.phrasing
    groups = found.groups
    if len(groups) < min(found.kept, _RUNNERS_UP + 1):
        more = {name: getattr(query, name) for name in ("until", "group_by", "keep", "order", "unit")}
        groups = teller.further(**more, limit=_RUNNERS_UP + 1).found.groups
    best, is_of_things = groups[0], query.group_by in ("thing", "room")
    if query.order == "highest" and not best.figure.value and query.measure in ("count", "duration", "share"):
        return teller.report(teller.text, results=[])
    level = [each for each in groups[1:] if _are_level(teller, each, best)]
    others = groups[1 + len(level) :]
    members = members_in(found, best, phrasing)
    place = "" if is_of_things and best.member else adverb(found, best, phrasing)
    said = teller.said(best.figure, members, period=f"{place} {teller.period * is_of_things}".strip())
    if query.group_by == "room" and not place and members[0].thing != phrasing.things.room(str(best.key)):
        said = teller.say("grouped.entry", name=title(found, best, phrasing), amount=said)
    sentences = [on_figure(teller, best.figure), teller.sentence(said)]
    if query.measure in ("minimum", "maximum") and not is_of_things:
        sentences.append(reached(teller, best.figure.at) if best.span else "")
    if query.order in ("highest", "lowest") and found.kept > 1:
        count = teller.say(f"groups.{query.group_by}", count=found.kept)
        sentences.append(
            teller.say(f"grouped.{query.order}", groups=count, period=teller.period * (not is_of_things))
        )
    if level:
        names = phrasing.some([title(found, each, phrasing) for each in level])
        sentences.append(teller.say("grouped.level", count=len(level), names=names))
    wanted = max((query.limit or _RUNNERS_UP + 1) - 1 - len(level), not level)
    if spoken := others[: min(wanted, _MOST_LISTED)]:
        names = phrasing.wording.listing([_with_figure(teller, each) for each in spoken])
        sentences.append(teller.say("grouped.next", count=len(spoken), names=names))
    runners_up = [
        {"name": row_name(teller, each), "value": each.figure.value, "unit": found.figure_unit}
        for each in others[:_RUNNERS_UP]
    ]
    start = {"at": phrasing.iso(best.span[0])} if best.span else {}
    results = teller.results(members, sentences[1], best.figure, runners_up=runners_up, **start)
    if is_of_things:
        results += _results(teller, [*level, *others[: (query.limit or 1) - 1]])
        teller = replace(teller, found=replace(found, members=tuple(members)))
    return teller.report(*sentences, results=results, figure=best.figure if is_of_things else None)


def _are_level(teller: Teller, one: Group, other: Group) -> bool:
    if teller.query.measure in ("first", "last"):
        return one.figure.at == other.figure.at
    return teller.query.order in ("highest", "lowest") and one.figure.value == other.figure.value


def _stretch(teller: Teller) -> Report:
    query, found, phrasing = teller.query, teller.found, teller.phrasing
    best = found.groups[0]
    if not best.span or (query.limit or 0) > 1:
        return _listing(teller)
    moment = phrasing.at(best.span[0])
    if query.order in ("earliest", "latest"):
        which = teller.say(f"stretch.{query.order}", period=teller.period * bool(query.period))
        said = teller.say("stretch.one", said=teller.said(best.figure, period=""), which=which, moment=moment)
    elif query.measure == "duration":
        slots = {"name": phrasing.subject(query.of, found.members), "amount": teller.shown(best.figure)}
        state = phrasing.being(query.of, found.members[0])
        said = teller.say(f"stretch.{query.order}", state=state, period=teller.period, **slots)
        said = teller.say("amounts.starting", said=said, moment=moment)
    else:
        return _ranking(teller)
    text = teller.sentence(said)
    results = teller.results(found.members, text, best.figure, at=phrasing.iso(best.span[0]))
    is_of_the_latest = query.order == "latest" and not query.period
    return teller.report(
        on_figure(teller, best.figure),
        text,
        results=results,
        figure=best.figure if is_of_the_latest else None,
    )


def _which(teller: Teller) -> Report:
    query, found, phrasing = teller.query, teller.found, teller.phrasing
    chosen, others, count = list(found.groups), list(found.dropped), found.kept
    is_of_states = query.measure == "state"
    if is_of_states and not query.keep and any(each.figure.holds is not None for each in chosen):
        chosen, others = (
            [each for each in chosen if bool(each.figure.holds) == way] for way in (True, False)
        )
        count = len(chosen)
    verdict = on_groups(teller, count, others, found.unknown)
    if query.group_by == "thing":
        said = _which_things(teller, chosen, count)
    else:
        key = query.group_by if phrasing.wording.first("some_groups", query.group_by) else "other"
        total = teller.say(f"groups.{query.group_by}", count=found.judged)
        share = teller.say(f"some_groups.{key}", count=count, groups=total)
        said = _claim(teller, f"{share} {teller.period}") + teller.meanwhile
        if chosen and (others or query.group_by == "room") and verdict_of(teller) != "all":
            names = [title(found, each, phrasing) for each in chosen]
            is_few = count <= _MOST_NAMED or query.group_by == "room" or not query.across
            said = (
                teller.say("grouped.named", said=said, names=_in_a_row(teller, names, count))
                if is_few
                else said
            )
    but = ""
    if verdict_of(teller) == "all" and chosen and others:
        if query.group_by == "thing":
            but = teller.say(
                "added.all_but", names=phrasing.some([title(found, g, phrasing) for g in others])
            )
        else:
            but = teller.say(
                "added.not_then", times=phrasing.some([adverb(found, g, phrasing) for g in others])
            )
    if query.group_by not in ("thing", "room"):
        keys = [str(each.key) for each in chosen]
        results = teller.results(
            found.members, sentence(said), found.overall, value=found.value, unit=found.unit, days=keys
        )
        return teller.report(verdict, sentence(said), but, results=results)
    report = teller.report(verdict, sentence(said), but, results=_results(teller, chosen))
    return replace(
        report,
        left_out=max(count - len(report.results), 0),
        confidence=round(report.confidence * found.judged / (found.judged + found.unknown), 3),
    )


def _which_things(teller: Teller, chosen: Sequence[Group], count: int) -> str:
    query, found, phrasing = teller.query, teller.found, teller.phrasing
    names = [_named(teller, each) for each in chosen]
    if count == 1 and (member := chosen[0].member):
        if query.measure != "state" and chosen[0].figure.value:
            return teller.said(chosen[0].figure, [member]) + teller.meanwhile
        said = _claim(teller, teller.period, phrasing.member(member), chosen[0])
        is_a_reading = isinstance(chosen[0].figure.value, float) and member.kind != "states"
        shown = (
            teller.say("grouped.with", name=said, amount=teller.shown(chosen[0].figure))
            if is_a_reading
            else said
        )
        return shown + teller.meanwhile
    name = phrasing.counted(query.of, found.members, count)
    if not count and all(map(is_a_person, found.members)):
        name = teller.say("spoken.none_person")
    said = _claim(teller, teller.period, name, *chosen[:1]) + teller.meanwhile
    return teller.say("grouped.named", said=said, names=phrasing.some(names, count)) if count else said


def _claim(teller: Teller, period: str, name: str = "", *examples: Group) -> str:
    """What holds of the groups that are kept."""
    query, keep, members = teller.query, teller.query.keep, teller.found.members
    members = tuple(each.member for each in examples if each.member) or members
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
    """With its reading, where that is what was tested."""
    if teller.query.measure == "state" and group.member and group.member.aspect == "battery_low":
        key, is_a_thing = group.member.key, bool(group.member.thing)
        battery = Subject(thing=key if is_a_thing else (), entity=() if is_a_thing else key, aspect="battery")
        level = teller.further(of=battery)
        if isinstance(level.found.value, float | int):
            name = title(teller.found, group, teller.phrasing)
            return teller.say("grouped.with", name=name, amount=level.amount(level.found.value))
    is_read = group.member and group.member.kind in ("readings", "meter") and teller.query.measure != "count"
    return _with_figure(teller, group) if is_read else title(teller.found, group, teller.phrasing)


def _listing(teller: Teller) -> Report:
    query, found = teller.query, teller.found
    groups = found.groups
    if len(groups) > _MOST_LISTED and query.measure in ("count", "duration", "amount", "cost"):
        groups = tuple(each for each in groups if each.figure.value)
    entries = [
        teller.say(
            "grouped.entry",
            name=title(found, each, teller.phrasing),
            amount=teller.shown(each.figure, each.member),
        )
        for each in groups
    ]
    if query.measure == "state" and query.group_by == "thing":
        texts = [
            sentence(teller.said(each.figure, [each.member])) for each in groups[:_MOST_NAMED] if each.member
        ]
        more = teller.say("structure.and_more", count=len(groups) - len(texts)) * (len(groups) > len(texts))
        return replace(teller.report(*texts, more, results=_results(teller, groups)), confidence=1.0)
    rest = [teller.say("grouped.rest", count=len(entries) - _MOST_LISTED)] * (len(entries) > _MOST_LISTED)
    by = teller.say(f"by_group.{query.group_by}")
    by = teller.say("grouped.by_mean", by=by) if found.is_per_day else by
    listed = teller.say("grouped.list", by=by, entries="; ".join([*entries[:_MOST_LISTED], *rest]))
    results = _results(teller, found.groups) if query.group_by in ("thing", "room") else None
    overall = teller.text if query.measure != "state" else ""
    return teller.report(on_figure(teller, found.overall), overall, listed * bool(entries), results=results)


def _in_a_row(teller: Teller, names: Sequence[str], count: int) -> str:
    """Names of days have commas of their own."""
    if teller.query.group_by not in ("day", "stretch"):
        return teller.phrasing.some(names, count)
    rest = [teller.say("grouped.rest", count=count - _MOST_NAMED)] * (count > _MOST_NAMED)
    return "; ".join([*names[:_MOST_NAMED], *rest])


def _with_figure(teller: Teller, group: Group) -> str:
    name = title(teller.found, group, teller.phrasing)
    return teller.say("grouped.with", name=name, amount=teller.shown(group.figure, group.member))


def _results(teller: Teller, groups: Sequence[Group]) -> list[Json]:
    """One a thing."""
    results = []
    for group in groups:
        for member in members_in(teller.found, group, teller.phrasing):
            if teller.query.measure == "state" and group.member:
                results += state_results(teller, member, group.figure)
            else:
                text = sentence(teller.said(group.figure, members_in(teller.found, group, teller.phrasing)))
                results += teller.results([member], text, group.figure)[:1]
    return results


def row_name(teller: Teller, group: Group) -> str:
    """As it stands alone."""
    spoken, member = teller.phrasing.spoken, group.member
    if member and teller.query.group_by == "thing":
        return spoken.thing(member.thing) if member.thing else spoken.entity(member.key)
    return title(teller.found, group, teller.phrasing)
