"""Makes the history query of a question for a figure."""

from dataclasses import replace

from msgspec import structs

from copilot_core.figures.aspects import RATIOS
from copilot_core.figures.query import Comparison, HistoryQuery, Marker, Period, listed
from copilot_core.language.wording import read_data
from copilot_core.parsing.limits import plain
from copilot_core.parsing.main_clause import asked_of
from copilot_core.parsing.measures import Asked
from copilot_core.parsing.mention import Mention, Need
from copilot_core.parsing.question import Doubt, Question, Setting, Verdict
from copilot_core.parsing.resolving import Circumstances, Resolver, unclear
from copilot_core.parsing.settling import (
    by_anybody,
    counted_or_timed,
    in_the_likelier_half,
    until_morning,
    widened,
)
from copilot_core.parsing.shaping import query_of
from copilot_core.parsing.wishes_met import check

_USUALLY, _LATELY = Period(relative="past_4_weeks"), Period(relative="past_7_days")
_NOON = "12:00"
# Such a sensor is on for too short to be so at a time that somebody names.
_BRIEF = ("motion", "vibration")


def figure_question(resolver: Resolver, blank: Question) -> Question:
    if resolver.sentence.asks_for_a_gap:
        return _gap(resolver, blank)
    found = resolver.circumstances()
    asked = asked_of(resolver, found)
    query, meant = query_of(asked), asked.meant
    if query.measure != "state" and asked.is_of_states and (meant.is_in_use or asked.is_of_changes):
        # Who asks about the TV last night means the evening too.
        found = resolver.circumstances(with_evening=not asked.cue.throughout)
    query = structs.replace(query, period=found.period, while_=(*found.conditions, *meant.conditions))
    if asked.cue.again and asked.cue.asks == "when" and resolver.sentence.passed_over:
        # "It was offline. When did it come back?" counts from a time that only the remark knows.
        raise Doubt("which_period")
    query = _compared(_settled(query, asked, found, resolver.setting), asked, found, resolver)
    verdict = None if found.times.is_either else _verdict(query, asked)
    check(query, asked, verdict, resolver.sentence.main)
    bounds = plain(asked.bounds) if asked.bounds and verdict == "within" else None
    return replace(
        blank,
        query=query,
        verdict=verdict,
        bounds=bounds,
        about=meant,
        period=query.period,
        conditions=query.while_,
    )


def _settled(query: HistoryQuery, asked: Asked, found: Circumstances, setting: Setting) -> HistoryQuery:
    other, latest = found.times.other_half, read_data(setting.language)["afternoon_until"]
    if other and query.period and "01:00" <= (query.period.at or "") <= latest and not found.marker:
        query, found = (
            structs.replace(query, period=other),
            replace(found, times=found.times._replace(other_half=query.period)),
        )
    cue, period = asked.cue, query.period
    is_rough = found.is_roughly_timed and not found.times.periods[1:]
    if is_rough and query.measure in ("minimum", "maximum", "duration") and not cue.throughout:
        query = (
            until_morning(query)
            if not asked.is_of_states or (asked.meant.is_in_use and cue.measure)
            else query
        )
    if query.of.changes and cue.asks == "what" and not (cue.measure or asked.picks or query.while_):
        # "What did she turn it up to?"
        marker = Marker(**structs.asdict(query.of), side="at", which=cue.order or "last")
        level = structs.replace(query.of, changes=None, by=None)
        return HistoryQuery(
            of=level, measure="state", period=structs.replace(period or Period(), event=marker)
        )
    if not asked.is_of_states:
        return structs.replace(query, period=period or _LATELY) if query.of.aspect in RATIOS else query
    entities = (setting.readers.home.entities[key] for key in asked.meant.entity_ids)
    is_brief = all(entity.device_class in _BRIEF for entity in entities) and not cue.now
    is_of_a_change = is_brief or (asked.is_of_changes and not cue.copula)
    is_of_a_change &= not (cue.asks or cue.measure or asked.picks)
    if period and not asked.is_over_time and query.measure in ("state", "last") and is_of_a_change:
        # "Did it open at 5?" is about a change, and "was it open at 5?" about a state.
        query = structs.replace(query, measure="count")
    if query.measure != "state" and not found.marker:
        query = in_the_likelier_half(query, found.times.other_half, setting)
    is_of_a_morning = period and period.hours and period.hours[0] < period.hours[1] <= _NOON
    is_from_then_on = cue.onward and period and period.start and not period.end
    means_the_first = (is_of_a_morning and asked.meant.is_in_use) or is_from_then_on
    if query.measure == "last" and means_the_first and not (cue.order or query.group_by):
        # "When did the heating come on this morning?", "When was it finally closed?"
        query = structs.replace(query, measure="first")
    if query.measure in ("first", "last", "usual_time"):
        query = by_anybody(query, setting)
        return widened(query, setting) if is_rough else query
    return counted_or_timed(query, asked, setting)


