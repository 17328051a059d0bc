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
    for key, phrases in (*_numbers(language), *read_data("questions")[language].items()):
        tags = {name: value for name, _, value in (tag.partition("=") for tag in key.split())}
        for phrase in phrases.split(","):
            for spelling in _spellings(phrase):
                tagged.setdefault(spelling, {}).update(tags)
    # The German list leaves out the short forms that the English one has.
    for other in LANGUAGES:
        for number, names in enumerate(read_data(other)["months"], 1):
            for name in words(names):
                if other == language or len(name) == 3:
                    tagged.setdefault(name, {})["month"] = str(number)
    return dict(tagged)


def _numbers(language: str) -> Iterator[tuple[str, str]]:
    data = read_data("questions")["numbers"][language]
    small, tens, ordinals = (data[name].split(", ") for name in ("small", "tens", "ordinals"))
    yield from ((f"number={value}", word) for value, word in enumerate(small, 1))
    yield from ((f"ordinal={value}", word) for value, word in enumerate(ordinals, 1))
    for value, ten in enumerate(tens, 2):
        yield f"number={10 * value}", ten
        for more, unit in enumerate(small[:9], 1):
            yield f"number={10 * value + more}", data["joined"].format(ten=ten, unit=unit)


def _spellings(phrase: str) -> Iterator[str]:
    parts = _CHOICE.split(phrase.replace("~", _ADJECTIVE_ENDINGS))
    for chosen in product(*(part.split("|") for part in parts)):
        yield " ".join(words("".join(chosen)))
