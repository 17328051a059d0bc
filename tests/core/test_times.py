"""The arithmetic of spans, and that the type checker keeps microseconds and seconds apart."""

import random
import re
from pathlib import Path

import numpy as np
import pytest
from mypy import api as mypy

from copilot_core import times
from copilot_core.arrays import SpanArray

END = 40
PRELUDE = "from copilot_core.times import *\nat: Micros\nseconds: float\nwhole_seconds: int\n"
SOUND = [
    "at + 3 * DAY > from_seconds(seconds)",
    "seconds + DAY_SECONDS > at / SECOND",
    "at + whole_seconds * SECOND + 1",
    "common([(at, at)], [(EPOCH, FOREVER)]), common([(seconds, seconds)], [(0, DAY_SECONDS)])",
]
MIXED = [
    "seconds + DAY",
    "whole_seconds + DAY",
    "seconds + whole_seconds * DAY",
    "at + DAY_SECONDS",
    "at - seconds",
    "at < seconds",
    "whole_seconds >= at",
    "at == seconds",
    "max(at, seconds) / SECOND",
    "seconds / SECOND",
    "to_iso(whole_seconds)",
    "from_seconds(at)",
    "merged([(seconds, seconds)])",
    "common([(at, at)], [(seconds, seconds)])",
]


def test_the_type_checker_refuses_mixed_units(tmp_path, monkeypatch):
    monkeypatch.setenv("MYPYPATH", str(Path(times.__file__).parents[1]))
    source = PRELUDE + "\n".join(SOUND + MIXED)
    report, _, _ = mypy.run(["--strict", "--config-file=", f"--cache-dir={tmp_path}", "-c", source])
    refused = {source.splitlines()[int(line) - 1] for line in re.findall(r":(\d+): error", report)}
    assert refused == set(MIXED), report


def test_microseconds_are_plain_integers():
    assert times.Micros is int


def drawn(chance):
    starts = [chance.randrange(END - 8) for _ in range(chance.randrange(6))]
    return [(start, start + chance.randint(1, 8)) for start in starts]


def points(spans):
    return {at for start, end in spans for at in range(int(start), int(end))}


def runs(moments):
    """The only way to write these moments as spans that are in order and do not touch."""
    starts = sorted(at for at in moments if at - 1 not in moments)
    return list(zip(starts, sorted(at + 1 for at in moments if at + 1 not in moments), strict=True))


@pytest.mark.parametrize("seed", range(3))
def test_spans_agree_with_sets(seed):
    chance = random.Random(seed)
    for _ in range(200):
        given = drawn(chance)
        first, second = times.union(given, 0), times.union(drawn(chance), 0)
        ours, theirs = points(given), points(second)
        assert first == runs(ours)
        assert times.common(first, second) == runs(ours & theirs)
        assert times.without(first, second) == runs(ours - theirs)
        assert times.length(first) == len(ours)
        assert {at for at in range(END) if times.holds(first, at)} == ours


@pytest.mark.parametrize("seed", range(3))
def test_span_arrays_agree_with_sets(seed):
    chance, moments = random.Random(seed), np.arange(END, dtype=np.float64)
    for _ in range(200):
        given, holes = drawn(chance), drawn(chance)
        spans, ours = SpanArray.of([*given, (9, 9), (7, 3)]), points(given)
        assert spans.seconds == len(ours)
        assert spans.without(SpanArray.of(holes)).pairs == runs(ours - points(holes))
        assert spans.gaps().between(5, 30).pairs == runs(set(range(5, 30)) - ours)
        assert spans.covers(moments, moments + 2).tolist() == [{at, at + 1} <= ours for at in range(END)]
        assert spans.seconds_until(moments).tolist() == [len(ours & set(range(at))) for at in range(END)]


def test_spans_that_miss_by_a_hair_are_merged():
    hair = times.TOUCHING
    assert times.merged([(0, 5), (5 + hair, 2 * hair), (3 * hair + 1, 4 * hair)]) == [
        (0, 2 * hair),
        (3 * hair + 1, 4 * hair),
    ]
