"""The `home-copilot` command."""

import os
import signal
import sys


def main() -> None:
    # Set before NumPy and FAISS load: more threads would only fight Home Assistant for cores.
    for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    try:
        from copilot_core.cli.commands import home_copilot
    except KeyboardInterrupt:  # Loading takes seconds on a small machine.
        sys.exit(128 + signal.SIGINT)
    home_copilot(prog_name="home-copilot")
