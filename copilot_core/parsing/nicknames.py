"""The short forms of first names."""

from functools import cache

from copilot_core.language.lexicon import entries_in
from copilot_core.language.wording import LANGUAGES, read_data

_SHORTEST = 3
# Paul is not Paula, nor Daniel Daniela.
_FEWEST_DROPPED = 2


def is_short_for(word: str, name: str) -> bool:
    """As Flo is for Florian, Lachie for Lachlan and Bob for Robert."""
    if (word, name) in _usual():
        return True
    stems = {word, *(word.removesuffix(ending) for ending in _endings())}
    stems |= {stem[:-1] for stem in stems if stem[-1:] == stem[-2:-1]}
    is_shorter = len(word) < len(name) and (
        len(word) + _FEWEST_DROPPED <= len(name) or not name.startswith(word)
    )
    return is_shorter and any(len(stem) >= _SHORTEST and name.startswith(stem) for stem in stems)


@cache
def _endings() -> frozenset[str]:
    return frozenset(
        each for code in LANGUAGES for each in entries_in(read_data(code)["nicknames"]["endings"])
    )


@cache
def _usual() -> frozenset[tuple[str, str]]:
    listed = (each for code in LANGUAGES for each in entries_in(read_data(code)["nicknames"]["usual"]))
    return frozenset((short, name) for name, *shorts in map(str.split, listed) for short in shorts)
