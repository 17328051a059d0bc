"""Reads a form as it was filled in."""

import re

from copilot_core.documents.vocabulary import listed
from copilot_core.language.words import words

_TICKED, _UNTICKED = r"(?:[☒☑]|\[[xX]\])", r"(?:[☐□]|\[ \])"
_BEFORE_ITS_OPTION = re.compile(rf"{_UNTICKED}[ |]*(?:(?!{_TICKED})[^|])*|{_TICKED}")
_AFTER_ITS_OPTION = re.compile(rf"(?:(?!{_TICKED})[^|:?])*[ |]*{_UNTICKED}|{_TICKED}")


def as_ticked(text: str) -> str:
    """With spaces for the boxes and for the options that were not chosen, so that nothing moves."""
    if not re.search(_TICKED, text):
        return " " * len(text) if re.search(_UNTICKED, text) else text
    boxes_follow = re.search(rf"(?:{_TICKED}|{_UNTICKED})$", text)
    struck = _AFTER_ITS_OPTION if boxes_follow else _BEFORE_ITS_OPTION
    return struck.sub(lambda match: " " * len(match[0]), text)


def is_open(answer: str) -> bool:
    """Such as "n/a", or "yes / no" with neither struck out."""
    return " ".join(words(answer)) in listed("open_answers")


def is_denial(answer: str) -> bool:
    return " ".join(words(answer)) in listed("denials")
