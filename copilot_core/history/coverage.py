"""For which times we can vouch, entity by entity. Any other time has no data."""

from copilot_core.history.spans import StoredSpans
from copilot_core.storage.database import Storage
from copilot_core.times import EPOCH, FOREVER, Micros, Span, common, merged, without


class Coverage:
    def __init__(self, storage: Storage) -> None:
        # When we listened to the whole home, or have a file's record of one entity.
        self.heard = StoredSpans(storage, "coverage")
        # When listening to the whole home says nothing of an entity.
        self.unheard = StoredSpans(storage, "unheard")
        self.from_statistics = StoredSpans(storage, "statistics")

    def of(self, ref: int) -> list[Span]:
        return merged([*self.by_own_record(ref), *self.from_statistics.of(ref)])

    def by_own_record(self, ref: int) -> list[Span]:
        return merged([*without(self.heard.of(), self.unheard.of(ref)), *self.heard.of(ref)])

    def begins_before(self, moment: Micros) -> bool:
        spans = (each.of_any(lambda _: True) for each in (self.heard, self.from_statistics))
        return any(each and each[0][0] < moment for each in spans)

    def note_unrecorded(self, ref: int, span: Span) -> None:
        """What we have heard ourselves still stands."""
        for part in without([span], self.heard.of()):
            self.unheard.add(part, ref)

    def drop_before(self, ref: int, cutoff: Micros) -> None:
        self.unheard.add((EPOCH, cutoff), ref)
        for spans in (self.heard, self.from_statistics):
            spans.cut((EPOCH, cutoff), ref)

    def hand_over(self, old: int, new: int, until: Micros) -> None:
        """Until then, the old entity's record is the new one's."""
        self.unheard.cut((EPOCH, until), new)
        for spans in (self.heard, self.unheard, self.from_statistics):
            for span in common(spans.of(old), [(EPOCH, FOREVER if spans is self.heard else until)]):
                spans.add(span, new)
