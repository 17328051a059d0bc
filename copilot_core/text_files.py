"""Turns bytes into text, however an editor or a spreadsheet saved them. Callers name the file in errors."""

import codecs
import io
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, cast

import charset_normalizer

from copilot_core.errors import InvalidFileError

MEGABYTE = 2**20
# In order of preference: the library's own ranking takes some short UTF-8, such as "5 €", for Windows-1252.
_CODECS = {"utf_8": "utf_8_sig", "utf_16": "utf_16", "cp1252": "cp1252"}
# Far above the library's default, which refuses "5 €" in Windows-1252, and below what binary data scores.
_MOST_CHAOS = 3.0
_LONGEST_PIPED_LINE = 10_000


def encoding_of(data: bytes) -> str:
    matches = charset_normalizer.from_bytes(
        data,
        cp_isolation=list(_CODECS),
        threshold=_MOST_CHAOS,
        preemptive_behaviour=False,
        enable_fallback=False,
    )
    fitting = {name for match in matches for name in match.could_be_from_charset}
    if codec := next((codec for name, codec in _CODECS.items() if name in fitting), None):
        return codec
    raise InvalidFileError("it is not text in UTF-8, UTF-16 or Windows-1252. Save it again as UTF-8.")


def decoded(data: bytes) -> str:
    """With \\n for every line end, and each umlaut as one character, which macOS may save as two."""
    return unicodedata.normalize("NFC", io.TextIOWrapper(io.BytesIO(data), encoding_of(data)).read())


def read_text(path: Path, most_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            return whole_text(file, most_bytes)
    except OSError as error:
        raise InvalidFileError(f"{error.strerror}.") from error


def whole_text(file: io.BufferedIOBase, most_bytes: int) -> str:
    if len(data := file.read(most_bytes + 1)) > most_bytes:
        raise too_large(most_bytes)
    return decoded(data)


def too_large(most_bytes: int) -> InvalidFileError:
    return InvalidFileError(f"it is larger than {most_bytes // MEGABYTE:,} MB. Split it into parts.")


def blocks_of(file: io.BufferedIOBase) -> Iterator[bytes]:
    """Parts of a file too large to hold. Each ends between two characters, so that it can be judged alone."""
    while block := file.read(MEGABYTE):
        ending = bytearray(block[-2:])
        while not ending[-2:].isascii() and len(ending) < MEGABYTE and (pair := file.read(2)):
            ending += pair
        yield block[:-2] + ending


def piped_lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line as soon as it has come, to be decoded alone. One far too long for a question is cut."""
    pipe = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(cast(io.RawIOBase, stream))
    # Only UTF-16 has line ends of its own. Latin-1 hands any other bytes through as they are.
    units = "utf_16" if pipe.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "latin_1"
    lines = io.TextIOWrapper(pipe, units, errors="replace")
    while line := lines.readline(_LONGEST_PIPED_LINE):
        yield line.encode(units)
        while line and not line.endswith("\n"):
            line = lines.readline(_LONGEST_PIPED_LINE)
