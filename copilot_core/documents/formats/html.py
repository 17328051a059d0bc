"""Reads the HTML that Markdown may hold. What only looks like a tag, such as <Enter>, stays text."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

from copilot_core.documents.formats.lines import table_row, unwrapped

_OF_LISTS = frozenset({"dd", "dl", "dt", "li", "ol", "ul"})
_HEADINGS = frozenset({"caption", "summary", "h1", "h2", "h3", "h4", "h5", "h6"})
_ON_OWN_LINE = _OF_LISTS | _HEADINGS | {"blockquote", "br", "center", "details", "div", "hr", "p", "pre"}
_WITHIN_A_WORD = frozenset({"a", "b", "code", "em", "font", "i", "kbd", "span", "strong", "sub", "u"})
_BETWEEN_WORDS = frozenset({"col", "colgroup", "img", "sup", "tbody", "tfoot", "thead"})
_OF_TABLES = frozenset({"table", "tr", "td", "th"})
_UNSEEN = frozenset({"script", "style"})
_WIDEST_SPAN = 50


def text_of(html: str) -> str:
    """A line for each paragraph, item and row."""
    reader = _TextExtractor()
    reader.feed(html)
    reader.close()
    return "\n".join(filter(None, reader.lines()))


def stand_in(tag: str) -> str:
    """What a single tag or comment within a paragraph leaves in the text."""
    if tag.startswith("<!--"):
        return " "
    name = (tag.strip("</>").split() or [""])[0].lower()
    if name in _WITHIN_A_WORD:
        return ""
    return " " if name in _ON_OWN_LINE | _BETWEEN_WORDS | _OF_TABLES else tag


@dataclass
class _Cell:
    rows: int
    columns: int
    parts: list[str] = field(default_factory=list)


class _TextExtractor(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self._lines: list[str] = []
        self._text: list[str] = []
        self._row: list[_Cell] = []
        self._cell: _Cell | None = None
        # By column, the cells that reach down from the rows above.
        self._reaching: dict[int, _Cell] = {}
        self._is_unseen = False

    def lines(self) -> list[str]:
        self._end_line()
        return self._lines

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_unseen = tag in _UNSEEN
        if tag in ("td", "th"):
            self._cell = _Cell(_span(dict(attrs).get("rowspan")), _span(dict(attrs).get("colspan")))
            self._row.append(self._cell)
        else:
            self._pass(tag, self.get_starttag_text() or "")

    def handle_endtag(self, tag: str) -> None:
        self._is_unseen = False
        if tag in ("td", "th"):
            self._cell = None
        else:
            self._pass(tag, f"</{tag}>")

    def handle_data(self, data: str) -> None:
        if not self._is_unseen:
            (self._cell.parts if self._cell else self._text).append(data)

    def _pass(self, tag: str, written: str) -> None:
        if tag in _OF_TABLES or (tag in _ON_OWN_LINE and not self._cell):
            self._end_line()
        elif tag not in _UNSEEN:
            self.handle_data(stand_in(written))
        if tag == "table":
            self._reaching = {}

    def _end_line(self) -> None:
        self._lines.append(unwrapped("".join(self._text).split("\n")))
        if self._row:
            self._lines.append(table_row(self._columns()))
        self._text, self._row, self._cell = [], [], None

    def _columns(self) -> Iterator[str]:
        """A cell that spans rows is repeated in each, since a row may be quoted alone."""
        placed, column = self._reaching, 0
        for cell in self._row:
            while column in placed:
                column += 1
            placed |= {column + step: _Cell(cell.rows, 1) if step else cell for step in range(cell.columns)}
            column += cell.columns
        self._reaching = {
            at: _Cell(cell.rows - 1, 1, cell.parts) for at, cell in placed.items() if cell.rows > 1
        }
        return ("".join(placed[at].parts) if at in placed else "" for at in range(max(placed) + 1))


def _span(written: str | None) -> int:
    digits = (written or "").strip()[:5]
    return min(max(int(digits), 1), _WIDEST_SPAN) if digits.isdecimal() else 1
