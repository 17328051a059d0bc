"""Measures speed, memory and calibration. Run one with `python -m benchmarks.NAME`."""

import os

# As in the `home-copilot` command, and before NumPy loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")
