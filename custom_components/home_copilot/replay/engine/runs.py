"""Collects what came of each trigger."""

import time
from collections import Counter, deque
from typing import Any, Final

from homeassistant.components.automation import EVENT_AUTOMATION_TRIGGERED
from homeassistant.components.automation.trace import AutomationTrace
from homeassistant.core import Event, HomeAssistant, callback

from .host import Json
from .lacks import RUN, Lacks, Run, local
from .states import PastStates
from .traces import ending

MOST_LISTED: Final = 2000


class Runs:
    def __init__(
        self, hass: HomeAssistant, states: PastStates, lacks: Lacks, start: float, config: Json
    ) -> None:
        self._hass, self._states, self._lacks, self._start, self._config = hass, states, lacks, start, config
        self._open: dict[AutomationTrace, Run] = {}
        self._told: dict[str, deque[Json]] = {name: deque(maxlen=MOST_LISTED) for name in ("runs", "skipped")}
        self._totals = Counter(runs=0, skipped=0)

    def install(self) -> None:
        begin, finish = AutomationTrace.__init__, AutomationTrace.finished

        def begun(trace: AutomationTrace, *fields: Any, **more: Any) -> None:
            begin(trace, *fields, **more)
            if not trace.not_triggered:
                self._open[trace] = self._lacks.begin()

        def finished(trace: AutomationTrace) -> None:
            finish(trace)
            if run := self._open.pop(trace, None):
                self._tell(trace, run)

        @callback
        def started(_event: Event) -> None:
            if run := RUN.get():
                run.has_begun = not run.lacks

        AutomationTrace.__init__, AutomationTrace.finished = begun, finished  # type: ignore[assignment, method-assign]
        self._hass.bus.async_listen(EVENT_AUTOMATION_TRIGGERED, started)

    def listed(self) -> Json:
        """At the end, with those that are still under way."""
        while self._open:
            self._tell(*self._open.popitem())
        lists = {
            name: sorted(told, key=lambda each: each["at"].timestamp()) for name, told in self._told.items()
        }
        return {**lists, "totals": self._totals}

    def _tell(self, trace: AutomationTrace, run: Run) -> None:
        """A script that the run has started and not waited for goes on adding to its actions."""
        if run.at < self._start or (run.lacks and not run.has_begun):
            run.is_over = True
            return
        ended = ending(self._hass, {**trace.as_extended_dict(), "config": self._config})
        told = {"at": local(run.at), "trigger": ended["trigger"], "condition": ended["condition"]}
        if ended["outcome"] in ("condition", "already_running"):
            name, told["reason"] = "skipped", ended["outcome"]
            if (condition := ended["condition"]) and condition["entity_id"] and condition["value"] is None:
                condition["value"] = self._value(condition["entity_id"])
        else:
            name = "runs"
            told |= {key: ended[key] for key in ("error", "failed_step", "stops")}
            told["outcome"] = "not_replayed" if run.lacks else ended["outcome"]
            told["ended_at"] = None if ended["outcome"] == "running" else local(time.time())
            told["actions"] = run.actions
            if run.lacks:
                told |= {"error": None, "failed_step": None, "condition": None, "stops": []}
        run.is_over = True
        self._told[name].append(told)
        self._totals[name] += 1

    def _value(self, entity_id: str) -> Any:
        return None if entity_id in self._states.live else self._states.track(entity_id).value()
