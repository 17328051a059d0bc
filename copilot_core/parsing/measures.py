"""Chooses the measure from what a question asks and the kind of its subject."""

from dataclasses import dataclass

from copilot_core.figures.aspects import RATIOS
from copilot_core.figures.query import Bounds, Measure
from copilot_core.parsing.cues import Cue
from copilot_core.parsing.question import Meant

_CALENDAR = ("day", "week", "month", "year")
# An unlabelled state of these is what people spend time on, so "the most" is the longest.
_USED_BY_TIME = ("light.", "switch.", "media_player.", "fan.", "climate.", "person.")


@dataclass(frozen=True)
class Asked:
    """A question's wishes, with what its other words and its subject have turned out to be."""

    cue: Cue
    meant: Meant
    is_over_time: bool
    has_period: bool
    is_within_a_day: bool
    has_conditions: bool
    is_yes_or_no: bool
    # Whether it asks which of a set, or how many of it.
    picks: bool
    # Whether its words ask so, also if there is only one: "what did we watch?".
    asks_for_a_name: bool
    # On the figure, as against on the subject's reading.
    bounds: Bounds | None

    @property
    def is_of_states(self) -> bool:
        subject = self.meant.subject
        is_tested = (
            subject.above is not None
            or subject.below is not None
            or subject.changes
            or subject.is_ is not None
        )
        return self.meant.kind in ("states", "presses") or bool(is_tested)

    @property
    def is_of_changes(self) -> bool:
        meant, cue = self.meant, self.cue
        if meant.kind == "presses" or meant.subject.changes or meant.subject.by:
            return True
        return not cue.throughout and (meant.says_change or (cue.did and not self.lasts))

    @property
    def lasts(self) -> bool:
        """Whether its verb is one of time spent, as in "did it rain?"."""
        subject = self.meant.subject
        return not self.meant.has_runs and subject.aspect not in (None, "door", "online", "occupied", "home")

    @property
    def is_of_a_doer(self) -> bool:
        """As in "who switched it on most often?"."""
        is_counted = self.cue.measure or self.cue.extreme or self.cue.more
        return (
            self.cue.asks == "who" and self.is_of_states and not self.meant.is_of_people and bool(is_counted)
        )

    @property
    def direction(self) -> str | None:
        cue = self.cue
        if cue.extreme or not (self.picks or cue.grouped == "best" or cue.asks == "who"):
            return cue.extreme
        return {"more": "highest", "less": "lowest"}.get(cue.more or "") or (
            "highest" if cue.repeatedly else None
        )


def only_asks_when(asked: Asked) -> bool:
    """As in "which day did it last run?"."""
    cue = asked.cue
    return (
        cue.grouped == "best"
        and cue.group in _CALENDAR
        and not (asked.direction or (cue.order and cue.adjective))
        and asked.is_of_states
        and not asked.bounds
    )


def measure_of(asked: Asked) -> Measure:
    cue = asked.cue
    if cue.measure == "state":
        return "state"
    if asked.is_of_states:
        return _measure_of_states(asked)
    if asked.meant.kind == "meter" and cue.measure == "share":
        return "share"
    if asked.meant.kind == "meter":
        return (
            "cost" if cue.measure == "cost" or (asked.bounds and asked.bounds.unit == "money") else "amount"
        )
    if cue.trend:
        return "change"
    if cue.typical or asked.meant.subject.aspect in RATIOS:
        return "median" if cue.typical == "median" else "mean"
    is_of_the_past = asked.is_over_time or cue.group not in (None, "thing", "room")
    is_of_the_past |= cue.reached and cue.did and not asked.has_period
    extreme = cue.extreme or (cue.leaning if is_of_the_past and (cue.reached or not cue.quantity) else None)
    extreme = extreme or ("highest" if is_of_the_past and cue.reached and not asked.picks else None)
    if asked.picks and not is_of_the_past and not cue.past:
        return "state"
    # The coldest room or month has the lowest mean, and the coldest day the lowest reading.
    is_by_mean = cue.adjective and not cue.reached and (asked.picks or cue.group not in (None, "day"))
    if extreme and not is_by_mean and cue.group not in ("hour", "weekday"):
        return "maximum" if extreme == "highest" else "minimum"
    return "mean" if is_of_the_past or extreme else "state"


def _measure_of_states(asked: Asked) -> Measure:
    cue, bounds = asked.cue, asked.bounds
    if cue.measure in ("count", "duration", "share"):
        return cue.measure
    if bounds:
        return "duration" if bounds.unit == "s" else "count"
    if cue.asks == "since":
        return "since"
    is_ranked = bool(asked.direction or cue.more or cue.compares)
    if (cue.asks in ("when", "until", "ago") or cue.order or only_asks_when(asked)) and not is_ranked:
        is_habitual = cue.typical or (
            cue.does and cue.asks == "when" and not cue.order and not asked.is_over_time
        )
        return "usual_time" if is_habitual else cue.order or "last"
    if cue.asks == "how_many" and not asked.picks:
        return "count"
    if is_ranked or cue.asks == "how_much" or cue.total or cue.typical or cue.grouped in ("rate", "each"):
        is_timed = (
            asked.lasts
            or cue.asks == "how_much"
            or any(key.startswith(_USED_BY_TIME) for key in asked.meant.entity_ids[:1])
        )
        is_timed &= not asked.meant.says_change and asked.meant.kind != "presses"
        return "duration" if is_timed or (cue.typical and cue.copula and not cue.group) else "count"
    if not asked.is_over_time and (not cue.group or (cue.group == "room" and not cue.past)):
        is_by_another = asked.meant.subject.by and (asked.picks or not cue.personal)
        is_an_event = asked.meant.kind == "presses" or asked.meant.subject.changes or is_by_another
        if asked.picks and (is_an_event or (cue.negated and cue.past)):
            return "count"
        is_a_run = asked.meant.has_runs and asked.meant.is_in_use and cue.did and not cue.leaves
        return "last" if is_an_event or is_a_run else "state"
    if asked.is_of_changes and not (
        asked.has_conditions and asked.meant.has_runs and not asked.meant.says_change
    ):
        return "count"
    return (
        "count" if asked.meant.has_runs and asked.meant.is_in_use and not asked.has_conditions else "duration"
    )
