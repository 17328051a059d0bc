"""Stage 3: runs the agents side by side, each within its time."""

import logging
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import replace
from typing import Literal, NamedTuple

from copilot_core.ask.agents import Agent
from copilot_core.ask.agents.task import Report, Task
from copilot_core.ask.triggers import setups_of
from copilot_core.automations.reader import replays_of

_LOGGER = logging.getLogger(__name__)
# How soon a caller who has left is noticed.
_GLANCE_SECONDS = 0.1
_THREADS = ThreadPoolExecutor(8, "agent")


class Outcome(NamedTuple):
    agent: str
    status: Literal["done", "failed", "timed_out"]
    report: Report | None = None


def run_agents(agents: Sequence[Agent], task: Task, patience: int) -> Iterator[Outcome]:
    """Each outcome as soon as it is there."""
    started = time.monotonic()
    deadlines = {agent: started + agent.seconds * patience for agent in agents}
    running = {_THREADS.submit(_run, agent, task, deadlines[agent]): agent for agent in agents}
    while running:
        done, _ = wait(running, _GLANCE_SECONDS, FIRST_COMPLETED)
        task.raise_if_cancelled()
        for future in [
            each for each, agent in running.items() if each in done or time.monotonic() > deadlines[agent]
        ]:
            yield _outcome(running.pop(future).name, future)


def _run(agent: Agent, task: Task, deadline: float) -> Report | None:
    raise_if_withdrawn = task.raise_if_cancelled

    def raise_if_cancelled() -> None:
        raise_if_withdrawn()
        if time.monotonic() > deadline:
            raise TimeoutError

    task = replace(task, raise_if_cancelled=raise_if_cancelled)
    report = _run_once(agent, task)
    # Home Assistant is asked between two snapshots, so that none waits for it.
    if report and (setups := setups_of(task.readers, report.automations)):
        report = _run_once(agent, task := replace(task, setups=setups))
    if report and report.replays and (replays := replays_of(task.readers, report.replays)):
        report = _run_once(agent, replace(task, replays=replays))
    return report


def _run_once(agent: Agent, task: Task) -> Report | None:
    task.raise_if_cancelled()
    # Fresh readers, since something may have been forgotten while the question was being understood.
    with task.readers.snapshot(task.readers.now) as readers:
        task = replace(task, readers=readers)
        if agent.reads_one_moment:
            return agent.run(task)
    return agent.run(task)


def _outcome(name: str, future: Future[Report | None]) -> Outcome:
    try:
        return Outcome(name, "done", future.result(0))
    except TimeoutError:
        return Outcome(name, "timed_out")
    except Exception:
        _LOGGER.exception("The %s agent failed", name)
        return Outcome(name, "failed")
