"""Compresses records column by column, without loss. Stored blocks depend on this format: only add to it.

A block is a MessagePack map from each column's name to one of the structs below.
"""

import zlib
from functools import lru_cache

import numpy as np
from msgspec import Struct, msgpack

from copilot_core.arrays import Floats, Ints, Records

_MOST_DECIMALS = 9
# So many values are enough to tell which form suits a column.
_TRIED = 256


class _Integers(Struct, array_like=True, tag=0):
    """Each is `base + step * n`. With `first`, those are the differences from one to the next."""

    first: int | None
    base: int
    step: int
    count: int
    # The lowest byte of every n, then the next and so on, through zlib. Like bytes compress better together.
    planes: bytes


class _Decimals(Struct, array_like=True, tag=1):
    """Sensors round to a few decimals. `rest` is what the bits of each float differ from that by."""

    decimals: int
    digits: _Integers
    rest: _Integers


class _Choices(Struct, array_like=True, tag=2):
    """For floats without an end, such as converted ones, of which a sensor has only so many."""

    bits: _Integers
    chosen: _Integers


_Column = _Integers | _Decimals | _Choices
_DECODER = msgpack.Decoder(dict[str, _Column])


def pack(records: Records) -> bytes:
    columns: dict[str, _Column] = {}
    for name in records.dtype.names or ():
        if (column := np.ascontiguousarray(records[name])).dtype.kind == "f":
            columns[name] = _of_floats(column)
        elif column.any():
            columns[name] = _of_integers(column.astype(np.int64))
    return msgpack.encode(columns)


# Neighbouring reads meet the same few blocks again and again.
@lru_cache(12)
def unpack(data: bytes, count: int, kind: np.dtype[np.void]) -> Records:
    """A column that the block lacks is zero."""
    records = np.zeros(count, kind)
    for name, column in _DECODER.decode(data).items():
        records[name] = _values(column)
    records.flags.writeable = False
    return records


def _of_floats(values: Floats) -> _Column:
    bits, tried = values.view(np.int64), values[:: len(values) // _TRIED + 1]
    tried = tried[np.abs(tried) < 2**53]
    for decimals in range(_MOST_DECIMALS + 1):
        scaled = tried * 10.0**decimals
        if 10 * np.count_nonzero(np.abs(scaled - np.rint(scaled)) > 1e-6) <= len(tried):
            scaled = values * 10.0**decimals
            digits = np.rint(np.where(np.abs(scaled) < 2**53, scaled, 0)).astype(np.int64)
            rest = bits - (digits / 10.0**decimals).view(np.int64)
            return _Decimals(decimals, _of_integers(digits), _of_integers(rest))
    distinct, chosen = np.unique(bits, return_inverse=True)
    if 2 * len(distinct) < len(bits):
        return _Choices(_of_integers(distinct), _of_integers(chosen.astype(np.int64)))
    return _Decimals(0, _of_integers(np.zeros_like(bits)), _of_integers(bits))


def _of_integers(values: Ints) -> _Integers:
    """Sums and differences may overflow: they wrap around, and do so again on the way back."""
    first, differences = None, np.diff(values)
    if differences.any() and _spread(differences) < _spread(values):
        first, values = int(values[0]), differences
    base = values.min()
    offsets = (values - base).view(np.uint64)
    if not (step := np.gcd.reduce(offsets)):
        return _Integers(first, int(base), 0, len(values), b"")
    offsets //= step
    width, packer = (int(offsets.max()).bit_length() + 7) // 8, zlib.compressobj()
    planes = offsets.astype("<u8").view(np.uint8).reshape(-1, 8).T[:width]
    packed = b"".join(packer.compress(plane.tobytes()) + packer.flush(zlib.Z_BLOCK) for plane in planes)
    return _Integers(first, int(base), int(step), len(values), packed + packer.flush())


def _spread(values: Ints) -> float:
    """About how many bits each takes."""
    tried = np.sort(values[:: len(values) // _TRIED + 1]).astype(np.float64)
    return float(np.log2(1 + np.abs(tried - tried[len(tried) // 2])).mean())


def _values(column: _Column) -> Ints | Floats:
    if isinstance(column, _Integers):
        return _integers(column)
    if isinstance(column, _Choices):
        return _integers(column.bits)[_integers(column.chosen)].view(np.float64)
    rounded = _integers(column.digits) / 10.0**column.decimals
    return (rounded.view(np.int64) + _integers(column.rest)).view(np.float64)


def _integers(column: _Integers) -> Ints:
    """In place, since a year of a home's meters has thousands of columns."""
    whole = np.zeros(column.count + (column.first is not None), "<i8")
    values = whole[len(whole) - column.count :]
    if column.planes:
        planes = np.frombuffer(zlib.decompress(column.planes), np.uint8).reshape(-1, column.count)
        for number, plane in enumerate(planes):
            values.view(np.uint8)[number::8] = plane
        offsets = values.view("<u8")
        offsets *= np.uint64(column.step)
    if column.base:
        values += column.base
    if column.first is not None:
        whole[0] = column.first
        whole.cumsum(out=whole)
    return whole
