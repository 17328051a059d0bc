"""Checks that a query holds all that was said, whichever way it was made."""

from copilot_core.figures.query import HistoryQuery
from copilot_core.parsing.clauses import Clause
from copilot_core.parsing.measures import Asked
from copilot_core.parsing.question import Doubt, Verdict
from copilot_core.parsing.words import shown


def check(query: HistoryQuery, asked: Asked, verdict: Verdict | None, main: Clause) -> None:
    """Raises a `Doubt` over the words whose wishes do not show in it."""
    unmet = [wish for wish, is_met in _met(query, asked).items() if not is_met]
    pieces = [p for p in main.pieces if not p.is_content and any(getattr(p.cue, wish) for wish in unmet)]
    if asked.bounds and not query.keep and verdict != "within":
        pieces.append(main.limits[0].piece)
    asks_what = main.cue.may_pick and asked.asks_for_a_name and not asked.picks and query.measure != "state"
    pieces += [piece for piece in main.pieces if asks_what and piece.cue.may_pick]
    if pieces and all(piece.cue.more for piece in pieces):
        raise Doubt("with_what")
    if pieces:
        raise Doubt("unclear", tuple(dict.fromkeys(shown(piece.words) for piece in pieces)))
    # How long before or after is left open.
    if asked.cue.effect and query.period and query.period.event and query.period.event.side != "since":
        raise Doubt("which_period")
    is_at_an_event = query.period and query.period.event and query.period.event.side == "at"
    if (query.while_ and query.measure == "since") or (
        is_at_an_event and query.measure not in ("state", "count")
    ):
        raise Doubt("one_at_a_time")


def _is_answered(query: HistoryQuery, asked: Asked, *, is_timed: bool) -> bool:
    match asked.cue.asks:
        case "when" | "since" | "until" | "ago":
            return is_timed or bool(asked.cue.group)
        case "where":
            return query.measure == "state" or bool(query.group_by and asked.meant.entity_ids[1:])
        case "who":
            return query.group_by == "cause" or asked.meant.is_of_people
        case _:
            return True


def _met(query: HistoryQuery, asked: Asked) -> dict[str, bool]:
    cue, measure, across = asked.cue, query.measure, query.across
    is_ranked = query.order in ("highest", "lowest")
    is_timed = measure in ("first", "last", "usual_time") or bool(query.give) or query.group_by == "stretch"
    measures = ("duration", "longest", "usual", "since") if cue.measure == "duration" else (cue.measure,)
    is_timed |= measure in ("longest", "usual") and cue.group == "stretch"
    is_none_kept = bool(query.keep and query.keep.below)
    return {
        "asks": _is_answered(query, asked, is_timed=is_timed),
        "topic": False,
        "measure": not cue.measure or measure in measures or (cue.measure, across) == ("count", "count"),
        "typical": bool({measure, across} & {"mean", "median", "usual", "usual_time"}) or is_ranked,
        "extreme": bool({measure, across} & {"minimum", "maximum", "longest"}) or is_ranked,
        "more": bool(query.compare) or is_ranked or measure == "change",
        "order": measure in (cue.order, "usual_time", "state") or query.order in ("earliest", "latest"),
        "group": query.group_by == cue.group or is_timed or (measure, cue.group) == ("state", "room"),
        "top": query.limit == cue.top,
        "compares": bool(query.compare) or is_ranked or bool(query.group_by and not cue.more),
        "than_usual": bool(query.compare),
        "throughout": measure in ("duration", "share", "longest", "since") or not asked.is_of_states,
        "negated": (query.of.is_, query.of.not_) != (asked.meant.subject.is_, asked.meant.subject.not_)
        or is_none_kept
        or asked.is_yes_or_no,
        "repeatedly": measure == "count",
        "at_the_end": measure == "state",
        "together": query.of.every or asked.meant.subject.aspect == "home",
        "future": False,
        "unsupported": False,
    }
