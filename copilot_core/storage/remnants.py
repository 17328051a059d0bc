"""Wipes the copies of deleted rows that SQLite leaves behind, without writing the whole file anew.

`secure_delete` zeroes a row where it stands. But when SQLite moves rows between pages, it may leave a copy
in the unused middle of a page. Nothing reads that space, so zeroing it is safe at any moment at which
SQLite does not write to the file. The layout is that of https://sqlite.org/fileformat2.html.
"""

import os
import struct
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import FileIO
from pathlib import Path

from copilot_core.errors import StoppingError

# By the first byte of a page that holds rows, the length of its header. No other page begins so.
_HEADER_BYTES = {2: 12, 5: 12, 10: 8, 13: 8}
_LOG_HEADER_BYTES, _FRAME_HEADER_BYTES = 32, 24
_LOCK_BYTE = 2**30
_PAGES_AT_ONCE = 256


class Remnants:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: FileIO | None = None
        self._wiping, self._is_stopped = threading.Lock(), False

    def wipe_all(self) -> None:
        pages = range(1, self._path.stat().st_size // self._page_size() + 1)
        for first in pages[::_PAGES_AT_ONCE]:
            self.wipe(range(first, first + _PAGES_AT_ONCE))

    def wipe(self, numbers: Iterable[int]) -> None:
        size, has_written = self._page_size(), False
        with self._opened() as file:
            for number in sorted(numbers):
                # The first page holds only the schema.
                if number > 1 and not _is_pointer_map(number, size):
                    file.seek((number - 1) * size)
                    if gap := _gap_with_remnants(file.read(size)):
                        file.seek((number - 1) * size + gap.start)
                        file.write(bytes(len(gap)))
                        has_written = True
            if has_written:
                os.fsync(file.fileno())

    def pages_in_log(self) -> set[int]:
        frame, log = _FRAME_HEADER_BYTES + self._page_size(), Path(f"{self._path}-wal")
        with log.open("rb") as file:
            file.seek(_LOG_HEADER_BYTES)
            return {int.from_bytes(each[:4]) for each in iter(lambda: file.read(frame), b"")}

    def stop(self) -> None:
        """Returns once nothing more is written."""
        with self._wiping:
            self._is_stopped = True

    def close(self) -> None:
        """Only after SQLite's connections: closing a file drops all of a process's locks on it."""
        if self._file:
            self._file.close()

    @contextmanager
    def _opened(self) -> Iterator[FileIO]:
        with self._wiping:
            if self._is_stopped:
                raise StoppingError
            self._file = self._file or FileIO(self._path, "r+")
            yield self._file

    def _page_size(self) -> int:
        with self._opened() as file:
            file.seek(16)
            size = int.from_bytes(file.read(2))
        return 65_536 if size == 1 else size


def _is_pointer_map(number: int, page_size: int) -> bool:
    nominal = number - (number - 2) % (page_size // 5 + 1)
    return number == nominal + (nominal == _LOCK_BYTE // page_size + 1)


def _gap_with_remnants(page: bytes) -> range | None:
    if not page or page[0] not in _HEADER_BYTES:
        return None
    cells, content_start = struct.unpack_from(">HH", page, 3)
    gap = range(_HEADER_BYTES[page[0]] + 2 * cells, min(content_start or len(page), len(page)))
    # Most pages have old pointers to their rows there. Those tell nothing, and are not worth a write.
    high_bytes_of_pointers = bytes(range(len(page) // 256))
    return gap if page[gap.start : gap.stop : 2].translate(None, high_bytes_of_pointers) else None
