"""Measures speed, memory and calibration. Run them with `scripts/benchmark`."""

import os

# As in the `home-copilot` command, and before NumPy loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")
