"""The lock by which writers take turns."""

import threading


class Turns:
    """Re-entrant. Whoever waits goes next, where a plain lock lets a job of many steps take it back."""

    def __init__(self) -> None:
        self._lock, self._next_in_line = threading.Lock(), threading.Lock()
        self._holder: int | None = None
        self._depth = 0

    def __enter__(self) -> None:
        if self._holder != threading.get_ident():
            with self._next_in_line:
                self._lock.acquire()
            self._holder = threading.get_ident()
        self._depth += 1

    def __exit__(self, *_error: object) -> None:
        self._depth -= 1
        if not self._depth:
            self._holder = None
            self._lock.release()
