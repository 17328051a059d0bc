"""The low-priority process in which habits are mined: one job in, one result out, both pickled."""

import pickle
import sys

from copilot_core.background import step_back
from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.mining import learn


def main() -> None:
    step_back()
    observations, known = pickle.load(sys.stdin.buffer)
    pickle.dump(Knowledge.of(learn(observations, known), observations), sys.stdout.buffer)


if __name__ == "__main__":
    main()
