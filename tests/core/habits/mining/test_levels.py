"""Thresholds and adjustments, in one generated home. `benchmarks/thresholds.py` measures many."""

import pytest

from benchmarks.planted_levels import PlantedLevels
from benchmarks.thresholds import score


@pytest.mark.parametrize("described", [True, False])
def test_the_planted_ones_are_found_also_in_an_export_without_units(tmp_path, described):
    assert score(PlantedLevels(1), tmp_path, described=described, shifted=False) == ([], [])


def test_none_links_series_that_are_shifted_apart(tmp_path):
    assert score(PlantedLevels(1), tmp_path, described=True, shifted=True).false == []
