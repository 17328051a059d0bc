"""Holds a whole file's rows compactly, and hands them on sorted, as batches."""

import unicodedata
from array import array
from collections.abc import Callable, Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from copilot_core.history.importers.repeated_hour import RepeatedTime, second_pass
from copilot_core.history.model import EARLIEST_TIME, SHORTEST_OUTAGE, Batch, Cause, Change
from copilot_core.history.states import PRESS_DOMAINS
from copilot_core.home.model import domain_of
from copilot_core.inputs import MAX_ITEMS
from copilot_core.progress import Progress
from copilot_core.times import FOREVER, MICROSECOND, MILLISECOND, MINUTE, SECOND, Micros, Span

_BATCH_ROWS = 20_000
_OUTAGE_TIMES_LONGER = 10


class _Column:
    def __init__(self) -> None:
        self.times = array("q")
        self.states = array("I")
        self.extras: dict[int, tuple[Mapping[str, object] | None, Cause | None]] = {}


class Recording:
    def __init__(self) -> None:
        self._columns: dict[str, _Column] = {}
        self._codes: dict[str, int] = {}
        self._repeated: list[RepeatedTime] = []
        self.row_count = 0

    def add(
        self,
        entity_id: str,
        state: str,
        time: tuple[Micros, Micros],
        attributes: Mapping[str, object] | None = None,
        cause: Cause | None = None,
    ) -> None:
        """`time` is as `TimeReader` gives it. Raises ValueError with a message for the user."""
        if (column := self._columns.get(entity_id)) is None:
            if len(self._columns) == MAX_ITEMS:
                raise ValueError(f"the file has more than {MAX_ITEMS:,} entities.")
            column = self._columns[entity_id] = _Column()
        at, again_after = time
        if again_after:
            self._repeated.append(RepeatedTime(entity_id, len(column.times), self.row_count, at, again_after))
        if attributes or cause:
            column.extras[len(column.times)] = (attributes, cause)
        column.times.append(int(at))
        column.states.append(self._codes.setdefault(state, len(self._codes)))
        self.row_count += 1

    def settle_repeated_hour(self) -> list[str]:
        """To be called after the last row. Returns warnings."""
        if not self._repeated:
            return []
        steps = np.concatenate([np.diff(column.times) for column in self._columns.values()])
        # A step back within the hour says nothing of the file's order.
        telling = steps[(steps > 0) | (steps < -int(self._repeated[0].again_after))]
        later, undecided = second_pass(self._repeated, newest_first=np.sign(telling).sum() < 0)
        for row in later:
            self._columns[row.entity_id].times[row.in_entity] += int(row.again_after)
        warning = (
            f"{undecided} times lie in the hour that is repeated when summer time ends, and the order of the "
            "rows does not tell in which pass. They were read as the first."
        )
        return [warning] if undecided else []

    def batches(self, progress: Progress, clean: Callable[[str, str], str] | None = None) -> Iterator[Batch]:
        """`clean` turns an entity's state, as the file spells it, into Home Assistant's."""
        if not self.row_count:
            return
        times = self._all_times()
        precision, coverage = _precision(times), _listening_spans(times)
        del times
        states, done = [unicodedata.normalize("NFC", state) for state in self._codes], 0
        for entity_id, column in self._columns.items():
            changes: list[Change] = []
            for change in _changes(entity_id, column, states, clean):
                # Rows that share a time stay in one batch, where their order is known.
                if len(changes) >= _BATCH_ROWS and change.at != changes[-1].at:
                    yield Batch(changes, precision=precision)
                    done += len(changes)
                    progress("Storing", done, self.row_count)
                    changes = []
                changes.append(change)
            first = min((at for at in map(Micros, column.times) if at >= EARLIEST_TIME), default=FOREVER)
            spans = [(max(start, first), end) for start, end in coverage if end > first]
            yield Batch(changes, coverage=spans, covered_entity_id=entity_id, precision=precision)
            done += len(changes)
            progress("Storing", done, self.row_count)
        progress("Storing", self.row_count, self.row_count)

    @property
    def precision(self) -> Micros:
        return _precision(self._all_times()) if self.row_count else MICROSECOND

    def _all_times(self) -> NDArray[np.int64]:
        return np.concatenate([np.frombuffer(column.times, np.int64) for column in self._columns.values()])


def _changes(
    entity_id: str, column: _Column, states: list[str], clean: Callable[[str, str], str] | None
) -> Iterator[Change]:
    times = np.frombuffer(column.times, np.int64)
    if times[0] > times[-1]:
        # Newest first: rows that share a time are the wrong way round too.
        order = len(times) - 1 - np.argsort(times[::-1], kind="stable")
    else:
        order = np.argsort(times, kind="stable")
    names = {code: clean(entity_id, states[code]) if clean else states[code] for code in set(column.states)}
    presses = domain_of(entity_id) in PRESS_DOMAINS
    previous: Change | None = None
    for index in map(int, order):
        state, at = names[column.states[index]], Micros(column.times[index])
        attributes, cause = column.extras.get(index, (None, None))
        repeats = previous and state == previous.state and attributes in (None, previous.attributes)
        if previous and repeats and (not presses or at == previous.at):
            continue
        # An export stamps the state it found with the start of its range, a round time.
        previous = Change(
            entity_id, state, at, attributes, initial=not previous and not at % MINUTE, cause=cause
        )
        yield previous


def _precision(times: NDArray[np.int64]) -> Micros:
    steps = (MINUTE, SECOND, MILLISECOND, MICROSECOND)
    return next(step for step in steps if not (times % int(step)).any())


def _listening_spans(times: NDArray[np.int64]) -> list[Span]:
    """A file does not say when the recorder was off, but a silence far beyond its usual ones does."""
    times.sort()
    if not len(times := times[times.searchsorted(int(EARLIEST_TIME)) :]):
        return []
    silences = np.diff(times)
    usual = np.quantile(silences, 0.99) if len(silences) else 0
    breaks = np.flatnonzero(silences > max(int(SHORTEST_OUTAGE), _OUTAGE_TIMES_LONGER * usual))
    return list(zip(times[np.r_[0, breaks + 1]].tolist(), times[np.r_[breaks, -1]].tolist(), strict=True))
