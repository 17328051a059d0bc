"""A quick look at what precedes an action, to choose the few triggers that get a full test."""

import numpy as np

from copilot_core.habits.mining.likelihood import Floats, excess
from copilot_core.habits.mining.stream import Stream
from copilot_core.habits.model import StateTrigger
from copilot_core.habits.observations import Times

# Seconds before the action. The long bands are for triggers such as "no motion for ten minutes".
_BANDS = ((0, 5), (0, 20), (0, 60), (0, 150), (60, 300), (150, 450), (300, 750), (600, 1300), (1200, 2100))
_EDGES = np.unique(_BANDS)
# Each band looks at no more earlier changes than this, so the cost grows in line with the history.
_CHANGES_PER_ACTION = 24
_CHANGES_AT_LEAST = 20_000
_FEWEST_COINCIDENCES = 3
_MOST_TRIGGERS = 10
# With so few states, each is too large a share of all changes to stand out, and testing all is cheap.
_FEW_SYMBOLS = 24


class Screen:
    def __init__(self, stream: Stream, seconds: float) -> None:
        self._stream = stream
        self._shares = np.bincount(stream.codes, minlength=len(stream.symbols)) / max(len(stream.codes), 1)
        self._rate = len(stream.times) / max(seconds, 1)

    def triggers(self, action_times: Times, needed: float) -> list[StateTrigger]:
        """The states that come before the action more often than their share of all changes explains."""
        if len(self._stream.symbols) <= _FEW_SYMBOLS:
            return [StateTrigger(*symbol) for symbol in self._stream.symbols]
        edges = {edge: self._stream.times.searchsorted(action_times - edge) for edge in _EDGES.tolist()}
        budget = max(_CHANGES_AT_LEAST, _CHANGES_PER_ACTION * len(action_times))
        evidence: Floats = np.zeros(len(self._shares))
        for near, far in _BANDS:
            first, last = edges[far], edges[near]
            step = int((last - first).sum()) // budget + 1
            rows = Stream.rows(first[::step], last[::step])
            counts = np.bincount(self._stream.codes[rows], minlength=len(self._shares))
            seen = np.flatnonzero(counts >= _FEWEST_COINCIDENCES)
            # The other changes in the band say how busy the house was, but no less than its average.
            on_average = len(first[::step]) * (far - near) * self._rate
            others = np.maximum(len(rows) - counts[seen], on_average)
            evidence[seen] = np.maximum(evidence[seen], excess(counts[seen], others * self._shares[seen]))
        passed = np.flatnonzero(evidence >= needed)
        best = passed[np.argsort(-evidence[passed], kind="stable")][:_MOST_TRIGGERS]
        return [StateTrigger(*self._stream.symbols[code]) for code in best]
