"""Reads Markdown and plain text."""

import re
from collections.abc import Iterator
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from copilot_core.documents import limits
from copilot_core.documents.model import CELL_BORDER, Block
from copilot_core.documents.readers.lines import table_row, tidied, unwrapped, with_cell_borders
from copilot_core.errors import InvalidFileError

_NOT_UTF8 = "it is not UTF-8 text. Save it again with the encoding UTF-8."
_FRONT_MATTER = re.compile(r"\A---\n(\w[^\n]*:.*?)\n---\n", re.DOTALL)
_TAG = re.compile(
    r"<!--.*?-->|</?(?:a|b|br|details|div|i|img|p|span|su[bp]|summary|t[dhr]|table)\b[^>]*>", re.S
)


def read_text(path: Path) -> Iterator[Block]:
    """A form feed starts a new page, as in text that was saved from a PDF."""
    pages = _decoded(path).rstrip().split("\f")
    for number, page in enumerate(pages, 1):
        for paragraph in re.split(r"\n\s*\n", page):
            lines = list(map(with_cell_borders, paragraph.split("\n")))
            is_table = sum(CELL_BORDER in line for line in lines) > 1
            yield Block(unwrapped(lines), "table" if is_table else "text", number if len(pages) > 1 else None)


def read_markdown(path: Path) -> Iterator[Block]:
    source = _FRONT_MATTER.sub(r"\1\n\n", _decoded(path))
    for node in SyntaxTreeNode(MarkdownIt().enable("table").parse(source)).children:
        has_images = any(part.type == "image" or _is_html_image(part) for part in node.walk())
        if node.type == "heading":
            yield Block(tidied(_inline(node)), "heading", has_images=has_images)
        else:
            has_table = any(part.type == "table" for part in node.walk())
            yield Block(_written_out(node), "table" if has_table else "text", has_images=has_images)


def _decoded(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(limits.MOST_CHARACTERS + 1)
    except UnicodeDecodeError as error:
        raise InvalidFileError(_NOT_UTF8) from error
    if "\0" in text:
        raise InvalidFileError(_NOT_UTF8)
    limits.check_length(len(text))
    return text


def _written_out(node: SyntaxTreeNode) -> str:
    """A block's text without its markup."""
    if node.type in ("paragraph", "heading", "html_block"):
        return unwrapped(_inline(node).split("\n"))
    if node.type in ("fence", "code_block"):
        return "\n".join(filter(None, map(tidied, node.content.split("\n"))))
    if node.type == "tr":
        return table_row(map(_inline, node.children))
    text = "\n".join(filter(None, map(_written_out, node.children)))
    return f"{node.info}{node.markup} {text}" if node.type == "list_item" else text


def _inline(node: SyntaxTreeNode) -> str:
    if node.type in ("softbreak", "hardbreak"):
        return "\n"
    if node.type.startswith("html"):
        return _TAG.sub(" ", node.content)
    return "".join(map(_inline, node.children)) if node.children or not node.token else node.content


def _is_html_image(node: SyntaxTreeNode) -> bool:
    return node.type.startswith("html") and "<img" in node.content
