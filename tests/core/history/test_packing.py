import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from copilot_core.history.journal import READING
from copilot_core.history.packing import pack, unpack

ROUNDED = st.builds(round, st.floats(-1e6, 1e6), st.integers(0, 4))
CONVERTED = st.integers(60, 70).map(lambda fahrenheit: (fahrenheit - 32) / 1.8)
VALUES = st.sampled_from([ROUNDED, CONVERTED, st.floats(), ROUNDED | st.floats()])
INTEGERS = st.integers(-(2**63), 2**63 - 1) | st.integers(0, 9)


@settings(max_examples=200)
@given(
    VALUES.flatmap(lambda values: st.lists(st.tuples(INTEGERS, values, INTEGERS), min_size=1, max_size=60))
)
def test_every_bit_comes_back(rows):
    records = np.array([(*row, 7, 0) for row in rows], READING)
    assert unpack(pack(records), len(records), READING).tobytes() == records.tobytes()


def test_a_block_of_this_format_is_read_for_good():
    block = bytes.fromhex(
        "83a261749600cd03e8cd03e8cd03e802c40b789c6264000c0000040002a576616c75659401019600cccdd1ff36ccbd02"
        "c40b789c6260040c00000300029600c0000103c40c789c626064000c0000050002a37461679600c0070003c400"
    )
    assert unpack(block, 3, READING).tolist() == [
        (1000, 20.5, 0, 7, 0),
        (3000, 0.1 + 0.2, 0, 7, 0),
        (4000, -1, 0, 7, 0),
    ]


def test_a_live_reading_takes_under_four_bytes():
    chance, records = np.random.default_rng(1), np.zeros(8000, READING)
    records["at"] = 1_790_000_000 * 10**6 + chance.integers(2 * 10**6, 5 * 10**6, 8000).cumsum()
    records["value"], records["tag"] = (100 + chance.normal(0, 2, 8000).cumsum()).round(1), 3
    assert len(pack(records)) < 4 * 8000