def _compared(query: HistoryQuery, asked: Asked, found: Circumstances, resolver: Resolver) -> HistoryQuery:
    cue, periods = asked.cue, found.times.periods
    other = Comparison(period=periods[1] if periods[1:] else _USUALLY if cue.than_usual else None)
    if periods[2:] or (other.period and (found.marker or query.measure in ("first", "last"))):
        raise Doubt("one_at_a_time")
    if rival := next((clause for clause in resolver.sentence.clauses if clause.joint == "than"), None):
        need: Need = (
            "states" if asked.is_of_states else "meter" if asked.meant.kind == "meter" else "readings"
        )
        quantity = rival.cue.quantity or cue.quantity
        meant = resolver.meant(
            rival, Mention(rival.words, need, quantity, like=asked.meant, period=query.period)
        )
        if rival.limits or meant.conditions or meant.is_of_people != asked.meant.is_of_people:
            raise unclear(rival)
        other = structs.replace(other, of=meant.subject if meant.subject != query.of else None)
    elif cue.compares and not other.period and not query.group_by:
        # "Compare the dryer and the washer"
        things = [structs.replace(query.of, thing=each, entity=()) for each in listed(query.of.thing)]
        entities = [
            structs.replace(query.of, thing=(), aspect=None, entity=each) for each in listed(query.of.entity)
        ]
        if len(sides := things + entities) == 2:
            query, other = structs.replace(query, of=sides[0]), Comparison(of=sides[1])
    if other == Comparison():
        return query
    period = _LATELY if cue.than_usual and not query.period and query.measure != "state" else query.period
    is_a_level = query.measure == "change" or (query.measure == "state" and cue.than_usual)
    measure = "mean" if is_a_level else query.measure
    asks_by_how_much = cue.asks == "how_much" and cue.more
    give = query.give or ("difference" if asks_by_how_much and not query.group_by else None)
    return structs.replace(query, period=period, compare=other, measure=measure, give=give)


def _gap(resolver: Resolver, blank: Question) -> Question:
    """For "how long after A did B happen?", and "the time between A and B"."""
    main, *others = resolver.sentence.clauses
    cue, period = resolver.cue, next(iter(resolver.times().periods), None)
    events = [resolver.event(clause, period) for clause in others]
    if others and others[0].joint != "between":
        events.insert(others[0].joint == "after", resolver.main(replace(resolver.mention, need="states")))
    if (
        len(events) != 2
        or cue.extreme
        or cue.group
        or cue.negated
        or main.limits
        or resolver.times().periods[1:]
    ):
        raise unclear(others[-1] if others else main)
    first, second = events
    query = HistoryQuery(of=first.subject, measure="between", until=second.subject, period=period)
    return replace(blank, query=query, about=first, period=period)


def _verdict(query: HistoryQuery, asked: Asked) -> Verdict | None:
    cue, meant = asked.cue, asked.meant
    if not asked.is_yes_or_no or cue.asks not in (None, "list") or (cue.negated and query.measure != "state"):
        return None
    if query.compare or query.measure == "change":
        return cue.more or {"up": "more", "down": "less"}.get(cue.trend or "")  # type: ignore[return-value]
    if cue.grouped == "every":
        return "all"
    if asked.bounds:
        return "any" if query.keep else "within"
    if (
        cue.measure
        or cue.extreme
        or cue.typical
        or (cue.total and not cue.opens)
        or query.measure in ("first", "last", "usual_time")
    ):
        return None
    if not asked.is_of_states:
        return "any" if query.measure == "amount" and cue.opens else None
    if query.measure == "state":
        is_all = meant.is_set and (cue.of_set == "all" or not (meant.is_in_use or cue.of_set))
        return ("all" if is_all else "any") if meant.says_state else None
    if not (cue.opens or cue.whether or cue.of_set or meant.says_state):
        return None
    is_all = cue.throughout or (
        query.measure == "duration" and not meant.is_in_use and not cue.ever and not cue.of_set
    )
    return "all" if is_all else "any"
