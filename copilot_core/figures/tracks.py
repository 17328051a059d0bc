"""When a subject was as it says, and when it got there."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from copilot_core.figures.causes import CauseTest, cause_test, traced
from copilot_core.figures.courses import Course, all_of, any_of, joined, within
from copilot_core.figures.errors import CannotTellError
from copilot_core.figures.members import members
from copilot_core.figures.query import Condition, Subject
from copilot_core.figures.result import Member, Occurrence
from copilot_core.figures.series import is_rough, is_stored, looks_back, timeline
from copilot_core.figures.states import can_last, literals, state_test
from copilot_core.history.levels import level_changes
from copilot_core.history.reader import HistoryReader
from copilot_core.history.states import TRANSITIONAL, has_value
from copilot_core.history.timeline import Mark, StateTest, Timeline
from copilot_core.home.model import domain_of
from copilot_core.home.privacy import NO_VALUE, SETTINGS
from copilot_core.home.reader import Readers
from copilot_core.times import MINUTE, Micros, Span, without

Check = Callable[[], None]
_SET_POINTS = frozenset({"temperature", "target_temp_low", "target_temp_high"})
_MOVING_DOMAINS = ("cover", "valve")
_TURNED_DOMAINS = (*_MOVING_DOMAINS, "climate", "fan", "humidifier", "light", "media_player", "water_heater")
# The level that a cover had before it set out lies this far back at most.
_TRAVEL = 10 * MINUTE


def carry_on() -> None:
    """For a caller that never cancels."""


class Tracker:
    """Follows one subject. It reads each member once for an extent."""

    def __init__(self, readers: Readers, subject: Subject, check: Check = carry_on) -> None:
        self.readers, self.subject, self.check = readers, subject, check
        self.members = members(readers, subject)
        if not self.members:
            wanted = f"its {subject.aspect}" if subject.aspect else "anything"
            raise CannotTellError("of", "the set", f"has no member that tells {wanted}")
        # That none is so means that each one is not.
        self.needs_all = subject.every != subject.not_
        self._by = cause_test(readers, subject.by) if subject.by else None
        self._courses: dict[tuple[str, Span], Course] = {}

    def require_lasting(self, field: str) -> None:
        for member in self.members:
            if not can_last(member, self.subject):
                raise CannotTellError(field, member.key, "has no state here that lasts. Give `is` or a limit")

    def course(self, extent: Span, among: Sequence[Member] = (), by: CauseTest | None = None) -> Course:
        """`by` takes the place of the subject's own."""
        among = among or self.members
        if not (test := by or self._by):
            return self._plain(extent, among)
        # Each lamp of a set has its own cause, but what holds of all together has just one.
        parts = [among] if self.needs_all else [[member] for member in among]
        courses = [self._begun_by(extent, part, test) for part in parts]
        unknown = joined(
            without(self._plain(extent, part).known, each.known)
            for part, each in zip(parts, courses, strict=True)
        )
        course = any_of(courses)
        return replace(course, known=joined([without(course.known, unknown), course.spans]))

    def last(self, end: Micros, among: Sequence[Member] = ()) -> Occurrence | None:
        for extent in looks_back(self.readers, among or self.members, end):
            if found := self.course(extent, among).occurrences:
                return traced(self.readers, found[-1])
        return None

    def _plain(self, extent: Span, among: Sequence[Member]) -> Course:
        for member in among:
            if (member.key, extent) not in self._courses:
                self.check()
                self._courses[member.key, extent] = _course(self.readers, member, self.subject, extent)
        courses = [self._courses[member.key, extent] for member in among]
        return all_of(courses) if self.needs_all else any_of(courses)

    def _begun_by(self, extent: Span, among: Sequence[Member], test: CauseTest) -> Course:
        """Around a change whose cause is not known, the time is not known either."""
        course = self._plain(extent, among)
        judged = [
            (each, test(each.mark.cause or traced(self.readers, each).mark.cause))
            for each in course.occurrences
        ]
        verdicts = {each.at: verdict for each, verdict in judged}
        sure = [extent[0] - 1, *(at for at, verdict in verdicts.items() if verdict is not None), extent[1]]
        places = {bisect_left(sure, at) for at, verdict in verdicts.items() if verdict is None}
        holes = [(sure[place - 1] + 1, sure[place]) for place in places]
        kept, clear = list[Span](), list[Span]()
        for stretch in course.stretches([extent]):
            verdict = verdicts[stretch.began.at] if stretch.began else None
            if not stretch.began and stretch.start == extent[0]:
                verdict = self._earlier_verdict(extent[0], among, test)
            (holes if verdict is None else clear).append((stretch.start, stretch.end))
            kept += [(stretch.start, stretch.end)] * bool(verdict)
        known = without(course.known, without(joined([holes]), clear))
        found = [each for each, verdict in judged if verdict]
        return replace(
            course, spans=within(course.spans, kept), known=known, unbroken=kept, occurrences=found
        )

    def _earlier_verdict(self, at: Micros, among: Sequence[Member], test: CauseTest) -> bool | None:
        """Of the stretch that was under way at that moment."""
        for extent in looks_back(self.readers, among, at + 1):
            for stretch in self._plain(extent, among).stretches([extent])[-1:]:
                if stretch.began:
                    return test(traced(self.readers, stretch.began).mark.cause)
        return None


