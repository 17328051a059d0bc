"""Reads JSON within limits, and writes none that another program would refuse."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from copilot_core.errors import InvalidFileError, InvalidRequestError

MOST_JSON_BYTES = 50 * 2**20
# Parsed, a few bytes such as {} take thirty times their size, so a limit on bytes alone is not enough.
MOST_VALUES = 2_000_000
_TOO_DEEP = "its lists or objects are nested too deeply"
_VISIBLE = re.compile(r"[^\s\ufeff]")


def parse_json(data: bytes) -> Any:
    """What a program sent. Raises ValueError."""
    _check_count(sum(map(data.count, (b",", b"[", b"{"))))
    try:
        return json.loads(data)
    except RecursionError as error:
        raise ValueError(_TOO_DEEP) from error


def parsed_body(body: bytes) -> Any:
    try:
        return parse_json(body) if body.strip() else {}
    except ValueError as error:
        raise InvalidRequestError(f"The body is not valid JSON: {error}") from error


def json_documents(text: str) -> list[Any]:
    """Those of a file, which may have been edited, or pasted one below the other."""
    try:
        _check_count(sum(map(text.count, ",[{")))
        return list(_documents(text))
    except json.JSONDecodeError as error:
        raise InvalidFileError(
            f"line {error.lineno}, column {error.colno} is not valid JSON ({error.msg}). "
            "It takes straight double quotes, no comments, and no comma after the last item."
        ) from error
    except ValueError as error:
        raise InvalidFileError(f"{error}.") from error


def _documents(text: str) -> Iterator[Any]:
    decoder, end = json.JSONDecoder(object_pairs_hook=_without_repeats), 0
    while start := _VISIBLE.search(text, end):
        try:
            document, end = decoder.raw_decode(text, start.start())
        except RecursionError as error:
            raise ValueError(_TOO_DEEP) from error
        if not isinstance(document, dict | list):
            raise json.JSONDecodeError("Expecting { or [", text, start.start())
        yield document


def to_json(data: object) -> str:
    """JSON has no word for a number that is not finite, so it becomes null."""
    try:
        return json.dumps(data, allow_nan=False)
    except ValueError:
        return json.dumps(json.loads(json.dumps(data), parse_constant=lambda _: None))


def _check_count(values: int) -> None:
    if values > MOST_VALUES:
        raise ValueError(f"it has more than {MOST_VALUES:,} values")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(pairs)) < len(pairs):
        ((name, _),) = Counter(name for name, _ in pairs).most_common(1)
        raise ValueError(f"the field {name[:60]!r} is given twice")
    return fields
