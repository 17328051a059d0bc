"""Percentiles of repeated work."""

import time
from collections.abc import Callable, Iterable

import numpy as np

from benchmarks.figures import rounded, under


def milliseconds(work: Iterable[Callable[[], object]]) -> list[float]:
    times = []
    for each in work:
        started = time.perf_counter()
        each()
        times.append(1000 * (time.perf_counter() - started))
    return times


def report(name: str, times: list[float], aim: float) -> bool:
    median, p95 = np.percentile(times, [50, 95])
    return under(f"{name[0].upper()}{name[1:]}, p95", p95, aim, "ms", f"median {rounded(median)}")
