"""One query at work: its members, its time, and when its conditions held."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import structs

from copilot_core.errors import InvalidRequestError
from copilot_core.figures.aspects import has_runs
from copilot_core.figures.courses import Course, all_of, within
from copilot_core.figures.errors import CannotTellError
from copilot_core.figures.members import is_set
from copilot_core.figures.periods import Spans
from copilot_core.figures.query import HistoryQuery, Period, Subject
from copilot_core.figures.reading_gauges import whole_of
from copilot_core.figures.result import Member, Occurrence
from copilot_core.figures.states import can_last, has_limits
from copilot_core.figures.tracks import Check, Conditions, Tracker
from copilot_core.figures.when import around, calendar_of, has_days, when_of
from copilot_core.home.reader import Readers
from copilot_core.times import DAY, Micros, Span, common

# Their figures add up over time.
ADDITIVE = ("count", "duration", "amount", "cost")
OF_READINGS = ("minimum", "maximum", "mean", "median")
OF_METERS = ("amount", "cost")
OF_NUMBERS = (*OF_READINGS, *OF_METERS, "change")
# So long after the period, the end of a run or the later of two changes is looked for at least.
_AFTERWARDS = 7 * DAY
# What is usual drifts with the seasons.
_USUAL_DAYS = 56


class Inquiry:
    def __init__(
        self, readers: Readers, query: HistoryQuery, check: Check, when: Spans | None = None
    ) -> None:
        """`when` takes the place of the query's period."""
        _check_fields(query)
        self.readers, self.query, self.check = readers, query, check
        self.of = Tracker(readers, _subject(query), check)
        self.members, self.calendar = self.of.members, calendar_of(readers)
        if query.measure == "change" and all(member.kind == "meter" for member in self.members):
            self.query = query = structs.replace(query, measure="amount")
        # What a meter's share is of.
        self.whole = whole_of(readers, self.members) if query.measure == "share" else None
        if self.whole:
            _check_fields(structs.replace(query, measure="amount"))
        elif query.measure in ("duration", "share", "longest", "usual"):
            self.of.require_lasting("measure")
        self.until = Tracker(readers, query.until, check) if query.until else None
        self.conditions = Conditions(readers, query.while_, check)
        self.when, self.marker = (when, None) if when else self._when()
        if self.when.is_moment and query.measure in OF_READINGS:
            self.query = structs.replace(query, measure="state")
        self.asked = self.when.until(readers.now)
        self.extent = (self.asked[0][0], self.asked[-1][1]) if self.asked else (readers.now, readers.now + 1)
        # The changes that were found by looking back.
        self.seen: list[Occurrence] = []

    @property
    def looks_back(self) -> bool:
        """Whether only the latest change matters."""
        query = self.query
        return query.measure == "last" and not query.period and query.group_by in (None, "thing", "room")

    @cached_property
    def reach(self) -> Span:
        """The extent, and the time after it in which what began may end."""
        start, end = self.extent
        is_of_stretches = self.query.group_by == "stretch" or self.query.measure in ("longest", "usual")
        if self.until or (is_of_stretches and any(map(has_runs, self.members))):
            return start, min(end + max(_AFTERWARDS, end - start), self.readers.now + 1)
        return self.extent

    @cached_property
    def held(self) -> Course | None:
        """The conditions together. For `since`, they are a part of what is measured."""
        is_apart = self.query.while_ and self.query.measure != "since"
        return all_of(self.conditions.courses(self.extent)) if is_apart else None

    def while_held(self, spans: Sequence[Span]) -> list[Span]:
        return within(self.held.spans, spans) if self.held else list(spans)

    def are_runs(self, among: Sequence[Member]) -> bool:
        """Whether their stretches are runs, which count whole."""
        subject = self.of.subject
        is_on = (subject.is_ in (None, True, "on")) and not subject.not_
        return is_on and all(has_runs(m) and m.aspect == "running" and can_last(m, subject) for m in among)

    def _when(self) -> tuple[Spans, Occurrence | None]:
        query, now = self.query, self.readers.now
        period = query.period or Period()
        is_in_time = query.group_by not in (None, "thing", "room") or (
            query.while_ and query.measure == "state"
        )
        if query.measure in ("state", "since") and period == Period() and not is_in_time:
            return Spans(((now, now + 1),), (now, now + 1)), None
        when, marker = when_of(self.readers, period, self.members, self.check)
        if query.measure == "usual_time" and not (has_days(period) or period.event or period.trip):
            start: Micros = max(when.bounds[0], self.calendar.days_before(now, _USUAL_DAYS))
            when = Spans(tuple(common(when.spans, [(start, now + 1)])), (start, when.bounds[1]))
        if when.is_moment and (query.measure in OF_METERS or self.whole):
            raise CannotTellError("period", self.members[0].key, "tells no use at one moment")
        is_of_a_moment = query.measure in ("state", "since", *OF_READINGS)
        return when if is_of_a_moment else around(when), marker


def _subject(query: HistoryQuery) -> Subject:
    """What a thing uses is its energy, unless another aspect is given."""
    subject = query.of
    is_of_things = (
        subject.thing or subject.kind or (is_set(subject) and not (subject.entity or subject.domain))
    )
    if query.measure in OF_METERS and is_of_things and subject.aspect in (None, "power"):
        return structs.replace(subject, aspect="energy")
    return subject


def _check_fields(query: HistoryQuery) -> None:
    subject, measure = query.of, query.measure
    is_tested = has_limits(subject) or subject.is_ is not None or subject.changes or subject.not_
    needs_groups = [name for name in ("keep", "order", "limit", "across") if getattr(query, name)]
    is_grouped = query.group_by or (measure == "state" and is_set(subject))
    faults = {
        "until: it goes with the measure `between`, and that needs it": bool(query.until)
        != (measure == "between"),
        f"{''.join(needs_groups[:1])}: it needs `group_by`": needs_groups and not is_grouped,
        f"of: `{measure}` takes all readings. Put a state or a limit into `while`, or into `keep`": (
            measure in OF_NUMBERS and is_tested
        ),
        f"of.by, group_by: `{measure}` has no cause": (
            (subject.by or query.group_by == "cause") and measure in (*OF_NUMBERS, "state")
        ),
        f"group_by: `{measure}` cannot be taken by `{query.group_by}`": (
            measure == "since" and query.group_by in ("cause", "stretch")
        ),
        "give: `name` needs an `order`": query.give == "name" and not query.order,
        "give: a `difference` needs `compare`": query.give == "difference" and not query.compare,
        "give: `fall` is of a `change`": query.give == "fall" and query.measure != "change",
        "give: what is taken `across` groups has no time or name": query.give not in (None, "difference")
        and query.across,
    }
    for message, is_so in faults.items():
        if is_so:
            raise InvalidRequestError(f"{message}.")
