"""Reads DOCX files."""

import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import docx
from docx.oxml.ns import qn

from copilot_core.documents import limits
from copilot_core.documents.model import CELL_BORDER, Block
from copilot_core.documents.readers.lines import tidied
from copilot_core.errors import InvalidFileError

# Word puts an encrypted document into the container of the old .doc format.
_OLD_CONTAINER = b"\xd0\xcf\x11\xe0"
_PARAGRAPH, _TABLE, _ROW, _CELL, _TEXT = map(qn, ("w:p", "w:tbl", "w:tr", "w:tc", "w:t"))
_SIGNS = {qn("w:tab"): " ", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
# Formatting, what tracked changes took away, and the second copy of a text box.
_UNSEEN = {
    *map(qn, ("w:pPr", "w:del", "w:moveFrom")),
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
}


def read_docx(path: Path) -> Iterator[Block]:
    """This walks the XML, because python-docx passes over form fields, text boxes and tracked insertions."""
    _check_container(path)
    document = docx.Document(str(path))
    heading_styles = {
        style.style_id for style in document.styles if (style.name or "").startswith(("Heading", "Title"))
    }
    for element in _within(document.element.body, _PARAGRAPH, _TABLE):
        has_images = next(element.iter(qn("w:drawing"), qn("w:pict")), None) is not None
        if element.tag == _TABLE:
            yield Block("\n".join(filter(None, map(_row, _within(element, _ROW)))), "table", None, has_images)
        elif element.style in heading_styles:
            yield Block(tidied(_text(element)), "heading", None, has_images)
        else:
            lines = filter(None, map(tidied, _text(element).split("\n")))
            yield Block("\n".join(lines), "text", None, has_images)


def _check_container(path: Path) -> None:
    with path.open("rb") as file:
        if file.read(len(_OLD_CONTAINER)) == _OLD_CONTAINER:
            raise InvalidFileError(
                "it is encrypted with a password, or an old .doc file. Save it as .docx without a password."
            )
    with zipfile.ZipFile(path) as archive:
        # `zipfile` never unpacks more than an entry declares.
        if sum(entry.file_size for entry in archive.infolist()) > limits.MOST_UNPACKED_BYTES:
            raise InvalidFileError(
                f"it unpacks to more than {limits.MOST_UNPACKED_BYTES // limits.MEGABYTE} MB. "
                "Split it into parts."
            )


def _within(parent: Any, *tags: str) -> Iterator[Any]:
    """The outermost elements with those tags, whatever is wrapped around them."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN:
            yield from _within(child, *tags)


def _row(row: Any) -> str:
    return CELL_BORDER.join(filter(None, (tidied(_text(cell)) for cell in _within(row, _CELL))))


def _text(element: Any) -> str:
    return "".join(
        (part.text or "") if part.tag == _TEXT else _SIGNS.get(part.tag) or f"\n{_text(part)}\n"
        for part in _within(element, _TEXT, _PARAGRAPH, *_SIGNS)
    )
