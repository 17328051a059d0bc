"""What kind of answer a question wants, by its words alone."""

from typing import Literal, NamedTuple

from copilot_core.ask.understanding.mention import Mention
from copilot_core.ask.understanding.question import Question
from copilot_core.home.model import AUTOMATION_DOMAINS
from copilot_core.language.tokens import concept_keys
from copilot_core.parsing.names import METER_KINDS

Measure = Literal["count", "duration", "minimum", "maximum", "mean", "used"]
READING_MEASURES = ("minimum", "maximum", "mean")

_NOT_OF_A_CHANGE = (
    *(
        "count",
        "duration",
        "days",
        "when",
        "since_when",
        "first",
        "last",
        "which",
        "where",
        "which_day",
        "mean",
    ),
    *("most", "least", "above", "below", "if_past", "to_a_level", "setting", "than", "rate"),
)

# The type of each intent, and the context that it needs: the first leads the answer.
INTENTS = {
    "total": ("history", ("history",)),
    "comparison": ("history", ("history",)),
    "ranking": ("history", ("history",)),
    "best_day": ("history", ("history",)),
    "days": ("history", ("history",)),
    "rate": ("history", ("history",)),
    "stretch": ("history", ("history",)),
    "change": ("history", ("history",)),
    "time_of": ("history", ("history",)),
    "when": ("history", ("history",)),
    "since": ("history", ("history",)),
    "state": ("state", ("history",)),
    "in_state": ("state", ("history",)),
    "why": ("cause", ("causes", "habits")),
    "list": ("structure", ("graph",)),
    "where": ("structure", ("graph",)),
    "places": ("structure", ("graph",)),
    "uses": ("structure", ("graph",)),
    "habits": ("habit", ("habits", "graph")),
    "mood": ("mood", ("moods",)),
    "liking": ("preference", ("semantic",)),
    "findings": ("checkup", ("checkup",)),
    "suggestions": ("suggestion", ("suggestions",)),
    "documents": ("document", ("documents",)),
    "order": ("command", ()),
    "unknown": ("unknown", ()),
}


class Intent(NamedTuple):
    name: str
    # None leaves it to the entity: a meter is asked what it used, a lamp how long it was on.
    measure: Measure | None = None


def intent_of(question: Question) -> Intent:
    subject = question.subject
    has, measure = subject.has, _measure(question)
    if question.is_order:
        return Intent("order")
    if has("checkup") and not (question.periods and subject.parts):
        return Intent("findings")
    if has("document"):
        is_of_the_home = has("use", "uses", "habit", "effect") or subject.kinds & AUTOMATION_DOMAINS
        if not is_of_the_home and not (subject.says_state and question.periods):
            return Intent("documents")
    if has("suggestion") and not measure:
        return Intent("suggestions")
    if has("mood") and not subject.kinds:
        return Intent("mood")
    is_of_a_mood = concept_keys(subject.shown, "moods") and not measure and not subject.says_state
    if has("liking", "mood") or (
        is_of_a_mood and has("me", "us", "what", "which") and not has("when", "habit")
    ):
        return Intent("liking")
    if _is_of_habits(question, measure):
        return Intent("habits")
    is_who_did = (
        has("who")
        and not has("when")
        and (subject.parts or has("setting"))
        and (subject.says_state or has("adjusts"))
        and not subject.is_of_the_household
    )
    if has("why", "precedes") or is_who_did:
        return Intent("why")
    if _is_of_automations(subject, measure):
        return Intent("uses")
    if _is_of_a_change(question, measure):
        return Intent("change")
    return _of_figures(question, measure) or _of_states(question, measure)


def _measure(question: Question) -> Measure | None:
    subject = question.subject
    has = subject.has
    is_past = bool(question.periods) or has("past", "total", "ever", "rate", "which_day")
    is_over_time = is_past and not any(period.is_moment for period in question.periods)
    if has("count") or (has("how_many") and is_past and _counts_events(subject)):
        return "count"
    if has("days"):
        return "duration"
    if (
        has("duration")
        or (has("throughout") and not has("which", "every"))
        or (subject.tags.get("unit") in ("hour", "minute") and not has("min"))
    ):
        return "duration"
    if is_over_time and _is_of_an_amount(subject):
        return "used"
    if has("above", "below"):
        return None
    if has("mean"):
        return "mean"
    if has("min", "max") and (is_over_time or not has("if_past")):
        return "minimum" if has("min") else "maximum"
    if has("worst") or (has("reached") and has("kind") and is_over_time):
        return "minimum" if has("downward") else "maximum"
    return None


