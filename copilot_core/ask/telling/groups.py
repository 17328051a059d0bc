"""Figures by hour, day, thing, room or cause: each of them, or one across all."""

from copilot_core.ask.agents.task import Report, no_data
from copilot_core.ask.phrasing import sentence
from copilot_core.ask.telling.labels import (
    MOST_LISTED,
    MOST_NAMED,
    members_in,
    results_of,
    title,
)
from copilot_core.ask.telling.rankings import ranking, stretch
from copilot_core.ask.telling.selections import selection
from copilot_core.ask.telling.teller import OF_CHANGES, Teller
from copilot_core.ask.telling.verdicts import on_figure
from copilot_core.figures.states import can_last

_MOST_OF_MANY = 5


def grouped(teller: Teller) -> Report:
    query, found = teller.query, teller.found
    is_a_test = query.measure == "state" and can_last(found.members[0], query.of)
    if query.across and query.across != "count":
        return _across(teller)
    if query.order and not (query.across or is_a_test):
        if not found.groups:
            return selection(teller) if query.keep else no_data(teller.text)
        if query.group_by != "stretch":
            return ranking(teller)
        if query.limit == 1:
            return stretch(teller)
    return selection(teller) if query.keep or is_a_test or query.across else _listing(teller)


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


def _listing(teller: Teller) -> Report:
    query, found, groups = teller.query, teller.found, teller.found.groups
    results = results_of(teller, groups) if query.group_by in ("thing", "room") else None
    if query.measure == "state" and query.group_by == "thing":
        texts = [sentence(teller.said(each.figure, members_in(teller, each))) for each in groups[:MOST_NAMED]]
        rest = len(groups) - len(texts)
        return teller.report(*texts, teller.say("grouped.further", count=rest) * bool(rest), results=results)
    by = teller.say(f"by_group.{query.group_by}")
    by = teller.say("grouped.by_mean", by=by) if teller.is_per_day else by
    # Nobody listens to more, and the chart has them all.
    if len(groups) > MOST_LISTED and query.measure in ("state", *OF_CHANGES[1:]):
        by, groups = teller.say("grouped.by_latest", by=by), groups[-MOST_NAMED:]
    elif len(groups) > MOST_LISTED and not query.order:
        ranked = sorted(groups, key=lambda each: float(each.figure.value or 0), reverse=True)
        by, groups = teller.say("grouped.by_highest", by=by), tuple(ranked[:_MOST_OF_MANY])
    entries = [
        teller.say("grouped.entry", name=title(teller, each), amount=teller.shown(each.figure, each.member))
        for each in groups[:MOST_LISTED]
    ]
    listed = teller.say("grouped.list", by=by, entries="; ".join(entries)) * bool(entries)
    overall = teller.text if query.measure != "state" else ""
    return teller.report(on_figure(teller, found.overall), overall, listed, results=results)
