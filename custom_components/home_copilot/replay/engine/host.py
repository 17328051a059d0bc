"""The line to the real Home Assistant: one JSON object a line, over standard input and output."""

import os
import sys
from collections.abc import Iterator
from typing import Any

import orjson

type Json = dict[str, Any]


class Host:
    def __init__(self) -> None:
        self._output = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
        # Whatever a library prints must not get in between.
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    def listen(self) -> Json:
        """End the process when Home Assistant is gone."""
        if not (line := sys.stdin.buffer.readline()):
            os._exit(0)
        message: Json = orjson.loads(line)
        return message

    def tell(self, kind: str, **fields: object) -> None:
        options = orjson.OPT_APPEND_NEWLINE | orjson.OPT_NON_STR_KEYS
        self._output.write(orjson.dumps({"type": kind, **fields}, _plain, options))
        self._output.flush()

    def read(self, what: str, **fields: object) -> Json:
        """The virtual clock stands still meanwhile."""
        self.tell("read", what=what, fields=fields)
        return self.listen()

    def pages(self, what: str, start: float, end: float, **fields: object) -> Iterator[Json]:
        cursor: float | None = start
        while cursor is not None:
            yield (page := self.read(what, start=cursor, end=end, is_first=cursor == start, **fields))
            cursor = page["next"]


def _plain(value: object) -> object:
    """A template can give an action any kind of value."""
    return list(value) if isinstance(value, set | frozenset | tuple) else str(value)
