"""The changes of many entities, merged in order of time."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from copilot_core.habits.observations import Times
from copilot_core.habits.replay import Replayer

# A state seen less often can be part of no habit, and some sensors have thousands of them.
_FEWEST_CHANGES = 3


@dataclass(frozen=True)
class ChangeStream:
    # Pairs of entity id and state.
    symbols: list[tuple[str, str]]
    times: Times
    # Indexes into `symbols`.
    codes: NDArray[np.int32]

    @classmethod
    def of(cls, replayer: Replayer, entity_ids: Iterable[str]) -> Self:
        symbols, parts = [], []
        for entity_id in entity_ids:
            track = replayer.observations.tracks[entity_id]
            common = np.flatnonzero(np.bincount(track.codes[track.changed]) >= _FEWEST_CHANGES)
            for state in sorted(track.states[code] for code in common):
                changes = replayer.changes(entity_id, state)
                if len(changes) >= _FEWEST_CHANGES:
                    symbols.append((entity_id, state))
                    parts.append(changes)
        times = np.concatenate([np.empty(0), *parts])
        codes = np.repeat(np.arange(len(parts), dtype=np.int32), [len(part) for part in parts])
        order = times.argsort(kind="stable")
        return cls(symbols, times[order], codes[order])

    @staticmethod
    def rows(first: NDArray[np.intp], last: NDArray[np.intp]) -> NDArray[np.intp]:
        """The rows of all the ranges `first:last`, one after another."""
        lengths = last - first
        rows = np.repeat(first - (lengths.cumsum() - lengths), lengths)
        rows += np.arange(len(rows))
        return rows
