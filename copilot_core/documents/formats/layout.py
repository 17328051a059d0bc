"""Finds the headings, paragraphs and tables among the lines of printed pages."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from copilot_core.documents.codes import leading_code
from copilot_core.documents.formats.lines import unwrapped
from copilot_core.documents.model import CELL_BORDER, Block

_HEADING_SCALE = 1.15
_LONGEST_HEADING = 100
# A size in which more than this share of the text is set is not a heading's.
_BODY_SHARE = 0.2
_FEWEST_PAGES_TO_RUN = 4
# In font sizes.
_PARAGRAPH_GAP = 1.6
_TALLEST_ROW = 15


class Line(NamedTuple):
    text: str
    size: float
    left: float
    # Baselines, upwards from the foot of the page. They differ where a hyphen has joined two lines.
    top: float
    bottom: float


class Page(NamedTuple):
    number: int
    lines: list[Line]
    has_images: bool
    bookmarks: list[str]


def blocks_of(pages: Sequence[Page]) -> Iterator[Block]:
    body_size = _body_size(pages)
    for page in _without_running_lines(pages):
        bookmarks = set(map(_letters, page.bookmarks)) - {""}

        def heading_size(line: Line, bookmarks: set[str] = bookmarks) -> float | None:
            stands_out = line.size >= _HEADING_SCALE * body_size or _letters(line.text) in bookmarks
            is_title = (
                len(line.text) <= _LONGEST_HEADING and line.text[-1] not in ".,;" and "…" not in line.text
            )
            return line.size if stands_out and is_title and re.search(r"\w\w", line.text) else None

        if not page.lines:
            yield Block("", "text", page.number, page.has_images)
        for size, lines in groupby(page.lines, heading_size):
            for paragraph in _paragraphs(list(lines)):
                if size is None:
                    yield _body(paragraph, page)
                else:
                    title = " ".join(line.text for line in paragraph).replace(CELL_BORDER, " ")
                    yield Block(title, "heading", page.number, page.has_images)


def _body_size(pages: Sequence[Page]) -> float:
    characters: Counter[float] = Counter()
    for page in pages:
        for line in page.lines:
            characters[line.size] += len(line.text)
    enough = min(_BODY_SHARE * characters.total(), max(characters.values(), default=0))
    return max((size for size, count in characters.items() if count >= enough), default=0)


def _without_running_lines(pages: Sequence[Page]) -> Iterator[Page]:
    """A header or footer is kept only where it first stands, since it may hold the model number."""

    def at_the_edges(page: Page) -> dict[Line, tuple[str, int]]:
        heights = [line.top for line in page.lines]
        edges = (min(heights), max(heights)) if heights else ()
        return {
            line: (_without_page_number(line.text), round(line.top))
            for line in page.lines
            if any(abs(line.top - edge) < 1 for edge in edges)
        }

    edge_lines = [at_the_edges(page) for page in pages]
    counts = Counter(key for lines in edge_lines for key in set(lines.values()))
    seen: set[tuple[str, int]] = set()
    for page, lines in zip(pages, edge_lines, strict=True):
        running = {line for line, key in lines.items() if counts[key] >= _FEWEST_PAGES_TO_RUN and key in seen}
        seen.update(lines.values())
        kept = [line for line in page.lines if line not in running]
        yield page._replace(lines=kept or page.lines)


def _without_page_number(text: str) -> str:
    return re.sub(r"^\d+\b|(?<![\w.,:/-])\d+( ?/ ?\d+)?$", "", text)


def _letters(text: str) -> str:
    return re.sub(r"[\W\d_]", "", text).casefold()


def _paragraphs(lines: Sequence[Line]) -> Iterator[list[Line]]:
    paragraph = [lines[0]]
    for above, line in pairwise(lines):
        drop, size = above.bottom - line.top, max(line.size, above.size)
        starts_row = leading_code(line.text) and line.left < paragraph[0].left + size
        if (
            drop > _PARAGRAPH_GAP * size
            or drop < -_TALLEST_ROW * size
            or (starts_row and _ends_row(paragraph, line))
        ):
            yield paragraph
            paragraph = []
        paragraph.append(line)
    yield paragraph


def _ends_row(paragraph: Sequence[Line], line: Line) -> bool:
    """A code can also come first in a line because a sentence happened to break before it."""
    return CELL_BORDER in line.text or bool(leading_code(paragraph[0].text)) or " " not in line.text


def _body(lines: Sequence[Line], page: Page) -> Block:
    """A table's row becomes one line, however its cells were wrapped."""
    rows, row_left = [lines[0].text], lines[0].left
    for above, line in pairwise(lines):
        is_indented = line.left > row_left + line.size
        if is_indented and above.bottom - line.top < line.size and line.left > above.left + 2 * line.size:
            rows[-1] += CELL_BORDER + line.text
        elif is_indented and CELL_BORDER in rows[-1]:
            rows[-1] += f" {line.text}"
        else:
            rows.append(line.text)
            row_left = line.left
    is_table = any(CELL_BORDER in row for row in rows)
    return Block(unwrapped(rows), "table" if is_table else "text", page.number, page.has_images)
