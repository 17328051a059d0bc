"""Reads DOCX files."""

import zipfile
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import docx
from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import qn

from copilot_core.documents import limits
from copilot_core.documents.formats.lines import table_row, tidied, with_cell_borders
from copilot_core.documents.model import Block
from copilot_core.errors import InvalidFileError
from copilot_core.text_files import MEGABYTE

# Word puts an encrypted document into the container of the old .doc format.
_OLD_CONTAINER = b"\xd0\xcf\x11\xe0"
_PARAGRAPH, _TABLE, _ROW, _CELL, _TEXT = map(qn, ("w:p", "w:tbl", "w:tr", "w:tc", "w:t"))
_HIDING = f"{qn('w:rPr')}/{qn('w:vanish')}"
_AFTER_THE_BODY = (RELATIONSHIP_TYPE.FOOTNOTES, RELATIONSHIP_TYPE.ENDNOTES, RELATIONSHIP_TYPE.FOOTER)
_SIGNS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
# Formatting, what tracked changes took away, and the second copy of a text box.
_UNSEEN = {
    *map(qn, ("w:pPr", "w:del", "w:moveFrom")),
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
}


def read_docx(path: Path) -> Iterator[Block]:
    """This walks the XML, because python-docx passes over form fields, text boxes and tracked insertions."""
    _check_container(path)
    document = docx.Document(str(path))
    headings = _heading_styles(document)
    yield from _beside_the_body(document, RELATIONSHIP_TYPE.HEADER)
    yield from _blocks(document.element.body, headings)
    yield from _beside_the_body(document, *_AFTER_THE_BODY)


def _heading_styles(document: Document) -> set[str]:
    """Word's own, and those that a template has based on them."""
    own = {style.style_id for style in document.styles if (style.name or "").startswith(("Heading", "Title"))}
    return own | {style.style_id for style in document.styles if style.element.basedOn_val in own}


def _beside_the_body(document: Document, *kinds: str) -> list[Block]:
    """Each text once, since every section has headers of its own. A page number alone says nothing."""
    parts = (link.target_part for link in document.part.rels.values() if link.reltype in kinds)
    blocks = (block for part in parts for block in _blocks(parse_xml(part.blob), ()))
    return [block for block in dict.fromkeys(blocks) if any(map(str.isalpha, block.text))]


def _blocks(parent: Any, heading_styles: Collection[str]) -> Iterator[Block]:
    for element in _within(parent, _PARAGRAPH, _TABLE):
        has_images = next(element.iter(qn("w:drawing"), qn("w:pict")), None) is not None
        if element.tag == _TABLE:
            yield Block("\n".join(filter(None, _rows(element))), "table", None, has_images)
        elif element.style in heading_styles:
            yield Block(tidied(_text(element)), "heading", None, has_images)
        else:
            lines = filter(None, map(with_cell_borders, _text(element).split("\n")))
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
                f"it unpacks to more than {limits.MOST_UNPACKED_BYTES // MEGABYTE} MB. Split it into parts."
            )


def _within(parent: Any, *tags: str) -> Iterator[Any]:
    """The outermost elements with those tags, whatever is wrapped around them."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN and not _is_hidden(child):
            yield from _within(child, *tags)


def _is_hidden(element: Any) -> bool:
    hiding = element.find(_HIDING) if element.tag == qn("w:r") else None
    return hiding is not None and bool(hiding.val)


def _rows(table: Any) -> Iterator[str]:
    for row in _within(table, _ROW):
        cells = list(_within(row, _CELL))
        if row.find(f".//{_TABLE}") is None:
            yield table_row(map(_text, cells))
        else:
            # A table around other tables only lays out the page.
            yield from (block.text for cell in cells for block in _blocks(cell, ()))


def _text(element: Any) -> str:
    return "".join(
        (part.text or "") if part.tag == _TEXT else _SIGNS.get(part.tag) or f"\n{_text(part)}\n"
        for part in _within(element, _TEXT, _PARAGRAPH, *_SIGNS)
    )
