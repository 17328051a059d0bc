"""One series that some words may mean."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from copilot_core.figures.query import Subject
from copilot_core.figures.result import SeriesKind
from copilot_core.parsing.items import Item


class MeantSeries(NamedTuple):
    # What the asker would call it by.
    item: Item
    # It names one thing or entity.
    subject: Subject
    kind: SeriesKind
    entity_ids: tuple[str, ...]
    says_state: bool = False
    has_runs: bool = False
    # It is not what the measure needs, but may be what the asker means.
    is_makeshift: bool = False

    @property
    def key(self) -> str:
        return str(self.subject.thing or self.subject.entity)

    @property
    def test(self) -> tuple[Any, ...]:
        """Those with the same can be in one subject."""
        each = self.subject
        return each.is_, each.above, each.below, each.changes, each.not_, each.attribute, self.kind == "meter"


def alike(found: Sequence[MeantSeries]) -> list[MeantSeries]:
    """The most that one subject can hold."""
    for aspect, _ in Counter(each.subject.aspect for each in found if each.subject.aspect).most_common(1):
        found = [each for each in found if each.subject.aspect in (None, aspect)]
    test = Counter(each.test for each in found).most_common(1)[0][0]
    return [each for each in found if each.test == test]
