"""Holds a whole file's rows compactly, and hands them on sorted."""

import unicodedata
from array import array
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from copilot_core.history.importers.repeated_hour import RepeatedTime, second_pass
from copilot_core.history.model import EARLIEST_TIME, SHORTEST_OUTAGE, Batch, Cause, Change
from copilot_core.history.states import PRESS_DOMAINS
from copilot_core.home.model import domain_of
from copilot_core.inputs import MAX_ITEMS
from copilot_core.progress import Progress
from copilot_core.times import FOREVER, MICROSECOND, MILLISECOND, MINUTE, SECOND, Micros, Span, common

_OUTAGE_TIMES_LONGER = 10
# What a kind of file says of a row beside its state.
Detail = TypeVar("Detail")


class Stated(NamedTuple):
    at: Micros
    state: str
    attributes: Mapping[str, object] | None = None
    cause: Cause | None = None


class _Column(Generic[Detail]):
    def __init__(self) -> None:
        self.times = array("q")
        self.states = array("I")
        self.details: dict[int, Detail] = {}


class Recording(Generic[Detail]):
    """Takes all rows, is told to `settle_repeated_hour`, and is read after that."""

    def __init__(self) -> None:
        self._columns: dict[str, _Column[Detail]] = {}
        self._codes: dict[str, int] = {}
        self._repeated: list[RepeatedTime] = []
        self._first_at = self._last_at = Micros(0)
        self.row_count = 0

    def add(self, entity_id: str, state: str, time: tuple[Micros, Micros], detail: Detail | None) -> None:
        """`time` is as `TimeReader` gives it. Raises ValueError with a message for the user."""
        at, again_after = time
        if (column := self._columns.get(entity_id)) is None:
            if len(self._columns) == MAX_ITEMS:
                raise ValueError(f"the file has more than {MAX_ITEMS:,} entities.")
            column = self._columns[entity_id] = _Column()
            self._first_at = self._first_at or at
        if again_after:
            self._repeated.append(RepeatedTime(entity_id, len(column.times), self.row_count, at, again_after))
        if detail is not None:
            column.details[len(column.times)] = detail
        column.times.append(int(at))
        column.states.append(self._codes.setdefault(state, len(self._codes)))
        self._last_at = at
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

    @property
    def entity_ids(self) -> list[str]:
        return list(self._columns)

    def rows(self, entity_id: str) -> Iterator[tuple[Micros, str, Detail | None]]:
        """Oldest first."""
        column, states = self._columns[entity_id], self._states
        times = np.frombuffer(column.times, np.int64)
        if (times[0], self._first_at) > (times[-1], self._last_at):
            # Newest first: rows that share a time are the wrong way round too.
            order = len(times) - 1 - np.argsort(times[::-1], kind="stable")
        else:
            order = np.argsort(times, kind="stable")
        for index in map(int, order):
            yield Micros(column.times[index]), states[column.states[index]], column.details.get(index)

    def times(self, entity_id: str) -> NDArray[np.int64]:
        return np.sort(np.frombuffer(self._columns[entity_id].times, np.int64))

    def listening(self, entity_id: str, since: Micros = EARLIEST_TIME) -> list[Span]:
        """When the file tells of the entity: from its first row on, or the first since then."""
        times = self.times(entity_id)
        later = times[times.searchsorted(int(max(since, EARLIEST_TIME))) :]
        return common(self.spans, [(Micros(later[0]), FOREVER)]) if len(later) else []

    def reported(self, batches: Iterable[Batch], progress: Progress) -> Iterator[Batch]:
        done = 0
        for batch in batches:
            yield batch
            done += len(batch.changes)
            progress("Storing", min(done, self.row_count), self.row_count)
        if self.row_count:
            progress("Storing", self.row_count, self.row_count)

    @cached_property
    def spans(self) -> list[Span]:
        return _listening_spans(self._all_times()) if self.row_count else []

    @cached_property
    def precision(self) -> Micros:
        return _precision(self._all_times()) if self.row_count else MICROSECOND

    @property
    def precision_warnings(self) -> list[str]:
        warning = "The times have no seconds, so quick habits cannot be seen. Use the original export."
        return [warning] if self.row_count > 20 and self.precision == MINUTE else []

    @cached_property
    def _states(self) -> list[str]:
        return [unicodedata.normalize("NFC", state) for state in self._codes]

    def _all_times(self) -> NDArray[np.int64]:
        return np.concatenate([np.frombuffer(column.times, np.int64) for column in self._columns.values()])


def changes_among(entity_id: str, rows: Iterable[Stated]) -> Iterator[Change]:
    """Without the rows that repeat the one before."""
    presses = domain_of(entity_id) in PRESS_DOMAINS
    previous: Change | None = None
    for at, state, attributes, cause in rows:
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
