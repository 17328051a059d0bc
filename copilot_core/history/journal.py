"""Fresh readings of all sensors, one row a batch.

A table in the order of entities changes a page for each sensor at each commit, which wears out a memory
card. This one only grows at its end, until its readings are sealed into blocks.
"""

import secrets
import zlib
from collections.abc import Collection
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from copilot_core.arrays import Records
from copilot_core.history.blocks import in_order
from copilot_core.storage import damage
from copilot_core.storage.database import Storage

# `reset` is the meter's `last_reset`, and `tag` the id of what else came with the reading.
READING = np.dtype([("at", "<i8"), ("value", "<f8"), ("reset", "<i8"), ("tag", "<i4"), ("ref", "<i4")])
_SENSORS_A_GROUP = 24


class _Content(NamedTuple):
    # The first row's id and the last row's stamp. Any change of the journal changes one of them.
    version: tuple[int | None, int | None]
    # By each row's stamp, where its readings lie.
    places: dict[int, slice]
    readings: Records
    refs: NDArray[np.int32]


class Journal:
    """It is read through a copy in memory, which is brought to the reader's state of the database."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._cached = _Content((None, None), {}, np.zeros(0, READING), np.zeros(0, np.int32))

    @property
    def readings(self) -> Records:
        return self._content().readings

    def of(self, ref: int) -> Records:
        content = self._content()
        return in_order([content.readings.take(np.flatnonzero(content.refs == ref))], READING)

    def append(self, readings: Records, *, is_group: bool = False) -> None:
        # The stamp is random, so that a row which was rolled back is never taken for a later one.
        self._storage.db.execute(
            "INSERT INTO journal VALUES (NULL, ?, ?, ?)",
            [secrets.randbits(62), is_group, zlib.compress(readings.tobytes(), 1)],
        )

    def regroup(self, without: Collection[int] = ()) -> Records:
        """Put a few sensors' readings into each row, to be sealed one at a time. Returns those left out."""
        content = self._content()
        is_taken = np.isin(content.refs, list(without))
        self._storage.db.execute("DELETE FROM journal")
        kept = np.flatnonzero(~is_taken)
        kept = kept[content.refs[kept].argsort(kind="stable")]
        sensors_begin = np.flatnonzero(np.diff(content.refs[kept], prepend=-1))
        for group in np.split(kept, sensors_begin[::_SENSORS_A_GROUP])[1:]:
            self.append(content.readings.take(group), is_group=True)
        return content.readings[is_taken]

    def take_group(self) -> Records | None:
        """Remove the first row, if it is one of `regroup`."""
        for row, is_group, data in self._storage.rows("SELECT id, is_group, data FROM journal LIMIT 1"):
            if is_group:
                self._storage.db.execute("DELETE FROM journal WHERE id = ?", [row])
                return np.frombuffer(self._unpacked(data), READING)
        return None

    def _content(self) -> _Content:
        sql = "SELECT (SELECT min(id) FROM journal), (SELECT stamp FROM journal ORDER BY id DESC LIMIT 1)"
        if (known := self._cached).version == self._storage.rows(sql)[0]:
            return known
        with self._storage.snapshot():
            raw, size = known.readings.view(np.uint8).data, READING.itemsize
            parts: list[bytes | memoryview] = []
            places, end = {}, 0
            for row, stamp in self._storage.rows("SELECT id, stamp FROM journal ORDER BY id"):
                if place := known.places.get(stamp):
                    parts.append(raw[place.start * size : place.stop * size])
                else:
                    parts.append(
                        self._unpacked(self._storage.value("SELECT data FROM journal WHERE id = ?", row))
                    )
                places[stamp] = slice(end, end := end + len(parts[-1]) // size)
            readings = np.frombuffer(b"".join(parts), READING)
            self._cached = content = _Content(
                self._storage.rows(sql)[0], places, readings, readings["ref"].copy()
            )
        return content

    def _unpacked(self, data: bytes) -> bytes:
        try:
            return zlib.decompress(data)
        except zlib.error as error:
            raise damage.request_check(self._storage.path, error) from error
