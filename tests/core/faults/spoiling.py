"""Takes something valid, and spoils a part of it. SPOILED_EXAMPLES=1000 tries more."""

import os
import random

from hypothesis import Phase, settings
from hypothesis import strategies as st

from tests.core.sample_home import END, KETTLE, LIGHT

# No text has a colon next to a slash, so none is an address that the sidecar would call.
_TEXTS = [
    *("", " ", "\0", "\ud800", "ß" * 2000, "x" * 2001, "İ\u0301\u202e🫖", "²", "٣", "-1", "1e999", "nan"),
    *('" OR 1 --', "NEAR(a* ^", "{0} {x} %s {{ 1 }}", "../..", "[", "a.b", "a:b", ":", "*a", "unavailable"),
    *("0001-01-01", "1971-01-01T00:00+23:59", "2999-12-31T23:59:59-23:59", "2026-03-29T02:30", "24:00"),
    *(LIGHT, KETTLE, "kitchen", "plug", "alex", "de", "relax", "Europe", "9" * 1500),
]  # fmt: skip
_NUMBERS = [0, -1, 1, 0.5, 100, 5e-324, 1e11, 1e15, 1e30, 2**63, 10**400, END, float("inf"), float("nan")]
_ATOMS = st.sampled_from([None, True, False, *_NUMBERS, *_TEXTS])
JUNK = (
    _ATOMS
    | _ATOMS
    | st.lists(_ATOMS, max_size=2)
    | st.dictionaries(st.sampled_from(_TEXTS), _ATOMS, max_size=1)
)
_SCRAPS = [
    b"",
    b"\0",
    b"\xff\xfe",
    b"\r",
    b"\n",
    b'"',
    b",",
    b";",
    b"-",
    b"9" * 30,
    b"[" * 3000,
    b"=",
    b"\xc3",
]


def how_many(usually):
    return int(os.environ.get("SPOILED_EXAMPLES", usually))


def examples(usually):
    """A failure is reported as found, since each step of shrinking would meet a changed database."""
    return settings(max_examples=how_many(usually), phases=[Phase.generate])


def _places(value, path=()):
    yield path
    inside = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, item in inside:
        yield from _places(item, (*path, key))


def _replaced(value, path, junk):
    if not path:
        return junk
    changed = value.copy()
    changed[path[0]] = _replaced(value[path[0]], path[1:], junk)
    return changed


def spoiled_json(valid):
    return st.builds(_replaced, st.just(valid), st.sampled_from([*_places(valid)][::-1]), JUNK)


def spoiled_bytes(valid):
    return st.integers(0, 10**9).map(lambda seed: spoil(valid, random.Random(seed)))


def spoil(valid, chance):
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(valid) + 1)
        scrap = chance.choice([*_SCRAPS, chance.randbytes(4)])
        valid = (
            valid[:start] + scrap + valid[start + chance.choice([0, 1, len(scrap), len(scrap), len(valid)]) :]
        )
    return valid
