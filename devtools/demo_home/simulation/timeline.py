"""The days to be filled, what the household did in them, and what devices report."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from operator import attrgetter

from ..facts import Facts, Span
from ..layout import ENTITIES
from ..life import HOUR, Happening
from ..specs import Attributes


class Timeline:
    def __init__(self, days: int, now: datetime, zone: tzinfo, lived: list[Happening]) -> None:
        self._zone = zone
        today = now.astimezone(zone).date()
        self.days = [today - timedelta(days=age) for age in range(days, -1, -1)]
        self.start, self.end = self.clock(self.days[0], 0), now.timestamp()
        # Counted in seconds, as a day on which the clocks change has 23 or 25 of them.
        starts = range(int(self.start), math.ceil(self.end), HOUR)
        self.hours = [Span(at, min(at + HOUR, self.end)) for at in starts]
        self.facts = Facts(self.start, self.end)
        self._lived = lived
        self._lived_by_entity: dict[str, list[Happening]] = defaultdict(list)
        for happening in lived:
            self._lived_by_entity[happening.entity_id].append(happening)
        self._reports: dict[str, list[Happening]] = defaultdict(list)
        self._away = self.spans("person.sam", "not_home")  # Sam leaves last, and is back first.

    def clock(self, day: date, hours: float) -> float:
        """The moment at which the local clock shows so many hours."""
        return (datetime.combine(day, time(), self._zone) + timedelta(hours=hours)).timestamp()

    def local(self, at: float) -> datetime:
        return datetime.fromtimestamp(at, self._zone)

    def day_at(self, share: float) -> date:
        """A day so far through the past, and before today, so that a short past has each fault too."""
        return self.days[int(share * (len(self.days) - 1))]

    def lived(self, entity_id: str) -> list[Happening]:
        return self._lived_by_entity[entity_id]

    def spans(self, entity_id: str, state: str = "on") -> list[Span]:
        """When the household had an entity in that state."""
        changes = self.lived(entity_id)
        ends = [*(change.at for change in changes), self.end][1:]
        return [Span(c.at, end) for c, end in zip(changes, ends, strict=True) if c.state == state]

    def is_anyone_home(self, at: float) -> bool:
        return not is_within(self._away, at)

    def report(self, at: float, entity_id: str, state: str, attributes: Attributes | None = None) -> None:
        if at < self.end:
            self._reports[entity_id].append(Happening(at, entity_id, state, None, None, attributes))

    def pulse(self, at: float, entity_id: str, seconds: float) -> None:
        self.report(at, entity_id, "on")
        self.report(at + seconds, entity_id, "off")

    def drop_out(self, entity_id: str, spans: Sequence[Span]) -> None:
        """Make an entity unavailable at times. It comes back with its latest value, so report those first."""
        spans = self.facts.outages[entity_id] = self.clipped(spans)
        reports = sorted(self._reports[entity_id], key=attrgetter("at"))
        self._reports[entity_id] = [report for report in reports if not is_within(spans, report.at)]
        for start, end in spans:
            self.report(start, entity_id, "unavailable")
            self.report(end, entity_id, reports[bisect_right(reports, end, key=attrgetter("at")) - 1].state)

    def clipped(self, spans: Sequence[Span]) -> list[Span]:
        return [Span(start, min(end, self.end)) for start, end in spans if start < self.end]

    def changes(self) -> list[Happening]:
        """All that happened, in order. Each device is there from the start, also one that never changes."""
        changes = list(self._lived)
        for entity_id, spec in ENTITIES.items():
            if not (self.lived(entity_id) or any(each.at == self.start for each in self._reports[entity_id])):
                self._reports[entity_id].append(
                    Happening(self.start, entity_id, spec.state, attributes=spec.attributes or None)
                )
        for reports in self._reports.values():
            last = None
            for report in sorted(reports, key=attrgetter("at")):
                if (report.state, report.attributes) != last:
                    last = report.state, report.attributes
                    changes.append(report)
        return sorted(changes, key=attrgetter("at"))


def is_within(spans: Sequence[Span], at: float) -> bool:
    """The spans are in order, and do not overlap."""
    place = bisect_right(spans, (at, float("inf")))
    return place > 0 and at < spans[place - 1].end


def merged(spans: Sequence[Span]) -> list[Span]:
    result: list[Span] = []
    for span in sorted(spans):
        if result and span.start <= result[-1].end:
            result[-1] = Span(result[-1].start, max(result[-1].end, span.end))
        else:
            result.append(span)
    return result
