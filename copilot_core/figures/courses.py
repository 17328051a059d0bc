"""When something was so and when it became so, and the logic of that where some time is unknown."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import itemgetter
from typing import NamedTuple

from copilot_core.figures.result import Occurrence
from copilot_core.times import EPOCH, Micros, Span, common, holds, length, union, without

_START, _END = itemgetter(0), itemgetter(1)


class Stretch(NamedTuple):
    start: Micros
    end: Micros
    # Without the outages within it.
    lasted: Micros
    # The change that began it, if that was seen.
    began: Occurrence | None
    is_end_seen: bool

    @property
    def is_complete(self) -> bool:
        return bool(self.began) and self.is_end_seen


@dataclass
class Course:
    spans: list[Span]
    known: list[Span]
    # The spans, joined across the outages within them.
    unbroken: list[Span]
    occurrences: list[Occurrence]
    is_estimate: bool = False
    left_out: int = 0

    def occurrences_in(self, spans: Iterable[Span]) -> list[Occurrence]:
        found = self.occurrences
        return [
            each
            for start, end in spans
            for each in found[bisect_left(found, start, key=_START) : bisect_left(found, end, key=_START)]
        ]

    def stretches(self, spans: Sequence[Span], *, are_whole: bool = False) -> list[Stretch]:
        """Cut to the spans, or else those that began in them."""
        found = within(self.unbroken, spans)
        if are_whole:
            whole = (self.unbroken[bisect_right(self.unbroken, at, key=_START) - 1] for at, _ in found)
            found = [each for each, cut in zip(whole, found, strict=True) if each[0] == cut[0]]
        return [self._stretch(start, end) for start, end in _trimmed(found, self.spans)]

    def _stretch(self, start: Micros, end: Micros) -> Stretch:
        parts = within(self.spans, [(start, end)])
        first = self.occurrences_in(parts[:1])[:1]
        # A door that is still opening is open already, and its change comes a moment later.
        is_seen = first and (first[0].at == start or self._is_otherwise(start - 1))
        return Stretch(start, end, length(parts), first[0] if is_seen else None, self._is_otherwise(end))

    def _is_otherwise(self, at: Micros) -> bool:
        return holds(self.known, at) and not holds(self.spans, at)


def within(many: Sequence[Span], spans: Sequence[Span]) -> list[Span]:
    """As `common`, and quick where the spans touch few of the many."""
    if not spans:
        return []
    first, last = bisect_right(many, spans[0][0], key=_END), bisect_left(many, spans[-1][1], key=_START)
    return common(many[first:last], spans)


def joined(each: Iterable[Iterable[Span]]) -> list[Span]:
    return union((span for spans in each for span in spans), EPOCH)


def any_of(courses: Sequence[Course], *, is_strict: bool = False) -> Course:
    """One lamp that is out of reach does not hide what the others did, unless this `is_strict`."""
    if len(courses) == 1:
        return courses[0]
    spans, knowns = joined(each.spans for each in courses), [each.known for each in courses]
    return Course(
        spans,
        joined([_shared(knowns), spans] if is_strict else knowns),
        joined(each.unbroken for each in courses),
        sorted((one for each in courses for one in each.occurrences), key=_START),
        any(each.is_estimate for each in courses),
        sum(each.left_out for each in courses),
    )


def all_of(courses: Sequence[Course]) -> Course:
    """It is known not to hold as soon as one is. Its occurrences are those that make it hold."""
    if len(courses) == 1:
        return courses[0]
    spans, either = _shared(each.spans for each in courses), any_of(courses)
    return Course(
        spans,
        joined([spans, *(without(each.known, each.spans) for each in courses)]),
        _trimmed(_shared(each.unbroken for each in courses), spans),
        list({each.at: each for each in either.occurrences if holds(spans, each.at)}.values()),
        either.is_estimate,
        either.left_out,
    )


def _shared(each: Iterable[list[Span]]) -> list[Span]:
    return reduce(common, each)


def _trimmed(wholes: Iterable[Span], spans: Sequence[Span]) -> list[Span]:
    return [(parts[0][0], parts[-1][1]) for whole in wholes if (parts := within(spans, [whole]))]