def _is_of_an_amount(subject: Mention) -> bool:
    """Whether it asks what a meter counted, as against its reading or the power at some moment."""
    has, kinds = subject.has, subject.kinds
    is_picked = has("which", "rate", "which_day") or (
        subject.asks_for_a_consumer and has("consumption", "use")
    )
    if has("meter_level") or subject.tags.get("kind") == "power":
        return False
    if has("min", "max", "mean") and not is_picked and not kinds & {"gas", "water"}:
        return "energy" in kinds and has("mean") and has("consumption", "use", "how_much")
    if kinds & METER_KINDS and is_picked:
        return True
    is_of_a_supply = bool(kinds & {*METER_KINDS, "power"})
    return (
        has("consumption")
        or (has("use", "how_much") and is_of_a_supply)
        or (sum(map(has, ("use", "how_much", "in_unit"))) > 1 and not kinds)
    )


def _counts_events(subject: Mention) -> bool:
    """Events are counted in "how many movements", and things in "how many windows were opened"."""
    return "motion" in subject.kinds or (bool(subject.state) and not subject.has("plural", "things"))


def _is_of_habits(question: Question, measure: Measure | None) -> bool:
    subject = question.subject
    if measure or (subject.has("most", "least") and subject.has("which")):
        return False
    is_timeless = not subject.has("past") and not any(
        period.days and period.unit for period in question.periods
    )
    is_of_a_reading = subject.has("kind") and subject.tags["kind"] != "motion"
    return (subject.has("habit") and not is_of_a_reading) or (
        subject.has("effect", "precedes") and is_timeless
    )


def _is_of_automations(subject: Mention, measure: Measure | None) -> bool:
    names_more = subject.entity_ids or any(
        AUTOMATION_DOMAINS.isdisjoint(part.token.keys_in("kinds")) for part in subject.parts
    )
    if measure or subject.has("when", "since_when") or not names_more:
        return False
    return subject.has("uses") or bool(
        subject.kinds & AUTOMATION_DOMAINS and subject.has("use", "which", "list", "any")
    )


def _is_of_a_change(question: Question, measure: Measure | None) -> bool:
    """Of a reading: "how much did it rise?", as against "how high did it rise?"."""
    subject = question.subject
    has = subject.has
    is_of_more = has(*_NOT_OF_A_CHANGE) or question.rival or question.periods[1:]
    # The German verbs for rising and falling also ask for the extreme.
    is_of_an_extreme = has("min", "max") and not (has("trend") and has("reached"))
    if subject.direction is None or is_of_more or is_of_an_extreme or measure == "used":
        return False
    return subject.is_of_a_reading


def _of_figures(question: Question, measure: Measure | None) -> Intent | None:
    subject = question.subject
    has = subject.has
    if has("days"):
        return Intent("days", measure)
    is_extreme = has("most", "least") or (has("min", "max") and not has("above", "below"))
    if is_extreme and (has("which_day") or subject.tags.get("rate") == "day"):
        return Intent("best_day", measure)
    picks = has("which", "who", "where") or (
        has("what") and (has("things") or (not subject.parts and not has("kind")))
    )
    picks = picks or (measure == "used" and subject.asks_for_a_consumer)
    if picks and (is_extreme or has("more", "less")) and len(question.periods) < 2:
        return Intent("ranking", measure)
    if len(question.periods) == 2 or (question.rival and (measure or has("more", "less", "compare", "than"))):
        return Intent("comparison", measure)
    if has("when") and is_extreme:
        return Intent("time_of" if measure in ("minimum", "maximum") else "best_day", measure)
    is_typical = has("mean", "habit")
    if measure in ("count", "duration", "used") and (
        (has("rate") and not is_extreme) or (is_typical and measure != "duration")
    ):
        return Intent("rate", measure)
    if measure == "duration" and (is_typical or has("most", "least", "min", "max", "first", "last")):
        return Intent("stretch", measure)
    is_ongoing = has("ongoing", "now") and not (
        question.periods or question.condition or has("total", "ever")
    )
    if measure == "duration" and is_ongoing:
        return Intent("since", measure)
    if not measure and has("most", "least"):
        return Intent("total", "maximum" if has("most") else "minimum")
    return Intent("total", measure) if measure else None


def _of_states(question: Question, measure: Measure | None) -> Intent:
    subject = question.subject
    has = subject.has
    if has("since_when"):
        return Intent("since")
    if has("when", "first", "last", "which_day"):
        return Intent("when")
    if (
        has("places", "floors")
        and not subject.says_state
        and not has("things", "kind")
        and all(part.is_place for part in subject.parts)
    ):
        return Intent("places")
    if has("where", "places") and not subject.says_state and not has("kind") and not subject.entity_ids:
        return Intent("where")
    is_over_time = bool(question.condition) or has("ever") or any(not p.is_moment for p in question.periods)
    picks = has("which", "who", "how_many", "where", "things", "happened", "every") or (
        has("what", "effect") and not subject.kinds
    )
    if picks and (subject.says_state or has("happened", "effect") or (has("use") and is_over_time)):
        return Intent("in_state")
    # "Did it open at 5?" is about a change, and "was it open at 5?" about a state.
    is_of_a_change = (
        question.periods and has("did") and subject.says_state and not has("copula", "stays", "what")
    )
    return Intent("total") if (is_over_time or is_of_a_change) and not has("meter_level") else Intent("state")
