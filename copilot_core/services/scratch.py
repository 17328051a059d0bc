"""Folders for files that are needed only for a while: uploads, and the copies that an evaluation makes."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from copilot_core.errors import StorageError


@contextmanager
def scratch_folder(data_folder: Path) -> Iterator[Path]:
    try:
        (data_folder / "uploads").mkdir(exist_ok=True)
        folder = tempfile.TemporaryDirectory(dir=data_folder / "uploads")
    except OSError as error:
        raise StorageError(f"Cannot keep the upload: {error.strerror}.") from error
    with folder as name:
        yield Path(name)


def remove_leftovers(data_folder: Path) -> None:
    """A crash may have left some behind, and `forget` would never reach them. 0.1.0 also had `trials`."""
    for name in ("uploads", "trials"):
        shutil.rmtree(data_folder / name, ignore_errors=True)
