"""The low-priority process in which habits are mined: one job in, one result out, both pickled."""

import os
import pickle
import sys
import threading
import time

from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.mining import learn

_LOWEST_PRIORITY = 19


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def main() -> None:
    os.nice(_LOWEST_PRIORITY)
    threading.Thread(target=_end_with, args=[os.getppid()], daemon=True).start()
    observations, known = pickle.load(sys.stdin.buffer)
    pickle.dump(Knowledge.of(learn(observations, known), observations), sys.stdout.buffer)


if __name__ == "__main__":
    main()
