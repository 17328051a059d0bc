"""How large a document may be."""

from copilot_core.errors import InvalidFileError
from copilot_core.text_files import MEGABYTE, too_large

MOST_FILE_BYTES = 200 * MEGABYTE
MOST_PAGES = 3000
MOST_UNPACKED_BYTES = 400 * MEGABYTE
MOST_CHARACTERS = 20_000_000
MOST_TEXT_BYTES = 80 * MEGABYTE
MOST_LIST_LEVELS = 40


def check_size(size_bytes: int) -> None:
    if size_bytes > MOST_FILE_BYTES:
        raise too_large(MOST_FILE_BYTES)
    if not size_bytes:
        raise InvalidFileError("it is empty.")


def check_length(characters: int) -> None:
    if characters > MOST_CHARACTERS:
        raise InvalidFileError(f"it has more than {MOST_CHARACTERS:,} characters. Split it into parts.")
