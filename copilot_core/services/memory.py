"""Keeps glibc from holding on to the memory that heavy jobs have left free."""

import ctypes
import gc
import platform
import time
from collections.abc import Iterator
from contextlib import contextmanager

_HEAVY_SECONDS = 0.3
_M_ARENA_MAX = -8
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def share_one_heap() -> None:
    """Call it before threads start. Otherwise each keeps a heap that is as large as its largest job."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


@contextmanager
def giving_memory_back() -> Iterator[None]:
    started = time.thread_time()
    yield
    if time.thread_time() - started > _HEAVY_SECONDS:
        gc.collect()
        if _GLIBC:
            _GLIBC.malloc_trim(0)
