"""Reads meters, powers and prices slot by slot, each of them once."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from copilot_core.arrays import Bools
from copilot_core.history.reader import HistoryReader
from copilot_core.history.readings import Pieces
from copilot_core.home.reader import Readers
from copilot_core.things.energy.slots import ENDS_ROUGH, STARTS_ROUGH, Column, Slots, total
from copilot_core.times import FOREVER, HOUR
from copilot_core.units import base_of, conversion


class Metering:
    def __init__(self, readers: Readers, slots: Slots) -> None:
        self.readers, self.home, self.slots = readers, readers.home, slots
        self.hours = slots.lengths / int(HOUR)
        self._history, self._pieces = readers[HistoryReader], dict[str, Pieces]()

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
        columns = [self._column(key, unit, is_meter=True) for key in entity_ids]
        return columns[0] if len(columns) == 1 else total(columns)

    def level(self, entity_id: str, unit: str | None) -> Column:
        """The mean of a power or a price, and 0 where nothing is known."""
        return self._column(entity_id, unit, is_meter=False)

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
        if column.known.all() or not self._history.recorded(entity_id):
            return column
        is_early = self.is_before_record(entity_id) & (column.known == 0)
        return replace(column, known=np.where(is_early, np.nan, column.known))
