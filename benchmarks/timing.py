"""Percentiles of repeated work."""

import time
from collections.abc import Callable, Iterable

import numpy as np


def milliseconds(work: Iterable[Callable[[], object]]) -> list[float]:
    times = []
    for each in work:
        started = time.perf_counter()
        each()
        times.append(1000 * (time.perf_counter() - started))
    return times


def report(name: str, times: list[float], aim: float) -> bool:
    median, p95 = np.percentile(times, [50, 95])
    print(f"{name:<34} median {median:6.1f} ms   p95 {p95:6.1f} ms   aim {aim:g} ms   ({len(times)} runs)")
    return bool(p95 < aim)
