"""Reads the lines of a PDF, with their places on the page."""

import ctypes
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import pypdfium2 as pdfium
from pypdfium2 import raw

from copilot_core.documents import limits
from copilot_core.documents.formats.layout import Line, Page
from copilot_core.documents.formats.lines import NUMBERING, tidied
from copilot_core.documents.model import CELL_BORDER
from copilot_core.errors import InvalidFileError
from copilot_core.progress import Progress

# In font sizes. Justified text stretches a space to about one.
_CELL_GAP = 1.3
_HIGHEST_SUPERSCRIPT = 0.6
_CHECK_BOXES = frozenset("☐☑☒")


def read_pages(path: Path, progress: Progress) -> list[Page]:
    with closing(_opened(path)) as pdf:
        if (count := len(pdf)) > limits.MOST_PAGES:
            raise InvalidFileError(
                f"it has {count:,} pages, and the most is {limits.MOST_PAGES:,}. Split it into parts."
            )
        bookmarks, pages, characters = _bookmarks(pdf), [], 0
        for index in range(count):
            with closing(pdf[index]) as page, closing(page.get_textpage()) as text:
                has_images = any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
                pages.append(Page(index + 1, list(_PageText(text).lines()), has_images, bookmarks[index]))
                limits.check_length(characters := characters + text.count_chars())
            progress("reading", index + 1, count)
    return pages


def _opened(path: Path) -> pdfium.PdfDocument:
    try:
        return pdfium.PdfDocument(path)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InvalidFileError("it is encrypted. Save a copy without the password.") from error
        raise


def _bookmarks(pdf: pdfium.PdfDocument) -> dict[int, list[str]]:
    titles = defaultdict(list)
    for bookmark in pdf.get_toc():
        if target := bookmark.get_dest():
            titles[target.get_index()].append(bookmark.get_title())
    return titles


class _PageText:
    def __init__(self, text: pdfium.PdfTextPage) -> None:
        self._text = text
        self._box, self._matrix = raw.FS_RECTF(), raw.FS_MATRIX()

    def lines(self) -> Iterator[Line]:
        # One character for each of PDFium's, so that a place in the string is a place on the page.
        codes = (raw.FPDFText_GetUnicode(self._text.raw, at) for at in range(self._text.count_chars()))
        content = "".join(chr(code) if 0 < code <= 0x10FFFF else "\ufffe" for code in codes)
        lines: list[list[re.Match[str]]] = []
        for line in re.finditer(r"[^\r\n]+", content):
            if not (words := list(re.compile(r"\S+").finditer(content, *line.span()))):
                continue
            if lines and self._runs_on(lines[-1][-1].end() - 1, words[0].start()):
                lines[-1] += words
            else:
                lines.append(words)
        return (line for line in map(self._line, lines) if line.text)

    def _runs_on(self, last: int, first: int) -> bool:
        """PDFium ends a line after a raised character, such as that of m² or a footnote."""
        size = max(self._size(last), self._size(first))
        rise = self._origin(last)[1] - self._origin(first)[1]
        gap = self._edges(first)[0] - self._edges(last)[1]
        return abs(rise) < _HIGHEST_SUPERSCRIPT * size and abs(gap) < _CELL_GAP * size

    def _line(self, words: list[re.Match[str]]) -> Line:
        if any(word[0] in _CHECK_BOXES for word in words):
            # They come from another font, and may be drawn before all of their labels.
            words = sorted(words, key=lambda word: self._origin(word.start())[0])
        first, last = words[0].start(), words[-1].end() - 1
        size = min(self._size(first), self._size(last))
        parts = [words[0][0]]
        for before, word in pairwise(words):
            gap = self._edges(word.start())[0] - self._edges(before.end() - 1)[1]
            is_item = before is words[0] and NUMBERING.fullmatch(before[0])
            parts += [CELL_BORDER if gap > _CELL_GAP * size and not is_item else " ", word[0]]
        left, baseline = self._origin(first)
        return Line(tidied("".join(parts)), size, left, baseline, self._origin(last)[1])

    def _size(self, at: int) -> float:
        raw.FPDFText_GetMatrix(self._text.raw, at, self._matrix)
        scale = math.hypot(self._matrix.c, self._matrix.d)
        return round(float(raw.FPDFText_GetFontSize(self._text.raw, at)) * scale, 1)

    def _edges(self, at: int) -> tuple[float, float]:
        raw.FPDFText_GetLooseCharBox(self._text.raw, at, self._box)
        return self._box.left, self._box.right

    def _origin(self, at: int) -> tuple[float, float]:
        x, y = ctypes.c_double(), ctypes.c_double()
        raw.FPDFText_GetCharOrigin(self._text.raw, at, x, y)
        return x.value, y.value
