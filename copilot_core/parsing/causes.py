"""Makes the query that finds the change which "why?" or "who?" is about."""

from dataclasses import replace
from typing import Literal

from msgspec import structs

from copilot_core.figures.query import HistoryQuery
from copilot_core.parsing.cues import Cue
from copilot_core.parsing.question import Doubt, Meant, Question
from copilot_core.parsing.resolving import Circumstances, Resolver, reading_bounds, unclear
from copilot_core.parsing.settling import at_the_likeliest, figure_of, widened


def cause_question(resolver: Resolver, blank: Question) -> Question:
    cue, main = resolver.cue, resolver.sentence.main
    if cue.negated:
        raise Doubt("no_automation")
    bounds = reading_bounds(main)
    is_compared = cue.compares or cue.than_usual or (cue.more and not cue.adjective)
    if (
        cue.measure
        or cue.group
        or cue.unsupported
        or cue.extreme
        or is_compared
        or len(main.limits) > bool(bounds)
    ):
        raise unclear(main)
    found = resolver.circumstances(with_evening=True)
    try:
        about = resolver.main(replace(resolver.mention, need="any" if cue.more else "states", bounds=bounds))
    except Doubt as doubt:
        # Of several thermostats, "who turned it up?" is about the one that was.
        named = [option.meant for option in doubt.options if option.label]
        changed = [each for each in named if figure_of(_query(each, cue, found), resolver.setting).at]
        if len(changed) != 1 or len(named) < doubt.count:
            raise
        about = resolver.subject = changed[0]
    query = _query(about, cue, found)
    if found.period and found.period.at and not found.marker:
        query = at_the_likeliest(query, found, resolver.setting)
    query = widened(query, resolver.setting) if found.is_roughly_timed else query
    is_now = cue.copula and not (cue.past or cue.reached or found.period)
    facet: Literal["who", "now"] | None = "who" if cue.asks == "who" else "now" if is_now else None
    return replace(blank, query=query, about=about, period=query.period, facet=facet)


def _query(about: Meant, cue: Cue, found: Circumstances) -> HistoryQuery:
    subject = about.subject
    if cue.more:
        # "Why did it get brighter?"
        subject = structs.replace(subject, is_=None, changes="up" if cue.more == "more" else "down")
    elif not (about.says_state or about.kind == "presses"):
        subject = structs.replace(subject, is_=None, changes="any")
    return HistoryQuery(of=subject, measure=cue.order or "last", period=found.period, while_=found.conditions)
