"""The group that comes first, and those that follow it."""

from dataclasses import replace

from copilot_core.ask.agents.task import Report
from copilot_core.ask.telling.labels import (
    MOST_LISTED,
    adverb,
    members_in,
    results_of,
    row_name,
    title,
    with_figure,
)
from copilot_core.ask.telling.teller import Teller
from copilot_core.ask.telling.totals import reached
from copilot_core.ask.telling.verdicts import on_figure
from copilot_core.figures.result import Group

_RUNNERS_UP = 4
# Without a limit, so few are all told.
_ALL_NAMED = 8


def ranking(teller: Teller) -> Report:
    query, found, phrasing = teller.query, teller.found, teller.phrasing
    groups = found.groups
    if len(groups) < min(found.kept, _RUNNERS_UP + 1):
        more = {name: getattr(query, name) for name in ("until", "group_by", "keep", "order", "unit")}
        groups = teller.further(**more, limit=MOST_LISTED).found.groups
    best, is_of_things = groups[0], query.group_by in ("thing", "room")
    if query.order == "highest" and not best.figure.value and query.measure in ("count", "duration", "share"):
        return teller.report(teller.text, results=[])
    level = [each for each in groups[1:] if _are_level(teller, each, best)]
    others = groups[1 + len(level) :]
    members = members_in(teller, best)
    place = "" if is_of_things and best.member else adverb(teller, best)
    said = teller.said(best.figure, members, period=f"{place} {teller.period * is_of_things}".strip())
    if query.group_by == "room" and not place and members[0].thing != phrasing.things.room(str(best.key)):
        said = teller.say("grouped.entry", name=title(teller, best), amount=said)
    sentences = [on_figure(teller, best.figure), teller.sentence(said)]
    if query.measure in ("minimum", "maximum") and not is_of_things:
        sentences.append(reached(teller, best.figure.at) if best.span else "")
    if query.order in ("highest", "lowest") and found.kept > 1:
        sentences.append(_among(teller))
    if len(level) > _RUNNERS_UP or (level[1:] and query.group_by == "day"):
        sentences.append(teller.say("grouped.many_level", count=len(level)))
    elif level:
        names = phrasing.some([title(teller, each) for each in level])
        sentences.append(teller.say("grouped.level", count=len(level), names=names))
    most = found.kept if found.kept <= _ALL_NAMED else _RUNNERS_UP + 1
    wanted = max((query.limit or most) - 1 - len(level), not level)
    if spoken := others[: min(wanted, MOST_LISTED)]:
        names = phrasing.wording.listing([with_figure(teller, each) for each in spoken])
        sentences.append(
            teller.say(
                "grouped.before" if query.order == "latest" else "grouped.next",
                count=len(spoken),
                names=names,
            )
        )
    runners_up = [
        {"name": row_name(teller, each), "value": each.figure.value, "unit": found.figure_unit}
        for each in others[:_RUNNERS_UP]
    ]
    start = {"at": phrasing.iso(best.span[0])} if best.span else {}
    results = teller.results(members, sentences[1], best.figure, runners_up=runners_up, **start)
    if is_of_things:
        results += results_of(teller, [*level, *others[: (query.limit or 1) - 1]])
        teller = replace(teller, found=replace(found, members=tuple(members)))
    return teller.report(*sentences, results=results, figure=best.figure if is_of_things else None)


def stretch(teller: Teller) -> Report:
    query, found, phrasing = teller.query, teller.found, teller.phrasing
    best = found.groups[0]
    if not best.span:
        return ranking(teller)
    moment = phrasing.at(best.span[0])
    if query.order in ("earliest", "latest"):
        which = teller.say(f"stretch.{query.order}", period=teller.period * bool(query.period))
        said = teller.say("amounts.starting", said=teller.said(best.figure, period=which), moment=moment)
    elif query.measure == "duration":
        slots = {"name": phrasing.subject(query.of, found.members), "amount": teller.shown(best.figure)}
        state = phrasing.being(query.of, found.members[0])
        said = teller.say(f"stretch.{query.order}", state=state, period=teller.period, **slots)
        said = teller.say("amounts.starting", said=said, moment=moment)
    else:
        return ranking(teller)
    text = teller.sentence(said)
    results = teller.results(found.members, text, best.figure, at=phrasing.iso(best.span[0]))
    is_of_the_latest = query.order == "latest" and not query.period
    return teller.report(
        on_figure(teller, best.figure),
        text,
        results=results,
        figure=best.figure if is_of_the_latest else None,
    )


def _among(teller: Teller) -> str:
    query, phrasing = teller.query, teller.phrasing
    if query.group_by == "thing":
        nouns = f"{phrasing.set_noun(teller.found.members)[1]} {phrasing.place(query.of)}"
        return teller.say(f"grouped.{query.order}_thing", nouns=nouns)
    count = teller.say(f"groups.{query.group_by}", count=teller.found.kept)
    return teller.say(
        f"grouped.{query.order}", groups=count, period=teller.period * (query.group_by != "room")
    )


def _are_level(teller: Teller, one: Group, other: Group) -> bool:
    if teller.query.measure in ("first", "last"):
        return one.figure.at == other.figure.at
    return teller.query.order in ("highest", "lowest") and one.figure.value == other.figure.value