class Track(Course):
    """The course of a subject in an extent."""

    def __init__(self, readers: Readers, subject: Subject, extent: Span) -> None:
        super().__init__(**vars(Tracker(readers, subject).course(extent)))


class Conditions:
    def __init__(self, readers: Readers, conditions: Sequence[Condition], check: Check) -> None:
        self._trackers = [[Tracker(readers, one, check) for one in (each, *each.or_)] for each in conditions]
        for either in self._trackers:
            for tracker in either:
                tracker.require_lasting("while")

    def courses(self, extent: Span) -> list[Course]:
        return [any_of([one.course(extent) for one in either], is_strict=True) for either in self._trackers]


def last_occurrence(readers: Readers, subject: Subject, end: Micros) -> Occurrence | None:
    return Tracker(readers, subject).last(end)


def _course(readers: Readers, member: Member, subject: Subject, extent: Span) -> Course:
    test, lasts = state_test(member, subject), can_last(member, subject)
    line = timeline(readers, member, extent, test if lasts else None)
    spans: list[Span] = []
    if test and lasts:
        line, test = _settled(line, test, subject)
        spans, marks = line.spans_in(test), line.changes(test)
    else:
        changes = {mark.at: mark for mark in _changes(readers, member, subject, line, extent)}
        marks = [mark for _, mark in sorted(changes.items()) if not test or test(mark.state)]
    key, left_out = next(iter(member.entity_ids), member.key), 0
    if lasts and member.kind == "readings" and is_stored(member) and not member.sources[0].attribute:
        summary = readers[HistoryReader].readings(key, extent).summary([extent])
        left_out = summary.left_out if summary else 0
    return Course(
        spans,
        line.known,
        _unbroken(spans, line, test) if test else [],
        [Occurrence(mark.at, member, key, mark) for mark in marks if mark.at < extent[1]],
        is_rough(readers, member, extent),
        left_out,
    )


def _settled(line: Timeline, test: StateTest, subject: Subject) -> tuple[Timeline, StateTest]:
    """An outage, or a state on the way to another, is a state like any where it is asked about by name."""
    named = set(literals(subject))
    if named.isdisjoint(NO_VALUE | TRANSITIONAL) or not line.listening:
        return line, test
    marks = [
        Mark(at, "on" if test(state) else "off", initial and state not in named, cause)
        if has_value(state) or state in named
        else Mark(at, state)
        for at, state, initial, cause in line.marks
    ]
    return Timeline(marks, line.period, line.listening), lambda state: state == "on"


def _unbroken(spans: Sequence[Span], line: Timeline, test: StateTest) -> list[Span]:
    ends = [
        at
        for at, state, *_ in line.marks
        if not test(state) and has_value(state) and state not in TRANSITIONAL
    ]
    found: list[Span] = []
    for start, end in spans:
        goes_on = found and bisect_left(ends, found[-1][1]) == bisect_left(ends, start)
        found.append((found.pop()[0] if goes_on else start, end))
    return found


def _changes(
    readers: Readers, member: Member, subject: Subject, line: Timeline, extent: Span
) -> Iterator[Mark]:
    """Of its state or reading, and of the levels that somebody sets."""
    way = {"up": 1, "down": -1}.get(subject.changes or "", 0)
    source = member.sources[0] if is_stored(member) else None
    domain, attribute = (domain_of(source.entity_id), source.attribute) if source else ("", None)
    if attribute in SETTINGS:
        names = _SET_POINTS if attribute == "temperature" else {attribute}
    elif member.kind in ("readings", "meter"):
        read = (mark for mark in line.marks if isinstance(mark.state, float))
        for before, mark in pairwise(read):
            rise = float(mark.state) - float(before.state)
            if rise and rise * way >= 0 and not mark.initial and mark.at >= extent[0]:
                yield mark
        return
    elif way and domain not in _TURNED_DOMAINS:
        raise CannotTellError("changes", member.key, "has no level that goes up or down")
    else:
        moved = "open" if way > 0 else "closed"
        yield from (m for m in line.changes() if not way or (domain in _MOVING_DOMAINS and m.state == moved))
        has_levels = subject.changes and not attribute and domain in _TURNED_DOMAINS
        names = SETTINGS - {"color_temp_kelvin" * abs(way)} if has_levels else set()
    if source and names:
        levels = {mark.at: mark.state for mark in line.marks} if attribute else {}
        rows = readers[HistoryReader].rows(source.entity_id, extent[0] - _TRAVEL, extent[1] - 1)
        for row, name, earlier, later in level_changes(rows):
            if row.at >= extent[0] and name in names and (later - earlier) * way >= 0:
                level = levels.get(row.at, row.state)
                yield Mark(row.at, level if has_value(level) else later, False, row.cause)
