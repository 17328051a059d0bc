"""Which files a path stands for, and what each is called."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

_LONGEST_NAME = 200
# Hidden files, and the lock files that Word leaves beside an open document.
_PASSED_OVER = (".", "~$")
_SYSTEM_FILES = ("thumbs.db", "desktop.ini")


class GivenFile(NamedTuple):
    """`name` is only ever shown. The bytes are at `path`."""

    name: str
    path: Path
    # Where the user keeps it. A browser does not say.
    origin: str | None = None


def sources_in(paths: Iterable[Path]) -> Iterator[GivenFile]:
    """A file in a folder is called by its path from there, so that two `manual.pdf` stay apart."""
    for path in paths:
        if not path.is_dir():
            yield GivenFile(shown_name(path.name), path, path.resolve().as_uri())
            continue
        for file in sorted(path.rglob("*")):
            inner = file.relative_to(path)
            is_hidden = any(part.startswith(_PASSED_OVER) for part in inner.parts)
            if file.is_file() and not is_hidden and file.name.lower() not in _SYSTEM_FILES:
                yield GivenFile(shown_name(inner.as_posix()), file, file.resolve().as_uri())


def shown_name(given: str) -> str:
    printable = "".join(c if c.isprintable() else "_" for c in unicodedata.normalize("NFC", given))
    parts = (part.strip() for part in re.split(r"[/\\]", printable))
    return "/".join(part for part in parts if part.strip("."))[-_LONGEST_NAME:] or "upload"
