"""Turns states back into Home Assistant's spelling after a spreadsheet has had them."""

import re

from copilot_core.history.importers.source import ImportSource
from copilot_core.history.states import NUMERIC_DOMAINS
from copilot_core.home.model import domain_of
from copilot_core.home.privacy import NO_VALUE

_OWN_VOCABULARY = frozenset({"sensor", "select", "input_select", "event", "button", "input_button", "scene"})
_LONGEST_STATE = 255
_NUMBER = re.compile(r"[-+]?\d[\d.,]*")
_GROUPING = re.compile(r"(?<=\d)[ '\u2019\u00a0\u202f](?=\d{3}(\D|$))")
_EITHER_MARK = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
_WITH_DECIMAL = {
    ".": re.compile(r"[-+]?(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?|[-+]?\d(\.\d+)?[Ee][-+]\d+"),
    ",": re.compile(r"[-+]?(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?|[-+]?\d(,\d+)?[Ee][-+]\d+"),
}


class Spelling:
    """Watches a file's numbers to learn its decimal mark, then cleans its states."""

    def __init__(self, source: ImportSource) -> None:
        self._source = source
        self._marks: set[str] = set()
        # The first number such as 1,234, with its line.
        self._doubtful: tuple[str, int] | None = None

    def watch(self, text: str, line: int) -> None:
        if len(text) > _LONGEST_STATE or "\0" in text:
            raise self._source.error(f"{text[:40]!r}… is not a value. Is a quotation mark missing?", line)
        number = _compact(text)
        if _EITHER_MARK.fullmatch(number):
            if "," in number and not self._doubtful:
                self._doubtful = (text, line)
        elif len(marks := [mark for mark, form in _WITH_DECIMAL.items() if form.fullmatch(number)]) == 1:
            self._marks.update(marks)

    def settle(self) -> None:
        """To be called after the last row."""
        if self._doubtful and len(self._marks) != 1:
            text, line = self._doubtful
            problem = f"the comma in {text!r} may mark decimals or thousands. Use a point."
            raise self._source.error(problem, line)

    def number(self, text: str) -> str | None:
        number = _compact(text)
        for mark in (",", ".") if self._marks == {","} else (".", ","):
            if _WITH_DECIMAL[mark].fullmatch(number):
                return number.replace("." if mark == "," else ",", "").replace(",", ".")
        return None

    def state(self, entity_id: str, text: str) -> str:
        domain = domain_of(entity_id)
        if domain in NUMERIC_DOMAINS and (number := self.number(text)):
            return number
        lower = text.lower()
        return lower if domain not in _OWN_VOCABULARY or lower in NO_VALUE or lower in ("on", "off") else text


def _compact(text: str) -> str:
    return text if _NUMBER.fullmatch(text) else _GROUPING.sub("", text).replace("\u2212", "-")
