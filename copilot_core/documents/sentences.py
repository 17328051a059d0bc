"""The statements of a passage: its sentences, and the rows of its tables."""

import re
from collections.abc import Sequence

from copilot_core.documents.codes import leading_code
from copilot_core.documents.model import CELL_BORDER, Chunk
from copilot_core.documents.vocabulary import vocabulary
from copilot_core.language.words import words

# Not after an initial, a day's number or a short abbreviation: "z. B.", "14. März", "Nr. 5".
_SENTENCE_END = re.compile(
    r"""(?<=[.!?]) (?<!\b\w\.) (?<!\b\d\d\.) (?<!\b[A-Z][a-z]\.) (?<!\bca\.) (?<!\bm(?:ax|in)\.) (?<!\bbzw\.)
    (?<!\bapprox\.) [ ]+ (?=[^a-zäöü\d])""",
    re.VERBOSE,
)
_PAGE_NUMBER, _LED_PAGE_NUMBER = re.compile(r" ([0-9]{1,4})$"), re.compile(r"…[ |]*([0-9]{1,4})$")
_FEWEST_CONTENTS_LINES = 4


def statements(text: str, heading: str | None = None) -> list[str]:
    found: list[str] = []
    for line in filter(None, text.split("\n")):
        is_whole = line == heading or CELL_BORDER in line or leading_code(line)
        found += [line] if is_whole else _SENTENCE_END.split(line)
    return found


def column_headings(lines: Sequence[str]) -> set[int]:
    """The rows that head a table. In one of two columns, the first row may as well be a fact."""
    borders = [0, *(line.count(CELL_BORDER) for line in lines), 0]
    return {
        at
        for at, line in enumerate(lines)
        if not borders[at] and borders[at + 1] > 1 and borders[at + 2] and not re.search(r"\d", line)
    }


def is_table_of_contents(chunk: Chunk) -> bool:
    """A table of contents has every word that people ask for, and none of the answers."""
    is_titled = " ".join(words(chunk.section or "")) in vocabulary().contents_titles
    lines = [line for line in chunk.text.split("\n") if line]
    found = filter(None, map((_PAGE_NUMBER if is_titled else _LED_PAGE_NUMBER).search, lines))
    pages = [int(match[1]) for match in found]
    return len(pages) >= max(_FEWEST_CONTENTS_LINES, len(lines) / 2) and (is_titled or pages == sorted(pages))
