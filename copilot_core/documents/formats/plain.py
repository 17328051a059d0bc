"""Reads Markdown and plain text."""

import re
from collections.abc import Iterator
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from copilot_core import text_files
from copilot_core.documents import limits
from copilot_core.documents.formats import html
from copilot_core.documents.formats.lines import table_row, tidied, unwrapped, with_cell_borders
from copilot_core.documents.model import CELL_BORDER, Block
from copilot_core.errors import InvalidFileError

_FRONT_MATTER = re.compile(r"\A---\n(\w[^\n]*:.*?)\n---\n", re.DOTALL)
_HTML_TABLE = re.compile(r"^ *<table\b(?:(?!<table\b).)*?</table>", re.DOTALL | re.IGNORECASE | re.MULTILINE)
_BLANK_LINES = re.compile(r"\n\s*\n")
# A list and its item are a level each. The parser silently drops what lies deeper than it is told to go.
_DEEPEST = 2 * limits.MOST_LIST_LEVELS


def read_text(path: Path) -> Iterator[Block]:
    """A form feed starts a new page, as in text that was saved from a PDF."""
    pages = _decoded(path).rstrip().split("\f")
    for number, page in enumerate(pages, 1):
        for paragraph in _BLANK_LINES.split(page):
            lines = list(map(with_cell_borders, paragraph.split("\n")))
            is_table = sum(CELL_BORDER in line for line in lines) > 1
            yield Block(unwrapped(lines), "table" if is_table else "text", number if len(pages) > 1 else None)


def read_markdown(path: Path) -> Iterator[Block]:
    source = _FRONT_MATTER.sub(r"\1\n\n", _decoded(path))
    # A blank line would end the HTML, and turn the indented rows after it into code.
    source = _HTML_TABLE.sub(lambda table: _BLANK_LINES.sub("\n", table[0]), source)
    tokens = MarkdownIt(options_update={"maxNesting": _DEEPEST + 2}).enable("table").parse(source)
    if any(
        token.level >= _DEEPEST for token in tokens if token.type in ("list_item_open", "blockquote_open")
    ):
        raise InvalidFileError(f"its lists or quotes are more than {limits.MOST_LIST_LEVELS} levels deep.")
    for node in SyntaxTreeNode(tokens).children:
        has_images = any(part.type == "image" or _has_tag(part, "img") for part in node.walk())
        if node.type == "heading":
            yield Block(tidied(_inline(node)), "heading", has_images=has_images)
        else:
            has_table = any(part.type == "table" or _has_tag(part, "table") for part in node.walk())
            yield Block(_written_out(node), "table" if has_table else "text", has_images=has_images)


def _decoded(path: Path) -> str:
    text = text_files.read_text(path, limits.MOST_TEXT_BYTES)
    limits.check_length(len(text))
    # Fixed-width exports are padded with it, and Markdown would show it as a broken character.
    return text.replace("\0", "")


def _written_out(node: SyntaxTreeNode) -> str:
    """A block's text without its markup."""
    if node.type == "html_block":
        return html.text_of(node.content)
    if node.type in ("paragraph", "heading"):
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
    if node.type == "html_inline":
        return html.stand_in(node.content)
    return "".join(map(_inline, node.children)) if node.children or not node.token else node.content


def _has_tag(node: SyntaxTreeNode, name: str) -> bool:
    return node.type.startswith("html") and f"<{name}" in node.content.lower()
