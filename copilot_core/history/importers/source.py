"""What every reader takes and gives."""

import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from copilot_core import text_files
from copilot_core.errors import InvalidFileError
from copilot_core.history.model import Batch
from copilot_core.home.model import Entity
from copilot_core.json_text import MOST_JSON_BYTES, json_documents
from copilot_core.progress import Progress, no_progress
from copilot_core.text_files import MEGABYTE
from copilot_core.times import Micros, from_seconds

DateOrder = Literal["dmy", "mdy"]
MOST_HISTORY_BYTES = 2048 * MEGABYTE
MOST_LINES = 50_000_000
_GZIP_MAGIC = b"\x1f\x8b"


class _NamedError(InvalidFileError):
    """Its message starts with the file's name."""


@dataclass(frozen=True)
class ImportSource:
    path: Path
    # The zone of times that carry no offset; None where that cannot be told.
    times_in: str | None = None
    date_order: DateOrder | None = None
    progress: Progress = no_progress
    # The home's, by whose clock days and months end.
    time_zone: str | None = None

    def error(self, problem: str, line: int | None = None) -> InvalidFileError:
        return _NamedError(f"{self.path.name}{f', line {line}' if line else ''}: {problem}")

    def first_bytes(self, count: int) -> bytes:
        with self._explaining_failures(), self.path.open("rb") as file:
            return file.read(count)

    def saved_at(self) -> Micros:
        with self._explaining_failures():
            return from_seconds(self.path.stat().st_mtime)

    def opening(self) -> str:
        """Enough of the text to tell what kind of file it is."""
        with self._unpacked() as file:
            return text_files.decoded(next(text_files.blocks_of(file), b""))

    def json_documents(self) -> list[Any]:
        with self._unpacked() as file:
            return json_documents(text_files.whole_text(file, MOST_JSON_BYTES))

    @contextmanager
    def lines(self) -> Iterator[Iterator[str]]:
        encoding = self._checked_encoding
        with self._unpacked() as file:
            yield io.TextIOWrapper(file, encoding, newline="")

    @cached_property
    def _checked_encoding(self) -> str:
        """A quick pass over the bytes, which refuses a file beyond the limits before any row is read."""
        size, lines, telling = 0, 0, b""
        with self._unpacked() as file:
            for block in text_files.blocks_of(file):
                ends = max(block.count(b"\n"), block.count(b"\r"))
                if not ends and len(block) >= MEGABYTE:
                    raise InvalidFileError(f"line {lines + 1:,} is longer than 1 MB.")
                size, lines = size + len(block), lines + ends
                if max(size, self.path.stat().st_size) > MOST_HISTORY_BYTES:
                    raise text_files.too_large(MOST_HISTORY_BYTES)
                if lines > MOST_LINES:
                    raise InvalidFileError(f"it has more than {MOST_LINES:,} lines. Split it into parts.")
                # The first umlaut may come after millions of rows.
                if telling.isascii():
                    telling = block
            return text_files.encoding_of(telling)

    @contextmanager
    def _unpacked(self) -> Iterator[io.BufferedReader | gzip.GzipFile]:
        zipped = self.first_bytes(2) == _GZIP_MAGIC
        with self._explaining_failures(), self.path.open("rb") as file:
            yield gzip.GzipFile(fileobj=file) if zipped else file

    @contextmanager
    def _explaining_failures(self) -> Iterator[None]:
        try:
            yield
        except _NamedError:
            raise
        except InvalidFileError as error:
            raise self.error(str(error)) from error
        except UnicodeDecodeError as error:
            raise self.error("it mixes encodings, or is cut off. Save it again as UTF-8.") from error
        except (EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise self.error(f"the gzip file is damaged or cut off ({error}).") from error
        except OSError as error:
            raise self.error(f"{error.strerror}.") from error


@dataclass
class HistoryFile:
    batches: Iterable[Batch]
    # What the file itself says about its entities.
    entities: tuple[Entity, ...] = ()
    warnings: list[str] = field(default_factory=list)
