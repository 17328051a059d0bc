"""Sums and differences of stretches of time."""

from collections.abc import Iterable

type Span = tuple[float, float]


def within(spans: Iterable[Span], start: float, end: float) -> list[Span]:
    clipped = ((max(span_start, start), min(span_end, end)) for span_start, span_end in spans)
    return [span for span in clipped if span[0] < span[1]]


def merged(spans: Iterable[Span], slack: float = 0) -> list[Span]:
    joined: list[Span] = []
    for start, end in sorted((start, end) for start, end in spans):
        if joined and start <= joined[-1][1] + slack:
            joined[-1] = (joined[-1][0], max(joined[-1][1], end))
        else:
            joined.append((start, end))
    return joined


def without(spans: Iterable[Span], holes: Iterable[Span]) -> list[Span]:
    rest = list(spans)
    for start, end in holes:
        rest = [*within(rest, float("-inf"), start), *within(rest, end, float("inf"))]
    return sorted(rest)


def length(spans: Iterable[Span]) -> float:
    return sum(end - start for start, end in spans)


def holds(spans: Iterable[Span], moment: float) -> bool:
    return any(start <= moment < end for start, end in spans)
