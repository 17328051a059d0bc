"""Makes the history query of a question for a figure, and checks that it holds all that was said."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from msgspec import structs

from copilot_core.errors import CopilotError
from copilot_core.figures.engine import run
from copilot_core.figures.periods import spans_of
from copilot_core.figures.query import Bounds, Comparison, HistoryQuery, Period
from copilot_core.figures.result import Figure
from copilot_core.parsing.cues import Cue, Piece
from copilot_core.parsing.measuring import Asked, query_of
from copilot_core.parsing.mention import Mention, Need
from copilot_core.parsing.question import Doubt, Meant, Question, Verdict
from copilot_core.parsing.resolving import Circumstances, Resolver, reading_bounds, unclear
from copilot_core.parsing.sentence import Clause
from copilot_core.parsing.words import shown
from copilot_core.times import DAY, HOUR

_USUALLY = Period(relative="past_4_weeks")
_OF_A_MOMENT = ("state",)


def figure_question(resolver: Resolver, blank: Question) -> Question:
    sentence = resolver.sentence
    if sentence.asks_for_a_gap:
        return _gap(resolver, blank)
    found = resolver.circumstances()
    meant, bounds, cue = _subject(resolver, found)
    picks = _picks(resolver, found) and (meant.is_set or len(meant.entity_ids) > 1 or cue.asks == "which")
    asked = Asked(
        cue,
        meant,
        resolver.is_over_time(found) or bool(meant.conditions and cue.past),
        _is_within_a_day(resolver, found),
        bool(found.conditions),
        sentence.is_yes_or_no,
        picks,
        bounds,
    )
    query = query_of(asked)
    if query.measure not in _OF_A_MOMENT and asked.is_of_states and (meant.is_in_use or asked.is_of_changes):
        # Who asks about the TV last night means the evening too.
        found = resolver.circumstances(with_evening=not cue.throughout)
    query = structs.replace(query, period=found.period, while_=(*found.conditions, *meant.conditions))
    query = _compared(_by_the_record(query, asked, found, resolver), asked, found, resolver)
    verdict = _verdict(query, asked)
    if unmet := [piece for piece in _unmet(query, asked, verdict, resolver.sentence.main)]:
        raise _doubt_over(unmet, cue)
    within = bounds and structs.replace(
        bounds, unit=None if bounds.unit in ("s", "times", "money") else bounds.unit
    )
    return replace(
        blank,
        query=query,
        verdict=verdict,
        bounds=within if verdict == "within" else None,
        about=meant,
        period=query.period,
        conditions=query.while_,
    )


def _picks(resolver: Resolver, found: Circumstances) -> bool:
    """Whether it may ask which of several: "which", but not "what is the temperature"."""
    cue, clause = resolver.cue, resolver.sentence.main
    if cue.group in ("thing", "room") or cue.asks in ("which", "who", "where") or cue.top:
        return cue.group in (None, "thing", "room")
    if cue.asks == "how_many":
        return not cue.group and (cue.plural or not (cue.past or resolver.is_over_time(found)))
    is_either = any(piece.cue.link == "or" for piece in clause.pieces) and bool(cue.more or cue.extreme)
    is_open = cue.asks == "what" and not _has_article_next(clause)
    return not cue.group and (is_either or is_open or cue.asks == "list")


def _has_article_next(clause: Clause) -> bool:
    """As in "what was the …", where "what was on" has none."""
    after = clause.pieces[next(n for n, piece in enumerate(clause.pieces) if piece.cue.asks) :]
    following = [piece for piece in after[1:] if not piece.cue.opens and piece.cue != Cue(harmless=True)]
    return not after[0].cue.may_pick or any(piece.cue.article or piece.cue.pronoun for piece in following[:1])


def _subject(resolver: Resolver, found: Circumstances) -> tuple[Meant, Bounds | None, Cue]:
    """Also the limit on its figure, and the wishes as they stand once the subject has taken its share."""
    cue, clause = resolver.cue, resolver.sentence.main
    is_over_time = resolver.is_over_time(found) or bool(cue.group and cue.group not in ("thing", "room"))
    on_reading = reading_bounds(clause)
    on_figure = next(
        (each.bounds for each in clause.limits if each.bounds.unit in ("times", "s", "money")), None
    )
    if (
        on_reading
        and not on_figure
        and (cue.typical or cue.extreme)
        and not cue.measure
        and cue.asks != "when"
    ):
        on_reading, on_figure = None, on_reading
    more = {
        "bounds": on_reading,
        "takes_many": _picks(resolver, found),
        "is_by_room": cue.group == "room" or cue.asks == "where",
        "asks_who": cue.asks == "who",
    }
    if cue.trend:
        with suppress(Doubt):
            if trial := _trending(resolver, more):
                return (
                    trial,
                    on_figure,
                    structs.replace(cue, trend=cue.trend if trial.kind == "readings" else None),
                )
        cue = structs.replace(cue, trend=None)
    is_price = cue.measure == "cost" and (
        cue.now or cue.group == "hour" or (cue.asks == "when" and not cue.past)
    )
    if is_price:
        more["quantity"], cue = "price", structs.replace(cue, measure=None)
    need = _need(cue, on_figure, is_over_time=is_over_time, is_tested=bool(on_reading))
    try:
        meant = resolver.main(need, **more)
    except Doubt as doubt:
        # "How much CO2 was there?" is of no meter.
        if need != "meter" or cue.measure or cue.quantity or doubt.reason == "which":
            raise
        with suppress(Doubt):
            if (meant := resolver.main("any", **more)).kind == "readings":
                return meant, on_figure, cue
        raise
    if meant.kind == "meter" and on_reading:
        on_figure = on_reading
    if cue.measure == "share" and meant.kind == "readings" and not on_reading:
        cue = structs.replace(cue, measure=None)
    return meant, on_figure, cue


def _trending(resolver: Resolver, more: dict[str, object]) -> Meant | None:
    """The reading of "how much did it rise?". Elsewhere such verbs tell a state, as of the sun or a set point."""
    cue, clause = resolver.cue, resolver.sentence.main
    is_plain = cue.asks in (None, "how_much", "what") and not (
        cue.measure or cue.extreme or cue.order or more["bounds"]
    )
    if not is_plain or (cue.trend == "any" and resolver.sentence.is_yes_or_no):
        return None
    rest = tuple(piece for piece in clause.pieces if not piece.cue.trend)
    meant = resolver.main("readings", **more, words=replace(clause, pieces=rest).words)
    if meant.kind == "meter" and resolver.sentence.is_yes_or_no:
        raise Doubt("with_what")
    return meant if meant.kind in ("readings", "meter") else None


def _need(cue: Cue, on_figure: Bounds | None, *, is_over_time: bool, is_tested: bool) -> Need:
    unit = on_figure and on_figure.unit
    if cue.measure == "cost" or unit == "money":
        return "meter"
    if cue.measure in ("count", "duration") or unit in ("s", "times"):
        return "states"
    if cue.asks == "how_much" and cue.quantity in (None, "energy", "volume") and cue.measure != "share":
        is_summed = is_over_time or cue.past or cue.total or cue.typical or cue.order or cue.quantity
        return "meter" if is_summed and not (cue.now and not is_over_time) else "any"
    is_of_a_time = cue.asks in ("when", "since", "until", "ago") or cue.order
    return (
        "states"
        if is_of_a_time and not cue.extreme and not (cue.order and cue.quantity and not is_tested)
        else "any"
    )


def _is_within_a_day(resolver: Resolver, found: Circumstances) -> bool:
    if not found.times.periods:
        return False
    spans = spans_of(found.times.periods[0], resolver.setting.calendar)
    return spans.end - spans.start <= DAY + HOUR


def _by_the_record(
    query: HistoryQuery, asked: Asked, found: Circumstances, resolver: Resolver
) -> HistoryQuery:
    """Settles what the words leave open by what happened."""
    other = found.times.other_half
    if other and asked.is_of_states and not found.marker and query.measure != "state":
        query = max(
            (query, structs.replace(query, period=other)),
            key=lambda each: -_distance_to_a_change(each, resolver),
        )
    is_bare = not (
        asked.cue.measure or query.group_by or asked.bounds or asked.cue.more or asked.cue.compares
    )
    is_at_a_moment = query.period and not asked.is_over_time
    if (
        is_bare
        and is_at_a_moment
        and query.measure in ("state", "last")
        and asked.is_of_states
        and not asked.picks
    ):
        # "Did it open at 5?" is about a change, and "was it open at 5?" about a state.
        is_of_a_change = asked.is_of_changes and not asked.cue.copula and asked.cue.asks is None
        return structs.replace(query, measure="count") if is_of_a_change else query
    if (
        is_bare
        and query.measure == "duration"
        and asked.meant.is_in_use
        and not (query.while_ or asked.cue.throughout)
    ):
        # Whether it was on is told by how often, unless it was on from before.
        counted = structs.replace(query, measure="count")
        is_timed = asked.lasts or asked.cue.asks or asked.cue.total or asked.cue.extreme or asked.cue.typical
        return counted if not is_timed and _figure(counted, resolver).value else query
    if is_bare and query.measure == "count" and not asked.cue.asks and not asked.meant.says_change:
        lasting = structs.replace(query, measure="duration")
        if asked.meant.has_runs and _figure(query, resolver).value == 0 and _figure(lasting, resolver).value:
            return lasting
    return query


def _distance_to_a_change(query: HistoryQuery, resolver: Resolver) -> float:
    """From the hour that was said, so that "before 6" is in the evening for somebody who came at 5 pm."""
    period, calendar = query.period or Period(), resolver.setting.calendar
    clock = period.at or next((each for each in period.hours or () if each not in ("00:00", "24:00")), None)
    if not clock:
        return 0
    day = Period(relative=period.relative, start=period.start, end=period.end)
    with suppress(CopilotError):
        changes = run(
            resolver.setting.readers, HistoryQuery(of=query.of, measure="count", period=day)
        ).occurrences
        moments = (
            spans_of(Period(start=str(calendar.day_of(each.at)), at=clock), calendar).start
            for each in changes
        )
        return min(
            (abs(moment - each.at) / HOUR for moment, each in zip(moments, changes, strict=True)), default=24
        )
    return 24


def _figure(query: HistoryQuery, resolver: Resolver) -> Figure:
    """What cannot be run is told when the answer is made."""
    with suppress(CopilotError):
        return run(resolver.setting.readers, query).figure
    return Figure()


def _compared(query: HistoryQuery, asked: Asked, found: Circumstances, resolver: Resolver) -> HistoryQuery:
    cue, periods = asked.cue, found.times.periods
    rival = next((clause for clause in resolver.sentence.clauses if clause.joint == "than"), None)
    other = Comparison(period=periods[1] if periods[1:] else _USUALLY if cue.than_usual else None)
    if (
        periods[2:]
        or (other.period and found.marker)
        or (other.period and query.measure in ("first", "last"))
    ):
        raise Doubt("one_at_a_time")
    if rival:
        need: Need = (
            "states" if asked.is_of_states else "meter" if asked.meant.kind == "meter" else "readings"
        )
        mention = Mention(
            rival.words, need, rival.cue.quantity or cue.quantity, like=asked.meant, period=query.period
        )
        if rival.limits or (meant := resolver.meant(rival, mention)).conditions:
            raise unclear(rival)
        other = structs.replace(other, of=meant.subject if meant.subject != query.of else None)
    if other == Comparison():
        return query
    if cue.than_usual and not query.period and query.measure != "state":
        query = structs.replace(query, period=Period(relative="past_7_days"))
    return structs.replace(
        query, compare=other, measure="mean" if query.measure == "change" else query.measure
    )


def _gap(resolver: Resolver, blank: Question) -> Question:
    """For "how long after A did B happen?", and "the time between A and B"."""
    main, *others = resolver.sentence.clauses
    cue, period = resolver.cue, next(iter(resolver.times().periods), None)
    events = [resolver.event(clause, period) for clause in others]
    if others and others[0].joint != "between":
        events.insert(others[0].joint == "after", resolver.main("states"))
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
    if cue.measure or cue.extreme or cue.typical or query.measure in ("first", "last", "usual_time"):
        return None
    if not asked.is_of_states:
        return "any" if query.measure == "amount" else None
    if query.measure == "state":
        is_all = meant.is_set and (cue.of_set == "all" or not (meant.is_in_use or cue.of_set))
        return ("all" if is_all else "any") if meant.says_state else None
    is_all = cue.throughout or (
        query.measure == "duration" and not meant.is_in_use and not cue.ever and not cue.of_set
    )
    return "all" if is_all else "any"


def _unmet(query: HistoryQuery, asked: Asked, verdict: Verdict | None, main: Clause) -> Iterator[Piece]:
    """The words whose wishes do not show in the query."""
    cue, measure, across = asked.cue, query.measure, query.across
    is_ranked = query.order in ("highest", "lowest")
    is_timed = measure in ("first", "last", "usual_time") or bool(query.give) or query.group_by == "stretch"
    measures = {"duration": ("duration", "longest", "usual", "since"), "count": ("count",)}.get(
        cue.measure or ""
    )
    met = {
        "asks": is_timed or cue.asks not in ("when", "since", "until", "ago") or bool(cue.group),
        "topic": False,
        "measure": measure in (measures or (cue.measure,))
        or (cue.measure, across) == ("count", "count")
        or not cue.measure,
        "typical": measure in ("mean", "median", "usual", "usual_time")
        or across in ("mean", "median")
        or is_ranked,
        "extreme": measure in ("minimum", "maximum", "longest")
        or across in ("minimum", "maximum")
        or is_ranked,
        "more": bool(query.compare) or is_ranked or (measure == "change"),
        "order": measure == cue.order
        or query.order in ("earliest", "latest")
        or measure in ("usual_time", "state"),
        "group": query.group_by == cue.group or is_timed or (measure == "state" and cue.group == "room"),
        "top": query.limit == cue.top,
        "compares": bool(query.compare) or is_ranked or (query.group_by is not None and not cue.more),
        "than_usual": bool(query.compare),
        "throughout": measure in ("duration", "share", "longest", "since") or not asked.is_of_states,
        "negated": query.of != asked.meant.subject
        or bool(query.keep and query.keep.below)
        or asked.is_yes_or_no,
        "repeatedly": measure == "count",
        "future": False,
        "unsupported": False,
    }
    for piece in main.pieces:
        if not piece.is_content and any(
            getattr(piece.cue, wish) and not is_met for wish, is_met in met.items()
        ):
            yield piece
    if asked.bounds and not query.keep and verdict != "within":
        yield main.limits[0].piece
    if query.while_ and measure == "since":
        raise Doubt("one_at_a_time")


def _doubt_over(unmet: list[Piece], cue: Cue) -> Doubt:
    if all(piece.cue.more for piece in unmet):
        return Doubt("with_what")
    return Doubt("unclear", tuple(dict.fromkeys(shown(piece.words) for piece in unmet)))
