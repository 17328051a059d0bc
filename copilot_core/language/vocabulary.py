"""The words that make a question: measures, states, times, and what holds a sentence together."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product

from copilot_core.language.wording import LANGUAGES, read_data
from copilot_core.language.words import words

Tags = Mapping[str, str]

_ADJECTIVE_ENDINGS = "(|e|en|er|es|em)"
_CHOICE = re.compile(r"\(([^)]*)\)")


@cache
def vocabulary(language: str) -> dict[str, Tags]:
    """The tags of each phrase, whose words are folded and joined by spaces."""
    tagged: dict[str, dict[str, str]] = {}
    for key, phrases in read_data("questions")[language].items():
        tags = {name: value for name, _, value in (tag.partition("=") for tag in key.split())}
        for phrase in phrases.split(","):
            for spelling in _spellings(phrase):
                tagged.setdefault(spelling, {}).update(tags)
    # People mix the languages in dates, and the German list leaves out what the English one has.
    for other in LANGUAGES:
        for number, names in enumerate(read_data(other)["months"], 1):
            for name in words(names):
                if other == language or len(name) == 3:
                    tagged.setdefault(name, {})["month"] = str(number)
    return dict(tagged)


def _spellings(phrase: str) -> Iterator[str]:
    parts = _CHOICE.split(phrase.replace("~", _ADJECTIVE_ENDINGS))
    for chosen in product(*(part.split("|") for part in parts)):
        yield " ".join(words("".join(chosen)))
