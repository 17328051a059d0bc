"""Reads meters, powers and prices slot by slot, each of them once."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from copilot_core.arrays import Bools, as_rows, overlaps
from copilot_core.history.reader import HistoryReader
from copilot_core.history.readings import Pieces
from copilot_core.home.reader import Readers
from copilot_core.things.energy.slots import ENDS_ROUGH, STARTS_ROUGH, Column, Slots, total
from copilot_core.times import FOREVER, HOUR
from copilot_core.units import base_of, conversion

# In kWh. Any meter may count so much the wrong way, or before it is heard.
NOISE = 0.02
_LONGEST_REST = 20 * HOUR
_SUN, _DOWN = "sun.sun", "below_horizon"


class Metering:
    def __init__(self, readers: Readers, slots: Slots) -> None:
        self.readers, self.home, self.slots = readers, readers.home, slots
        self.hours = slots.lengths / int(HOUR)
        self._history, self._pieces = readers[HistoryReader], dict[str, Pieces]()
        self._counted: dict[tuple[str, str | None], Column] = {}

    def unit(self, entity_id: str) -> str | None:
        return self.home.entities[entity_id].unit

    def pieces(self, entity_id: str) -> Pieces:
        if not (spans := self.slots.spans):
            nothing, never = np.zeros(0), np.zeros(0, np.bool_)
            return Pieces(nothing, nothing, nothing, nothing, nothing, nothing, never, never)
        if entity_id not in self._pieces:
            readings = self._history.readings(entity_id, (spans[0][0], spans[-1][1]))
            self._pieces[entity_id] = readings.each(self.slots.rows)
        return self._pieces[entity_id]

    def is_before_record(self, entity_id: str) -> Bools:
        """Which slots start before it."""
        recorded = self._history.recorded(entity_id)
        return self.slots.starts < int(recorded[0] if recorded else FOREVER)

    def is_after_loss(self, entity_id: str) -> Bools:
        """Which slots start after its last value, if it has none now."""
        return self.slots.starts >= int(self._history.lost_at(entity_id) or FOREVER)

    def counted(self, entity_ids: Sequence[str], unit: str | None) -> Column:
        """The sum of some meters. In a unit that they cannot be put into, it is lacking."""
        if not entity_ids:
            return self.slots.lacking(unit)
        for key in entity_ids:
            if (key, unit) not in self._counted:
                self._counted[key, unit] = self._column(key, unit, is_meter=True)
        columns = [self._counted[key, unit] for key in entity_ids]
        return columns[0] if len(columns) == 1 else total(columns)

    def level(self, entity_id: str, unit: str | None) -> Column:
        """The mean of a power or a price, and 0 where nothing is known."""
        return self._column(entity_id, unit, is_meter=False)

    def resting_by_night(self, solar: Column) -> Column:
        """Panels that are not heard while the sun is down are known to give nothing."""
        if not (solar.known < 1).any():
            return solar
        return replace(solar, known=np.where(self.is_night & ~np.isnan(solar.known), 1, solar.known))

    @cached_property
    def is_night(self) -> Bools:
        if _SUN not in self.home.entities or not (spans := self.slots.spans):
            return np.zeros(len(self.slots), np.bool_)
        nights = self._history.timeline(_SUN, (spans[0][0], spans[-1][1])).spans_in(lambda sun: sun == _DOWN)
        return overlaps(as_rows(nights), self.slots.starts, self.slots.ends) >= self.slots.lengths

    def is_night_now(self) -> bool:
        return _SUN in self.home.entities and self._history.current_state(_SUN) == _DOWN

    def _column(self, entity_id: str, unit: str | None, *, is_meter: bool) -> Column:
        if base_of(self.unit(entity_id)) != base_of(unit):
            return self.slots.lacking(unit)
        pieces, factor = self.pieces(entity_id), conversion(self.unit(entity_id), unit)[0]
        column = Column(
            (pieces.used if is_meter else np.nan_to_num(pieces.mean)) * factor,
            pieces.known / self.slots.lengths * (is_meter | ~np.isnan(pieces.mean)),
            pieces.starts_rough * STARTS_ROUGH | pieces.ends_rough * ENDS_ROUGH,
            pieces.left_out,
            unit,
        )
        if (column.known == 1).all() or not self._history.recorded(entity_id):
            return column
        is_early = self.is_before_record(entity_id) & (column.known == 0)
        is_resting = self._is_resting(entity_id) if is_meter else False
        return replace(column, known=np.where(is_early, np.nan, np.where(is_resting, 1, column.known)))

    def _is_resting(self, entity_id: str) -> Bools:
        """A meter that comes back as it went has counted nothing. Many an inverter is gone each night."""
        pieces = self.pieces(entity_id)
        (first, _), (_, last) = self.slots.spans[0], self.slots.spans[-1]
        before, after = (
            Metering(self.readers, Slots([[span]] if known < length else [], self.readers.now))
            for span, known, length in (
                ((first - _LONGEST_REST, first), pieces.known[0], self.slots.lengths[0]),
                ((last, last + _LONGEST_REST), pieces.known[-1], self.slots.lengths[-1]),
            )
        )
        rows = np.concatenate([before.slots.rows, self.slots.rows, after.slots.rows])
        parts = before.pieces(entity_id), pieces, after.pieces(entity_id)
        lowest = np.concatenate([each.minimum for each in parts])
        highest = np.concatenate([each.maximum for each in parts])
        (read,) = np.nonzero(~np.isnan(lowest))
        earlier, later, unit = read[:-1], read[1:], self.unit(entity_id)
        slack = NOISE * conversion("kWh", unit)[0] if base_of(unit) == "kWh" else 0
        # A counter of the day is at 0 every night, whatever the day between was like.
        is_unmoved = (np.abs(lowest[later] - highest[earlier]) <= slack) & (highest[earlier] > slack)
        is_unmoved &= rows[later, 0] - rows[earlier, 1] <= int(_LONGEST_REST)
        # After a gap in our own listening, what it seems to show is only what it showed before.
        starts, ends = rows[earlier, 0], rows[later, 1]
        is_unmoved &= overlaps(as_rows(self._history.listening(entity_id)), starts, ends) >= ends - starts
        # A slot with readings of its own needs that on both sides.
        links = np.concatenate([[False], is_unmoved, [False]])
        places = np.arange(len(self.slots)) + len(before.slots)
        return np.asarray(links[read.searchsorted(places)] & links[read.searchsorted(places, "right")])
