"""What filtering and scoring need to know of all passages, held in memory."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from copilot_core.embeddings.passage import PassageType

Mask = NDArray[np.bool_]


class PassageCatalogue:
    def __init__(
        self, rows: Sequence[tuple[int, str, str, str | None, int]], frequencies: dict[str, int]
    ) -> None:
        self.count, self.frequencies = len(rows), frequencies
        self.vocabulary = [term for term in frequencies if term.isalpha()]
        size = max((row[0] for row in rows), default=0) + 1
        self._by_type: dict[str, Mask] = defaultdict(lambda: np.zeros(size, bool))
        self._by_entity: dict[str, list[int]] = defaultdict(list)
        self._by_user: dict[str, list[int]] = defaultdict(list)
        # The passages of each common term, which take too long to fetch at every search.
        self.postings: dict[str, NDArray[np.int64]] = {}
        self.name_lengths = np.zeros(size, np.float32)
        self.exists: Mask = np.zeros(size, bool)
        for passage_id, passage_type, entity_ids, user_id, name_length in rows:
            self.name_lengths[passage_id] = name_length
            self.exists[passage_id] = self._by_type[passage_type][passage_id] = True
            for entity_id in entity_ids.split():
                self._by_entity[entity_id].append(passage_id)
            if user_id:
                self._by_user[user_id].append(passage_id)

    def without(self, entity_ids: Iterable[str], may_see_person: Callable[[str], bool]) -> Mask:
        """By id: the passages that tell of none of these entities, and of no other user."""
        mask = self.exists.copy()
        mask[self._involving(entity_ids)] = False
        for user_id, passage_ids in self._by_user.items():
            mask[passage_ids] &= may_see_person(user_id)
        return mask

    def matching(self, types: Collection[PassageType] | None, entity_ids: Collection[str] | None) -> Mask:
        """By id: the passages of those types that involve one of those entities. None stands for any."""
        mask = self.exists.copy() if entity_ids is None else np.zeros_like(self.exists)
        mask[self._involving(entity_ids or ())] = True
        return mask if types is None else mask & np.logical_or.reduce([self._by_type[each] for each in types])

    def _involving(self, entity_ids: Iterable[str]) -> list[int]:
        return [passage_id for entity_id in entity_ids for passage_id in self._by_entity.get(entity_id, ())]


class Terms:
    """The words of the visible passages, so that no score tells what the hidden ones say."""

    def __init__(
        self, catalogue: PassageCatalogue, visible: Mask, containing: Callable[[str], NDArray[np.int64]]
    ):
        self.catalogue, self._visible, self._containing = catalogue, visible, cache(containing)
        self.count = int(visible.sum())

    def passages_with(self, term: str) -> NDArray[np.int64]:
        held = self.catalogue.postings.get(term)
        return self._containing(term) if held is None else held

    def frequency(self, term: str) -> int:
        whole = self.catalogue.frequencies.get(term, 0)
        if not whole or self.count == self.catalogue.count:
            return whole
        return int(self._visible[self.passages_with(term)].sum())
