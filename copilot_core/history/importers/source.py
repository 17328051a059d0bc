"""What every reader takes and gives."""

import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TextIO

from copilot_core.errors import InvalidFileError
from copilot_core.history.model import Batch
from copilot_core.home.model import Entity
from copilot_core.progress import Progress, no_progress

DateOrder = Literal["dmy", "mdy"]
_GZIP_MAGIC = b"\x1f\x8b"


@dataclass(frozen=True)
class Source:
    path: Path
    # The zone of times that carry no offset; None where that cannot be told.
    times_in: str | None = None
    date_order: DateOrder | None = None
    progress: Progress = no_progress

    def error(self, problem: str, line: int | None = None) -> InvalidFileError:
        return InvalidFileError(f"{self.path.name}{f', line {line}' if line else ''}: {problem}")

    def first_bytes(self, count: int) -> bytes:
        with self._explaining_failures(), self.path.open("rb") as file:
            return file.read(count)

    @contextmanager
    def text(self) -> Iterator[TextIO]:
        zipped = self.first_bytes(2) == _GZIP_MAGIC
        with self._explaining_failures(), self.path.open("rb") as file:
            yield io.TextIOWrapper(gzip.GzipFile(fileobj=file) if zipped else file, "utf-8-sig", newline="")

    @contextmanager
    def _explaining_failures(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError as error:
            raise self.error("this is not UTF-8 text. In a spreadsheet, save it as 'CSV UTF-8'.") from error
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
