"""Cuts the time that is asked about into slots of an hour at most, and sums their figures up again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import starmap

import numpy as np

from copilot_core.arrays import Bools, Floats, Ints, as_rows
from copilot_core.history.summaries import hours_of
from copilot_core.things.energy.model import Amount
from copilot_core.times import EPOCH, HOUR, Micros, Span, common, union

# A column's doubts, as bits. A sum is rough only if a span of it starts or ends within a kept figure.
GUESSED, STARTS_ROUGH, ENDS_ROUGH = 1, 2, 4
# The price changed within the slot, so that shorter slots would tell more.
PRICE_MOVED = 8


@dataclass(frozen=True)
class Column:
    """A figure for each slot."""

    # nan where something is lacking, so that no sum over this slot is whole.
    values: Floats
    # The share of the slot that is known. It is nan before the record begins.
    known: Floats
    doubts: Ints
    left_out: Floats
    unit: str | None

    def with_values(self, values: Floats) -> "Column":
        return replace(self, values=values)

    def guessed(self, where: Bools | bool = True, why: int = GUESSED) -> "Column":
        return replace(self, doubts=self.doubts | np.where(where, why, 0))

    def has_doubt(self, why: int = GUESSED | PRICE_MOVED) -> Bools:
        return self.doubts & why > 0

    def required(self) -> "Column":
        """No sum with it is known before its record begins."""
        return replace(self, known=np.nan_to_num(self.known))

    def replaced(self, where: Bools, other: "Column") -> "Column":
        return Column(
            np.where(where, other.values, self.values),
            np.where(where, other.known, self.known),
            np.where(where, other.doubts, self.doubts),
            np.where(where, other.left_out, self.left_out),
            self.unit,
        )


def total(added: Sequence[Column], taken: Sequence[Column] = ()) -> Column:
    """A meter that was put in later does not hide the time before, but makes it an estimate."""
    columns = [*added, *taken]
    values = np.sum([*(each.values for each in added), *(-each.values for each in taken)], axis=0)
    known = np.array([each.known for each in columns])
    least = np.fmin.reduce(known)
    return Column(
        values if len({each.unit for each in columns}) == 1 else values * np.nan,
        least,
        np.bitwise_or.reduce([each.doubts for each in columns]),
        np.sum([each.left_out for each in columns], axis=0),
        columns[0].unit,
    ).guessed(np.isnan(known).any(axis=0) & (least > 0))


class Slots:
    """The groups may overlap. The slots do not, and end at each full hour, as statistics do."""

    def __init__(self, groups: Sequence[Sequence[Span]], now: Micros) -> None:
        past = [common(union(group, EPOCH), [(EPOCH, now)]) for group in groups]
        spans = as_rows([span for group in past for span in group])
        self.spans = union((span for group in past for span in group), EPOCH)
        self.rows = hours_of(as_rows(self.spans)) if self.spans else spans
        edges = np.unique(spans)
        cuts = edges[~np.isin(edges, self.rows)]
        self.rows = np.sort(np.concatenate([self.rows, np.column_stack((cuts, cuts))]), axis=0)
        self.starts, self.ends = self.rows[:, 0].copy(), self.rows[:, 1].copy()
        self.lengths = (self.ends - self.starts).astype(np.float64)
        self._count = len(groups)
        # For each span: its group, its first slot, and the one after its last.
        self._owners = np.repeat(np.arange(len(past)), np.array([len(group) for group in past], np.int64))
        self._firsts, self._stops = (self.starts.searchsorted(each) for each in spans.T)

    def __len__(self) -> int:
        return len(self.rows)

    @cached_property
    def members(self) -> list[Ints]:
        """The slots of each group."""
        parts: list[list[Ints]] = [[np.zeros(0, np.int64)] for _ in range(self._count)]
        for owner, first, stop in zip(self._owners, self._firsts, self._stops, strict=True):
            parts[owner].append(np.arange(first, stop))
        return [np.concatenate(each) for each in parts]

    def cut(self, places: Ints, step: Micros) -> list[list[Span]]:
        """Those slots in shorter parts, each as a group."""
        return [
            [(max(at, start), min(at + step, end))]
            for start, end in self.rows[places].tolist()
            for at in map(Micros, range(start - start % step, end, step))
        ]

    def constant(self, value: float, unit: str | None = None) -> Column:
        zeros = np.zeros(len(self))
        return Column(zeros + value, zeros + 1, zeros.astype(np.int64), zeros, unit)

    def lacking(self, unit: str | None = None) -> Column:
        return self.constant(np.nan, unit)

    def sums(self, values: Floats | Bools) -> Floats:
        """By group."""
        passed = np.append(0, values.cumsum(dtype=np.float64))
        return self._by_group(passed[self._stops] - passed[self._firsts])

    def amounts(self, column: Column) -> list[Amount]:
        """By group."""
        is_lacking = np.isnan(column.values)
        heard = np.where(is_lacking, 0, np.nan_to_num(column.known)) * self.lengths
        known = np.minimum(self.sums(np.rint(heard)) / np.maximum(self.sums(self.lengths), 1), 1)
        cuts = (column.doubts[self._firsts] & STARTS_ROUGH) | (column.doubts[self._stops - 1] & ENDS_ROUGH)

        def amount(value: float, is_whole: bool, share: float, is_estimate: bool, left_out: float) -> Amount:
            if not share:
                return Amount(None, column.unit)
            whole, partial = (value, None) if is_whole else (None, value)
            return Amount(whole, column.unit, share, is_estimate, round(left_out), partial)

        by_group = (
            self.sums(np.where(is_lacking, 0, column.values)).round(9) + 0.0,
            self.sums(is_lacking) == 0,
            known,
            self.sums(column.has_doubt() & ~is_lacking) + self._by_group(cuts > 0) > 0,
            self.sums(column.left_out),
        )
        return list(starmap(amount, zip(*(each.tolist() for each in by_group), strict=True)))

    def means(self, column: Column) -> list[Amount]:
        """By group, weighted by the known time."""
        hours = np.where(np.isnan(column.values), 0, np.nan_to_num(column.known)) * self.lengths / int(HOUR)
        known = np.where(hours > 0, column.known, 0)
        sums = self.amounts(replace(column, values=np.nan_to_num(column.values) * hours, known=known))
        return [
            each if each.value is None else each._replace(value=each.value / time if time else None)
            for each, time in zip(sums, self.sums(hours).tolist(), strict=True)
        ]

    def _by_group(self, by_span: Floats | Bools) -> Floats:
        return np.bincount(self._owners, by_span, self._count).astype(np.float64)
