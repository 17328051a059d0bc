"""Replaying in the demo home, and answering from a noted run. It runs in Home Assistant's Python."""

import tempfile
import time
from pathlib import Path

from benchmarks.event_loop import ProbedHomeAssistant
from benchmarks.figures import rounded, under
from devtools.demo import start_demo
from devtools.sidecar import Sidecar

_QUESTIONS = 20
_UNTIL_THE_ENGINE_HAS_ENDED_SECONDS = 80
_MOTION = {"trigger": "state", "entity_id": "binary_sensor.hallway_motion"}
_LIGHT = {"entity_id": "light.hallway"}
_MOTION_LIGHT = {
    "mode": "restart",
    "triggers": _MOTION | {"to": "on"},
    "conditions": {"condition": "template", "value_template": "{{ now().hour != 12 }}"},
    "actions": [
        {"action": "light.turn_on", "target": _LIGHT},
        {"wait_for_trigger": _MOTION | {"to": "off"}},
        {"delay": 120},
        {"action": "light.turn_off", "target": _LIGHT},
    ],
}
_NEVER_PASSES = {
    "alias": "Welcome home",
    "triggers": _MOTION | {"to": "on"},
    "conditions": {"condition": "state", "entity_id": "sun.sun", "state": "unknown"},
    "actions": {"action": "light.turn_on", "target": _LIGHT},
}


def _seconds_to_answer(ha: ProbedHomeAssistant) -> float:
    """Each question follows a new trigger, so none comes from the cache."""
    for state in ("off", "on"):
        ha.call("demo_home.report", entity_id=_MOTION["entity_id"], state=state)
    started = time.perf_counter()
    answer = ha.ask("home_copilot.ask", question="Why didn't the Welcome home automation run?")
    if "a condition stopped it" not in answer["answer"] or "replayed" in answer["answer"]:
        raise RuntimeError(f"It was not answered from a noted run: {answer['answer']}")
    return time.perf_counter() - started


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as name,
        Sidecar(Path(name)) as sidecar,
        ProbedHomeAssistant(Path(name)) as ha,
    ):
        start_demo(ha, sidecar)
        ha.api("config/automation/config/welcome", _NEVER_PASSES)
        ha.wait_for("the automation", lambda: "automation.welcome_home" in str(ha.api("states")))
        # The check-up may have started the engine, to try changes.
        time.sleep(_UNTIL_THE_ENGINE_HAS_ENDED_SECONDS)
        ha.probe("watch")
        started = time.perf_counter()
        runs = ha.ask("home_copilot.replay_automation", config=_MOTION_LIGHT)["totals"]["runs"]
        seconds, stall = time.perf_counter() - started, ha.probe("watch")
        _seconds_to_answer(ha)  # The first question reads the word lists.
        slowest = max(_seconds_to_answer(ha) for _ in range(_QUESTIONS))
    under("Replay of four weeks, start included", seconds, 15, "s", f"{runs} runs")
    busy = f"{rounded(1000 * stall['busy_seconds'])} of processor time"
    under("Longest stall of Home Assistant's loop in it", 1000 * stall["seconds"], 50, "ms", busy)
    under("Why a noted run did not act, slowest answer", 1000 * slowest, 200, "ms")


if __name__ == "__main__":
    main()
