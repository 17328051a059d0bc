"""A quick look at what precedes an action, to choose the few triggers that get a full test."""

import numpy as np

from copilot_core.habits.mining.likelihood import excess
from copilot_core.habits.mining.stream import ChangeStream
from copilot_core.habits.model import StateTrigger
from copilot_core.habits.observations import Times

# Seconds before the action. The long bands are for triggers such as "no motion for ten minutes".
_BANDS = ((0, 5), (0, 20), (0, 60), (0, 150), (60, 300), (150, 450), (300, 750), (600, 1300), (1200, 2100))
# Each band samples about this many earlier changes, so that the cost grows in line with the history.
_CHANGES_PER_ACTION = 8
_CHANGES_AT_LEAST = 1500
_BURST_FACTOR = 8
_FEWEST_COINCIDENCES = 3
_MOST_TRIGGERS = 10
# With so few states, each is too large a share of all changes to stand out, and testing all is cheap.
_FEW_SYMBOLS = 24


class TriggerScreen:
    def __init__(self, stream: ChangeStream, seconds: float) -> None:
        self._stream = stream
        self._shares = np.bincount(stream.codes, minlength=len(stream.symbols)) / max(len(stream.codes), 1)
        self._rate = len(stream.times) / max(seconds, 1)

    def triggers(self, action_times: Times, needed: float) -> list[StateTrigger]:
        """The states that come before the action more often than their share of all changes explains."""
        if len(self._stream.symbols) <= _FEW_SYMBOLS:
            return [StateTrigger(*symbol) for symbol in self._stream.symbols]
        budget = max(_CHANGES_AT_LEAST, _CHANGES_PER_ACTION * len(action_times))
        counts = np.empty((len(_BANDS), len(self._shares)), dtype=np.intp)
        on_average = np.empty(len(_BANDS))
        times = self._stream.times
        rows_of_actions = times.searchsorted(action_times)
        for band, (near, far) in enumerate(_BANDS):
            per_action = (far - near) * self._rate
            step = int(per_action * len(action_times) / budget) + 1
            sample = action_times[::step]
            last = times.searchsorted(sample - near) if near else rows_of_actions[::step]
            # Bursts, as when a hub reconnects, can hold far more changes than the average.
            first = np.maximum(times.searchsorted(sample - far), last - _BURST_FACTOR * budget // len(sample))
            counts[band] = np.bincount(
                self._stream.codes[ChangeStream.rows(first, last)], minlength=len(self._shares)
            )
            on_average[band] = per_action * len(sample)
        bands, codes = np.divmod(np.flatnonzero(counts >= _FEWEST_COINCIDENCES), len(self._shares))
        seen = counts[bands, codes]
        # The other changes in the band say how busy the house was, but no less than its average.
        others = np.maximum(counts.sum(1)[bands] - seen, on_average[bands])
        evidence = excess(seen, others * self._shares[codes])
        passed = np.flatnonzero(evidence >= needed)
        best = dict.fromkeys(codes[passed[np.argsort(-evidence[passed], kind="stable")]].tolist())
        return [StateTrigger(*self._stream.symbols[code]) for code in list(best)[:_MOST_TRIGGERS]]
